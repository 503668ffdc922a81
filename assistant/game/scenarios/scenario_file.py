"""The scenario file: TOML that people save from a table, edit by hand and share. See docs/scenarios.md."""

from collections.abc import Iterator

from assistant.game.files.format import Format
from assistant.game.files.mistakes import Field, Mistake, cannot_be, repeated, where, wrong
from assistant.geometry import Point
from assistant.language import Message
from assistant.rules import GAMES
from assistant.rules.core.outlines import tidied
from assistant.rules.core.scenario import Role, Scenario, Troops, Zone
from assistant.rules.core.state import MAX_FIGURES, PLAIN_TABLE

HEAD = "# A scenario for Tabletop Assistant. Places are per cent of the table, and lengths are in inches.\n"
MOST_A_SIDE, MOST_WAITING = MAX_FIGURES // 2, 90


def _between_keys(scenario: Scenario) -> Iterator[Mistake]:
    for table in ("sides", "games"):
        names = [part.name for part in getattr(scenario, table)]
        if (twin := repeated([name.casefold() for name in names])) is not None:
            yield Mistake(
                Message("game-file-name-twice", where=table, name=names[twin]), (table, twin, "name")
            )
    for number, role in enumerate(scenario.sides):
        yield from _in_role(scenario, ("sides", number), role)
    if scenario.points and not scenario.objectives:
        yield _needs(scenario, ("points",), "[[objectives]]")
    if scenario.objectives and not (scenario.turns or scenario.points):
        yield wrong(scenario, ("turns",), Message("fault-missing"), Message("scenario-file-an-end"))
    for number, site in enumerate(scenario.objectives):
        if site.owner and site.owner.casefold() not in (role.name.casefold() for role in scenario.sides):
            allowed = Message("game-file-a-name-in", table="sides")
            yield cannot_be(scenario, ("objectives", number, "owner"), site.owner, allowed)
    width, depth = PLAIN_TABLE[2]
    for number, piece in enumerate(scenario.terrain):
        if not tidied([Point(along * width / 100, across * depth / 100) for along, across in piece.outline]):
            field = "terrain", number, "outline"
            yield cannot_be(scenario, field, piece.outline, Message("scenario-file-an-outline"))
    for number, game in enumerate(scenario.games):
        if len(game.armies) > len(scenario.sides):
            field = "games", number, "armies"
            yield cannot_be(scenario, field, game.armies, Message("scenario-file-armies"))
        if game.turns and not scenario.turns:
            yield _needs(scenario, ("games", number, "turns"), "turns")
        for side, army in enumerate(game.armies):
            yield from _in_army(scenario, ("games", number, "armies", side), army)
            if rules := GAMES.get(game.name.casefold()):
                yield from _in_tags(scenario, ("games", number, "armies", side), army, [*dict(rules.tags)])


def _in_tags(scenario: Scenario, way: Field, army: tuple[Troops, ...], known: list[str]) -> Iterator[Mistake]:
    for number, troops in enumerate(army):
        for tag in (tag for tag in troops.tags if tag not in known):
            yield cannot_be(scenario, (*way, number, "tags"), tag, ", ".join(known))


def _in_role(scenario: Scenario, way: Field, role: Role) -> Iterator[Mistake]:
    zones: list[tuple[Field, Zone]] = [((*way, "zones", n), zone) for n, zone in enumerate(role.zones)]
    zones += [((*way, "escort", "to"), role.escort.to)] if role.escort else []
    last = min(filter(None, (scenario.turns, *(game.turns for game in scenario.games))), default=None)
    for number, arrival in enumerate(role.arrivals):
        zones += [((*way, "arrivals", number, "zones", n), zone) for n, zone in enumerate(arrival.zones)]
        if arrival.turn > (last or arrival.turn) or arrival.turn in (a.turn for a in role.arrivals[:number]):
            field = *way, "arrivals", number, "turn"
            yield cannot_be(scenario, field, arrival.turn, Message("scenario-file-arrival-turn"))
    for field, zone in zones:
        for key, (start, end) in zone:
            if start >= end:
                fault = Message("game-file-cannot-be", value=f"[{start:g}, {end:g}]")
                yield wrong(scenario, (*field, key), fault, Message("scenario-file-a-span"))
    if (share := sum(arrival.share for arrival in role.arrivals)) > MOST_WAITING:
        field = *way, "arrivals"
        text = Message("scenario-file-waiting", where=where(scenario, field), share=share, most=MOST_WAITING)
        yield Mistake(text, field)
    if role.wins_on_time and not scenario.turns:
        yield _needs(scenario, (*way, "wins_on_time"), "turns")
    yield from _in_army(scenario, (*way, "army"), role.army)


def _in_army(scenario: Scenario, field: Field, army: tuple[Troops, ...]) -> Iterator[Mistake]:
    if (count := sum(troops.count for troops in army)) > MOST_A_SIDE:
        text = Message("scenario-file-army-size", where=where(scenario, field), count=count, most=MOST_A_SIDE)
        yield Mistake(text, field)


def _needs(scenario: Scenario, field: Field, key: str) -> Mistake:
    return Mistake(Message("scenario-file-needs", where=where(scenario, field), key=key), field)


SCENARIO_FILE = Format("scenario", Scenario, version=1, head=HEAD, between_keys=_between_keys)
