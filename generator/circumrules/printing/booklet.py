"""A5 pages laid two to a sheet, in folding order."""

from io import BytesIO
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    NameObject,
    PdfObject,
    StreamObject,
)

from circumrules.loading.project.settings import Paper

_SHEETS = {"a4": (841.89, 595.28), "letter": (792.0, 612.0)}


def folding_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page of each side, from 0. Numbers past the last page are blanks."""
    total = -(-pages // 4) * 4
    return [(side, total - 1 - side) if side % 2 else (total - 1 - side, side) for side in range(total // 2)]


def impose(pdf: bytes, sheet: Paper) -> bytes:
    """Arrange an A5 PDF as a booklet, to be printed on both sides and flipped on the short edge."""
    reader, writer = PdfReader(BytesIO(pdf)), PdfWriter()
    width, height = _SHEETS[sheet]
    for pair in folding_order(len(reader.pages)):
        side = writer.add_blank_page(width, height)
        forms, drawing = DictionaryObject(), []
        for half, number in enumerate(pair):
            if number < len(reader.pages):
                forms[NameObject(f"/Page{number}")] = _as_form(reader, number, writer)
                box = reader.pages[number].mediabox
                matrix = _placement(float(box.width), float(box.height), half, width / 2, height)
                drawing.append(f"q {' '.join(f'{figure:.4f}' for figure in matrix)} cm /Page{number} Do Q")
        side[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        contents = DecodedStreamObject()
        contents.set_data("\n".join(drawing).encode())
        side.replace_contents(contents)  # type: ignore[arg-type]
    _copy_metadata(reader, writer)
    writer.write(output := BytesIO())
    return output.getvalue()


def _copy_metadata(reader: PdfReader, writer: PdfWriter) -> None:
    """Keep the title, language and bookmarks, and tell the viewer's print dialogue how to turn the sheet."""
    writer.add_metadata(dict(reader.metadata or {}))
    if "/Lang" in reader.root_object:
        writer.root_object[NameObject("/Lang")] = reader.root_object["/Lang"]
    sides = {page: side for side, pair in enumerate(folding_order(len(reader.pages))) for page in pair}
    for mark in _bookmarks(reader.outline):
        side = sides[reader.get_destination_page_number(mark) or 0]
        writer.add_outline_item(title=mark.title, page_number=side)
    preferences = writer.create_viewer_preferences()
    preferences[NameObject("/Duplex")] = NameObject("/DuplexFlipShortEdge")
    preferences[NameObject("/PrintScaling")] = NameObject("/None")


def _bookmarks(outline: list[Any]) -> list[Any]:
    return [mark for each in outline for mark in (_bookmarks(each) if isinstance(each, list) else [each])]


def _as_form(reader: PdfReader, number: int, writer: PdfWriter) -> PdfObject:
    """A page as a form object, which is far quicker to place than merging the page."""
    page = reader.pages[number]
    form = page["/Contents"].clone(writer)
    assert isinstance(form, StreamObject) and form.indirect_reference, "our pages have one stream each"
    form[NameObject("/Type")] = NameObject("/XObject")
    form[NameObject("/Subtype")] = NameObject("/Form")
    form[NameObject("/BBox")] = ArrayObject(page.mediabox)
    form[NameObject("/Resources")] = page.raw_get("/Resources").clone(writer)
    return form.indirect_reference


def _placement(
    width: float, height: float, half: int, room_across: float, room_up: float
) -> tuple[float, ...]:
    """Centre a page in its half of the sheet. A landscape page is turned on its side."""
    turned = width > height
    across, up = (height, width) if turned else (width, height)
    scale = min(1, room_across / across, room_up / up)
    x, y = half * room_across + (room_across - across * scale) / 2, (room_up - up * scale) / 2
    return (0, scale, -scale, 0, x + across * scale, y) if turned else (scale, 0, 0, scale, x, y)
