"""Every use of tod. Each public function is the whole job of one process.

Imports are inside the functions, so that a start-up or a peak of memory includes only what its job needs,
and so that tod comes before torch, as it does in the commands.
"""

import io
import random
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, replace
from datetime import date
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from benchmarks.arithmetic import Network, visible_pairs
from benchmarks.options import Options
from benchmarks.sampling import joined, spread
from benchmarks.work import Dialogue, Setup, TrainingTurn, ordinary, recorded, timed

COMMAND = [sys.executable, "-c", "from tod.commands import main; main()"]
"""What the `tod` script runs, whether or not it is on the path."""

_FIRST_MESSAGE = "I need a cheap guesthouse in the north."
_WARM_UP_DIALOGUES = 4
_TODAY = date(2027, 1, 6)


def _agent(options: Options, domains: Any, **seats: Any) -> Any:
    from tod.agent.agent import Agent

    return Agent(options.model, domains, device="cpu", **seats)


def _corpus(options: Options) -> Any:
    from multiwoz.corpus import Corpus

    return Corpus(options.data)


def _config(base: str) -> Any:
    from transformers import GPT2Config

    return GPT2Config.from_pretrained(base)


def setup(options: Options) -> Setup:
    """Also checks the model and the data, before any long work."""
    from tod.errors import TodError
    from tod.storage import cache_folder
    from tod.training.checkpoint import saved_settings

    try:
        _corpus(options)
        base = saved_settings(options.model).base
    except TodError as error:
        sys.exit(str(error))
    return Setup(base, _config(base).vocab_size, cache_folder() / "benchmarks")


def _messages(scripts: Sequence[Any]) -> list[list[str]]:
    return [[turn.user for turn in script.turns] for script in scripts]


def _turns(conversation: Any, messages: Sequence[str], dialogue: Dialogue, words: int) -> Any:
    """A job that answers the messages, and adds each turn's stages to `dialogue`."""
    from tod.evaluation.replay import replay

    for message in messages:
        dialogue.append([])
        yield from recorded(replay(conversation, [message]), dialogue[-1], words)


def batch(options: Options, setup: Setup) -> tuple[float, list[Dialogue]]:
    """The seconds to answer test dialogues as `tod evaluate` does, greedily, and the stages that it took."""
    corpus = _corpus(options)
    agent = _agent(options, corpus.domains)

    def answer(scripts: Sequence[Any]) -> tuple[float, list[Dialogue]]:
        longest_first = sorted(_messages(scripts), key=len, reverse=True)
        dialogues: list[Dialogue] = [[] for _ in scripts]
        pairs = zip(longest_first, dialogues, strict=True)
        started = perf_counter()
        list(agent.decoder.run(_turns(agent.start(), *pair, setup.words) for pair in pairs))
        return perf_counter() - started, dialogues

    answer([replace(script, turns=script.turns[:1]) for script in corpus.scripts("dev")[:_WARM_UP_DIALOGUES]])
    scripts = corpus.scripts("test")
    return answer(spread(sorted(scripts, key=lambda script: len(script.turns)), options.dialogues))


def conversations(options: Options) -> list[list[str]]:
    """Test dialogues joined into long conversations."""
    messages = _messages(_corpus(options).scripts("test"))
    random.Random(0).shuffle(messages)
    return joined(messages, options.conversations, options.late_turn)


def live(
    options: Options, setup: Setup, conversations: Sequence[Sequence[str]]
) -> tuple[list[list[float]], list[Dialogue]]:
    """The seconds and stages of each turn of a chat, as `Chat.send` runs it, with its store on disk."""
    agent = _agent(options, _corpus(options).domains, seats=1)
    seconds: list[list[float]] = [[] for _ in conversations]
    dialogues: list[Dialogue] = [[] for _ in conversations]
    with TemporaryDirectory() as folder:
        agent.chat(Path(folder, "warm-up")).send(_FIRST_MESSAGE)
        for i, messages in enumerate(conversations):
            chat = agent.chat(Path(folder, str(i)), _TODAY)
            for message in messages:
                dialogues[i].append([])
                started = perf_counter()
                list(agent.decoder.run([recorded(chat.turn(message), dialogues[i][-1], setup.words)]))
                seconds[i].append(perf_counter() - started)
    return seconds, dialogues


def first_reply(options: Options) -> float:
    """The time of day at which `tod chat` had answered one message."""
    from tod.commands import app

    sys.stdin = io.StringIO(_FIRST_MESSAGE)
    with TemporaryDirectory() as folder, redirect_stdout(io.StringIO()):
        given = ["--model", str(options.model), "--bookings", f"{folder}/store", "--device", "cpu"]
        app(["chat", *given], standalone_mode=False)
        return time.time()


def evaluate_command(options: Options) -> list[str]:
    given = {"model": options.model, "data": options.data, "limit": options.evaluated}
    settings = given | {"decoding": "greedy", "device": "cpu"}
    return [*COMMAND, "evaluate", *(f"--{name}={value}" for name, value in settings.items())]


def prepare(options: Options) -> int:
    """Prepare every split, and count the dialogues."""
    from multiwoz.records import SPLITS

    corpus = _corpus(options)
    return sum(len(corpus.scripts(split)) for split in SPLITS)


