"""A helper's failure only makes a build slower, so nothing else would show it."""

import subprocess
import sys

HELPER = """
import pickle, sys
from circumrules.site import head_start
sys.stdout.buffer.write(pickle.dumps((head_start.read_files(), head_start.compile_site_templates())))
assert "pydantic" not in sys.modules
"""
MAIN = """
import pickle, sys, jinja2, babel.localedata
from circumrules.loading import built_in
from circumrules.loading.content import load_content
from circumrules.printing.compiling import COMPILED
from circumrules.site.render import Site
files, templates = pickle.load(sys.stdin.buffer)
files.adopt()
COMPILED.adopt(templates)
jinja2.Environment.compile = built_in.read_rules = babel.localedata.load = None
sys.stdout.buffer.write(dict(Site(load_content(), "https://example.org/rules").files({}))["ru/classes.html"])
"""


def test_the_helpers_work_is_used_and_changes_nothing(built):
    def run(code, given=b""):
        return subprocess.run([sys.executable, "-c", code], input=given, stdout=subprocess.PIPE, check=True)

    assert run(MAIN, run(HELPER).stdout).stdout == built["ru/classes.html"]
