class Node(object):
    def __init__(self, d, n=None, p=None):
        self.__data = d
        self.__next = n
        self.__prev = p

    def get_next(self):
        return self.__next

    def set_next(self, n):
        self.__next = n

    def get_prev(self):
        return self.__prev

    def set_prev(self, p):
        self.__prev = p

    def get_data(self):
        return self.__data


class LinkedList(object):
    def __init__(self, r=None):
        self.root = r
        self.size = 0

    def get_size(self):
        return self.size

    def add(self, d):
        new_node = Node(d, self.root)
        if self.root:
            self.root.set_prev(new_node)  # slip a: pass
        self.root = new_node
        self.size += 1  # slip e: pass

    def remove(self, d):
        this_node = self.root
        while this_node:
            if this_node.get_data() == d:
                nxt = this_node.get_next()
                prev = this_node.get_prev()
                if nxt:
                    nxt.set_prev(prev)  # slip b: nxt.set_prev(this_node)
                if prev:
                    prev.set_next(nxt)
                else:
                    self.root = nxt  # slip c: self.root = this_node
                self.size -= 1  # slip d: pass
                return True
            this_node = this_node.get_next()
        return False


l = LinkedList()
l.add(5)
l.add(8)
l.add(12)
# case a
# case b
l.remove(8)
# case c
l.remove(12)
# case d
l.remove(8)
# case e
l.remove(8)
