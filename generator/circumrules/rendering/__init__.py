"""Jinja to HTML to PDF, for handouts and the site."""
