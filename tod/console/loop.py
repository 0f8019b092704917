"""Reading lines and showing responses: at a terminal, through a pipe, or as JSON."""

import io
import json
import os
import sys
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from threading import Thread
from typing import TYPE_CHECKING

from rich.console import Console, RenderableType
from rich.table import Table

from tod.booking.store import Store
from tod.console import views
from tod.console.lines import is_at_terminal, read_lines
from tod.console.session import Response, Session
from tod.errors import TodError

if TYPE_CHECKING:
    from tod.agent.chat import Chat


def converse(load: Callable[[], "Chat"], store: Store, welcome: str, as_json: bool, debug: bool) -> None:
    """`load` runs in the background, so that the user can type meanwhile."""
    loaded: Future[Chat] = Future()
    Thread(target=_fulfil, args=(loaded, load), daemon=True).start()
    console, aside = Console(highlight=False), Console(stderr=True, highlight=False)
    at_terminal = is_at_terminal(as_json)

    def chat() -> "Chat":
        with aside.status("Loading the model") if at_terminal and not loaded.done() else nullcontext():
            return loaded.result()

    session = Session(chat, store)
    if at_terminal:
        console.print(views.text(welcome))
    with suppress(KeyboardInterrupt):
        for line in read_lines(at_terminal, blanks=as_json):
            problem = None
            try:
                response = session.respond(line)
            except TodError as error:
                if loaded.done() and loaded.exception():
                    raise
                response, problem = Response(views.text(error, "yellow")), str(error)
            if debug and response.reply:
                (aside if as_json else console).print(views.debug_lines(chat(), response.reply))
            if as_json:
                _write_json(response, chat(), problem)
            else:
                _show(console, response, at_terminal)
    if not loaded.done():  # Python can't shut down while a thread is inside PyTorch.
        sys.stdout.flush()
        os._exit(0)
    loaded.result()


def _fulfil(future: "Future[Chat]", load: Callable[[], "Chat"]) -> None:
    try:
        future.set_result(load())
    except BaseException as error:
        future.set_exception(error)


def _show(console: Console, response: Response, at_terminal: bool) -> None:
    shown: RenderableType = response.shown
    if response.reply and at_terminal:
        shown = Table.grid(padding=(0, 1))
        shown.add_row(views.text("tod>", "bold cyan"), response.shown)
    console.print(shown, soft_wrap=not at_terminal and response.reply is not None)
    if response.booking:
        console.print(views.card(response.booking))


def _write_json(response: Response, chat: "Chat", problem: str | None) -> None:
    console = Console(file=io.StringIO(), width=10_000, color_system=None)
    with console.capture() as captured:
        console.print(response.shown)
    booking = response.booking and response.booking.as_json()
    record = {"reply": captured.get().strip(), "state": chat.state, "booking": booking}
    print(json.dumps(record | ({"error": problem} if problem else {})), flush=True)
