"""Inform, Success and BLEU as the MultiWOZ leaderboard defines them (Nekvinda and Dušek, 2021).

The definition has quirks, which are kept so that figures compare. The agent uses none of this.
"""

from multiwoz.scoring.predictions import read_predictions, standard_reply, standard_turn
from multiwoz.scoring.responses import normalize_response
from multiwoz.scoring.scorer import Scorer

__all__ = ["Scorer", "normalize_response", "read_predictions", "standard_reply", "standard_turn"]
