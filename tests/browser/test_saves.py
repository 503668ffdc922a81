import shutil

from playwright.sync_api import expect

from tests.browser.test_room import practice
from tests.test_formats import V2


def test_the_oldest_of_many_saves_can_be_reached(visit, tmp_path):
    player = practice(visit, "measure")
    (folder,) = {path.parent for path in tmp_path.rglob("*.sqlite")}
    for number in range(103):
        shutil.copyfile(V2 / "yazan.sqlite", folder / f"{number}.sqlite")
    player.press("Games", "nav")
    expect(player.page.locator(".save")).to_have_count(100)
    player.press("Show older games (3)", "dialog")
    expect(player.page.locator(".save")).to_have_count(103)
    expect(player.page.get_by_role("button", name="Show older games")).to_have_count(0)


def test_a_clip_that_ends_for_want_of_room_says_so_with_no_dialog_open(visit, monkeypatch):
    player = practice(visit, "measure")
    player.room.recorder.start()
    expect(player.page.locator("#recording")).to_be_visible()
    monkeypatch.setattr("assistant.vision.capture.clips.RESERVE_MB", 10**12)
    expect(player.page.locator("#toast")).to_contain_text("ended because the disk is nearly full")
    expect(player.page.locator("#recording")).to_be_hidden()
