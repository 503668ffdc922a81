"""On a full disk every kind of write says so, changes nothing, and works once there is room."""

import io
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import ExitStack, closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

import cv2
import numpy as np
import pytest

from assistant.cli import rooms
from assistant.cli.certificate import keep_certificate
from assistant.errors import UserError
from assistant.game.designs.game_file import EXAMPLES
from assistant.game.teaching import ledger
from assistant.practice.scene import MARKER_MM
from assistant.practice.table import PracticeTable
from assistant.rules.core.actions import Add
from assistant.storage import DRAFT, write_file
from assistant.table import Box
from assistant.vision.calibration.keeper import CalibrationKeeper
from assistant.vision.calibration.profiles import load_profile
from assistant.vision.capture import clips
from assistant.vision.capture.camera import Shot
from assistant.vision.capture.pictures import encode
from assistant.vision.detection import download
from assistant.vision.detection.figures import Example
from assistant.vision.detection.manifest import checked_manifest, write_model
from assistant.vision.teaching.collection import Collection
from assistant.vision.tracking import memory
from assistant.web import create_app
from tests.full_disk import SAYS_SO, SMALL_DISK
from tests.game.playing import do, melee
from tests.rules.table import RED, at
from tests.scenes import battle
from tests.test_formats import V1, V2


class Program:
    """As the page drives it. What is refused is raised."""

    def __init__(self, folder, detector):
        self._open, self._stack = partial(rooms.real_room, folder, detector, "none"), ExitStack()
        self.restart()

    def restart(self):
        self.close()
        self.room = self._open(Random(0))
        self.session = self._stack.enter_context(closing(self.room.session))
        (app := create_app(self.room)).testing = True
        self.client = app.test_client()

    def close(self):
        self._stack.close()

    def post(self, path, file=None, **body):
        sent = {"data": file, "content_type": "application/octet-stream"} if file else {"json": body}
        answer = self.client.post(f"/api/{path}", **sent)
        if answer.status_code != 200:
            raise UserError(answer.json["error"])
        return answer.json

    def press(self, path, **body):
        self.post(path, revision=self.session.now.revision, **body)

    def known(self):
        now = self.session.now
        return now.name, now.history.entries, now.situation, self.room.settings.now

    def assert_a_restart_loses_nothing(self):
        """If there was no room to note whether the game is unfinished, the next start notes it."""
        *game, settings = self.known()
        noted = settings.model_copy(update={"unfinished": self.session.now.state.in_play})
        self.restart()
        assert self.known() == (*game, noted) and not self.session.now.notice


@pytest.fixture
def program(disk, detector):
    with closing(Program(disk.folder, detector)) as program:
        melee(program.session)
        yield program


