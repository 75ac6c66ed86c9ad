"""The kinds of mahjong. Each fills in `eastwind.game.variant.Variant`."""
