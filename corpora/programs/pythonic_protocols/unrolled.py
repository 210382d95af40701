class Block:
    CAPACITY = 4

    def __init__(self, items, following=None):
        self.items = items
        self.following = following

    def __len__(self):
        return len(self.items)


class UnrolledList:
    def __init__(self):
        self._first = self._last = Block([])

    def _blocks(self):
        block = self._first
        while block is not None:
            yield block
            block = block.following

    def __iter__(self):
        return (item for block in self._blocks() for item in block.items)

    def insert(self, index, item):
        for block in self._blocks():
            if index <= len(block):
                break
            index -= len(block)
        block.items.insert(index, item)
        if len(block) > Block.CAPACITY:
            block.following = Block(block.items[2:], block.following)
            del block.items[2:]
            if block is self._last:
                self._last = block.following


if __name__ == "__main__":
    numbers = UnrolledList()
    for n in range(18):
        numbers.insert(n // 2, n)
    print(*numbers)
