"""Correcting real dice, deleting saved games, and a game that cannot be exported."""

from functools import partial

from playwright.sync_api import expect

from tests.browser.player import BANNERS_STAY
from tests.browser.real_dice import roll_off, volley


def test_a_typed_number_of_hits_is_corrected(visit):
    player = volley(visit)
    page = player.page
    page.get_by_label("Or how many show").fill("1")
    player.press("Enter", "#entry")
    expect(page.locator("#latest .sum")).to_have_text("1 hit")

    page.get_by_text("Correct a die").click()
    player.press("1 hit", "#amend")
    page.get_by_label("How many really show").fill("4")
    player.press("Enter", "#amend")
    expect(page.locator("#toast")).to_contain_text("must be from 0 to 3")
    page.get_by_label("How many really show").fill("2")
    player.press("Enter", "#amend")
    expect(page.locator("#latest .sum")).to_have_text("2 hits")
    expect(page.locator("#score .army").first).to_contain_text("1 standing, 2 fallen")


def test_a_face_is_corrected_once_and_after_a_failed_request(visit):
    player = roll_off(partial(visit, script=BANNERS_STAY))
    page = player.page
    for face in (4, 2):
        player.face(face).click()
        player.idle()
    expect(page.locator("#banner")).to_contain_text("goes first")
    page.get_by_text("Correct a die").click()
    expect(page.locator("#banner")).to_be_empty()  # or the keys would move up when it went
    player.face(2, "#amend").click()
    page.route("**/api/dice/amend", lambda route: route.abort(), times=1)
    player.face(6, "#amend").click()
    expect(page.locator("#toast")).to_contain_text("The referee has stopped")
    player.idle()
    sent = player.posts()
    player.double_click(player.face(6, "#amend"))
    expect(page.locator("#latest")).to_contain_text("Blue goes first")
    assert player.dice_shown() == [4, 6] and sent == ["/api/dice/amend"]


def test_saved_games_are_deleted_after_asking_even_if_damaged(visit, tmp_path):
    laptop = roll_off(visit)
    laptop.new_game("measure")
    games = tmp_path / "data" / "games"
    (games / "broken.sqlite").write_bytes(b"not a game" * 200)
    before = set(games.glob("*.sqlite"))

    player = laptop.join(role="player")
    expect(player.page.locator("#prompt h2")).to_have_text("Set up")
    player.press("Games", "nav")
    cards = player.page.locator(".save")
    expect(cards).to_have_count(len(before) - 1)
    for left in reversed(range(1, len(before))):  # the damaged one is the newest, so it comes first
        player.double_click(player.button("Delete", ".save"))
        player.page.keyboard.press("Enter")  # the focus is on "Keep it"
        expect(player.page.get_by_text("Delete it for good?")).to_have_count(0)
        assert len(list(games.glob("*.sqlite"))) == left + 1
        player.press("Delete", ".save")
        player.press("Yes, delete it", ".save")
        expect(cards).to_have_count(left - 1)
    assert [path.name != "broken.sqlite" for path in games.glob("*.sqlite")] == [True]


def test_why_a_game_cannot_be_exported_takes_the_links_place(visit):
    player = roll_off(visit)
    page, problem = player.page, "This game is <b>too long</b> to export."
    player.press("Games", "nav")
    expect(page.get_by_role("link", name="Export")).to_be_visible()

    page.route(
        "**/api/view*", lambda route: route.fulfill(json=route.fetch().json() | {"export_problem": problem})
    )
    page.reload()
    expect(page.locator(".entry")).to_be_visible()
    player.press("Games", "nav")
    expect(page.locator("dialog")).to_contain_text(problem)
    expect(page.get_by_role("link", name="Battle report")).to_be_visible()
    expect(page.get_by_role("link", name="Export")).to_have_count(0)
