"""The habits of a speaker that can be counted, and so need no model: flourishes, spelling and letter case."""

import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from tod.agent.situation import Situation
from tod.text import signs
from tod.text.plan import Action, Closing, Note, Outcome, Plan
from tod.voices.booking.flourishes import ALAS, CHEER, DEAR, FAREWELL, GENDERED, HELLO, WINK, find

_SPELLINGS = {
    "you": ("u", "ye", "ya"),
    "your": ("ur", "yer"),
    "you're": ("ur", "yer", "youre"),
    "are": ("r",),
    "for": ("fer", "fae"),
    "to": ("tae",),
    "please": ("pls", "plz"),
    "sorry": ("soz", "sry"),
    "don't": ("dinnae",),
    "can't": ("cannae",),
}
_DROPPED_G = re.compile(r"^((?:any|some|no)th|think|look|go|head|leav|com)ing$")
_HABIT = 0.7
"""The share of a speaker's replies from which something counts as their way."""
_BOOST, _MOST_OFTEN = 2.0, 0.6
"""A bot has few other ways to sound like someone, so it has flourishes more often than they do."""


def _is_setback(situation: Situation, plan: Plan) -> bool:
    refused = plan.note not in (None, Note.UNCLEAR) or situation.outcome is Outcome.FULL
    return bool(refused or plan.nomatch or plan.lack)


def is_sober(situation: Situation, plan: Plan) -> bool:
    """Whether cheer would jar."""
    return _is_setback(situation, plan) or bool(plan.note) or Action.CANCEL in (plan.action, plan.confirm)


def fitting(situation: Situation, plan: Plan, first: bool) -> list[str]:
    """The kinds of flourish that would neither jar nor mislead in a reply. It may be a chat's `first`."""
    if _is_setback(situation, plan):
        leads = not plan.lack or not (
            plan.tell or plan.offer or situation.outcome
        )  # What is lacking comes last.
        kinds = [DEAR, *[ALAS] * leads]
    elif is_sober(situation, plan):
        kinds = [DEAR]
    elif plan.closing is Closing.BYE:
        kinds = [DEAR, WINK, FAREWELL]
    else:
        # `Certainly!` would answer a question that nobody has checked.
        questioned = situation.asks or signs.ASKS_YES_OR_NO.search(situation.message)
        kinds = [DEAR, WINK, *([HELLO] if first else [] if questioned else [CHEER])]
    return [kind for kind in kinds if kind not in situation.domain.schema.slots]


class Manner:
    def __init__(self, replies: Sequence[str]) -> None:
        found = defaultdict[str, list[str]](list)
        for kind, phrase in (each for reply in replies for each in find(reply)):
            found[kind].append(phrase)
        # Who says both `sir` and `madam` suits the word to the customer, which a bot can't.
        gendered = [found.pop(kind) for kind in GENDERED if kind in found]
        found[DEAR] += gendered[0] if len(gendered) == 1 else []
        self.phrases = {kind: own for kind, own in found.items() if own}
        """By kind, each as often as the speaker used it."""
        self._count = len(replies)

        words = Counter(word for reply in replies for word in re.findall(r"[a-z']+", reply.lower()))
        commonest = {word: max((word, *others), key=words.__getitem__) for word, others in _SPELLINGS.items()}
        self._spellings = {word: own for word, own in commonest.items() if own != word}
        self._drops_g = sum(n for word, n in words.items() if word.endswith("in'")) > max(
            1, sum(n for word, n in words.items() if word.endswith("ing") and len(word) > 5)
        )
        lettered = [letters for reply in replies if (letters := re.sub(r"[^a-zA-Z]", "", reply))]
        self._upper = _usual(sum(map(str.isupper, each)) > _HABIT * len(each) for each in lettered)
        self._lower = _usual(each[0].islower() for each in lettered)
        self._stops = not _usual(each[-1] != "." for each in replies if re.match(r"[\w.]", each[-1]))

    def offered(self, kinds: Iterable[str], rng: random.Random) -> dict[str, str]:
        """A phrase for some of the kinds. Those that only suit a rare occasion are always offered."""
        own = {kind: self.phrases[kind] for kind in kinds if kind in self.phrases}
        return {
            kind: rng.choice(phrases)
            for kind, phrases in own.items()
            if kind in (HELLO, ALAS, FAREWELL)
            or rng.random() < min(_MOST_OFTEN, _BOOST * len(phrases) / self._count)
        }

    def written(self, text: str, values: Iterable[str] = ()) -> str:
        """In the speaker's spelling and case, except for the `values` in it."""
        kept = "|".join(map(re.escape, sorted(values, key=len, reverse=True))) or "$^"
        parts = re.split(rf"(?<!\w)({kept})(?!\w)", text, flags=re.IGNORECASE)
        parts[::2] = (re.sub(r"[A-Za-z']+", self._spelled, part) for part in parts[::2])
        return "".join(parts)

    def closed(self, sentence: str) -> str:
        """The last of a reply."""
        return sentence if self._stops else sentence.removesuffix(".")

    def _spelled(self, found: re.Match[str]) -> str:
        word = self._spellings.get(found[0].lower(), found[0])
        word = _DROPPED_G.sub(r"\1in'", word) if self._drops_g else word
        if self._upper or self._lower:
            return word.upper() if self._upper else word.lower()
        return word[0].upper() + word[1:] if found[0][0].isupper() else word


def _usual(cases: Iterable[bool]) -> bool:
    counts = Counter(cases)
    return counts[True] > _HABIT * counts.total()
