"""DROP's metric."""
