"""A piece table: spans point into one append-only store."""


class Document:
    class _Span:
        __slots__ = "start", "size", "_before", "_after"

        def __init__(self, start=0, size=0):
            self.start, self.size = start, size
            self._before = self._after = None

        def follow_with(self, span):
            span._before, span._after = self, self._after
            if self._after is not None:
                self._after._before = span
            self._after = span

    def __init__(self, text):
        self._store = text
        self._first = self._Span(0, len(text))

    def _spans(self):
        span = self._first
        while span is not None:
            yield span
            span = span._after

    def insert(self, offset, text):
        for span in self._spans():
            if offset <= span.size:
                break
            offset -= span.size
        if offset < span.size:
            span.follow_with(self._Span(span.start + offset, span.size - offset))
            span.size = offset
        span.follow_with(self._Span(len(self._store), len(text)))
        self._store += text

    def __str__(self):
        return "".join(self._store[s.start : s.start + s.size] for s in self._spans())


if __name__ == "__main__":
    document = Document("a span of text")
    document.insert(2, "long ")
    document.insert(15, "plain ")
    document.insert(25, ".")
    print(document)
