"""The bodies of requests and responses."""

from typing import Any, Literal

from pydantic import BaseModel, Field

from tod.agent.writer import LONGEST_MESSAGE


class Message(BaseModel):
    turn: int = Field(
        ge=1, description="1, then one more for each answered message. A retry repeats it, with the text."
    )
    text: str = Field(max_length=LONGEST_MESSAGE, description="What the user typed: about 200 words at most.")


class Booking(BaseModel):
    reference: str
    domain: str
    status: Literal["confirmed", "cancelled"]
    title: str = Field(description="What the entity is called.")
    entity: dict[str, Any] = Field(description="The table's row, under the table's own column names.")
    details: dict[str, str] = Field(description="Such as day, date, time and people.")


class Matches(BaseModel):
    domain: str
    count: int
    rows: list[dict[str, str]] = Field(description="The first ten, each with its name and searchable slots.")


class State(BaseModel):
    id: str = Field(description="A secret: whoever has it can read and continue the conversation.")
    turn: int = Field(default=0, description="How many messages have been answered.")
    state: dict[str, dict[str, str]] = Field(
        default={}, description="The belief, as {domain: {slot: value}}."
    )
    matches: Matches | None = Field(
        default=None, description="The active domain's rows that meet the belief."
    )


class Answer(State):
    reply: str
    booking: Booking | None = Field(description="What this turn made, changed or cancelled. It is on disk.")


class Health(BaseModel):
    status: Literal["ok"] = "ok"
    domains: list[str]
    conversations: int = Field(description="How many are open.")
    waiting: int = Field(description="Requests in the queue.")


class Problem(BaseModel):
    error: str = Field(description="The cause, for a person.")
    code: str = Field(
        description="The cause, for a program: invalid (the request), text (the user can reword it), token, "
        "host, origin, no_conversation, no_route, turn, too_large, content_type, guesses, internal, and "
        "full, busy or store (try again)."
    )
