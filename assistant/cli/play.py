"""The commands that serve the page."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.devices import LedCount, Leds, Tower, check_addresses
from assistant.cli.pictures import LensFile
from assistant.cli.teaching import ModelFile

if TYPE_CHECKING:
    from assistant.vision.detection.detector import Detector
    from assistant.web.room import Room

Port = Annotated[
    int | None,
    typer.Option(min=0, max=65535, help="The port to serve on; 8077, or any free one, unless given."),
]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")]
OnLan = Annotated[bool, typer.Option("--lan", help="Let phones on this network join, or be the camera.")]
Language = Annotated[
    str | None,
    typer.Option(metavar="CODE", help="The page's language, such as de, in place of the browser's."),
]
Light = Annotated[bool, typer.Option("--light", help="Also open the page for a projector over the table.")]
DataDir = Annotated[Path | None, typer.Option(help="Where games, table profiles and house rules are kept.")]


def start(
    context: typer.Context,
    port: Port = None,
    no_browser: NoBrowser = False,
    lan: OnLan = False,
    data_dir: DataDir = None,
    language: Language = None,
) -> None:
    """A camera referee for toy-soldier games on a real table. With no command, it opens the page."""
    if context.invoked_subcommand is None:
        from assistant.cli import rooms, serving

        serving.serve(rooms.USUAL, None, data_dir, None, port, not no_browser, lan, language)
    elif port is not None or no_browser or lan or data_dir or language:
        raise typer.BadParameter(f"put the flags after {context.invoked_subcommand}")


def demo(
    port: Port = None,
    no_browser: NoBrowser = False,
    data_dir: DataDir = None,
    model: ModelFile = None,
    lan: OnLan = False,
    language: Language = None,
    light: Light = False,
) -> None:
    """Play on a practice table, with no camera or toys."""
    from assistant.cli import rooms, serving

    serving.serve(rooms.USUAL, "practice", data_dir, model, port, not no_browser, lan, language, light)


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
    marker_mm: Annotated[
        float | None, typer.Option(help="Calibrate by markers of this size as soon as they are in view.")
    ] = None,
    tower: Tower = None,
    leds: Leds = None,
    led_count: LedCount = None,
    dice_camera: Annotated[str | None, typer.Option(help="A second camera, over the dice tray.")] = None,
    language: Language = None,
    light: Light = False,
) -> None:
    """Referee a game on a real table."""
    from assistant.cli import rooms, serving

    check_addresses(tower, leds)

    def real(folder: Path, detector: "Detector") -> "Room":
        room = rooms.real_room(
            folder, detector, camera, lens=lens_file, dice_camera=dice_camera, marker_mm=marker_mm
        )
        room.accessories.override(tower, leds, led_count)
        return room

    serving.serve(
        {**rooms.USUAL, "real": real}, "real", data_dir, model, port, not no_browser, lan, language, light
    )
