"""One conversation: what the model proposes and what the program decides."""
