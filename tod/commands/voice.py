"""`tod voice`: train, score and talk to models that speak as someone does."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer
from typer import Argument, Option

from tod.commands.options import MINUTES, Device, Epochs, Json, Out, Overwrite, Resume
from tod.commands.output import echo, print_figures, print_json, quoted
from tod.errors import TodError

voice = typer.Typer(
    help="Train, score and talk to RECAP and MORPHEUS. tod chat --voice needs none of this.\n\n"
    "Example: tod voice train cmu_dog.zip --out recap --minutes 20",
    no_args_is_help=True,
    rich_markup_mode=None,
)

_SEATS = 32
_CORPUS = "The zip of CMU_DoG or PersonaChat, or a folder with a file of past replies for each speaker."
Corpus = Annotated[Path, Argument(metavar="DATA", help=_CORPUS)]
Trained = Annotated[Path, Option("--model", help="A folder that tod voice train wrote.")]
Retriever = Annotated[
    Literal["latest", "style", "meaning", "mixed"] | None,
    Option(help="How RECAP picks past replies. [default: mixed]"),
]


@voice.command()
def train(
    out: Out,
    data: Annotated[Path | None, Argument(metavar="[DATA]", help=_CORPUS, show_default=False)] = None,
    method: Annotated[
        Literal["recap", "morpheus", "plain", "prompt", "persona", "booking"] | None,
        Option(
            help="plain and prompt are baselines. persona is MORPHEUS's first stage. booking takes no DATA, "
            "and is for tod chat --voice-model. [default: morpheus where there are personas, else recap]"
        ),
    ] = None,
    codebook: Annotated[
        Literal["sequential", "average", "em"], Option(help="How MORPHEUS starts its codes.")
    ] = "em",
    start: Annotated[
        str | None,
        Option(
            help="A voice model to go on from. For booking, the agent's model. [default: the included one]"
        ),
    ] = None,
    base: Annotated[str | None, Option(help="A GPT-2 checkpoint. [default: openai-community/gpt2]")] = None,
    encoder: Annotated[
        str | None, Option(help="A BERT sentence encoder. [default: all-MiniLM-L6-v2]")
    ] = None,
    minutes: Annotated[float | None, MINUTES] = None,
    epochs: Epochs = None,
    seed: Annotated[int | None, Option(help="For the order and the new weights. [default: 0]")] = None,
    resume: Resume = False,
    overwrite: Overwrite = False,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Train a model that can take on any speaker's voice.

    Example: tod voice train cmu_dog.zip --out recap --minutes 20
    """
    if (data is None) != (method == "booking"):
        raise TodError("Name DATA to train on, or give --method booking, which makes its own.")
    from tod.voices.corpora import read_scenes

    scenes = read_scenes(data, "train") if data else []
    from tod.voices import training
    from tod.voices.booking import training as booking
    from tod.voices.sentences import ENCODER

    settings = (training if scenes else booking).SETTINGS.changed(
        base=base, minutes=minutes, epochs=epochs, seed=seed, start=start
    )
    encoder, folder = encoder or ENCODER, quoted(out)
    if scenes:
        name = method or ("morpheus" if scenes[0].persona else "recap")
        figures = training.train(
            scenes,
            out,
            name,
            settings,
            encoder=encoder,
            codebook=codebook,
            resume=resume,
            overwrite=overwrite,
            device=device,
        )
        use = f"tod voice chat --model {folder}" + " --voice FILE" * (name in ("recap", "prompt"))
        use = f"tod voice train {quoted(data)} --start {folder} --out DIR" if name == "persona" else use
    else:
        figures = booking.train(
            out, settings, encoder=encoder, resume=resume, overwrite=overwrite, device=device
        )
        use = f"tod chat --voice FILE --voice-model {folder}"
    if as_json:
        print_json(figures)
    else:
        echo(f"Trained. Use it: {use}")


