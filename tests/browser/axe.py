"""Runs axe-core on a page."""

from pathlib import Path

SCRIPT = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"


def serious_faults(page):
    page.wait_for_load_state("networkidle")
    page.evaluate(SCRIPT.read_text(encoding="utf-8"))
    found = page.evaluate("axe.run({ resultTypes: ['violations'] })")["violations"]
    return [
        (fault["id"], node["html"][:120], node["failureSummary"][:260])
        for fault in found
        if fault["impact"] in ("serious", "critical")
        for node in fault["nodes"][:3]
    ]
