"""Whose fault it is when a page with a project's template cannot be filled."""

import pytest

from circumrules.errors import InputError
from circumrules.loading.content import load_content
from circumrules.pipeline import Request, render
from circumrules.printing.sandbox import Sandbox
from circumrules.screen.model import Screen
from tests.projects import write_project

OURS = '{% extends "built-in/base.html" %}'


@pytest.fixture
def print_with(tmp_path):
    def print_with(override):
        content = load_content(write_project(tmp_path, {"templates/base.html": override}))
        return render(Screen(), content, Request(["html"]))

    return print_with


def test_a_bug_of_ours_under_an_override_stays_ours(print_with, monkeypatch):
    monkeypatch.setattr(Sandbox, "call", lambda *_, **__: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        print_with(OURS)


@pytest.mark.parametrize("mistake", ["{{ t(5) }}", "{{ t('no.such') }}", "{{ 'a'|boxes }}", "{{ 1 / 0 }}"])
def test_an_override_that_misuses_our_code_is_blamed(print_with, mistake):
    with pytest.raises(InputError, match=r"^templates/base\.html, line 2: "):
        print_with(f"<p>\n{mistake}")
