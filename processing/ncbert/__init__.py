"""NC-BERT's inputs, labels and answers."""
