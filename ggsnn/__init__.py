"""Gated Graph Sequence Neural Networks (Li et al., 2016) over typed-edge graphs."""
