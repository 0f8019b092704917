"""Score a predictions file, or the recorded human replies."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from multiwoz.records import DOMAINS, HELD_OUT, dialogue_id
from multiwoz.scoring.active import estimate_active_domains
from multiwoz.scoring.database import Table
from multiwoz.scoring.gold import Gold, load_gold
from multiwoz.scoring.predictions import PredictedTurn, parse_predictions
from multiwoz.scoring.responses import normalize_response, unknown_placeholders
from multiwoz.scoring.states import normalize_state
from multiwoz.scoring.success import OFFER_MARKS, ScoredTurn, count_unrequested, judge
from multiwoz.source import Source
from tod.domain.dialogue import Belief
from tod.errors import TodError
from tod.evaluation.scores import JudgedCorpus, JudgedDialogue, Predictions, Scores


class Scorer:
    def __init__(self, source: Source) -> None:
        self._source = source

    def score(self, predictions: Predictions) -> Scores:
        """Score the dev and test dialogues in `predictions`, with the gold states if they carry none."""
        return self.judged(predictions).scores()

    def judged(self, predictions: Predictions) -> JudgedCorpus:
        """What `score` sums: each dialogue's verdict and normalized replies, in order of id."""
        parsed = parse_predictions(predictions)
        names = self._scorable(parsed)
        turns = [turn for name in names for turn in parsed[name]]
        oracle = all(turn.state is None for turn in turns)
        estimate = any(turn.active_domains is None for turn in turns)
        normalized = {text: normalize_response(text) for text in {turn.response for turn in turns}}
        judged = {}
        for name in names:
            own, gold = parsed[name], self._gold[name]
            if len(own) > len(gold.references):
                raise TodError(
                    f"Dialogue {name!r} has {len(gold.references)} system turns, not {len(own)}. "
                    "List one item for each system turn, and none for the user's."
                )
            states = gold.states if oracle else [normalize_state(turn.state or {}) for turn in own]
            active = None if estimate else [turn.active_domains or () for turn in own]
            judged[name] = self._judge(gold, [normalized[turn.response] for turn in own], states, active)
        warnings = (*self._dialogue_warnings(parsed), *_turn_warnings(turns, estimate))
        return JudgedCorpus(judged, "oracle" if oracle else "predicted", warnings)

    def human(self, ids: Iterable[str]) -> Scores:
        """The scores of the recorded replies to these dialogues, with the gold states."""
        return self.judged_human(ids).scores()

    def judged_human(self, ids: Iterable[str]) -> JudgedCorpus:
        golds = {name: self._gold[name] for name in self._scorable(set(map(dialogue_id, ids)))}
        judged = {name: self._judge(gold, gold.references, gold.states, None) for name, gold in golds.items()}
        return JudgedCorpus(judged, "oracle")

    def references(self, split: str) -> dict[str, list[str]]:
        """Each dialogue's reference replies, already put through `normalize_response`."""
        if split not in HELD_OUT:
            raise TodError(f"Only dev and test are scored, not {split!r}. Choose one of them.")
        return {name: list(gold.references) for name, gold in self._gold.items() if gold.split == split}

    @cached_property
    def _gold(self) -> dict[str, Gold]:
        return load_gold(self._source)

    @cached_property
    def _tables(self) -> dict[str, Table]:
        return {domain: Table(domain, self._source.table(domain)) for domain in OFFER_MARKS}

    def _scorable(self, ids: Iterable[str]) -> list[str]:
        """The ids that have a goal, sorted so that the bootstrap doesn't depend on a file's order."""
        names = sorted(ids)
        if unknown := [name for name in names if name not in self._gold]:
            raise TodError(
                f"Not in the dev or test split of {self._source.path}: {_some(unknown)}. "
                "Remove them, or pass the data that they came from with --data."
            )
        if scorable := [name for name in names if self._gold[name].task]:
            return scorable
        raise TodError(
            "None of these dialogues has a goal to score against. Pass the official archive with --data."
        )

    def _judge(
        self, gold: Gold, responses: list[str], states: list[Belief], active: Iterable[Sequence[str]] | None
    ) -> JudgedDialogue:
        assert gold.task is not None
        # Where 2.1 logs fewer turns than 2.2, nothing counts as booked in the rest.
        booked = gold.task.booked + ((),) * len(responses)
        turns = list(map(ScoredTurn, responses, states, active or estimate_active_domains(states), booked))
        verdict, domains, faults = judge(gold.task.goal, turns, self._tables)
        references = gold.references[: len(responses)]
        unrequested = count_unrequested(gold.task.goal, turns)
        return JudgedDialogue(responses, references, verdict, domains, unrequested, tuple(faults))

    def _dialogue_warnings(self, parsed: dict[str, list[PredictedTurn]]) -> Iterator[str]:
        if self._source.version != "2.2":
            yield "This is not MultiWOZ 2.2, so the scores don't compare with the leaderboard's."
        if aimless := [name for name in parsed if not self._gold[name].task]:
            yield f"Left out, for want of a goal in MultiWOZ 2.1: {_some(aimless)}."
        if short := [name for name, turns in parsed.items() if len(turns) < len(self._gold[name].references)]:
            yield f"Too few turns, so scored on those given: {_some(short)}."


def _turn_warnings(turns: list[PredictedTurn], estimate: bool) -> Iterator[str]:
    if empty := sum(not turn.response.strip() for turn in turns):
        yield f"Empty responses, scored as they are: {empty}."
    if unknown := Counter(name for turn in turns for name in unknown_placeholders(turn.response)):
        yield f"Unknown placeholders, deleted: {_some([f'[{name}]' for name, _ in unknown.most_common()])}."
    listed = [turn.active_domains for turn in turns if turn.active_domains is not None]
    if estimate and listed:
        yield 'Some turns lack "active_domains", so those of all turns were estimated from the states.'
    elif several := sum(len(domains) > 1 for domains in listed):
        yield f"Turns with several active domains, which inflates Success: {several}."
    named = {name for turn in turns for name in (*(turn.active_domains or ()), *(turn.state or ()))}
    if strange := sorted(named - {*DOMAINS, "bus"}):
        yield f"Unknown domains, which no goal has: {_some(strange)}."


def _some(items: list[str], shown: int = 3) -> str:
    listed = ", ".join(map(repr, items[:shown]))
    return f"{listed} and {len(items) - shown} more" if len(items) > shown else listed
