"""`tod serve`."""

from importlib.util import find_spec
from typing import Annotated

from typer import Option, echo

from tod.commands.agents import Assembly
from tod.commands.options import (
    Bookings,
    Data,
    Decoding,
    Device,
    DomainFolder,
    FaqModel,
    Model,
    Precision,
    Today,
    TopP,
    VoiceFile,
    VoiceModel,
    Wording,
)
from tod.errors import TodError
from tod.serving.limits import Limits


def serve(
    domain: DomainFolder = None,
    data: Data = None,
    model: Model = None,
    faq_model: FaqModel = None,
    voice: VoiceFile = None,
    voice_model: VoiceModel = None,
    bookings: Bookings = None,
    host: Annotated[str, Option(help="Any address but loopback needs a token.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free one.")] = 8000,
    token: Annotated[
        str | None,
        Option(envvar="TOD_TOKEN", help="What clients must send. Safer in $TOD_TOKEN, which ps can't show."),
    ] = None,
    seats: Annotated[int, Option(min=1, help="Conversations that are decoded at once.")] = 32,
    conversations: Annotated[int, Option(min=1, help="The most that can be open.")] = Limits.conversations,
    queue: Annotated[int, Option(min=1, help="The most requests that wait for a seat.")] = Limits.queue,
    idle_minutes: Annotated[
        float, Option(min=0.01, help="An unused conversation ends after this.")
    ] = Limits.idle_minutes,
    today: Today = None,
    decoding: Wording = Decoding.GREEDY,
    top_p: TopP = 0.9,
    device: Device = None,
    precision: Precision = None,
) -> None:
    """Serve an HTTP API and a chat page.

    Example: tod serve --port 8000
    """
    if not (find_spec("fastapi") and find_spec("uvicorn")):
        raise TodError('tod serve needs FastAPI and uvicorn. In your clone, run: pip install ".[serve]"')
    from tod.booking.store import Store
    from tod.serving.address import listen

    with listen(host, port, token) as listener:  # First, so that a mistake doesn't wait for the model.
        assembly, store = Assembly(domain, data, model, faq_model, voice, voice_model), Store(bookings)
        from tod.serving import server

        server.serve(
            assembly.agent(seats, device, precision),
            store,
            listener,
            token,
            Limits(conversations, queue, idle_minutes),
            today and today.date(),
            top_p if decoding is Decoding.NUCLEUS else None,
            on_ready=lambda url: echo(f"Serving on {url} (Ctrl-C stops it)", err=True),
        )
