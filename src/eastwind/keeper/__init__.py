"""A table with real tiles: setting it up, and keeping its score by the referee's arithmetic."""
