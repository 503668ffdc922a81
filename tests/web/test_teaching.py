"""Teaching and learning in a running room, whose camera shows whatever the test sets out."""

import shutil
import threading
import time
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from assistant.cli import rooms
from assistant.game.teaching import corrections
from assistant.geometry import Point
from assistant.practice.line_ups import BLUE, RED
from assistant.practice.scene import MARKER_MM, Toy, draw
from assistant.vision.calibration.fitting import from_markers
from assistant.vision.teaching.collection import Collection
from assistant.web import create_app
from tests.scenes import SMALL
from tests.tools import until
from tests.web.test_routes import act

pytestmark = pytest.mark.long

GREEN = (60, 170, 50)
TOYS = [
    Toy("bow", RED, Point(-200, 0)),
    Toy("sword", BLUE, Point(0, 60), 160),
    Toy("spear", GREEN, Point(200, 0), 90),
]


class Table:
    name, live = "Test table", True

    def __init__(self, room):
        self.room, self.client = room, create_app(room).test_client()
        self.frame = draw(SMALL, [])

    def read(self):
        time.sleep(0.05)
        return time.monotonic(), self.frame

    def close(self):
        pass

    def show(self, toys):
        self.frame = draw(SMALL, toys)
        until(lambda: (shot := self.room.live.camera.shot) and shot.frame is self.frame)

    def post(self, order, **body):
        answer = self.client.post(f"/api/toys/{order}", json=body)
        return answer.json["error"] if answer.status_code == 400 else self.settle()

    def settle(self):
        done = []
        self.room.teacher.later(lambda: done.append(True))
        until(lambda: done)
        assert not self.room.teacher.said

    def figures(self, count):
        """In view, from left to right."""

        def in_view():
            now = self.room.session.now.situation
            found = list(now.present().figures.values())
            lying = any(now.toys[f.id].lying for f in found if f.id in now.toys)
            return len(found) == count and not lying and sorted(found, key=lambda f: f.at)

        return until(in_view)

    def pictured(self, count):
        """The same, once the picture that a correction would be cut from has caught up with each."""
        live = self.room.live

        def shown():
            figures, glance, now = self.figures(count), live.glance(), self.room.session.now.situation
            return not live.surveying and all(glance.showing(now.look(f.id)) for f in figures) and figures

        live.catch_up()
        return until(shown)

    @contextmanager
    def teacher_busy(self):
        self.room.teacher.later(partial((done := threading.Event()).wait, 60))
        try:
            yield
        finally:
            done.set()

    @property
    def warning(self):
        self.settle()
        return self.client.get("/api/pulse").json["teaching"]["warning"]

    def take(self, standing):
        for step, toys in (
            ("empty", []),
            ("standing", standing),
            ("fallen", [replace(t, fallen=True) for t in standing]),
        ):
            self.show(toys)
            assert self.post(f"show/{step}") is None

    def teach(self):
        self.take(TOYS)
        assert self.post("save") is None
        self.show(TOYS)

    @property
    def index(self):
        self.settle()
        return self.room.teacher.taught.collection.index


@contextmanager
def opened(folder, detector):
    room = rooms.real_room(folder, detector, "none", Random(0))
    with rooms.running(room):
        table = Table(room)
        room.live.choose(lambda: table)
        room.live.calibrate(lambda frame, _: from_markers(frame, MARKER_MM))
        yield table


@pytest.fixture
def table(detector, tmp_path):
    with ExitStack() as stack:
        table = stack.enter_context(opened(tmp_path, detector))
        table.stop = stack.close
        yield table


def test_a_collection_is_in_use_after_a_restart_and_each_toy_has_its_old_part(table, detector, tmp_path):
    table.teach()
    archer, _, spearman = table.figures(3)
    act(table.client, do="correct", figures=[archer.id], tag="bow")
    act(table.client, do="correct", figures=[spearman.id], tag="spear")
    assert act(table.client, do="start").status_code == 200
    assert sorted(role.tags for role in table.index.roles) == [(), ("bow",), ("spear",)]
    assert "under way" in table.post("show/empty")
    table.stop()

    for game in (tmp_path / "games").glob("*.sqlite"):
        game.unlink()
    with opened(tmp_path, detector) as again:
        assert again.index.name == "My toys"
        again.show([replace(toy, at=Point(-toy.at.x, -90), facing=toy.facing + 80) for toy in TOYS])
        until(lambda: [set(f.tags) for f in again.figures(3)] == [{"spear"}, set(), {"bow"}])


def test_corrections_add_to_the_collection_and_undo_takes_them_back(table):
    table.teach()
    (table.room.teacher.keeper.collection.folder / "learned.json").write_text("junk")
    live, statue = table.room.live, Toy("sword", (150, 150, 150), Point(100, -120))
    table.show([*TOYS, statue])
    act(table.client, do="remove", figures=[table.pictured(4)[2].id])
    assert [fix.pose for fix in table.index.corrections] == [None]
    moved = draw(SMALL, [*TOYS, replace(statue, at=Point(-100, -110))])
    assert len(live.detector.detect(moved)) == 3

    table.client.post("/api/undo", json={"revision": table.room.session.now.revision})
    assert table.index.corrections == () and len(live.detector.detect(moved)) == 4
    assert not list(table.room.teacher.taught.collection.folder.glob("snap-*"))

    # A figure put in by hand teaches only if there is a toy there.
    act(table.client, do="add", side=0, at=[list(table.figures(4)[0].at), [400, 330]])
    assert [fix.pose for fix in table.index.corrections] == ["standing"]
    assert table.post("uncorrect") is None and table.index.corrections == ()


