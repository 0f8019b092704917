"""Marlowick, the made-up sample town. Its phone numbers are those that Ofcom keeps for drama."""

from pathlib import Path

from tod.domain.table import Domains, read_domain

FOLDER = Path(__file__).parent
DOMAINS = ("restaurant", "hotel", "attraction", "train", "taxi")


def load_town() -> Domains:
    return {name: read_domain(FOLDER / name) for name in DOMAINS}
