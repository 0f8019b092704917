"""A trained model on disk: `model.json`, and a safetensors file of the weights that trained."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import torch
from huggingface_hub import hf_hub_download
from huggingface_hub.errors import RemoteEntryNotFoundError

from tod.errors import TodError
from tod.model.bundle import CHECKPOINT, MODEL, read_record, read_tensors, write_bundle
from tod.model.device import Device, best_dtype, choose_device
from tod.model.network import DialogueModel
from tod.training.settings import Settings


def save_model(model: DialogueModel, folder: Path, training: Mapping[str, Any] | None = None) -> None:
    """Save a model that is being trained, with any figures about its `training`."""
    if not (weights := model.trained_weights()):
        raise TodError("A loaded model has its adapters merged and can't be saved again. Copy its folder.")
    record = {
        "base": model.settings.base,
        "training": training or {},
        "settings": model.settings.model_dump(),
    }
    write_bundle(folder / MODEL, record, {**weights, "vocabulary": model.vocabulary})


def load_model(name: str | Path, device: Device = None, dtype: torch.dtype | None = None) -> DialogueModel:
    """A trained model from a folder or the Hub, ready to decode on the best device and precision."""
    device = choose_device(device)
    path = _find(name)
    record = read_record(path)
    weights = read_tensors(path, record)
    model = DialogueModel(Settings(**record["settings"]))
    model.vocabulary = weights.pop("vocabulary")
    shapes = {key: weight.shape for key, weight in model.trained_weights().items()}
    if shapes != {key: weight.shape for key, weight in weights.items()}:
        raise TodError(
            f"The weights in {path.parent} don't fit the base model '{model.settings.base}' and the settings "
            f"in {MODEL}. Restore those that it was trained with."
        )
    model.load_state_dict(weights, strict=False)
    model.fingerprint = Path(record["tensors"]).stem.rpartition("-")[2]
    model.prepare_inference(device, dtype or best_dtype(device))
    return model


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
