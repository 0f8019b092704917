"""A reader for each form in which MultiWOZ is published."""
