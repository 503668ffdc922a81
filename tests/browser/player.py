"""Someone at the page, who knows only what it shows."""

import math
import re
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.tools import until

STILL = """async () => {
    for (let frames = 0; frames < 3; frames = document.querySelector("#board.gliding") ? 0 : frames + 1) {
        await new Promise(requestAnimationFrame);
    }
}"""
MIDDLE_AT_REST = """async (node) => {
    node.scrollIntoViewIfNeeded();
    const middles = [];
    while (middles.length < 2) {
        await new Promise(requestAnimationFrame);
        const { x, y, width, height } = node.getBoundingClientRect();
        middles.push(width > 0 && [x + width / 2, y + height / 2]);
    }
    return `${middles[0]}` === `${middles[1]}` && middles[1];
}"""
PICTURE_TO_SCREEN = """([across, down]) => {
    const { width, height } = document.querySelector("#picture").style;
    const pixel = new DOMPoint(parseFloat(width) * across - 0.5, parseFloat(height) * down - 0.5);
    const { x, y } = pixel.matrixTransform(document.querySelector("#world").getScreenCTM());
    return [x, y];
}"""
# For a test that looks at a banner, which would otherwise go after a few seconds.
BANNERS_STAY = "{ const later = setTimeout; setTimeout = (then, ms) => later(then, ms > 1500 ? 1e8 : ms); }"
WATCH_BANNERS = """() => {
    window.banners = [];
    const shown = (part) => [...banner.querySelectorAll(part)].filter((each) => each.checkVisibility());
    const note = () => shown(".big").map((big) => banners.push([big.textContent, shown(".die").length]));
    new MutationObserver(note).observe(banner, { childList: true });
}"""


