"""The Rulebook's types for what we add to the rules: names, rooms, stories, people, towns."""
