"""The entry that answers a question about one subject."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from tod.agent.asides import Subject
from tod.domain.faq import Entry
from tod.faq.cases import unnamed
from tod.faq.model import Ckl
from tod.faq.selector import Weights
from tod.faq.wording import is_checkable
from tod.model.encoder import Sentences

_REMEMBERED = 64
_OWN_LEAD = 2.0
"""In logits. A venue's `Dogs are welcome` overrules its domain's `No pets`, though that fits a bit better."""
_RELATED = 0.1
"""From this weight on, a venue's entry is given beside a general one, lest that be false for it."""
_SHOWN = 3

Groups = tuple[tuple[Entry, ...], ...]


@dataclass(frozen=True)
class Finding:
    subject: Subject
    entries: tuple[Entry, ...]
    """None, the answer, or a general answer and one of the subject's own that may be an exception to it."""
    weight: float
    generated: str
    notes: tuple[tuple[str, str], ...]


class Finder:
    def __init__(self, model: Ckl) -> None:
        self._model = model
        self._encoded = lru_cache(_REMEMBERED)(self._encode)
        # A turn first asks whether there is an answer, and then for it.
        self._found = lru_cache(_REMEMBERED)(self._find)
        self._context = lru_cache(1)(lambda dialogue: model.contexts([dialogue]))

    def prepare(self, subject: Subject) -> None:
        for group in _groups(subject):
            self._encoded(group)

    def find(self, dialogue: Sequence[str], subjects: Sequence[Subject]) -> list[Finding]:
        """For each subject that has entries, its own or its domain's. No other entity's are looked at."""
        for subject in subjects:
            dialogue = [unnamed(text, subject.name) for text in dialogue]
        return [self._found((*dialogue,), each, own) for each in subjects if (own := _groups(each))]

    def weigh(self, question: str, entries: tuple[Entry, ...]) -> float:
        """The weight of the best of them."""
        return float(self._model.selector(self._context((question,)), self._encoded(entries)).knowledge.max())

    def _find(self, dialogue: tuple[str, ...], subject: Subject, groups: Groups) -> Finding:
        context = self._context(dialogue)
        entries = [entry for group in groups for entry in group]
        encoded = Sentences.joined([*map(self._encoded, groups)])
        weights = self._model.selector(context, encoded)
        logits, knowledge = weights.logits[0].tolist(), weights.knowledge[0].tolist()
        notes = _notes(subject, entries, weights)
        if not (fitting := [i for i, weight in enumerate(knowledge) if weight >= self._model.threshold]):
            return Finding(subject, (), max(knowledge), "", notes)
        best = max(fitting, key=lambda i: logits[i] - _OWN_LEAD * entries[i].is_general)
        same = [each for each in entries if each.topic == entries[best].topic]
        given = [max(same, key=lambda each: (bool(each.name), len(each.where)))]
        if given[0].is_general and (own := [i for i, each in enumerate(entries) if not each.is_general]):
            # An exception may be worded like neither, so the general entry is also put as a question.
            likeness = (
                self._model.selector(self._model.as_context(encoded[[best]]), encoded).knowledge[0].tolist()
            )
            nearest = max(own, key=lambda i: knowledge[i] + likeness[i])
            given += [entries[nearest]] * (knowledge[nearest] + likeness[nearest] >= _RELATED)
        generated = self._model.reply(context, encoded, weights) if is_checkable(given[0].answer) else ""
        notes += (*(("entry", str(each)) for each in given), ("generated", generated))
        return Finding(subject, (*given,), knowledge[best], generated, notes)

    def _encode(self, entries: tuple[Entry, ...]) -> Sentences:
        return self._model.entries([unnamed(str(each), each.name) for each in entries])


def _groups(subject: Subject) -> Groups:
    """Kept apart, so that the domain's entries are encoded once for all its entities."""
    both = (each for name in dict.fromkeys((subject.name, "")) for each in subject.domain.faq.get(name, ()))
    entries = [each for each in both if each.holds_for(subject.row)]
    groups = (tuple(each for each in entries if each.is_general is general) for general in (False, True))
    return tuple(filter(None, groups))


def _notes(subject: Subject, entries: Sequence[Entry], weights: Weights) -> tuple[tuple[str, str], ...]:
    knowledge, response = (
        " ".join(f"{x:.2f}" for x in each[0]) for each in (weights.for_knowledge, weights.for_response)
    )
    best = sorted(zip(weights.knowledge[0].tolist(), entries, strict=True), key=lambda pair: -pair[0])
    return (
        ("faq", f"{subject.domain.name} {subject.title}".strip()),
        ("context", f"for knowledge {knowledge}; for the response {response}"),
        *(
            ("weight", f"{weight:.2f} {each.question}{' (its own)' * (not each.is_general)}")
            for weight, each in best[:_SHOWN]
        ),
    )
