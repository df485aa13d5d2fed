"""What the Rulebook's entries mean, in words: classes, monsters, items, spells, money and wounds."""
