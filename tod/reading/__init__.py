"""From a message to an update that it bears out: the model writes it, and rules check it."""
