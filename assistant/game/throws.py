"""Where a roll's dice come from: the app, or a player who says what came up."""

from collections.abc import Sequence
from itertools import islice
from random import Random

from assistant.errors import UserError
from assistant.language import Message
from assistant.presentation.phrases import notation
from assistant.rules.core.dice import Roll, Source, Throw


def rolled(roll: Roll, random: Random) -> Throw:
    faces = tuple(random.randint(1, roll.sides) for _ in range(roll.number))
    return Throw(roll.value(faces), faces)


def given(roll: Roll, faces: Sequence[int], value: int | None, source: Source) -> Throw:
    """The faces, or else only their total or the number of hits."""
    if roll.sides == 10:
        faces = [face or 10 for face in faces]  # a d10 shows its ten as 0
    throw = Throw(roll.value(faces) if faces or value is None else value, tuple(faces), source)
    if throw.answers(roll) and (faces or value is not None):
        return throw
    dice = notation(roll.number, roll.sides)
    if faces or value is None:
        raise UserError(Message("error-faces", roll=dice, number=roll.number, sides=roll.sides))
    least, most = roll.values[0], roll.values[-1]
    if roll.hit_on is None:
        raise UserError(Message("error-total", roll=dice, least=least, most=most))
    raise UserError(Message("error-hits", roll=dice, least=least, most=most))


def dealt(handful: Throw, rolls: Sequence[Roll], random: Random) -> list[Throw]:
    """A share for each roll. They are dealt at random, since players read out their best dice first."""
    number = sum(roll.number for roll in rolls)
    dice = handful.faces or [int(die < handful.value) for die in range(number)]  # hits and misses
    shuffled = iter(random.sample(dice, number) if len(rolls) > 1 else dice)
    shares = ((roll, tuple(islice(shuffled, roll.number))) for roll in rolls)
    return [
        Throw(roll.value(own), own, handful.source) if handful.faces else Throw(sum(own), (), handful.source)
        for roll, own in shares
    ]
