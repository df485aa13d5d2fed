"""English and Russian: wording, plurals, gender, numbers and dice notation."""
