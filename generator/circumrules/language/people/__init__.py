"""Characters and the people of a roster, in words."""
