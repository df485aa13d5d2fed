"""Python-Markdown searches every scrap of text for each inline mark in turn. Most of that can be spared."""

import re
from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString

# Text that has any mark has one of these. \x02 stands for HTML that has been set aside.
_SIGN_OF_A_MARK = re.compile(r"[\\`\[<&*_{^#~=\x02]|  \n|://|www\.")
# By the name of its pattern, what a page must have for a rarer mark to be in it.
_NEEDS = {
    "backtick": "`",
    "escape": "\\",
    "image_link": "![",
    "image_reference": "![",
    "short_image_ref": "![",
    "autolink": "<",
    "automail": "<",
    "html": "<",
    "entity": "&",
    "note-link": "[[",
    "line-break": "\\",
    "attributes": "{",
    "block-id": "^",
    "tag": "#",
    "strike": "~~",
    "highlight": "==",
}


class SkipUnusedMarks(Treeprocessor):
    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.text and not _SIGN_OF_A_MARK.search(element.text):
                element.text = AtomicString(element.text)
        text, patterns = "".join(root.itertext()), self.md.inlinePatterns
        unused = [patterns[name] for name, needed in _NEEDS.items() if needed not in text]
        unused += [] if "://" in text or "www." in text else [patterns["bare-link"]]
        used = [pattern for pattern in patterns if pattern not in unused]
        self.md.treeprocessors["inline"].inlinePatterns = used  # type: ignore[attr-defined]
