"""The largest inputs are answered, or refused with their limit, under a cap on memory and processor time."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

resource = pytest.importorskip("resource")
pytestmark = [pytest.mark.long, pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")]

# Three times what the slowest takes: 120 unarmed figures, who wander for 20 turns.
SECONDS, MEGABYTES = 60, 1000
ROOT = Path(__file__).parents[1]


def capped(*arguments):
    def cap():
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        resource.setrlimit(resource.RLIMIT_DATA, (MEGABYTES << 20,) * 2)

    threads = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"), "1")  # each reserves memory
    done = subprocess.run(
        [sys.executable, *arguments],
        capture_output=True,
        text=True,
        preexec_fn=cap,
        cwd=ROOT,
        env=os.environ | threads,
    )
    assert done.returncode in (0, 1) and "Traceback" not in done.stderr, done.stderr
    return done


def tabletop(*words):
    return capped("-m", "assistant", *words)


def game_file(folder, count, armed=True, order="sides"):
    """With as many troops, attacks, bands, dice and wounds as a file may have."""
    bands = ", ".join(f"{{ range = {5 * n}, needs = {n + 1} }}" for n in range(1, 6))
    lines = ["version = 1", 'title = "The most"', f'turn = {{ order = "{order}" }}']
    for troop in range(12):
        lines += ["[[troops]]", f'name = "T{troop}"', "move = 60", "wounds = 12", f"save = {2 + troop % 5}"]
        lines += [f"defence = {10 - troop % 3}", f"count = {count}"]
        for attack in range(4 * armed):
            lines += [
                "[[troops.attacks]]",
                f'name = "A{attack}"',
                'kind = "shoot"',
                "range = 60",
                "sides = 10",
            ]
            lines += [f"dice = {10 - troop % 4}"]
            lines += ["opposed = true"] if attack % 2 else [f"needs = {7 + attack}", f"bands = [{bands}]"]
    (path := folder / "most.toml").write_text("\n".join(lines))
    return str(path)


@pytest.mark.parametrize(
    ("count", "armed", "order"), [(1, True, "sides"), (5, True, "units"), (5, False, "units")]
)
def test_the_largest_game_is_simulated(tmp_path, count, armed, order):
    result = json.loads(
        tabletop("simulate", game_file(tmp_path, count, armed, order), "--games", "1", "--json").stdout
    )
    assert (sum(result["wins"]), result["draws"]) == (armed, not armed)


def test_a_larger_simulation_is_refused(tmp_path):
    assert "at most 60 figures a side" in tabletop("simulate", game_file(tmp_path, 15)).stderr


@pytest.mark.parametrize("action", ["melee", "charge"])
def test_the_odds_of_the_largest_fight_are_given_and_a_larger_is_refused(action):
    def odds(count):
        return tabletop(
            "odds", "yazan", action, "--attacker", f"{count}:infantry", "--target", f"{count}:cavalry"
        )

    assert len(odds(200).stdout.splitlines()) > 30_000
    assert "at most 200 figures against 200" in odds(400).stderr


@pytest.mark.parametrize("game", ["ed", "monkey", "yazan", "giants", "squads", "warbands", "measure"])
def test_the_fullest_table_is_played(game):
    done = capped("-m", "tests.benchmarks.scaling", "--all-at-once", "--repeats", "1", "--games", game)
    assert "tap" in done.stdout and not done.returncode


TANGLE = """
from random import Random
from assistant.game.strokes import terrain_outline
from assistant.rules.core.outlines import tidied
random = Random(0)
tangle = [(random.uniform(0, 900), random.uniform(0, 700)) for _ in range(2000)]
print(all([tidied(tangle), tidied(tangle[:620]), tidied(terrain_outline(tangle[:30]))]))
terrain_outline(tangle)
"""


def test_the_worst_tangle_is_drawn_or_read_from_a_file():
    assert capped("-c", TANGLE).stdout.split() == ["True"]
