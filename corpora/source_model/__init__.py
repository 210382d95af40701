"""The recipe of the source model. See docs/models/source.md."""
