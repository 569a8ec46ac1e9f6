"""Spreadsheets, one module a format. Each gives its cells as they are displayed, unrounded."""
