"""A town's map, grown in the phases that `layout` orders."""
