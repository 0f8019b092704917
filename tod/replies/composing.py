"""A reply that makes every point of its plan, from the model's sentences that pass the check."""

import re
from dataclasses import dataclass, field

from tod.agent.situation import Situation
from tod.agent.writer import Writer
from tod.decoding.request import Job
from tod.domain.table import Row
from tod.replies.facts import stated_facts
from tod.replies.filling import Sentence, read_sentence
from tod.replies.judge import asked_slots, is_question, judge
from tod.replies.plain import plain_reply
from tod.replies.points import ASK, LIST, OFFER, Point, narrowed, points_of
from tod.text.plan import PLACEHOLDER, TERMS, Closing, Outcome, Plan

ATTEMPTS = 4
_ANSWER_WORD = re.compile(r"^(yes|no)\b(?! problem| worries| \w+ (?:are|is|match))[,.!]? *")
_LATE_KINDS = ("ask", "confirm", *Closing)


@dataclass
class Draft:
    """The sentences kept so far, each with the points that it makes."""

    situation: Situation
    plan: Plan
    kept: list[tuple[Sentence, set[Point]]] = field(default_factory=list)
    rejected: list[str] = field(default_factory=list)
    last_resort: bool = False
    opening: str = ""
    ending: str = ""
    """What a voice says before and after the sentences. They state nothing."""

    @property
    def sentences(self) -> list[Sentence]:
        return [sentence for sentence, _ in self.kept]

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def named(self) -> list[Row]:
        return list(dict.fromkeys(row for sentence in self.sentences for row in sentence.named))

    @property
    def asked(self) -> tuple[str, ...]:
        questioned = self._questioned()
        return tuple(slot for slot in self.plan.ask if slot in questioned) or self.plan.ask

    def owed(self) -> list[Point]:
        made = set().union(*(points for _, points in self.kept))
        return [point for point in points_of(self.plan, self.situation.outcome) if point not in made]

    def add(self, reply: str, first: bool = False, trusted: bool = False) -> None:
        """Keep what is true. After the `first` reply, only what is still owed is of use."""
        follows = False
        for written in re.split(r"(?<=[.?!]) +", reply):
            text = self._without_answer_word(written)
            if not text or any(text == each.text for each in self.sentences):
                continue
            known = self.named or (self.situation.candidates[:1] if self.situation.known else [])
            sentence = read_sentence(text, self.situation, known, self.plan.listing)
            points = judge(sentence, self.situation, self.plan)
            if points is None and trusted:
                points = set()
            if points is None:
                self.rejected.append(text)
            elif trusted or points & {*self.owed()} or self._adds(text, points, first, follows):
                self._insert(sentence, points, first)
            follows = points is not None

    def add_terms(self) -> None:
        """They need no words of the model's."""
        if self.situation.terms and TERMS in self.plan.tell:
            self.add(f"[{TERMS}].")

    def _questioned(self) -> set[str]:
        return {slot for sentence in self.sentences for slot in asked_slots(sentence.text, self.situation)}

    def _adds(self, text: str, points: set[Point], first: bool, follows: bool) -> bool:
        """Whether a sentence that makes no owed point is worth keeping. It `follows` one that is true."""
        if ASK in points:
            return first and not self._questioned().issuperset(asked_slots(text, self.situation))
        if is_question(text):
            asking = any(is_question(each.text) and OFFER not in own for each, own in self.kept)
            return (first or follows) and not asking
        own = set(PLACEHOLDER.findall(text))
        repeats = (own and own <= set(PLACEHOLDER.findall(self.text))) or LIST in points
        return first and not repeats

    def _insert(self, sentence: Sentence, points: set[Point], first: bool) -> None:
        order = points_of(self.plan, self.situation.outcome)

        def rank(text: str, own: set[Point]) -> int:
            ranks = [order.index(point) for point in own if point in order]
            if ranks and any(order[each].kind in _LATE_KINDS for each in ranks):
                return max(ranks)
            return min(ranks, default=len(order) if is_question(text) else -1)

        later = (
            i for i, (each, own) in enumerate(self.kept) if rank(each.text, own) > rank(sentence.text, points)
        )
        self.kept.insert(len(self.kept) if first else next(later, len(self.kept)), (sentence, points))

    def _without_answer_word(self, text: str) -> str:
        """A `yes` answers a question that the check never saw, unless it is for the fact that follows."""
        found, domain = _ANSWER_WORD.match(text), self.situation.domain
        if not found or (found[1] == "no" and found[0] == "no "):
            return text
        stated = stated_facts(text[found.end() :], domain)
        answers = len(self.situation.asks) == 1 and stated == {self.situation.asks[0]: found[1]}
        return text if answers else text[found.end() :]


def compose(writer: Writer, situation: Situation, plan: Plan) -> Job[Draft]:
    """What a reply leaves out or gets wrong is decoded again, from a plan of just that."""
    draft, rest = Draft(situation, plan), (plan, situation.outcome)
    tried: list[tuple[Plan, Outcome | None]] = []
    for _ in range(ATTEMPTS):
        reply = yield from writer.reply(situation.fillable(), rest if tried else None, sample=rest in tried)
        draft.add(reply, first=not tried)
        draft.add_terms()
        if not draft.owed():
            return draft
        tried.append(rest)
        rest = narrowed(plan, situation.outcome, draft.owed())
    draft.add(plain_reply(situation, *rest), trusted=True)
    draft.last_resort = True
    return draft
