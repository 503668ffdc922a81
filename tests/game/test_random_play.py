"""What must hold through any game, tried with seeded players."""

from contextlib import closing
from io import BytesIO
from random import Random

import pytest

from assistant.game import commands
from assistant.game.referee import Referee
from assistant.game.report import rolls
from assistant.game.storage.exchange import export_game, import_game
from assistant.rules.core import actions
from assistant.rules.core.act import Act
from assistant.rules.core.dice import Throw
from assistant.rules.core.distance import moved
from assistant.rules.core.engine import perform
from assistant.rules.core.legal import refusal
from assistant.rules.core.state import Attack
from assistant.rules.monkey.attacks import Cast
from assistant.rules.monkey.catapults import Fire
from assistant.rules.yazan import units
from tests.game.players import Players, seated
from tests.game.playing import press
from tests.rules.legal import legal_actions

FIGHTING = ["ed", "monkey", "yazan"]
ACTIONS_EACH = 45
LONGEST = {"ed": 6, "monkey": 28, "yazan": 24}


class Watched(Players):
    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.attacked = {}

    def do(self, action):
        session, before = self.session, self.session.now
        super().do(action)
        if action is None or not before.state.started:
            return
        self.check(action, before.state, self.state)
        if self.random.random() < 0.1:
            after = session.now.situation
            press(session, commands.Undo)
            assert session.now.situation == before.situation
            press(session, commands.Redo)
            assert session.now.situation == after

    def check(self, action, before, after):
        actors = [attack.attacker for attack in action.attacks] if isinstance(action, actions.Resolve) else []
        actors += [action.caster] if isinstance(action, Cast) else []
        actors += [action.catapult] if isinstance(action, Fire) else []
        assert all(before.figures[actor].active for actor in actors), "the fallen acted"
        if isinstance(action, actions.Move) and (mover := after.figures[action.figure]).origin:
            assert moved(after, mover).within(LONGEST[self.rules.key])
        if self.rules.key == "monkey":
            assert all(left >= 0 for left in after.play.actions.values())
            assert all(0 <= spent <= 2 for spent in after.play.spent.values())
            assert not any(actor in before.play.dazed or actor in before.play.stuck for actor in actors)
            return
        for attack in action.attacks if actors else ():
            if self.rules.key == "ed":
                who = attack.attacker
            elif attack.kind != "melee":
                who = units.UNITS.key_of(after, after.figures[attack.attacker])
                assert before.play.marked.get(who) != 1, "it acted in its lost turn"
                if who not in after.play.done:  # called off, because its target had gone
                    continue
            else:
                continue
            assert self.attacked.get(who) != before.play.turn, "it attacked twice in a turn"
            self.attacked[who] = before.play.turn


def turns(players, most=ACTIONS_EACH):
    """Yields before each of the players' turns."""
    for _ in range(most):
        if not players.state.ending:
            yield
            players.play_on()


@pytest.mark.parametrize("key", FIGHTING)
@pytest.mark.parametrize("games", [12, pytest.param(200, marks=pytest.mark.long)])
def test_no_rule_is_broken_and_whatever_is_exported_imports(key, games, open_session):
    session, rolled, fallen = open_session(), 0, 0
    for seed in range(games):
        list(turns(seated(session, key, seed, Watched)))
        now = session.now
        copy = import_game(session.saves, BytesIO(export_game(now).encode()), "game.json")
        for name in (now.name, copy):
            with closing(session.saves.open(name)) as saved:
                again = Referee(saved, Random()).position
            assert (again.situation, again.tally) == (now.situation, now.position.tally), f"seed {seed}"
            assert [told.text for told in again.log] == [told.text for told in now.position.log]
        session.saves.delete(copy)
        rolled += len(list(rolls(now)))
        fallen += sum(figure.down for figure in now.state.figures.values())
    assert rolled > 10 * games and fallen > 2 * games, "the games were too dull to show anything"


@pytest.mark.parametrize("key", [*FIGHTING, "measure"])
def test_every_legal_action_is_accepted_and_no_attack_is_left_out(key, open_session):
    session, random, tried = open_session(), Random(key), 0

    def thrower(request):
        return Throw(random.choice(request.roll.values))

    for seed in range(6):
        players = seated(session, key, seed)
        for _ in turns(players, 20):
            rules, state = players.rules, players.state
            legal = list(legal_actions(rules, state))
            assert legal and len(set(legal)) == len(legal)
            for action in legal:
                perform(rules, Act(state, thrower), action)
            tried += len(legal)

            def who(figure, state=state, rules=rules):
                return rules.combat.unit(state, state.figures[figure]) or figure

            listed = {
                (a.kind, who(a.attacker), who(a.target)) for r in legal for a in getattr(r, "attacks", ())
            }
            pairs = [(a, b) for a in state.figures for b in state.figures if a != b]
            for attack in (Attack(kind, *pair) for kind in rules.combat.kinds for pair in pairs):
                if not refusal(rules, state, actions.Resolve((attack,))):
                    assert (attack.kind, who(attack.attacker), who(attack.target)) in listed
    assert tried > 500
