"""A named collection of taught toys: a folder of pictures, and a file that says what is in them.

It keeps pictures and not a model's numbers, so that it suits any later model.
"""

import hashlib
import math
import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from assistant.errors import UserError, reason
from assistant.language import Message, Text, joined
from assistant.storage import (
    as_json,
    at_fault,
    draft_for,
    put_in_place,
    read_json,
    rename,
    write_file,
    write_json,
)
from assistant.table import UNKNOWN, Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import Frame, encode, read_picture
from assistant.vision.detection.figures import Example

INDEX = "collection.json"
VERSION: Final = 3
LONGEST_NAME = 60
FIRST_NAME = "My toys"  # as it is stored
# What the three pictures add to an index.
LESSON_FIELDS = "scale", "standing", "fallen"
LESSON_FILES = "empty.png", "standing.png", "fallen.png"
LATER_TABLE, TUNED = "table.png", "tuned.onnx"
# Each has a limit of its own, so that what is learnt in play never pushes a tap out.
MOST_TAPS, MOST_LEARNT = 60, 20

Content = TypeVar("Content")


def _has_area(box: Box) -> Box:
    if not (-1e4 < box.left < box.right < 1e5 and -1e4 < box.top < box.bottom < 1e5):
        raise ValueError(Message("error-box"))
    return Box(*(round(side, 1) for side in box))


def _single_spaced(name: str) -> str:
    """As a typed name is, or one that was edited in the file would never match it."""
    return " ".join(name.split()) or name


Area = Annotated[Box, AfterValidator(_has_area)]
Scale = Annotated[float, Field(ge=0.01, le=1)]  # how far a picture is shrunk for the model
SnapName = Annotated[str, Field(pattern=r"^snap-[0-9a-f]{16}\.png$")]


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

    picture: SnapName
    box: Area
    scale: Scale


class Correction(Snap):
    pose: Pose | None  # None: it is not a toy


class Role(Snap):
    game: str
    tags: tuple[str, ...]


class Tapped(_Stored):
    """A small picture of something that was tapped, or that was `learnt` from a correction in play."""

    picture: SnapName
    box: Area
    toy: bool
    learnt: bool = False

    def example(self, path: Path) -> Example:
        picture, box = read_picture(path), self.box
        whole = Box(0, 0, *picture.shape[1::-1])
        if not (whole.holds(box.middle) and box.area >= 1 and box.size <= 2 * whole.size):
            raise UserError(Message("collection-box-misfit", name=str(path), index=INDEX))
        return Example(picture, box, self.toy)


class Index(_Stored):
    """Version 2 adds taps, and may lack the three pictures. Version 3 marks the taps that were `learnt`."""

    version: Literal[1, 2, 3]
    name: Annotated[str, Field(min_length=1, max_length=LONGEST_NAME), AfterValidator(_single_spaced)]
    scale: Scale | None = None
    standing: tuple[Toy, ...] = ()
    fallen: tuple[Toy, ...] = ()
    corrections: tuple[Correction, ...] = ()
    roles: tuple[Role, ...] = ()
    taps: tuple[Tapped, ...] = ()

    @model_validator(mode="after")
    def _whole(self) -> Self:
        lacking = [
            key for key in LESSON_FIELDS if key not in self.model_fields_set or getattr(self, key) is None
        ]
        if lacking and (self.version == 1 or self.has_lesson or self.standing or self.fallen):
            raise ValueError(at_fault(lacking[0], Message("fault-missing")))
        return self

    @property
    def has_lesson(self) -> bool:
        return self.scale is not None

    def toys(self, pose: Pose) -> list[Detection]:
        return [toy.detection(pose) for toy in (self.standing if pose is Pose.STANDING else self.fallen)]


def _write_draft(path: Path, content: bytes) -> None:
    """An error is left to `draft_for`, which names the file that the user knows."""
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


