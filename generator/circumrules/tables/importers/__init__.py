"""Tables from the files that referees have: CSV, TSV, XLSX, Markdown, YAML and pasted text.

Each kind of file is read into `RawTable`s; `numbering` settles their dice, and `assembly` makes a `Table`.
Whatever is guessed is said in a warning, and whatever cannot be is an error.
"""

from circumrules.tables.importers.assembly import TableInFile
from circumrules.tables.importers.reader import SUFFIXES, TableFile, read_tables

__all__ = ["SUFFIXES", "TableFile", "TableInFile", "read_tables"]
