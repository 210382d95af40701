"""The models and their training. Everything that needs torch is in this package."""
