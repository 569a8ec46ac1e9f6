"""A page on which to ask about one's own files. Only `app` imports Gradio."""
