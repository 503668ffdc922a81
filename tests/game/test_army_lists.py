"""Reading an army list, and matching it to toys."""

import re
from random import Random

import pytest

from assistant.errors import UserError
from assistant.game.designs.game_file import parse
from assistant.game.lists.army import Pick
from assistant.game.lists.library import opened_for
from assistant.game.lists.list_file import LIST_FILE
from assistant.game.lists.matching import Toys, matched
from assistant.geometry import Point
from assistant.rules.core.state import Figure
from assistant.rules.custom.squads import cost
from tests.test_formats import V1, V2

GAME = (V2 / "game.toml").read_text(encoding="utf-8")
SAMPLE, DESIGN = (V1 / "list.toml").read_text(encoding="utf-8"), parse(GAME)
ARMY_LIST, PICKS = opened_for(DESIGN, SAMPLE, "ours.toml")
WATCH, SOUNDER = DESIGN.units


def test_the_kept_sample_opens_and_a_troop_that_is_left_out_has_its_least():
    assert [(pick.kind.name, pick.name, pick.counts) for pick in PICKS] == [
        ("Watch", "Old Guard", {"warden": 5, "reeve": 1}),
        ("Watch", "", {"warden": 3, "reeve": 0}),
        ("Sounder", "", {"boar rider": 1}),
    ]
    assert [cost(DESIGN, pick.kind, pick.counts) for pick in PICKS] == [75, 30, 125]
    assert LIST_FILE.parse(LIST_FILE.render(ARMY_LIST)) == ARMY_LIST


@pytest.mark.parametrize(
    "content",
    [
        b"\xef\xbb\xbf" + SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.replace(" = ", "\xa0=\xa0").encode("utf-16"),
        SAMPLE.upper().replace("OLD GUARD", " Old  Guard").encode(),
        re.sub(r"= (\d+)", r'= "\1"', SAMPLE).encode(),
        SAMPLE.replace("Hedge & <Ditch>", "Hedge & <Ditch> (2)").encode(),
    ],
    ids=["Notepad", "pasted", "capitals", "quoted numbers", "a copy of the game"],
)
def test_as_people_save_and_type_it(content):
    assert opened_for(DESIGN, LIST_FILE.text_of(content, "ours.toml"), "ours.toml")[1] == PICKS


UNIT = '[[units]]\nkind = "Watch"\ntroops = [{ name = "Warden", count = 8 }]\n'


@pytest.mark.parametrize(
    ("clean", "typed", "message"),
    [
        ('"Sounder"', '"Herd"', 'units number 3, kind cannot be \'Herd\'; allowed: "Watch", "Sounder"'),
        ('"Reeve"', '"Boar rider"', 'name cannot be \'Boar rider\'; allowed: "Warden", "Reeve"'),
        ("count = 5", "count = 9", '"Warden", count cannot be 9; allowed: a whole number from 3 to 8'),
        ("count = 5", "count = 2", 'units "Old Guard", troops "Warden", count cannot be 2'),
        ("count = 5", "cuont = 5", 'troops "Warden", cuont is not a key; allowed: name, count'),
        ('"Reeve"', '"WARDEN"', 'units "Old Guard", troops "warden" is given twice'),
        ('kind = "Sounder"', 'name = "Sounder"', 'units "Sounder", kind is missing'),
        ("points = 240", "points = -1", "points cannot be -1"),
        ("version = 1", "version = 2", "version 2 is from a newer release"),
        ("[[units]]", UNIT * 25 + "[[units]]", "units add up to 210 figures; allowed: at most 200"),
        ("[[units]]", UNIT * 38 + "[[units]]", "units cannot be 41 of them; allowed: a list of 1 to 40"),
        ("points = 240", "points = " + "[" * 9000, "nested too deeply"),
        ("points = 240", "#" * 50_000, "is larger than an army list may be; the limit is 50 kB"),
    ],
    ids=lambda words: words[:20],
)
def test_a_mistake_names_its_key(clean, typed, message):
    with pytest.raises(UserError) as refusal:
        opened_for(DESIGN, SAMPLE.replace(clean, typed, 1), "ours.toml")
    assert str(refusal.value).startswith("ours.toml: ") and message in str(refusal.value)


def toy(number, x, y=0, troop="warden", radius=11):
    return Figure(number, 0, Point(x, y), radius, frozenset({troop}))


def watch(wardens, reeves=0):
    return Pick(WATCH, {"warden": wardens, "reeve": reeves})


def parts(picks, figures, moulds=None, guessed=frozenset()):
    squads = matched(DESIGN, picks, Toys(figures, moulds or {}, guessed))
    return [dict(zip(squad.figures, squad.troops, strict=True)) for squad in squads]


@pytest.mark.parametrize("seed", range(20))
def test_each_unit_gets_the_cluster_of_its_own_size(seed):
    random = Random(seed)
    sizes = [random.randint(3, 8) for _ in range(random.randint(2, 12))]
    corners = [(260 * (unit % 4), 160 * (unit // 4)) for unit in range(len(sizes))]
    figures = [
        toy(10 * unit + n, x + 32 * (n % 4) + random.uniform(-4, 4), y + 32 * (n // 4))
        for unit, (size, (x, y)) in enumerate(zip(sizes, corners, strict=True))
        for n in range(size)
    ]
    random.shuffle(figures)
    random.shuffle(sizes)
    found = parts([watch(size) for size in sizes], figures)
    assert [(len(unit), len({number // 10 for number in unit})) for unit in found] == [(n, 1) for n in sizes]


def test_one_long_rank_is_cut_into_units_that_stand_together():
    found = parts([watch(4), watch(3), watch(5)], [toy(n, 30 * n) for n in range(12)])
    assert [(len(unit), max(unit) - min(unit) + 1) for unit in found] == [(4, 4), (3, 3), (5, 5)]


def test_the_odd_mould_leads_and_the_large_base_rides():
    figures = [toy(n, 45 * n, radius=24 if n == 4 else 11) for n in range(5)]
    unit, sounder = parts([watch(3, 1), PICKS[2]], figures, moulds={0: 1, 1: 2, 2: 1, 3: 1})
    assert (unit[1], sounder) == ("reeve", {4: "boar rider"})


def test_the_players_mark_counts_for_more_than_where_a_toy_stands_and_an_earlier_guess_for_less():
    figures = [toy(n, 30 * n) for n in range(4)] + [toy(n, 300 + 30 * n) for n in range(4, 7)]
    figures[6] = toy(6, 480, troop="reeve")
    assert parts([watch(3, 1), watch(3)], figures)[0][6] == "reeve"
    assert parts([watch(3, 1), watch(3)], figures, guessed={6})[1] == dict.fromkeys((4, 5, 6), "warden")


def test_a_toy_that_stands_apart_is_the_spare_one_and_too_few_leave_a_unit_short():
    figures = [toy(0, -400), *(toy(n, 30 * n) for n in range(1, 4))]
    assert set(parts([watch(3)], figures)[0]) == {1, 2, 3}
    assert [len(unit) for unit in parts([watch(8), watch(8), watch(8)], figures)] in ([1, 3], [3, 1])
    assert parts([watch(3)], []) == []
