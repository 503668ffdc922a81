"""Setting the practice toys out for each game and scenario, since nobody else can."""

import math
from collections.abc import Mapping
from random import Random
from typing import Any

from assistant.game.commands import Do, NewGame, Resume
from assistant.game.opponent import tactics_for
from assistant.game.published import Commit, Published
from assistant.game.scenarios.deploying import figures_of, staging, suggested
from assistant.geometry import Outline
from assistant.practice import line_ups
from assistant.practice.line_ups import Groups, Recruit
from assistant.practice.moulds import Mould
from assistant.practice.scene import Toy
from assistant.practice.table import PracticeTable
from assistant.rules import yazan
from assistant.rules.core import zones
from assistant.rules.core.distance import extent
from assistant.rules.core.state import Figure, State
from assistant.vision.calibration.ground import Ground
from assistant.vision.live import LiveTable

# By a troop's picture. Any other is played by a swordsman.
MOULDS: Mapping[str, Mould] = {
    "spear": "spear",
    "bow": "bow",
    "rifle": "bow",
    "horse": "rider",
    "cannon": "gun",
    "catapult": "gun",
}
MOST_A_SIDE = 14  # that fit on its table


class SettingOut:
    def __init__(self, table: PracticeTable, live: LiveTable) -> None:
        self._table, self._live = table, live

    def follow(self, commit: Commit) -> None:
        command, before, after = commit
        if isinstance(command, NewGame) and before.state.started:
            self._table.reset(self._toys(after), line_up=after.game is before.game)
        elif isinstance(command, NewGame | Resume):
            toys = self._toys(after)
            if before.state.scenario or after.state.scenario or not self._table.has_the_like_of(toys):
                self._table.reset(toys)
        elif staging(before.state) != staging(after.state):
            self._table.reset(self._toys(after))
        elif isinstance(command, Do) and after.state.started and not before.state.started:
            self._table.keep_line_up()

    def _toys(self, now: Published) -> list[Toy]:
        state, rules = now.state, now.game.rules
        usual = tactics_for(rules, "easy", Random()).army() if now.game.source else []
        units, mixed = rules is yazan.RULES, any(troops.unit for troops in usual)
        if not (state.scenario or mixed):
            return line_ups.opening_units() if units else line_ups.opening_toys()
        sides = [_side_of(state, colour) for colour in (line_ups.RED, line_ups.BLUE)]
        armies = [suggested(rules, state, side) or figures_of(rules, state, side, usual) for side in sides]
        sizes = [sum(map(len, army)) or 1 for army in armies]
        if mixed:
            toys = [_share_of(_made_for(now, army), MOST_A_SIDE / max(sizes)) for army in armies]
        else:
            box = line_ups.UNIT_GROUPS if units else line_ups.SOLDIER_GROUPS
            toys = [_share_of(box, size / max(sizes)) for size in sizes]
        return line_ups.lined_up(
            [(own, self._zones(state, side)) for own, side in zip(toys, sides, strict=True)]
        )

    def _zones(self, state: State[Any], side: int) -> list[Outline]:
        if not (calibration := self._live.calibration):
            return []
        ground = Ground(calibration)
        return [
            tuple(self._table.under(ground.pixel(at)) for at in zone) for zone in zones.zones_of(state, side)
        ]


def _made_for(now: Published, army: list[list[Figure]]) -> Groups:
    """In a game with units of mixed figures, each toy has its part."""
    icon = now.game.narrator(now.situation).icon
    return [
        [
            Recruit(MOULDS.get(icon(f.tags), "sword"), min(f.tags), max(line_ups.ROOM_MM, extent(f)))
            for f in group
        ]
        for group in army
    ]


def _share_of(groups: Groups, share: float) -> Groups:
    left, kept = max(1, round(share * sum(map(len, groups)))), []
    for group in groups:
        kept.append(group[: max(0, left)])
        left -= len(group)
    return [group for group in kept if group]


def _side_of(state: State[Any], plastic: tuple[int, int, int]) -> int:
    """The one whose colour is likest."""
    colours = [bytes.fromhex(side.colour[1:])[::-1] for side in state.sides]
    return min(range(len(colours)), key=lambda side: math.dist(colours[side], plastic))
