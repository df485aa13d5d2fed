"""A temple: its plan, stocked by the procedure and dressed with one story."""
