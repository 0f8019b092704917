"""Whether a sentence's words and placeholders are true to the table, whatever it is said for."""

import re
from functools import lru_cache
from itertools import pairwise

from tod.agent.situation import Situation
from tod.domain.table import Domain
from tod.replies.english import is_prose, plural
from tod.replies.filling import Sentence, values
from tod.replies.roles import in_its_role
from tod.text.plan import CHOICE, PLACEHOLDER
from tod.text.speller import WORDS

COURTESY = WORDS["courtesy"]
_NEUTRAL = (COURTESY | WORDS["other"]) - {"today", "afternoon", "evening", "free"}
_LONGEST_SENTENCE = 40

NEGATION = re.compile(r"\b(?:no|not|none|nothing|without|unable|cannot|unavailable|unsuccessful)\b|n't")
_AFFIRMATION = re.compile(r"\bbut\b|(?<!not )(?<!n't )\b(?:has|have|offers?|with)\b(?! no\b)")
_ALL_THE_WISHES = re.compile(
    r"\b(?:match\w*|meets?|meeting|fits?|criteria|requirements|request|description|that|those)\b"
    r"(?! (?:serves?|is|are|has|have|offers?)\b)"
)


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[a-z]+)?", re.sub(r"\[\w+\](?:'?e?s\b)?", " ", text))


def is_true(sentence: Sentence, situation: Situation, question: bool) -> bool:
    text, domain = sentence.text, situation.domain
    slots = PLACEHOLDER.findall(text)
    return (
        _plain_words(text, domain, question)
        and set(slots) <= situation.fillable()
        and None not in values(sentence, situation)
        and (
            len(slots) == len(set(slots)) or len(set(sentence.named)) == slots.count(domain.schema.entity) > 1
        )
        and all(in_its_role(text, found, domain.schema) for found in PLACEHOLDER.finditer(text))
        and ((question and not sentence.named) or _words_hold(sentence, situation))
        and (CHOICE not in slots or _count_holds(text, situation))
    )


def stated_facts(text: str, domain: Domain) -> dict[str, str]:
    """The yes/no slots that a sentence speaks of, each with what it says of it."""
    facts = {}
    for slot in domain.schema.of_type("yesno"):
        for word in domain.schema.called(slot):
            if found := re.search(rf"\b{re.escape(word)}\b", text.partition("know whether")[0]):
                before, after = text[: found.start()], re.split(r",|\b(?:and|but)\b", text[found.end() :])[0]
                denied = _last(NEGATION, before) > _last(_AFFIRMATION, before) or NEGATION.search(after)
                facts[slot] = "no" if denied else "yes"
    return facts


def covers_the_wishes(text: str, situation: Situation) -> bool:
    """Whether a count holds for the wishes that the sentence repeats: 2 matches aren't 2 cheap places."""
    domain = situation.domain
    said = {*PLACEHOLDER.findall(text), *stated_facts(text, domain)}
    said |= {slot for slot in situation.slots if f"in the {domain.schema.label(slot)}" in text}
    wishes = {slot: value for slot, value in situation.slots.items() if slot in said}
    if re.search(r"\b(?:name|named|called)\b", PLACEHOLDER.sub("", text)):
        return situation.misnamed if not situation.matches else situation.named
    if _ALL_THE_WISHES.search(text) or (not wishes and CHOICE in said):
        return True
    return len(domain.search(wishes)) == len(situation.matches)


def _last(cue: re.Pattern[str], text: str) -> int:
    return max((found.end() for found in cue.finditer(text)), default=-1)


@lru_cache(maxsize=64)
def _own_words(domain: Domain) -> set[str]:
    schema = domain.schema
    phrases = [schema.name, *schema.words, *schema.booked]
    phrases += [
        each
        for name, slot in schema.slots.items()
        for each in (*schema.called(name), name, slot.phrase or "")
    ]
    words = {word for each in phrases for word in words_in(each.lower())}
    return words | set(map(plural, words))


def _plain_words(text: str, domain: Domain, question: bool) -> bool:
    words = words_in(text)
    if len(words) > _LONGEST_SENTENCE or not re.fullmatch(r"[\w ,.?!:'-]+", PLACEHOLDER.sub("x", text)):
        return False
    # Where the table's yes is also spelled `free`, a reply may speak of free parking.
    stated = (domain.schema.slots[slot] for slot in stated_facts(text, domain))
    rest = (
        set(words)
        - _NEUTRAL
        - _own_words(domain)
        - {each for s in stated for each in s.synonyms.get("yes", ())}
    )
    return not rest or (rest <= COURTESY and "[" not in text and (question or COURTESY.issuperset(words)))


def _words_hold(sentence: Sentence, situation: Situation) -> bool:
    """Yes/no facts, `the only`, and words of the domain that are also values, such as `guesthouse`."""
    domain, text, rows = situation.domain, sentence.text, sentence.named or sentence.about
    words = words_in(text)
    claims = stated_facts(PLACEHOLDER.sub(" ", text), domain)
    for slot in domain.schema.of_type("category"):
        keys = (
            key for each in (*words, *map("".join, pairwise(words))) for key in (each, each.removesuffix("s"))
        )
        for key in set(keys) - set(domain.schema.slots[slot].words):
            value = domain.spellings[slot].by_key.get(key)
            if value and (value != domain.name or f"is a {value}" in text):
                claims[slot] = value
    if not rows:  # Nothing matches, so the words repeat the wishes.
        return all(slot in situation.slots for slot in claims)
    for slot in domain.schema.of_type("price"):  # `It costs free` is no English.
        if not re.search(r"\d", rows[0].values.get(slot, "0")) and re.search(
            rf"\b(?:costs?|of|only) \[{slot}\]", text
        ):
            return False
    for slot in domain.schema.of_type("text"):
        if is_prose(rows[0].values.get(slot, "")) and re.search(rf"(?<!: )\[{slot}\]", text):
            return False
    if {"only", "just"} & set(words) and len(situation.matches) > 1 and not situation.allowed:
        return False
    return all(
        rows[0].values.get(slot) == value and domain.agree(rows, slot) for slot, value in claims.items()
    )


def _count_holds(text: str, situation: Situation) -> bool:
    counts = re.search(
        r"(?:^|\b(?:are|have|found|see|of|of the|from) )\[choice\](?! (?:other|more|of)\b)", text
    )
    numbers = situation.domain.schema.of_type("number")  # `6 4 star hotels` is hard to read.
    return (
        counts is not None
        and not any(f"[{CHOICE}] [{each}]" in text for each in numbers)
        and covers_the_wishes(text, situation)
    )
