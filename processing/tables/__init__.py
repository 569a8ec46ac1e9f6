"""The grid, and what a person reads in it: row kinds, headers, periods, units and totals."""
