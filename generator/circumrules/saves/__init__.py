"""Results to and from JSON."""
