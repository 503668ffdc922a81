"""A named collection of taught toys: a folder of pictures, and a file that says what is in them.

It keeps pictures and not a model's numbers, so that it suits any later model.
"""

import hashlib
import math
import os
import shutil
import tempfile
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from assistant.errors import UserError
from assistant.storage import read_json, write_file, write_json
from assistant.table import UNKNOWN, Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame, encode, read_picture

INDEX = "collection.json"
LONGEST_NAME = 60


def _has_area(box: Box) -> Box:
    if not (-1e4 < box.left < box.right < 1e5 and -1e4 < box.top < box.bottom < 1e5):
        raise ValueError("a box is its left, top, right and bottom, in pixels")
    return Box(*(round(side, 1) for side in box))


Area = Annotated[Box, AfterValidator(_has_area)]
Scale = Annotated[float, Field(ge=0.01, le=1)]  # how far a picture is shrunk for the model


class _Stored(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True, extra="forbid")


class Toy(_Stored):
    box: Area
    base: Pixel | None = None  # where the model put these, if it had the pose right
    top: Pixel | None = None

    @classmethod
    def of(cls, found: Detection) -> "Toy":
        placed = not math.isnan(found.base.x)
        base, top = (Pixel(round(x, 1), round(y, 1)) if placed else None for x, y in (found.base, found.top))
        return cls(box=found.box, base=base, top=top)

    def detection(self, pose: Pose) -> Detection:
        return Detection(self.box, pose, 1, self.base or UNKNOWN, self.top or UNKNOWN)


class Snap(_Stored):
    """A small picture of one thing, taken in play."""

    picture: Annotated[str, Field(pattern=r"^snap-[0-9a-f]{16}\.png$")]
    box: Area
    scale: Scale


class Correction(Snap):
    pose: Pose | None  # None: it is not a toy


class Role(Snap):
    game: str
    tags: tuple[str, ...]


class Index(_Stored):
    version: Literal[1]
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME)]
    scale: Scale
    standing: tuple[Toy, ...]
    fallen: tuple[Toy, ...]
    corrections: tuple[Correction, ...] = ()
    roles: tuple[Role, ...] = ()

    def toys(self, pose: Pose) -> list[Detection]:
        return [toy.detection(pose) for toy in (self.standing if pose is Pose.STANDING else self.fallen)]


@dataclass(frozen=True)
class Lesson:
    empty: Frame
    pictures: dict[Pose, Frame]
    toys: dict[Pose, list[Detection]]
    scale: float


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or {"Cc", "Cs"} & set(map(unicodedata.category, name)):
        raise UserError(f"Give the collection a name of 1 to {LONGEST_NAME} ordinary characters.")
    return name


class Collection:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.parent if folder.name == INDEX else folder
        self.index = read_json(self.folder / INDEX, Index, "collection")

    @classmethod
    def create(cls, folder: Path, name: str, lesson: Lesson) -> "Collection":
        """The folder appears whole or not at all."""
        toys = {pose: tuple(map(Toy.of, lesson.toys[pose])) for pose in Pose}
        index = Index(
            version=1,
            name=checked_name(name),
            scale=lesson.scale,
            standing=toys[Pose.STANDING],
            fallen=toys[Pose.FALLEN],
        )
        try:
            if os.path.lexists(folder) and any(folder.iterdir()):
                raise UserError(f"{folder}: is there already; choose another folder")
            folder.parent.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=folder.parent, prefix=".") as scratch:
                draft = Path(scratch) / "draft"
                for step, picture in [("empty", lesson.empty), *lesson.pictures.items()]:
                    write_file(draft / f"{step}.png", encode(picture, ".png"))
                write_json(draft / INDEX, index)
                with suppress(FileNotFoundError):
                    folder.rmdir()
                draft.rename(folder)
        except OSError as error:
            raise UserError(f"{folder}: cannot be written ({error.strerror})") from error
        return cls(folder)

    @property
    def tuned_model(self) -> Path:
        """There only if fine-tuning was tried, and did better."""
        return self.folder / "tuned.onnx"

    def picture(self, name: str) -> Frame:
        return read_picture(self.folder / name)

    def lesson(self) -> Lesson:
        empty, pictures = self.picture("empty.png"), {pose: self.picture(f"{pose}.png") for pose in Pose}
        if any(picture.shape != empty.shape for picture in pictures.values()):
            raise UserError(f"{self.folder}: its three pictures are not of one size")
        return Lesson(empty, pictures, {pose: self.index.toys(pose) for pose in Pose}, self.index.scale)

    def later_table(self) -> Frame | None:
        """The empty table as it was last shown, if that was after the lesson."""
        return self.picture("table.png") if (self.folder / "table.png").exists() else None

    def keep_table(self, frame: Frame) -> None:
        write_file(self.folder / "table.png", encode(frame, ".png"))

    def keep_snap(self, picture: Frame, box: Box, scale: float) -> Snap:
        content = encode(picture, ".png")
        name = f"snap-{hashlib.sha256(content).hexdigest()[:16]}.png"
        write_file(self.folder / name, content)
        return Snap(picture=name, box=box, scale=scale)

    def change(self, **changes: object) -> None:
        """Pictures that nothing refers to any more are deleted."""
        index = self.index.model_copy(update=changes)
        write_json(self.folder / INDEX, index)
        self.index, wanted = index, {snap.picture for snap in (*index.corrections, *index.roles)}
        for path in self.folder.glob("snap-*.png"):
            if path.name not in wanted:
                path.unlink(missing_ok=True)


class Shelf:
    """The collections in a data folder. Each is known by its folder's name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def listed(self) -> list[str]:
        return sorted(path.parent.name for path in self._folder.glob(f"*/{INDEX}"))

    def place_of(self, key: str) -> Path:
        if key not in self.listed():
            raise UserError(f"There is no collection in {self._folder / key}.")
        return self._folder / key

    def open(self, key: str) -> Collection:
        return Collection(self.place_of(key))

    def place_for(self, name: str) -> Path:
        name = checked_name(name)
        for key in self.listed():
            try:
                taken = self.open(key).index.name.casefold() == name.casefold()
            except UserError:
                continue
            if taken:
                raise UserError(f"There is a collection called {name} already. Choose another name.")
        # The hash keeps clear of names that a system reserves, and of those that differ only in punctuation.
        plain = "".join(letter if letter.isascii() and letter.isalnum() else "-" for letter in name.lower())
        return (
            self._folder
            / f"{plain[:30].strip('-') or 'toys'}-{hashlib.sha256(name.encode()).hexdigest()[:6]}"
        )

    def delete(self, key: str) -> None:
        try:
            shutil.rmtree(self.place_of(key))
        except OSError as error:
            raise UserError(f"{self._folder / key}: cannot be deleted ({error.strerror})") from error
