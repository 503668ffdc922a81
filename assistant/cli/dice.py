"""The command that reads dice in pictures."""

from typing import TYPE_CHECKING

import typer

from assistant.cli.output import AsJson, print_json, say
from assistant.cli.pictures import Images

if TYPE_CHECKING:
    from assistant.vision.capture.pictures import Frame

app = typer.Typer(help="Read dice.", no_args_is_help=True, rich_markup_mode=None)


@app.command()
def read(images: Images, as_json: AsJson = False) -> None:
    """Read the pip d6 and numbered d10 in pictures taken from above."""
    from assistant.cli.survey import each_picture
    from assistant.queries.dice import find_dice
    from assistant.vision.dice.reader import load_dice_reader

    reader = load_dice_reader()

    def report(name: str, frame: "Frame") -> None:
        dice = find_dice(reader, frame)
        if as_json:
            print_json({"source": name, "dice": dice})
        else:
            told = (
                f"d{d['sides']} {d['value'] or ('too small' if d['too_small'] else 'unsure')}" for d in dice
            )
            say(f"{name}: {', '.join(told) or 'no dice'}")

    raise typer.Exit(each_picture(images, report))
