"""Story files on disk: finding them, and reading the two symbolic forms."""
