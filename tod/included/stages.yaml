# The stages of `tod retrain`. Each goes on from the last, and its keys are settings of `tod train`.
- {epochs: 0.6097}
- {epochs: 0.3223, seed: 1, swapped: 0.6}
- {epochs: 0.0817, seed: 2, swapped: 0.6, generated: 0.65}
- {epochs: 0.18, seed: 3, swapped: 0.6, generated: 0.5, half: true}
- {epochs: 0.1899, seed: 4, candidates: 1, learning_rate: 0.001, batch_turns: 32, swapped: 0.3, generated: 0.1}
- {epochs: 0.0859, seed: 5, candidates: 1, learning_rate: 0.001, batch_turns: 32, swapped: 0.3, generated: 0.2, edited: true}
- {epochs: 0.1593, seed: 6, candidates: 1, learning_rate: 0.001, batch_turns: 32, swapped: 0.3, generated: 0.15, edited: true}
- {epochs: 0.0404, seed: 7, learning_rate: 0.0005, batch_turns: 32, swapped: 0.4, generated: 0.3, edited: true, half: true}
- {epochs: 0.022, seed: 8, learning_rate: 0.0005, batch_turns: 24, swapped: 0.5, generated: 0.6, edited: true, half: true}
