"""The house rules that new games begin with. Only what a player has changed is ever written."""

from collections.abc import Hashable
from pathlib import Path

from assistant.game import house_rules
from assistant.game.house_rules import HouseRules
from assistant.storage import read_text, write_files


class HouseRulesFile:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._replaced: dict[Hashable, HouseRules] = {}  # what undoing or redoing each step would put back

    def load(self) -> HouseRules:
        """Read afresh each time, since people edit the file."""
        return house_rules.load(self._path) if self._path.exists() else house_rules.default_rules()

    def change(self, changes: HouseRules, step: Hashable) -> None:
        rules = self.load()
        changes = {game: own for game, own in changes.items() if game in rules}  # a game file has no section
        merged = {game: own | changes.get(game, {}) for game, own in rules.items()}
        old, ours = read_text(self._path) if self._path.exists() else "", house_rules.render(merged)
        # The players' own comments would be lost, so such a file is kept beside the new one.
        commented = any("#" in line and line not in ours for line in old.splitlines())
        kept = {self._path.with_suffix(".bak"): old.encode()} if commented else {}
        write_files(kept | {self._path: ours.encode()})
        self._replaced[step] = {game: {key: rules[game][key] for key in own} for game, own in changes.items()}

    def toggle(self, step: Hashable, in_the_game: HouseRules) -> None:
        """A step has been undone or redone. After a restart, only its own game's part is known."""
        self.change(self._replaced.get(step, in_the_game), step)
