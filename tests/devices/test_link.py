"""The link on a clock of its own, over a cable that misbehaves."""

import tracemalloc
from collections import Counter
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from assistant.devices import ports, protocol
from assistant.devices.lights import SHORTEST_S, Lights, Pips, Stripes
from assistant.devices.link import Link
from assistant.devices.ports import Finder, Listed, Opened
from assistant.devices.virtual import VirtualBoard

RED = (255, 0, 0)


class Bench:
    """A board that resets and is deaf for a while whenever its port opens, as an Arduino does."""

    def __init__(self, noise=0.0, seed=0):
        self.random, self.noise, self.now = Random(seed), noise, 100.0
        self.released, self.loaded, self.plugged_at, self.awake_at = 0, True, 0, 0
        self.board = VirtualBoard(self.release, lambda: self.now)
        self.link = Link(self.connect, random=Random(seed))

    def release(self):
        self.released += 1
        return self.loaded

    def reset(self):
        self.board.reset()
        self.awake_at = self.now + self.random.uniform(0.5, 3)

    def connect(self):
        self.carry(b"")
        self.reset()
        return Opened(self, "bench", True)

    def carry(self, data):
        if self.now < self.plugged_at:
            raise OSError("unplugged")
        harmed = (byte if self.random.random() > self.noise else self.random.randrange(512) for byte in data)
        return bytes(byte for byte in harmed if byte < 256) if self.now >= self.awake_at else b""

    def read(self, size):
        return self.carry(self.board.read(size))

    def write(self, data):
        self.board.write(self.carry(data))

    def close(self):
        pass

    def run(self, done, mishaps=0.0):
        for _ in range(5000):
            if done():
                return
            self.now += 0.03
            if (chance := self.random.random()) < mishaps:
                self.reset()
            elif chance < 2 * mishaps:
                self.plugged_at = self.now + self.random.uniform(0.05, 10)
            self.link.step(self.now)
        raise AssertionError("it never happened")


def test_a_thousand_drops_through_noise_resets_and_unplugging():
    bench, fates = Bench(noise=0.05), Counter()
    for number in range(1000):
        bench.run(lambda: bench.link.has_gate, 0.0005)
        bench.link.show(((RED, number % 30),), 50)
        before, bench.loaded = bench.released, number % 7 > 0
        drop = bench.link.drop()
        bench.run(lambda drop=drop: drop.fate != "moving", 0.0005)
        fate, rested = drop.fate, bench.now + 1.5
        bench.run(lambda rested=rested: bench.now > rested, 0.0005)
        allowed = {"unknown": (0, 1), "unsent": (0,), "dropped" if bench.loaded else "empty": (1,)}
        assert bench.released - before in allowed[fate] and drop.fate == fate
        fates[fate] += 1
    assert fates["dropped"] > 650 and fates["unknown"] > 20, fates


def test_noise_alone_delays_drops_and_lights_and_loses_neither():
    bench = Bench(noise=0.05, seed=1)
    for number in range(1, 30):
        bench.run(lambda: bench.link.has_gate)
        drop = bench.link.drop()
        assert bench.link.drop() is drop
        bench.link.show(((RED, number),), 100)
        bench.run(lambda number=number: bench.board.leds.count((100, 0, 0)) == number)
        assert (drop.fate, bench.released) == ("dropped", number)


def test_with_no_board_a_drop_is_not_kept_for_later():
    bench = Bench()
    drop = bench.link.drop()
    bench.run(lambda: bench.now > 110)
    assert (drop.fate, bench.released) == ("unsent", 0)


def test_endless_garbage_takes_bounded_memory():
    bench, random = Bench(), Random(0)
    bench.read = lambda size: random.choice([b"7" * size, random.randbytes(size).replace(b"\n", b"")])
    tracemalloc.start()
    bench.run(lambda: bench.now > 160)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 200_000 and bench.link.board is None


WORDS = st.sampled_from(
    ["OK", "TABLETOP", "ERROR", "1", "0", "9" * 20, "idle", "dropped", "gate", "leds=999", "leds="]
)


@given(st.lists(st.binary() | st.lists(WORDS).map(lambda words: protocol.frame(1, " ".join(words)))))
def test_nothing_that_a_port_says_breaks_the_link(chunks):
    bench = Bench()
    bench.read = lambda _: chunks.pop() if chunks else b""
    bench.run(lambda: not chunks)
    assert bench.link.leds <= protocol.MOST_LEDS and not bench.released


class Listener:
    def __init__(self, says=b""):
        self.says, self.heard = says, b""

    def read(self, _):
        return self.says

    def write(self, data):
        self.heard += data

    def close(self):
        pass


def plug(monkeypatch, **named):
    """Each port is its USB maker's name and what is on the other end."""
    monkeypatch.setattr(
        ports,
        "listed",
        lambda: [
            Listed(n, "", maker, (maker, 1, id(p)) if maker else None) for n, (maker, p) in named.items()
        ],
    )
    monkeypatch.setattr(ports, "open_port", lambda name: named[name][1])


def run(link, start, seconds):
    for tick in range(seconds * 20):
        link.step(start + tick / 20)


def test_looking_for_the_board_writes_to_nothing_else(monkeypatch):
    modem, printer = Listener(), Listener(b"start\necho:Marlin\n")
    plug(monkeypatch, a=(None, modem), b=("CH340", printer), c=("Arduino", VirtualBoard(lambda: True)))
    link = Link(Finder("auto"))
    run(link, 0, 8)
    assert link.name == "c" and link.has_gate and not modem.heard + printer.heard


def test_the_board_is_found_again_under_a_new_name(monkeypatch):
    board, stranger = VirtualBoard(lambda: True), Listener()
    plug(monkeypatch, old=("Arduino", board))
    find = Finder("old")
    find()
    plug(monkeypatch, old=("CH340", stranger), new=("Arduino", board))
    assert find() == Opened(board, "new", True)


def test_a_stock_strip_gets_adalight_frames_and_nothing_else(monkeypatch):
    strip = Listener(b"Ada\n")
    plug(monkeypatch, wled=("CP210x", strip))
    link = Link(Finder("wled"), stock_leds=3)
    link.show((((255, 0, 51), 2),), 100)
    run(link, 0, 7)
    assert strip.heard == (b"Ada\0\2\x57" + bytes([100, 0, 20] * 2 + [0] * 3)) * 3


@pytest.mark.parametrize("leds", [8, 30, 60])
def test_the_lights_show_every_die_and_never_strobe(leds):
    class Strip:
        def show(self, runs, brightness):
            shown.append((now, runs))

    shown, strip = [], Strip()
    strip.leds = leds
    lights = Lights(strip)
    lights.play([Pips(tuple((face, RED) for face in (6, 1, 5, 6, 6, 2, 1, 1, 1)))])
    for tick in range(300):
        now = tick / 10
        lights.step(now, Stripes(((tick % 2, 0, 255),)), 50)
    assert [n for _, runs in shown for colour, n in runs if colour == RED] == [6, 1, 5, 6, 6, 2, 1, 1, 1]
    assert all(sum(n for _, n in runs) <= leds + 1 and len(runs) <= protocol.MOST_RUNS for _, runs in shown)
    assert min(b[0] - a[0] for a, b in pairwise(shown)) >= SHORTEST_S - 1e-9
