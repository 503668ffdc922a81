"""From seeds to scores and weights. Games and recordings stay in a folder, since they are slow to make."""

import pickle
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.progress import track

from assistant.storage import write_file
from assistant.vision.detection.inference import Networks
from assistant.vision.detection.manifest import shipped_model
from assistant.vision.detection.weights import Scorer
from assistant.workshop.following.filming import Call, film
from assistant.workshop.following.games import Game, any_game
from assistant.workshop.following.lessons import Lesson
from assistant.workshop.following.replaying import Player
from assistant.workshop.following.scoring import summary
from assistant.workshop.reuse import digest

# What makes the games, and what films them and sees them. The world model comes after a recording.
SCENES = (
    "scenes/*.py",
    "workshop/following/armies.py",
    "workshop/following/games.py",
    "workshop/following/table.py",
)
SEEING = (
    "workshop/following/filming.py",
    "table.py",
    "vision/calibration/*.py",
    "vision/detection/*.py",
    "vision/tracking/*.py",
)
WORLD_MODEL = ("world.py", "association.py", "evidence.py", "weights.py")

Kept = TypeVar("Kept")
Recorded = tuple[Game, list[Call]]


def _kept(path: Path, make: Callable[[], Kept]) -> Kept:
    if not path.exists():
        write_file(path, pickle.dumps(make()))
    kept: Kept = pickle.loads(path.read_bytes())
    return kept


def _makers() -> tuple[str, str]:
    """Digests of all that goes into the games, and into the recordings."""

    def sources(patterns: Sequence[str]) -> list[Path]:
        found = (path for pattern in patterns for path in sorted(Path(__file__).parents[2].glob(pattern)))
        return [path for path in found if path.name not in WORLD_MODEL]

    models = shipped_model().parent
    networks = sorted([*models.glob("*.onnx"), *models.glob("objects*.safetensors")])
    return digest(sources(SCENES)), digest([*sources(SCENES + SEEING), *networks])


def record(folder: Path, seeds: Iterable[int], networks: Networks) -> list[Recorded]:
    """What the networks say of each game. The world model is told the truth, so no weight matters."""

    def filmed(game: Game) -> list[Call]:
        film(game, networks, player := Player(game, {}))
        return player.recording

    scenes, seeing = _makers()
    recordings, games = folder / f"{'with-backbone' if networks.finder else 'without'}-{seeing}", []
    for seed in track(list(seeds), "Recording", console=Console(stderr=True), transient=True):
        game = _kept(folder / f"games-{scenes}" / f"{seed}.pickle", partial(any_game, seed))
        games.append((game, _kept(recordings / f"{seed}.pickle", partial(filmed, game))))
    return games


def replay(games: Sequence[Recorded], scorers: Mapping[str, Scorer]) -> list[Player]:
    players = [Player(game, scorers) for game, _ in games]
    for player, (_, recording) in zip(players, games, strict=True):
        player.replay(recording)
    return players


def scores(players: Iterable[Player]) -> dict[str, float]:
    return summary(sum((player.counts() for player in players), Counter()))


def refit(games: Sequence[Recorded], scorers: Mapping[str, Scorer]) -> dict[str, Scorer]:
    """On the situations that these scorers get the world model into, mistakes and all."""
    from assistant.workshop.following.fitting import fit

    lessons = defaultdict[str, list[Lesson]](list)
    for player in replay(games, scorers):
        for question, own in player.marker.lessons.items():
            lessons[question] += [each for each in own if each.answers.size]
    return {question: fit(own, question.startswith("match")) for question, own in sorted(lessons.items())}
