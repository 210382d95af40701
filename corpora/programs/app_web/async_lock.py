from collections import deque


class Waiter:
    behind = None

    def __init__(self, task):
        self.task = task


class Lock:
    def __init__(self, ready):
        self.ready = ready
        self.held = False
        self.front = self.rear = None

    def acquire(self, task):
        if not self.held:
            self.held = True
            self.ready.append(task)
        elif self.rear:
            self.rear.behind = self.rear = Waiter(task)
        else:
            self.front = self.rear = Waiter(task)

    def release(self):
        if self.front is None:
            self.held = False
            return
        self.ready.append(self.front.task)
        self.front = self.front.behind
        if self.front is None:
            self.rear = None


def handler(name, lock):
    yield lock
    print(name, "writes")
    lock.release()


ready = deque()
lock = Lock(ready)
ready.extend(handler(f"req{n}", lock) for n in range(5))
while ready:
    task = ready.popleft()
    wanted = next(task, None)
    if wanted:
        wanted.acquire(task)
