"""The user's project: its files, its settings, and the findings that it has set aside."""
