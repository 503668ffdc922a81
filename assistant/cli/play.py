"""The commands that serve the page."""

from pathlib import Path
from typing import Annotated

import typer

from assistant.cli.devices import LedCount, Leds, Tower
from assistant.cli.pictures import LensFile
from assistant.cli.teaching import ModelFile

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="The port to serve on; 8077, or any free one, unless given."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]
OnLan = Annotated[bool, typer.Option("--lan", help="Let phones on this network join, or be the camera.")]
DataDir = Annotated[Path | None, typer.Option(help="Where games, table profiles and house rules are kept.")]


def demo(
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: DataDir = None,
    model: ModelFile = None,
    lan: OnLan = False,
) -> None:
    """Play on a practice table, with no camera or toys."""
    from assistant.cli import serving

    serving.serve(serving.practice_room, data_dir, model, port, not no_browser, lan)


def play(
    camera: Annotated[
        str | None,
        typer.Option(help="A camera's number, a stream's address, a video, a picture, a folder, or none."),
    ] = None,
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: OnLan = False,
    data_dir: DataDir = None,
    model: ModelFile = None,
    lens_file: LensFile = None,
    tower: Tower = None,
    leds: Leds = None,
    led_count: LedCount = 30,
    dice_camera: Annotated[str | None, typer.Option(help="A second camera, over the dice tray.")] = None,
) -> None:
    """Referee a game on a real table."""
    from assistant.cli import serving
    from assistant.devices.link import links_to

    links = links_to(tower, leds, led_count)
    serving.serve(
        lambda folder, detector: serving.real_room(
            folder, detector, camera, None, lens_file, links, dice_camera
        ),
        data_dir,
        model,
        port,
        not no_browser,
        lan,
    )
