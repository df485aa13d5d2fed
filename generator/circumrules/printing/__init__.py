"""Jinja to HTML to PDF, and the SVG that every drawing shares."""
