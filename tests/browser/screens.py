"""Measuring what a screen shows: what is cut or covered, and how much of it is table."""

from axe_playwright_python.sync_playwright import Axe

PANELS = "#menu, #screen button, #status > *, .announcement, #cards, #dock"
# A headline stamps in larger than life, and dice tumble in from afar. They are measured where they land.
LAND = """
    for (const animation of document.getAnimations()) {
        if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
    }
"""
HELPERS = f"""
    {LAND}
    const shown = (node) => node.checkVisibility() && node.getBoundingClientRect().height > 1;
    const panels = [...document.querySelectorAll("{PANELS}")].filter(shown);
    const box = (node) => node.getBoundingClientRect();
    const holds = (a, b) =>
        b.left >= a.left - 1 && b.right <= a.right + 1 && b.top >= a.top - 1 && b.bottom <= a.bottom + 1;
    const meets = (a, b) =>
        a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const inTheOpen = (rect) => holds(screen, rect) && !panels.some((panel) => meets(box(panel), rect));
"""
CUT = """
    const cut = [];
    function check(node, rects, name) {
        const panel = panels.find((other) => other.contains(node));
        const frames = [screen, box(panel), box(node.closest("button, .card, .ribbon") ?? panel)];
        const others = panels.filter((other) => other !== panel).map(box);
        const whole = (rect) => frames.every((f) => holds(f, rect)) && !others.some((o) => meets(o, rect));
        if (!rects.every(whole)) cut.push(name);
    }
    for (const panel of panels) {
        const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT), range = new Range();
        while (texts.nextNode()) {
            const text = texts.currentNode, parent = text.parentElement;
            const forReaders = getComputedStyle(parent).clipPath === "inset(50%)";
            range.selectNode(text);
            if (!text.data.trim() || !shown(parent) || forReaders) continue;
            check(parent, [...range.getClientRects()], text.data);
        }
        panel.querySelectorAll(".die").forEach((die) => shown(die) && check(die, [box(die)], "a die"));
    }
    return cut;
"""
HIDDEN = """
    const marks = document.querySelectorAll(".figure.down.flagged .ring, .pin, .burst");
    return [...marks].filter((mark) => !inTheOpen(box(mark))).length;
"""
COVERED = """
    const cards = box(document.querySelector("#cards"));
    return [...document.querySelectorAll(".figure .ring")].filter((ring) => meets(box(ring), cards)).length;
"""
TABLE_SHARE = """
    const picture = box(document.querySelector("#picture"));
    let table = 0;
    for (let x = 0.5; x < 100; x++) for (let y = 0.5; y < 100; y++) {
        const spot = new DOMRect(x * innerWidth / 100 - 1, y * innerHeight / 100 - 1, 2, 2);
        table += holds(picture, spot) && inTheOpen(spot);
    }
    return table / 10000;
"""
BURIED = """
    const middle = (rect) => [rect.x + rect.width / 2, rect.y + rect.height / 2];
    const toys = [...document.querySelectorAll(".figure:not(.down) .ring")].map(box);
    const kinds = ".badge .shape, .badge circle, .label:not(.distance)";
    const marks = [...document.querySelectorAll(kinds)].filter(shown).map(box);
    return toys.filter((ring) => {
        const [x, y] = middle(ring), half = Math.min(ring.width, ring.height) * 0.2;
        return marks.some((mark) => meets(mark, new DOMRect(x - half, y - half, 2 * half, 2 * half)));
    }).length;
"""


def _measure(page, script):
    return page.evaluate(f"() => {{ {HELPERS} {script} }}")


def cut(page):
    """Texts and dice that run out of their button, their panel or the screen, or under another panel."""
    return _measure(page, CUT)


def hidden_casualties(page):
    return _measure(page, HIDDEN)


def covered(page):
    """How many toys lie under the cards."""
    return _measure(page, COVERED)


def table_share(page):
    """Of the screen, showing the table's picture with no panel over it."""
    return _measure(page, TABLE_SHARE)


def buried(page):
    """How many toys have a badge or a label over their middle."""
    return _measure(page, BURIED)


def serious(page):
    page.evaluate(f"() => {{ {LAND} }}")  # text that is still fading in has no contrast
    found = Axe().run(page).response["violations"]
    return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
