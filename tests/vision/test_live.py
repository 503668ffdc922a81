"""What the frame loop tells the page."""

from assistant.practice.scene import MARKER_MM, draw
from assistant.vision.capture.camera import Camera, Shot
from assistant.vision.live import LiveTable
from tests.scenes import SMALL, battle, noisy


def test_a_still_table_is_sent_to_the_page_once_a_second_and_a_changing_one_at_once(detector, tmp_path):
    live, toys = LiveTable(Camera(), detector, tmp_path, MARKER_MM), battle()[0]
    live.camera.name = "webcam"

    def show(number, picture):
        live.camera.shot = Shot("webcam", number / 8, noisy(picture, number), number)
        live.look(live.camera.shot, lambda *_: None)
        return live.picture_number

    still, changed = draw(SMALL, toys), draw(SMALL, toys[1:])
    show(1, still)
    assert {show(number, still) for number in range(2, 20)} == {2, 10, 18}
    assert [show(number, changed) for number in (20, 21)] == [20, 21]
