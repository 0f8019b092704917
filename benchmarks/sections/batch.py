"""Decoding test dialogues in batches, in turns a second.

tod's time includes tokenizing, tracking, searching and masking. A peer is handed the recorded prompts as
tokens and only generates. It does a sample of the stages, which is scaled up to all of them.
"""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean, median
from typing import Any

from benchmarks.options import Options
from benchmarks.peers import CTRANSLATE, GENERATE, Peer
from benchmarks.process import call
from benchmarks.report import RATE, Row, Section
from benchmarks.sampling import sample_batches, spread
from benchmarks.work import Dialogue, Setup, stages

_BATCHED, _CACHED = f"{CTRANSLATE.name} in batches", f"{CTRANSLATE.name} with cached prompts"


def measure(options: Options, setup: Setup) -> Section:
    section = Section(samples=defaultdict(list))
    installed = CTRANSLATE.installed(section)
    model = call(options, "peers.conversion.for_ctranslate", setup).value if installed else None
    for _ in range(options.passes):
        spent, dialogues = call(options, "ours.batch", options, setup).value
        seconds = {"tod": spent}
        seconds[GENERATE.name] = _in_batches(options, GENERATE, dialogues, options.generate_batch, setup)
        if model:
            size = options.ctranslate_batch
            seconds[_BATCHED] = _in_batches(options, CTRANSLATE, dialogues, size, model, options.threads)
            # With the history cached, the time follows the tokens written.
            some = spread(dialogues, options.peer_dialogues)
            sampled = CTRANSLATE.call(options, "cached", model, options.threads, some)
            seconds[_CACHED] = sampled * _outputs(dialogues) / _outputs(some)
        turns = sum(map(len, dialogues))
        for name, spent in seconds.items():
            section.samples[name].append(turns / spent)

    rates = {name: median(samples) for name, samples in section.samples.items()}
    best = max(rates[_BATCHED], rates[_CACHED]) if model else None
    section.rows += [
        Row("decoding", rates["tod"], RATE, at_least=20, peer=GENERATE.name, theirs=rates[GENERATE.name]),
        Row("decoding", rates["tod"], RATE, at_least=10, peer=CTRANSLATE.name, theirs=best),
    ]
    section.notes += [
        f"{len(dialogues)} dialogues, {turns} turns, {_outputs(dialogues) / turns:.1f} output tokens a turn, "
        f"prompts of {mean(len(stage.prompt) for stage in stages(dialogues)):.0f} tokens on average.",
        f"In batches, a peer does about {options.peer_stages} stages of each kind, from short prompts to "
        f"long; generate takes {options.generate_batch} at a time.",
    ]
    if model:
        section.notes.append(
            f"{CTRANSLATE.name} gets the better of {rates[_BATCHED]:.3g} {RATE} in batches of {size}, and "
            f"{rates[_CACHED]:.3g} with a cached dialogue on each thread ({len(some)} dialogues)."
        )
    return section


def _in_batches(options: Options, peer: Peer, dialogues: Sequence[Dialogue], size: int, *given: Any) -> float:
    """The seconds that the peer would take for all the stages."""
    batches = sample_batches(stages(dialogues), size, max(1, options.peer_stages // size))
    seconds = peer.call(options, "batches", *given, [batch.stages for batch in batches])
    return sum(batch.weight * spent for batch, spent in zip(batches, seconds, strict=True))


def _outputs(dialogues: Sequence[Dialogue]) -> int:
    return sum(stage.outputs for stage in stages(dialogues))
