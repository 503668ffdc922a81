"""Games played without a look at the page, and the game moving on by itself."""

import json
import math
import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from assistant.game.commands import NewGame
from assistant.geometry import INCH, Point
from tests.browser.crowds import crowd
from tests.browser.ears import VOICE, Listener
from tests.browser.player import BANNERS_STAY
from tests.browser.real_dice import begin
from tests.browser.visits import armies
from tests.presentation.eyes import millimetres
from tests.tools import until

HEAR_SOUNDS = """
    window.sounds = 0;
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (at) { sounds++; start.call(this, at); };
"""


def seated(visit, game, seed):
    player = visit(script=VOICE, moves_on=True, seed=seed)
    player.room.session.submit(NewGame(game))
    expect(player.page.locator(".figure")).to_have_count(14 if game == "yazan" else 10)
    return player, Listener(player)


def check_the_ending(listener, player):
    """The toys that were tipped on its word alone are those that the game has down."""
    winner, state = listener.heard[-1].split()[0], player.room.session.now.state
    assert [state.sides[side].name for side in state.ending.winners] == [winner]
    until(lambda: not player.page.locator(".alert.task").count())
    assert {toy.side for toy in listener.toys} == {winner}
    assert len(listener.toys) == sum(not figure.down for figure in state.figures.values())
    assert not any("Stand up" in line or re.search(r"\d", line) for line in listener.heard)
    assert not [line for line, following in pairwise(listener.heard) if line == following], listener.heard


def test_a_whole_game_of_eds(visit):
    player, listener = seated(visit, "ed", seed=4)
    listener.click()
    while "wins" not in (line := listener.hear()):
        if moving := re.match("(Everyone|Red|Blue) moves", line):
            for side in ("Red", "Blue") if moving[1] == "Everyone" else [moving[1]]:
                listener.advance(side, 5.5, 40)
            listener.click()
        elif line.startswith("Tip"):
            listener.tip(line)
    check_the_ending(listener, player)


def test_a_whole_game_of_yazans(visit):
    player, listener = seated(visit, "yazan", seed=1)
    listener.click()
    while "wins" not in (line := listener.hear()):
        if line.startswith("Take off"):
            listener.tip(line)
        elif turn := re.match("(Red|Blue)'s turn", line):
            if "can attack" not in listener.the_rest():
                listener.advance(turn[1], 3.6, 120)
                listener.click()
        elif re.search("can attack|Press to", line):
            listener.click()
    check_the_ending(listener, player)


def test_each_mishap_of_a_turn_among_24_toys_is_put_right_by_ear(visit):
    player = visit(toys=armies(300, 6, ("sword", "bow")), script=VOICE, moves_on=True, seed=5)
    expect(player.page.locator(".figure")).to_have_count(24)
    listener = Listener(player)

    def line_of(side, mould):
        return sorted((t for t in listener.toys if t[:2] == (side, mould)), key=lambda toy: toy.at.y)

    def ahead(toy, mm):
        return Point(toy.at.x + mm, toy.at.y)

    def lying(words, was):
        toy = listener.eyes.find(words)
        assert toy.lying and toy[:2] == was[:2] and math.dist(toy.at, was.at) < 25
        return toy

    def knock_over(toy):
        listener.turn_over(toy)
        return lying(*listener.hear_just("Stand up (.*). It is still in the game."), toy)

    listener.click()
    listener.hear_of("Up to six inches")
    warriors = line_of("Red", "sword")
    strayed = listener.move(warriors[2], ahead(warriors[2], 8 * INCH))
    words, length = listener.hear_just("(.*) went (.*) too far.")
    assert listener.eyes.find(words) == strayed
    listener.move(strayed, ahead(strayed, -millimetres(length) - 10))
    assert listener.hear() == "That is better."

    # A sleeve catches two of a kind, and later the first of them again.
    for fallen in (warriors[0], warriors[4]), (warriors[0],):
        for toy in [*map(knock_over, fallen)]:
            listener.turn_over(toy)
            assert listener.hear() == "Red's warrior is standing again."
    assert len(listener.toys) == 24

    for toy in (*line_of("Red", "sword"), *line_of("Red", "bow")):
        if toy.at.x < warriors[2].at.x + INCH:
            listener.move(toy, ahead(toy, 4.5 * INCH))
    listener.click()
    listener.hear_of("Blue moves")
    listener.click()
    meant = listener.eyes.to_tip(listener.hear_of("Tip"))
    mistaken = min(line_of("Blue", "bow"), key=lambda toy: math.dist(toy.at, meant[0].at))
    listener.turn_over(mistaken)
    wrong, right = listener.hear_just("That is the wrong toy. Stand up (.*). Then tip (.*).")
    listener.turn_over(lying(wrong, mistaken))
    assert listener.hear().endswith("is standing again.") and listener.eyes.find(right) in meant
    listener.turn_over(*meant)
    while (line := listener.hear()) != "Turn two.":
        if line.startswith("Tip"):
            listener.tip(line)
    toys, figures = player.room.session.now.situation.toys, player.room.session.now.state.figures
    assert all(toys[n].lying == figure.down for n, figure in figures.items())
    assert len(listener.toys) == sum(not figure.down for figure in figures.values()) < 24


