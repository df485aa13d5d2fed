"""The site's stylesheet, scripts and fonts, with their licences."""

from pathlib import Path

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError, Problem
from circumrules.files import File
from circumrules.loading.project.folders import text_inside
from circumrules.printing import fonts
from circumrules.printing.stylesheets import fetched_by, refusals

_SITE = TEMPLATES / "site"
_STYLES = ("theme", "layout", "page", "tools", "print")
_OWN_STYLE = "templates/site.css"


def assets(project: Path | None, problems: list[Problem]) -> list[File]:
    styles = [fonts.font_faces(lambda path: f"fonts/{path.name}")]
    styles += [(_SITE / "styles" / f"{name}.css").read_text("utf-8") for name in _STYLES]
    styles.append(_own_style(project, problems))
    scripts = sorted([*(_SITE / "scripts").iterdir(), *(_SITE / "vendor").iterdir()])
    faces = sorted(path for path in fonts.FOLDER.iterdir() if path.suffix in (".ttf", ".txt"))
    return [
        File("assets/site.css", "\n".join(styles).encode()),
        File("assets/icon.svg", (_SITE / "icon.svg").read_bytes()),
        *(File(f"assets/{path.name}", path.read_bytes()) for path in scripts),
        *(File(f"assets/fonts/{path.name}", path.read_bytes()) for path in faces),
    ]


def _own_style(project: Path | None, problems: list[Problem]) -> str:
    if project is None or not (project / _OWN_STYLE).exists():
        return ""
    try:
        css = text_inside(project, _OWN_STYLE)
    except InputError as error:
        problems += error.problems
        return ""
    problems += refusals(_OWN_STYLE, fetched_by(css))
    return css
