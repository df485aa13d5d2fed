"""The chart of ties: a page for each circle, with its people joined by labelled lines."""
