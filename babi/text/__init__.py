"""The 20 official bAbI tasks, learned from their raw text."""
