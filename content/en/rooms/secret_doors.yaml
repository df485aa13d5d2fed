# How a secret door is found or opened, from either side.
flame: a flame flutters at the seam; push low
tile: press the one tile set upside down
