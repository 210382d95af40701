"""Each wrapper has the methods of the foreign object that it wraps."""


class CountingReader:
    def __init__(self, stream):
        self.stream = stream
        self.count = 0

    def read(self, size=-1):
        data = self.stream.read(size)
        self.count += len(data)
        return data

    def close(self):
        self.stream.close()


class RetryingConnection:
    def __init__(self, connection, attempts=3):
        self._connection = connection
        self.attempts = attempts

    def execute(self, query):
        for _ in range(self.attempts):
            try:
                return self._connection.execute(query)
            except OSError:
                self._connection.rollback()

    def rollback(self):
        self._connection.rollback()

    def __getattr__(self, name):
        return getattr(self._connection, name)
