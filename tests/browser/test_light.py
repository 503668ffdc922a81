"""The practice table's projector, and the projector's own page."""

from playwright.sync_api import expect

from tests.tools import until


def test_the_practice_tables_projector_aligns_itself_and_a_move_is_followed_under_it(visit):
    player = visit()
    player.press("Lights", "nav")
    player.press("Shine a projector", "dialog")
    expect(player.page.locator("[data-state=aligned]")).to_be_visible()
    player.page.keyboard.press("Escape")
    kinds = lambda: [shape.kind for shape in player.room.projecting.showing.shapes]  # noqa: E731
    until(lambda: kinds() == ["ring"] * 10)
    player.go_on()
    x, y = next(iter(player.rings("Red").values()))
    player.drag((x, y), (x + 80, y))
    until(lambda: "trail" in kinds() and kinds().count("ring") == 10)
    figures = player.room.session.now.state.figures.values()
    assert sum(bool(figure.origin) for figure in figures) == 1 and len(figures) == 10


def test_the_projectors_page_takes_the_clicker_keeps_still_if_asked_and_is_not_for_viewers(visit):
    player = visit()
    page = player.join("light", (1280, 720)).page
    expect(page.locator("[data-kind=ring]")).to_have_count(10)
    page.keyboard.press("PageDown")
    expect(page.locator("[data-kind=prompt]").first).to_have_text("Who goes first?")
    while not page.locator("[data-kind=die]").count():
        revision = player.room.session.now.revision
        page.keyboard.press("PageDown")
        until(lambda was=revision: player.room.session.now.revision != was)
        if player.room.session.now.position.summary and player.room.session.now.position.summary.dice:
            expect(page.locator("[data-kind=die]").first).to_be_attached()
    die = page.locator("[data-kind=die]").first
    expect(die).to_have_css("animation-iteration-count", "1")
    page.emulate_media(reduced_motion="reduce")
    expect(die).to_have_css("animation-name", "none")
    expect(player.join("light", role="viewer").page.locator("#light")).to_have_count(0)
