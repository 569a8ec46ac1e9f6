"""Whether a program answers its question, and what the user should be told of it."""
