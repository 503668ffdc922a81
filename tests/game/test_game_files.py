"""Games as data: reading a file, its odds, and keeping it with a save."""

import io
import json
import re
import shutil
from fractions import Fraction

import icepool
import pytest

from assistant.errors import UserError
from assistant.game import commands
from assistant.game.designs import game_file, library
from assistant.game.storage.exchange import export_game, import_game
from assistant.rules.core.odds import odds
from assistant.rules.custom.terms import Edge, contest_of
from assistant.rules.ed import contests as ed
from tests.game.players import seated
from tests.game.test_saved_games import outcome
from tests.test_formats import V1, V2

SAMPLE = (V1 / "game.toml").read_text(encoding="utf-8")
GIANTS, SQUADS = (game_file.parse(library.game_at(name).source) for name in ("giants", "squads"))


def by_losses(found):
    summed = {}
    for o, chance in found.items():
        summed[o.attacker_lost, o.target_lost] = summed.get((o.attacker_lost, o.target_lost), 0) + chance
    return summed


def test_eds_arrows_and_single_melees_have_the_same_odds_as_a_file():
    warrior, spearman, archer, _ = GIANTS.troops
    tags = {warrior: set(), spearman: {"spear"}, archer: {"bow"}}
    for inches in (tenths / 10 for tenths in range(241)):
        arrow = contest_of(archer.attacks[0], (archer, warrior), (1, 1), inches, Edge())
        assert by_losses(odds(arrow)) == by_losses(odds(ed.arrow(ed.arrow_needs(inches))))
        for attacker, target in ((a, b) for a in tags for b in tags if inches <= ed.reach(tags[a])):
            assert attacker.attacks[-1].range == ed.reach(tags[attacker])
            melee = contest_of(attacker.attacks[-1], (attacker, target), (1, 1), inches, Edge())
            built_in = ed.melee(not ed.out_of_reach(inches, tags[attacker], tags[target]), False)
            assert by_losses(odds(melee)) == by_losses(odds(built_in))


def by_icepool(weapon, attacker, target, inches, edge):
    def wounds(hits, troop, damage):
        unsaved = hits @ (icepool.d6 < troop.save).if_else(1, 0) if troop.save else icepool.Die([hits])
        return unsaved.map(lambda count: min(troop.wounds, count * damage))

    def won(hits):
        return wounds(hits, target, weapon.damage).map(lambda lost: (0, lost))

    die = icepool.d(weapon.sides)
    if not weapon.opposed:
        needs = next((band.needs for band in weapon.bands if inches <= band.range), weapon.needs)
        return (weapon.dice @ (die >= max(2, min(weapon.sides, needs - edge))).if_else(1, 0)).map(won)
    reply = max(
        (other.damage for other in target.attacks if other.opposed and other.range >= inches), default=0
    )
    lost = wounds(1, attacker, reply).map(lambda own: (own, 0))
    return (weapon.dice @ die + edge - target.defence @ die).map(
        lambda lead: won(1) if lead > 0 else lost if lead else (0, 0)
    )


@pytest.mark.parametrize("design", [GIANTS, SQUADS], ids=["giants", "squads"])
def test_the_examples_odds_agree_with_icepool(design):
    for attacker, target in ((a, b) for a in design.troops for b in design.troops):
        for weapon, share, edge in (
            (w, s, e) for w in attacker.attacks for s in (0.3, 1) for e in (-2, 0, 1)
        ):
            inches = weapon.range * share
            ours = odds(
                contest_of(weapon, (attacker, target), (attacker.wounds, target.wounds), inches, Edge(edge))
            )
            theirs = by_icepool(weapon, attacker, target, inches, edge)
            assert by_losses(ours) == {
                tuple(lost): Fraction(n, theirs.denominator()) for lost, n in theirs.items() if n
            }


def test_the_kept_sample_opens_and_the_editors_copy_of_it_is_the_same_game():
    design = game_file.parse(SAMPLE)
    assert (design.turn.order, design.victory.points, design.terrain.wood.slows) == ("actions", 5, 2)
    assert design.troops[1].attacks[0].needs_at(5) == 3
    assert game_file.parse(game_file.render(design)) == design


