"""`tod chat`."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from tod.commands.agents import Assembly
from tod.commands.options import (
    Bookings,
    Data,
    Decoding,
    Device,
    DomainFolder,
    FaqModel,
    Json,
    Model,
    Precision,
    Today,
    TopP,
    VoiceFile,
    VoiceModel,
    Wording,
)

if TYPE_CHECKING:
    from tod.agent.chat import Chat


def chat(
    domain: DomainFolder = None,
    data: Data = None,
    model: Model = None,
    faq_model: FaqModel = None,
    voice: VoiceFile = None,
    voice_model: VoiceModel = None,
    bookings: Bookings = None,
    today: Today = None,
    decoding: Wording = Decoding.GREEDY,
    top_p: TopP = 0.9,
    seed: Annotated[int | None, Option(min=0, help="For nucleus sampling.")] = None,
    debug: Annotated[
        bool, Option("--debug", help="Show each turn's belief, matches, plan and FAQ entry.")
    ] = False,
    device: Device = None,
    precision: Precision = None,
    as_json: Json = False,
) -> None:
    """Talk and book in the console.

    Example: tod chat
    """
    from tod.booking.store import Store
    from tod.console.loop import converse
    from tod.replies.english import listed, plural

    assembly, store = Assembly(domain, data, model, faq_model, voice, voice_model), Store(bookings)

    def load() -> "Chat":
        return assembly.agent(1, device, precision).chat(
            store, today and today.date(), top_p if decoding is Decoding.NUCLEUS else None, seed
        )

    place = {"": " in Marlowick, a made-up town", "multiwoz": " in Cambridge"}.get(" ".join(domain or ()), "")
    welcome = f"Ask for {listed([*map(plural, assembly.domains)], 'or')}{place}. /help lists the commands."
    converse(load, store, welcome, as_json, debug)
