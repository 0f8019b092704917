"""Whether a sentence's words and placeholders are true to the table, whatever it is said for."""

import re
from functools import lru_cache
from pathlib import Path

import yaml

from tod.agent.situation import Situation
from tod.domain.table import Domain
from tod.replies.english import plural
from tod.replies.filling import Sentence, values
from tod.text import patterns, signs
from tod.text.plan import CHOICE, PLACEHOLDER, REFERENCE

_WORDS = {
    name: set(text.split())
    for name, text in yaml.safe_load(Path(__file__).with_name("words.yaml").read_bytes()).items()
}
COURTESY = _WORDS["courtesy"]
_NEUTRAL = (COURTESY | _WORDS["other"]) - {"today", "afternoon", "evening", "free"}
_LONGEST_SENTENCE = 40
NEGATION = re.compile(r"\b(?:no|not|none|nothing|without|unable|cannot|unavailable|unsuccessful)\b|n't")
_AFFIRMATION = re.compile(r"\bbut\b|(?<!not )(?<!n't )\b(?:has|have|offers?|with)\b(?! no\b)")
_WISHES = re.compile(
    r"\b(?:match\w*|meets?|meeting|fits?|criteria|requirements|request|description|that|those|all of)\b(?! (?:serves?|is|are|has|have|offers?)\b)"
)
_QUOTED = ("phone", "postcode", "address", "price", "duration")


def words_in(text: str) -> list[str]:
    return re.findall(r"[^\W_]+(?:'[a-z]+)?", re.sub(r"\[\w+\](?:'?e?s\b)?", " ", text))


def is_true(sentence: Sentence, situation: Situation, question: bool) -> bool:
    text, domain = sentence.text, situation.domain
    slots = PLACEHOLDER.findall(text)
    return (
        _plain_words(text, situation, question)
        and set(slots) <= situation.fillable()
        and None not in values(sentence, situation)
        and (
            len(slots) == len(set(slots)) or len(set(sentence.named)) == slots.count(domain.schema.entity) > 1
        )
        and all(_in_its_role(text, found, domain) for found in PLACEHOLDER.finditer(text))
        and ((question and not sentence.named) or _words_hold(sentence, situation))
        and (CHOICE not in slots or _count_holds(text, situation))
    )


def stated_facts(text: str, domain: Domain) -> dict[str, str]:
    """The yes/no slots that a sentence speaks of, each with what it says of it."""
    facts = {}
    for slot in domain.schema.of_type("yesno"):
        for word in domain.schema.slots[slot].words or (slot,):
            if found := re.search(rf"\b{re.escape(word)}\b", text):
                before, after = text[: found.start()], re.split(r",|\b(?:and|but)\b", text[found.end() :])[0]
                no, yes = (
                    max((m.end() for m in cue.finditer(before)), default=-1)
                    for cue in (NEGATION, _AFFIRMATION)
                )
                facts[slot] = "no" if no > yes or NEGATION.search(after) else "yes"
    return facts


def covers_the_wishes(text: str, situation: Situation) -> bool:
    """Whether a count holds for the wishes that the sentence repeats: 2 cheap places aren't all the cheap places."""
    domain = situation.domain
    said = {*PLACEHOLDER.findall(text), *stated_facts(text, domain)}
    wishes = {slot: value for slot, value in situation.slots.items() if slot in said}
    if _WISHES.search(text) or (not wishes and CHOICE in said) or "that name" in text:
        return True
    return len(domain.search(wishes)) == len(situation.matches)


@lru_cache(maxsize=64)
def _own_words(domain: Domain) -> set[str]:
    schema = domain.schema
    phrases = [schema.name, *schema.words, *(schema.booking.words if schema.booking else ())]
    phrases += [
        each for name, slot in schema.slots.items() for each in (name, slot.phrase or "", *slot.words)
    ]
    words = {word for each in phrases for word in words_in(each.lower())}
    return words | set(map(plural, words))


def _plain_words(text: str, situation: Situation, question: bool) -> bool:
    words, schema = words_in(text), situation.domain.schema
    if len(words) > _LONGEST_SENTENCE or not re.fullmatch(r"[\w\[\] ,.?!:'-]+", text):
        return False
    for slot in schema.of_type("yesno"):  # Where the table's yes is spelled `free`, so may a reply's be.
        for spelling in (
            schema.slots[slot].synonyms.get("yes", ()) if slot in stated_facts(text, situation.domain) else ()
        ):
            words = [word for word in words if word != spelling]
    rest = set(words) - _NEUTRAL - _own_words(situation.domain)
    return not rest or (rest <= COURTESY and "[" not in text and (question or COURTESY.issuperset(words)))


