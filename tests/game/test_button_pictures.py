"""A child who cannot read goes by the pictures, so no two buttons on a screen share one."""

from itertools import combinations, permutations

import pytest

from assistant.game.cues import alerts_and_ghosts
from assistant.game.designs.library import game_at
from assistant.game.opponent.hints import hint
from assistant.game.sync.follower import Queries
from assistant.presentation.overview import overview
from assistant.presentation.prompts import Offer
from assistant.rules.core.actions import Correct
from assistant.situation import AddToys, Confirm
from tests.game.players import AREA, Players, seated

# The page has these on buttons of its own.
RESERVED = {
    *(
        "book",
        "pencil",
        "camera",
        "sliders",
        "phone",
        "voice",
        "sound",
        "turn",
        "full",
        "whole",
        "undo",
        "redo",
    ),
    *("bulb", "pause", "list", "cross", "hand"),
}


def told_apart(one, other):
    pictured = all(offer.figures or offer.side is not None for offer in (one, other))
    return one.icon != other.icon or (pictured and (one.figures, one.side) != (other.figures, other.side))


def shared(*cards):
    """One thing may be offered on two cards, but only once on each."""
    pairs = [pair for card in cards for pair in combinations(card, 2)]
    for ours, theirs in combinations(cards, 2):
        pairs += [
            (a, b) for a in ours for b in theirs if str(a.label) != str(b.label) and a.action != b.action
        ]
    return {(a.icon, str(a.label), str(b.label)) for a, b in pairs if not told_apart(a, b)}


def kinds(guide):
    """The buttons that say what a chosen toy is."""
    about = guide.game.about
    return [
        *(Offer(tag.label, Correct((), tag=key), icon=tag.icon) for key, tag in about.tags.items()),
        *(
            Offer(name, Correct((), tags=tags), icon=guide.words.icon(tags))
            for name, tags in about.presets.items()
        ),
    ]


class Looking(Players):
    """After each action they look at every card, with all that a camera could be asking."""

    def do(self, action):
        super().do(action)
        now = self.session.now
        guide, figures = (
            now.game.guide(now.situation, self.random.random() < 0.5),
            [*self.state.figures.values()],
        )
        if len(figures) < 2:
            return
        prompt, seen = overview(guide), tuple(now.situation.toys)
        queries = Queries(
            newcomers=(AddToys(0, (self.sighting("new", self.spot(), 0),)),),
            doubts=((figures[0].id, figures[1].id),),
            unsure=seen[:1],
            marked=(figures[0].id, figures[1].id),
            undeclared=(AREA,),
            cleared=tuple(piece.outline for piece in self.state.terrain),
        )
        alerts = alerts_and_ghosts(guide, prompt, queries, 0 if self.state.in_play else None)[0]
        alerts += alerts_and_ghosts(guide, prompt, Queries(missing={figures[0].id: figures[0].at}), None)[0]
        if self.state.in_play and guide.game.about.opponent and prompt.side is not None:
            alerts.append(hint(guide, prompt.side, 0)[0])
        choices = [[figure] for figure in figures] + self.random.sample([*permutations(figures, 2)], 2)
        for chosen in self.random.sample(choices, 4):
            card = [offer for offer in guide.offers(chosen) if not offer.at_once] + kinds(guide)
            assert not shared(prompt.offers, card)
            for alert in alerts:
                assert not shared(alert.offers, prompt.offers) | shared(alert.offers, card)
            for offer in (*prompt.offers, *card, *(offer for alert in alerts for offer in alert.offers)):
                assert offer.icon and offer.icon not in RESERVED, offer.label
                assert offer.icon != "tick" or isinstance(offer.action, Confirm), offer.label


@pytest.mark.parametrize("seed", [0, 1, 4])
@pytest.mark.parametrize("name", ["ed", "monkey", "yazan", "giants", "squads", "warbands", "measure"])
def test_no_two_buttons_share_a_picture(open_session, name, seed):
    game = game_at(name)
    players = seated(open_session(seed), game.rules.key, seed, Looking, game.source)
    for _ in range(40):
        if not players.state.ending:
            players.play_on()