class Player:
    def __init__(self, page):
        self.page = page

    @property
    def headline(self):
        return self.page.locator("#prompt h2").inner_text()

    def idle(self):
        expect(self.page.locator("body.busy")).to_have_count(0)

    def catch_up(self):
        """Waits for the camera to read the table as it is now, and for the page to show that."""
        self.room.live.catch_up()
        self.page.evaluate("import('/static/page/changes.js').then((changes) => changes.catchUp())")

    def still(self):
        """Waits for the view to come to rest."""
        self.page.evaluate(STILL)

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).filter(visible=True).first

    def press(self, name, within="main"):
        self.button(name, within).click()
        self.idle()

    def look_again(self):
        """Puts the last result away, which brings the whole table back."""
        self.page.keyboard.press("Escape")
        self.still()

    def use_tool(self, name):
        if not self.page.locator("#tools .card").is_visible():
            self.press("Tools", "nav")
        self.press(name, "#tools")

    def go_on(self):
        self.page.locator("#big").click()
        self.idle()

    def set_up_to(self, step):
        """One of camera, table, ground, toys, sides and game."""
        if not self.page.locator("#steps").is_visible():
            self.page.keyboard.press("Escape")
        self.page.locator(f"[data-step={step}]").click()
        self.at_step(step)

    def at_step(self, step):
        expect(self.page.locator("#steps [aria-current]")).to_have_attribute("data-step", step)

    def speak(self, language):
        """Loads the page again in another language, as its button for that does."""
        self.page.context.add_cookies([{"name": "language-", "value": language, "url": self.page.url}])
        self.page.reload()
        expect(self.page.locator("#prompt h2")).to_be_visible()

    def each_menu(self):
        """Opens them one after another, in any language."""
        for menu in self.page.locator("#menu button").all():
            menu.click()
            expect(self.page.locator("#dialog-body > :visible, #tools").first).to_be_visible()
            yield
            (
                self.page.locator("#dialog-close") if self.page.locator("dialog[open]").count() else menu
            ).click()

    def set_side(self, label, choice):
        """Such as who plays a side, or with whose dice."""
        self.set_up_to("sides")
        self.page.get_by_label(label).select_option(choice)
        self.idle()
        self.set_up_to("game")

    def new_game(self, key):
        self.press("Games", "nav")
        self.page.locator(f"[data-game={key}]").click()
        expect(self.page.locator("dialog")).to_be_hidden()

    def rings(self, name=".", fallen=False):
        """The middle of each ring on the screen, by figure, from top to bottom."""
        self.still()
        # A locator finds and measures in two steps, and the camera may redraw the rings between them.
        found = self.page.evaluate(
            """[...document.querySelectorAll(".figure")].map(f => {
                const box = f.querySelector('.ring').getBoundingClientRect();
                return [f.dataset.figure, f.ariaLabel, box.x + box.width / 2, box.y + box.height / 2];
            })"""
        )
        wanted = [f for f in found if re.search(name, f[1]) and ("fallen" in f[1]) == fallen]
        return {figure: (x, y) for figure, _, x, y in sorted(wanted, key=lambda f: f[3])}

    def parts(self):
        """The names of the standing figures, down each side of the table."""
        named = (
            (name, spot) for name in ("archer", "spearman", "warrior") for spot in self.rings(name).values()
        )
        middle, _ = self.spot(0.5, 0)
        return [name for name, _ in sorted(named, key=lambda found: (found[1][0] > middle, found[1][1]))]

    def expect_parts(self, parts):
        until(lambda: not self.page.locator(".mark.ghost").count() and self.parts() == parts)

    def spot(self, across, down):
        """On the screen, from shares of the whole picture."""
        self.still()
        return tuple(self.page.evaluate(PICTURE_TO_SCREEN, [float(across), float(down)]))

    def tap(self, *spots):
        for spot in spots:
            with self.page.expect_response(re.compile("/api/(view|locate)")):
                self.page.mouse.click(*spot)
            self.idle()

    def stroke(self, *spots):
        self.page.mouse.move(*spots[0])
        self.page.mouse.down()
        for spot in spots[1:]:
            self.page.mouse.move(*spot, steps=3)
        self.page.mouse.up()

    def drag(self, start, end):
        with self.page.expect_response(re.compile("/api/(practice/drop|act)")):
            self.stroke(start, end)
        self.idle()

    def drag_towards(self, start, goal, most, stop_short):
        length = math.dist(start, goal)
        share = min(most, length - stop_short) / length
        if share * length > 12:
            self.drag(start, tuple(a + (b - a) * share for a, b in zip(start, goal, strict=True)))

    def add(self, side, *spots):
        before = self.page.locator(".figure").count()
        self.use_tool(f"+ {side} figure")
        for number, spot in enumerate(spots, 1):
            self.page.mouse.click(*self.spot(*spot))
            expect(self.page.locator(".figure")).to_have_count(before + number)
        self.press("Done", "#status")

    def catch_toys_up(self):
        """Move a toy that has been sent somewhere to its ghost, and tip over the fallen."""
        if (ghost := self.page.locator(".mark.ghost")).count():
            expect(self.page.locator("body.flying")).to_have_count(0)
            self.still()
            flagged = self.page.locator(".figure.flagged")
            # A charger that has lost falls where it arrived, and then it is the only one flagged.
            sent = flagged if flagged.count() == 1 else self.page.locator(".figure.flagged:not(.down)")
            rings = self.rings() | self.rings(fallen=True)
            self.drag(rings[sent.get_attribute("data-figure")], self.middle(ghost))
            expect(ghost).to_have_count(0)
        self.tip_the_fallen()

    def tip_the_fallen(self):
        """Returns how many there were. A question, such as of tripping, also flags a figure that is down."""
        asked = self.page.locator("body:has(.alert.task) .figure.down.flagged").evaluate_all(
            "all => all.map(f => f.dataset.figure)"
        )
        if asked:
            expect(self.page.locator("body.flying")).to_have_count(0)
        for figure in asked:
            self.page.mouse.click(*self.rings(fallen=True)[figure], button="right")
            expect(self.page.locator(f".figure.flagged[data-figure='{figure}']")).to_have_count(0)
        if asked:
            expect(self.page.locator(".alert.task")).to_have_count(0)
        return len(asked)

    def double_click(self, target, button="left"):
        """As slowly as a person does, so that the first click has been answered before the second."""
        self.page.mouse.move(*(target if isinstance(target, tuple) else self.middle(target)))
        for count in (1, 2):
            self.page.mouse.down(button=button, click_count=count)
            self.page.mouse.up(button=button, click_count=count)
            self.idle()

    def hold_enter(self, target):
        target.focus()
        for _ in range(6):  # all but the first are repeats
            self.page.keyboard.down("Enter")
            self.idle()
        self.page.keyboard.up("Enter")

    def middle(self, target):
        """Once it is at rest. If it is redrawn meanwhile, what has taken its place is measured."""
        return tuple(until(lambda: target.evaluate(MIDDLE_AT_REST)))

    def face(self, face, within="#entry"):
        return self.page.locator(within).get_by_role("button", name=str(face), exact=True).last

    def dice_shown(self):
        return self.page.locator("#latest .die").evaluate_all("all => all.map(die => Number(die.ariaLabel))")

    def banner_after(self, doing):
        """Its words and how many dice it shows. It stays only a moment, which a slow test could miss."""
        self.page.evaluate(WATCH_BANNERS)
        doing()
        return until(lambda: self.page.evaluate("banners[0]"))

    def hold_first(self, path):
        """A list that gains the next request for `path`, which is kept waiting. Later ones go through."""
        held = []
        self.page.route(f"**{path}", lambda route: route.continue_() if held else held.append(route))
        return held

    def until_routed(self, condition):
        """Playwright calls a route's handler only while it is itself being called."""
        return until(lambda: self.page.evaluate("true") and condition())

    def count_by_hand(self):
        """From now on a count goes down only when the test calls `tick()` in the page."""
        self.page.evaluate("window.setInterval = (tick) => void (window.tick = tick); 0")

    def start_to_a_count(self):
        self.count_by_hand()
        self.go_on()
        expect(self.page.locator("#big.counting")).to_be_visible()

    def posts(self):
        """A list that gains the path of each POST from now on, but for those that keep screens in step."""
        sent = []
        self.page.on(
            "request",
            lambda asked: (
                asked.method == "POST"
                and "/spotlight/" not in asked.url
                and sent.append(urlsplit(asked.url).path)
            ),
        )
        return sent
