"""Printable play aids for the Circumrules."""
