"""A packet: a party and a dungeon put together, with the forecast of how they will fare."""
