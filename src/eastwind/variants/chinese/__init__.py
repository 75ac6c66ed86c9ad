"""What the Chinese games share."""
