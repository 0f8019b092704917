"""The console that `tod chat` opens."""
