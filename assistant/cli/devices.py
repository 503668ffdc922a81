"""The command that lists and tests serial devices."""

import threading
import time
from collections.abc import Callable
from typing import Annotated

import typer

from assistant.cli.output import AsJson, print_json, print_table, say
from assistant.errors import UserError

Tower = Annotated[
    str | None, typer.Option(help="The port of a board with our firmware, or auto to look for one.")
]
Leds = Annotated[str | None, typer.Option(help="The port of a WLED or Adalight strip, or of a second board.")]
LedCount = Annotated[int, typer.Option(min=1, max=255, help="How many LEDs a WLED or Adalight strip has.")]
PATIENCE_S = 15


def devices(
    tower: Tower = None, leds: Leds = None, led_count: LedCount = 30, as_json: AsJson = False
) -> None:
    """List the serial ports. With --tower or --leds, test that one: colours, and one drop."""
    from assistant.devices.ports import listed

    if tower or leds:
        _test(tower, leds, led_count)
        return
    ports = [{"port": p.name, "description": p.description, "looks_like": p.maker} for p in listed()]
    if as_json:
        print_json({"ports": ports})
    elif ports:
        print_table(
            ["Port", "Is", "Could be a board"], ([value or "no" for value in port.values()] for port in ports)
        )
    else:
        say("No serial port was found.")


def _soon(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + PATIENCE_S
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.05)
    return bool(condition())


def _test(tower: str | None, leds: str | None, led_count: int) -> None:
    from assistant.devices.lights import FULL_BRIGHTNESS, SHORTEST_S, Stripes
    from assistant.devices.link import links_to
    from assistant.game.hardware.rolling import FATES

    for link in filter(None, links_to(tower, leds, led_count)):
        stop = threading.Event()
        thread = threading.Thread(target=link.run, args=(stop,))
        thread.start()
        try:
            if not _soon(lambda link=link: not link.problem):  # type: ignore[misc]
                raise UserError(link.problem)
            found = link.parts if link.board else "no word from it, so it is taken for WLED or Adalight"
            say(f"{link.name}: {found}")
            for name, colour in {"red": (255, 0, 0), "green": (0, 255, 0), "blue": (0, 0, 255)}.items():
                if link.leds:
                    say(f"All {link.leds} LEDs should be {name}.")
                    link.show(Stripes((colour,)).runs(link.leds), FULL_BRIGHTNESS // 2)
                    time.sleep(SHORTEST_S)
            if link.has_gate:
                drop = link.drop()
                _soon(lambda drop=drop: drop.fate != "moving")  # type: ignore[misc]
                say(
                    FATES.get(
                        drop.fate, "Dice fell." if drop.fate == "dropped" else "The gate opened and shut."
                    )
                )
        finally:
            stop.set()
            thread.join()
