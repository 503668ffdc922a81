"""The page in two tabs of one browser."""

from contextlib import suppress

import pytest
from playwright.sync_api import Error, expect

from tests.browser.ears import VOICE
from tests.browser.player import Player
from tests.tools import until

SAY = "import('/static/voice/speech.js').then((voice) => (voice.sayNow('Hello.'), voice.isSpeaking()))"


def beside(first, script=""):
    second = first.context.new_page()
    second.add_init_script(script)
    second.goto(first.url)
    second.locator("#screen").wait_for()
    return second


def crash(tab):
    with tab.expect_event("crash"), suppress(Error):
        tab.goto("chrome://crash")


@pytest.mark.parametrize(
    "leave",
    [lambda tab: tab.goto("about:blank"), lambda tab: tab.close(), crash],
    ids=["left", "closed", "crashed"],
)
def test_only_the_last_used_speaks_until_it_is_gone(leave, visit):
    first = visit("none", script=VOICE).page
    second = beside(first, VOICE)

    def speakers():
        return [tab for tab in (first, second) if tab.evaluate(SAY)]

    until(lambda: speakers() == [second])
    for used in (first, second, first):
        used.keyboard.press("Shift")
        until(lambda used=used: speakers() == [used])
    leave(first)
    until(lambda: second.evaluate(SAY))


def test_only_the_last_used_counts_down(visit):
    """Another would not know that this one is still speaking, and would move the game on too soon."""
    player = visit(moves_on=True)
    other = Player(beside(player.page))
    for screen in (player, other):
        expect(screen.page.locator(".figure")).to_have_count(10)
    player.page.keyboard.press("Shift")
    until(lambda: not other.page.evaluate("import('/static/page/tabs.js').then((tabs) => tabs.leads())"))
    other.count_by_hand()
    player.start_to_a_count()
    expect(other.page.locator("#big.counting")).to_be_visible()
    assert not other.page.evaluate("'tick' in window")
    player.page.close()
    other.page.wait_for_function("() => window.tick")
    other.page.evaluate("tick(); tick()")
    expect(other.page.locator("#prompt h2")).to_have_text("Everyone moves")
