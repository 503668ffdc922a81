"""Filling a dataset with generated scenes."""

import multiprocessing
import signal
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

import cv2
import numpy as np
from rich.console import Console
from rich.progress import track

from assistant.scenes.faults import through_any_camera
from assistant.scenes.generator import Supplies
from assistant.scenes.mix import BATTLES, OTHER_GAMES, stage_from
from assistant.workshop import dataset

SET_ASIDE_EVERY = 25

_supplies = Supplies()  # a worker is sent them once, and not with every scene


def render(
    out: Path, count: int, side: int, seed: int, battles: float, supplies: Supplies, workers: int
) -> int:
    """Each scene depends on the settings and its own number alone. Returns how many were not there yet."""
    dataset.describe(out)
    missing = [number for number in range(count) if not _picture(out, side, seed, number).exists()]
    context = multiprocessing.get_context("spawn")  # Embree's threads do not survive a fork
    pool = ProcessPoolExecutor(workers, context, _start_worker, (supplies,))
    try:
        done = pool.map(partial(_render_one, out, side, seed, battles), missing)
        for _ in track(done, "Rendering", len(missing), console=Console(stderr=True)):
            pass
    finally:
        pool.shutdown(cancel_futures=True)
    return len(missing)


def _picture(out: Path, side: int, seed: int, number: int) -> Path:
    split = "val" if number % SET_ASIDE_EVERY == 1 else "train"
    return out / "images" / split / f"scene-{side}-{seed}-{number:06}.png"


def _start_worker(supplies: Supplies) -> None:
    global _supplies
    _supplies = supplies
    cv2.setNumThreads(1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to answer


def _render_one(out: Path, side: int, seed: int, battles: float, number: int) -> None:
    random = np.random.default_rng([seed, number])
    battle = int((number + 1) * battles) > int(number * battles)
    light, figures = stage_from(BATTLES if battle else OTHER_GAMES, random, side, _supplies).render()
    dataset.add(_picture(out, side, seed, number), through_any_camera(light, random), figures.values())
