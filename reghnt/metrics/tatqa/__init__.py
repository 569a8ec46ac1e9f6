"""A folder that `evaluate.load` accepts. It is copied on loading, so it imports nothing of ours."""
