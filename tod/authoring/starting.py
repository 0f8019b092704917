"""A domain's folder, started from a table."""

from pathlib import Path

from tod.authoring.columns import read_columns
from tod.authoring.draft import Draft, draft_domain
from tod.authoring.rules import read_details
from tod.authoring.vocabulary import UNIT_OF, given_noun, guessed_noun, rank, singular, split_words
from tod.authoring.writing import SCHEMA_FILE, check_free, save_domain, schema_text
from tod.domain.cells import read_column
from tod.domain.schema import Slot
from tod.domain.sheets import read_table
from tod.domain.table import Domain
from tod.errors import TodError

_HEAD = ["Drafted by `tod domain init`. It works as it is. After an edit, run `tod domain check`."]


def init_domain(
    table: Path,
    out: Path,
    book: str | None = None,
    name: str | None = None,
    sheet: str | None = None,
    date_order: str | None = None,
    overwrite: bool = False,
) -> tuple[Draft, Domain]:
    """Copy `table` into `out` and draft its domain.yaml. The arguments are those of `tod domain init`."""
    table, out = table.expanduser(), out.expanduser()
    details = None if book is None else read_details(book)
    if date_order not in (None, "dmy", "mdy"):
        raise TodError(f"--date-order can't be '{date_order}'. Give dmy (day first) or mdy (month first).")
    check_free(out, overwrite)
    read = read_table(table, sheet)
    if not read.rows:
        raise TodError(f"{table} has no rows under its header. Add at least one.")
    headed = [word for header in read.headers for word in split_words(header) if singular(word) in UNIT_OF]
    guess = guessed_noun([table.stem, out.resolve().name]) or guessed_noun([read.sheet or "", *headed])
    noun = given_noun(name) if name is not None else guess or ["place"]
    draft = draft_domain(read_columns(read.headers, read.rows), noun, details)
    _check_dates(draft)
    _settle_date_order(draft, date_order)
    text = schema_text(draft, table.name, read.sheet, _HEAD)
    return draft, save_domain(out, {SCHEMA_FILE: text, table.name: table}, overwrite)


def _check_dates(draft: Draft) -> None:
    """If a row's date were taken for mere text, it could be booked on any day."""
    if "day" in draft.slots and draft.slots["day"].column:
        return
    for column in (slot.column for slot in draft.slots.values() if slot.column):
        if "digits" in column.shapes and rank("$nouns? date", column.header) is not None:
            raise TodError(
                f"The column '{column.header}' has cells such as '{next(iter(column.counts))}', "
                "which can't be read as dates. Write them with their year, like 2027-12-25."
            )


def _settle_date_order(draft: Draft, order: str | None) -> None:
    day = draft.slots.get("day")
    if not day or not day.column or day.type != "date":
        return
    if order:
        day.fields["order"] = order
        return
    try:
        read_column(Slot.model_validate({"type": "date"}), list(day.column.counts))
    except TodError as error:
        raise TodError(
            f"The dates under '{day.column.header}' can be read day first or month first. "
            "Add --date-order dmy or --date-order mdy."
        ) from error
