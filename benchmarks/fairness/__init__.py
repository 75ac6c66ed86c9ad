"""A table's delay beside one greedy client."""
