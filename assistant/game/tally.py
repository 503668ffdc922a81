"""How often each face has come up from each source, and whether that looks fair."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scipy.special import chdtrc

from assistant.language import Message, Text
from assistant.rules.core.dice import Rolled
from assistant.rules.core.frozen import FrozenDict

# By source, sides and face.
Tally = Mapping[tuple[str, int, int], int]
# By side, the hits that were rolled and those that were expected.
Hits = Mapping[int, tuple[int, float]]
# The chi-squared test wants five of each face to be expected. One fair die in a hundred fails it.
LEAST_EXPECTED, SUSPICIOUS = 5, 0.01


def counted(tally: Tally, rolls: Iterable[Rolled]) -> Tally:
    new = Counter((r.throw.source, r.request.roll.sides, face) for r in rolls for face in r.throw.faces)
    return FrozenDict(new + Counter(tally)) if new else tally


def with_hits(hits: Hits, rolls: Iterable[Rolled]) -> Hits:
    for (roll, side, *_), throw in rolls:
        if roll.hit_on and side is not None:
            rolled, expected = hits.get(side, (0, 0))
            chance = (roll.sides - roll.hit_on + 1) / roll.sides
            hits = FrozenDict({**hits, side: (rolled + throw.value, expected + roll.number * chance)})
    return hits


@dataclass(frozen=True)
class Histogram:
    source: str
    sides: int
    counts: tuple[int, ...]
    verdict: Text


def verdict(counts: Sequence[int]) -> Text:
    expected = sum(counts) / len(counts)
    if expected < LEAST_EXPECTED:
        return Message("histogram-too-few", rolls=LEAST_EXPECTED * len(counts))
    chance = float(chdtrc(len(counts) - 1, sum((count - expected) ** 2 for count in counts) / expected))
    if chance < SUSPICIOUS:
        return Message("histogram-suspicious")
    return Message("histogram-fair", percent=round(100 * chance))


def histograms(tally: Tally) -> list[Histogram]:
    kinds = sorted({(source, sides) for source, sides, _ in tally})
    counts = (tuple(tally.get((*kind, face), 0) for face in range(1, kind[1] + 1)) for kind in kinds)
    return [Histogram(*kind, faces, verdict(faces)) for kind, faces in zip(kinds, counts, strict=True)]
