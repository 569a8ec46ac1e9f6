"""Words at places, from a PDF or from text that spaces line up, to prose and tables.

`reader` runs the steps, a module each: `words`, `lines`, `margins`, `gutters`, `phrases`,
`finder`, `columns`, `headers`, `rows`, `continued`, `grid` and `prose`.
"""

from .reader import aligned_blocks, read

__all__ = ["aligned_blocks", "read"]
