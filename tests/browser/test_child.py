"""The Monkey's Rules, for a child who cannot read."""

import re

from playwright.sync_api import expect

from assistant.rules.monkey.turn import EndTurn
from tests.browser.ears import VOICE
from tests.browser.player import BANNERS_STAY
from tests.browser.screens import serious
from tests.game.duels import facing_each_other, rolled
from tests.game.playing import do
from tests.rules.table import strike

SMALL_PRINT = re.compile(r"%|\d\.\d|ruling")
# Of each button that can be seen: its icons, and the toy or side that it shows.
PICTURES = """() => [...document.querySelectorAll("button:has([data-icon])")]
    .filter((button) => button.checkVisibility())
    .map((button) => [...button.querySelectorAll(".crop, .crest, [data-icon]")]
        .map((part) => part.dataset.icon ?? part.dataset.figure ?? part.outerHTML)
        .join())"""


def by_picture(player, icon, within="body"):
    return player.page.locator(within).locator(f"button:visible:has([data-icon={icon}])").first


def press(player, icon, within="body"):
    by_picture(player, icon, within).click()
    player.idle()


def test_a_whole_game_by_pictures_alone(visit):
    player = visit(script=VOICE, seed=3)
    page = player.page
    page.emulate_media(reduced_motion="reduce")
    player.new_game("monkey")
    expect(page.locator(".figure[aria-label$=archer]")).to_have_count(4)
    press(player, "child")
    player.tap([*player.rings("^Red").values()][1])
    press(player, "dragon", "#chosen")
    page.get_by_text("Name it").click()  # by the parent
    page.get_by_label("Its name").fill("<b>Puff</b>")
    page.keyboard.press("Enter")
    player.idle()
    press(player, "fold", "#chosen")
    press(player, "flag", "#actions")

    pressed, pools = [], 0
    for _ in range(400):
        if page.locator("#banner .victory").count() or player.room.session.now.state.ending:
            break
        assert not SMALL_PRINT.search(page.locator("main").inner_text())
        assert not page.locator(":is(#dock, #cards) button:visible:not(:has(svg, .crop))").all_inner_texts()
        assert len(set(pictures := page.evaluate(PICTURES))) == len(pictures), pictures
        if left := re.search(r"(\d) actions? left", player.headline):
            assert page.locator(".tokens i").count() == int(left[1])
        pressed.append(icon := page.locator("#big [data-icon]").get_attribute("data-icon"))
        if icon == "charge" and not pools:  # she picks her own, this once
            page.locator(
                f".figure[data-figure='{page.locator('#big .crop').get_attribute('data-figure')}']"
            ).press("Enter")
            expect(page.locator("#chosen .pools").first).to_be_visible()
            assert not SMALL_PRINT.search(page.locator("main").inner_text()) and not serious(page)
            pools += 1
            press(player, "charge", "#chosen")
            continue
        chore = page.locator(".alert.task").count()
        player.go_on()
        if chore and icon != "tick":
            player.catch_up()  # or else she presses the tick
    expect(page.locator("#banner .victory")).to_contain_text("wins!")
    assert pressed[:2] == ["dice", "place"] and {"feet", "charge", "hand"} <= {*pressed} and pools
    said = " ".join(page.evaluate("spoken"))
    assert "<b>Puff</b>" in said and not SMALL_PRINT.search(said)

    press(player, "again", "#actions")
    expect(page.locator(".figure[aria-label='<b>Puff</b>']")).to_have_count(1)


def test_reserves_with_no_camera_are_told_apart_and_placed_one_after_another(visit):
    player = visit("none", audience="child")
    page = player.page
    player.new_game("monkey")
    for side, across in (("Red", 0.15), ("Blue", 0.3)):
        player.add(side, (across, 0.7), (across, 0.8))
        for down, kind in ((0.7, "wand"), (0.8, "horse")):
            player.tap(player.spot(across, down))
            press(player, kind, "#chosen")
        press(player, "fold", "#chosen")
    player.go_on()
    player.go_on()
    tiles = page.locator("#reserve .crop")
    assert len(set(tiles.evaluate_all("all => all.map(tile => tile.toDataURL())"))) == 2
    player.look_again()
    for tile in (tiles.first, tiles.last):
        tile.click()
        expect(page.locator("#chosen h3")).to_contain_text(tile.get_attribute("title"))
    press(player, "tap", "#chosen")
    player.tap(player.spot(0.5, 0.5))
    expect(page.locator("#cards")).to_contain_text("within 2 hands of its own end")


def test_who_won_and_a_short_charge_are_shown_in_pictures(visit):
    player = visit("none", audience="child", script=BANNERS_STAY)
    page, session = player.page, player.room.session
    facing_each_other(session, 10)
    player.catch_up()
    do(session, strike("charge", (1, 2)))
    expect(page.locator("#banner .shortfall .crop")).to_have_count(2)
    expect(page.locator("#banner .shortfall .charger .crop")).to_have_attribute("data-figure", "1")

    do(session, EndTurn())
    rolled(session, strike("charge", (2, 1)), (1, 1, 2), (6, 5))
    expect(page.locator("#banner .total b")).to_have_text(["4", "11"])
    expect(page.locator("#banner .total:has([data-icon=trophy]) .crop")).to_have_attribute("data-figure", "1")
