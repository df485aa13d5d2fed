"""Laying out a temple. `levels` runs the phases, a file each, and `furnishing` fills a finished room."""
