"""A scenario's goals, rules, events and ending, in words."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any

from assistant.language import Message, Text, joined, listed
from assistant.presentation import scenario_names
from assistant.presentation.icons import Icon
from assistant.presentation.lengths import Ruler
from assistant.presentation.prompts import Rule
from assistant.rules.core import escorts, score, zones
from assistant.rules.core.events import Arrived, HeldBack, Shielded, TurnScored
from assistant.rules.core.scenario import Role, Scenario, Site
from assistant.rules.core.victory import survivors

if TYPE_CHECKING:
    from assistant.presentation.narrator import Narrator

News = HeldBack | Arrived | Shielded | TurnScored
# What our own scenarios have, and the catalogues can put into a sentence.
_THINGS = ("King", "Hill", "Flag", "Chest", "Banner")


def icon_of(scenario: Scenario) -> Icon:
    if any(role.escort for role in scenario.sides):
        return "crown"
    if any(role.wins_on_time for role in scenario.sides):
        return "shield"
    return site_icon(scenario.objectives[0]) if scenario.objectives else "clash"


def site_icon(site: Site) -> Icon:
    return "chest" if site.once else "flag" if site.owner else "hill" if site.name == "Hill" else "objective"


class ScenarioWords:
    """For a situation that has a scenario."""

    def __init__(self, words: "Narrator[Any]") -> None:
        assert words.state.scenario
        self._words, self._state, self.scenario = words, words.state, words.state.scenario
        self._ours = words.state.progress.ours

    @property
    def title(self) -> Text:
        return scenario_names.title(self.scenario, self._ours)

    @property
    def summary(self) -> Text:
        return scenario_names.summary(self.scenario, self._ours)

    @property
    def has_points(self) -> bool:
        """If the first point wins, there is no score to keep."""
        return bool(self.scenario.objectives) and self.scenario.points != 1

    def name(self, typed: str) -> Text:
        return scenario_names.name(typed, self._ours)

    def team(self, team: int) -> Text:
        return self._words.sides(self._state.members({team}))

    def stage(self) -> Text:
        stage, last = self._words.stage(), self.scenario.turns
        return Message("scenario-stage-of", stage=stage, last=last) if last else stage

    def points(self) -> Text:
        """Each team's."""
        teams, points = sorted(zones.teams(self._state)), self._state.progress.points
        each = (
            Message("scenario-points", side=self.team(team), points=points.get(team, 0)) for team in teams
        )
        return joined(each, ", ") if self.has_points else ""

    def goal(self, side: int) -> Text:
        """In a sentence or two. It is empty if the game is won in its own way."""
        scenario, role = self.scenario, zones.role_of(self._state, side)
        hunted = [other.escort.name for other in scenario.sides if other.escort and other != role]
        own = [s for s in scenario.objectives if role and (s.owner or "").casefold() == role.name.casefold()]
        goals: list[Text] = []
        if role and role.escort:
            goals.append(Message("scenario-goal-escort", who=self._the(role.escort.name)))
        if hunted:
            goals.append(Message("scenario-goal-stop", who=listed(map(self._the, dict.fromkeys(hunted)))))
        if wanted := [site for site in scenario.objectives if site not in own]:
            how = "collect" if all(site.once for site in wanted) else "hold"
            how = "capture" if all(site.owner for site in wanted) else how
            goals.append(Message(f"scenario-goal-{how}", what=self._sites(wanted)))
            if self.has_points and scenario.points:
                goals.append(Message("scenario-goal-points", count=scenario.points))
        elif own:
            goals.append(Message("scenario-goal-guard", what=self._sites(own)))
        if role and role.wins_on_time and not hunted:
            goals.append(Message("scenario-goal-hold-out", count=scenario.turns or 0))
        if scenario.has_goal and not goals:
            holding = any(other.wins_on_time for other in scenario.sides)
            goals.append(Message("scenario-goal-defeat") if holding else Message("scenario-goal-survive"))
        return joined(goals)

    def card(self) -> Iterator[Rule]:
        """Its rules in brief."""
        scenario, length, roles = self.scenario, self._length, zones.roles(self._state)
        kinds = {
            (s.within, s.points, s.alone, s.once, s.stay_held, s.whole_turn): s for s in scenario.objectives
        }
        for site in kinds.values():
            yield Rule(site_icon(site), self._site_rule(site, named=len(kinds) > 1))
        for team, role in roles.items():
            if escort := role.escort:
                who, within = self.name(escort.name), length(escort.guard)
                guard = Message("scenario-rule-guard", within=within) if escort.guard else ""
                yield Rule(
                    "crown", joined([Message("scenario-rule-escort", side=self.team(team), who=who), guard])
                )
            for arrival in role.arrivals:
                text = Message(
                    "scenario-rule-arrival", side=self.team(team), share=arrival.share, turn=arrival.turn
                )
                yield Rule("bugle", text)
        if scenario.has_goal:
            yield Rule("trophy", joined(self._endings(roles)))

    def tell(self, event: News) -> tuple[Text, Text, Text]:
        """Its text, its title and its gist."""
        words, figures = self._words, [self._state.figures[number] for number in event.figures]
        sides, count = words.sides(dict.fromkeys(figure.side for figure in figures)), len(figures)
        text: Text
        match event:
            case HeldBack():
                text = Message("scenario-held-back", side=sides, count=count, turn=event.turn)
            case Arrived():
                text = Message("scenario-arrived", side=sides, count=count)
            case Shielded():
                text = Message("scenario-shielded", who=self._the(self.escorted(figures[1].side)))
            case TurnScored():
                said = joined(self._scoring(event))
                title = Message("scenario-turn-ends", turn=event.turn)
                score_now = Message("scenario-score-now", points=self.points()) if self.has_points else ""
                text = joined([said or Message("scenario-nobody-scores"), score_now])
                return text, title, text if said else ""
        return text, self.title, text

    def escorted(self, side: int) -> str:
        """What its marked figure is called in the file."""
        role = zones.role_of(self._state, side)
        return role.escort.name if role and role.escort else ""

    def why_it_ended(self, winners: Sequence[int]) -> Text:
        """Empty if the players ended it, or a rule of the game's own."""
        state, scenario, sides = self._state, self.scenario, self._words.sides(winners)
        match state.progress.decided:
            case "marked_fell":
                lost = (
                    self.escorted(figure.side) for figure in escorts.marked(state).values() if figure.down
                )
                return Message("scenario-ended-fell", who=self._the(next(lost, "")))
            case "got_through":
                return Message("scenario-ended-through", who=self._the(self.escorted(winners[0])))
            case "last_standing" | None if survivors(state) == tuple(winners):
                return Message("prompt-only-left", sides=sides, count=len(winners))
            case "held_out":
                return Message("scenario-ended-held-out", side=sides, count=len(winners))
            case "army_left":
                return Message("scenario-ended-army-left", side=sides, count=len(winners))
            case "points" if not self.has_points:
                what = (
                    self._sites(scenario.objectives[:1])
                    if self._ours
                    else Message("scenario-objectives", count=1)
                )
                return Message("scenario-ended-taken", side=sides, count=len(winners), what=what)
            case "points" if scenario.points and score.points(state, winners[0]) >= scenario.points:
                return Message(
                    "scenario-ended-reached", side=sides, count=len(winners), points=scenario.points
                )
            case "points":
                return Message("scenario-ended-most-points", side=sides, count=len(winners))
        return ""

    def _length(self, inches: float) -> Text:
        """These are too short to give in hands."""
        units = self._words.ruler().units
        return Ruler("local" if units == "hands" else units).stated(inches)

    def _the(self, typed: str, count: int = 1) -> Text:
        """As the object of a sentence."""
        known = self._ours and typed in _THINGS
        return Message(f"scenario-the-{typed.lower()}", count=count) if known else self.name(typed)

    def _sites(self, sites: Sequence[Site]) -> Text:
        alike = len({site.name for site in sites}) == 1 and (self._ours or len(sites) == 1)
        if alike and not sites[0].name.isdigit():
            return self._the(sites[0].name, len(sites))
        return Message("scenario-objectives", count=len(sites))

    def _site_rule(self, site: Site, named: bool) -> Text:
        within = self._length(site.within)
        rule = [
            Message("scenario-rule-alone" if site.alone else "scenario-rule-most", within=within),
            Message("scenario-rule-whole-turn") if site.whole_turn else "",
            Message("scenario-rule-worth", count=site.points) if self.has_points else "",
            Message("scenario-rule-once") if site.once else "",
            Message("scenario-rule-stays") if site.stay_held and not site.once else "",
            Message("scenario-rule-owner") if site.owner else "",
        ]
        return joined([self.name(site.name) if named else "", joined(rule)], ": ")

    def _endings(self, roles: dict[int, Role]) -> Iterator[Text]:
        scenario = self.scenario
        if scenario.points:
            yield Message("scenario-rule-points", count=scenario.points)
        holding = self._state.members({team for team, role in roles.items() if role.wins_on_time})
        if scenario.turns and holding:
            sides = self._words.sides(holding)
            yield Message("scenario-rule-time-held", turns=scenario.turns, side=sides, count=len(holding))
        elif scenario.turns:
            yield Message(
                "scenario-rule-time-points" if self.has_points else "scenario-rule-time", turns=scenario.turns
            )
        yield Message("scenario-rule-last-standing")

    def _scoring(self, event: TurnScored) -> Iterator[Text]:
        by_team: dict[tuple[int, ...], list[Site]] = {}
        for number, sides in event.scored:
            by_team.setdefault(sides, []).append(self.scenario.objectives[number])
        for sides, sites in by_team.items():
            side, count = self._words.sides(sides), len(sides)
            if all(site.once or site.owner for site in sites):
                yield Message("scenario-takes", side=side, count=count, what=self._sites(sites))
            else:
                yield Message("scenario-holds", side=side, count=count, what=self._sites(sites))
