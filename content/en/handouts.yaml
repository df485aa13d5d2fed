letter: A letter
slips: Slips to cut out
writing: Writing
find: A find
