"""A folder that `evaluate.load` accepts. Loading copies it, so it imports `reghnt` by name."""
