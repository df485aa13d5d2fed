"""A town's map in black ink. The picture's own units are the plan's: feet."""
