"""A referee’s own map: reading it from a file, and making it a floor plan that can be stocked."""
