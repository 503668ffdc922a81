"""Fine-tuning the model on a collection's own pictures, and keeping the result only if it does better."""

import tempfile
from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np
from scipy.spatial import KDTree

from assistant.scenes.faults import through_any_camera
from assistant.scenes.generator import Supplies, any_stage
from assistant.scenes.mesh import Random
from assistant.storage import write_file
from assistant.table import Detection, Pose
from assistant.vision.capture.pictures import Frame, read_picture
from assistant.vision.detection.manifest import shipped_weights
from assistant.vision.detection.model import Model, load_model
from assistant.vision.detection.ultralytics_offline import import_ultralytics
from assistant.vision.teaching.collection import Collection, Lesson
from assistant.vision.teaching.taught_model import study_lesson, taught_detector
from assistant.vision.teaching.verdict import SET_ASIDE_EVERY, Verdict, need_enough_toys
from assistant.vision.tracking.background import relit
from assistant.workshop import dataset
from assistant.workshop.evaluation import Score, evaluate
from assistant.workshop.export import export
from assistant.workshop.training import Recipe, train

SIDE = 224


def split(lesson: Lesson) -> tuple[Lesson, Lesson]:
    """One lesson to learn from and one to judge by, each with the other's toys painted out."""
    need_enough_toys(min(map(len, lesson.toys.values())))
    halves = [replace(lesson, pictures={}, toys={}) for _ in range(2)]
    pixels = np.indices(lesson.empty.shape[:2])[::-1, ::4, ::4].transpose(1, 2, 0)
    for pose, toys in lesson.toys.items():
        aside = np.arange(len(toys)) % SET_ASIDE_EVERY == 1
        nearest = KDTree([toy.box.middle for toy in toys]).query(pixels)[1]
        table = relit(lesson.empty.astype(np.float32), lesson.pictures[pose].astype(np.float32))
        for half, own in zip(halves, (~aside, aside), strict=True):
            share = cv2.resize(own[nearest].astype(np.float32), lesson.empty.shape[1::-1])[..., None]
            half.pictures[pose] = (
                (table + (lesson.pictures[pose] - table) * share).clip(0, 255).astype(np.uint8)
            )
            half.toys[pose] = [toy for toy, kept in zip(toys, own, strict=True) if kept]
    return halves[0], halves[1]


def _tile(frame: Frame, toys: list[Detection], scale: float, random: Random) -> tuple[Frame, list[Detection]]:
    """A square round one of the toys, a little larger or smaller, and turned by quarters."""
    zoom = scale * random.uniform(0.85, 1.15)
    middle = toys[random.integers(len(toys))].box.middle if toys else random.random(2) * frame.shape[1::-1]
    matrix = np.array(cv2.getRotationMatrix2D(tuple(middle), 90.0 * int(random.integers(4)), zoom), float)
    matrix[:, 2] += random.uniform(0.2, 0.8, 2) * SIDE - middle
    smooth = cv2.GaussianBlur(frame, (0, 0), 0.4 / zoom) if zoom < 0.7 else frame
    tile = cv2.warpAffine(smooth, matrix, (SIDE, SIDE), borderValue=cv2.mean(frame))
    moved = [toy.mapped(lambda x, y: tuple((matrix @ [x, y, 1]).tolist())) for toy in toys]
    return tile, [toy for toy in moved if all(0 < place < SIDE for place in toy.box.middle)]


def _pictures(
    collection: Collection, lesson: Lesson, count: int, random: Random
) -> Iterator[tuple[str, Frame, list[Detection]]]:
    """The collection's own, and as many rendered ones, so that other toys are not forgotten."""
    for number in range(count):
        pose = list(Pose)[number % 2]
        frame, toys = (lesson.pictures[pose], lesson.toys[pose]) if number % 5 else (lesson.empty, [])
        yield "train", *_tile(frame, toys, lesson.scale, random)
        light, figures = any_stage(random, SIDE, Supplies()).render()
        yield "train" if number % 3 else "val", through_any_camera(light, random), list(figures.values())
    for fix in collection.index.corrections:
        if fix.pose is None and (picture := collection.read(fix.picture, read_picture)) is not None:
            yield "train", *_tile(picture, [], fix.scale, random)


def _mistakes(model: Model, learned: Lesson, aside: Lesson) -> int:
    """As play would meet them: taught the other toys, and looking at these four ways round."""
    detector, score = taught_detector(model, study_lesson(model, learned), learned.empty), Score()
    for pose, frame in aside.pictures.items():
        score.add(aside.toys[pose], detector.at_scale(frame, aside.scale))
        for found in detector.in_mirrors(frame, aside.scale):
            score.add(aside.toys[pose], found)
    return score.errors


def tune(
    collection: Collection, count: int, seed: int, device: str | None, tell: Callable[[float], None]
) -> Verdict:
    collection.need_lesson()
    import_ultralytics("fine-tuning")
    learned, aside = split(collection.lesson())
    before = load_model(collection.tuned_model if collection.tuned_model.exists() else None)
    with tempfile.TemporaryDirectory() as scratch:
        data, result = Path(scratch) / "data", Path(scratch) / collection.tuned_model.name
        dataset.describe(data)
        pictures = _pictures(collection, learned, count, np.random.default_rng(seed))
        for number, (part, frame, toys) in enumerate(pictures):
            dataset.add(data / "images" / part / f"{number:05}.png", frame, toys)
            tell(0.25 * min(1, number / 2 / count))
        recipe = Recipe(data, shipped_weights(), rate=0.0002, seed=seed)
        export(
            train(recipe, Path(scratch) / "out", device, lambda done: tell(0.25 + 0.55 * done)),
            None,
            result,
            data,
        )
        tell(0.85)
        after = load_model(result)
        own = _mistakes(before, learned, aside), _mistakes(after, learned, aside)
        verdict = Verdict(own, (evaluate(before, data).errors, evaluate(after, data).errors))
        if verdict.kept:  # with no manifest, so that one write replaces it
            write_file(collection.tuned_model, result.read_bytes())
    return verdict
