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
)
app.callback(invoke_without_command=True)(play.start)
for command in (
    play.demo,
    play.play,
    pictures.markers,
    pictures.tower_template,
    pictures.lens,
    pictures.calibrate,
    pictures.detect,
    pictures.measure,
    watch.watch,
    teaching.teach,
    taps.fetch,
    odds.odds,
    simulate.simulate,
    devices.devices,
):
    app.command()(command)
app.add_typer(dice.app, name="dice")
app.add_typer(workshop.app, name="workshop")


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