def shouted(text):
    lines = (line if re.match("name|title|author", line) else line.upper() for line in text.splitlines())
    return "\n".join(lines).replace("TRUE", "true").replace("BLOCKS_SIGHT", "Blocks-Sight")


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + SAMPLE.replace("\n", "\r\n").encode(),
        shouted(SAMPLE).encode(),
        re.sub(r"= (\d+)\n", r'= "\1"\n', SAMPLE).encode(),
    ],
    ids=["Notepad", "capitals", "quoted numbers"],
)
def test_as_people_save_and_type_it(content):
    assert game_file.parse(game_file.GAME_FILE.text_of(content, "ours.toml")) == game_file.parse(SAMPLE)


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ("move = 5", "move = 500", 'troops "Knight", move cannot be 500; allowed: a number from 0 to 60'),
        ("move = 5", "mvoe = 5", 'troops "Knight", mvoe is not a key; allowed: name, picture, move,'),
        ("move = 5", "", 'troops "Knight", move is missing; allowed: a number'),
        ("move = 5", "move = true", "move cannot be"),
        ("move = 5", "move = nan", "move cannot be nan"),
        ("move = 5", "move = 5\nMove = 6", "move is given twice"),
        ("move = 5", "move = five", "line 21"),
        (
            '"actions"',
            '"turns"',
            'turn, order cannot be \'turns\'; allowed: "sides", "phases", "units", "actions"',
        ),
        (
            "\ndice = 2",
            "\ndice = 1000000",
            'attacks "Lance", dice cannot be 1000000; allowed: a whole number from 1 to 10',
        ),
        ("needs = 5", "needs = 9", 'attacks "Bow", needs cannot be 9; allowed: from 2 to 6'),
        ("opposed = true", "", "allowed: needs and any bands, or else opposed = true"),
        ('"Archer"', '"KNIGHT"', 'troops "knight" is given twice'),
        ("version = 1", "version = 3", "newer release"),
        ("[victory]", "[[victory]]", "victory cannot be 1 of them; allowed: a table with last_standing"),
        (
            "[turn]",
            '[[troops]]\nname = "x"\nmove = 1\n' * 23 + "[turn]",
            "troops cannot be 25 of them; allowed: a list of 1 to 24",
        ),
        ("[turn]", "a = " + "[" * 9000 + "\n[turn]", "nested too deeply"),
        ("[turn]", "#" * 50_000, "the limit is 50 kB"),
    ],
    ids=lambda words: words[:20],
)
def test_a_mistake_gets_its_key_and_what_is_allowed(clean, typed, message):
    with pytest.raises(UserError) as refusal:
        game_file.game_of(SAMPLE.replace(clean, typed, 1), "ours.toml")
    assert str(refusal.value).startswith("ours.toml: ") and message in str(refusal.value)


def test_the_library_keeps_comments_and_lists_only_its_own_folder(tmp_path):
    shelf = library.Library(tmp_path / "rules")
    key = shelf.add(SAMPLE, "ours.toml")
    assert shelf.add(SAMPLE, "again.toml") == key
    shelf.replace(key, game_file.render(GIANTS))
    assert shelf.path(key).with_suffix(".bak").read_text(encoding="utf-8") == SAMPLE
    shutil.copy(V1 / "game.toml", tmp_path)
    for other in ("own:../game.toml", "example:giants"):
        with pytest.raises(UserError, match="no such game"):
            shelf.delete(other)


@pytest.mark.parametrize("order", ["sides", "phases", "units", "actions"])
@pytest.mark.parametrize("seed", range(3))
def test_random_play_is_saved_and_exported_with_its_own_copy_of_the_file(order, seed, open_session):
    session = open_session()
    players = seated(session, "custom", seed, source=SAMPLE.replace('"actions"', f'"{order}"'))
    for _ in range(60):
        if not players.state.ending:
            players.play_on()
    played = outcome(session.now)
    game_file._presenter.cache_clear()
    session = open_session()
    assert outcome(session.now) == played and session.now.game.about.title == "Knights & <Archers>"
    name = import_game(session.saves, io.BytesIO(export_game(session.now).encode()), "ours.json")
    assert outcome(session.submit(commands.Resume(name))) == played


def test_a_kept_save_of_a_game_from_a_file(open_session, tmp_path):
    session = open_session()
    shutil.copy(V2 / "custom.sqlite", tmp_path / "games" / "kept.sqlite")
    now = session.submit(commands.Resume("kept"))
    assert now.game.source == SAMPLE and now.state.sides[1].computer == "hard"
    assert outcome(now) == json.loads((V2 / "custom-outcome.json").read_text())
