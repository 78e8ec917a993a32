"""Finds text that doesn't fit on the current page: cut off, out of its box, or on other text."""

MISFITS = r"""async () => {
    await document.fonts.ready;
    const SLACK = 1.5, found = new Set(), lines = [];
    const pen = document.createElement("canvas").getContext("2d");
    const styles = new Map();
    const style = it => styles.get(it) ?? styles.set(it, getComputedStyle(it)).get(it);
    const lineage = element => element ? [element, ...lineage(element.parentElement)] : [];
    const name = element => [element.localName, ...element.classList].join(".");
    const unseen = it => style(it).clipPath !== "none" || style(it).maskImage !== "none";
    const floats = it => /fixed|sticky/.test(style(it).position) || it.matches(".result");
    const beyond = (ink, box, start, end) =>
        ink[start] < box[start] - SLACK || ink[end] > box[end] + SLACK;

    // A line's box is taller than its letters, so we ask the font where the ink is.
    function inkOf(text) {
        const {fontStyle, fontWeight, fontSize, fontFamily} = style(text.parentElement);
        pen.font = `${fontStyle} ${fontWeight} ${fontSize} ${fontFamily}`;
        const size = pen.measureText(text.data), range = new Range();
        range.selectNodeContents(text);
        return [...range.getClientRects()].filter(it => it.width).map(({left, right, top}) => ({
            left, right,
            top: top + size.fontBoundingBoxAscent - size.actualBoundingBoxAscent,
            bottom: top + size.fontBoundingBoxAscent + size.actualBoundingBoxDescent,
        }));
    }

    // Returns the part that shows. Text may be scrolled away, or shortened with an ellipsis.
    function follow(ink, holders, words) {
        let across = true, down = true;
        for (const holder of holders) {
            const css = style(holder), box = holder.getBoundingClientRect();
            if (/^(inline|contents)$/.test(css.display)) continue;
            if (css.webkitLineClamp !== "none" && ink.top > box.bottom - 4) return null;
            if (css.textOverflow === "ellipsis") ink.right = Math.min(ink.right, box.right);
            across &&= !/auto|scroll/.test(css.overflowX) || holder.matches(".content, .result");
            down &&= !/auto|scroll/.test(css.overflowY);
            const cuts = css.overflow !== "visible";
            if (!cuts && !holder.matches(".button, .card, .prompt, .alert, label, body")) continue;
            if (cuts && down && ink.top < box.top - 0.5) found.add(`${words} loses its top`);
            if (across && beyond(ink, box, "left", "right")
                || down && holder !== document.body && beyond(ink, box, "top", "bottom"))
                found.add(`${words} doesn't fit in ${name(holder)}`);
        }
        return ink;
    }

    const root = document.querySelector("dialog[open]") ?? document.body;
    // Out of view, these keep a stand-in height. Judge them as they are once scrolled to.
    const skipped = [...root.querySelectorAll("section")]
        .filter(it => style(it).contentVisibility === "auto");
    for (const part of skipped) part.style.contentVisibility = "visible";
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const holders = lineage(text.parentElement).slice(0, -1), [parent] = holders;
        if (!text.data.trim() || parent.closest("svg, textarea") || holders.some(unseen)) continue;
        if (!parent.checkVisibility({checkOpacity: true})) continue;
        const words = `"${text.data.slice(0, 30)}"`;
        // What scrolls away in a box of its own goes under its neighbours, not over them.
        const layer = holders.find(it => floats(it) || it.matches(".content, .content > .people"));
        for (const ink of inkOf(text))
            if (follow(ink, holders, words)) lines.push({...ink, text, words, layer});
    }
    const shared = (a, b, start, end) => Math.min(a[end], b[end]) - Math.max(a[start], b[start]);
    lines.forEach((a, index) => lines.slice(index + 1).forEach(b => {
        if (a.text !== b.text && a.layer === b.layer
            && shared(a, b, "left", "right") > SLACK && shared(a, b, "top", "bottom") > SLACK)
            found.add(`${a.words} overlaps ${b.words}`);
    }));
    for (const control of root.querySelectorAll("button, a, input")) {
        const box = control.getBoundingClientRect();
        if (box.width > 1 && beyond(box, {left: 0, right: root.ownerDocument.body.clientWidth},
            "left", "right")) found.add(`${name(control)} is off the screen`);
    }
    for (const part of skipped) part.style.contentVisibility = "";
    return [...found];
}"""


def misfits(page):
    """Describe each piece of text that doesn't fit, in the open dialog or else on the screen."""
    return page.evaluate(MISFITS)
