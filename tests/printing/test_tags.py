"""What a screen reader finds in a PDF."""

import re
from collections import Counter
from io import BytesIO

import pytest
from pypdf import PdfReader

import circumrules
from circumrules.printing.long_book import PART
from circumrules.printing.pdf_queue import FOLD, one_by_one, pdf_task
from circumrules.printing.tags import TAGGED
from circumrules.site.pdfs import WantedPdf, pdf_files
from tests.projects import write_project


def elements(element):
    yield element
    for kid in element.get("/K", ()):
        if not isinstance(kid, int) and "/S" in kid.get_object():
            yield from elements(kid.get_object())


def checked_tree(pdf):
    """Its elements in reading order. All that is marked must be among them, and be able to find its own."""
    reader = PdfReader(pdf)
    root = reader.root_object["/StructTreeRoot"]
    assert reader.root_object["/MarkInfo"]["/Marked"]
    _, *tree = elements(root)
    numbers = root["/ParentTree"]["/Nums"]
    assert numbers[::2] == list(range(len(numbers) // 2))
    owners = numbers[1::2]
    places = {element.indirect_reference for element in tree}
    for page in reader.pages:
        marks = [int(mark) for mark in re.findall(rb"/MCID (\d+)", page.get_contents().get_data())]
        on_page = [each for each in tree if each.get("/Pg") == page.indirect_reference]
        assert sorted(marks) == sorted(kid for each in on_page for kid in each["/K"] if isinstance(kid, int))
        for mark in marks:
            owner = owners[page["/StructParents"]][mark]
            assert owner in places
            assert mark in owner.get_object()["/K"]
            assert owner.get_object().get("/Pg") == page.indirect_reference
        for annotation in page.get("/Annots", ()):
            owner = owners[annotation.get_object()["/StructParent"]].get_object()
            kids = [kid.get_object() for kid in owner["/K"] if not isinstance(kid, int)]
            assert annotation in [kid.get("/Obj") for kid in kids]
    return tree


def pictures(tree):
    return [element["/Alt"] for element in tree if element["/S"] == "/Figure"]


@pytest.mark.parametrize(
    ("language", "cover", "map_", "portrait"),
    [("en", "A woodcut", "Map of", "Portrait of {}"), ("ru", "Гравюра", "План", "Портрет: {}")],
)
def test_a_packet_has_headings_tables_and_words_for_each_picture(tmp_path, language, cover, map_, portrait):
    packet = circumrules.roll_packet(3, rooms=6, party=2, difficulty="as-rolled")
    paths = circumrules.render(packet, tmp_path, language=language, formats=["pdf"], tagged=True)
    book, sheets, _ = map(checked_tree, paths)
    assert {"/H1", "/H2", "/P", "/Table", "/TH", "/TD", "/Link"} <= {element["/S"] for element in book}
    assert pictures(book)[0].startswith(cover)
    assert pictures(book)[1].startswith(map_)
    assert pictures(sheets) == [portrait.format(each.name[language]) for each in packet.party]


def test_tags_come_with_the_option_or_the_setting_and_change_no_word(run, tmp_path):
    def printed(*options):
        done = run("characters", "--count", 1, "--seed", 1, "--format", "pdf", *options)
        reader = PdfReader(done.stdout.strip())
        return "/StructTreeRoot" in reader.root_object, [page.extract_text() for page in reader.pages]

    has_tags, text = printed()
    assert not has_tags
    assert printed("--tagged") == (True, text)
    assert printed("--project", write_project(tmp_path / "mine", settings="tagged = true")) == (True, text)


@pytest.mark.parametrize("seam", [FOLD, PART])
def test_a_pdf_that_is_laid_out_in_parts_keeps_the_tags_of_each(tmp_path, seam):
    parts = (f'<h1 id="at-{n}">Part {n}</h1><p><a href="#at-{n}">Here</a></p>' for n in range(3))
    html = f'{TAGGED}<html lang="en"><body>{seam.join(parts)}'
    if seam == FOLD:
        pdf = pdf_task("a.pdf", html, forms=False)().data
    else:
        pdf = dict(pdf_files([WantedPdf("a.pdf", html, False)], tmp_path, one_by_one))["a.pdf"]
    kinds = Counter(element["/S"] for element in checked_tree(BytesIO(pdf)))
    assert (kinds["/Document"], kinds["/H1"], kinds["/Link"]) == (1, 3, 3)


@pytest.mark.parametrize(
    ("language", "some"),
    [("en", {"Name", "Strength, modifier", "Weapon 2, damage"}), ("ru", {"Имя", "Сила, модификатор"})],
)
def test_each_field_of_a_blank_sheet_has_a_spoken_name_of_its_own(run, language, some):
    done = run("characters", "--blank", "--count", 1, "--lang", language, "--paper", "a5", "--format", "pdf")
    names = [field["/TU"] for field in PdfReader(done.stdout.strip()).get_fields().values()]
    assert some <= set(names)
    assert len(set(names)) == len(names)
    assert not [name for name in names if name.startswith("1-")]
