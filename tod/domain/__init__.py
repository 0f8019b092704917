"""What a domain is: its schema, its table, its values and its dialogues."""
