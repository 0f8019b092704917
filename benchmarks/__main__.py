"""Run tod and each peer in turn on the same dialogues and threads, and print medians and ratios."""

import argparse
import json
import os
import sys
from dataclasses import asdict, fields
from pathlib import Path
from time import perf_counter

from benchmarks import machine, report
from benchmarks.options import Options, cores
from benchmarks.process import Failure, call
from benchmarks.sections import SECTIONS


def main(arguments: list[str] | None = None) -> int:
    given = vars(_parser().parse_args(arguments))
    only, json_path = given.pop("only"), given.pop("json")
    options = Options(**given)
    if options.threads < len(cores()) and hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, cores()[: options.threads])  # Some libraries ignore OMP_NUM_THREADS.
    try:
        setup = call(options, "ours.setup", options).value
    except Failure as failure:
        sys.exit(str(failure))

    described = machine.describe(options.threads)
    record = {"machine": described, "options": asdict(options), "sections": {}, "failures": {}}
    print(report.header(described), flush=True)
    for name in only:
        started = perf_counter()
        try:
            section = SECTIONS[name](options, setup)
        except Failure as failure:  # The other sections are still worth their minutes.
            record["failures"][name] = str(failure)
            print(f"\n## {name}\n\n{failure}", flush=True)
        else:
            record["sections"][name] = section.as_json() | {"seconds": perf_counter() - started}
            print(f"\n## {name} ({perf_counter() - started:.0f} s)\n\n{report.table(section)}", flush=True)
        if json_path:
            json_path.write_text(json.dumps(record, indent=2, default=str) + "\n", encoding="utf-8")
    return 1 if record["failures"] else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--model", type=Path, required=True, metavar="DIR", help="a trained model")
    parser.add_argument("--data", type=Path, required=True, help="the MultiWOZ archive")
    parser.add_argument("--only", type=_sections, default=list(SECTIONS), help=f"of {','.join(SECTIONS)}")
    parser.add_argument("--json", type=_output, metavar="FILE", help="save the figures and their samples")
    for field in fields(Options):
        if field.metadata:
            parser.add_argument(
                f"--{field.name.replace('_', '-')}",
                type=_late_turn if field.name == "late_turn" else _count,
                default=field.default,
                metavar="N",
                help=f"{field.metadata['help']} (default: {field.default})",
            )
    return parser


def _sections(text: str) -> list[str]:
    names = list(dict.fromkeys(text.split(",")))
    if not set(names) <= set(SECTIONS):
        raise argparse.ArgumentTypeError(f"choose from {','.join(SECTIONS)}")
    return names


def _output(text: str) -> Path:
    if Path(text).is_dir() or not Path(text).parent.is_dir():
        raise argparse.ArgumentTypeError("name a file in a folder that exists")
    return Path(text)


def _count(text: str, least: int = 1) -> int:
    if not text.isdecimal() or int(text) < least:
        raise argparse.ArgumentTypeError(f"give a whole number, {least} or more")
    return int(text)


def _late_turn(text: str) -> int:
    return _count(text, least=4)  # The opening two turns come again at the end.


if __name__ == "__main__":
    sys.exit(main())
