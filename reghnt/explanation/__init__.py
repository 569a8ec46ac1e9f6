"""An answer with its working, as HTML for a file, a notebook or the demo."""

from .explanation import Explanation, explain, explain_all, save_page

__all__ = ["Explanation", "explain", "explain_all", "save_page"]
