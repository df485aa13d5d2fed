# Our addition: the damage done by the things in a room or a story. `fitting.scales` lessens it for low levels.
slight: 1d4
light: 1d6
heavy: 2d6
grave: 3d6
