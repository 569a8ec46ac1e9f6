"""Training: the Trainer, its data, and the recipes that drive it."""
