"""The referee's screen."""
