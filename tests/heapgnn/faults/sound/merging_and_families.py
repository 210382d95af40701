class Node:
    def __init__(self, value):
        self.value, self.next, self.prev = value, None, None


class List:
    def __init__(self, values):
        self.head = self.tail = None
        self.size = 0
        for value in values:
            self.attach(Node(value))

    def attach(self, node):
        node.prev, node.next = self.tail, None
        if self.tail:
            self.tail.next = node
        else:
            self.head = node
        self.tail = node
        self.size += 1


def interleave(first, second):
    merged, one, two = List(()), first.head, second.head
    while one:
        rest = one.next
        merged.attach(one)
        one, two = (two, rest) if two else (rest, None)
    return merged


class Person:
    def __init__(self):
        self.children, self.father, self.mother = [], None, None


def bear(mother, father):
    child = Person()
    child.mother, child.father = mother, father
    mother.children.append(child)
    father.children.append(child)
    return child


interleave(List("abc"), List("xyz"))
couple = Person(), Person()
bear(bear(*couple), Person())
bear(*couple)
