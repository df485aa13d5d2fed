"""Sixty portraits on one picture, for judging them by eye.

python -m tests.portraits.contact_sheet [SEED] > docs/images/portraits.png
"""

import sys
from io import BytesIO

from PIL import Image

import circumrules
from circumrules.characters.portrait import character_as_sitter
from circumrules.portraits.drawing import TALLNESS, draw_likeness
from circumrules.portraits.sitter import likeness_of
from circumrules.printing.raster import png
from circumrules.roster.portrait import person_as_sitter

COLUMNS, ROWS, WIDTH, GUTTER = 10, 6, 232, 12


def contact_sheet(seed):
    """Five rows from a roster and one from character sheets, just as they were rolled."""
    sitters = [
        *map(person_as_sitter, circumrules.roll_roster(seed, count=COLUMNS * (ROWS - 1)).people),
        *map(character_as_sitter, circumrules.roll_characters(seed, count=COLUMNS).party),
    ]
    across, down = WIDTH + GUTTER, round(WIDTH * TALLNESS) + GUTTER
    sheet = Image.new("L", (COLUMNS * across + GUTTER, ROWS * down + GUTTER), "white")
    for index, sitter in enumerate(sitters):
        picture = Image.open(BytesIO(png(draw_likeness(likeness_of(sitter), 24), WIDTH)))
        sheet.paste(picture, (GUTTER + index % COLUMNS * across, GUTTER + index // COLUMNS * down))
    return sheet.quantize(8)


if __name__ == "__main__":
    contact_sheet(sys.argv[1] if sys.argv[1:] else "1").save(sys.stdout.buffer, "PNG", optimize=True)
