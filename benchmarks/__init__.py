"""Measurements of accuracy and speed, beside baselines and peers."""
