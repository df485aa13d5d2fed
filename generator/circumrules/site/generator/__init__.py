"""The site's generator: a page that runs this package in the browser, under Pyodide.

`fetching` gets the pinned runtime, `runtime` trims it, and `program` adds our code and content. Both are
compiled by `bytecode`, packed as an `archive` and kept in the `cache`. `page` makes the site's files of them,
with the `form` and some ready-made `games`. What then runs in the browser is `circumrules.in_browser`.
"""
