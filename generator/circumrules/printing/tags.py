"""Accessibility tags, by which a screen reader finds a PDF's headings, tables and pictures."""

import re
from collections.abc import Iterator
from io import BytesIO
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pypdf import PdfReader, PdfWriter

# A page that starts with this is given tags. Every part of a long page starts as the page does.
TAGGED = "<!--tagged-->"
_LABELLED_PICTURE = re.compile(r'<svg\b[^<>]* aria-label="([^"]*)"[^<>]*(?<!/)>')


def with_picture_titles(html: str) -> str:
    """WeasyPrint takes a picture's description from its `<title>`, which a browser would show as a tip."""
    return _LABELLED_PICTURE.sub(lambda found: f"{found[0]}<title>{found[1]}</title>", html)


def silence_decoration(pdf: Any) -> None:
    """WeasyPrint tags ornaments and footers as content. Make them artifacts, which a reader passes over."""

    def at(reference: bytes) -> Any:
        return pdf.objects[int(reference.split()[0])]

    def is_ornament(kid: object) -> bool:
        return isinstance(kid, bytes) and at(kid).get("S") == "/Figure" and "Alt" not in at(kid)

    def pruned(reference: bytes) -> Iterator[bytes]:
        yield reference
        if "K" in (element := at(reference)):
            element["K"][:] = [kid for kid in element["K"] if not is_ornament(kid)]
            for kid in element["K"]:
                if isinstance(kid, bytes):
                    yield from pruned(kid)

    spoken = set(pruned(pdf.catalog["StructTreeRoot"]))
    owners_by_page = at(at(pdf.catalog["StructTreeRoot"])["ParentTree"])["Nums"][1::2]
    for page, owners in zip(pdf.page_references, owners_by_page, strict=False):
        steps = at(at(page)["Contents"]).stream
        for place, step in enumerate(steps):
            if isinstance(step, dict) and "MCID" in step and owners[step["MCID"]] not in spoken:
                owners[step["MCID"]] = "null"
                steps[place - 1 : place + 2] = b"/Artifact", b"", b"BMC"


def append(whole: "PdfWriter", pdf: bytes) -> None:
    """Add a PDF's pages and, if it has any, its tags, which pypdf would drop."""
    from pypdf import PdfReader

    # `whole` holds on to every reader, so each is closed to free what it read.
    with BytesIO(pdf) as file, PdfReader(file) as part:
        first_page = len(whole.pages)
        whole.append(part)
        if "/StructTreeRoot" in part.root_object:
            _append_tags(whole, part, first_page)


def _append_tags(whole: "PdfWriter", part: "PdfReader", first_page: int) -> None:
    from pypdf.generic import NameObject, NumberObject

    ours: Any = whole.root_object["/StructTreeRoot"]
    theirs: Any = part.root_object["/StructTreeRoot"]
    document, added = ours["/K"][0], theirs["/K"][0].get_object()
    del added["/P"]
    added = added.clone(whole)
    added.update({NameObject("/S"): NameObject("/Part"), NameObject("/P"): document})
    document.get_object()["/K"].append(added.indirect_reference)
    # Pages, and then links and fields, are numbered from 0 in each file's list of who owns what.
    owners = ours["/ParentTree"]["/Nums"]
    offset = len(owners) // 2
    for number, owner in enumerate(theirs["/ParentTree"]["/Nums"][1::2]):
        owners += [NumberObject(offset + number), owner.clone(whole)]
    for number, page in enumerate(whole.pages[first_page:]):
        page[NameObject("/StructParents")] = NumberObject(offset + number)
        for annotation in (each.get_object() for each in page.annotations or ()):
            if "/StructParent" in annotation:
                annotation[NameObject("/StructParent")] = NumberObject(offset + annotation["/StructParent"])
