"""A domain's folder, made from one service of the Schema-Guided Dialogue corpus."""

import csv
import io
from pathlib import Path

import yaml

from tod.authoring.columns import read_columns
from tod.authoring.draft import Draft
from tod.authoring.sgd import Service, read_service
from tod.authoring.sgd_dialogues import convert
from tod.authoring.sgd_draft import draft_service, find_details, service_noun
from tod.authoring.sgd_table import gather_rows
from tod.authoring.vocabulary import given_noun
from tod.authoring.writing import SCHEMA_FILE, check_free, save_domain, schema_text
from tod.domain.schema import Schema
from tod.domain.table import Domain
from tod.domain.transcripts import write_dialogues
from tod.errors import TodError
from tod.terminal import printable

_TABLE_FILE = "table.csv"
_CREDIT = [
    "The table and the dialogues are adapted from the Schema-Guided Dialogue dataset (Rastogi et al. 2020),",
    "under its licence, CC BY-SA 4.0:",
    "https://github.com/google-research-datasets/dstc8-schema-guided-dialogue",
]


def import_domain(
    source: Path, out: Path, service: str | None = None, name: str | None = None, overwrite: bool = False
) -> tuple[Draft, Domain, dict[str, int]]:
    """Write the domain of `tod domain import`. Also returns how many dialogues each split has."""
    source, out = source.expanduser(), out.expanduser()
    check_free(out, overwrite)
    try:
        read = read_service(source, service)
        draft, files = _files(read, service_noun(read) if name is None else given_noun(name))
    except (KeyError, TypeError, AttributeError, ValueError) as error:
        problem = f"{error} is missing" if isinstance(error, KeyError) else " ".join(str(error).split())
        raise TodError(
            f"{source} is not in the Schema-Guided Dialogue format: {problem}. Give the corpus's own files."
        ) from error
    counts = {split: len(dialogues) for split, dialogues in read.dialogues.items()}
    return draft, save_domain(out, files, overwrite), counts


def _files(service: Service, noun: list[str]) -> tuple[Draft, dict[str, str]]:
    title = printable(service.schema["service_name"])
    details = find_details(service)
    rows = gather_rows(service, details)
    if not rows:
        raise TodError(
            f"The dialogues of {title} have no service_results to make a table of. Give some that do."
        )
    filled = {header for row in rows for header in row}
    headers = [slot["name"] for slot in service.schema["slots"] if slot["name"] in filled]
    table = io.StringIO()
    writer = csv.DictWriter(table, headers, extrasaction="ignore", lineterminator="\n")
    writer.writeheader()
    writer.writerows(rows)

    draft, names = draft_service(service, read_columns(headers, rows), details, noun)
    text = schema_text(draft, _TABLE_FILE, None, [f"Made from {title} by `tod domain import`.", *_CREDIT])
    schema = Schema.model_validate(yaml.load(text, yaml.BaseLoader))
    files = {SCHEMA_FILE: text, _TABLE_FILE: table.getvalue()}
    for split, dialogues in service.dialogues.items():
        files[f"dialogues/{split}.txt"] = write_dialogues(convert(each, schema, names) for each in dialogues)
    return draft, files
