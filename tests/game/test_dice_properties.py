"""What holds for attacks that are rolled together, and for real dice, in seeded random games."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from assistant.game import commands
from assistant.game.designs.game_file import EXAMPLES
from assistant.game.filing import part_of
from assistant.game.storage import codec
from assistant.rules.core import actions
from assistant.rules.core.act import Act
from assistant.rules.core.attacks import planned
from assistant.rules.core.dice import Throw
from assistant.rules.core.engine import perform
from assistant.rules.core.events import Unused
from assistant.rules.core.objections import RuleError
from assistant.rules.core.state import Attack
from assistant.rules.yazan import units
from tests.game.players import Players, seated
from tests.game.playing import press

GAMES = ["ed", "monkey", "yazan", "squads", "giants"]


class Brawlers(Players):
    """Armies that begin among each other, so that several attacks fall on one target."""

    def spot(self):
        at = super().spot()
        return at._replace(x=100 + at.x // 2, y=50 + at.y // 2)

    def addition(self, side):
        at, random = self.spot(), self.random
        tags = frozenset(tag.key for tag in self.rules.tags if random.random() < 0.25)
        spots = tuple(at._replace(y=at.y + 25 * rank) for rank in range(random.randint(1, 4)))
        return actions.Add(side, spots, tags)

    def set_up(self):
        *before, start = super().set_up()
        return [*before, self.addition(0), self.addition(1), start]


def brawls(session, key, games, real_dice=1.0):
    """Yields the players before each of their actions, with several attacks that may be rolled together."""
    source = "" if key in GAMES[:3] else (EXAMPLES / f"{key}.toml").read_text()
    for seed in range(games):
        players = seated(
            session, "custom" if source else key, 4 * seed + 1, Brawlers, source, real_dice=real_dice
        )
        for _ in range(25):
            if players.state.ending:
                break
            if len(plan := planned(players.rules.combat, players.state)) > 1:
                yield players, plan
            if not players.state.ending:
                players.do(players.legal())


def last_roll(session):
    now = session.now
    return now.positions.at(now.history.top.act)


def throw_handfuls(players):
    """Returns every face that was thrown."""
    thrown = []
    while pool := players.session.now.pool:
        thrown += (faces := players.faces(pool.roll))
        press(players.session, commands.GiveDice, faces)
    return thrown


def accounted_for(position):
    used = (face for told in position.told for _, t in told.dice if t.source != "app" for face in t.faces)
    unused = [face for told in position.told if isinstance(told.event, Unused) for face in told.event.faces]
    return Counter([*used, *unused]), len(unused)


def by_roll(position):
    """The faces that each roll took."""
    found = {}
    for request, throw in position.rolled:
        found.setdefault(part_of(request.key).name, Counter()).update(throw.faces)
    return found


@pytest.mark.parametrize(("key", "games"), [("monkey", 24), ("yazan", 12), ("squads", 12)])
def test_attacks_rolled_together_end_as_they_do_one_at_a_time(key, games, open_session):
    """Ed's game and one in phases have no other way: a side's roll ends its step."""
    compared = called_off = 0
    for players, plan in brawls(open_session(), key, games, real_dice=0):
        rules, before, seed = players.rules, players.state, players.random.random()

        def thrower(request, seed=seed):
            return Throw(Random(f"{seed}{request.key}").choice(request.roll.values))

        perform(rules, together := Act(before, thrower), actions.Resolve(plan))
        state = before
        for attack in plan:
            if key == "yazan":  # any figure stands for its unit
                parties = [units.UNITS.of(state, n).ids or (n,) for n in (attack.attacker, attack.target)]
                attack = Attack(attack.kind, parties[0][0], parties[1][0])
            try:
                perform(rules, act := Act(state, thrower), actions.Resolve((attack,)))
                state = act.state
            except RuleError:
                called_off += 1
        assert replace(together.state, plan=None) == replace(state, plan=None)
        compared += 1
    assert compared > 10 and called_off, "the games were too dull to show anything"


@pytest.mark.parametrize("key", GAMES)
def test_a_handful_ends_as_the_same_dice_do_one_roll_at_a_time(key, open_session):
    session, pooled = open_session(), 0
    for players, plan in brawls(session, key, 8):
        press(session, commands.Do, actions.Resolve(plan))
        if not session.now.pool:
            continue
        first, thrown = session.now.history.entries, throw_handfuls(players)
        assert accounted_for(last_roll(session))[0] == Counter(thrown)
        pooled += any(len(codec.throws_in(row)) > 1 for row in session.now.rows[first:])
        dealt, after = session.now.history.top.act.throws, session.now.situation
        if any(throw.source == "app" for throw in dealt.values()):
            continue

        press(session, commands.Undo)
        press(session, commands.Do, actions.Resolve(plan))
        while waiting := session.now.position.waiting:
            press(session, commands.GiveDice, dealt[waiting.key].faces)
        assert session.now.situation == after
    assert pooled > 3 or key == "monkey", "the games were too dull to show anything"


@pytest.mark.parametrize("key", GAMES)
@pytest.mark.long
def test_a_correction_changes_no_other_rolls_dice_and_every_die_is_accounted_for(key, open_session):
    session, compared, unused = open_session(), 0, 0
    for players, plan in brawls(session, key, 10):
        press(session, commands.Do, actions.Resolve(plan))
        thrown = Counter(throw_handfuls(players))
        if not session.now.correctable:
            continue
        ever = by_roll(last_roll(session))
        for _ in range(3):
            before, situation = by_roll(last_roll(session)), session.now.situation
            request, throw = players.random.choice(session.now.correctable)
            press(session, commands.Amend, request.key, faces := players.faces(request.roll))
            thrown = thrown - Counter(throw.faces) + Counter(faces) + Counter(throw_handfuls(players))
            after, (dice, spare) = by_roll(last_roll(session)), accounted_for(last_roll(session))
            assert dice == thrown
            for other in before.keys() & after.keys() - {part_of(request.key).name}:
                # A roll that takes more dice or fewer keeps all that it can.
                assert after[other] <= before[other] or before[other] <= after[other]
                compared += 1
            unused += spare

            press(session, commands.Amend, request.key, throw.faces)  # and back again, with nothing to throw
            thrown = thrown - Counter(faces) + Counter(throw.faces)
            assert by_roll(last_roll(session)) == ever and session.now.situation == situation
    assert compared > 20 and unused, "the games were too dull to show anything"