def _words_hold(sentence: Sentence, situation: Situation) -> bool:
    """Yes/no facts, and words of the domain that are also values, such as `guesthouse`."""
    domain, text = situation.domain, PLACEHOLDER.sub(" ", sentence.text)
    claims = stated_facts(text, domain)
    for slot in domain.schema.of_type("category"):
        words = words_in(text)
        for key in (*words, *map("".join, zip(words, words[1:], strict=False))):
            value = domain.spellings[slot].by_key.get(key) or domain.spellings[slot].by_key.get(
                key.removesuffix("s")
            )
            if (
                value
                and (value != domain.name or f"is a {value}" in text)
                and key not in domain.schema.slots[slot].words
            ):
                claims[slot] = value
    rows = sentence.named or sentence.about
    if not rows:  # Nothing matches, so the words repeat the wishes.
        return all(slot in situation.slots for slot in claims)
    if any(
        domain.schema.slots[slot].type == "price"
        and not re.search(r"\d", rows[0].values.get(slot, "0"))
        and re.search(rf"\b(?:costs?|of|only) \[{slot}\]", sentence.text)
        for slot in domain.columns
    ):
        return False
    if re.search(r"\b(?:only|just)\b", text) and len(situation.matches) > 1 and not situation.allowed:
        return False
    return all(row.values.get(slot) == value for row in rows for slot, value in claims.items())


def _count_holds(text: str, situation: Situation) -> bool:
    counts = re.search(r"\b(?:are|have|found|see|of(?: the)?|from) \[choice\]|^\[choice\]", text)
    return (
        bool(counts)
        and not re.search(r"\[choice\] (?:other|more|of)\b", text)
        and covers_the_wishes(text, situation)
    )


def _in_its_role(text: str, found: re.Match[str], domain: Domain) -> bool:
    """Whether the words around a placeholder are those of its slot: not `it arrives at [leave]`."""
    schema, slot = domain.schema, found[1]
    before, after = text[: found.start()], text[found.end() :]
    lead = before.rpartition("]")[2]

    def words(name: str) -> tuple[str, ...]:
        return (
            signs.REFERENCE_WORDS + ("confirmation",)
            if name == REFERENCE
            else schema.slots[name].words or (name,)
        )

    if slot == REFERENCE:
        return signs.says(before, words(slot))
    if slot not in schema.slots:
        return True
    kind = schema.slots[slot].type
    rivals = [name for name in schema.of_type(kind) if name != slot]
    if kind == "number":
        following = " ".join(after.replace("-", " ").split()[:2])
        if signs.says(following, words(slot)) and not any(
            signs.says(following.split()[0], words(r)) for r in rivals
        ):
            return True
        party = schema.booking and schema.booking.party == slot and lead.endswith(" for ")
        named = party or signs.says(lead, words(slot))
        return bool(named) and re.match(r"[.,?!]|$| (?:on|at|and|in|from)\b", after) is not None
    if kind in ("time", "place") and rivals:
        first = schema.of_type(kind)[0]
        cues = [(patterns.SETTING_OUT, first), (patterns.ARRIVING, schema.of_type(kind)[-1])]
        cues += [(re.compile(rf"\b{re.escape(w)}\b"), name) for name in (slot, *rivals) for w in words(name)]
        if kind == "time":
            cues[0] = (re.compile(r"\b(?:leav|depart)\w*"), first)
        said = [(each.end(), name) for cue, name in cues for each in cue.finditer(before)]
        if kind == "place" and lead.endswith(" for "):
            said.append((len(before), schema.of_type(kind)[-1]))
        return max(said, default=(0, ""))[1] == slot
    if kind in _QUOTED:
        others = [name for name in (*schema.of_type(*_QUOTED), REFERENCE) if name != slot]
        if kind in ("phone", "postcode") and not signs.says(
            before, (*words(slot), "number", "reached", "reach", "call", "code")
        ):
            return kind == "postcode" and "[" in before
        return signs.says(lead, words(slot)) or not any(signs.says(lead, words(name)) for name in others)
    return True
