"""FDTA: a dense quadrilateral regressor with text attention, a diagonal factor and DR loss."""
