# Rooms beyond the temple’s ending, which hold only the whistle of draughts.
note: The draught holds one thin note.
feather: A feather circles the floor and never settles.