def score(options: Options) -> tuple[float, int]:
    """The seconds to score the test split's own replies and states as predictions, and its dialogues."""
    from multiwoz.scoring import Scorer, standard_turn

    corpus = _corpus(options)
    predictions = {
        script.id: [standard_turn(t.answer.reply, t.belief, t.answer.domain) for t in script.turns]
        for script in corpus.scripts("test")
    }
    scorer = Scorer(corpus.source)
    scorer.human(list(predictions)[:2])  # Loads the references and the tables.
    return timed(scorer.score, predictions), len(predictions)


@dataclass(frozen=True)
class Step:
    """One update of the weights, with drawing and packing its data."""

    seconds: float
    turns: int
    operations: int


class _Sample:
    """Some dialogues of a training source, with the output layer of all. It keeps what is drawn.

    A dialogue has the same false candidates in every epoch, and so the same length. After one epoch its
    kernels are compiled, as those of every length are a few minutes into a real run.
    """

    def __init__(self, source: Any, chosen: Sequence[int]) -> None:
        self._source, self._chosen = source, chosen
        self.fingerprint = source.fingerprint
        self._vocabulary = source.vocabulary()
        self.drawn: list[list[Any]] = []

    def __len__(self) -> int:
        return len(self._chosen)

    def draw(self, index: int, rng: random.Random) -> list[Any]:
        self.drawn.append(self._source.draw(self._chosen[index], random.Random(index)))
        return self.drawn[-1]

    def vocabulary(self) -> list[int]:
        return self._vocabulary


def train(options: Options, setup: Setup) -> tuple[list[Step], list[TrainingTurn]]:
    """Train by default settings on dialogues from short to long, for an epoch a repeat and one to warm up.

    Returns the steps after the warm-up, and the same dialogues' turns for the usual way.
    """
    from tod.training import run
    from tod.training.settings import Settings
    from tod.training.source import ScriptSource

    corpus, config = _corpus(options), _config(setup.base)
    scripts, settings = corpus.scripts("train"), Settings(base=setup.base, epochs=1 + options.repeats)
    by_length = sorted(range(len(scripts)), key=lambda index: len(scripts[index].turns))
    samples: list[_Sample] = []
    marks: list[tuple[float, int]] = []  # after each step: the clock, and the dialogues drawn so far

    def source(codec: Any, positions: int) -> _Sample:
        whole = ScriptSource(scripts, corpus.domains, settings, codec, positions)
        samples.append(_Sample(whole, spread(by_length, options.train_dialogues)))
        return samples[0]

    from torch.optim.optimizer import register_optimizer_step_post_hook

    hook = register_optimizer_step_post_hook(lambda *_: marks.append((perf_counter(), len(samples[0].drawn))))
    with hook, TemporaryDirectory() as out:
        run.train(settings, source, Path(out), device="cpu")

    [sample] = samples
    network = Network(config.n_layer, config.n_embd, settings.rank, len(sample.vocabulary()))
    steps = []
    for (started, first), (ended, last) in pairwise(marks):
        if first >= len(sample):
            examples = [example for dialogue in sample.drawn[first:last] for example in dialogue]
            turns = sum(len(example.choices) for example in examples)
            steps.append(Step(ended - started, turns, sum(_operations(each, network) for each in examples)))
    if not steps:
        sys.exit("No step came after the warm-up. Raise --train-dialogues or --repeats.")
    return steps, [turn for each in sample.drawn[: len(sample)] for turn in _usual_turns(each, config)]


def _operations(example: Any, network: Network) -> int:
    from tod.training.example import NO_LOSS

    branches = [(len(example.tokens), 0)]
    branches += [(len(rival.tokens), choice.start) for choice in example.choices for rival in choice.rivals]
    return network.training_operations(
        tokens=sum(length for length, _ in branches),
        pairs=sum(visible_pairs(*branch) for branch in branches),
        targets=sum(target != NO_LOSS for target in example.targets),
    )


def _usual_turns(examples: Sequence[Any], config: Any) -> Iterator[TrainingTurn]:
    """Each turn of a dialogue after its user and system lines so far, and its own belief and database."""
    from tod.text.roles import Role

    words = config.vocab_size

    def last_line(role: Role, tokens: list[int]) -> list[int]:
        start = max((i for i, token in enumerate(tokens) if token == words + role), default=len(tokens))
        end = next((i for i in range(start + 1, len(tokens)) if tokens[i] >= words), len(tokens))
        return tokens[start:end]

    history: list[int] = []
    for example in examples:
        for choice in example.choices:
            before, true = example.tokens[: choice.start], example.tokens[choice.start : choice.end]
            history += last_line(Role.USER, before)
            context = history + last_line(Role.BELIEF, before) + last_line(Role.DATABASE, before)
            candidates = [*(rival.tokens for rival in choice.rivals), true]
            room = config.n_positions - max(map(len, candidates))
            yield TrainingTurn(
                ordinary(context[-room:], words), tuple(ordinary(each, words) for each in candidates)
            )
            history += last_line(Role.SYSTEM, true)


def train_briefly(options: Options, setup: Setup, copies: int) -> None:
    """Train as `tod train` does, on a prepared corpus that holds each dialogue `copies` times."""
    from multiwoz import training
    from tod.corpus.store import Scripts
    from tod.training.settings import Settings

    corpus = _corpus(options)
    with TemporaryDirectory() as folder:
        path = Path(folder) / "train.jsonl"
        with path.open("w", encoding="utf-8") as file:
            for script in corpus.scripts("train"):
                file.write(f"{script.to_json()}\n" * copies)
        corpus.scripts = lambda _: Scripts(path)
        settings = Settings(base=setup.base, minutes=options.train_seconds / 60)
        training.train(corpus, settings, Path(folder) / "model", device="cpu")
