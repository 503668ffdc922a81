"""Remembering each toy's part, and giving it that again after a lesson or in the next set-up."""

from collections.abc import Sequence
from functools import partial

from assistant.game import commands
from assistant.game.published import Commit, Published
from assistant.game.session import Session
from assistant.game.sync.parts import look_alike
from assistant.game.teaching.corrections import Glimpse, glimpse_of
from assistant.game.teaching.teacher import Teacher
from assistant.rules.core.actions import Correct, Start
from assistant.vision.live import LiveTable
from assistant.vision.teaching.collection import Role
from assistant.vision.teaching.taught_model import TaughtModel
from assistant.vision.tracking.glance import Glance

MOST_ROLES = 300


class Roles:
    def __init__(self, teacher: Teacher, session: Session, live: LiveTable, own_toys: bool) -> None:
        """For the players' `own_toys`, answers to a game's questions begin a collection if none is in use."""
        self._teacher, self._session, self._live, self._own_toys = teacher, session, live, own_toys
        self._tried: tuple[str, TaughtModel | None, set[int]] = "", None, set()
        self._marked: tuple[Published, Glance] | None = None  # for a lesson, which begins with no toys
        teacher.idle = self._recall
        session.subscribe(self._follow)

    def _follow(self, commit: Commit) -> None:
        command, _, now = commit
        action = command.action if isinstance(command, commands.Do) else None
        if isinstance(action, Start):
            self._remember(now, self._live.glance())
        elif isinstance(action, Correct) and action.marks and not now.state.started:
            self._marked = now, self._live.glance()

    def _remember(self, now: Published, glance: Glance) -> None:
        teacher, keep = self._teacher, partial(_keep, now, glance)

        def begin() -> None:
            teacher.keeper.begun()
            teacher.later_with_taught(keep)

        answered = any(now.state.figures[n].tags != now.game.rules.default_tags for n in now.situation.toys)
        if self._own_toys and now.game.about.questions and answered and teacher.keeper.key is None:
            teacher.later(begin)
        else:
            teacher.later_with_taught(keep)

    def _recall(self) -> None:
        taught, now = self._teacher.taught, self._session.now
        if taught is None or now.state.started:
            return
        if now.queries.recalling and (marked := self._marked) and marked[0].name == now.name:
            self._marked, self._tried = None, ("", None, set())
            self._teacher.later_with_taught(partial(_keep, *marked))
            return
        if self._tried[:2] != (now.name, taught):
            self._tried = now.name, taught, set()
        rules, glance = now.game.rules, self._live.glance()
        # Parts that wait at places go to whichever of their look-alikes is put there.
        waiting = [] if now.queries.recalling else [now.situation.look(n) for n in now.queries.parts]
        for figure, toy in now.situation.toys.items():
            if figure in self._tried[2] or toy.lying or any(look_alike(toy.look, each) for each in waiting):
                continue
            if not (glimpse := glimpse_of(glance, toy.look)):
                continue
            self._tried[2].add(figure)
            if role := _role(taught, glimpse, rules.key, taught.collection.index.roles):
                tags = frozenset(role.tags) & {tag.key for tag in rules.tags}
                self._session.submit(commands.Recall(now.name, figure, tags or rules.default_tags))


def _keep(now: Published, glance: Glance, taught: TaughtModel) -> None:
    """Older pictures of a toy are kept as further views of it, unless it now has another part."""
    game, figures = now.game.rules.key, now.state.figures
    standing = ((n, toy.look) for n, toy in now.situation.toys.items() if not toy.lying)
    cast = [
        (seen, tuple(sorted(figures[n].tags))) for n, look in standing if (seen := glimpse_of(glance, look))
    ]
    if not cast:
        return
    roles = list(taught.collection.index.roles)
    for glimpse, tags in cast:
        while (old := _role(taught, glimpse, game, roles)) and old.tags != tags:
            roles.remove(old)
    roles += [
        Role(**dict(taught.collection.keep_snap(*glimpse)), game=game, tags=tags) for glimpse, tags in cast
    ]
    taught.collection.change(roles=tuple(dict.fromkeys(roles))[-MOST_ROLES:])


def _role(taught: TaughtModel, glimpse: Glimpse, game: str, roles: Sequence[Role]) -> Role | None:
    return taught.role_of(*glimpse, [role for role in roles if role.game == game])
