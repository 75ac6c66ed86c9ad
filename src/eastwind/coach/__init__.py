"""Tells a player where they stand. It asks the referee, and holds no rule of its own."""
