"""HTML, from a saved web page to a filing of a hundred printed pages."""

from .reader import html_blocks, read

__all__ = ["html_blocks", "read"]
