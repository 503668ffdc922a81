"""Taps in a running room, and what is kept of them."""

import json
import re
import shutil
from contextlib import contextmanager
from random import Random

import pytest

from assistant.cli import rooms
from assistant.errors import UserError
from assistant.geometry import Point
from assistant.vision.calibration.fitting import from_corners
from assistant.vision.detection import download
from assistant.vision.detection.figures import Example
from assistant.vision.live import LiveTable
from assistant.vision.teaching import collection
from assistant.vision.teaching.collection import Collection
from tests import counters
from tests.counters import BRICKS, COUNTERS
from tests.test_formats import V1, V2
from tests.tools import until
from tests.web.test_routes import act
from tests.web.test_teaching import Table, opened

pytestmark = pytest.mark.long


class Counters(Table):
    def __init__(self, room):
        super().__init__(room)
        self.frame = counters.picture()

    def tap(self, at):
        answer = self.client.post("/api/taps/at", json={"pixel": counters.pixel(at)}).json
        return answer.get("error") or answer["did"]

    def tap_wrong(self, figure):
        return self.client.post("/api/taps/wrong", json={"figures": [figure.id]}).json["did"]

    def sides(self, count):
        """The side of each figure, from left to right."""
        self.figures(count)
        state = self.room.session.now.state
        return [state.sides[state.figures[figure.id].side].name for figure in self.figures(count)]

    def newcomers(self):
        return self.room.session.now.queries.newcomers


@pytest.fixture
def playing(detector, backbone_folder, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(backbone_folder))

    @contextmanager
    def playing():
        room = rooms.real_room(tmp_path, detector, "none", Random(0))
        table = Counters(room)
        room.live.choose(lambda: table)
        with rooms.running(room):
            until(lambda: not room.live.starting)
            if not room.live.calibration:
                corners = list(map(counters.pixel, counters.CORNERS))
                fit = from_corners(counters.VIEW.size, corners, counters.WIDTH, counters.DEPTH)
                room.live.calibrate(lambda *_: fit)
            yield table

    return playing


def in_use(sample, folder):
    shutil.copytree(sample / "collection", folder / "collections" / "kept")
    (folder / "settings.json").write_text('{"version": 1, "collection": "kept"}')
    return folder / "collections" / "kept"


def test_taps_and_parts_are_kept_for_the_next_start_which_reads_the_table_once(
    playing, tmp_path, monkeypatch
):
    with playing() as table:
        assert table.tap(Point(0, 0)) is None and "off the table" in table.tap(Point(900, 0))
        table.room.teacher.keeper.keep([Example.cut(table.frame, counters.around(Point(0, 0)), False)])
        assert not (tmp_path / "collections").exists()  # only a tap is leave to store pictures
        table.room.teacher.keeper.keep([])

        assert table.tap(COUNTERS[0]) == table.tap(BRICKS[0]) == "added"
        assert table.sides(6) == ["Red"] * 3 + ["Blue"] * 3
        assert table.tap_wrong(table.figures(6)[-1]) == "removed" and table.figures(3)
        assert [tap.toy for tap in table.index.taps] == [True, False]
        assert table.tap(BRICKS[0]) == "added"
        assert table.sides(6) == ["Red"] * 3 + ["Blue"] * 3
        assert [tap.toy for tap in table.index.taps] == [True, True]
        assert "only taps" in table.post("tune")
        act(table.client, do="correct", figures=[figure.id for figure in table.figures(6)[:3]], tag="bow")
        act(table.client, do="start")
        assert table.index.name == "My toys" and "setting up" in table.tap(BRICKS[0])

    for game in (tmp_path / "games").glob("*.sqlite"):
        game.unlink()
    too_late, use = [], LiveTable.use
    monkeypatch.setattr(
        LiveTable, "use", lambda live, *given: too_late.append(live.ready) or use(live, *given)
    )
    with playing() as table:
        assert table.sides(6) == ["Red"] * 3 + ["Blue"] * 3
        until(lambda: [set(figure.tags) for figure in table.figures(6)] == [{"bow"}] * 3 + [set()] * 3)
        assert too_late == [False]
        table.client.post("/api/taps/forget", json={"picture": None})
        assert table.index.taps == ()
        until(lambda: not table.client.get("/api/view").json["table"]["figures"])


