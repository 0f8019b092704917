"""MultiWOZ: its files, its seven domains and its standard scorer."""
