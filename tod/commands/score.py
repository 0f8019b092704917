"""`tod score`"""

from pathlib import Path
from typing import Annotated

import typer

from tod.commands.options import Data, Json
from tod.commands.output import print_json


def score(
    file: Annotated[
        Path, typer.Argument(help="Predictions in the leaderboard's format, as .json or .json.gz.")
    ],
    data: Data = None,
    as_json: Json = False,
) -> None:
    """Score any system's MultiWOZ predictions.

    Example: tod score predictions.json --data multiwoz.zip
    """
    from multiwoz.scoring import Scorer, read_predictions
    from multiwoz.source import open_source
    from tod.commands.report import print_scores, print_warnings

    predictions = read_predictions(file)
    scorer = Scorer(open_source(data))
    scores = scorer.score(predictions)
    if as_json:
        print_warnings({file.name: scores})
        print_json(scores.as_json())
    else:
        print_scores({file.name: scores, "human": scorer.human(predictions)})
