"""People whom a roster did not roll: a referee's own, those typed into a save, and a town's."""
