"""Situations to play on arranged walls. `docs/learning.md` has the format of a lesson."""
