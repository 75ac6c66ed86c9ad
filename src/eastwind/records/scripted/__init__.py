"""Other programs' records, reduced to a script that the referee then follows."""
