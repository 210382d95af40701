import threading, asyncio, time, sys

sys.setswitchinterval(1e-5)


class N:
    def __init__(self, v):
        self.v = v
        self.next = self.prev = None


class Q:
    def __init__(self):
        self.head = self.tail = None
        self.size = 0
        self.lock = threading.Lock()
        self.hl = threading.Lock()

    def put(self, v):
        with self.lock:
            n = N(v)
            if self.tail:
                self.tail.next = n
                time.sleep(0)
                n.prev = self.tail  # slip a: pass  # slip b: pass
            else:
                self.head = n
            self.tail = n
            self.size += 1

    def get(self):
        with self.lock:
            if self.head:
                self.head = self.head.next
                time.sleep(0)
                if self.head: self.head.prev = None  # slip c: if self.head: pass
                else:
                    self.tail = None
                self.size -= 1

    async def aput(self, v, lock):
        async with lock:
            n = N(v)
            if self.tail:
                self.tail.next = n
                await asyncio.sleep(0)
                n.prev = self.tail  # slip d: pass
            else:
                self.head = n
            self.tail = n
            self.size += 1

    def __len__(self):
        return self.size


q = Q()


def work(k):
    for i in range(k):
        q.put(i)
        q.put(i)
        q.get()
        len(q)


def run():
    ts = [threading.Thread(target=work, args=(20,)) for _ in range(3)]
    for t in ts:
        t.start()
    for t in ts:
        t.join()


# case a
run()
# case c
run()


# case d
async def main():
    lock = asyncio.Lock()
    await asyncio.gather(*(q.aput(i, lock) for i in range(5)))


asyncio.run(main())
