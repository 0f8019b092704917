"""Packing, the loss and the training loop."""
