"""Removing script, and anything that loads from another host, from HTML and SVG."""

from collections.abc import Callable
from xml.etree import ElementTree

import nh3

from circumrules.printing.stylesheets import EMBEDDED, fetched_by

_TAGS = """a abbr b blockquote br code dd del details div dl dt em h1 h2 h3 h4 h5 h6 hr i img ins kbd li mark
    ol p pre s small strong sub summary sup table tbody td tfoot th thead tr u ul"""
_CELL = {"align", "colspan", "rowspan"}
_ATTRIBUTES = {
    "*": set(),
    "a": {"href", "title"},
    "abbr": {"title"},
    "img": {"src", "alt", "title", "width", "height"},
    "ol": {"start"},
    "td": _CELL,
    "th": _CELL,
}
_NO_BRACKETS = str.maketrans("<>", "‹›")

_SVG = "{http://www.w3.org/2000/svg}"
_SVG_TAGS = """circle clipPath defs desc ellipse feBlend feColorMatrix feComposite feDisplacementMap feFlood
    feGaussianBlur feMerge feMergeNode feOffset feTurbulence filter g image line linearGradient marker mask
    path pattern polygon polyline radialGradient rect stop style svg symbol text textPath title tspan use"""
_DRAWING = frozenset(_SVG + tag for tag in _SVG_TAGS.split())


def clean_html(html: str, link: Callable[[str], str], image: Callable[[str], str | None]) -> str:
    """Keep only harmless markup. `link` and `image` rewrite each address. Every `<` left starts a tag."""

    def keep(tag: str, attribute: str, value: str) -> str | None:
        kept = link(value) if attribute == "href" else image(value) if attribute == "src" else value
        return kept and kept.translate(_NO_BRACKETS)

    return nh3.clean(
        html,
        tags=set(_TAGS.split()),
        attributes=_ATTRIBUTES,
        attribute_filter=keep,
        url_schemes={"http", "https", "mailto"},
        link_rel=None,
    )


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
