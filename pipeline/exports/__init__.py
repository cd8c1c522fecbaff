"""Results in the formats of other tools, and models as single graphs."""
