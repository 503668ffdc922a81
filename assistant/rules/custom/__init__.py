"""Games that people write as a file."""

from assistant.rules.core.rules import Rules, Tag
from assistant.rules.core.state import TerrainKind
from assistant.rules.custom.design import Design
from assistant.rules.custom.play import Play
from assistant.rules.custom.turns import CustomTurns

KEY = "custom"
TERRAIN: tuple[TerrainKind, ...] = ("hill", "fort", "wood", "obstacle")


def rules_of(design: Design) -> Rules[Play]:
    turns, tags = CustomTurns(design), tuple(Tag(troop.key, "troop") for troop in design.troops)
    terrain: tuple[TerrainKind, ...] = (*TERRAIN, "objective") if design.victory.points else TERRAIN
    return Rules(KEY, 3, turns, turns.movement, turns.combat, (), tags, frozenset({tags[0].key}), terrain)
