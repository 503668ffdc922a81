"""The battle report as it is sent, its pictures, and the records of named toys."""

import csv
import io
import json
import re
import shutil
from base64 import b64decode
from contextlib import closing
from dataclasses import replace
from itertools import count
from operator import itemgetter
from random import Random
from typing import get_args

import cv2
import numpy as np
import pytest

from assistant.cli import rooms
from assistant.game import commands
from assistant.game.designs.game_file import saved_game
from assistant.game.scenarios.library import Scenarios
from assistant.game.story.album import Album
from assistant.game.story.chronicle import chronicle
from assistant.game.story.records import Records
from assistant.game.sync.follower import Sight
from assistant.geometry import Point
from assistant.presentation import game_named
from assistant.presentation.monkey.narrator import ICONS as MONKEY_ICONS
from assistant.rules.core.actions import End, SetSides, Start
from assistant.rules.core.state import Side, TerrainKind
from assistant.rules.custom.design import Picture
from assistant.rules.custom.events import Routed
from assistant.rules.custom.morale import MORALE
from assistant.rules.ed.movement import EndMove
from assistant.rules.ed.turn import Initiative
from assistant.situation import NameToy
from assistant.vision.capture.camera import Shot
from assistant.web import create_app
from assistant.web.story import document
from assistant.web.story.glyphs import glyphs
from tests.game.battles import duel, fight, line_up, real_dice, roll, step
from tests.game.playing import do, press, state
from tests.rules.table import BLUE, RED, strike
from tests.test_formats import V1, V2
from tests.web.test_access import joined
from tests.web.test_keepsakes import send
from tests.web.test_nobody_in_it import TOYS, calibrate, person_in, scene

HOSTILE = '</text><b x="{$y}">'


def report(client):
    answer = client.get("/api/report.html")
    assert answer.status_code == 200
    return answer.text


def words(page):
    return " ".join(re.sub(r"<style>.*</style>|<[^>]*>", " ", page, flags=re.S).split())


def records(client):
    counts = itemgetter("battles", "wins", "felled", "survived", "hero")
    return {each["name"]: counts(each) for each in client.get("/api/story").json["records"]}


@pytest.fixture
def won(room):
    duel(session := room.session, 10, 1)
    do(session, NameToy(1, "Sir Bob"), NameToy(3, "Grum"), End((RED,)))
    return session


# Battles, wins, foes felled, battles survived, and times the hero.
ONCE = {"Sir Bob": (1, 1, 1, 1, 1), "Grum": (1, 0, 0, 0, 0)}


def test_it_has_a_picture_of_each_turn_and_the_dice_last(room, client):
    line_up(room.session, game_named("ed"))
    do(room.session, NameToy(1, "Pip"))
    fight(room.session)
    rolls = csv.DictReader(io.StringIO(client.get("/api/rolls.csv").text))
    page, turns = report(client), range(1, max(int(row["turn"]) for row in rolls) + 1)
    headings = [words(heading) for heading in re.findall("<h2>(.*?)(?:<small>|</h2>)", page)]
    assert headings == [
        *("Red", "Blue", "The armies line up", *(f"Turn {turn}" for turn in turns)),
        *("The turning point", "The luckiest roll", "The hero", "Named toys", "The dice"),
    ]
    pictures = re.findall('<svg class="scene".*?</svg>', page, re.S)
    assert len(pictures) == len(turns) + 1 and 'class="move"' in pictures[1]
    fallen = sum(figure.down for figure in state(room.session).figures.values())
    assert "".join(pictures).count('<g class="fallen"') == fallen and len(page) < 300_000


@pytest.mark.parametrize("key", ["escort", "king-of-the-hill"])
def test_a_scenarios_goal_is_drawn_and_told(key, room, client, tmp_path):
    game = game_named("ed")
    line_up(room.session, game, Scenarios(tmp_path).choice(f"example:{key}", game))
    fight(room.session)
    page = report(client)
    kind, told = ("goal", "Escort the King") if key == "escort" else ("prize", "scores a point")
    assert page.count(f'class="piece {kind}"') == page.count('class="scene"') and told in words(page)
    assert 'class="piece zone"' in page and re.search(r'<div class="ending"><p>\w', page)


def test_a_units_victims_are_shared_and_those_that_run_away_are_nobodys(room, client):
    session, routs = room.session, []
    game = room.library.game("example:warbands")
    timid = re.sub(r"test_at = .*\nrout = .*", 'test_at = 90\nrout = "first"', game.source)
    line_up(session, saved_game(game.rules.key, timid))
    real_dice(session)
    while not routs:  # no unit's nerve holds
        if waiting := session.now.position.waiting:
            press(session, commands.GiveDice, [1] * (waiting.purpose.kind == MORALE))
        else:
            step(session)
        if not session.now.position.waiting:
            routs = [told.event for told in session.now.position.told if isinstance(told.event, Routed)]
    battle = chronicle(session.now)
    falls = {fall.figure: fall for chapter in battle.chapters for fall in chapter.marks.falls}
    assert falls.keys() == {figure.id for figure in state(room.session).figures.values() if figure.down}
    assert {number for number, fall in falls.items() if not fall.by} == {
        n for rout in routs for n in rout.figures
    }
    assert any(len(fall.by) > 1 for fall in falls.values()) and re.search("runs? away", report(client))


