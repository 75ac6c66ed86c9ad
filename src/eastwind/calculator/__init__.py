"""Arithmetic for a table with real tiles: a hand's value, and what each value pays."""
