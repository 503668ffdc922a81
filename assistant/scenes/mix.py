"""Which kinds of scene a network is trained on, and in what shares."""

from collections.abc import Callable

from assistant.scenes.board_games import chess_stage, race_game_stage
from assistant.scenes.generator import Supplies, any_stage, battle_stage
from assistant.scenes.mesh import Random
from assistant.scenes.stage import Stage
from assistant.scenes.toy_box import toy_box_stage
from assistant.scenes.wargames import scrum_stage, wargame_stage

Mix = dict[Callable[[Random, int, Supplies], Stage], float]

BATTLES: Mix = {battle_stage: 0.2, scrum_stage: 0.8}
OTHER_GAMES: Mix = {
    any_stage: 0.25,
    toy_box_stage: 0.05,
    wargame_stage: 0.35,
    race_game_stage: 0.22,
    chess_stage: 0.13,
}
# The object head must also find counters, and whatever else is in the toy box.
FOR_OBJECTS: Mix = {
    any_stage: 0.1,
    toy_box_stage: 0.18,
    wargame_stage: 0.28,
    scrum_stage: 0.14,
    race_game_stage: 0.18,
    chess_stage: 0.12,
}


def stage_from(mix: Mix, random: Random, side: int, supplies: Supplies) -> Stage:
    return list(mix)[random.choice(len(mix), p=list(mix.values()))](random, side, supplies)
