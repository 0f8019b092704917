"""Replaying a corpus, and the measures that hold for any domain."""
