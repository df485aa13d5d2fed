letter: A letter
slips: Slips to cut out
writing: Writing
find: A find
sketch: What the patron knows of the place
