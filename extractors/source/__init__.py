"""Python source to a typed-edge graph. Nothing here runs the code that it reads."""
