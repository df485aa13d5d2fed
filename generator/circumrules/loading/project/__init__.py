"""A referee's project: its settings, and its own rules, wording and tables. None of it is trusted."""
