class Node:
    def __init__(self, value):
        self.value, self.next, self.prev = value, None, None


class Ended:
    """The final sentinel points at itself."""

    def __init__(self):
        self.head, self.end = Node(None), Node(None)
        self.head.next = self.end.next = self.end

    def push(self, value):
        node = Node(value)
        node.next, self.head.next = self.head.next, node


class Link:
    def __init__(self):
        self.next = self.prev = self


def insert_after(link, new):
    new.next, new.prev = link.next, link
    link.next.prev = new
    link.next = new


def unlink(link):
    link.prev.next, link.next.prev = link.next, link.prev


def relink(link):
    link.prev.next = link.next.prev = link


class Member:
    def __init__(self):
        self.leader = self


class Sets:
    def __init__(self):
        self.members, self.count = {}, 0

    def add(self, name):
        self.members[name] = Member()
        self.count += 1

    def unite(self, first, second):
        self.members[first].leader = self.members[second]
        self.count -= 1


ended, sets = Ended(), Sets()
ring = [Link() for _ in range(6)]
for value in range(5):
    ended.push(value)
    sets.add(value)
    insert_after(ring[value], ring[value + 1])
sets.unite(0, 1)
sets.unite(1, 2)
for link in ring[1:4]:
    unlink(link)
for link in ring[3:0:-1]:
    relink(link)
