"""Loop invariants: the one formula that holds over the variables at every visit to a line."""
