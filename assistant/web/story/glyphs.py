"""The page's icons, for a file that has no script. They are read from its own, so that each is drawn once."""

import re
from functools import cache
from pathlib import Path

SCRIPT = Path(__file__).parents[1] / "static" / "page" / "icons.js"
DOT = 0.45


def _ring(found: re.Match[str]) -> str:
    x, y, r = [*map(float, found[1].split(",")), DOT][:3]
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 0 {2 * r:g} 0a{r:g} {r:g} 0 1 0 {-2 * r:g} 0"


@cache
def glyphs() -> dict[str, str]:
    """By name, the path of each on a square of 24. Those that are made from others are left out."""
    icons = re.findall(r'^  "?([\w-]+)"?: ["`](.*)["`],$', SCRIPT.read_text(encoding="utf-8"), re.MULTILINE)
    paths = {name: re.sub(r"\$\{(?:ring|dot)\(([-\d., ]+)\)\}", _ring, path) for name, path in icons}
    return {name: path for name, path in paths.items() if "$" not in path}
