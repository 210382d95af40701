"""Runs a program under the probe, and reports on what it recorded."""
