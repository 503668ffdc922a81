"""The players' folder of army lists, as one game sees it."""

from collections.abc import Iterator
from pathlib import Path

from assistant.errors import UserError, about
from assistant.game.files.mistakes import Mistake
from assistant.game.files.shelf import Shelf
from assistant.game.lists.army import Pick, picks_of
from assistant.game.lists.list_file import LIST_FILE, ArmyList
from assistant.language import Message, Text
from assistant.rules.custom.design import Design

Opened = tuple[ArmyList, list[Pick]]


class OtherGameError(UserError):
    pass


def opened_for(design: Design, text: str, name: Text) -> Opened:
    """A list serves any game that allows its units, such as a copy of its own under another title."""
    army_list = LIST_FILE.opened(text, name)
    try:
        return army_list, picks_of(army_list, design)
    except Mistake as mistake:
        if army_list.game.casefold() == design.title.casefold():
            raise UserError(about(name, mistake.text)) from mistake
        said = Message("list-file-other-game", game=army_list.game, problem=mistake.text)
        raise OtherGameError(about(name, said)) from mistake


class Library(Shelf[ArmyList]):
    def __init__(self, folder: Path) -> None:
        super().__init__(LIST_FILE, folder)

    def for_game(self, design: Design, key: str) -> Opened:
        return opened_for(design, self.text(key), self.path(key).name)

    def every(self, design: Design) -> Iterator[tuple[str, Path, Opened | UserError]]:
        """Those of other games are left out. One with a mistake is not, so that it can be mended."""
        for key, path in self.paths().items():
            try:
                yield key, path, opened_for(design, LIST_FILE.read(path), path.name)
            except OtherGameError:
                continue
            except UserError as error:
                yield key, path, error
