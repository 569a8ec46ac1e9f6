"""An answer with its working, as HTML."""
