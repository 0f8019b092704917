"""Between dialogues and the plain text that GPT-2 reads."""
