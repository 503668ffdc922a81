"""Which dice are in a picture."""

from assistant.queries.results import DieJson
from assistant.vision.capture.pictures import Frame
from assistant.vision.dice.reader import DiceReader, Die


def find_dice(reader: DiceReader, frame: Frame) -> list[DieJson]:
    return [_die_json(die) for die in reader.read(frame)]


def _die_json(die: Die) -> DieJson:
    box = [round(side, 1) for side in die.box]
    return {"box": box, "sides": die.sides, "value": die.value, "too_small": die.too_small}
