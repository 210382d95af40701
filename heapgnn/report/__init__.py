"""What an analysis found, and the formats that show it."""
