"""Games of sixty practice toys among terrain."""

from dataclasses import replace

from playwright.sync_api import expect

from assistant.game.commands import NewGame
from assistant.game.designs.library import game_at
from assistant.geometry import Point, centre
from assistant.rules.core.actions import AddTerrain
from assistant.rules.core.state import Terrain
from tests.browser.visits import armies
from tests.game.playing import do

# From front rank to front rank, so that each game has an attack in its first turns.
GAPS_MM = {"ed": 200, "monkey": 180, "yazan": 90, "measure": 200, "giants": 200, "squads": 200}
TERRAIN = {"hill": (-390, -90, -260, 80), "fort": (20, -110, 230, 90), "obstacle": (270, 20, 330, 90)}


def crowd(visit, game, gap_mm=None, **options):
    toys = armies(gap_mm or GAPS_MM[game])
    if game == "yazan":  # without a gun, the practice table would set out its own units
        toys[-1] = replace(toys[-1], mould="gun", at=Point(toys[-1].at.x + 40, toys[-1].at.y))
    player = visit(toys=toys, **options)
    session = player.room.session
    expect(player.page.locator(".figure")).to_have_count(60)
    if game != "ed":
        session.submit(NewGame(game_at(game).rules.key, game_at(game).source))
    x, y = centre(session.now.state.area)
    for kind, (left, top, right, bottom) in TERRAIN.items():
        corners = (left, top), (right, top + 10), (right - 10, bottom), (left + 5, bottom - 10)
        do(session, AddTerrain(Terrain(kind, tuple(Point(x + a, y + b) for a, b in corners))))
    expect(player.page.locator(".terrain")).to_have_count(3)
    return player


def play_on(player):
    """Presses the big button, and waits for the camera to see any toys that it has moved."""
    page, chore = player.page, player.page.locator("#big", has_text="Do it for me").count()
    player.go_on()
    if chore:
        expect(page.locator(".alert.task")).to_have_count(0)


def play_to_casualties(player):
    for _ in range(60):
        if player.page.locator(".figure.down.flagged").count():
            return
        play_on(player)
    raise AssertionError("nobody fell")
