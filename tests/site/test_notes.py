"""A folder of notes as a site: addresses, the menu, links between notes, pictures and PDFs."""

from base64 import b64decode, b64encode
from io import BytesIO

import pytest
from PIL import Image, PngImagePlugin

from circumrules.site.cleaning import clean_svg
from circumrules.site.embeds import Downloads
from circumrules.site.photos import for_the_web
from circumrules.site.render import Site
from tests.site.helpers import Files, picture

LINKS = {
    "[[Heron]]": "people-heron.html",
    "[[boats/Heron|the skiff]]": "boats-heron.html",
    "[a](../boats/Heron.md)": "boats-heron.html",
    "[[Treasure]]": "campaign-week1-treasure.html",
    "[a](../treasure.md)": "treasure.html",
    "[[health#Rest and healing]]": "health.html#rest-and-healing",
    "[[old mother reed]]": "old-mother-reed.html",
    "[[The Ferrywoman]]": "old-mother-reed.html",
    "[a](Old%20Mother%20Reed.md)": "old-mother-reed.html",
    "[a](/river/gear/)": "gear.html",
    "[a](/shop/)": "gear.html",
    "[a]({{ site.baseurl }}/gear.html)": "gear.html",
    "[a]({{ '/gear' | relative_url }})": "gear.html",
    "[a]({% link gear.markdown %})": "gear.html",
    "[a](../npcs/)": "npcs-index.html",
    "[a](/)": "index.html",
    "[a](gear#ropes--poles)": "gear.html#ropes-poles",
    "[a](gear#whats-new-in-15)": "gear.html#what-s-new-in-1-5",
    "[a](gear#ropes--poles-1)": "gear.html#ropes-poles--2",
    "[a](gear#gear)": "gear.html",
    "[a](gear#My_Id)": "gear.html#my-id",
    "[[gear#Nets]]": "gear.html#my-id",
    "[[gear#^b1]]": "gear.html#b1",
    "[[gear#Not yet]]": "gear.html",
    "[[Sword -1]]": "sword-1-2.html",
    "[[Not yet]]": None,
    "![Gear](../gear.markdown#^b1)": "gear.html#b1",
}
NOTES = {
    "people/links.md": "\n\n".join(LINKS),
    "people/Heron.md": "Tall.",
    "boats/Heron.md": "It leaks.",
    "campaign/week1/treasure.md": "Ten crowns. %% They are false. %%",
    "campaign/week10/Fair.md": "![[map.png|300]] ![Map|200](map.png) "
    "[Sheet](<my sheet.pdf#page=2>) ![[gone.png]]",
    "campaign/week10/my sheet.pdf": b"%PDF-1.4",
    "campaign/week2/duel.md": "---\nsection: adventure\n---\nAt dawn.",
    "campaign/week2/feast.md": "At dusk.",
    "attachments/Map.png": picture("PNG"),
    "attachments/unused.png": picture("PNG", (3, 3)),
    "npcs/index.md": "Everyone.",
    "npcs/Old Mother Reed.md": "---\naliases: [The Ferrywoman]\n---\nShe keeps the ferry.",
    "gear.markdown": "---\npermalink: /shop/\n---\n# Gear\n## Ropes & poles\n## What's new in 1.5?\n"
    "## Ropes & poles\n## Nets {#My_Id}\nTarred. ^b1",
    "Sword +1.md": "Blessed.",
    "Sword -1.md": "Cursed.",
}


def test_a_folder_of_notes_is_published_as_it_is(project):
    site = Site(project({f"content/pages/{name}": text for name, text in NOTES.items()}))
    files = Files(site.files({}))

    texts = {
        "people-heron": "Tall.",
        "boats-heron": "It leaks.",
        "npcs-index": "Everyone.",
        "feast": "At dusk.",
    }
    texts |= {"campaign-week1-treasure": "Ten crowns.", "sword-1": "Blessed.", "sword-1-2": "Cursed."}
    assert {name: files.text(f"en/{name}.html") for name in texts} == texts
    assert files.page("en/treasure.html").find(id="bag-of-holding")
    assert "Everyone." not in files.text("index.html")
    assert not [name for name, data in files.items() if b"They are false" in data]

    menu = files.page("en/duel.html").select_one(".chapters")
    assert [title.text for title in menu.select("p")][:8] == [
        *("Our game", "Boats", "Campaign / Week1", "Campaign / Week2", "Campaign / Week10"),
        *("Npcs", "People", "Characters"),
    ]
    assert menu.select_one("[aria-current]").find_previous("p").text == "Adventuring"

    found = [link.get("href") for link in files.page("en/links.html").article.select("a")]
    assert dict(zip(LINKS, found, strict=True)) == LINKS
    assert files.page("ru/links.html").find(href="health.html#отдых-и-лечение")

    fair = files.page("en/fair.html").article
    assert [(image["alt"], image["width"]) for image in fair.select("img")] == [
        ("map", "300"),
        ("Map", "200"),
    ]
    assert [files[name] for name in files if name.startswith("images/")] == [NOTES["attachments/Map.png"]]
    assert files[fair.a["href"].removeprefix("../").removesuffix("#page=2")] == b"%PDF-1.4"

    lines = {link: 2 * at + 1 for at, link in enumerate(LINKS)}
    assert [(each.file.rpartition("/")[2], each.line) for each in site.warnings] == [
        ("Fair.md", 1),
        ("links.md", lines["[[gear#Not yet]]"]),
        ("links.md", lines["[[Not yet]]"]),
    ]


