import unittest


class Node:
    def __init__(self, val=None):
        self.val = val
        self.next = None


def intersection(h1, h2):
    a, b = h1, h2
    while a is not b:
        a = a.next if a else h2
        b = b.next if b else h1
    return a


class Suite(unittest.TestCase):
    def test_meet(self):
        a1, b1, a2, c, d, e = (Node(n) for n in range(6))
        a1.next = b1
        b1.next = c
        a2.next = c
        c.next = d
        d.next = e
        self.assertIs(intersection(a1, a2), c)
unittest.main()
