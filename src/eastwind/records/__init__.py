"""Games as files: our own format, those of other programs, and checking a record."""
