"""Geometry to SVG: maps, charts and ornaments."""
