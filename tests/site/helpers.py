from io import BytesIO

from bs4 import BeautifulSoup
from PIL import Image


def picture(format_, size=(8, 4), mode="RGB", **options):
    Image.new(mode, size).save(file := BytesIO(), format_, **options)
    return file.getvalue()


class Files(dict):
    """A site's files by their paths."""

    def page(self, name):
        return BeautifulSoup(self[name], "html.parser")

    def text(self, name):
        return " ".join(self.page(name).article.get_text(" ").split())
