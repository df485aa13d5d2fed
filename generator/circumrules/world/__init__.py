"""What is invented for a handout: temples, rosters, towns. Pure: results hold ids and numbers."""
