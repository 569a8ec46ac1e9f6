"""The tables and paragraphs of any number of files, analysed once for any number of questions."""
