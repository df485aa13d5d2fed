"""The rules site: Markdown pages and the rules' data, as a folder of static files.

A page passes through `sources`, `prose` (with `markup` and `targets`), `parsed_page`, `pages` (with
`embeds`), `links`, `published` (the group's edition) and `layout`.
`render` gathers the files, and `folder` writes them or `server` serves them.
"""
