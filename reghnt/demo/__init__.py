"""A page on which to ask about one's own table and text. Only `app` imports Gradio."""
