# Rooms beyond the temple’s ending, which hold only the whistle of draughts.
note: Сквозняк тянет одну тонкую ноту.
feather: По полу кружит пёрышко и никак не уляжется.
