"""Our files, read by a helper process while the main one imports pydantic, which nothing here needs."""

from collections.abc import Collection
from typing import TYPE_CHECKING, NamedTuple

from circumrules.loading import built_in
from circumrules.loading.layers import Layer, Tree

if TYPE_CHECKING:
    from circumrules.language.number_styles import NumberStyle


class FilesRead(NamedTuple):
    rules: tuple[Layer, ...]
    wording: dict[tuple[str, str], Tree]
    number_styles: dict[str, "NumberStyle"]

    def adopt(self) -> None:
        """Spare this process the reading."""
        from circumrules.language.number_styles import STYLES

        built_in.RULES[:] = self.rules
        built_in.WORDING.update(self.wording)
        STYLES.update(self.number_styles)


def read_ahead(languages: Collection[str], sections: Collection[str]) -> FilesRead:
    """The rules, and these sections of wording. Any other is read when it is first needed."""
    from circumrules.language.number_styles import number_style

    return FilesRead(
        built_in.rule_layers(),
        {(each, name): built_in.wording_section(each, name) for each in languages for name in sections},
        {language: number_style(language) for language in languages},
    )
