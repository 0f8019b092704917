"""A trained voice model on disk: `voice.json` with the method's weights, and its GPT-2 in `gpt2/`."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from torch import Tensor

from tod.errors import TodError
from tod.model.bundle import MODEL, VOICE, read_record, read_tensors, write_bundle
from tod.model.folder import SavedModel
from tod.training.settings import Settings
from tod.voices.morpheus import Morpheus, Persona
from tod.voices.prefix import Method
from tod.voices.recap import Prompted, Recap
from tod.voices.sentences import SentenceReader

RECORD = VOICE
GPT2 = "gpt2"
METHODS: dict[str, type[Method]] = {
    "plain": Method,
    "prompt": Prompted,
    "recap": Recap,
    "persona": Persona,
    "morpheus": Morpheus,
}

Kind = TypeVar("Kind", bound=Method)


@dataclass(frozen=True)
class SavedVoice:
    folder: Path
    method: str
    encoder: str
    turns: int
    """The most earlier turns that a reply followed in training."""
    gpt2: str
    """The fingerprint of the GPT-2 that the method was trained to steer."""
    settings: Settings
    tensors: Mapping[str, Tensor]

    def write(self, figures: Mapping[str, Any]) -> None:
        record = {name: getattr(self, name) for name in ("method", "encoder", "turns", "gpt2")}
        record |= {"training": figures, "settings": self.settings.model_dump()}
        halved = {name: x.half() if x.is_floating_point() else x for name, x in self.tensors.items()}
        write_bundle(self.folder / RECORD, record, halved)

    @property
    def data(self) -> object:
        """The fingerprint of what it was trained on."""
        return read_record(self.folder / RECORD).get("training", {}).get("data")

    def own_gpt2(self) -> SavedModel:
        if self.method not in METHODS:
            raise TodError(
                f"{self.folder} only rewords a booking agent's replies. "
                f"Use it so: tod chat --voice FILE --voice-model {self.folder}"
            )
        saved = SavedModel(self.folder.absolute() / GPT2)
        if saved.fingerprint != self.gpt2:
            raise TodError(f"{saved.path} is not of the run that wrote {RECORD}. Restore it, or train anew.")
        return saved

    def load(self, kind: type[Kind], config: Mapping[str, Any]) -> Kind:
        """The method, on the CPU, for the GPT-2 with this `config`."""
        method = kind(config, SentenceReader(self.encoder))
        try:
            method.load_state_dict(self.tensors)
        except RuntimeError as error:
            raise TodError(
                f"The voice model in {self.folder} doesn't fit this GPT-2's size. Train one that does: "
                "tod voice train --help"
            ) from error
        return method.eval().requires_grad_(False)


def read_voice(folder: Path | str) -> SavedVoice:
    path = Path(folder).expanduser() / RECORD
    if path.with_name(MODEL).is_file() and not path.is_file():
        raise TodError(
            f"'{folder}' is no voice model. If it books, give it one: tod chat --model {folder} --voice FILE"
        )
    if not path.is_file():
        raise TodError(
            f"There is no voice model in '{folder}'. Train one: tod voice train DATA --out {folder}"
        )
    record = read_record(path)
    try:
        given = str(record["method"]), str(record["encoder"]), int(record["turns"]), str(record["gpt2"])
    except (KeyError, TypeError, ValueError) as error:
        raise TodError(f"{path} is damaged. Restore it from a copy, or train anew.") from error
    return SavedVoice(path.parent, *given, Settings(**record["settings"]), read_tensors(path, record))
