"""A player who never sees the page. They hear it, see the real table, move its toys and hold a clicker."""

import math
import re

from assistant.geometry import INCH, centre
from assistant.practice.line_ups import RED
from assistant.practice.table import footprint
from assistant.scenes.view import View
from assistant.table import Pixel
from tests.presentation.eyes import Eyes, Seen
from tests.tools import until

# Headless Chromium has no voice, so this stands in for the system's. The first is one that uses a server.
VOICE = """
    window.spoken = [];
    window.SpeechSynthesisUtterance = function (text) { this.text = text; };
    speechSynthesis.getVoices = () => [false, true].map((localService) =>
        ({ lang: document.documentElement.lang, name: "", localService }));
    speechSynthesis.speak = (utterance) => {
        if (utterance.voice.localService && utterance.text) spoken.push(utterance.text);
        if (!window.longWinded) setTimeout(() => utterance.onend?.(), 20);
    };
"""


class Listener:
    def __init__(self, player):
        self._page, self._table, self._live = player.page, player.room.practice, player.room.live
        self.heard, self.presses, self._last_moved = [], 0, None

    @property
    def eyes(self):
        toys = [
            Seen(
                "Red" if t.colour == RED else "Blue",
                t.mould,
                centre([t.at, footprint(t).head or t.at]),
                t.fallen,
            )
            for t in self._table._toys
        ]
        terrain = [("hill" if block.hill else "obstacle", block.corners) for block in self._table._blocks]
        return Eyes(toys, terrain, None if self._last_moved is None else toys[self._last_moved])

    @property
    def toys(self):
        return [toy for toy in self.eyes.toys if not toy.lying]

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

    def hear_of(self, start):
        """The next line that starts so."""
        while not self.hear().startswith(start):
            pass
        return self.heard[-1]

    def hear_just(self, pattern):
        """The parts of the very next line."""
        found = re.fullmatch(pattern, self.hear())
        assert found, self.heard[-6:]
        return found.groups()

    def tip(self, line):
        self.turn_over(*self.eyes.to_tip(line))

    def turn_over(self, *toys):
        """Tips those that stand, and stands up those that lie."""
        for toy in toys:
            assert self._table.tip(_pixel(toy.at))

    def move(self, toy, to):
        self._last_moved = self.eyes.toys.index(toy)
        self._table.grab(_pixel(toy.at))
        self._table.drag(_pixel(to))
        self._table.drop()
        self._live.catch_up()
        return self.eyes.toys[self._last_moved]

    def advance(self, side, inches, stop_short_mm):
        """Each toy in turn, towards its nearest enemy."""
        for toy in [toy for toy in self.toys if toy.side == side]:
            enemy = min(
                (other.at for other in self.toys if other.side != side), key=lambda at: math.dist(at, toy.at)
            )
            if (mm := min(inches * INCH, math.dist(enemy, toy.at) - stop_short_mm)) > 15:
                self.move(toy, toy.at.towards(enemy, mm))


def _pixel(at):
    return Pixel(*View().project([*at, 0])[:2])
