"""HG101 to HG103: a name, or a pair of arguments, that is not what its author meant."""
