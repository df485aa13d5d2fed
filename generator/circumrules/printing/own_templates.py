"""What is wrong with a project's templates/, short of filling them."""

from pathlib import Path, PurePosixPath

from jinja2 import Environment, TemplateSyntaxError, meta

from circumrules.bundled import TEMPLATES
from circumrules.errors import InputError, Problem, collecting, suggestion
from circumrules.loading.project.folders import files_in
from circumrules.printing.sandbox import BUILT_IN, EXTRA_STYLE, OVERRIDABLE
from circumrules.printing.templating import environment

_SITE_STYLE = "site.css"


def template_problems(root: Path) -> list[Problem]:
    problems: list[Problem] = []
    names = [file.removeprefix("templates/") for file in files_in(root, "templates", problems)]
    paths = (path.relative_to(TEMPLATES) for path in TEMPLATES.rglob("*") if path.suffix in OVERRIDABLE)
    ours = {path.as_posix() for path in paths if path.parent.name not in ("styles", "fonts")}
    used = {*ours, EXTRA_STYLE, _SITE_STYLE, "README.md"}
    for name in names:
        if name != _SITE_STYLE and PurePosixPath(name).suffix in OVERRIDABLE:
            with collecting(problems):
                used.update(_referred_to(environment(root), name, problems))
    for name in set(names) - used:
        cause = "no page uses this file. An override has the name of the built-in template that it replaces."
        problems.append(Problem(f"templates/{name}", None, cause + suggestion(name, used)))
    return problems


def _referred_to(jinja: Environment, name: str, problems: list[Problem]) -> list[str]:
    assert jinja.loader, "ours has one"
    file = f"templates/{name}"
    try:
        source = jinja.loader.get_source(jinja, name)[0]
        jinja.compile(source)
    except TemplateSyntaxError as error:
        raise InputError(Problem(file, error.lineno, str(error.message))) from None
    except (LookupError, RecursionError, SyntaxError):
        raise InputError(Problem(file, None, "this cannot be read as a template.")) from None
    others = [other for other in meta.find_referenced_templates(jinja.parse(source)) if other]
    if name in others:
        line = source.count("\n", 0, max(0, source.find(name))) + 1
        cause = f'this template refers to itself. To build on ours, write "{BUILT_IN}{name}".'
        problems.append(Problem(file, line, cause))
    return others
