"""A trained model on disk: `model.json`, and a safetensors file of the weights that trained."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import RemoteEntryNotFoundError
from torch import Tensor

from tod.errors import TodError
from tod.model.bundle import CHECKPOINT, MODEL, read_record, read_tensors, write_bundle
from tod.model.device import Device, best_dtype, choose_device
from tod.model.pretrained import Pretrained
from tod.training.settings import Settings

if TYPE_CHECKING:
    from tod.model.network import DialogueModel

INCLUDED = Path(__file__).parents[1] / "included"


class SavedModel:
    """A trained model's tensors, from a folder or the Hub. Reading them needs no transformers or peft."""

    def __init__(self, name: str | Path) -> None:
        self.path = _find(name)
        record = read_record(self.path)
        tensors = read_tensors(self.path, record)
        self.vocabulary, self.drafts = tensors.pop("vocabulary"), tensors.pop("drafts", None)
        self.trained = {name: weight.float() for name, weight in tensors.items()}
        self.settings = Settings(**record["settings"])
        self.fingerprint = Path(record["tensors"]).stem.rpartition("-")[2]
        self.base = Pretrained(self.settings.base)
        config = self.base.config
        blocks = {name.split(".")[2] for name in self.trained if name.startswith("gpt2.h.")}
        if (len(blocks), self.trained["markers"].shape[1]) != (config["n_layer"], config["n_embd"]):
            raise self._misfit()

    def weight(self, name: str) -> Tensor:
        """A weight of `GPT2Model`, as trained and with any adapter merged into it."""
        own = self.trained.get(f"gpt2.{name}")
        weight = self.base.weight(name) if own is None else own
        a, b = (
            self.trained.get(f"gpt2.{name}".replace(".weight", f".lora_{x}.default.weight")) for x in "AB"
        )
        return weight if own is not None or a is None or b is None else torch.addmm(weight, a.T, b.T)

    def module(self, device: Device = None, dtype: torch.dtype | None = None) -> "DialogueModel":
        """The model on transformers' GPT-2, for whole streams. Decoding has a faster form of its own."""
        from tod.model.network import DialogueModel

        device, model = choose_device(device), DialogueModel(self.settings)
        self.fill(model)
        model.vocabulary = self.vocabulary
        model.prepare_inference(device, dtype or best_dtype(device))
        return model

    def fill(self, model: "DialogueModel") -> None:
        """Put the trained weights into a new model of the same shape."""
        shapes = {name: weight.shape for name, weight in model.trained_weights().items()}
        if shapes != {name: weight.shape for name, weight in self.trained.items()}:
            raise self._misfit()
        model.load_state_dict(self.trained, strict=False)

    def _misfit(self) -> TodError:
        return TodError(
            f"The weights in {self.path.parent} don't fit the base model '{self.settings.base}' and the "
            f"settings in {MODEL}. Restore those that it was trained with."
        )


def save_model(
    model: "DialogueModel",
    folder: Path,
    training: Mapping[str, Any] | None = None,
    drafts: Tensor | None = None,
) -> None:
    """Save a model that is being trained, with any figures about its `training` and table of `drafts`."""
    if not (weights := model.trained_weights()):
        raise TodError("A loaded model has its adapters merged and can't be saved again. Copy its folder.")
    record = {
        "base": model.settings.base,
        "training": training or {},
        "settings": model.settings.model_dump(),
    }
    tables = {"vocabulary": model.vocabulary} | ({} if drafts is None else {"drafts": drafts})
    dtype = torch.float16 if model.settings.half else torch.float32
    write_bundle(
        folder / MODEL, record, {name: weight.to(dtype) for name, weight in weights.items()} | tables
    )


def load_model(name: str | Path, device: Device = None, dtype: torch.dtype | None = None) -> "DialogueModel":
    return SavedModel(name).module(device, dtype)


def _find(name: str | Path) -> Path:
    folder = Path(name).expanduser()
    if (folder / MODEL).exists():
        return folder / MODEL
    if (folder / CHECKPOINT).exists():
        raise TodError(f"The run in {folder} is unfinished. Finish it: tod train --out {folder} --resume")
    if (folder / "config.json").exists():
        raise _untuned(name)
    # A Hub name is owner/model, and "runs/first" is a mistyped path if there is a folder "runs".
    if folder.is_absolute() or len(folder.parts) != 2 or folder.parent.exists():
        raise TodError(f"There is no trained model at '{name}'. Train one: tod train --out {name}")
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


def _untuned(name: str | Path) -> TodError:
    return TodError(
        f"'{name}' has no {MODEL}, so it is not trained for dialogue. "
        f"If it is a GPT-2, train it: tod train --base {name} --out runs/first"
    )
