"""The agent's handler for questions that an FAQ may answer."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from tod.agent.asides import Aside, Claim, Subject, in_view, is_idle
from tod.agent.chat import Reply
from tod.agent.conversation import Answer, Conversation
from tod.domain.faq import Entry
from tod.domain.table import Domains
from tod.faq.finding import Finder
from tod.faq.model import Ckl
from tod.faq.noticing import SURE, is_beyond_the_table, notice
from tod.faq.referring import asks_again, with_names
from tod.faq.remark import is_question, is_request
from tod.faq.subjects import named, stranger, subjects
from tod.faq.wording import DONT_KNOW, STANDS, labelled
from tod.replies.english import listed
from tod.text.plan import OTHER, Closing, Plan

_UNDOING = re.compile(r"(?i)\b(?:cancel|change|move|amend|reschedule)\b")
_WORDINGS = 3  # of a column's name
_REMEMBERED = 8
_FITS = 0.2
"""The least weight of a table's fact. It is below an entry's, since GPT-2 has chosen the fact too."""


class Answerer:
    def __init__(self, model: Ckl, domains: Domains) -> None:
        self._model, self._finder = model, Finder(model)
        self._asks = lru_cache(_REMEMBERED)(model.asks)  # A turn may weigh one question three times.
        for domain in domains.values():
            self._finder.prepare(Subject(domain))

    def claim(self, message: str, conversation: Conversation, last: Reply | None) -> Claim:
        if last and last.aside and asks_again(message, conversation, last):
            return Claim(message, last.aside.questions, "")
        plan = last.answer.plan if last else Plan(closing=Closing.HELP)
        claim = notice(message, conversation, self._asks, plan)
        answered = [each for each in claim.questions if self._has_entry(each, message, conversation, last)]
        others = [each for each in claim.questions if each not in answered]
        unknown = [each for each in others if is_beyond_the_table(each, conversation, self._asks)]
        if answered:
            rest = " ".join([claim.rest, *(each for each in others if each not in unknown)]).strip()
            questions = tuple(each for each in claim.questions if each in answered + unknown)
            claim = replace(claim, questions=questions, rest=rest)
        else:  # The agent may know better, so it reads the message first.
            doubtful = bool(others) and not claim.rest
            claim = Claim(message, (), message, cautious=bool(unknown), doubtful=doubtful)
        return with_names(claim, conversation, last)

    def answer(
        self, claim: Claim, conversation: Conversation, last: Reply | None, own: Answer | None
    ) -> Aside | None:
        if claim.questions:
            aside = self._aside(claim.questions, claim.message, conversation, last)
            # `Can I cancel?` gets the policy, which must not be taken for the deed.
            stands = not own and conversation.ledger.bookings and _UNDOING.search(claim.message)
            return replace(aside, text=f"{aside.text} {STANDS}") if stands else aside
        assert own
        if last and last.aside and last.aside.open:
            aside = self._aside(last.aside.questions, "", conversation, last)
            if not aside.open and _domains(aside) == _domains(last.aside):
                return aside
        # A second chance, for what the agent couldn't answer or made nothing of.
        if own.plan.lack or OTHER in own.checked.situation.asks:
            least = self._model.threshold
        elif is_idle(own) and is_question(claim.message) and not is_request(claim.message, conversation):
            least = SURE
        else:
            return None
        aside = self._aside([claim.message], claim.message, conversation, last, least)
        return aside if aside.entries else None

    def overrule(self, claim: Claim, before: Conversation, last: Reply | None, own: Answer) -> Aside | None:
        """A question that no entry answers is the agent's only if that found a fact to tell, or a search."""
        situation = own.checked.situation
        passed_over = is_idle(own) and not (own.plan.tell or own.plan.offer or own.plan.lack)
        if not (passed_over or is_beyond_the_table(claim.message, before, self._asks)):
            return None
        # GPT-2 takes a question on any topic for one about some column, so the facts are weighed as entries.
        facts = tuple(
            Entry(f"What is the {word}?", f"The {word} is {situation.facts[slot]}.")
            for slot in situation.asks
            if slot in situation.facts
            for word in situation.domain.schema.called(slot)[:_WORDINGS]
        )
        told = facts and self._finder.weigh(before.mend(claim.message), facts) >= _FITS
        searched = situation.stated and not in_view(before.tracker).row and not before.has_begun
        meant = _meant(claim.message, claim.message, before)
        if told or searched or len({each.domain.name for each in meant}) > 1 or not meant[0].domain.faq:
            return None
        return self._aside([claim.message], claim.message, before, last)

    def _has_entry(self, question: str, message: str, conversation: Conversation, last: Reply | None) -> bool:
        meant = _meant(question, message, conversation)
        return any(each.entries for each in self._finder.find(_dialogue(question, last), meant))

    def _aside(
        self,
        questions: Sequence[str],
        message: str,
        conversation: Conversation,
        last: Reply | None,
        least: float = 0,
    ) -> Aside:
        sentences, findings, about, unsettled, answered = [], [], [], [], []
        for question in questions:
            if name := stranger(question, conversation):
                sentences.append(f"I don't know of {name}.")
                continue
            meant = _meant(question, message, conversation)
            found = self._finder.find(_dialogue(question, last), meant)
            found = [each if each.weight >= least else replace(each, entries=()) for each in found]
            findings += found
            about += meant
            if any(each.entries for each in found):
                answered.append(question)
                clear = len(meant) == 1 and (not meant[0].row or meant[0] == in_view(conversation.tracker))
                sentences += [
                    labelled(each, question, clear) for each in found if each.entries or each.subject.row
                ]
            elif varying := [each.domain.name for each in meant if each.varies and not each.row]:
                unsettled += varying
            else:
                sentences.append(DONT_KNOW if len(questions) == 1 else f'I don\'t know about "{question}"')
        if unsettled:
            sentences.append(f"Which {listed([*dict.fromkeys(unsettled)], 'or')} do you mean?")
        return Aside(
            " ".join(dict.fromkeys(sentences)),
            tuple(dict.fromkeys(entry for each in findings for entry in each.entries)),
            tuple(dict.fromkeys(about)),
            (*questions,),
            bool(unsettled),
            tuple(note for each in findings for note in each.notes),
            tuple(each for each in questions if each not in answered),
        )


def _meant(question: str, message: str, conversation: Conversation) -> list[Subject]:
    """A name may stand in another part of the message. In a question that is asked again, it is new."""
    again = not {*question.split()} <= {*message.split()} and named(f"about {message}", conversation)
    return again or named(question, conversation) or subjects(message or question, conversation)


def _dialogue(question: str, last: Reply | None) -> list[str]:
    return [last.message, last.unvoiced, question] if last else [question]


def _domains(aside: Aside) -> set[str]:
    return {each.domain.name for each in aside.subjects}
