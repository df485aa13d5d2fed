"""Small portraits in the manner of a lubok woodcut.

`sitter` settles a `Likeness` from what can be seen of a person, and `drawing` cuts it with the `knife`.
"""
