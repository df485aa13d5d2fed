"""The rules site: Markdown pages and the rules' data, as a folder of static files.

sources -> prose -> draft -> (embeds) -> page -> (links) -> site -> folder or server
"""
