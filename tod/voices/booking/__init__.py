"""A voice for the booking agent: its checked reply is worded again, under a prefix."""