def test_every_icon_that_a_toy_or_a_place_may_have_can_be_drawn():
    places = {"chest", "flag", "trophy", *get_args(TerrainKind)}
    assert {*get_args(Picture), *MONKEY_ICONS.values(), *places} <= glyphs().keys()


def test_a_game_with_nothing_to_tell_has_a_report(room, client):
    assert "Not finished" in report(client)
    client.post("/api/games/new", json={"name": "measure"})
    do(room.session, Start())
    assert "turning point" not in words(report(client))


@pytest.mark.parametrize("sample", [V1 / "ed.sqlite", V1 / "monkey.sqlite", V2 / "custom.sqlite"])
def test_a_game_of_an_earlier_release_is_told(sample, room, client, tmp_path):
    shutil.copyfile(sample, tmp_path / "games" / "old.sqlite")
    room.session.submit(commands.Resume("old"))
    assert report(client).count('class="scene"') > 1 and "The turning point" in words(report(client))


def test_names_stay_text_wherever_they_are_and_it_is_read_under_a_policy_of_no_script(won, client):
    do(won, SetSides((Side(HOSTILE, 0, named=True), Side("Zoë", 1, named=True))), NameToy(1, HOSTILE))
    answer = client.get("/api/report.html?read")
    assert "<b x" not in answer.text and answer.text.count("&lt;/text&gt;&lt;b x=&#34;{$y}&#34;&gt;") > 8
    assert answer.headers["Content-Security-Policy"].startswith("default-src 'none';")
    assert "Content-Disposition" not in answer.headers


def test_sides_of_one_colour_are_told_apart_and_allies_are_not_against_each_other(room, client):
    do(room.session, SetSides((Side("Red", 0), Side("Blue", 1), Side("Green", 0))))
    page = report(client)
    assert "<h1>Red and Green against Blue</h1>" in page
    assert len(set(re.findall('class="army" style="border-color: (#.{6})"', page))) == 3


def test_a_long_list_of_rolls_is_left_to_the_csv(won, client, monkeypatch):
    monkeypatch.setattr(document, "MOST_ROLLS", 1)
    assert "the first 1 of 2 rolls" in report(client)


def test_a_battle_counts_once_however_it_is_ended_reopened_or_imported(won, client):
    assert records(client) == ONCE
    first, exported = won.now.name, client.get("/api/game.json").data
    press(won, commands.Undo)
    unfinished = client.get("/api/game.json").data
    assert records(client) == {}
    do(won, End((BLUE,)))
    assert [record[1] for record in records(client).values()] == [0, 1]
    press(won, commands.Undo)
    do(won, End((RED,)))
    for name in (*(send(client, copy).json["name"] for copy in (exported, unfinished)), first):
        won.submit(commands.Resume(name))
        assert records(client) == ONCE


def test_a_record_grows_through_a_rematch_and_outlives_a_restart_and_the_save(
    won, client, detector, tmp_path
):
    first = won.now.name
    won.submit(commands.NewGame("ed"))
    do(won, NameToy(1, "SIR BOB"), Start(), Initiative(RED), EndMove(), EndMove())
    roll(won, strike("melee", (1, 3)), 2, 9)
    do(won, End((BLUE,)))
    twice = {"SIR BOB": (2, 1, 1, 1, 1), "Grum": (2, 1, 1, 1, 1)}
    assert records(client) == twice and "2 battles, 1 win, 1 foe felled" in report(client)
    second = won.now.name
    won.submit(commands.Resume(first))
    assert "1 battle, 1 win, 1 foe felled" in report(client)  # as it stood then
    won.submit(commands.Delete(second))
    won.close()
    with closing((room := rooms.real_room(tmp_path, detector, "none", Random(0))).session):
        assert records(create_app(room).test_client()) == twice


def test_a_forgotten_toy_stays_forgotten(won, client):
    first = won.now.name
    assert client.post("/api/story/forget", json={"name": "grum"}).status_code == 200
    won.submit(commands.NewGame("ed"))
    won.submit(commands.Resume(first))
    assert records(client).keys() == {"Sir Bob"}


def test_the_sample_of_the_records_opens_whole(client, tmp_path):
    shutil.copy(V1 / "records.json", tmp_path)
    assert records(client) == {"Sir Bob": (2, 1, 4, 1, 1), "Zoë": (1, 1, 0, 1, 0)}


