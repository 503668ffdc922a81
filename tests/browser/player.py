"""Someone at the page, who knows only what it shows."""

import math
import re

from playwright.sync_api import expect


class Player:
    def __init__(self, page):
        self.page = page

    @property
    def headline(self):
        return self.page.locator("#prompt h2").inner_text()

    def idle(self):
        expect(self.page.locator("body.busy")).to_have_count(0)

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name).filter(visible=True).first

    def press(self, name, within="main"):
        self.button(name, within).click()
        self.idle()

    def go_on(self):
        self.page.locator("#actions .primary").first.click()
        self.idle()

    def new_game(self, key):
        self.press("Games", "nav")
        self.page.locator(f"[data-game={key}]").click()
        expect(self.page.locator("dialog")).to_be_hidden()

    def rings(self, name=".", fallen=False):
        """The middle of each ring on the screen, by figure, from top to bottom."""
        found = self.page.locator(".figure").evaluate_all(
            """figures => figures.map(f => {
                const box = f.querySelector('.ring').getBoundingClientRect();
                return [f.dataset.figure, f.ariaLabel, box.x + box.width / 2, box.y + box.height / 2];
            })"""
        )
        wanted = [f for f in found if re.search(name, f[1]) and ("fallen" in f[1]) == fallen]
        return {figure: (x, y) for figure, _, x, y in sorted(wanted, key=lambda f: f[3])}

    def spot(self, across, down):
        box = self.page.locator("#board").bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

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
        self.press(f"+ {side} figure")
        for number, spot in enumerate(spots, 1):
            self.page.mouse.click(*self.spot(*spot))
            expect(self.page.locator(".figure")).to_have_count(before + number)
        self.press("Done", "#status")

    def catch_toys_up(self):
        """Move a toy that has been sent somewhere to its ghost, and tip over the fallen."""
        if (ghost := self.page.locator(".mark.ghost")).count():
            box = ghost.bounding_box()
            toy = self.page.locator(".figure.flagged:not(.down)").get_attribute("data-figure")
            self.drag(self.rings()[toy], (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
            expect(ghost).to_have_count(0)
        self.tip_the_fallen()

    def tip_the_fallen(self):
        """Returns how many there were."""
        asked = self.page.locator(".figure.down.flagged").evaluate_all(
            "all => all.map(f => f.dataset.figure)"
        )
        for figure in asked:
            self.page.mouse.click(*self.rings(fallen=True)[figure], button="right")
        if asked:
            expect(self.page.locator(".alert.task")).to_have_count(0)
        return len(asked)
