"""Batched decoding on a key-value cache."""
