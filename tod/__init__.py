"""Task-oriented dialogue on GPT-2."""
