"""What a view implies: unseen tiles, useful tiles and danger."""
