"""Plane geometry, with a slip that is valid Python."""


def midpoint(x1, y1, x2, y2):
    mid_x = (x1 + x2) / 2
    mid_y = (y1 + x2) / 2
    return mid_x, mid_y
