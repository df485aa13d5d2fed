"""Whole jobs: roll a thing, save it, open it, print it. `circumrules` itself offers the public ones."""
