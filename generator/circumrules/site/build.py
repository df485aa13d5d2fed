"""Building the site, with the PDFs and handouts that it offers."""

from collections.abc import Collection
from pathlib import Path
from typing import TYPE_CHECKING

from circumrules.site.folder import write_site
from circumrules.site.render import Site

if TYPE_CHECKING:
    from circumrules.printing.pdf_queue import Spread
    from circumrules.site.downloads import MakeGenerator


def build_site(
    site: Site,
    folder: Path,
    formats: Collection[str],
    spread: "Spread | None" = None,
    generator: "MakeGenerator | None" = None,
    *,
    tagged: bool = False,
) -> None:
    """Make the whole site, and only then write it to `folder`."""
    project = site.content.project
    if not ("pdf" in formats or generator or (project and (project.root / "saves").is_dir())):
        write_site(folder, site.files({}))
        return
    from circumrules.site.downloads import DownloadMaker  # Loads all that prints a handout.

    maker = DownloadMaker(with_pdfs="pdf" in formats, generator=generator)
    pages = site.files(maker.downloads(site))
    write_site(folder, [*pages, *maker.files, *maker.laid_out(site, folder, spread, tagged=tagged)])