def test_not_a_figure_sticks_wherever_it_is_put_and_spares_an_army(playing, tmp_path):
    in_use(V2, tmp_path)
    with playing() as table:
        live, taps = table.room.live, table.index.taps
        *reds, _, _, _ = table.figures(6)
        act(table.client, do="remove", figures=[reds[0].id])
        assert table.index.taps == taps  # the other counters are still playing
        assert table.tap(COUNTERS[2]) == "added" and table.figures(6)  # and a tap overrules it

        assert table.tap_wrong(table.figures(6)[-1]) == "removed"
        table.frame = counters.picture(bricks=())
        until(lambda: live.camera.shot.frame is table.frame)
        live.catch_up()
        table.figures(3)
        table.client.post("/api/taps/forget", json={"picture": table.index.taps[-1].picture})
        table.settle()
        brick = Example.cut(counters.picture(), counters.around(BRICKS[1]), True)
        table.room.teacher.keeper.keep([*live.examples, brick], brick)
        table.figures(3)
        assert act(table.client, forced=True, do="start").status_code == 200
        table.frame = counters.picture(bricks=BRICKS[:1])
        assert len(until(table.newcomers)) == 1
        offer = table.client.get("/api/view").json["alerts"][-1]["offers"][-1]
        act(table.client, **offer["action"])
        assert offer["label"] == "Not a figure" and not table.index.taps[-1].toy
        assert table.index.taps[-1].learnt

        table.frame = counters.picture(bricks=(Point(40, 40),))
        until(lambda: live.camera.shot.frame is table.frame)
        live.catch_up()
        assert len(live.glance().boxes) == 3 and not table.newcomers()
        table.client.post("/api/undo", json={"revision": table.room.session.now.revision})
        assert until(table.newcomers) and table.index.taps[-1].toy


def test_a_first_version_collection_takes_taps_and_keeps_all_that_it_had(playing, tmp_path):
    index = in_use(V1, tmp_path) / "collection.json"
    before = json.loads(index.read_text())
    with playing() as table:
        assert table.tap(COUNTERS[0]) == "added" and len(table.index.taps) == 1
        assert json.loads(index.read_text())["version"] == 3
        table.client.post("/api/taps/forget", json={"picture": None})
        table.settle()
    assert json.loads(index.read_text()) == before | {"version": 3, "taps": []}
    assert sorted(p.name for p in index.parent.iterdir()) == sorted(
        p.name for p in (V1 / "collection").iterdir()
    )


def test_three_pictures_join_the_taps(detector, tmp_path):
    in_use(V2, tmp_path)
    with opened(tmp_path, detector) as table:
        table.teach()
        assert (len(table.index.standing), len(table.index.taps)) == (3, 2)
        assert table.room.teacher.keeper.shelf.listed() == ["kept"]


def test_a_tap_is_on_disk_when_it_is_answered_or_else_is_refused(playing, tmp_path, monkeypatch):
    def full(path, _):
        raise UserError(f"{path}: cannot be written (No space left on device)")

    with playing() as table:
        assert table.tap(Point(0, 0)) is None
        with table.teacher_busy():
            assert table.tap(COUNTERS[0]) == "added"
            (folder,) = (tmp_path / "collections").iterdir()
            assert len(Collection(folder).examples()) == 1
            monkeypatch.setattr(collection, "write_json", full)
            assert re.match("That tap could not be stored.*No space", table.tap(BRICKS[0]))
            assert len(table.room.live.examples) == len(Collection(folder).examples()) == 1


def test_a_damaged_tap_costs_only_itself_and_is_warned_of_until_it_is_forgotten(playing, tmp_path):
    folder = in_use(V2, tmp_path)
    (folder / (name := Collection(folder).index.taps[1].picture)).write_text("junk")
    with playing() as table:
        assert name in table.warning and table.figures(3)
        assert table.tap(BRICKS[2]) == "added" and table.figures(6)
        assert name in table.warning and table.room.teacher.keeper.shelf.listed() == ["kept"]
        assert table.post("discard") is None and not table.warning
        assert len(table.index.taps) == 2 and not (folder / name).exists()


def test_a_tap_does_not_pass_over_a_collection_that_will_not_open(playing, tmp_path):
    (in_use(V2, tmp_path) / "collection.json").write_text("junk")
    with playing() as table:
        assert re.match("That tap could not be stored.*collection.json", table.tap(COUNTERS[0]))
        assert "collection.json" in table.warning and table.room.teacher.keeper.shelf.listed() == ["kept"]
        assert table.post("use", key=None) is None and not table.warning
        assert table.tap(COUNTERS[0]) == "added" and table.index.name == "My toys"


def test_a_damaged_backbone_is_a_message_and_play_goes_on(detector, tmp_path, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(tmp_path))
    download.backbone_path().write_text("junk")
    with opened(tmp_path, detector) as table:
        assert "is damaged" in until(lambda: table.client.get("/api/pulse").json["backbone"].get("problem"))
        until(lambda: table.room.live.status == "settled")
