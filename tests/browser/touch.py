"""What is too small for a finger or an eye on a phone."""

# A link in a sentence is as large as its words, and a row of tiles shares the screen's width.
# A label takes the taps for its input, and a table's row for its button.
TOO_SMALL = """() => {
    const found = [];
    for (const part of (document.querySelector("dialog[open]") ?? document).querySelectorAll("*")) {
        if (!part.checkVisibility() || part.closest(".for-readers")) continue;
        const {fontSize, display} = getComputedStyle(part);
        const name = part.ariaLabel ?? part.textContent;
        const hasText = [...part.childNodes].some(node => node.nodeType == 3 && node.data.trim());
        if (hasText && parseFloat(fontSize) < 12) found.push(`${name}: ${fontSize}`);
        if (!part.matches("a, button, input, select, summary") || display == "inline") continue;
        const {width, height} = (part.closest("label, tr") ?? part).getBoundingClientRect();
        const isTile = part.querySelector(".tile") && !part.textContent.trim();
        const least = isTile ? height : Math.min(width, height);
        if (least < 43.9) found.push(`${name}: ${width}x${height}`);
    }
    return found;
}"""


def too_small(page):
    return page.evaluate(TOO_SMALL)
