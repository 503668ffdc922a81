"""The Python interface. Each function returns what the command of its name prints with `--json`."""

from collections.abc import Mapping
from functools import cache
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from assistant.errors import UserError
from assistant.queries.results import DieJson, FigureJson, OutcomeJson

if TYPE_CHECKING:
    from assistant.vision.capture.pictures import Frame
    from assistant.vision.detection.detector import Detector

__all__ = ["UserError", "detect", "measure", "odds", "read_dice"]

_Picture = str | PathLike[str]


@cache
def _detector() -> "Detector":
    from assistant.vision.detection.detector import Detector
    from assistant.vision.detection.model import load_model

    return Detector(load_model())


def _read(picture: _Picture) -> "Frame":
    from assistant.vision.capture.addresses import is_address
    from assistant.vision.capture.pictures import read_picture

    if is_address(str(picture)):  # which is not repeated, since it may hold a password
        raise UserError("give a picture file, and not a stream's address")
    return read_picture(Path(picture))


def _figures(picture: _Picture, marker_mm: float | None) -> list[FigureJson]:
    from assistant.queries.figures import calibrator, find_figures
    from assistant.vision.detection.land import Land

    calibrate = None if marker_mm is None else calibrator(marker_mm, None)
    land_of = (lambda frame: Land(calibrate(frame))) if calibrate else None
    frame = _read(picture)
    return find_figures(_detector(), str(picture), frame, land_of, careful=bool(calibrate)).as_json()


def detect(picture: _Picture) -> list[FigureJson]:
    """The figures in a picture file."""
    return _figures(picture, None)


def measure(picture: _Picture, *, marker_mm: float) -> list[FigureJson]:
    """The same, with places in millimetres, from the four markers in the picture."""
    return _figures(picture, marker_mm)


def read_dice(picture: _Picture) -> list[DieJson]:
    """The dice in a picture file."""
    from assistant.queries.dice import find_dice
    from assistant.vision.dice.reader import load_dice_reader

    return find_dice(load_dice_reader(), _read(picture))


def odds(
    game: str,
    action: str,
    *,
    attacker: str = "",
    target: str = "",
    inches: float | None = None,
    house_rules: Mapping[str, object] | None = None,
    **ground: bool,
) -> list[OutcomeJson]:
    """The outcomes of one attack, each `chance` a Fraction. `ground` is such as `target_fort=True`."""
    from assistant.game.house_rules import checked
    from assistant.presentation import game_named
    from assistant.queries.odds import Question, outcomes
    from assistant.rules.core.options import defaults

    named = game_named(game)
    chosen = defaults(named.rules.options) | checked(named.rules.options, house_rules or {})
    return outcomes(named, Question(action.lower(), inches, attacker, target, **ground), chosen)
