"""Spreadsheets such as people keep, made up for training, each with a description of what it means."""
