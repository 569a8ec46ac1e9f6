"""Generated questions about plain text."""
