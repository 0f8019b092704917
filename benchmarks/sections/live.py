"""One conversation at a time: how long a person waits for a reply. Every contestant does every turn."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import mean, median, quantiles

from benchmarks.options import Options
from benchmarks.peers import CTRANSLATE, LLAMA
from benchmarks.process import call
from benchmarks.report import Row, Section
from benchmarks.work import Setup

_PEERS = ((CTRANSLATE, "for_ctranslate", 4), (LLAMA, "for_llama", 2))
"""Each with its conversion and the target for the ratio."""


def measure(options: Options, setup: Setup) -> Section:
    section, late = Section(), options.late_turn
    models = {
        peer.name: call(options, f"peers.conversion.{conversion}", setup).value
        for peer, conversion, _ in _PEERS
        if peer.installed(section)
    }
    conversations = call(options, "ours.conversations", options).value
    seconds: dict[str, list[list[float]]] = defaultdict(list)  # by contestant, conversation and turn
    for _ in range(options.passes):
        ours, dialogues = call(options, "ours.live", options, setup, conversations).value
        seconds["tod"] += ours
        for peer, _, _ in _PEERS:
            if peer.name in models:
                seconds[peer.name] += peer.call(
                    options, "live", models[peer.name], options.threads, dialogues
                )

    waits = {name: [1000 * turn for turns in times for turn in turns] for name, times in seconds.items()}
    for peer, _, target in _PEERS:
        for work, statistic in (("a turn, median", median), ("a turn, 95th percentile", _percentile_95)):
            theirs = statistic(waits[peer.name]) if peer.name in waits else None
            section.rows.append(
                Row(work, statistic(waits["tod"]), "ms", target, peer=peer.name, theirs=theirs)
            )
    second, last = (median(turns[index] for turns in seconds["tod"]) for index in (1, -1))
    section.rows.append(Row(f"turn {late} over turn 2", last / second, "x", at_most=1.5))

    outputs = [[sum(stage.outputs for stage in turn) for turn in dialogue] for dialogue in dialogues]
    section.notes += [
        f"{len(dialogues)} conversations of {late} turns, "
        f"{mean(map(mean, outputs)):.1f} output tokens a turn.",
        f"Medians of turns 2 and {late}, which have the same messages: {1000 * second:.0f} and "
        f"{1000 * last:.0f} ms, for {median(each[1] for each in outputs):g} and "
        f"{median(each[-1] for each in outputs):g} output tokens.",
    ]
    if LLAMA.name in models:
        section.notes.append(f"llama.cpp is built for {LLAMA.call(options, 'build')}.")
    section.samples = waits
    return section


def _percentile_95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]
