import unittest


class HeapNode:
    def __init__(self, priority, up):
        self.priority = priority
        self.up = up
        self.left = self.right = None


class LinkedHeap:
    def __init__(self):
        self.root = None
        self.size = 0

    def push(self, priority):
        self.size += 1
        if self.root is None:
            self.root = HeapNode(priority, None)
            return
        # The binary digits of the size spell the way to the free place.
        *route, last = bin(self.size)[3:]
        above = self.root
        for digit in route:
            above = above.left if digit == "0" else above.right
        node = HeapNode(priority, above)
        if last == "0":
            above.left = node
        else:
            above.right = node
        while node.up and node.priority < node.up.priority:
            node.priority, node.up.priority = node.up.priority, node.priority
            node = node.up


class LinkedHeapTest(unittest.TestCase):
    def test_smallest_rises(self):
        heap = LinkedHeap()
        for priority in (9, 4, 7, 8, 2, 6, 3, 5):
            heap.push(priority)
        self.assertEqual(heap.root.priority, 2)


if __name__ == "__main__":
    unittest.main()
