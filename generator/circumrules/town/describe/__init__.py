"""A town in words."""
