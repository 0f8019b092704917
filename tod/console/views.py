"""Bookings, beliefs and rows as the console shows them. Every outside value goes through `text`."""

import csv
from collections.abc import Sequence
from typing import TYPE_CHECKING, TextIO

from rich import box
from rich.console import RenderableType
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from tod.booking.store import CANCELLED, Booking
from tod.terminal import printable, text

if TYPE_CHECKING:
    from tod.agent.chat import Chat, Reply

_MOST_ROWS = 10
_MOST_COLUMNS = 6
_FORMULA_STARTS = ("=", "+", "-", "@")


def card(booking: Booking) -> Panel:
    rows = Table.grid(padding=(0, 2))
    for name, value in {booking.domain: booking.title, **booking.details}.items():
        rows.add_row(text(name, "dim"), text(value))
    colour = "red" if booking.status == CANCELLED else "green"
    title = text(f"{booking.reference} {booking.status}", f"bold {colour}")
    return Panel.fit(rows, title=title, border_style=colour)


def booking_table(bookings: Sequence[Booking]) -> RenderableType:
    if not bookings:
        return Text("There are no bookings.")
    table = _table("date", "reference", "status", "domain", "what", "details")
    for column in table.columns[:4]:
        column.no_wrap = True
    for each in bookings:
        details = ", ".join(
            f"{name} {value}" for name, value in each.details.items() if name not in ("day", "date")
        )
        cells = (f"{each.claim.starts:%a %Y-%m-%d}", *_heading(each), details)
        table.add_row(*map(text, cells), style="dim" if each.status == CANCELLED else None)
    return table


def write_csv(bookings: Sequence[Booking], file: TextIO) -> None:
    """A cell that a spreadsheet would run as a formula gets a leading apostrophe."""
    details = list(dict.fromkeys(["date", "day", *(name for each in bookings for name in each.details)]))
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["reference", "status", "domain", "name", *details])
    for each in bookings:
        cells = (*_heading(each), *(each.details.get(name, "") for name in details))
        writer.writerow("'" * cell.startswith(_FORMULA_STARTS) + printable(cell) for cell in cells)


def state_table(chat: "Chat") -> RenderableType:
    if not chat.state:
        return Text("Nothing has been asked for yet.")
    table = _table("domain", "slot", "value")
    for name, slots in chat.state.items():
        for i, (slot, value) in enumerate(slots.items()):
            table.add_row(text("" if i else name), text(slot), text(value))
    return table


def match_table(chat: "Chat") -> RenderableType:
    from tod.replies.display import show

    domain, rows = chat.conversation.tracker.active, chat.matches
    schema = domain.schema
    columns = [slot for slot in domain.columns if slot == schema.entity or schema.slots[slot].search]
    columns = (columns or domain.columns)[: _MOST_COLUMNS + 1]
    table = _table(*columns)
    for row in rows[:_MOST_ROWS]:
        table.add_row(
            *(text(show(domain, s, row.values[s], row) if s in row.values else "") for s in columns)
        )
    shown = f", the first {_MOST_ROWS} shown" if len(rows) > _MOST_ROWS else ""
    caption = text(f"{domain.name}: {len(rows)} of {len(domain.rows)} rows match{shown}", "dim")
    table.caption, table.caption_justify = caption, "left"
    return table if rows else caption


def debug_lines(chat: "Chat", reply: "Reply") -> Table:
    grid = Table.grid(padding=(0, 2))
    for name, value in (
        *(_steps(chat, reply) if reply.lines else ()),
        *(reply.aside.notes if reply.aside else ()),
    ):
        if value:
            grid.add_row(text(f"  {name}", "dim yellow"), text(value, "dim"))
    return grid


def _steps(chat: "Chat", reply: "Reply") -> list[tuple[str, str]]:
    from tod.text.roles import Role
    from tod.text.state import write_belief

    situation, lines = reply.draft.situation, {line.role: line.text for line in reply.lines}
    first = [row.values.get(situation.domain.schema.entity or "", "") for row in chat.matches[:3]]
    return [
        ("update", lines[Role.UPDATE]),
        *(("refused", reason) for reason in chat.conversation.refused),
        ("belief", write_belief(reply.state)),
        ("matches", ": ".join(filter(None, (lines[Role.DATABASE], ", ".join(filter(None, first)))))),
        ("plan", lines[Role.PLAN]),
        ("outcome", lines.get(Role.OUTCOME, "")),
        *(("rejected", sentence) for sentence in reply.draft.rejected),
        ("last resort" if reply.draft.last_resort else "reply", lines[Role.SYSTEM]),
        *(
            ("rejected in voice", each)
            for each in (reply.answer.voiced.rejected if reply.answer.voiced else ())
        ),
    ]


def _heading(booking: Booking) -> tuple[str, ...]:
    return booking.reference, booking.status, booking.domain, booking.title


def _table(*headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 1, 0, 0))
    for header in headers:
        table.add_column(text(header), overflow="fold")
    return table
