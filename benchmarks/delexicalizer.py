"""How the delexicalizer agrees with the labelled spans of MultiWOZ's dev split, and how fast it is.

python benchmarks/delexicalizer.py multiwoz.zip
"""

import sys
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

import sacrebleu

from multiwoz.cambridge import load_domains
from multiwoz.records import Span
from multiwoz.scoring import Scorer, normalize_response, standard_reply
from multiwoz.source import Source, open_source
from tod.corpus.activity import active_domains
from tod.domain.dialogue import DONTCARE
from tod.text.delexicalize import Delexicalizer, Mention, delexicalize


@dataclass
class Overlap:
    """By class, how many stretches there are, and how many have one of the other side over them."""

    total: Counter[str] = field(default_factory=Counter)
    met: Counter[str] = field(default_factory=Counter)

    def add(self, own: Sequence[Span | Mention], others: Sequence[Span | Mention]) -> None:
        for one in own:
            kind = class_of(one.slot)
            self.total[kind] += 1
            self.met[kind] += any(
                class_of(other.slot) == kind and other.start < one.end and one.start < other.end
                for other in others
            )

    def percent(self, kind: str) -> float:
        return 100 * self.met[kind] / max(self.total[kind], 1)


@dataclass(frozen=True)
class Figures:
    bleu: float
    recall: Overlap
    precision: Overlap
    microseconds_a_turn: float


@cache
def class_of(slot: str) -> str:
    return normalize_response(standard_reply(f"[{slot}]"))


def measure(source: Source) -> Figures:
    domains = load_domains(source)
    # The timed one has its own caches, which finding the active domains has not warmed.
    delexicalizer, timed = Delexicalizer(domains), Delexicalizer(domains)
    spans, references = source.spans("dev"), Scorer(source).references("dev")
    recall, precision = Overlap(), Overlap()
    ours, theirs, seconds = [], [], 0.0
    for dialogue in source.dialogues("dev"):
        active = active_domains(dialogue, domains, delexicalizer)
        theirs += references[dialogue.id]
        for turn, domain, labelled in zip(dialogue.turns, active, spans[dialogue.id], strict=True):
            started = time.process_time()
            timed.listed(turn.user)
            timed.listed(turn.system)
            mentions = timed.find(turn.system, turn.belief, domain)
            seconds += time.process_time() - started
            ours.append(normalize_response(standard_reply(delexicalize(turn.system, mentions))))
            labelled = [span for span in labelled if span.value != DONTCARE]
            recall.add(labelled, mentions)
            precision.add(mentions, labelled)
    return Figures(sacrebleu.corpus_bleu(ours, [theirs]).score, recall, precision, 1e6 * seconds / len(ours))


def main() -> None:
    figures = measure(open_source(Path(sys.argv[1]) if len(sys.argv) > 1 else None))
    print(f"BLEU {figures.bleu:.2f}, {figures.microseconds_a_turn:.0f} microseconds a turn\n")
    print("| class | labelled spans | recall | precision |\n|---|---|---|---|")
    for kind, count in figures.recall.total.most_common():
        recall, precision = figures.recall.percent(kind), figures.precision.percent(kind)
        print(f"| {kind} | {count} | {recall:.1f} | {precision:.1f} |")


if __name__ == "__main__":
    main()
