"""Markdown as people write it for GitHub and Obsidian.

Python-Markdown renders it, with two changes. `blocks` takes the structure of lists, tables and headings from
CommonMark, and `inline` adds those programs' own marks. `comments` and `tidying` come before both.
"""
