"""The `tabletop` command: the only place that builds real parts and starts their loops.

Commands import what they need when they run, so that each starts quickly.
"""

import errno
import io
import sys

import typer

from assistant.cli import devices, dice, odds, pictures, play, simulate, taps, teaching, watch, workshop
from assistant.cli.output import complain, log_as_complaints
from assistant.cli.stopping import stop_as_ctrl_c_does
from assistant.errors import UserError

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
    stop_as_ctrl_c_does()
    try:
        app(prog_name="tabletop")
    except UserError as error:
        complain(error)
        sys.exit(1)
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG):
            raise
        complain(f"{error.filename or 'the output'}: cannot be written ({error.strerror})")
        sys.stdout = None  # or Python would try again as it exits
        sys.exit(1)
    except ImportError as error:
        if "DLL load failed" not in str(error):
            raise
        complain(
            f"Windows lacks a library ({str(error).strip()}); install Microsoft's Visual C++ "
            "Redistributable, and on an N edition the Media Feature Pack"
        )
        sys.exit(1)
