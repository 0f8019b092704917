"""Load a pretrained GPT-2 and its tokenizer, from the Hub or a folder."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import AutoTokenizer, GPT2Config, GPT2Model, PreTrainedTokenizerBase
from transformers.utils import logging

from tod.errors import TodError

UNREADABLE = (OSError, ValueError, RuntimeError, SafetensorError)


def load_base(name: str) -> tuple[GPT2Model, PreTrainedTokenizerBase]:
    """GPT-2 in fp32 and without dropout. What is already downloaded loads without the network."""
    try:
        with _quiet():
            if not Path(name).is_dir():
                with suppress(*UNREADABLE):
                    return _load(name, local_files_only=True)
            return _load(name, local_files_only=False)
    except UNREADABLE as error:
        cause = str(error).partition("\n")[0].rstrip(".")
        raise TodError(
            f"Can't load the base model '{name}': {cause}. It must be a GPT-2 with safetensors weights and "
            "a tokenizer, in a folder or on the Hub, such as openai-community/gpt2."
        ) from error


def _load(name: str, local_files_only: bool) -> tuple[GPT2Model, PreTrainedTokenizerBase]:
    values, _ = GPT2Config.get_config_dict(name, local_files_only=local_files_only)
    if values.get("model_type") != "gpt2":
        raise ValueError(f"its type is {values['model_type']}" if "model_type" in values else "no config")
    # Dropout would halve a CPU's speed, and one pass would no longer equal a pass for each candidate.
    values |= {"attn_pdrop": 0.0, "embd_pdrop": 0.0, "resid_pdrop": 0.0}
    if values.get("activation_function", "gelu_new") == "gelu_new":
        values["activation_function"] = "gelu_pytorch_tanh"  # the same function, in one kernel
    loaded: Any = GPT2Model.from_pretrained(
        name,
        config=GPT2Config.from_dict(values),
        dtype=torch.float32,
        use_safetensors=True,
        output_loading_info=True,
        local_files_only=local_files_only,
    )
    gpt2, report = loaded
    if report["missing_keys"]:
        raise ValueError(f"it lacks the weight {min(report['missing_keys'])}")
    tokenizer = AutoTokenizer.from_pretrained(name, local_files_only=local_files_only)
    if tokenizer.eos_token_id is None or not tokenizer.encode("hello", add_special_tokens=False):
        raise ValueError("its tokenizer is missing")
    return gpt2, tokenizer


@contextmanager
def _quiet() -> Iterator[None]:
    """Hide transformers' load report and its bar; a download's progress still shows."""
    verbosity = logging.get_verbosity()
    logging.set_verbosity_error()
    hook = logging.set_tqdm_hook(lambda make, args, kwargs: make(*args, **kwargs | {"disable": True}))
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        logging.set_tqdm_hook(hook)
