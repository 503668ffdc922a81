"""Numbers and lengths as people say them."""

from collections.abc import Sequence

PLURALS = {"die": "dice", "elf": "elves", "dwarf": "dwarves", "wolf": "wolves"}


def plural(noun: str) -> str:
    if noun.endswith("man") and noun != "human":
        return f"{noun[:-3]}men"
    if noun[-1:] == "y" and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return PLURALS.get(noun) or noun + "e" * noun.endswith(("s", "x", "ch", "sh")) + "s"


def count(number: int, noun: str) -> str:
    return f"{number or 'no'} {noun if number == 1 else plural(noun)}"


def listed(phrases: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(phrases[:-1]), *phrases[-1:])))
