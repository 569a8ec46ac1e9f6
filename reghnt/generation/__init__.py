"""Generated training examples: about `tables` for RegHNT, and about `prose` for NC-BERT."""
