from io import BytesIO

from PIL import Image


def picture(format_, size=(8, 4), mode="RGB", **options):
    Image.new(mode, size).save(file := BytesIO(), format_, **options)
    return file.getvalue()
