"""The archives that packaging/build.py wrote, unpacked and used as a parent would."""

import json
import shutil
import socket
from contextlib import closing, contextmanager
from urllib.parse import urlsplit

import pytest

from tests.bundles.machines import AWKWARD, Linux, Page, Windows, archive
from tests.tools import until

pytestmark = pytest.mark.long
PATIENCE_S = 180


@pytest.fixture(scope="module", params=[Linux, Windows], ids=["linux", "windows"])
def fresh(request, tmp_path_factory):
    with closing(request.param(home := tmp_path_factory.mktemp("home"))) as machine:
        yield machine
    shutil.rmtree(home, ignore_errors=True)


@pytest.fixture
def machine(fresh):
    shutil.rmtree(fresh.games, ignore_errors=True)
    for notes in (fresh.log, fresh.home / "opened", fresh.home / "shown"):
        notes.parent.mkdir(parents=True, exist_ok=True)
        notes.write_text("")
    return fresh


def is_served(page):
    with socket.socket() as caller:
        return caller.connect_ex(("127.0.0.1", urlsplit(page.address).port)) == 0


def spoken(page, text):
    sound = page.fetch("api/voice/say", {"text": text})
    return sound.startswith(b"RIFF") and sound


def play_a_turn(page):
    until(lambda: len(page.ask("view")["table"]["figures"]) == 10 and page.ask("view")["offers"], PATIENCE_S)
    while (view := page.ask("view"))["prompt"]["stage"] != "Turn 2":
        page.ask("act", {"revision": view["revision"], "action": view["offers"][0]["action"]})
    return view


@pytest.mark.parametrize("system", ["linux", "windows"])
def test_an_archive_is_under_400_mb(system):
    assert archive(system).stat().st_size < 400e6


def test_it_plays_speaks_measures_and_resumes_after_being_killed_from_a_read_only_stick(machine):
    with machine.mounted("--bind", "--read-only", machine.bundle, at=machine.bundle):
        with machine.serving("demo", "--port", "0") as page:
            assert b"Tabletop Assistant" in page.fetch("") and page.fetch("static/main.js")
            played, pulse = play_a_turn(page), page.ask("pulse")
            assert not pulse["backbone"]["lacking"] and pulse["voice"]["ready"]
            sound = until(lambda: spoken(page, "Red wins."), PATIENCE_S)
            assert len(sound) > 20_000
            (picture := machine.home / AWKWARD / "table.jpg").write_bytes(page.fetch("api/frame.jpg"))
        until(lambda: not is_served(page))

        with machine.serving("demo", "--port", "0") as page:
            resumed = page.ask("view")
            if isinstance(machine, Linux):  # whose launcher passes a signal on
                page.process.terminate()
                assert page.process.wait(PATIENCE_S) == 0
        assert played["log"] and (resumed["log"], resumed["prompt"]["stage"]) == (played["log"], "Turn 2")
        assert list(machine.games.glob("practice/games/*.sqlite"))

        measured = machine.run("measure", machine.path(picture), "--marker-mm", "80", "--quick", "--json")
        assert sum("base_mm" in each for each in json.loads(measured.stdout)["figures"]) == 10, measured


def test_a_double_click_opens_the_page_a_second_opens_the_same_and_quit_ends_it(machine):
    with machine.double_clicked() as first, machine.double_clicked() as second:  # either may be the quicker
        until(lambda: len(machine.opened()) == 2 and 0 in (first.poll(), second.poll()), PATIENCE_S)
        (page,) = map(Page, set(machine.opened()))
        page.ask("venue/table", {"table": "real"})
        assert isinstance(page.ask("devices/ports"), list) and not page.ask("pulse")["camera"]["practice"]
        page.ask("venue/quit", {})
        assert (first.wait(PATIENCE_S), second.wait(PATIENCE_S)) == (0, 0)
    assert not is_served(page) and not machine.shown()


@contextmanager
def spoilt(path, how):
    whole = path.with_name("whole")
    path.rename(whole)
    try:
        if how != "missing":
            content = bytearray(whole.read_bytes())
            content[len(content) // 2] ^= 1
            path.write_bytes(content[: len(content) // 2] if how == "cut short" else content)
            shutil.copystat(whole, path)
        yield
    finally:
        whole.replace(path)


@pytest.mark.parametrize(
    ("name", "how", "word"),
    [
        ("{library}", "missing", "missing"),
        ("{library}", "cut short", "damaged"),
        ("{packages}/assistant/_models/figures.onnx", "missing", "missing"),
        ("{packages}/assistant/web/static/main.js", "one bit wrong", "damaged"),
        ("program/files.txt", "missing", "Unpack the whole download"),
    ],
)
def test_a_missing_or_damaged_file_is_named(machine, name, how, word):
    name = name.format(library=machine.library, packages=machine.packages)
    with spoilt(machine.bundle / name, how):
        done = machine.run("demo", "--no-browser", "--port", "0")
    last = done.stderr.splitlines()[-1]
    assert done.returncode == 1 and name in last and word in last and "Traceback" not in done.stderr
    assert name in machine.log.read_text()


def test_after_a_double_click_that_is_said_in_a_window(machine):
    with spoilt(machine.bundle / machine.library, "missing"), machine.double_clicked():
        until(lambda: f"{machine.library} is missing. Unpack" in machine.shown(), PATIENCE_S)


@pytest.mark.parametrize("left", [None, "practice/games/.lock"], ids=["new", "played in before"])
def test_a_read_only_folder_is_named(machine, left):
    machine.games.mkdir(parents=True)
    if left:
        (machine.games / left).parent.mkdir(parents=True)
        (machine.games / left).touch()
    with machine.mounted("--bind", "--read-only", machine.games, at=machine.games), machine.double_clicked():
        until(lambda: "read-only" in machine.shown(), PATIENCE_S)
    assert "tabletop-assistant" in machine.shown() and "cannot be saved here" in machine.log.read_text()


def test_a_full_disk_is_named(machine):
    with machine.mounted("-t", "tmpfs", "-o", "size=4k", "none", at=machine.games):
        machine.do("fallocate", "--length", "4k", machine.games / "filler")
        with machine.double_clicked():
            until(lambda: "The disk is full" in machine.shown(), PATIENCE_S)


def test_a_port_in_use_is_named(machine):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        done = machine.run("--port", port)
    assert done.returncode == 1 and f"port {port} is in use" in done.stderr
    assert f"port {port} is in use" in machine.log.read_text()


def test_every_package_has_its_licence(machine):
    listed = (machine.bundle / "licences/README.txt").read_text().lower().replace("_", "-").replace(".", "-")
    packages = [path.name.split("-")[0] for path in (machine.bundle / machine.packages).glob("*.dist-info")]
    names = [name.lower().replace("_", "-").replace(".", "-") for name in ("python", "openssl", *packages)]
    assert len(names) > 30 and [name for name in names if f"\n{name} " not in listed] == []
    assert "GNU AFFERO" in (machine.bundle / "licences/tabletop-assistant.txt").read_text()
