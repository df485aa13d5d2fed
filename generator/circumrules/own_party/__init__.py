"""A referee's own party, from a typed file or a save, and what the next adventure keeps of the last."""