@pytest.mark.parametrize("way_out", ["Undo", "Done moving"])
def test_a_warning_that_is_undone_or_played_past_is_not_called_better(way_out, visit):
    player = visit(script=VOICE)
    listener = Listener(player)
    expect(player.page.locator(".figure")).to_have_count(10)
    for _ in range(2):
        player.go_on()
    listener.hear_of("Up to six inches")
    toy = listener.toys[0]
    listener.move(toy, Point(toy.at.x + 8 * INCH, toy.at.y))
    assert listener.hear().endswith("too far.")
    player.press(way_out)
    expect(player.page.locator(".alert.warning")).to_have_count(0)
    assert "better" not in listener.hear() + listener.the_rest()


@pytest.mark.parametrize(
    ("locale", "chosen"),
    [("en-US", "Samantha"), ("en-GB", "Daniel"), ("en-NZ", "Karen"), ("es-MX", "Paulina"), ("de-DE", None)],
)
def test_the_voice_is_a_plain_local_one_of_the_pages_language(locale, chosen, visit):
    names = {"Albert": "en-US", "Bad News": "en-US", "Burbujas": "en-US", "Samantha": "en-US"}
    names |= {"Daniel": "en-GB", "Karen": "en-AU", "Mónica": "es-ES", "Paulina": "es_MX", "Google": "de-DE"}
    voices = [
        {"name": name, "lang": lang, "localService": name != "Google", "default": name in ("Albert", "Karen")}
        for name, lang in names.items()
    ]
    page = visit("none", script=f"{VOICE} speechSynthesis.getVoices = () => {json.dumps(voices)}").page
    said = page.evaluate(
        """async (locale) => {
            const { sayNow, voice } = await import("/static/voice/speech.js");
            Object.assign(document.documentElement, { lang: locale.slice(0, 2) }).dataset.locale = locale;
            return voice() && new Promise((resolve) => {
                speechSynthesis.speak = ({ voice, lang }) => resolve([voice.name, lang]);
                sayNow("Hello");
            });
        }""",
        locale,
    )
    assert said == (chosen and [chosen, names[chosen].replace("_", "-")])


def test_a_turn_of_eds_with_sixty_figures_takes_two_presses(visit):
    player = crowd(visit, "ed", gap_mm=40, script=VOICE, moves_on=True)
    listener = Listener(player)
    player.go_on()
    while (line := listener.hear()) != "Turn two.":
        if re.match("(Red|Blue) moves", line):
            listener.click()
        elif line.startswith("Tip"):
            expect(player.page.locator("body.flying")).to_have_count(0)
            player.tip_the_fallen()
    said = " ".join(listener.heard)
    assert listener.presses == 2 and said.count("shoots") == 2 and "fights" in said and "hits of ten" in said


