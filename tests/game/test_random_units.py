"""Seeded random games of Warbands in every order of turn, with corrections, a camera, real dice and undo."""

from contextlib import closing
from io import BytesIO
from random import Random

import pytest

from assistant.game.designs.library import game_at
from assistant.game.opponent import tactics_for
from assistant.game.opponent.simulation import DEPTH, WIDTH, applied, equal_armies
from assistant.game.referee import Referee
from assistant.game.storage.exchange import export_game, import_game
from assistant.language.catalogue import catalogue_for
from assistant.rules.core import actions
from assistant.rules.custom.events import Attacked, Shaken
from tests.game.players import seated
from tests.game.test_dice_properties import Brawlers
from tests.game.test_random_play import Watched, turns
from tests.rules.warbands import SOURCE


class WatchedBrawlers(Watched, Brawlers):
    def check(self, action, before, after):
        for attack in action.attacks if isinstance(action, actions.Resolve) else ():
            attacker = before.figures[attack.attacker]
            assert attacker.active and not attacker.shaken and attacker.id not in before.play.attacked

    def whim(self):
        figure, roll = self.random.choice([*self.state.figures.values()]), self.random.random()
        if roll < 0.05:
            return actions.Correct((figure.id,), side=self.random.randrange(len(self.state.sides)))
        if roll < 0.1:
            return actions.Correct((figure.id,), tag=self.random.choice(self.rules.tags).key)
        return super().whim()


@pytest.mark.parametrize("order", ["units", "sides", "phases", "actions"])
@pytest.mark.parametrize("games", [3, pytest.param(8, marks=pytest.mark.long)])
def test_every_game_is_worded_and_replays_the_same(order, games, open_session, caplog):
    session, events = open_session(), []
    for seed in range(games):
        list(turns(seated(session, "custom", seed, WatchedBrawlers, SOURCE.replace('"units"', f'"{order}"'))))
        now = session.now
        copy = import_game(session.saves, BytesIO(export_game(now).encode()), "game.json")
        with closing(session.saves.open(copy)) as saved:
            assert Referee(saved, Random()).position.situation == now.situation, f"seed {seed}"
        session.saves.delete(copy)
        for told in now.position.log:
            events.append(type(told.event))
            phrases = (
                each
                for each in (told.text, told.title, told.gist, *told.purposes)
                if not isinstance(each, str)
            )
            assert all(phrase.render(catalogue_for(("en", "de", "es")[seed % 3])) for phrase in phrases)
    assert not caplog.text
    assert events.count(Attacked) > 3 * games and Shaken in events, "the games were too dull to show anything"


def test_hard_plays_the_same_game_from_either_end_of_the_table():
    rules, games = game_at("warbands").rules, []
    for first in (0, 1):
        dice, ordered, moves = Random(0), frozenset(), []
        state = applied(rules, equal_armies(rules), actions.Start(), dice)
        while not state.ending:
            side, hard = state.play.side, tactics_for(rules, "hard", Random(0))
            action = hard.opening(first) if side is None else hard.choose(state, side, side in ordered)
            for move in getattr(action, "moves", ()):
                moves += (WIDTH - move.to.x, DEPTH - move.to.y) if first else move.to
            ordered = actions.still_ordered(ordered, action, rules.turns.actions)
            state = applied(rules, state, action, dice)
        games.append(moves)
    assert len(games[0]) > 100 and games[0] == pytest.approx(games[1], abs=1)
