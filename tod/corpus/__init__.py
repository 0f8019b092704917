"""Recorded dialogues, labelled for the stream and cached."""
