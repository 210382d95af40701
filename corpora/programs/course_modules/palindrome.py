"""Check a word from both ends at once."""
from node import TwoWayNode


def spell(word):
    head = tail = TwoWayNode(word[0])
    for letter in word[1:]:
        tail.next = TwoWayNode(letter, tail)
        tail = tail.next
    return head, tail


def is_palindrome(head, tail):
    while head is not tail and head.previous is not tail:
        if head.data != tail.data:
            return False
        head, tail = head.next, tail.previous
    return True


if __name__ == "__main__":
    for word in ("rotator", "redder", "ladder"):
        head, tail = spell(word)
        print(word, is_palindrome(head, tail))
