"""A project's defaults for a command's options: `[packet]` `rooms = 8` in circumrules.toml."""

from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from io import BytesIO, StringIO, TextIOWrapper
from pathlib import Path
from typing import Any

import click

from circumrules.errors import InputError, Problem, RequestError, suggestion
from circumrules.loading.project.folders import inside
from circumrules.loading.project.toml_file import TomlFile, command_sections, read_settings_file

# Somebody else's project must not overwrite an edited save, start a program or fill the disk.
_ONLY_TYPED = ("project", "force", "open", "batch", "help")
_ROLLING = ("packet", "characters", "roster", "town", "solo")


def use_defaults(ctx: click.Context, root: Path) -> None:
    """Give the running command the project's defaults. `--project` is eager, so other options see them."""
    defaults = Defaults(ctx, root)
    ctx.default_map = defaults.values.get(ctx.command)
    if defaults.problems:
        from circumrules.loading.content import in_order
        from circumrules.loading.project.settings import read_project

        read_project(root, defaults.problems)
        raise InputError(*in_order(defaults.problems))


class Defaults:
    """The commands' sections of circumrules.toml. Each value is checked as if it had been typed."""

    def __init__(self, ctx: click.Context, root: Path) -> None:
        self.values: dict[click.Command, dict[str, Any]] = {}
        self._ctx, self._root = ctx.find_root(), root
        self._file: TomlFile = read_settings_file(root)
        self.problems = list(self._read(self._ctx.command, command_sections(self._file), ()))

    def refusals(self) -> Iterator[Problem]:
        """Roll once with each section, to find what only the rules refuse, such as an unknown class."""
        arguments = ["--project", str(self._root), "--seed", "check", "--format", "json", "--out", "-"]
        for command in self.values:
            if command.name in _ROLLING:
                try:
                    with redirect_stdout(TextIOWrapper(BytesIO(), "utf-8")), redirect_stderr(StringIO()):
                        command.invoke(command.make_context(command.name, list(arguments), self._ctx))
                except (RequestError, click.UsageError) as error:
                    yield self._file.problem((command.name,), f"[{command.name}] cannot be used: {error}")

    def _read(
        self, command: click.Command, given: dict[str, Any], path: tuple[str, ...]
    ) -> Iterator[Problem]:
        for key, value in given.items():
            here = (*path, key)
            if not isinstance(command, click.Group):
                if cause := self._set(command, key, value):
                    yield self._file.problem(here, f'"{key}" in [{".".join(path)}] {cause}')
            elif isinstance(value, dict) and (inner := command.get_command(self._ctx, key)):
                yield from self._read(inner, value, here)
            else:
                names = command.list_commands(self._ctx)
                cure = suggestion(key, names) or f" The commands are {', '.join(names)}."
                yield self._file.problem(here, f"[{'.'.join(here)}] is not the name of a command.{cure}")

    def _set(self, command: click.Command, key: str, value: Any) -> str | None:
        """Record one default, or give the reason why it cannot be used."""
        options = {flag[2:]: each for each in command.params for flag in each.opts if flag.startswith("--")}
        name = key.replace("_", "-").replace("language", "lang")
        if name in _ONLY_TYPED:
            return f"cannot be set by a project. Type --{name} when you want it."
        if (option := options.get(name)) is None or not isinstance(option, click.Option):
            return f"is not one of its options.{_cure(key, options.keys() - _ONLY_TYPED)}"
        if isinstance(value, dict) or option.is_flag != isinstance(value, bool):
            return "must be true or false." if option.is_flag else "must be a number, or text in quotes."
        typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
        try:
            if isinstance(option.type, click.Path):
                typed = self._within_project(typed)
            option.process_value(click.Context(command), typed)
        except click.UsageError as error:
            return f"cannot be used: {error.message}"
        self.values.setdefault(command, {})[option.name or ""] = typed
        return None

    def _within_project(self, place: str) -> str:
        try:
            inside(self._root, place)
        except InputError:
            raise click.UsageError("it lies outside the project.") from None
        return str(self._root / place)


def _cure(key: str, options: set[str]) -> str:
    from circumrules.loading.project.settings import Settings

    if key in Settings.model_fields:
        return " It is a setting of the whole project: move it above the first [section]."
    return suggestion(key, options) or f" It has: {', '.join(sorted(options))}."
