"""Measuring what a screen shows: what is cut or covered, and how much of it is table."""

from axe_playwright_python.sync_playwright import Axe

PANELS = "header, #cards, #dock, #actions, #replay, dialog"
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
    const inFront = document.querySelector("dialog[open]");
    const board = box(document.querySelector("#board"));
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const taken = panels.map(box);
    const inTheOpen = (rect) =>
        holds(board, rect) && holds(screen, rect) && !taken.some((panel) => meets(panel, rect));
"""
CUT = """
    const cut = [];
    // What a panel can be scrolled down to is not cut. What it would have to be scrolled across to is.
    function extent(panel) {
        if (getComputedStyle(panel).overflowY !== "auto") return box(panel);
        const { x, y, width, height } = box(panel);
        return new DOMRect(x, y - panel.scrollTop, width, Math.max(height, panel.scrollHeight + 8));
    }
    function check(node, rects, name) {
        const panel = panels.find((other) => other.contains(node));
        const holder = node.closest("button, .card, .ribbon, .announcement");
        const whole = (rect) => holds(extent(panel), rect) && (!holder || holds(box(holder), rect));
        if (!holds(screen, box(panel)) || !rects.every(whole)) cut.push(name);
    }
    const forReaders = (node) =>
        node && (getComputedStyle(node).clipPath === "inset(50%)" || forReaders(node.parentElement));
    for (const panel of inFront ? [inFront] : panels) {
        const texts = document.createTreeWalker(panel, NodeFilter.SHOW_TEXT), range = new Range();
        while (texts.nextNode()) {
            const text = texts.currentNode, parent = text.parentElement;
            range.selectNode(text);
            if (!text.data.trim() || !shown(parent) || forReaders(parent)) continue;
            check(parent, [...range.getClientRects()], text.data);
            for (const { 0: word, index } of text.data.matchAll(/(?<!\\S)\\p{L}{2,24}(?!\\S)/gu)) {
                range.setStart(text, index), range.setEnd(text, index + word.length);
                if (new Set([...range.getClientRects()].map((rect) => rect.y)).size > 1) cut.push(word);
            }
        }
        for (const list of [...panel.querySelectorAll("select")].filter(shown)) {
            const pen = document.createElement("canvas").getContext("2d"), style = getComputedStyle(list);
            pen.font = style.font;
            pen.textRendering = style.textRendering.replace("precision", "Precision");
            const room = list.clientWidth - 2 * parseFloat(style.paddingLeft) - 18; // for its arrow
            cut.push(...[...list.options].map((o) => o.text).filter((o) => pen.measureText(o).width > room));
        }
        panel.querySelectorAll(".die").forEach((die) => shown(die) && check(die, [box(die)], "a die"));
        const parts = [...panel.querySelectorAll("button:not(.saving *), .pill, #strip")].filter(shown);
        for (const one of parts) {
            const overlaps = parts.some((other) => other !== one && meets(box(one), box(other)));
            if (overlaps) cut.push(one.ariaLabel ?? one.innerText);
        }
    }
    for (const label of [...document.querySelectorAll("#labels .label:not(.distance)")].filter(shown)) {
        if (!holds(board, box(label))) cut.push(label.textContent);
    }
    return cut;
"""
HIDDEN = """
    const marks = document.querySelectorAll(".figure.down.flagged .ring, .pin, .burst");
    return [...marks].filter((mark) => !inTheOpen(box(mark))).length;
"""
COVERING = """
    return panels.filter((panel) => meets(box(panel), board)).map((panel) => panel.id || panel.tagName);
"""
COVERED = """
    const area = document.querySelector(".area"), toScreen = area.getScreenCTM();
    const corners = [...area.points].map((point) => point.matrixTransform(toScreen));
    const toys = [...document.querySelectorAll(".figure .ring")].filter(shown).map(box);
    const dots = shown(area) ? corners.map(({ x, y }) => new DOMRect(x - 2, y - 2, 4, 4)) : [];
    return [...toys, ...dots].filter((rect) => !inTheOpen(rect)).length;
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
TWINS = """
    const pictures = new Map();
    for (const button of [...(inFront ?? document).querySelectorAll("button")].filter(shown)) {
        const own = [...button.querySelectorAll(".icon path, .crest, .crop")];
        const parts = [...own, ...(button.closest(".offer")?.querySelectorAll(".crop") ?? [])];
        const picture = `${parts.map((part) => part.getAttribute("d") ?? JSON.stringify(part.dataset))}`;
        const label = button.ariaLabel ?? button.innerText;
        if (own.length) pictures.set(picture, [...(pictures.get(picture) ?? []), label]);
    }
    return [...pictures.values()].filter((labels) => labels.length > 1);
"""
WORDS = """
    const words = [], texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) words.push(texts.currentNode.data);
    for (const name of ["aria-label", "title", "alt", "placeholder"]) {
        document.querySelectorAll(`[${name}]`).forEach((node) => words.push(node.getAttribute(name)));
    }
    document.querySelectorAll("input:not([type])").forEach((input) => words.push(input.value));
    return [...words, ...(window.spoken ?? [])];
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
    """Texts and dice that run out of their place, words that are broken, and buttons that overlap."""
    return _measure(page, CUT)


def hidden_casualties(page):
    return _measure(page, HIDDEN)


def covering(page):
    """The panels that lie over any part of the table's place."""
    return _measure(page, COVERING)


def covered(page):
    """How many toys, and corners of the play area, are under something or out of view."""
    return _measure(page, COVERED)


def table_share(page):
    """Of the screen, showing the table's picture with no panel over it."""
    return _measure(page, TABLE_SHARE)


def twins(page):
    """The labels of buttons that have the same picture."""
    return _measure(page, TWINS)


def words(page):
    """All that the page shows, tells a screen reader, or has said."""
    return _measure(page, WORDS)


def buried(page):
    """How many toys have a badge or a label over their middle."""
    return _measure(page, BURIED)


def serious(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    page.evaluate(f"() => {{ {LAND} }}")  # text that is still fading in has no contrast
    found = page.evaluate("axe.run({ resultTypes: ['violations'] }).then((report) => report.violations)")
    return [(v["id"], v["nodes"][0]["html"]) for v in found if v["impact"] in ("serious", "critical")]
