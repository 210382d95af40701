"""What values may flow where, and what the code does with the fields that hold them."""