def test_undo_and_redo_reach_the_collection_after_a_restart(table, detector, tmp_path):
    def press(table, order):
        table.client.post(f"/api/{order}", json={"revision": table.room.session.now.revision})
        return [fix.pose for fix in table.index.corrections]

    table.teach()
    table.show(toys := [*TOYS, Toy("sword", (150, 150, 150), Point(100, -120))])
    act(table.client, do="remove", figures=[table.pictured(4)[2].id])
    assert len(table.index.corrections) == 1
    table.stop()

    with opened(tmp_path, detector) as again:
        again.show(toys)
        assert press(again, "undo") == []
        # Undo has brought the figure back by itself, but its picture must be the camera's.
        again.pictured(4)
        assert press(again, "redo") == [None]
        assert press(again, "undo") == [] and press(again, "redo") == [None]


def test_the_towers_button_teaches_as_the_pages_does(table):
    table.teach()
    act(table.client, do="correct", figures=[table.figures(3)[0].id], tag="bow")
    table.room.accessories.press()
    assert table.room.session.now.state.started and ("bow",) in [role.tags for role in table.index.roles]


def test_no_poll_waits_for_inference(table, monkeypatch):
    def slowly(*given):
        begun.set()
        assert answered.wait(30)
        return toy_at(*given)

    table.teach()
    begun, answered, toy_at = threading.Event(), threading.Event(), corrections.toy_at
    monkeypatch.setattr(corrections, "toy_at", slowly)
    assert act(table.client, do="add", side=0, at=[list(table.figures(3)[0].at)]).status_code == 200
    assert begun.wait(30)
    with table.room.session._writing:  # nor for the writer
        assert [table.client.get(f"/api/{path}").status_code for path in ("pulse", "view?chosen=1")] == [
            200,
            200,
        ]
    assert act(table.client, do="set_units", units="cm").status_code == 200
    answered.set()
    table.settle()


def test_only_a_toy_that_was_handled_is_learned_as_fallen(table):
    table.teach()
    first, second, _ = table.figures(3)
    look = table.room.session.now.situation.look(first.id)
    act(table.client, do="start")
    act(table.client, do="correct", figures=[first.id, second.id], down=True)
    table.show(
        [replace(TOYS[0], at=Point(-180, 15)), *TOYS[1:]]
    )  # as if tipped, and still taken for standing
    until(lambda: table.room.session.now.situation.look(first.id) != look)
    act(table.client, do="confirm", figures=[first.id, second.id])
    assert [fix.pose for fix in table.index.corrections] == ["fallen"]


def test_the_three_pictures_are_stored_when_answered_and_a_full_disk_keeps_the_old(table, disk):
    table.teach()
    folder = table.room.teacher.keeper.collection.folder
    shutil.copy(folder / "empty.png", folder / "table.png")
    before = {path.name: path.read_bytes() for path in folder.iterdir()}
    table.take(TOYS[:2])
    with disk.full(room=20_000):
        assert "cannot be written" in table.post("save")
    assert {path.name: path.read_bytes() for path in folder.iterdir()} == before
    with table.teacher_busy():
        assert table.client.post("/api/toys/save", json={}).status_code == 200
        assert len(Collection(folder).index.standing) == 2 and not (folder / "table.png").exists()
    assert table.room.teacher.keeper.shelf.listed() == [folder.name]


def test_steps_out_of_order_and_a_damaged_collection_stop_nothing(table, tmp_path):
    assert "empty picture first" in table.post("show/fallen")
    assert "all three" in table.post("save")
    assert "no collection" in table.post("use", key="../games")
    table.teach()
    (key,) = (folder.name for folder in (tmp_path / "collections").iterdir())
    (tmp_path / "collections" / key / "standing.png").write_text("junk")
    table.client.post("/api/toys/use", json={"key": key})
    assert "standing.png" in table.warning
    assert table.figures(3) and table.room.teacher.taught.empty is not None
    assert table.post("discard") is None and "Take the three pictures again" in table.warning
    table.teach()
    assert not table.warning
    assert table.post("delete", key=key) is None
    assert (
        table.client.get("/api/toys").json["collections"] == [] and table.room.settings.now.collection is None
    )


def test_parts_outlast_a_lesson_wherever_the_toys_are_put_afterwards(table):
    table.show(TOYS)
    archer, _, spearman = table.figures(3)
    act(table.client, do="correct", figures=[archer.id], tag="bow")
    act(table.client, do="correct", figures=[spearman.id], tag="spear")
    table.take([replace(toy, at=Point(toy.at.x / 2, 110)) for toy in TOYS])
    assert table.post("save") is None
    table.show([replace(toy, at=Point(-toy.at.x, -90), facing=toy.facing + 80) for toy in TOYS])
    until(lambda: [set(f.tags) for f in table.figures(3)] == [{"spear"}, set(), {"bow"}])
    until(lambda: not table.room.session.now.queries.missing)
