"""Languages: wording, plurals, gender, numbers and dice notation."""