class TestGames:
    def test_an_action(self, disk, program):
        crowd = Add(RED, tuple(at(n / 7, 3) for n in range(390)))
        disk.refuses_until_there_is_room(lambda: do(program.session, crowd), program.known)
        program.assert_a_restart_loses_nothing()
        assert len(program.session.now.state.figures) == 394

    def test_undo_and_redo(self, disk, program):
        for path in ("undo", "redo"):
            disk.refuses_until_there_is_room(partial(program.press, path), program.known)
        program.assert_a_restart_loses_nothing()

    def test_a_new_game(self, disk, program):
        for number in range(30):  # which the next game takes over
            outline = [[30 * number + x / 2, 600 + x * x / 9] for x in range(30)]
            program.press(
                "act", action={"do": "add_terrain", "terrain": {"kind": "hill", "outline": outline}}
            )
        disk.refuses_until_there_is_room(lambda: program.post("games/new", name="ed"), program.known)
        program.assert_a_restart_loses_nothing()
        assert len(program.session.now.state.terrain) == 30

    def test_house_rules(self, disk, program):
        text = "version = 1\n[monkey]\ntolerance = 0.3"
        load = partial(program.press, "house-rules", text=text, name="mine.toml")
        disk.refuses_until_there_is_room(load, program.known)
        assert program.session.house_rules.load()["monkey"]["tolerance"] == 0.3

    def test_a_house_rule_that_only_the_game_has_room_for_is_not_called_refused(self, disk, program):
        with ExitStack() as stack:
            change = program.session.house_rules.change
            program.session.house_rules.change = lambda *given: (
                stack.enter_context(disk.full()),
                change(*given),
            )
            program.press("act", action={"do": "set_options", "options": {"tolerance": 0.3}})
        now = program.session.now
        assert now.state.options["tolerance"] == 0.3 and SAYS_SO.search(str(now.notice))
        assert str(now.notice).startswith("That was done in this game, but") and "house-rules.toml" in str(
            now.notice
        )

    @pytest.mark.parametrize("sample", [V1, V2], ids=["format 1", "format 2"])
    def test_an_import(self, sample, disk, program):
        content = (sample / "exported.json").read_bytes()
        disk.refuses_until_there_is_room(lambda: program.post("games/import", content), program.known)
        assert len(program.session.saves.names()) == 2

    def test_converting_the_first_format(self, disk, program):
        shutil.copyfile(V1 / "yazan.sqlite", disk.folder / "games" / "old.sqlite")
        disk.refuses_until_there_is_room(lambda: program.post("games/resume", name="old"), program.known)
        program.assert_a_restart_loses_nothing()
        assert program.session.now.state.ending.winners == (0,)

    def test_it_starts_and_a_game_can_be_taken_off_the_disk_and_deleted(self, disk, program):
        other = program.post("games/import", (V2 / "exported.json").read_bytes())["name"]
        with disk.full():
            program.assert_a_restart_loses_nothing()
            for path in ("game.json", "rolls.csv", "report.html"):
                assert program.client.get(f"/api/{path}", buffered=True).status_code == 200
            program.post("games/delete", name=other)
        assert program.session.saves.names() == [program.session.now.name]

    def test_rolls_too_long_for_memory_are_refused_and_the_report_needs_no_disk(
        self, disk, program, monkeypatch
    ):
        monkeypatch.setattr("assistant.web.games.save_routes.PIECE", 10)
        with disk.full():
            assert SAYS_SO.search(program.client.get("/api/rolls.csv").json["error"])
            assert program.client.get("/api/report.html").text.rstrip().endswith("</html>")

    def test_what_a_kill_left_is_deleted_at_the_next_start(self, disk, program):
        before = disk.contents()
        for place in ("", "games", "profiles", "rules", "https", "collections/mine"):
            write_file(disk.folder / place / f"{DRAFT}0123", b"half")
        write_file(disk.folder / "collections" / f"{DRAFT}4567" / "empty.png", b"half")
        program.restart()
        assert disk.contents() == before


def test_settings(disk, program):
    program.post("dice/settings", changes={"d6": 8})
    disk.refuses_until_there_is_room(lambda: program.post("dice/settings", changes={"d6": 9}), program.known)
    program.assert_a_restart_loses_nothing()


def test_game_files(disk, program):
    text = (EXAMPLES / "squads.toml").read_text().replace("Squad Skirmish", "Mine") + "# Mine\n"
    library = program.room.library
    disk.refuses_until_there_is_room(lambda: program.post("designs/import", text.encode()), library.paths)
    (key,) = (key for key in library.paths() if key.startswith("own:"))
    longer = text + "# and more\n" * 900
    disk.refuses_until_there_is_room(lambda: library.replace(key, longer))
    assert library.path(key).read_text() == longer
    assert library.path(key).with_suffix(".bak").read_text() == text


def test_a_calibration_that_is_made_unasked(disk):
    keeper, shot = CalibrationKeeper(disk.folder, MARKER_MM), Shot("camera", 0, battle()[1], 0)
    disk.refuses_until_there_is_room(lambda: keeper.recall(shot), lambda: keeper.recalled)
    assert load_profile(*disk.folder.iterdir()).calibration.marker_mm == MARKER_MM


def test_calibrating_by_a_photo(disk, program):
    live, photo = program.room.live, encode(battle()[1])
    send = partial(program.post, f"photo?marker_mm={MARKER_MM}", photo)
    disk.refuses_until_there_is_room(send, lambda: (live.tracker, live.camera.name))
    assert live.tracker and load_profile(*(disk.folder / "profiles").iterdir())


