"""Tables from the files that referees have: CSV, TSV, XLSX, Markdown, HTML, YAML and pasted text.

Each kind of file is read into `RawTable`s, from rows of cells by `grid` and from lines by `lists`.
`assembly` makes each a `Table`, and `choosing` passes over those that are not dice tables.
Whatever is guessed is said in a warning, and whatever cannot be is an error.
"""

from circumrules.tables.importers.assembly import TableInFile
from circumrules.tables.importers.choosing import TableFile
from circumrules.tables.importers.reader import MARKDOWN, SUFFIXES, read_tables

__all__ = ["MARKDOWN", "SUFFIXES", "TableFile", "TableInFile", "read_tables"]
