"""The referee that every game shares, and the interface that a variant fills in."""
