"""Compiling each template once, perhaps in another process. Nothing here loads pydantic."""

import marshal
from collections.abc import Iterable
from contextlib import suppress
from types import CodeType
from typing import Any, NoReturn

from jinja2 import BytecodeCache, FileSystemLoader, TemplateSyntaxError, select_autoescape
from jinja2.bccache import Bucket
from jinja2.sandbox import SandboxedEnvironment

from circumrules.bundled import TEMPLATES

# All that affects a template's compiled code.
OPTIONS: dict[str, Any] = {
    "autoescape": select_autoescape(["html", "xml", "svg", "css"]),
    "trim_blocks": True,
    "lstrip_blocks": True,
    # Folding constants takes longer than it saves.
    "optimized": False,
}
# Those of `filters`, which cannot be imported without pydantic.
FILTER_NAMES = ("note", "note_md", "signed", "minus", "cap", "boxes", "css_string", "md")


class CompiledOnce(BytecodeCache):
    """Each page of a project loads its templates afresh, but need not compile them again."""

    def __init__(self) -> None:
        self._code: dict[tuple[str, str], CodeType | None] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        bucket.code = self._code.get((bucket.key, bucket.checksum))

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._code[bucket.key, bucket.checksum] = bucket.code

    def to_bytes(self) -> bytes:
        return marshal.dumps(self._code)

    def adopt(self, compiled: bytes) -> None:
        """Take what `compile_templates` gave in another process."""
        self._code |= marshal.loads(compiled)


# Markdown's templates are compiled differently, and are kept apart.
COMPILED = CompiledOnce()


def compile_templates(names: Iterable[str]) -> bytes:
    compiled = CompiledOnce()
    jinja = SandboxedEnvironment(loader=FileSystemLoader(TEMPLATES), bytecode_cache=compiled, **OPTIONS)
    jinja.filters |= dict.fromkeys(FILTER_NAMES, _not_yet)
    for name in names:
        # One that has a fault, or a filter that is not named here, is compiled where it is used.
        with suppress(TemplateSyntaxError):
            jinja.get_template(name)
    return compiled.to_bytes()


def _not_yet(*_: object) -> NoReturn:
    """Jinja tries to apply a filter to a constant as it compiles. If that fails, it leaves it until later."""
    raise NotImplementedError