@pytest.mark.parametrize("generator", ["", "<p>The form</p>"])
def test_a_link_to_a_page_that_this_build_lacks_is_text(project, generator):
    text = "[Roll](roll.md), [ours](roll.html?kind=town&seed=1), [maps](handouts.md), [all](all-pages.md)."
    site = Site(project({"content/pages/note.md": text}))
    page = Files(site.files(dict.fromkeys(site.editions, Downloads(generator=generator)))).page(
        "en/note.html"
    )
    assert page.article.text.strip() == "Roll, ours, maps, all."
    expected = ["roll.html", "roll.html?kind=town&seed=1"] if generator else []
    assert [link["href"] for link in page.article.select("a")] == expected


def test_translations_share_an_address_and_namesakes_do_not(project, site_of):
    pages = {"en/pages/npcs/olga.md": "Olga", "ru/pages/люди/olga.md": "Ольга"}
    pages |= {"pages/inn.md": "Top", "en/pages/towns/inn.md": "Deep", "pages/towns-inn.md": "By right"}
    files = site_of(project({f"content/{name}": text for name, text in pages.items()}))
    names = ("en/olga", "ru/olga", "en/inn", "en/towns-inn", "en/towns-inn-2")
    assert [files.text(f"{name}.html") for name in names] == ["Olga", "Ольга", "Top", "By right", "Deep"]


@pytest.mark.parametrize("folders", [1, 40])
def test_a_large_sites_menu_is_short_and_leads_to_every_page(project, site_of, folders):
    files = site_of(project({f"content/pages/f{n % folders}/note {n}.md": "Text" for n in range(80)}))
    menu = files.page("en/note-40.html").select_one(".chapters")
    links = [link["href"] for link in menu.select("a")]
    assert len(links) < 45
    assert menu.select_one("[aria-current]").text == "Note 40"
    assert ("Other folders 50" in menu.text) == (folders == 40)
    listed = files.page("en/all-pages.html").article
    assert {f"note-{n}.html" for n in range(80)} <= {link["href"] for link in listed.select("a")}
    anchors = [link.partition("#")[2] for link in links if link.startswith("all-pages.html#")]
    assert anchors and all(listed.find(id=anchor) for anchor in anchors)


def phone_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010F] = 6, "SecretPhone"
    exif.get_ifd(0x8825).update({1: "N", 2: (55.0, 45.0, 21.0)})
    text = PngImagePlugin.PngInfo()
    text.add_text("Location", "Secret")
    return {"exif": exif, "xmp": b"<x>Secret</x>", "comment": b"Secret", "pnginfo": text}


@pytest.mark.parametrize(
    ("format_", "size", "published"),
    [
        ("JPEG", (4000, 3000), (1200, 1600)),
        ("JPEG", (40, 30), (30, 40)),
        ("WEBP", (2000, 100), (80, 1600)),
        ("PNG", (4800, 100), (50, 2400)),
        ("PNG", (40, 30), (30, 40)),
        ("GIF", (40, 30), (40, 30)),
    ],
)
def test_a_photo_is_upright_small_and_tells_nothing_of_its_owner(format_, size, published):
    data = for_the_web(picture(format_, size, **phone_metadata()))
    shown = Image.open(BytesIO(data))
    assert (shown.format, shown.size) == (format_, published)
    assert not shown.getexif() and b"Secret" not in data


@pytest.mark.parametrize("format_", ["GIF", "WEBP", "PNG"])
def test_an_animation_keeps_its_frames(format_):
    frames = {"save_all": True, "append_images": [Image.new("RGB", (8, 4), "red")]}
    data = for_the_web(picture(format_, **frames, **phone_metadata()))
    assert Image.open(BytesIO(data)).n_frames == 2 and b"Secret" not in data


def test_a_photo_within_a_drawing_is_stripped_too():
    photo = b64encode(picture("JPEG", **phone_metadata())).decode()
    svg = f'<svg xmlns="http://www.w3.org/2000/svg"><image href="data:image/jpeg;base64,{photo}"/></svg>'
    kept = b64decode(clean_svg(svg.encode()).partition(b"base64,")[2].partition(b'"')[0])
    assert kept.startswith(b"\xff\xd8") and b"Secret" not in kept
