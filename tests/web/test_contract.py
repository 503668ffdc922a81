"""The routes are those that the page's scripts are checked against."""

import html
import re
from contextlib import closing
from random import Random

import pytest

from assistant.cli import rooms
from assistant.errors import UserError
from assistant.game.storage import codec
from assistant.rules import GAMES
from assistant.web import create_app
from assistant.web.contract.actions import page_actions
from assistant.web.contract.base import Failure
from assistant.web.contract.limits import LIMITS, Limits
from assistant.web.contract.routes import GETS, POSTS, UPLOADS


@pytest.fixture
def practice_app(detector, tmp_path):
    """It has every route."""
    room = rooms.practice_room(tmp_path / "practice", detector, Random(0))
    with closing(room.session):
        yield create_app(room)


def paths(app, method):
    for rule in app.url_map.iter_rules():
        if method in rule.methods:
            choices = re.search(r"<any\((.*)\):\w+>", rule.rule)
            words = re.findall(r"[\w-]+", choices[1]) if choices else []
            yield from [rule.rule.replace(choices[0], word) for word in words] or [rule.rule]


def test_the_contract_names_every_post_and_no_other(practice_app):
    assert {*POSTS, *UPLOADS} == set(paths(practice_app, "POST"))


def test_the_contract_names_every_get_that_is_not_a_file(practice_app):
    unsuffixed = {path for path in paths(practice_app, "GET") if re.fullmatch("/api/[^.]*", path)}
    assert set(GETS) == unsuffixed - {"/api/clips/download"}


@pytest.mark.parametrize("path", GETS)
def test_an_answer_is_what_the_contract_says(path, client):
    answer = client.get(path)
    assert GETS[path].model_validate_json(answer.data, strict=True).model_dump(mode="json") == answer.json


def test_each_post_needs_the_body_that_the_contract_says(practice_app):
    client = practice_app.test_client()
    for path, (body, _) in POSTS.items():
        if body:
            first = next(name for name, field in body.model_fields.items() if field.is_required())
            failure = Failure.model_validate(client.post(path, json={}).json)
            assert "not well formed" in failure.error and first in failure.error, path


@pytest.mark.parametrize("key", GAMES)
def test_every_game_knows_the_pages_own_actions(key):
    for name in page_actions().keys() - {"roll_pool"} if key != "measure" else page_actions():
        with pytest.raises(UserError, match="not well formed"):
            codec.decode(GAMES[key], {"do": name})


def test_both_pages_are_sent_the_limits(client):
    for page in (client.get("/"), client.get("/camera")):
        sent = re.search('data-limits="(.*?)"', page.text)[1]
        assert Limits.model_validate_json(html.unescape(sent)) == LIMITS
