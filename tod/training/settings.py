"""Everything that decides a run's weights, besides its data. Importable without torch."""

from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from tod.errors import TodError

RECIPES: dict[str, dict[str, float]] = {
    "fast": {"learning_rate": 1.2e-3, "batch_turns": 16},
    "paper": {"learning_rate": 1e-5, "batch_turns": 24},
}


class Settings(BaseModel):
    """A run's settings. One that is left out, or None, takes its recipe's default."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    base: str = Field(default="openai-community/gpt2", min_length=1)
    recipe: Literal["fast", "paper"] = "fast"
    seed: int = Field(default=0, ge=0, lt=2**32)
    fraction: float = Field(default=1.0, gt=0, le=1)
    minutes: float | None = Field(default=None, gt=0)
    epochs: float | None = Field(default=None, gt=0)
    lm_weight: float = Field(default=2.0, ge=0)
    candidates: int = Field(default=2, ge=1)
    speaker_embeddings: bool = True
    learning_rate: float = Field(default=RECIPES["fast"]["learning_rate"], gt=0)
    batch_turns: int = Field(default=int(RECIPES["fast"]["batch_turns"]), ge=1)
    rank: int = Field(default=48, ge=1)
    start: str | None = None  # a trained model to go on from
    swapped: float = Field(default=0.0, ge=0, le=1)  # the share of recorded dialogues with other values
    generated: float = Field(default=0.0, ge=0, lt=1)  # the share of dialogues that are made up
    edited: bool = False  # whether recorded replies are first put through the agent's checks
    half: bool = False  # whether the weights are saved in 16 bits
    # The share of a budget in minutes that was spent before each step of a finished run.
    # A rerun follows it in place of the clock, and so takes the same steps at the same rates.
    schedule: tuple[float, ...] = Field(default=(), repr=False)

    def __init__(self, **given: Any) -> None:
        try:
            super().__init__(**given)
        except ValidationError as error:
            problems = (f"{each['loc'][0]} = {each['input']!r}: {each['msg']}" for each in error.errors())
            raise TodError(f"Bad training settings. {'. '.join(problems)}.") from None

    @model_validator(mode="before")
    @classmethod
    def _fill_defaults(cls, given: dict[str, Any]) -> dict[str, Any]:
        given = {name: value for name, value in given.items() if value is not None}
        budget = {} if "minutes" in given else {"epochs": 1}
        return RECIPES.get(str(given.get("recipe")), {}) | budget | given

    @model_validator(mode="after")
    def _can_be_edited(self) -> Self:
        if self.edited and not self.plans:
            raise TodError("Replies are edited to fit their plans, which the paper's recipe lacks.")
        return self

    @property
    def plans(self) -> bool:
        """Whether the stream has the update and plan lines, which the paper's lacks."""
        return self.recipe != "paper"

    def changed(self, **changes: Any) -> Self:
        """A checked copy; None means unchanged. A real change drops the recorded schedule.

        A new budget replaces the old one, and a new recipe brings its own defaults.
        """
        kept = self.model_dump()
        changes = {name: value for name, value in changes.items() if value is not None}
        if changes.keys() & {"minutes", "epochs"}:
            changes = {"minutes": None, "epochs": None} | changes
        if changes.items() <= kept.items():
            return self
        if changes.get("recipe", self.recipe) != self.recipe:
            kept |= dict.fromkeys(RECIPES[self.recipe])
        return type(self)(**kept | {"schedule": ()} | changes)
