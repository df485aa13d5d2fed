"""SVG to PNG, lettered in the bundled fonts alone so that it is the same on every machine."""

from circumrules.bundled import TEMPLATES


def png(picture: str, width: int) -> bytes:
    """`width` is in pixels."""
    import resvg_py

    fonts = sorted(str(path) for path in (TEMPLATES / "fonts").glob("*.ttf"))
    return bytes(
        resvg_py.svg_to_bytes(
            svg_string=picture,
            width=width,
            dpi=96,
            background="#fff",
            skip_system_fonts=True,
            font_files=fonts,
        )
    )