class TestTeaching:
    @pytest.fixture
    def tap(self):
        return Example(
            np.random.default_rng(0).integers(0, 255, (30, 30, 3), np.uint8), Box(5, 5, 25, 25), True
        )

    @pytest.fixture
    def kept(self, disk):
        return Collection(shutil.copytree(V1 / "collection", disk.folder / "collections" / "kept"))

    def test_the_first_tap(self, tap, disk, program):
        """Its collection may be begun, but holds nothing until the tap is stored."""
        keeper, room = program.room.teacher.keeper, 0
        while not (keeper.collection and keeper.collection.index.taps):
            assert not program.room.live.examples and not list(disk.folder.rglob("*.png"))
            assert keeper.shelf.listed() == ([keeper.key] if keeper.key else [])
            try:
                with disk.full(room):
                    keeper.keep([tap], tap)
            except UserError as error:
                assert SAYS_SO.search(str(error))
            room += 200
        program.restart()
        assert room > 200 and len(program.room.live.examples) == 1

    def test_a_later_tap(self, tap, kept, disk):
        disk.refuses_until_there_is_room(lambda: kept.keep_examples([tap], tap), lambda: kept.index)
        assert np.array_equal(Collection(kept.folder).examples()[0].picture, tap.picture)

    def test_a_lesson_in_place_of_another(self, kept, disk):
        old = kept.lesson()
        new = replace(old, empty=255 - old.empty, scale=0.5)
        disk.refuses_until_there_is_room(lambda: kept.keep_lesson(new), lambda: kept.index)
        stored = Collection(kept.folder).lesson()
        assert stored.scale == 0.5 and np.array_equal(stored.empty, new.empty)

    def test_a_new_collection(self, kept, disk):
        disk.refuses_until_there_is_room(lambda: Collection.create(disk.folder / "new", "New", kept.lesson()))
        assert Collection(disk.folder / "new").index.standing == kept.index.standing

    def test_the_list_of_what_was_learned(self, kept, disk):
        ledger.note(kept.folder, "game/1", ("a.png",))
        disk.refuses_until_there_is_room(lambda: ledger.note(kept.folder, "game/2", ("b.png",)))
        assert [ledger.pictures(kept.folder, f"game/{n}") for n in (1, 2)] == [("a.png",), ("b.png",)]


def test_the_memory_of_the_toys_is_written_once_there_is_room(disk, monkeypatch):
    monkeypatch.setattr(memory, "RETRY_S", 0)
    calibration, path = load_profile(V2 / "profile.json").calibration, disk.folder / "world.json"
    shutil.copyfile(V1 / "world.json", path)
    kept, before = memory.Memory(path), disk.contents()
    world = kept.recall(calibration)
    world.count, world.changes = 77, world.changes + 1
    with disk.full():
        kept.keep(world)
    assert SAYS_SO.search(str(kept.problem)) and disk.contents() == before
    kept.keep(world)
    assert not kept.problem and memory.Memory(path).recall(calibration).count == 77


def test_the_practice_table(disk):
    (table := PracticeTable(disk.folder / "toys.json")).keep_line_up()
    disk.refuses_until_there_is_room(table.march, lambda: list(table._toys))
    assert PracticeTable(disk.folder / "toys.json")._toys == table._toys != table._line_up


def test_the_certificate(disk):
    disk.refuses_until_there_is_room(lambda: keep_certificate(disk.folder / "https" / "a.pem", ["127.0.0.1"]))


def test_a_model_and_its_manifest_are_replaced_together(disk):
    write_model(path := disk.folder / "mine.onnx", b"old", ["standing"], [])
    disk.refuses_until_there_is_room(lambda: write_model(path, b"new", ["fallen"] * 999, []))
    assert checked_manifest(path, b"new")


@pytest.mark.long
def test_the_download(disk, published_folder, monkeypatch):
    monkeypatch.setenv("TABLETOP_MODELS", str(disk.folder))
    download.backbone_path().write_text("the last one")
    before = disk.contents()
    with disk.full(1_000_000), pytest.raises(UserError, match=SAYS_SO):
        download.fetch(published_folder)
    assert disk.contents() == before


