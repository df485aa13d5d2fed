"""Removing script, and anything that loads from another host, from HTML and SVG."""

import re
from base64 import b64decode, b64encode
from collections.abc import Callable
from xml.etree import ElementTree

import nh3

from circumrules.printing.stylesheets import EMBEDDED, fetched_by
from circumrules.site.outline import slug
from circumrules.site.photos import for_the_web

# Before a picture's address, this makes it a link to the picture.
AS_LINK = "link:"

_TAGS = """a abbr b blockquote br code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark
    ol p pre s small span strong sub summary sup table tbody td tfoot th thead tr u ul"""
_CELL = {"align", "colspan", "rowspan"}
_ATTRIBUTES = {
    "*": {"id", "class"},
    "a": {"href", "title", "name"},
    "details": {"open"},
    "abbr": {"title"},
    "img": {"src", "alt", "title", "width", "height"},
    "ol": {"start"},
    "td": _CELL,
    "th": _CELL,
}
# Those that `markup` gives. Any other might pass for a part of the site's frame.
_CLASSES = (
    "callout",
    "callout alarm",
    "callout-title",
    "footnote",
    "footnotes",
    "way-back",
    "tag",
    "task",
    "task done",
)
_NAMED_ANCHOR = re.compile(r'<a [^<>]*?\bname="[^"]*"[^<>]*>')
# These tags are dropped, but a link may lead to one.
_DROPPED_WITH_ID = re.compile(
    r"<(?:article|aside|center|figure|font|footer|header|main|nav|section)\b"
    r"""[^<>]*\sid=("[^"<>]*"|'[^'<>]*')[^<>]*>"""
)
_IMAGE = re.compile(r"<a [^<>]*>|</a>|<img\b[^<>]*>")
_ATTRIBUTE = re.compile(r'([a-z]+)="([^"]*)"')
# Obsidian reads ![a map|300](map.png) as 300 pixels wide.
_WIDTH_IN_ALT = re.compile(r' alt="(?:([^"]*)\|)(\d+)(?:x\d+)?"')
_PICTURE_IN_SVG = re.compile(r"(data:image/\w+;base64,)(.*)", re.DOTALL)

_SVG = "{http://www.w3.org/2000/svg}"
_SVG_TAGS = """circle clipPath defs desc ellipse feBlend feColorMatrix feComposite feDisplacementMap feFlood
    feGaussianBlur feMerge feMergeNode feOffset feTurbulence filter g image line linearGradient marker mask
    path pattern polygon polyline radialGradient rect stop style svg symbol text textPath title tspan use"""
_DRAWING = frozenset(_SVG + tag for tag in _SVG_TAGS.split())


def clean_html(html: str, link: Callable[[str], str | None], image: Callable[[str], str | None]) -> str:
    """Keep only harmless markup. `link` and `image` rewrite each address. Every `<` left starts a tag."""

    changes: dict[str, Callable[[str], str | None]] = {
        "href": link,
        "src": image,
        "id": lambda name: slug(name) or None,
        "name": lambda name: slug(name) or None,
        "class": lambda names: names if names in _CLASSES else None,
    }

    def keep(tag: str, attribute: str, value: str) -> str | None:
        kept = changes[attribute](value) if attribute in changes else value
        return kept and kept.replace("<", "‹").replace(">", "›")

    cleaned = nh3.clean(
        _DROPPED_WITH_ID.sub(r"<span id=\1></span>", html),
        tags=set(_TAGS.split()),
        attributes=_ATTRIBUTES,
        attribute_filter=keep,
        url_schemes={"http", "https", "mailto"},
        link_rel=None,
    )
    return _with_images_placed(_NAMED_ANCHOR.sub(_with_id, cleaned))


def _with_id(anchor: re.Match[str]) -> str:
    return anchor[0] if ' id="' in anchor[0] else anchor[0].replace(' name="', ' id="')


def _with_images_placed(html: str) -> str:
    """A picture that cannot be shown leaves its description, as a link if it has an address."""
    in_link = False

    def placed(found: re.Match[str]) -> str:
        nonlocal in_link
        if not found[0].startswith("<img"):
            in_link = found[0] != "</a>"
            return found[0]
        given = dict(_ATTRIBUTE.findall(found[0]))
        source, alt = given.get("src", ""), given.get("alt", "")
        if source and not source.startswith(AS_LINK):
            return _WIDTH_IN_ALT.sub(r' alt="\1" width="\2"', found[0])
        address = source.removeprefix(AS_LINK)
        text = alt or address.rpartition("/")[2]
        return f'<a href="{address}">{text}</a>' if address and not in_link else text

    return _IMAGE.sub(placed, html) if "<img" in html else html


def clean_svg(data: bytes) -> bytes:
    """Only the drawing is kept, since a browser runs the script of an SVG that is opened by itself."""
    # Entities can swell a small file beyond any limit. The zero bytes are those of UTF-16.
    if b"<!ENTITY" in data.replace(b"\0", b""):
        raise ValueError("it defines entities. Save it as plain SVG")
    try:
        root = ElementTree.fromstring(data)
        if root.tag != _SVG + "svg":
            raise ValueError("it is not an SVG drawing")
        _keep_drawing(root)
        return bytes(ElementTree.tostring(root, "utf-8"))
    except (ElementTree.ParseError, LookupError, RecursionError) as error:
        raise ValueError(f"it is not valid SVG ({error})") from None


def _keep_drawing(element: ElementTree.Element) -> None:
    element.attrib = {name: value for name, value in element.attrib.items() if _only_draws(name, value)}
    for name, value in element.attrib.items():
        if picture := _PICTURE_IN_SVG.match(value):
            element.set(name, picture[1] + b64encode(for_the_web(b64decode(picture[2]))).decode())
    element[:] = [child for child in element if child.tag in _DRAWING]
    if element.tag == _SVG + "style":
        css = "".join(element.itertext())
        element[:], element.text = [], "" if any(fetched_by(css)) else css
    for child in element:
        _keep_drawing(child)


def _only_draws(attribute: str, value: str) -> bool:
    name = attribute.rpartition("}")[2].lower()
    if name == "href":
        return bool(EMBEDDED.match(value))
    return not name.startswith("on") and name != "base" and not ("(" in value and any(fetched_by(value)))
