"""Every flood, and the routes that need none. A test holds the two against the app's routes."""

from importlib import import_module

from benchmarks.fairness.client import FLOODS

for _part in ("play", "club", "profile"):  # In this order, since the last delete what others use.
    import_module(f"benchmarks.fairness.{_part}_floods")

FIXED_SIZE = {
    "GET /healthz": "It looks up one key.",
    "PUT /api/language/{tag}": "It only sets a cookie.",
    "GET /api/bots": "The operator writes that list.",
    "POST /api/setup/wall": "It breaks one wall.",
    "PUT /api/profile/name": "It writes one preference, where `profile` writes all of them.",
    "DELETE /api/profile/link": "It deletes one row.",
}

__all__ = ["FIXED_SIZE", "FLOODS"]