def test_a_move_chimes_or_is_too_far_and_speech_can_be_interrupted(visit):
    player = visit(script=VOICE + HEAR_SOUNDS)
    page, listener = player.page, Listener(player)
    expect(page.locator(".figure")).to_have_count(10)
    for key in ("Space", "Enter"):
        page.keyboard.press(key)
        player.idle()
    while "Press when you are done" not in listener.hear():
        pass
    player.look_again()
    sounds, inch = page.evaluate("sounds"), (player.spot(1, 0)[0] - player.spot(0, 0)[0]) / 40.15
    x, y = [*player.rings("^Red").values()][2]
    player.drag((x, y), (x + 4 * inch, y))
    page.wait_for_function(f"() => sounds > {sounds}")
    page.evaluate("window.longWinded = true; speechSynthesis.cancel = () => (window.cancelled = true); 0")
    player.drag((x + 4 * inch, y), (x + 8 * inch, y))
    assert listener.hear() == (too_far := "Red's spearman went two inches too far.")
    page.keyboard.press("Escape")
    assert page.evaluate("cancelled")
    page.evaluate("window.longWinded = false")
    page.keyboard.press("PageUp")
    assert [listener.hear() for _ in range(3)] == ["Blue goes first.", too_far, "Everyone moves."]


@pytest.mark.parametrize("how", ["clicker", "phone", "undo"])
def test_the_count_can_be_stopped(how, visit):
    player = visit(moves_on=True)
    page, phone = player.page, player.join(role="player")
    expect(page.locator(".figure")).to_have_count(10)
    expect(phone.page.locator(".figure")).to_have_count(10)
    player.start_to_a_count()
    if how == "undo":
        page.evaluate("tick(); tick()")
        expect(page.locator("#prompt h2")).to_have_text("Everyone moves")
        player.press("Undo")
    elif how == "phone":
        phone.press("Wait")
    else:
        page.keyboard.press("PageUp")
    until(lambda: player.room.spotlight.count(player.room.session.now) == "stopped")
    expect(page.locator("#big.counting")).to_have_count(0)
    page.evaluate("tick(); tick(); tick()")
    player.idle()
    assert player.headline == "Who goes first?"


def test_ten_arrows_with_real_dice_are_one_handful(visit):
    rank = [0.15 + 0.07 * file for file in range(10)]
    player = begin(
        lambda camera: visit(camera, script=VOICE + BANNERS_STAY),
        "ed",
        [(0.2, y) for y in rank],
        [(0.42, y) for y in rank],
        "Archer",
    )
    page, listener = player.page, Listener(player)
    player.press("Red first")
    for _ in range(3):
        player.go_on()
    expect(page.locator(".entry")).to_contain_text("Red, roll 10 dice10 arrows: you need fours.")
    while listener.hear() != "Red, roll ten dice, you need fours.":
        pass
    page.get_by_label("Or how many show 4 or more").fill("4")
    page.keyboard.press("Enter")
    expect(page.locator("#banner .big")).to_have_text("4 hits of 10Blue loses 4")
    assert listener.hear() == "Four hits of ten. Blue loses four."
    expect(page.locator(".burst")).to_have_count(4)


def test_with_no_voice_speak_shows_as_off_and_says_why(visit):
    player = visit("none", script="speechSynthesis.getVoices = () => [{ lang: 'en', localService: false }]")
    for screen, where in ((player, "#dialog"), (player.join(role="player"), "#toast")):
        screen.press("Speak", "#screen")
        expect(screen.page.locator(where)).to_contain_text("no English voice")
        expect(screen.page.locator("#screen [aria-label=Speak]")).to_have_attribute("aria-pressed", "false")
