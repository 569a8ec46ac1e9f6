"""The operators, the executor, ranges, gold programs and answers."""
