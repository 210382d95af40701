import asyncio
import sys
import threading
import time


class Node:
    def __init__(self, value):
        self.value, self.next, self.prev = value, None, None


class List:
    def __init__(self):
        self.head, self.size, self.reads = None, 0, 0
        self.lock = threading.Lock()

    def push(self, value):
        with self.lock:
            node = Node(value)
            node.next, self.head = self.head, node
            time.sleep(0)
            if node.next:
                node.next.prev = node
            self.size += 1

    async def push_slowly(self, value):
        node = Node(value)
        node.next, self.head = self.head, node
        after = node.next
        await asyncio.sleep(0)
        if after:
            after.prev = node
        self.size += 1

    def peek(self):
        self.reads += 1
        return self.head


def work(items):
    for value in range(25):
        items.push(value)
        items.peek()


async def watch(items):
    for _ in range(3):
        items.peek()
        await asyncio.sleep(0)


async def both(items):
    await asyncio.gather(items.push_slowly(1), watch(items), items.push_slowly(2))


sys.setswitchinterval(1e-5)
shared = List()
threads = [threading.Thread(target=work, args=(shared,)) for _ in range(3)]
for thread in threads:
    thread.start()
for thread in threads:
    thread.join()
asyncio.run(both(shared))
