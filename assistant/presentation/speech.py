"""All that a player who never looks at the screen needs to hear just now.

A line is said once: it stays silent if any of its keys has been heard.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal

from assistant.presentation import computer, toys
from assistant.presentation.directions import Directions
from assistant.presentation.guide import Guide
from assistant.presentation.prompts import Alert, Handful, Prompt
from assistant.presentation.summary import Summary
from assistant.presentation.wording import spelled

Sound = Literal["good", "bad", "ask", "turn"]
# A listener can hold about this many toys, or this many complaints, in mind.
MOST_PHRASES, MOST_ALERTS = 3, 2


@dataclass(frozen=True)
class Line:
    keys: tuple[str, ...]
    text: str = ""
    sound: Sound | None = None


def result_line(summary: Summary, key: str, toys_to_tip: bool) -> Line:
    """Losses are left out when the toys that they are will be named next."""
    parts = map(str, (summary.headline, "" if toys_to_tip else summary.losses, summary.aside))
    text = " ".join(spelled(part if part.endswith("!") else f"{part}.") for part in parts if part)
    return Line((key,), text, "bad" if summary.tone == "warning" else None)


def dice_line(handful: Handful, key: str) -> Line:
    return Line((key,), spelled(f"{handful.order}, {handful.needs}."), "ask")


def script(guide: Guide[Any], prompt: Prompt, alerts: Sequence[Alert], hold_prompt: bool) -> list[Line]:
    """With `hold_prompt`, what comes next is not said until the toys have caught up with the game."""
    errands = list(_errands(guide)) if any(alert.kind == "task" for alert in alerts) else []
    moves = (
        Line((f"moved/{m.points[-1]}",), sound="good") for m in prompt.marks if m.kind == "trail" and m.label
    )
    said = (alert for alert in alerts if alert.kind in ("warning", "question") and not alert.optional)
    raised = [_alert_line(alert, str(prompt.stage)) for alert in said][:MOST_ALERTS]
    sentences = () if errands and hold_prompt else prompt.spoken or (f"{prompt.headline}.",)
    turn = [
        Line((f"{prompt.stage}/{text}",), str(text), None if n else "turn")
        for n, text in enumerate(sentences)
    ]
    return [replace(line, text=spelled(line.text)) for line in (*moves, *errands, *turn, *raised)]


def _alert_line(alert: Alert, stage: str) -> Line:
    words, warning = alert.spoken or alert.text, alert.kind == "warning"
    about = alert.text if warning else words  # a second try that is still too far is news
    return Line((f"{stage}/{about}",), str(words), "bad" if warning else "ask")


def _errands(guide: Guide[Any]) -> Iterator[Line]:
    directions, fallen = Directions(guide), sum(figure.down for figure in guide.state.figures.values())
    if back := directions.in_order(toys.to_put_back(guide)):
        keys = (f"back/{number}/{guide.situation.toys[number].errand}" for number in back)
        yield Line(tuple(keys), toys.put_back_order(guide, back, directions.one))
    if upright := directions.in_order(toys.to_tip(guide)):
        who, named = directions.several(upright, MOST_PHRASES)
        verb = "Tip" if guide.game.rules.combat.casualties == "stay" else "Take off"
        more = f" Then {len(upright) - len(named)} more." * (len(named) < len(upright))
        yield Line(tuple(f"tip/{figure}/{fallen}" for figure in named), f"{verb} {who}.{more}")
    if away := directions.in_order(toys.to_carry(guide)):
        figure = guide.state.figures[away[0]]
        if toys.is_requested(guide, away):
            text = computer.request(guide, away)
        elif len(away) == 1:
            length = guide.words.roughly.length(toys.errand_inches(guide, figure), figure.side)
            text = f"Move {directions.one(figure.id)} {length}, to its ghost."
        else:
            text = f"Move {guide.words.sides([figure.side])}'s {len(away)} toys to their ghosts."
        yield Line(tuple(f"carry/{number}/{guide.state.figures[number].at}" for number in away), text)
