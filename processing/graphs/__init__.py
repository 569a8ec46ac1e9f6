"""For one question: what is read of the document, its nodes, their relations and link features."""