@pytest.mark.parametrize(("text", "why"), [('{"version": 2}', "newer release"), ('{"vers', "cut short")])
def test_a_file_of_records_that_cannot_be_read_is_named_and_left_alone(text, why, room, client, tmp_path):
    (path := tmp_path / "records.json").write_text(text)
    duel(room.session, 10, 1)
    do(room.session, NameToy(1, "Sir Bob"), NameToy(3, "Grum"), End((RED,)))
    assert why in client.get("/api/story").json["problem"] and "Sir Bob strikes down Grum" in report(client)
    assert path.read_text() == text
    path.unlink()
    assert records(client) == ONCE and json.loads(path.read_text())["version"] == 1


def test_a_full_disk_refuses_photographs_whole_and_only_puts_off_a_record(disk, detector):
    room = rooms.real_room(disk.folder, detector, "none", Random(0))
    with closing(room.session) as session:
        disk.refuses_until_there_is_room(lambda: room.photographer.ask(True))
        duel(session, 10, 1)
        do(session, NameToy(1, "Sir Bob"), End((RED,)))
        assert room.records.totals()
        (path := disk.folder / "records.json").unlink()
        with disk.full():
            records = Records(disk.folder, session)
            assert records.totals() and not path.exists()
        assert records.totals() and path.exists()


def pictures_in(page):
    found = map(b64decode, re.findall('"data:image/jpeg;base64,(.*?)"', page))
    return [cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR) for jpeg in found]


def photographs(client):
    return [picture for picture in pictures_in(report(client)) if picture.shape[1] > 200]


@pytest.fixture
def show(room):
    """Gives the table and the game so many frames, at eight a second on a clock of its own."""
    numbers, live = count(1), room.live
    live.camera.name = "webcam"

    def tell(snapshot, calibration):
        room.session.submit(commands.See(Sight(snapshot, calibration.area, calibration.earlier)))

    def show(picture, frames=10):
        for _ in range(frames):
            live.camera.shot = Shot("webcam", (number := next(numbers)) / 8, picture, number)
            live.look(live.camera.shot, tell)

    return show


def test_photographs_are_only_for_the_asking_and_have_nobody_in_them(app, lan, room, client, show, tmp_path):
    def ask(wanted):
        assert client.post("/api/story/photographs", json={"wanted": wanted}).status_code == 200

    session = room.session
    show(scene(TOYS), 1)
    calibrate(room)
    show(scene(TOYS))
    do(session, Start())
    show(scene(TOYS), 1)
    do(session, Initiative(RED))
    moved = [replace(TOYS[0], at=Point(-120, 0)), *TOYS[1:]]
    show(scene(moved, Point(0, 160)))  # a hand stays on the table
    do(session, EndMove())
    show(scene(moved, Point(0, 160)), 2)
    portraits, album = pictures_in(report(client)), session.saves.album(session.now.name)
    assert len(portraits) == 3 and not photographs(client) and not album.exists()

    ask(True)
    assert not any(map(person_in, pictures_in(report(client))))
    show(scene(moved))
    line, turn = photographs(client)
    assert not any(map(person_in, (*portraits, line, turn))) and cv2.absdiff(line, turn).max() > 50
    assert not pictures_in(joined(app, lan, "viewer")("GET", "/api/report.html").text)
    kept, held = Album(album), room.photographer.album(session.now)
    assert (kept.portraits, kept.photographs) == (held.portraits, held.photographs)

    do(session, End((RED,)))
    show(scene(moved[1:]))  # the toys are being put away
    assert np.array_equal(photographs(client)[1], turn)
    for _ in range(3):  # to before the move
        press(session, commands.Undo)
    assert len(photographs(client)) == 1
    ask(False)
    assert not photographs(client) and not album.exists()
    ask(True)
    name = session.now.name
    session.submit(commands.NewGame("ed"))
    assert not client.get("/api/story").json["photographs"]
    session.submit(commands.Delete(name))
    assert not album.exists()


def test_a_game_that_is_reopened_at_a_cleared_table_gets_no_photograph(room, client, show):
    session = room.session
    show(scene(TOYS), 1)
    calibrate(room)
    show(scene(TOYS))
    do(session, Start())
    name = send(client, client.get("/api/game.json").data).json["name"]
    session.submit(commands.NewGame("ed"))
    show(scene([]), 24)
    session.submit(commands.Resume(name))
    client.post("/api/story/photographs", json={"wanted": True})
    show(scene([]), 2)
    assert not pictures_in(report(client))


def test_the_sample_of_an_album_opens_whole_and_a_damaged_one_is_left_alone(won, client, tmp_path):
    album = Album(shutil.copy(V1 / "game.album", tmp_path / "game.album"))
    assert (sorted(album.portraits), sorted(album.photographs)) == ([1, 2, 3], [0, 1])
    (path := won.saves.album(won.now.name)).write_text("no album")
    assert "Sir Bob" in report(client) and path.read_text() == "no album"
