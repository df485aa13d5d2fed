from pathlib import Path

import pypdfium2
import pytest
from pypdf import PdfReader

from circumrules.printing.booklet import folding_order
from tests.pdf_checks import MM, PAPERS
from tests.saved import copy


def pages_of(path):
    return list(pypdfium2.PdfDocument(Path(path).read_bytes()))


def words_on(page, left=None, right=None):
    return page.get_textpage().get_text_bounded(left=left, right=right).split()


def test_folding_order():
    assert folding_order(8) == folding_order(5) == [(7, 0), (1, 6), (5, 2), (3, 4)]
    assert folding_order(1) == [(3, 0), (1, 2)]


@pytest.mark.parametrize("sheet", ["a4", "letter"])
def test_a_folded_booklet_reads_as_the_a5_pages(run, sheet):
    command = ("render", copy("characters-casters"), "--format", "pdf")
    plain = [words_on(page) for page in pages_of(run(*command, "--paper", "a5").stdout.strip())]
    path = run(*command, "--booklet", "--paper", sheet).stdout.strip()
    halves = []
    for side in pages_of(path):
        width, height = side.get_size()
        assert (height / MM, width / MM) == pytest.approx(PAPERS[sheet], abs=0.5)
        halves += [words_on(side, 0, width / 2), words_on(side, width / 2, width)]
    # A left half alternates with a right one going in, and the other way round coming out.
    going_in = [halves[2 * side + 1 - side % 2] for side in range(len(halves) // 2)]
    coming_out = [halves[2 * side + side % 2] for side in reversed(range(len(halves) // 2))]
    letters = ["".join(sorted("".join(page))) for page in going_in + coming_out if page]
    assert letters == ["".join(sorted("".join(page))) for page in plain]
    reader = PdfReader(path)
    assert reader.metadata.title
    assert reader.outline
    assert reader.root_object["/ViewerPreferences"]["/Duplex"] == "/DuplexFlipShortEdge"


def test_with_duplex_each_sheet_starts_a_leaf(run):
    result = run("characters", "--count", 3, "--class", "thief", "--seed", 1, "--duplex", "--format", "pdf")
    pages = [words_on(page) for page in pages_of(result.stdout.strip())]
    assert [number for number, words in enumerate(pages, 1) if "thief," in words] == [1, 3, 5]


def test_with_duplex_no_card_backs_another(run):
    result = run("roster", "--count", 9, "--type", "townsfolk", "--seed", 1, "--duplex", "--format", "pdf")
    pages = [words_on(page) for page in pages_of(result.stdout.splitlines()[0])]
    # The plots, the chart of ties, eight cards, their blank back, and the ninth card.
    assert [len(words) > 10 for words in pages] == [True, True, True, False, True]
