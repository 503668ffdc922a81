"""What the game asks of the players, and its marks on the table. The page and the lights read the same."""

from collections.abc import Collection
from typing import Any, NamedTuple

from assistant.game.published import Published
from assistant.game.sync.follower import Queries
from assistant.presentation import ground, toys
from assistant.presentation.guide import Guide
from assistant.presentation.overview import move_limit, overview, time_left
from assistant.presentation.prompts import Alert, Mark, Prompt

# With more toys than this in the air, their limits would be a tangle.
MOST_LIFTED = 3


class Cues(NamedTuple):
    guide: Guide[Any]
    prompt: Prompt
    alerts: list[Alert]
    marks: list[Mark]


def cues_of(now: Published, child: bool, lifted: Collection[str] = ()) -> Cues:
    """Toys that are `lifted`, by the tracker's keys, are shown how far they may go."""
    guide = now.game.guide(now.situation, child)
    prompt, owners, figures = overview(guide), now.situation.owners(), guide.state.figures
    alerts, ghosts = alerts_and_ghosts(guide, prompt, now.queries, None)
    held = [figures[owners[key]] for key in sorted(lifted) if owners.get(key) in figures]
    # Before it is anyone's go, the allowances alone say who may move.
    acting = (now.state.in_play and now.game.rules.turns.acting(now.state)) or range(len(now.state.sides))
    own = (figure for figure in held if figure.side in acting and not now.situation.is_computers(figure))
    free = [figure for figure in own if not now.situation.is_away(figure)]
    limits = [mark for figure in free for mark in move_limit(guide, figure)]
    return Cues(
        guide, prompt, alerts, [*ghosts, *prompt.marks, *(limits if len(limits) <= MOST_LIFTED else ())]
    )


def alerts_and_ghosts(
    guide: Guide[Any], prompt: Prompt, queries: Queries, minutes_left: int | None
) -> tuple[list[Alert], list[Mark]]:
    # Toys are seen to first. Hands are among them meanwhile, and questions would push them off the screen.
    unsure = () if any(alert.kind == "task" for alert in prompt.alerts) else queries.unsure
    of_ground, marks = ground.questions(guide, queries.undeclared, queries.cleared)
    alerts = [
        *of_ground,
        *([toys.mould_question(guide, queries.marked)] if queries.marked else []),
        *prompt.alerts,
        *(toys.newcomer_question(guide, likely) for likely in queries.newcomers),
        *(toys.doubt_question(guide, pair) for pair in queries.doubts),
        *toys.pose_questions(guide, unsure),
        *time_left(guide, minutes_left),
    ]
    if not queries.missing:
        return alerts, marks
    alert, ghosts = toys.putting_back(guide, queries.missing, queries.parts)
    return [alert, *(of_ground if guide.state.started else alerts)], [*ghosts, *marks]
