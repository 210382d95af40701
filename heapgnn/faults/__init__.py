"""Finds the calls that leave a structure broken: rules HG201 to HG206."""
