"""The DB family: text as shrunk regions, learnt through differentiable binarisation."""
