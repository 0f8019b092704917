"""The child's side of `process.call`: the file holds the arguments, and is replaced by the result."""

import pickle
import sys
from pathlib import Path
from pkgutil import resolve_name

if __name__ == "__main__":
    function, exchange = resolve_name(f"benchmarks.{sys.argv[1]}"), Path(sys.argv[2])
    exchange.write_bytes(pickle.dumps(function(*pickle.loads(exchange.read_bytes()))))