@dataclass(frozen=True)
class Lesson:
    empty: Frame
    pictures: dict[Pose, Frame]
    toys: dict[Pose, list[Detection]]
    scale: float

    def write(self, folder: Path) -> dict[str, Any]:
        """Writes the pictures into a draft folder, and returns what an index says of them."""
        for name, picture in zip(
            LESSON_FILES, [self.empty, *map(self.pictures.__getitem__, Pose)], strict=True
        ):
            _write_draft(folder / name, encode(picture, ".png"))
        return {"scale": self.scale} | {pose.value: tuple(map(Toy.of, self.toys[pose])) for pose in Pose}


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME or {"Cc", "Cs"} & set(map(unicodedata.category, name)):
        raise UserError(Message("collection-bad-name", most=LONGEST_NAME))
    return name


def snap_file(picture: Frame) -> tuple[str, bytes]:
    """Its name, which depends only on the picture, and its content."""
    content = encode(picture, ".png")
    return f"snap-{hashlib.sha256(content).hexdigest()[:16]}.png", content


class Collection:
    def __init__(self, folder: Path) -> None:
        self.folder = folder.parent if folder.name == INDEX else folder
        self.index = read_json(self.folder / INDEX, Index, Message("file-collection"))
        self.damaged: dict[str, Text] = {}  # what is wrong with each file that could not be read
        self._examples: dict[Tapped, Example] = {}

    @classmethod
    def create(cls, folder: Path, name: str, lesson: Lesson | None = None) -> "Collection":
        """The folder appears whole or not at all."""
        name = checked_name(name)
        with draft_for(folder) as draft:
            if os.path.lexists(folder) and any(folder.iterdir()):
                raise UserError(Message("collection-folder-taken", name=str(folder)))
            draft.mkdir()
            fields = lesson.write(draft) if lesson else {}
            _write_draft(draft / INDEX, as_json(Index(version=VERSION, name=name, **fields)))
            with suppress(FileNotFoundError):
                folder.rmdir()
            rename(draft, folder)
        return cls(folder)

    @property
    def title(self) -> Text:
        """Its name, in the reader's language if it is one that we gave it."""
        if not (ours := re.fullmatch(rf"{FIRST_NAME}(?: ([0-9]+))?", self.index.name)):
            return self.index.name
        return (
            Message("collection-first-numbered", number=ours[1]) if ours[1] else Message("collection-first")
        )

    @property
    def tuned_model(self) -> Path:
        """There only if fine-tuning was tried, and did better."""
        return self.folder / TUNED

    def picture(self, name: str) -> Frame:
        return read_picture(self.folder / name)

    def read(self, name: str, reader: Callable[[Path], Content]) -> Content | None:
        """None for a damaged file, which is noted, and costs nothing but itself."""
        try:
            return None if name in self.damaged else reader(self.folder / name)
        except UserError as error:
            self.damaged = self.damaged | {name: error.text}
            return None

    @property
    def warning(self) -> Text:
        if not (problems := list(self.damaged.values())):
            return ""
        damage = Message("collection-damaged", problem=problems[0], others=len(problems) - 1)
        again = any(name in self.damaged for name in LESSON_FILES)
        return joined([damage, Message("collection-teach-again") if again else ""])

    @property
    def forgettable(self) -> set[str]:
        """The damaged files but for the three pictures, which have to be taken again."""
        return self.damaged.keys() - set(LESSON_FILES)

    def forget_damaged(self) -> None:
        names = self.forgettable
        lists = {key: getattr(self.index, key) for key in ("taps", "corrections", "roles")}
        self.change(**{key: tuple(e for e in each if e.picture not in names) for key, each in lists.items()})
        self._discard(*names)

    def need_lesson(self) -> float:
        """Returns the scale of the three pictures."""
        if self.index.scale is None:
            raise UserError(Message("collection-only-taps", name=self.title))
        return self.index.scale

    def lesson(self) -> Lesson:
        scale = self.need_lesson()
        empty, pictures = self.picture("empty.png"), {pose: self.picture(f"{pose}.png") for pose in Pose}
        if any(picture.shape != empty.shape for picture in pictures.values()):
            raise UserError(Message("collection-sizes", name=str(self.folder)))
        return Lesson(empty, pictures, {pose: self.index.toys(pose) for pose in Pose}, scale)

    def keep_lesson(self, lesson: Lesson) -> None:
        """A full disk leaves the old lesson, and a kill never leaves new pictures with the old boxes."""
        with draft_for(self.folder / INDEX) as draft:
            draft.mkdir()
            index = self._changed(**lesson.write(draft))
            _write_draft(draft / INDEX, as_json(index))
            self.change(scale=None, standing=(), fallen=())
            self._discard(LATER_TABLE, *(self.damaged.keys() - self.forgettable))
            for name in (*LESSON_FILES, INDEX):
                put_in_place(draft / name, self.folder / name)
            self.index = index

    def examples(self) -> list[Example]:
        """The taps that can be read, oldest first. Each is the same object every time."""
        for tap in self.index.taps:
            if tap not in self._examples and (example := self.read(tap.picture, tap.example)):
                self._examples[tap] = example
        return [self._examples[tap] for tap in self.index.taps if tap in self._examples]

    def keep_examples(self, examples: Sequence[Example], tapped: Example | None) -> list[Example]:
        """In place of those that it has; any new one but `tapped` was learnt. Returns those that it keeps."""
        stored, sound = {example: tap for tap, example in self._examples.items()}, {}
        for each in examples:
            tap = stored.get(each) or Tapped(
                picture=self._keep_picture(each.picture),
                box=each.box,
                toy=each.toy,
                learnt=each is not tapped,
            )
            sound[tap] = each
        newest = [t for t in sound if not t.learnt][-MOST_TAPS:] + [t for t in sound if t.learnt][
            -MOST_LEARNT:
        ]
        kept = {tap: example for tap, example in sound.items() if tap in newest}
        if (
            taps := (*(tap for tap in self.index.taps if tap.picture in self.damaged), *kept)
        ) != self.index.taps:
            self.change(taps=taps)
        self._examples = kept
        return list(kept.values())

    def keep_snap(self, picture: Frame, box: Box, scale: float) -> Snap:
        return Snap(picture=self._keep_picture(picture), box=box, scale=scale)

    def _keep_picture(self, picture: Frame) -> str:
        name, content = snap_file(picture)
        if name in self.damaged:
            self._discard(name)
        if not (self.folder / name).exists():
            write_file(self.folder / name, content)
        return name

    def _changed(self, **changes: object) -> Index:
        return self.index.model_copy(update={**changes, "version": VERSION})

    def change(self, **changes: object) -> None:
        """Whether or not it can be written, pictures that nothing then refers to are deleted."""
        try:
            write_json(self.folder / INDEX, index := self._changed(**changes))
            self.index = index
        finally:
            self._discard_unused()

    def _discard_unused(self) -> None:
        index = self.index
        named = {each.picture for part in (index.corrections, index.roles, index.taps) for each in part}
        known = {*self.damaged, *(path.name for path in self.folder.glob("snap-*.png"))}
        self._discard(*(name for name in known - named if name.startswith("snap-")))

    def _discard(self, *names: str) -> None:
        for name in names:
            with suppress(OSError):
                (self.folder / name).unlink()
        self.damaged = {name: problem for name, problem in self.damaged.items() if name not in names}


class Shelf:
    """The collections in a data folder. Each is known by its folder's name."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def listed(self) -> list[str]:
        return sorted(path.parent.name for path in self._folder.glob(f"*/{INDEX}"))

    def place_of(self, key: str) -> Path:
        if key not in self.listed():
            raise UserError(Message("collection-unknown", name=str(self._folder / key)))
        return self._folder / key

    def open(self, key: str) -> Collection:
        return Collection(self.place_of(key))

    def place_for(self, name: str) -> Path:
        if self._has(name := checked_name(name)):
            raise UserError(Message("collection-name-taken", name=name))
        return self._place(name)

    def free_name(self, name: str) -> str:
        """With a number after it, if need be."""
        names = (name if number == 1 else f"{name} {number}" for number in count(1))
        return next(each for each in names if not self._has(each) and not self._place(each).exists())

    def _has(self, name: str) -> bool:
        for key in self.listed():
            with suppress(UserError):
                if self.open(key).index.name.casefold() == name.casefold():
                    return True
        return False

    def _place(self, name: str) -> Path:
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
            raise UserError(
                Message("error-cannot-delete", name=str(self._folder / key), reason=reason(error))
            ) from error
