"""Saving the battle report from the page, and opening it where there is no network."""

from playwright.sync_api import expect

from assistant.rules.core.actions import End
from assistant.rules.ed.turn import Initiative
from assistant.situation import NameToy
from assistant.web.story.glyphs import glyphs
from tests.browser import screens
from tests.game.battles import fight, line_up
from tests.game.playing import do
from tests.rules.table import RED
from tests.tools import until

UNDRAWN = """() => Promise.all([...document.querySelectorAll("image")].map(({ href }) =>
    Object.assign(new Image(), { src: href.baseVal }).decode().then(() => 0, () => 1)))"""
ICONS = "import('/static/page/icons.js').then((icons) => icons.ICONS)"
PATHS_DIFFER = """([a, b]) => [a, b].map((d) => {
    const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
    path.setAttribute("d", d);
    return path.getTotalLength();
}).reduce((first, second) => Math.abs(first - second) > 0.01)"""


def saved(player, path):
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Save the battle report").click()
    download.value.save_as(path)
    return path


def test_a_saved_report_opens_offline_with_no_script_on_a_phone_and_in_print(visit, browser, tmp_path):
    player = visit(camera="none")
    session = player.room.session
    line_up(session, session.now.game)
    do(session, NameToy(1, "<i>" + "W" * 27))
    fight(session)
    expect(player.page.locator("#prompt h2")).to_contain_text("wins!")
    player.press("Report")
    expect(player.page.locator("#records")).to_contain_text("1 battle")
    expect(player.page.get_by_label("Photographs")).to_have_count(0)  # there is no camera
    path = saved(player, tmp_path / "report.html")

    phone = {"width": 360, "height": 700}
    with browser.new_context(offline=True, java_script_enabled=False, viewport=phone) as context:
        page, asked = context.new_page(), []
        page.on("request", lambda request: request.url.startswith("data:") or asked.append(request.url))
        page.goto(path.as_uri())
        for heading in ("Turn 1", "The turning point", "The luckiest roll", "The hero", "The dice"):
            expect(page.get_by_role("heading", name=heading).last).to_be_visible()
        expect(page.locator("#records")).to_contain_text("<i>WWW")
        assert asked == [path.as_uri()] and page.evaluate("document.documentElement.scrollWidth") == 360
        assert page.evaluate("[...document.fonts].map((font) => font.status)") == ["loaded"]
        assert page.pdf().count(b"/Type /Page\n") <= 2 + page.locator(".scene").count() / 2
    with browser.new_context(bypass_csp=True, viewport=phone) as context:
        (page := context.new_page()).goto(path.as_uri())
        assert not screens.serious(page)

    icons = player.page.evaluate(ICONS)
    assert not [name for name, d in glyphs().items() if player.page.evaluate(PATHS_DIFFER, [d, icons[name]])]


def test_the_players_ask_for_photographs_and_see_a_toys_record(visit):
    player = visit()
    page, room = player.page, player.room
    expect(page.locator(".figure")).to_have_count(10)
    do(room.session, NameToy(1, "Pip"))
    expect(page.locator(".figure[aria-label^=Pip]")).to_be_visible()
    player.press("Start the battle")
    until(lambda: room.photographer.album(room.session.now).photographs)
    do(room.session, Initiative(RED), End((RED,)))
    expect(page.locator("#prompt h2")).to_contain_text("wins!")
    player.press("Report")

    def read():
        with page.expect_popup() as popup:
            page.get_by_role("link", name="Read it").click()
        expect(popup.value.locator("header")).to_have_css("text-align", "center")  # its styles are allowed
        assert not any(popup.value.evaluate(UNDRAWN))
        return popup.value.locator("defs image").count(), popup.value.locator(".scene image").count()

    assert read() == (10, 0)
    with page.expect_response("**/api/story"):
        page.get_by_label("Photographs of the play area").check()
    assert read() == (10, 1)
    player.press("Close", "dialog")
    page.locator(".figure[aria-label^=Pip]").press("Enter")
    expect(page.locator("#chosen .record")).to_contain_text("1 battle")
