"""tod and its peers side by side, on the same dialogues and threads: `python -m benchmarks --help`."""
