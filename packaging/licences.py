"""The licence of everything in a bundle, gathered into one folder with a list."""

import json
import re
import shutil
from collections.abc import Iterator
from dataclasses import dataclass
from importlib.metadata import distributions
from pathlib import Path

import conda
from build import HERE
from systems import System

A_LICENCE = re.compile(r"licen[cs]e|copying|notice|^ofl", re.IGNORECASE)
SOURCE_LABELS = ("source", "source code", "repository", "github", "code", "homepage")
NEEDS_NO_TEXT = re.compile("Apache|blessing")  # the second is SQLite's word for the public domain


@dataclass(frozen=True)
class Part:
    name: str
    version: str
    licence: str
    source: str
    texts: list[Path]


def _conda_parts(lock: str, only: str = "") -> Iterator[Part]:
    for package in conda.packages(lock):
        index, about = (json.loads((package / "info" / f"{n}.json").read_text()) for n in ("index", "about"))
        if re.search(only, index["name"]):
            texts = sorted(filter(Path.is_file, package.glob("info/licenses/**/*")))
            yield Part(index["name"], index["version"], index["license"], about.get("home", ""), texts)


def _wheel_parts(packages: Path) -> Iterator[Part]:
    for wheel in distributions(path=[str(packages)]):
        about = wheel.metadata.json
        named = [
            each.split(" :: ")[-1] for each in about.get("classifier", []) if each.startswith("License ::")
        ]
        licence = str(about.get("license_expression") or ", ".join(named) or about.get("license", ""))
        links = dict(each.lower().split(", ", 1) for each in about.get("project_url", []))
        source = next((links[label] for label in SOURCE_LABELS if label in links), about.get("home_page", ""))
        files = (each for each in wheel.files or [] if A_LICENCE.search(str(each)))
        texts = [packages / each for each in files if each.suffix != ".py"]
        yield Part(wheel.name, wheel.version, licence.split("\n")[0], str(source), texts)


def gather(system: System, bundle: Path) -> None:
    """A part with no text of its own stops the build, but for Apache's licence, which names nobody."""
    parts = [
        *_conda_parts(f"{system.name}-python"),
        *_conda_parts(
            f"{system.name}-compiler", only="-crt-git"
        ),  # a little of it is linked into the launcher
        *_wheel_parts(bundle / "program" / system.site_packages),
    ]
    lent = {part.name: part.texts for part in _conda_parts("licences")}  # for wheels that lack theirs
    folder = bundle / "licences"
    folder.mkdir()
    apache = next(text for part in parts for text in part.texts if text.name == "LICENSE.APACHE")
    shutil.copyfile(apache, folder / "Apache-2.0.txt")
    lines = []
    for part in sorted(parts, key=lambda part: part.name.lower()):
        if texts := part.texts or lent.get(part.name):
            whole = b"\n\n".join(f"==== {text.name}\n\n".encode() + text.read_bytes() for text in texts)
            (folder / f"{part.name}.txt").write_bytes(whole)
        elif not NEEDS_NO_TEXT.match(part.licence):
            raise OSError(f"{part.name} comes with no text of its licence ({part.licence})")
        lines.append(f"{part.name} {part.version}: {part.licence or 'see its file'}  {part.source}".strip())
    (folder / "README.txt").write_text((HERE / "licences.txt").read_text() + "\n" + "\n".join(lines) + "\n")
