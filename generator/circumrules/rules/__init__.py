"""The Rulebook's types and the game itself. Pure: no files, no wording, no HTML."""
