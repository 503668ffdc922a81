"""Which tower and strip are in use: as flags say for one run, or as chosen in the page and remembered."""

import threading
from contextlib import suppress
from typing import Literal

from assistant.devices import ports
from assistant.devices.addresses import NONE, TOWER, Choice, strip_address, tower_address
from assistant.devices.link import Link, strip_link
from assistant.devices.output import Output
from assistant.devices.ports import Finder
from assistant.errors import WriteError
from assistant.game.settings import SettingsFile
from assistant.language import Text

STEP_S = 0.1
CLOSING_S = 2.0  # a stalled port can take half a minute to close, and is not waited for

Role = Literal["tower", "strip"]


class Connections:
    """Nothing is opened until `run` is called."""

    def __init__(
        self, settings: SettingsFile, tower: Link | None = None, strip: Output | None = None
    ) -> None:
        """A link that is given, such as the practice table's, is used in place of the remembered one."""
        self.tower, self.strip = tower, strip  # a strip on the tower's board has no link of its own
        self._settings, self._lock, last = settings, threading.Lock(), settings.now
        self._finders: dict[Role, Finder] = {"tower": Finder(NONE), "strip": Finder(TOWER)}
        self._remembered: dict[Role, Choice] = {}  # only those that are not for this run alone
        self._led_count = last.led_count or next((link.led_count for link in self.links), None)
        self._light_both = False
        if not tower:
            self._use("tower", last.tower, remembered=True)
        if not strip:
            self._use("strip", last.strip, remembered=True)
        self._count_leds()

    @property
    def links(self) -> list[Output]:
        return [link for link in (self.tower, self.strip) if link]

    @property
    def strips(self) -> list[Output]:
        """Those that the game lights."""
        on_tower = self._light_both or self.address("strip") == TOWER
        return [link for link in (self.tower if on_tower else None, self.strip) if link]

    @property
    def chosen_strip(self) -> Output | None:
        return next(reversed(self.strips), None)

    @property
    def faults(self) -> dict[Role, Text]:
        """A remembered device that has been left in its box is no fault."""
        links: dict[Role, Output | None] = {"tower": self.tower, "strip": self.strip}
        return {
            role: link.fault
            for role, link in links.items()
            if link and link.fault and (link.has_worked or role not in self._remembered)
        }

    def address(self, role: Role) -> str:
        return self._finders[role].choice.address

    def override(self, tower: str | None, strip: str | None, led_count: int | None) -> None:
        """For this run only. With two named, the tower's own LEDs are lit as well."""
        with self._lock:
            if tower:
                self._use("tower", ports.choice_of(tower_address(tower), ports.listed()), remembered=False)
            if strip:
                self._use("strip", ports.choice_of(strip_address(strip), ports.listed()), remembered=False)
            self._light_both = bool(tower and strip and self.strip)
            self._led_count = led_count or self._led_count
            self._count_leds()

    def choose(self, role: Role, typed: str) -> None:
        """If it cannot be remembered, nothing changes."""
        address = tower_address(typed) if role == "tower" else strip_address(typed)
        choice = ports.choice_of(address, ports.listed())
        with self._lock:
            self._settings.change(**{role: choice})
            self._use(role, choice, remembered=True)
            self._light_both = False
            self._count_leds()

    def set_led_count(self, count: int) -> None:
        with self._lock:
            self._settings.change(led_count=count)
            self._led_count = count
            self._count_leds()

    def run(self, stop: threading.Event) -> None:
        """For a thread of its own. Each link gets another, so that none waits for a stalled one."""
        running: dict[Output, tuple[threading.Thread, threading.Event]] = {}
        while not stop.is_set():
            links = self.links
            for link in running.keys() - links:
                running.pop(link)[1].set()
            for link in links - running.keys():
                done = threading.Event()
                running[link] = threading.Thread(target=link.run, args=(done,), daemon=True), done
                running[link][0].start()
            self._remember_moves()
            stop.wait(STEP_S)
        for _, done in running.values():
            done.set()
        for thread, _ in running.values():
            thread.join(CLOSING_S)

    def _use(self, role: Role, choice: Choice, remembered: bool) -> None:
        self._finders[role] = finder = Finder(choice)
        self._remembered.pop(role, None)
        if remembered:
            self._remembered[role] = choice
        if role == "tower":
            self.tower = None if choice.address == NONE else Link(finder)
        else:
            self.strip = None if choice.address in (NONE, TOWER) else strip_link(choice.address, finder)
        tower, strip = self._finders["tower"], self._finders["strip"]
        if strip.choice.address not in (NONE, TOWER) and strip.choice.is_at(tower.choice):
            strip.choice, self.strip = Choice(TOWER), None  # one board is both
            if "tower" not in self._remembered:
                self._remembered.pop("strip", None)
        ports.pair(tower, strip)

    def _count_leds(self) -> None:
        for link in self.links:
            link.led_count = self._led_count if link is self.chosen_strip else None

    def _remember_moves(self) -> None:
        with self._lock:
            for role, remembered in self._remembered.items():
                if (choice := self._finders[role].choice) != remembered:
                    self._remembered[role] = choice
                    with suppress(WriteError):  # it can still be found from where it was
                        self._settings.change(**{role: choice})
