"""The parts that the routes are given."""

from dataclasses import dataclass

from assistant.devices.virtual import VirtualBoard
from assistant.game.accessories import Accessories
from assistant.game.learning import Learning
from assistant.game.session import Session
from assistant.game.settings import SettingsFile
from assistant.game.teacher import Teacher
from assistant.practice.table import PracticeTable
from assistant.vision.calibration.mapping import Calibration, plan_view
from assistant.vision.live import LiveTable


@dataclass(frozen=True)
class Room:
    session: Session
    live: LiveTable
    settings: SettingsFile
    accessories: Accessories
    teacher: Teacher
    learning: Learning
    practice: PracticeTable | None = None
    board: VirtualBoard | None = None

    def mapping(self) -> tuple[Calibration, bool]:
        """How the table is shown, and whether that is through the camera or as a plan."""
        if calibration := self.live.calibration:
            return calibration, True
        return plan_view(self.session.referee.history.state.area), False
