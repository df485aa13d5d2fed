"""Printed matter that the site offers beside its pages."""

from collections.abc import Mapping
from typing import NamedTuple


class Download(NamedTuple):
    """`paths` are its files' places in the site, by the text of the link to each."""

    title: str
    about: str
    paths: Mapping[str, str]


class Offerings(NamedTuple):
    """One language's `downloads`, and the `handouts` printed from a project's saves."""

    downloads: tuple[Download, ...] = ()
    handouts: tuple[Download, ...] = ()
