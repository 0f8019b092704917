"""`tod summarize`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer
from typer import Argument, Option

from tod.commands.options import Device, Json
from tod.commands.output import echo, note
from tod.dialoglm.shape import FEWEST_TOKENS, MOST_TOKENS
from tod.errors import TodError

if TYPE_CHECKING:
    from tod.dialoglm.transcript import Transcript

_NO_MODEL = "Name a model with --model. To train one: tod train-summarizer LABELLED --out summarizer"
_FEWEST_WORDS = 30
_TOO_SHORT = "So little is said that the model will mostly invent. Read the dialogue itself."


def summarize(
    file: Annotated[Path, Argument(help="'Speaker: text' lines, JSON Lines, or what /save wrote.")],
    model: Annotated[str | None, Option(help="A folder that tod train-summarizer wrote. [required]")] = None,
    query: Annotated[str | None, Option(help="A question to answer, in place of the summary.")] = None,
    topics: Annotated[
        bool, Option("--topics", help="Divide it into topics, in place of the summary.")
    ] = False,
    dialogue: Annotated[
        str | None, Option(help="Of a file's dialogues, only the one with this id. [default: each]")
    ] = None,
    tokens: Annotated[
        int | None,
        Option(
            min=FEWEST_TOKENS, max=MOST_TOKENS, help="How many the encoder reads. [default: as in training]"
        ),
    ] = None,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Summarize a dialogue of any length, answer a question about it, or divide it into topics.

    Example: tod summarize meeting.txt --model summarizer

    Example: tod summarize meeting.txt --model summarizer --query "What was decided about the price?"
    """
    from tod.dialoglm.files import read
    from tod.dialoglm.folder import read_saved
    from tod.dialoglm.transcript import count_words

    if not model:
        raise TodError(_NO_MODEL)
    if topics and query is not None:
        raise TodError("--query answers a question and --topics lists topics. Give only one of them.")
    transcripts = _chosen(read(file, warn=note), dialogue)
    read_saved(model)  # A mistyped name is refused before transformers loads.

    from tod.dialoglm.summarizer import Summarizer

    summarizer = Summarizer(model, tokens, device)
    results: list[dict[str, Any]]
    if topics:
        results = [
            {"topics": list(map(asdict, summarizer.topics(each))), "notes": ()} for each in transcripts
        ]
    else:
        results = list(map(asdict, summarizer.summarize_all([(each, query) for each in transcripts])))
    for each, result in zip(transcripts, results, strict=True):
        result |= {"id": each.id, "turns": len(each.turns), "words": count_words(each.turns)}
        result["notes"] = (*each.notes, *result["notes"], *[_TOO_SHORT] * (result["words"] < _FEWEST_WORDS))
        if as_json:
            typer.echo(json.dumps(result))
        else:
            _show(each, result, named=len(transcripts) > 1)


def _chosen(transcripts: "list[Transcript]", name: str | None) -> "list[Transcript]":
    if chosen := [each for each in transcripts if name in (None, each.id)]:
        return chosen
    raise TodError(f"There is no dialogue '{name}'. Give an id such as {transcripts[0].id}.")


def _show(transcript: "Transcript", result: dict[str, Any], named: bool) -> None:

    lines = [f"# {transcript.id}"] * named + ([result["text"]] if "text" in result else [])
    for topic in result.get("topics", ()):
        opening = str(transcript.turns[topic["first"] - 1])
        lines += [
            f"Turns {topic['first']}-{topic['last']}: {topic['title']}",
            f'    from "{opening[:80]}{"..." * (len(opening) > 80)}"',
        ]
    for line in lines:
        echo(line)
    for each in result["notes"]:
        note(each)
