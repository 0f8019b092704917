"""A page to browse the failed dialogues of an evaluation, by cause. It is one file, with no script."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, StrictUndefined

from tod.corpus.script import Script
from tod.evaluation.causes import Cause, main_cause
from tod.evaluation.procedure import Result
from tod.storage import atomic
from tod.text.state import write_belief

_TEMPLATE = Path(__file__).with_name("page.html")


def write_errors(path: Path, result: Result, scripts: Sequence[Script]) -> None:
    failed = [script for script in scripts if script.id in result.faults]
    groups = {cause: [s for s in failed if main_cause(result.faults[s.id]) is cause] for cause in Cause}
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True)
    environment.filters["belief"] = write_belief
    page = environment.from_string(_TEMPLATE.read_text(encoding="utf-8")).render(
        result=result, groups=sorted(groups.items(), key=lambda group: -len(group[1]))
    )
    with atomic(path) as scratch:
        scratch.write_text(page, encoding="utf-8")
