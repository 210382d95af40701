"""The data and the recipe of the network that writes formulas over variables."""
