"""Labelled pictures in Ultralytics' pose format: images/ and labels/, each split into train/ and val/."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np
from pydantic import BaseModel, ValidationError

from assistant.errors import UserError
from assistant.installing import TRAIN_EXTRA
from assistant.storage import first_problem, read_text, write_file
from assistant.table import Box, Detection, Pixel, Pose
from assistant.vision.capture.pictures import SUFFIXES, Frame, encode, read_picture
from assistant.vision.detection.model import STRIDE

POSES = list(Pose)
DESCRIPTION = """\
train: images/train
val: images/val
names: [standing, fallen]
kpt_shape: [2, 3]  # base and top: x, y, and 2 if it is in the picture or 0 if not
flip_idx: [0, 1]
"""


def describe(folder: Path) -> None:
    """A description that the user has edited is left alone."""
    if not (folder / "data.yaml").exists():
        write_file(folder / "data.yaml", DESCRIPTION.encode())


@dataclass(frozen=True)
class Dataset:
    root: Path
    train: list[Path]  # folders of pictures
    val: list[Path]

    def checked(self, folders: list[Path]) -> list[Path]:
        """The pictures in a split, once their labels have been found sound."""
        pictures = [path for folder in folders for path in pictures_under(folder)]
        for picture in pictures:
            read_labels(picture, (1, 1))
        return pictures


def pictures_under(folder: Path) -> list[Path]:
    return files_in(folder, sorted(SUFFIXES), "pictures")


def files_in(folder: Path, suffixes: Sequence[str], what: str) -> list[Path]:
    found = sorted(
        p for p in folder.rglob("*") if p.suffix.lower() in suffixes and not p.name.startswith(".")
    )
    if not found:
        raise UserError(f"{folder}: no {what} there ({', '.join(suffixes)})")
    return found


class _Description(BaseModel):
    path: str = "."
    train: str | list[str]
    val: str | list[str]
    names: list[str] | dict[int, str]
    kpt_shape: tuple[Literal[2], Literal[3]]


def open_dataset(path: Path) -> Dataset:
    """From its description, or the folder that holds data.yaml."""
    try:
        import yaml
    except ImportError as error:
        raise UserError(f"reading a dataset needs PyYAML; {TRAIN_EXTRA}") from error
    path = path / "data.yaml" if os.path.isdir(path) else path
    try:
        told = _Description.model_validate(yaml.safe_load(read_text(path)))
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        raise UserError(
            f"{path}: is not valid YAML" + (f" at line {mark.line + 1}" if mark else "")
        ) from error
    except ValidationError as error:
        raise UserError(f"{path}: is not a valid dataset description ({first_problem(error)})") from error
    if told.names not in (POSES, dict(enumerate(POSES))):
        raise UserError(f"{path}: the names must be standing and fallen, in that order")
    root = (path.parent / told.path).resolve()
    train, val = ([split] if isinstance(split, str) else split for split in (told.train, told.val))
    return Dataset(root, [root / folder for folder in train], [root / folder for folder in val])


def sample(pictures: Sequence[Path], count: int) -> list[Frame]:
    """Some of the pictures, each cut to a size that the network takes."""
    frames = map(read_picture, pictures[:: max(1, len(pictures) // count)][:count])
    padded = (np.pad(frame[:640, :640], [(0, STRIDE), (0, STRIDE), (0, 0)], "edge") for frame in frames)
    return [f[: (len(f) - 1) // STRIDE * STRIDE, : (f.shape[1] - 1) // STRIDE * STRIDE] for f in padded]


def labels_of(picture: Path) -> Path:
    """Where Ultralytics looks: the last folder called images becomes labels."""
    parts = list(picture.parts)
    if "images" not in parts:
        raise UserError(f"{picture}: a dataset keeps its pictures under a folder called images")
    parts[len(parts) - 1 - parts[::-1].index("images")] = "labels"
    return Path(*parts).with_suffix(".txt")


def add(picture: Path, frame: Frame, figures: Iterable[Detection]) -> None:
    size = np.array(frame.shape[1::-1])
    lines = []
    for figure in figures:
        low, high = (np.reshape(figure.box, (2, 2)) / size).clip(0, 1)
        words = [str(POSES.index(figure.pose)), *(f"{part:.6f}" for part in (*(low + high) / 2, *high - low))]
        for point in (np.array([figure.base, figure.top]) + 0.5) / size:
            inside = ((point > 0) & (point < 1)).all()
            words.append(f"{point[0]:.6f} {point[1]:.6f} 2" if inside else "0 0 0")
        lines.append(" ".join(words) + "\n")
    # The picture comes last, so that one that exists always has its labels.
    write_file(labels_of(picture), "".join(lines).encode())
    write_file(picture, encode(frame, picture.suffix))


def read_labels(picture: Path, size: tuple[int, int]) -> list[Detection]:
    """A picture with no labels has no figures. A point that is not in the picture is not a number."""
    path, figures = labels_of(picture), []
    for number, line in enumerate(read_text(path).splitlines() if path.exists() else (), 1):
        if not line.strip():
            continue
        try:
            values = np.array(line.split(), float)
            pose, points = {0: Pose.STANDING, 1: Pose.FALLEN}[values[0]], values[5:].reshape(2, 3)
            if not (abs(np.r_[values[1:5], points[:, :2].ravel()] - 0.5) < 0.51).all():
                raise ValueError
        except (ValueError, KeyError) as error:
            raise UserError(
                f"{path}: line {number} must be 0 or 1, then the box and two keypoints as ten numbers,"
                " with places from 0 to 1"
            ) from error
        middle, half = values[1:3] * size, values[3:5] * size / 2
        base, top = np.where(points[:, 2:] > 0, points[:, :2] * size - 0.5, np.nan).tolist()
        box = Box(*(middle - half).tolist(), *(middle + half).tolist())
        figures.append(Detection(box, pose, 1, Pixel(*base), Pixel(*top)))
    return figures
