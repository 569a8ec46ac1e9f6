"""A graph as the model takes it: tokens, batches and DGL."""
