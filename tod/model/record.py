"""Where a model's `model.json` is, and which domains the model knows. Importable without torch."""

from pathlib import Path
from typing import TYPE_CHECKING

from tod.errors import TodError
from tod.model.bundle import CHECKPOINT, MODEL, VOICE, read_record

if TYPE_CHECKING:
    from tod.domain.table import Domains

INCLUDED = Path(__file__).parents[1] / "included"


def slots_by_domain(domains: "Domains") -> dict[str, list[str]]:
    return {name: list(domain.schema.slots) for name, domain in domains.items()}


def untrained(path: Path, domains: "Domains", argument: str = "DOMAIN") -> str | None:
    """What to tell a user who has other domains or slots than the model at `path` was trained for."""
    # A model that doesn't say was trained by `tod train`, as the included one was.
    known = read_record(path).get("domains") or read_record(INCLUDED / MODEL)["domains"]
    gaps = [
        f"the {name} slot '{new[0]}'" if name in known else f"the domain '{name}'"
        for name, slots in slots_by_domain(domains).items()
        if (new := [slot for slot in slots if slot not in known.get(name, ())])
    ]
    if not gaps:
        return None
    return (
        f"This model wasn't trained for {' or '.join(gaps)}, so it will misread more messages. "
        f"Train one: tod finetune {argument} --out my-model. Then add --model my-model."
    )


def find_model(name: str | Path | None) -> Path:
    """The `model.json` of a folder, of a Hub name, or of the included model."""
    folder = Path(name or INCLUDED).expanduser()
    if (folder / MODEL).exists():
        return folder / MODEL
    if (folder / CHECKPOINT).exists():
        raise TodError(
            f"The run in {folder} is unfinished. Run its command again with --resume, "
            f"as in: tod train --out {folder} --resume"
        )
    if (folder / "domain.yaml").exists():
        raise TodError(
            f"'{name}' is a domain, not a model. Train one for it: tod finetune {name} --out my-model"
        )
    if (folder / VOICE).exists():
        raise TodError(f"'{name}' is a voice model, and can't book. See: tod voice --help")
    if (folder / "config.json").exists():
        raise _untuned(name)
    # A Hub name is owner/model, and "runs/first" is a mistyped path if there is a folder "runs".
    if folder.is_absolute() or len(folder.parts) != 2 or folder.parent.exists():
        raise TodError(f"There is no trained model at '{name}'. Train one: tod train --out {name}")

    from huggingface_hub import hf_hub_download
    from huggingface_hub.errors import RemoteEntryNotFoundError

    try:
        path = Path(hf_hub_download(folder.as_posix(), MODEL))
        hf_hub_download(folder.as_posix(), read_record(path)["tensors"], revision=path.parent.name)
    except RemoteEntryNotFoundError:
        raise _untuned(name) from None
    except (OSError, ValueError) as error:
        raise TodError(
            f"There is no trained model at '{name}': it is no folder, and the Hub served no {MODEL} for it. "
            "Check the name and the connection. A plain GPT-2 needs training: tod train --out runs/first"
        ) from error
    return path


def _untuned(name: object) -> TodError:
    return TodError(
        f"'{name}' has no {MODEL}, so it is not trained for dialogue. "
        f"If it is a GPT-2, train it: tod train --base {name} --out runs/first"
    )
