"""A referee's own party or people, from a typed file or a save, and what is kept of a last adventure."""
