"""The recipe of the two networks behind HG101 to HG103."""
