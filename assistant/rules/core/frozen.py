"""Making a state read-only once it is shared, and copying it cheaply for the next action."""

from typing import Any, NoReturn, Self, TypeVar

Key = TypeVar("Key")
Item = TypeVar("Item")


class FrozenDict(dict[Key, Item]):
    """Unlike a mapping proxy, it can be pickled and reads as fast as a dict."""

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise TypeError("this state has been shared: change a fork of it")

    __setitem__ = __delitem__ = __ior__ = clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self) -> tuple[type, tuple[dict[Key, Item]]]:
        return FrozenDict, (dict(self),)


class Freezable:
    """For a dataclass whose dicts and sets hold only immutable values."""

    _frozen = False

    def __setattr__(self, name: str, value: Any) -> None:
        if self._frozen:
            raise TypeError("this state has been shared: change a fork of it")
        vars(self)[name] = value

    def freeze(self) -> Self:
        for name, held in vars(self).items():
            if isinstance(held, Freezable):
                held.freeze()
            elif type(held) in (dict, set):
                vars(self)[name] = FrozenDict(held) if isinstance(held, dict) else frozenset(held)
        vars(self)["_frozen"] = True
        return self

    def fork(self) -> Self:
        twin = object.__new__(type(self))
        vars(twin).update(vars(self), _frozen=False)
        for name, held in vars(twin).items():
            if isinstance(held, Freezable):
                vars(twin)[name] = held.fork()
            elif isinstance(held, dict | set | frozenset):
                vars(twin)[name] = dict(held) if isinstance(held, dict) else set(held)
        return twin
