# Lecture 5. Information hiding, taken as far as Python goes.
class Stack:
    class __Node:
        def __init__(self, item):
            self.__item = item
            self.__below = None

        def get_item(self):
            return self.__item

        def get_below(self):
            return self.__below

        def set_below(self, node):
            self.__below = node

    def __init__(self):
        self.__top = None

    def is_empty(self):
        return self.__top is None

    def push(self, item):
        node = Stack.__Node(item)
        node.set_below(self.__top)
        self.__top = node

    def pop(self):
        node = self.__top
        self.__top = node.get_below()
        return node.get_item()

bits, n = Stack(), 233
while n:
    bits.push(n % 2)
    n //= 2
while not bits.is_empty():
    print(bits.pop(), end='')
