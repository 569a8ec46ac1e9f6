"""Words, sentences, numbers, scales, periods and terms."""
