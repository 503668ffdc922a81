"""What the editor of games is told of a mistake, and the titles that copies get."""

import re
from copy import deepcopy
from functools import reduce
from operator import getitem

import pytest

from assistant.game.designs import game_file
from tests.test_formats import V2

YES_OR_NO = "higher", "charged", "moved", "in_cover", "wounded", "led", "on_objective"
ATTACK = ("troops", 0, "attacks", 0)
BOW = {"name": "Bow", "kind": "shoot", "range": 12, "needs": 4, "bands": [{"range": 6, "needs": 3}]}
WITH_A_BOW = {ATTACK: BOW}
CHOSEN = "version", "sides", "die", "base", "kind", "enemy", "near", *YES_OR_NO  # from a menu, and not typed


def opened(client, key=""):
    return client.get("/api/designs", query_string={"key": key}).json


def save(client, design, key=None):
    return client.post("/api/designs/save", json={"design": design, "key": key}).json


def changed(client, changes):
    return with_changes(opened(client), changes)


def with_changes(design, changes):
    for (*way, last), value in changes.items():
        reduce(getitem, way, design)[last] = deepcopy(value)
    return design


def typed_fields(part, way=()):
    for key, value in part.items() if isinstance(part, dict) else enumerate(part):
        if isinstance(value, dict | list):
            yield from typed_fields(value, (*way, key))
        elif key in ("title", "author", "summary", "name") or type(value) in (int, float, type(None)):
            yield from [(*way, key)] * (key not in CHOSEN)


def test_an_empty_field_has_its_default_unless_it_needs_filling_in(client):
    whole = opened(client, key := save(client, changed(client, WITH_A_BOW))["key"])
    needed = set()
    for field in typed_fields(whole):
        if "error" in (answer := save(client, changed(client, WITH_A_BOW | {field: None}), key)):
            assert "Fill in “" in answer["error"] and tuple(answer["field"]) == field
            needed.add(field[-1])
    assert needed == {"title", "name", "move", "range", "needs"}
    save(client, changed(client, {("victory", "hold_within"): None}), key)
    assert opened(client, key)["victory"]["hold_within"] == 3


def test_whatever_is_typed_wrongly_is_named_by_its_label(client):
    simple = opened(client, save(client, changed(client, WITH_A_BOW))["key"])
    skirmish = game_file.parse((V2 / "game.toml").read_text(encoding="utf-8")).model_dump(mode="json")
    for whole in (simple, skirmish):
        for field in typed_fields(whole):
            wrong = "x" * 999 if field[-1] in ("title", "author", "summary", "name") else 99_999
            answer = save(client, with_changes(deepcopy(whole), {field: wrong}))
            assert tuple(answer["field"]) == field
            assert re.search("“[^_”]+” (must be a|can have at most)", answer["error"])


@pytest.mark.parametrize(
    ("changes", "field", "said"),
    [
        ({("title",): " "}, None, "Fill in “Title”."),
        ({("troops", 0, "name"): ""}, None, "Troop 1: Fill in “Troop”."),
        ({("troops", 0, "wounds"): 1.5}, None, "Soldier: “Wounds” must be a whole number from 1 to 12."),
        ({(*ATTACK, "range"): 0}, None, "Soldier, Sword: “Range” must be a number from 0.5 to 60."),
        ({("troops",): []}, None, "A game needs at least one kind of troop."),
        ({("troops", 0, "count"): 0}, None, "A usual army has no figures."),
        ({("victory", "last_standing"): False}, None, "Nobody can win this game."),
        (
            {("troops", 0, "attacks"): [BOW, BOW]},
            ("troops", 0, "attacks", 1, "name"),
            "Another of its attacks",
        ),
        (
            {("troops",): [{"name": "A", "move": 1}] * 2},
            ("troops", 1, "name"),
            "Another troop has this name.",
        ),
        (WITH_A_BOW | {(*ATTACK, "bands", 0, "needs"): 8}, None, "A d6 never shows 8."),
        (WITH_A_BOW | {(*ATTACK, "bands", 0, "range"): 12}, None, "less than the attack's range of 12."),
        ({("turn", "order"): "phases", ("turn", "phases"): ["move"]}, (*ATTACK, "kind"), "has no phase"),
        ({("troops", 0, "leader"): True}, None, "Soldier: This needs a game with units."),
        ({("units",): [{"name": "", "troops": []}]}, ("units", 0, "name"), "Unit 1: Fill in “Unit”."),
        (
            {("rules",): [{"name": "Brave", "when": "move", "then": {"hit": 1}}]},
            ("rules", 0, "then", "hit"),
            "Brave: This means nothing at that moment.",
        ),
        ({("troops", 0, "colour"): "red"}, None, "The editor cannot save this."),
    ],
)
def test_a_mistake_is_told_in_the_editors_terms_with_its_field(changes, field, said, client):
    answer = save(client, changed(client, changes))
    assert said in answer["error"] and tuple(answer["field"]) == (field or list(changes)[-1])


def titles(client):
    return [game["title"] for game in client.get("/api/catalogue").json]


def test_each_copy_of_an_example_has_a_title_of_its_own(client):
    design, before = opened(client, "example:squads"), titles(client)
    keys = [save(client, design | {"author": author})["key"] for author in ("Ann", "Bo", "Bo")]
    assert [opened(client, key)["title"] for key in keys] == [f"{design['title']} ({n})" for n in (2, 3, 3)]
    save(client, design, keys[0])
    save(client, opened(client, keys[1]) | {"author": "Cy"})
    assert len(set(titles(client))) == len(titles(client)) == len(before) + 3


@pytest.mark.parametrize("line", ['title = "{}"', "Title='{}'", '"title" = """{}"""'])
def test_a_file_that_is_loaded_under_a_title_in_use_is_numbered_once(line, client, room):
    def load(move):
        text = f'# Ours\nversion = 1\n{line.format("x" * 60)}\n[[troops]]\nname = "A"\nmove = {move}\n'
        return client.post("/api/designs/import", data=text, content_type="application/octet-stream").json[
            "key"
        ]

    first, second = load(1), load(2)
    assert (load(1), load(2)) == (first, second)
    copy = room.library.path(second).read_text()
    assert game_file.parse(copy).title == f"{'x' * 56} (2)" and game_file.parse(copy).troops[0].move == 2
    assert "# Ours" in copy or line.startswith('"')