@voice.command()
def evaluate(
    data: Corpus,
    model: Trained,
    split: Annotated[Literal["dev", "test"], Option(help="Choose on dev, and report test.")] = "test",
    retriever: Retriever = None,
    wrong_speaker: Annotated[
        bool, Option("--wrong-speaker", help="Give each the history of another.")
    ] = False,
    limit: Annotated[int | None, Option(min=1, help="The most replies, or dialogues of PersonaChat.")] = None,
    seed: Annotated[int, Option(min=0, help="For nucleus sampling.")] = 0,
    predictions: Annotated[Path | None, Option(dir_okay=False, help="Where to save the replies.")] = None,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Score a model on speakers that it never saw.

    Example: tod voice evaluate cmu_dog.zip --model recap --split dev --limit 500
    """
    from tod.storage import check_writable
    from tod.voices.corpora import fingerprint, read_scenes

    scenes = read_scenes(data, split)
    if predictions:
        check_writable(predictions.parent)
    from tod.voices.evenly import spread
    from tod.voices.predictions import predict, with_wrong_speakers, write_predictions
    from tod.voices.scores import score
    from tod.voices.talking import Talker

    talker = Talker(model, retriever, _SEATS, device)
    if talker.saved.data == fingerprint(scenes):
        raise TodError(f"The model was trained on these speakers. Put others in {data / split}.")
    if wrong_speaker:
        scenes = with_wrong_speakers(scenes)
    made = predict(talker, spread(scenes, limit), seed)
    if predictions:
        write_predictions(made, predictions)
    (print_json if as_json else print_figures)(score(made))


@voice.command()
def compare(first: Path, second: Path, as_json: Json = False) -> None:
    """What the second file of predictions gains over the first, with paired intervals.

    Example: tod voice compare plain.jsonl recap.jsonl
    """
    from tod.voices import scores
    from tod.voices.predictions import read_predictions

    (print_json if as_json else print_figures)(scores.compare(*map(read_predictions, (first, second))))


@voice.command()
def chat(
    model: Trained,
    speaker: Annotated[Path | None, Option("--voice", help="The past replies of whom to sound like.")] = None,
    retriever: Retriever = None,
    seed: Annotated[int | None, Option(min=0, help="For nucleus sampling.")] = None,
    device: Device = None,
    as_json: Json = False,
) -> None:
    """Talk about anything. Nothing that the model says is checked.

    Example: tod voice chat --model recap --voice replies.txt
    """
    from tod.console.lines import is_at_terminal, read_lines
    from tod.voices.speakers import read_speaker

    history = read_speaker(speaker) if speaker else []
    from tod.voices.talking import Talker

    talker, turns = Talker(model, retriever, device=device), list[str]()
    talker.check_use(history)
    at_terminal = is_at_terminal(as_json)
    for message in read_lines(at_terminal, blanks=as_json):
        if message.strip() == "/quit":
            break
        try:
            if message.lstrip().startswith("/"):
                raise TodError("The only command here is /quit.")
            reply = talker.reply([*turns, message], history, seed)
        except TodError as error:
            echo(json.dumps({"reply": "", "error": str(error)}) if as_json else str(error))
            continue
        turns += [message, reply]
        echo(json.dumps({"reply": reply}) if as_json else "tod> " * at_terminal + reply)


@voice.command()
def codes(
    data: Annotated[Path, Argument(metavar="DATA", help="The zip of PersonaChat.")],
    model: Trained,
    nearest: Annotated[int, Option(min=1, help="How many sentences to show for each code.")] = 3,
    as_json: Json = False,
) -> None:
    """List MORPHEUS's codes: how many persona sentences fall to each, and the nearest of them.

    Example: tod voice codes personachat.zip --model morpheus
    """
    from tod.voices.corpora import persona_sentences, read_scenes
    from tod.voices.folder import read_voice
    from tod.voices.morpheus import Morpheus

    saved, sentences = read_voice(model), persona_sentences(read_scenes(data, "train"))
    if saved.method != "morpheus" or not sentences:
        raise TodError("Only MORPHEUS has codes. Name a model of that method, and data with personas.")
    described = saved.load(Morpheus, saved.own_gpt2().base.config).describe(sentences, nearest)
    if as_json:
        print_json(described)
        return
    for each in described:
        echo(f"{each['code']:3} ({each['sentences']:3})  {' | '.join(each['nearest'])}")
