"""The peers. Their modules are imported only in their own processes, and never import tod."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from importlib.util import find_spec
from typing import Any

from benchmarks.machine import float_precision
from benchmarks.options import Options
from benchmarks.process import call
from benchmarks.report import Section

# What helps tod and needs no code: glibc keeps freed pages, and oneDNN keeps more compiled kernels.
# OpenMP's threads are left to spin, which is fastest on a machine that runs nothing else.
TUNING = {
    "MALLOC_TRIM_THRESHOLD_": str(2**32),
    "MALLOC_MMAP_MAX_": "0",
    "ONEDNN_PRIMITIVE_CACHE_CAPACITY": "4096",
    "LRU_CACHE_CAPACITY": "4096",
}


@dataclass(frozen=True)
class Peer:
    name: str
    module: str
    needs: tuple[str, ...] = ()
    env: Mapping[str, str] = field(default_factory=lambda: TUNING)

    def installed(self, section: Section) -> bool:
        """If it is not, a note in the section says how to get it."""
        if missing := [name for name in self.needs if find_spec(name) is None]:
            section.notes.append(
                f"{self.name} is skipped for lack of {' and '.join(missing)}. "
                "Install the peers: pip install -r benchmarks/requirements.txt"
            )
        return not missing

    def call(self, options: Options, function: str, *arguments: Any) -> Any:
        return call(options, f"peers.{self.module}.{function}", *arguments, env=self.env).value


DOUBLE_HEADS = Peer(f"GPT2DoubleHeadsModel, {float_precision()}", "double_heads")
GENERATE = Peer(f"transformers generate, {float_precision()}", "generate")
CTRANSLATE = Peer("CTranslate2 int8", "ctranslate", ("ctranslate2",))
LLAMA = Peer("llama.cpp Q8_0", "llama", ("llama_cpp", "gguf"))
