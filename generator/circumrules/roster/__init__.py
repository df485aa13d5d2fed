"""Rosters: people with trades, wants and secrets, and the ties that make them a cast."""