@pytest.mark.parametrize("size", [(240, 320), (241, 321)], ids=["MPEG-4", "MJPG"])
class TestClips:
    @pytest.fixture
    def film(self, program, size):
        noise = np.random.default_rng(0)

        def show(number):
            frame = noise.integers(0, 255, (*size, 3), np.uint8)
            program.room.live.camera.shot = shot = Shot("camera", number / clips.FPS, frame, number)
            program.room.recorder._add(shot)

        show(0)
        return lambda count: [show(number) for number in range(1, count)]

    def frames_in(self, program):
        (clip,) = program.room.recorder.clips()
        video = cv2.VideoCapture(str(clip.video))
        return sum(iter(video.grab, False))

    def test_none_is_begun(self, disk, program, film):
        before = disk.contents()
        with disk.full(), pytest.raises(UserError, match=SAYS_SO):
            program.post("clips/start")
        assert program.room.recorder.seconds is None and disk.contents() == before

    def test_one_that_is_cut_short_says_so_and_keeps_its_start(self, disk, program, film, monkeypatch):
        monkeypatch.setattr(clips, "RESERVE_MB", 0)  # as if another program had taken the last of the room
        with disk.full(500_000):
            program.post("clips/start")
            film(120)
            program.post("clips/stop")
        assert (
            "The end of the clip is lost: the disk is full" in program.client.get("/api/clips").json["notice"]
        )
        assert 0 < self.frames_in(program) < 120

    def test_one_ends_whole_while_the_game_can_still_be_saved(self, disk, program, film, monkeypatch):
        program.post("clips/start")
        film(12)
        monkeypatch.setattr(clips, "RESERVE_MB", 2 * shutil.disk_usage(disk.folder).total / 1e6)
        film(20)
        assert str(program.room.recorder.notice) == "The recording ended because the disk is nearly full."
        assert self.frames_in(program) == 12

    def test_one_can_be_downloaded(self, disk, program, film):
        program.post("clips/start")
        film(60)
        program.post("clips/stop")
        (clip,) = program.room.recorder.clips()
        with disk.full():
            sent = program.client.get(f"/api/clips/download?name={clip.video.name}", buffered=True).data
        assert zipfile.ZipFile(io.BytesIO(sent)).read(clip.video.name) == clip.video.read_bytes()


@pytest.mark.long
@pytest.mark.parametrize(
    "words",
    [
        "markers --out old.png",
        "markers --board --out old.png",
        f"calibrate table.png --marker-mm {MARKER_MM} --out old.png",
        "detect table.png --annotate old.png",
        "detect table.png --json >output",
        "simulate giants --games 1 --sides random,random >output",
        "odds ed melee >output",
        "workshop render --count 2 --size 64 --workers 1 --out scenes",
    ],
)
def test_commands(words, disk):
    cv2.imwrite(str(disk.folder / "table.png"), battle()[1])
    (disk.folder / "old.png").write_text("from before")
    (disk.folder / "output").touch()
    before = disk.contents()
    with disk.full():
        command = f"'{sys.executable}' -m assistant {words}"
        done = subprocess.run(command, shell=True, cwd=disk.folder, capture_output=True, text=True)
    assert done.returncode == 1 and SAYS_SO.search(done.stderr) and len(done.stderr.splitlines()) == 1, done
    assert disk.contents() == before


@pytest.mark.long
@pytest.mark.skipif(bool(SMALL_DISK), reason="this is that run")
def test_all_of_these_on_a_real_file_system_that_is_full(tmp_path):
    """Linux lets a user mount one that only their own process sees, unless that has been turned off."""
    mount = 'mkdir -p "$SMALL_DISK" && mount -t tmpfs -o size=64m small "$SMALL_DISK" && exec "$@"'
    mounted = ["unshare", "--map-root-user", "--mount", "sh", "-c", mount, "sh"]
    env = os.environ | {"SMALL_DISK": str(tmp_path / "disk")}
    run = partial(subprocess.run, env=env, cwd=Path(__file__).parents[1], capture_output=True, text=True)
    if not shutil.which("unshare") or run([*mounted, "true"]).returncode:
        pytest.skip("no file system can be mounted here, so only a limit on the size of files was tried")
    done = run(
        [*mounted, sys.executable, "-m", "pytest", "-m", "", f"--basetemp={tmp_path / 'own'}", __file__]
    )
    assert done.returncode == 0, done.stdout
