"""The commands that serve the page."""

import gc
import webbrowser
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from assistant.cli.data_folder import private_data_folder
from assistant.cli.devices import LedCount, Leds, Tower, check_addresses
from assistant.cli.output import say
from assistant.cli.pictures import LensFile
from assistant.cli.teaching import ModelFile
from assistant.errors import UserError

if TYPE_CHECKING:
    from assistant.vision.detection.detector import Detector
    from assistant.web.contract.share import Table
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


def _serve(
    table: "Table | None",
    data_dir: Path | None,
    port: int | None,
    browser: bool,
    lan: bool,
    language: str | None,
    model: Path | None = None,
    light: bool = False,
    real: "Callable[[Path, Detector], Room] | None" = None,
) -> None:
    """With no `table`, as after a double click, a copy that is running already is opened in its place."""
    from assistant.cli.presence import Presence

    with closing(Presence(private_data_folder(data_dir))) as presence:
        if table is None and (running := presence.port_of_another()):
            address = f"http://127.0.0.1:{running}/"
            if lan or language or port not in (None, 0, running):
                raise UserError(f"another copy is running at {address}; press Quit there to use these flags")
            say(f"Tabletop Assistant is already at {address}")
            if browser:
                webbrowser.open(address)
            return
        gc.disable()  # importing makes many objects and little garbage, and a search only delays the page
        from assistant.cli import rooms, serving

        gc.freeze()
        gc.enable()
        builders: rooms.Builders = {**rooms.USUAL, "real": real} if real else rooms.USUAL
        serving.serve(builders, table, presence, model, port, browser, lan, language, light)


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
        _serve(None, data_dir, port, not no_browser, lan, language)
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
    _serve("practice", data_dir, port, not no_browser, lan, language, model, light)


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
    check_addresses(tower, leds)

    def real(folder: Path, detector: "Detector") -> "Room":
        from assistant.cli.rooms import real_room

        room = real_room(
            folder, detector, camera, lens=lens_file, dice_camera=dice_camera, marker_mm=marker_mm
        )
        room.accessories.override(tower, leds, led_count)
        return room

    _serve("real", data_dir, port, not no_browser, lan, language, model, light, real)
