def shapes(file):
    """Each table as its dice and its rows, and each row as its first roll, its last roll and its cells."""
    return [
        (str(table.dice), [(row.low, row.high, *row.cells) for row in table.rows]) for table in file.tables
    ]
