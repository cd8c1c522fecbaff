"""Recipes, the plain torch loop, and Ray Train around it."""
