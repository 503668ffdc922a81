"""Whether a fine-tuned model is better than the one before it."""

from dataclasses import dataclass

from assistant.errors import UserError
from assistant.language import Message, Text, joined

SET_ASIDE_EVERY = 3
# On rendered scenes of other toys, the tuned model may make this many times the mistakes and no more.
MOST_FORGETTING = 1.15


def need_enough_toys(count: int) -> None:
    if count < SET_ASIDE_EVERY:
        raise UserError(Message("tuning-too-few", least=SET_ASIDE_EVERY))


@dataclass(frozen=True)
class Verdict:
    own: tuple[int, int]  # mistakes before and after, on the toys set aside
    others: tuple[int, int]  # and on rendered scenes

    @property
    def kept(self) -> bool:
        return self.own[1] < self.own[0] and self.others[1] <= self.others[0] * MOST_FORGETTING

    @property
    def text(self) -> Text:
        before, after = self.own
        mistakes = Message("tuning-mistakes", before=before, after=after)
        if self.kept:
            return joined([Message("tuning-kept"), mistakes])
        forgot = Message("tuning-forgot") if after < before else ""
        return joined([Message("tuning-not-kept"), mistakes, forgot])
