from io import BytesIO

from pypdf import PdfReader

from circumrules.printing.pdf import to_pdf


def test_a_line_is_filled_whatever_the_width_of_its_column():
    """At some widths the plain text just fits its second line, and the space before the italics does not."""
    text = f"{'wax ' * 14}<i>and wick</i>"
    columns = "".join(
        f'<p style="width: {width}px; break-after: page">{text}</p>' for width in range(180, 260)
    )
    pages = PdfReader(BytesIO(to_pdf(f"<style>p {{ font: 16px Alegreya }}</style><body>{columns}"))).pages
    assert len(pages) == 80
    assert not [
        page.page_number for page in pages if "wax" in map(str.strip, page.extract_text().splitlines()[:-1])
    ]
