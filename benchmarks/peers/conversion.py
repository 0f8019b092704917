"""The base model in each peer's format, written once into the user's cache folder."""

import hashlib
import json
from collections.abc import Callable
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.work import Setup

_GGUF_NAMES = {
    "wte": "token_embd",
    "wpe": "position_embd",
    "ln_f": "output_norm",
    "ln_1": "attn_norm",
    "attn.c_attn": "attn_qkv",
    "attn.c_proj": "attn_output",
    "ln_2": "ffn_norm",
    "mlp.c_fc": "ffn_up",
    "mlp.c_proj": "ffn_down",
}


def for_ctranslate(setup: Setup) -> Path:
    return _cached(setup, "ctranslate2", _write_ctranslate)


def for_llama(setup: Setup) -> Path:
    return _cached(setup, "gguf", _write_gguf)


def _cached(setup: Setup, package: str, write: Callable[[str, Path], None]) -> Path:
    path = (
        setup.cache / f"{hashlib.sha256(setup.base.encode()).hexdigest()[:12]}-{version(package)}.{package}"
    )
    if not path.exists():
        setup.cache.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=setup.cache) as scratch:
            write(setup.base, Path(scratch) / path.name)
            (Path(scratch) / path.name).rename(path)
    return path


def _write_ctranslate(base: str, path: Path) -> None:
    from ctranslate2.converters import TransformersConverter

    TransformersConverter(base).convert(str(path), quantization="int8")


def _write_gguf(base: str, path: Path) -> None:
    """Q8_0 as llama.cpp's own converter makes it: every matrix but the positions, the word table too."""
    import gguf
    from transformers import AutoTokenizer, GPT2Model

    model, tokenizer = GPT2Model.from_pretrained(base), AutoTokenizer.from_pretrained(base)
    config, writer = model.config, gguf.GGUFWriter(path, "gpt2")
    writer.add_block_count(config.n_layer)
    writer.add_context_length(config.n_positions)
    writer.add_embedding_length(config.n_embd)
    writer.add_feed_forward_length(config.n_inner or 4 * config.n_embd)
    writer.add_head_count(config.n_head)
    writer.add_layer_norm_eps(config.layer_norm_epsilon)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)

    merges = json.loads(tokenizer.backend_tokenizer.to_str())["model"]["merges"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(tokenizer.convert_ids_to_tokens(list(range(config.vocab_size))))
    writer.add_token_merges([" ".join(pair) for pair in merges])
    writer.add_bos_token_id(tokenizer.eos_token_id)
    writer.add_eos_token_id(tokenizer.eos_token_id)

    q8 = gguf.GGMLQuantizationType.Q8_0
    for name, weight in model.named_parameters():
        module, kind = name.rsplit(".", 1)
        block, values = "", weight.detach().float()
        if module.startswith("h."):
            _, index, module = module.split(".", 2)
            block, values = f"blk.{index}.", values.t().contiguous()  # GPT-2 stores them as (in, out)
        renamed = f"{block}{_GGUF_NAMES[module]}.{kind}"
        if values.ndim == 2 and module != "wpe":
            writer.add_tensor(renamed, gguf.quantize(values.numpy(), q8), raw_dtype=q8)
        else:
            writer.add_tensor(renamed, values.numpy())
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
