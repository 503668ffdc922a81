"""The server's limits that the page keeps within. It is sent them, so that it holds no copy."""

from typing import get_args

from assistant.devices.addresses import LONGEST_ADDRESS
from assistant.devices.protocol import MOST_DEGREES, MOST_LEDS
from assistant.game.settings import Settings
from assistant.rules import measure
from assistant.rules.core import abilities
from assistant.rules.core.roster import RADIUS_RANGE
from assistant.rules.core.setup import MAX_OUTLINE
from assistant.rules.core.state import MAX_FIGURES, MAX_NAME, MAX_SIDES
from assistant.rules.custom import design
from assistant.rules.monkey.attacks import MAX_WORDS
from assistant.vision.calibration.fitting import MARKER_MM_RANGE
from assistant.voice.speaker import MOST_LETTERS
from assistant.web.contract.base import Model
from assistant.web.guards import MAX_UPLOAD_MB

MAX_CAMERA_LABEL = 200
MAX_PATH = 2000
WIDEST_PICTURE = 1920


class Range(Model):
    min: float
    max: float


class Limits(Model):
    upload_mb: int
    sides: int
    figures: int
    stroke_points: int
    picture_px: int  # the longest side of the picture that a page is sent
    pool: int
    pool_sides: tuple[int, ...]
    # In a game file.
    troops: int
    attacks: int
    bands: int
    pictures: tuple[design.Picture, ...]
    units: int
    troops_in_unit: int
    rules: int
    own_rules: int  # of one troop, attack or unit
    choices: int  # in an `any`
    deepest_any: int
    effects: dict[str, tuple[str, ...]]  # that mean something, by moment
    conditions: dict[str, tuple[str, ...]]
    # Lengths of text.
    side_name: int
    words: int
    spoken: int
    camera_label: int
    path: int
    device_address: int
    # What may be typed as a number.
    base_mm: Range
    marker_mm: Range
    d6: Range
    d10: Range
    brightness: Range
    led_count: Range
    gate_degrees: Range


def _setting(name: str) -> Range:
    field = Settings.model_json_schema()["properties"][name]
    return Range(min=field["minimum"], max=field["maximum"])


LIMITS = Limits(
    upload_mb=MAX_UPLOAD_MB,
    sides=MAX_SIDES,
    figures=MAX_FIGURES,
    stroke_points=MAX_OUTLINE,
    picture_px=WIDEST_PICTURE,
    pool=measure.MOST_DICE,
    pool_sides=measure.DICE,
    troops=design.MOST_TROOPS,
    attacks=design.MOST_ATTACKS,
    bands=design.MOST_BANDS,
    pictures=get_args(design.Picture),
    units=design.MOST_UNITS,
    troops_in_unit=design.MOST_IN_MIX,
    rules=design.MOST_RULES,
    own_rules=design.MOST_OWN_RULES,
    choices=abilities.MOST_CHOICES,
    deepest_any=abilities.DEEPEST_ANY,
    effects={str(moment): keys for moment, keys in abilities.EFFECTS.items()},
    conditions={str(moment): keys for moment, keys in abilities.CONDITIONS.items()},
    side_name=MAX_NAME,
    words=MAX_WORDS,
    spoken=MOST_LETTERS,
    camera_label=MAX_CAMERA_LABEL,
    path=MAX_PATH,
    device_address=LONGEST_ADDRESS,
    base_mm=Range(min=2 * RADIUS_RANGE[0], max=2 * RADIUS_RANGE[1]),
    marker_mm=Range(min=MARKER_MM_RANGE[0], max=MARKER_MM_RANGE[1]),
    d6=_setting("d6"),
    d10=_setting("d10"),
    brightness=_setting("brightness"),
    led_count=Range(min=1, max=MOST_LEDS),
    gate_degrees=Range(min=0, max=MOST_DEGREES),
)
