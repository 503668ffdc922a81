"""A player who never sees the page. They hear it, see the real table, move its toys and hold a clicker."""

import math
import re
from typing import NamedTuple

from assistant.geometry import INCH, Point
from assistant.practice.table import RED
from assistant.scenes.view import View
from assistant.table import Pixel
from tests.tools import until

# Headless Chromium has no voice, so this stands in for the system's. The first is one that uses a server.
VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => [false, true].map((localService) => ({ lang: "en", localService }));
    speechSynthesis.speak = (utterance) => {
        if (utterance.voice.localService && utterance.text) spoken.push(utterance.text);
        if (!window.longWinded) setTimeout(() => utterance.onend?.(), 20);
    };
"""
MOULDS = {
    "archer": {"bow"},
    "spearman": {"spear"},
    "warrior": {"sword"},
    "soldier": {"bow", "spear", "sword"},
}
COUNTS = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"]
NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]
PHRASE = re.compile(
    r"(?:(?P<side>Red|Blue)'s|the) (?:(?P<behind>\w+) behind him|"
    r"(?P<which>[a-z ]*?) ?(?P<noun>archer|spearman|warrior|soldier)"
    r"(?: from the (?P<end>\w+))?(?: in the (?P<rank>\w+) rank)?)"
)


class Seen(NamedTuple):
    side: str
    mould: str
    at: Point

    def towards(self, ways):
        """Red began at the left end of the picture, so its own left is up that."""
        forward, left = (self.at.x, -self.at.y) if self.side == "Red" else (-self.at.x, self.at.y)
        return sum(
            {"front": forward, "back": -forward, "left": left, "right": -left}[way] for way in ways.split()
        )


def meant(words, toys):
    """The standing toys that a sentence points out."""
    found, side = [], None
    for phrase in PHRASE.finditer(words):
        side = phrase["side"] or side
        own = [toy for toy in toys if toy.side == side]
        if phrase["behind"]:
            leader = found[-1]
            file = [
                t
                for t in own
                if abs(t.at.y - leader.at.y) < 18 and t.towards("front") < leader.towards("front")
            ]
            found += sorted(file, key=lambda toy: toy.towards("back"))[: NUMBERS.index(phrase["behind"]) + 1]
            continue
        like = [toy for toy in own if toy.mould in MOULDS[phrase["noun"]]]
        if phrase["rank"]:
            ranks = sorted({round(toy.towards("back")) for toy in like})
            like = [toy for toy in like if round(toy.towards("back")) == ranks[COUNTS.index(phrase["rank"])]]
        way, place = (phrase["end"], COUNTS.index(phrase["which"])) if phrase["end"] else (phrase["which"], 0)
        assert way or len(like) == 1, words
        found.append(sorted(like, key=lambda toy: -toy.towards(way))[place])
    assert found, words
    return found


class Listener:
    def __init__(self, player):
        self._page, self._table, self._live = player.page, player.room.practice, player.room.live
        self.heard, self.presses = [], 0

    @property
    def toys(self):
        standing = (toy for toy in self._table._toys if not toy.fallen)
        return [Seen("Red" if toy.colour == RED else "Blue", toy.mould, toy.at) for toy in standing]

    def hear(self):
        try:
            self.heard.append(until(lambda: self._page.evaluate(f"spoken[{len(self.heard)}]"), 20))
        except AssertionError:
            raise AssertionError(f"it fell silent after {self.heard[-6:]}") from None
        return self.heard[-1]

    def the_rest(self):
        """What it goes on to say until it pauses. Those lines are still to be heard."""
        until(
            lambda: self._page.evaluate(
                "import('/static/voice/speech.js').then((voice) => !voice.isSpeaking())"
            )
        )
        return " ".join(self._page.evaluate("spoken")[len(self.heard) :])

    def click(self):
        self.presses += 1
        self._page.keyboard.press("PageDown")

    def tip(self, words):
        for toy in meant(words, self.toys):
            assert self._table.tip(_pixel(toy.at))

    def advance(self, side, inches, stop_short_mm):
        """Each toy in turn, towards its nearest enemy."""
        for toy in [toy for toy in self.toys if toy.side == side]:
            enemy = min(
                (other.at for other in self.toys if other.side != side), key=lambda at: math.dist(at, toy.at)
            )
            if (mm := min(inches * INCH, math.dist(enemy, toy.at) - stop_short_mm)) > 15:
                self._table.grab(_pixel(toy.at))
                self._table.drag(_pixel(toy.at.towards(enemy, mm)))
                self._table.drop()
                self._live.catch_up()


def _pixel(at):
    return Pixel(*View().project([*at, 0])[:2])
