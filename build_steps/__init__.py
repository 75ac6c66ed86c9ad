"""What the package needs built before it runs: the shanten tables and the browser app."""
