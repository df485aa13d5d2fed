"""Characters: rolling them, and their sheets."""
