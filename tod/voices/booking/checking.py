"""Which of a voiced reply's sentences may replace the agent's own. The check reads them in plain words."""

import re
from dataclasses import replace

from tod.replies.composing import Draft
from tod.replies.filling import Sentence
from tod.replies.judge import asked_slots, is_question
from tod.replies.points import ASK, LIST, OFFER, Point
from tod.text import signs
from tod.text.grammar import read_wording
from tod.text.plan import PLACEHOLDER
from tod.voices.booking.flourishes import ALAS, CHEER, DEAR, FAREWELL, HELLO, WINK
from tod.voices.booking.wordings import WORDINGS

_MEANINGS: dict[str, str] = read_wording(WORDINGS)["meanings"]
_PHRASES = "|".join(map(re.escape, sorted(_MEANINGS, key=len, reverse=True)))
_OWN_WORDS = re.compile(rf"(?<![\['])\b(?:{_PHRASES})\b(?![\]'])")
_OPENING = re.compile(rf"\[(?:{HELLO}|{CHEER})\](?:, \[{DEAR}\])?[.!] ")
_INLINE = re.compile(rf"^\[{ALAS}\], |, \[{DEAR}\](?=[.?!,])")


def plain_words(sentence: str) -> str:
    """Without its flourishes, and with the check's own word for each of a register's."""
    bare = _INLINE.sub("", sentence).replace(f"[{FAREWELL}]", "goodbye")
    return re.sub(r"!$", ".", _OWN_WORDS.sub(lambda found: _MEANINGS[found[0]], bare))


class Rewording:
    """Collects voiced sentences until they make every point of the agent's reply, and no other."""

    def __init__(self, own: Draft) -> None:
        self._own, self._points = own, {point for _, points in own.kept for point in points}
        plan = replace(own.plan, ask=own.asked, offer=own.plan.offer or OFFER in self._points)
        self.draft = Draft(own.situation, plan)
        self.voiced: dict[str, str] = {}
        """By the text that was checked, the text to show."""
        self.opening, self.winks = "", False

    def add(self, reply: str) -> None:
        opening, first = _OPENING.match(reply), not self.draft.kept
        body = reply[opening.end() if opening else 0 :].removesuffix(f" [{WINK}]")
        if first:
            self.opening, self.winks = opening[0].strip() if opening else "", reply.endswith(f" [{WINK}]")
        sentences = {plain_words(each): each for each in signs.sentences(body)}
        self.voiced = sentences | self.voiced
        self.draft.add(" ".join(sentences), first)
        self.draft.add_terms()
        proposed, self.draft.kept = self.draft.kept, []
        for sentence, points in proposed:
            if self._is_faithful(sentence, points):
                self.draft.kept.append((sentence, points))

    def finished(self) -> Draft:
        """What no voiced sentence says is said in the agent's own words."""
        own, draft = self._own, self.draft
        if draft.owed():
            draft.add(own.text)
            draft.last_resort = True
        if not any(is_question(each.text) for each in draft.sentences):
            draft.kept += [
                (each, points) for each, points in own.kept if is_question(each.text) and not points
            ]
        whole = draft.kept and not draft.owed() and draft.named == own.named
        return draft if whole else replace(own, rejected=draft.rejected, last_resort=True)

    def _described(self, sentence: Sentence) -> bool:
        kinds = {*self._own.situation.domain.schema.of_type("category")} - {*self._own.plan.tell}
        return not kinds.isdisjoint(PLACEHOLDER.findall(sentence.text))

    def _is_faithful(self, sentence: Sentence, points: set[Point]) -> bool:
        """The user must be asked what the agent thinks that it asked, or their answer would be misread."""
        made = {point for _, own in self.draft.kept for point in own}
        if not points <= self._points or (points and points <= made):
            return False
        if ASK in points:
            return {*asked_slots(sentence.text, self._own.situation)} >= {*self.draft.plan.ask}
        if points:
            return True
        if not is_question(sentence.text):  # An offer is described once.
            return not (self._described(sentence) and any(map(self._described, self.draft.sentences)))
        follows_options = LIST in self._points or self._own.situation.instead
        return bool(follows_options) and not any(is_question(each.text) for each in self.draft.sentences)
