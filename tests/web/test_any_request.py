"""Whatever is sent, the answer is never a server error, and the game can still be shown."""

import dataclasses
import json
import typing
from random import Random

import pytest

from assistant import situation
from assistant.game import commands
from assistant.rules import GAMES
from assistant.rules.core import actions
from tests.game.players import seated
from tests.test_formats import V1, V2
from tests.web.test_access import every_route

pytestmark = pytest.mark.long

ODD = [
    None,
    True,
    "",
    "x" * 300,
    "\0",
    "\ud800",
    "é🐉",
    -1,
    0,
    1,
    2,
    7,
    0.5,
    10**6,
    -(10**6),
    10**30,
    1e308,
    [],
    {},
    [[]],
    [0, 0],
]
FIELDS = (
    "name by text faces value index throw source marker_mm span_mm pixels pixel width_mm depth_mm changes"
)
PLAUSIBLE = {
    "name": ["ed", "monkey", "../x"],
    "by": ["colour", "end"],
    "faces": [[3], [0, 7]],
    "pixels": [[[0, 0]] * 4, [[1e5, -1e5]]],
    "changes": [{"d6": 0}, {"tray": [0, 1, 1, 0]}, {"brightness": "x"}, {"tray_webcam": 3}],
    "source": [""],
}


def mutated(random, value):
    """One part of a JSON value made odd."""
    if isinstance(value, dict | list) and value and random.random() < 0.85:
        key = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
        twin = value.copy()
        twin[key] = mutated(random, value[key])
        return twin
    return random.choice(ODD)


def invented(random, kind):
    """A well-typed value with no regard for the game."""
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if dataclasses.is_dataclass(kind):
        hints = typing.get_type_hints(kind)
        return {field.name: invented(random, hints[field.name]) for field in dataclasses.fields(kind)}
    if hasattr(kind, "_fields"):
        return [invented(random, part) for part in typing.get_type_hints(kind).values()]
    if origin is typing.Literal:
        return random.choice(parts)
    if origin in (tuple, frozenset):
        parts = parts[:1] * random.randrange(5) if origin is frozenset or parts[-1] is ... else parts
        return [invented(random, part) for part in parts]
    if parts and origin is not dict:
        return invented(random, random.choice(parts))
    words = ["melee", "fire", "charge", "revive", "gun", "standing", "#123456"]
    choices = {
        int: range(-1, 7),
        float: [0, 0, 30, 200.5, -1e6, 1e6],
        bool: [True, False],
        str: words,
        type(None): [None],
    }
    return random.choice(choices.get(kind, ["standing", {}]))


def still_shown(client, random):
    chosen = "&".join(f"chosen={random.randrange(9)}" for _ in range(random.randrange(3)))
    return client.get(f"/api/view?{chosen}").json["revision"]


@pytest.mark.parametrize("key", GAMES)
def test_any_action(key, client, room):
    random, accepted = Random(key), 0
    for seed in range(5):
        seated(room.session, key, seed)
        for _ in range(80):
            revision = still_shown(client, random)
            kind = random.choice(
                (
                    *actions.SHARED[:-1],
                    *situation.ACTIONS,
                    *GAMES[key].turns.actions * 3,
                    *[actions.Resolve, actions.Move] * 3,
                )
            )
            action = {"do": kind.name, **invented(random, kind)}
            action = mutated(random, action) if random.random() < 0.2 else action
            answer = client.post(
                "/api/act", json={"revision": revision, "action": action, "forced": random.random() < 0.7}
            )
            assert answer.status_code in (200, 400)
            accepted += answer.status_code == 200
            while room.session.now.position.waiting:
                client.post("/api/dice", json={"revision": room.session.now.revision})
        assert client.get("/api/report.html").status_code == 200
    assert accepted > 60


def test_any_request_to_any_route(app, client):
    random = Random(0)
    for method, path in list(every_route(app)) * 25:
        body = {name: random.choice(PLAUSIBLE.get(name, ODD[7:13])) for name in FIELDS.split()}
        body = mutated(random, body | {"revision": still_shown(client, random)})
        if isinstance(body, dict) and body.get("source") not in ("", None):
            body["source"] = "no such file"  # a number or an address would be opened
        query = {
            name: str(random.choice(ODD)).encode(errors="replace")
            for name in ("chosen", "step", "marker_mm", "name")
        }
        answer = client.open(path, method=method, json=body, query_string=query, buffered=True)
        assert answer.status_code < 500, path


@pytest.mark.parametrize("sample", [V1, V2])
def test_any_import(sample, client, room):
    random, game, kept = Random(0), json.loads((sample / "exported.json").read_text()), 0
    for _ in range(150):
        content = json.dumps(game | {"entries": mutated(random, game["entries"])}).encode()
        content = content[: random.randrange(len(content))] if random.random() < 0.1 else content
        answer = client.post("/api/games/import", data=content, content_type="application/octet-stream")
        assert answer.status_code in (200, 400)
        if answer.status_code == 200:
            kept += 1
            room.session.submit(commands.Resume(answer.json["name"]))
            assert client.get("/api/view").status_code == client.get("/api/report.html").status_code == 200
    assert 10 < kept < 140


def test_a_base_of_negative_size_is_refused(client):
    seen = {"at": [0, 0], "radius": -20, "pose": "standing", "colour": [50, 0, 0]}
    answer = client.post(
        "/api/act", json={"revision": 0, "action": {"do": "add_toys", "side": 0, "seen": [seen]}}
    )
    assert answer.json["error"] == "A base cannot have a negative size."
