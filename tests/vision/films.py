"""Filmed tables for the tracker's tests, and what they ask of them."""

from assistant.vision.detection.detector import Detector
from tests.filming import Film
from tests.scenes import SMALL, battle


class Counting(Detector):
    """Counts the pixels that the model is shown."""

    pixels = 0

    def _tiled(self, frame, least):
        self.pixels += frame.shape[0] * frame.shape[1]
        return super()._tiled(frame, least)


def battle_film(detector, **how):
    """Twelve soldiers, all found. `first` has their ids."""
    film = Film(Counting(detector.model), SMALL, battle()[0], **how)
    film.first = film.ids()
    assert None not in film.first
    film.tracker.networks.detector.pixels = 0
    return film


def standing(film, leftmost=True):
    return (min if leftmost else max)(
        (i for i, toy in enumerate(film.toys) if not toy.fallen), key=lambda i: film.toys[i].at.x
    )


def nothing_happened(film):
    return len(film.reports) == 1 and film.ids() == film.first


def number_of(figure):
    """Of a figure in a snapshot, as `watch` gives it."""
    return int(figure.sighting.toy.partition("-")[2])
