"""The files that a long job writes. Each is usable at any moment, and can be gone on with."""
