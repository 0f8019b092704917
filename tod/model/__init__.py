"""GPT-2 with speaker embeddings and two heads, and its folder on disk."""
