"""The `tabletop` command: the only place that builds real parts and starts their loops.

Commands import what they need when they run, so that each starts quickly.
"""

import io
import sys

import typer

from assistant.cli import devices, dice, odds, pictures, play, simulate, taps, teaching, watch, workshop
from assistant.cli.failures import fail
from assistant.cli.launcher import keep_log
from assistant.cli.output import log_as_complaints
from assistant.cli.stopping import stop_as_ctrl_c_does

app = typer.Typer(
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    epilog="For pictures and videos there are also detect, measure, watch, calibrate, lens, teach and dice, "
    "and for making models there is workshop. Each command has its own --help.",
)
app.callback(invoke_without_command=True)(play.start)
for command in (
    play.demo,
    play.play,
    pictures.markers,
    pictures.tower_template,
    taps.fetch,
    devices.devices,
    odds.odds,
    simulate.simulate,
):
    app.command(short_help=command.__doc__)(command)  # or a long one would be cut off
# A player needs none of the rest, so the help only names them.
for tool in (
    pictures.detect,
    pictures.measure,
    watch.watch,
    pictures.calibrate,
    pictures.lens,
    teaching.teach,
):
    app.command(hidden=True)(tool)
app.add_typer(dice.app, name="dice", hidden=True)
app.add_typer(workshop.app, name="workshop", hidden=True)


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a file's name may not fit the terminal's encoding
    log_as_complaints()
    keep_log()
    stop_as_ctrl_c_does()
    try:
        app(prog_name="tabletop")
    except Exception as error:
        sys.exit(fail(error))
