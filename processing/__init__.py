"""From a user's table, text and question to tensors, and from programs back to answers."""
