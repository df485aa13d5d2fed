"""The site's stylesheet, scripts and fonts, with their licences."""

from pathlib import Path

from circumrules.bundled import LANGUAGES, TEMPLATES
from circumrules.errors import Problem, collecting
from circumrules.files import File
from circumrules.language.conventions import DIE_LETTERS, conventions
from circumrules.loading.project.folders import text_inside
from circumrules.printing import fonts
from circumrules.printing.stylesheets import fetched_by, refusals
from circumrules.tables.rolling import patterns_for_scripts

_SITE = TEMPLATES / "site"
_STYLES = ("theme", "layout", "page", "tools", "print")
_OWN_STYLE = "templates/site.css"


def assets(project: Path | None, problems: list[Problem]) -> list[File]:
    styles = [fonts.font_faces(lambda path: f"fonts/{path.name}")]
    styles += [(_SITE / "styles" / f"{name}.css").read_text("utf-8") for name in _STYLES]
    styles.append(_own_style(project, problems))
    vendor = {path.name: path for path in sorted((_SITE / "vendor").iterdir())}
    vendor |= {f"stemmer-{each}.js": _SITE / "vendor" / conventions(each).stemmer for each in LANGUAGES}
    faces = sorted(path for path in fonts.FOLDER.iterdir() if path.suffix in (".ttf", ".txt"))
    return [
        File("assets/site.css", "\n".join(styles).encode()),
        File("assets/icon.svg", (_SITE / "icon.svg").read_bytes()),
        *map(_script, sorted((_SITE / "scripts").iterdir())),
        *(File(f"assets/{name}", path.read_bytes()) for name, path in vendor.items()),
        *(File(f"assets/fonts/{path.name}", path.read_bytes()) for path in faces),
    ]


def _script(path: Path) -> File:
    text = path.read_text("utf-8").replace("{{die_letters}}", DIE_LETTERS)
    for name, pattern in patterns_for_scripts().items():
        text = text.replace(f"{{{{{name}}}}}", pattern)
    return File(f"assets/{path.name}", text.encode())


def _own_style(project: Path | None, problems: list[Problem]) -> str:
    if project is None or not (project / _OWN_STYLE).exists():
        return ""
    with collecting(problems):
        css = text_inside(project, _OWN_STYLE)
        problems += refusals(_OWN_STYLE, fetched_by(css))
        return css
    return ""
