"""Several servers on one database. `docs/scaling.md` says how they share the tables."""
