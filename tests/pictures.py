"""Makes the manual's pictures, by playing on the practice table: python -m tests.pictures"""

import base64
import io
import os
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from assistant.game.commands import NewGame
from assistant.presentation.monkey.about import PRESETS
from assistant.rules.core.actions import Correct
from assistant.situation import NameToy
from assistant.vision.detection.detector import Detector
from assistant.vision.detection.model import load_model
from tests.browser.crowds import crowd, play_on, play_to_casualties
from tests.browser.visits import Visits, armies, launch
from tests.game.battles import step
from tests.game.playing import do
from tests.tools import until

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
LAPTOP, FILM = (1280, 720), (880, 495)
FRAME_S = 0.07


def save(page, name):
    page.wait_for_timeout(2500)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(FOLDER / f"{name}.webp", quality=82)


@contextmanager
def filming(page, name):
    session, frames = page.context.new_cdp_session(page), []

    def keep(event):
        session.send("Page.screencastFrameAck", {"sessionId": event["sessionId"]})
        if not frames or event["metadata"]["timestamp"] - frames[-1][0] >= FRAME_S:
            frames.append((event["metadata"]["timestamp"], base64.b64decode(event["data"])))

    session.on("Page.screencastFrame", keep)
    session.send("Page.startScreencast", {"format": "jpeg", "quality": 90})
    yield
    session.send("Page.stopScreencast")
    times = [time for time, _ in frames]
    durations = [
        round(1000 * (end - start)) for start, end in zip(times, [*times[1:], times[-1] + 1], strict=True)
    ]
    first, *rest = (Image.open(io.BytesIO(data)).resize(FILM, Image.LANCZOS) for _, data in frames)
    first.save(FOLDER / f"{name}.webp", save_all=True, append_images=rest, duration=durations, quality=55)


def volley(visit):
    player = visit(size=LAPTOP, toys=armies(330, 5, ("bow", "sword")), seed=5)
    page = player.page
    expect(page.locator(".figure")).to_have_count(20)
    player.go_on()
    player.go_on()
    player.look_again()
    player.go_on()
    with filming(page, "volley"):
        page.wait_for_timeout(700)
        x, y = min(player.rings("^Red archer").values(), key=lambda spot: abs(spot[1] - 320))
        player.stroke(*((x + step, y) for step in range(0, 170, 12)))
        page.wait_for_timeout(1500)
        player.go_on()
        page.wait_for_timeout(1400)
        player.go_on()
        page.wait_for_timeout(3200)
        player.go_on()
        page.wait_for_timeout(4000)


def adults(visit):
    player = crowd(visit, "ed", size=LAPTOP)
    player.go_on()
    play_to_casualties(player)
    expect(player.page.locator(".burst").first).to_be_visible()
    save(player.page, "volley-of-ten")


def child(visit):
    player = visit(size=LAPTOP, audience="child", toys=armies(260, 3, ("sword",)), seed=2)
    page, session = player.page, player.room.session
    session.submit(NewGame("monkey"))
    expect(page.locator(".figure[aria-label$=warrior]")).to_have_count(6)
    for figure, name, kind in ((1, "Sparkle", "Fairy"), (4, "Sir Bob", "Knight")):
        do(session, NameToy(figure, name), Correct((figure,), tags=frozenset(PRESETS[kind].split())))
    page.wait_for_timeout(500)
    while not (page.locator(".total.won").count() and page.locator(".alert.task").count()):
        play_on(player)
    save(page, "child")


def computer(visit):
    player = visit(size=LAPTOP, seed=2)
    expect(player.page.locator(".figure")).to_have_count(10)
    player.set_side("Who plays Blue", "hard")
    while not player.page.locator(".alert.task").count():
        player.go_on()
    save(player.page, "computer")


def big_screen(visit):
    teacher = crowd(visit, "yazan", audience="class")
    teacher.go_on()
    teacher.go_on()
    teacher.press("Predict, then reveal")
    teacher.go_on()
    for voter, answer in enumerate([0] * 4 + [1] * 7 + [2] * 12):
        teacher.room.spotlight.vote(teacher.room.session.now, str(voter), answer)
    teacher.go_on()
    save(teacher.join("projector", LAPTOP).page, "big-screen")


def projector(visit):
    player = visit(size=LAPTOP, toys=armies(330, 4, ("bow",)), seed=5, virtual_projector=True)
    expect(player.page.locator(".figure")).to_have_count(8)
    while not player.page.locator(".alert.task").count():
        player.go_on()
    until(lambda: any(shape.kind == "burst" for shape in player.room.projecting.showing.shapes))
    player.page.wait_for_timeout(1000)
    frame = player.room.live.camera.shot.frame
    Image.fromarray(frame[..., ::-1]).resize(LAPTOP, Image.LANCZOS).save(
        FOLDER / "projector.webp", quality=82
    )


def story(visit):
    player = visit(seed=5)
    room, table, page = player.room, player.room.practice, player.page
    expect(page.locator(".figure")).to_have_count(10)
    do(room.session, NameToy(1, "Sir Bob"), NameToy(8, "Grum"))
    while not room.session.now.state.ending:
        step(room.session)
        ground, situation = room.mapping()[0], room.session.now.situation
        for figure in situation.state.figures.values():
            toy = situation.toys[figure.id]
            if situation.is_away(figure) or figure.down != toy.lying:
                table.raise_up(ground.pixel(toy.look.at))
                table.drag(ground.pixel(figure.at))
                table.drop(figure.down)
        room.live.catch_up()
    page.goto(f"{page.url}api/report.html?read")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 1000, "height": 740})
    page.add_style_tag(content="body { margin: 1rem }")
    save(page, "story")


def main():
    FOLDER.mkdir(exist_ok=True)
    expect.set_options(timeout=30_000)
    detector = Detector(load_model())
    with sync_playwright() as driver, tempfile.TemporaryDirectory() as folder:
        os.environ["TABLETOP_MODELS"] = folder  # as on a new machine
        browser = launch(driver)
        for picture in (volley, adults, child, computer, big_screen, projector, story):
            with ExitStack() as stack:
                picture(Visits(stack, browser, detector, Path(folder) / picture.__name__))


if __name__ == "__main__":
    main()
