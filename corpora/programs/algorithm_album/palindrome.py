from __future__ import annotations
from dataclasses import dataclass


@dataclass
class ListNode:
    val: int = 0
    next_node: ListNode | None = None


def is_palindrome(head: ListNode | None) -> bool:
    """
    >>> is_palindrome(ListNode(1, ListNode(2, ListNode(1))))
    True
    """
    values = []
    while head:
        values.append(head.val)
        head = head.next_node
    return values == values[::-1]


if __name__ == "__main__":
    from doctest import testmod
    testmod()
