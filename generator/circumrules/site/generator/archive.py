"""Many files as one: a line of JSON with their names and sizes, then their bytes, all gzipped.

A browser unpacks this natively, where a zip would have to be read by Python. See worker.js.
"""

import gzip
import json
from io import BytesIO
from zipfile import ZipFile, ZipInfo

Files = dict[str, bytes]


def compress(data: bytes) -> bytes:
    """With no date, so that the same build has the same bytes."""
    return gzip.compress(data, compresslevel=6, mtime=0)


def pack(files: Files) -> bytes:
    index = json.dumps([[name, len(data)] for name, data in files.items()])
    return compress(b"".join([index.encode(), b"\n", *files.values()]))


def unpack(archive: bytes) -> Files:
    stream = BytesIO(gzip.decompress(archive))
    return {name: stream.read(size) for name, size in json.loads(stream.readline())}


def zipped(files: Files) -> bytes:
    """Not compressed, since the archive round it is."""
    with ZipFile(buffer := BytesIO(), "w") as zip_:
        for name, data in files.items():
            zip_.writestr(ZipInfo(name), data)
    return buffer.getvalue()


def unzipped(data: bytes) -> Files:
    with ZipFile(BytesIO(data)) as zip_:
        return {each.filename: zip_.read(each) for each in zip_.infolist() if not each.is_dir()}
