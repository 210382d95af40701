class Logged:
    def __init__(self, stream):
        self.stream = stream

    def write(self, text):
        self.stream.write("> " + text)

    def flush(self):
        self.stream.flush()

    def close(self):
        self.stream.close()


class Countdown:
    def __init__(self, source):
        self.source = iter(source)
        self.prev = None
        self.next = next(self.source, None)

    def advance(self):
        self.prev, self.next = self.next, next(self.source, None)
        return self.prev
import sys
Logged(sys.stdout).write(str(Countdown(range(3)).advance()))
