"""Proposes one-token fixes by comparing releases. A reader then says which were real bugs."""
