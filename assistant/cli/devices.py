"""The command that lists and tests the tower and the strip."""

import threading
import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.output import AsJson, print_json, print_table, say
from assistant.devices.addresses import strip_address, tower_address
from assistant.devices.protocol import MOST_LEDS
from assistant.errors import UserError
from assistant.language import Message

if TYPE_CHECKING:
    from assistant.devices.link import Link
    from assistant.devices.output import Output

Tower = Annotated[
    str | None, typer.Option(help="The port of a board with our firmware, auto to look for one, or none.")
]
Leds = Annotated[
    str | None,
    typer.Option(help="The serial port of a strip, HOST[:PORT] of a WLED strip on the network, or none."),
]
LedCount = Annotated[int | None, typer.Option(min=1, max=MOST_LEDS, help="How many LEDs the strip has.")]
PATIENCE_S = 15


def check_addresses(tower: str | None, leds: str | None) -> None:
    """So that a mistake is told of before anything starts."""
    if tower:
        tower_address(tower)
    if leds:
        strip_address(leds)


def devices(
    tower: Tower = None, leds: Leds = None, led_count: LedCount = None, as_json: AsJson = False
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


def _test(tower: str | None, leds: str | None, led_count: int | None) -> None:
    from assistant.devices.link import Link, links_to

    for link in filter(None, links_to(tower, leds, led_count)):
        stop = threading.Event()
        thread = threading.Thread(target=link.run, args=(stop,))
        thread.start()
        try:
            _test_strip(link)
            if isinstance(link, Link):
                _test_board(link)
        finally:
            stop.set()
            thread.join()


def _test_strip(link: "Output") -> None:
    from assistant.devices.output import STAGES

    if not _soon(lambda: not link.problem):
        raise UserError(link.problem)
    say(f"{link.name}: {link.parts}")
    if not link.leds:
        return
    link.test()
    for stage in STAGES:
        say(Message("device-test-stage", stage=stage))
        _soon(lambda stage=stage: link.test_stage != stage)  # type: ignore[misc]
        if problem := link.problem:
            raise UserError(problem)


def _test_board(link: "Link") -> None:
    from assistant.game.hardware.rolling import told_of_test

    if link.is_old:
        say("Its firmware is older: flash the sketch in firmware/ to set its angles or take more LEDs.")
    if link.has_gate:
        drop = link.drop()
        _soon(lambda: drop.fate != "moving")
        say(told_of_test(drop))
