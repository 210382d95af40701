import unittest


class Node:
    def __init__(self, data, next=None):
        self.data, self.next = data, next

    def __iter__(self):
        yield self.data
        if self.next is not None:
            yield from self.next

    def __eq__(self, other):
        return isinstance(other, Node) and list(self) == list(other)


def chain(*values):
    head = None
    for value in reversed(values):
        head = Node(value, head)
    return head


def partition(head, pivot):
    low = low_end = Node(None)
    high = high_end = Node(None)
    while head is not None:
        if head.data < pivot:
            low_end.next = head
            low_end = head
        else:
            high_end.next = head
            high_end = head
        head = head.next
    high_end.next = None
    low_end.next = high.next
    return low.next


class Test(unittest.TestCase):
    def test_partition_is_stable(self):
        self.assertEqual(partition(chain(3, 5, 8, 5, 10, 2, 1), 5), chain(3, 2, 1, 5, 8, 5, 10))


if __name__ == "__main__":
    unittest.main()
