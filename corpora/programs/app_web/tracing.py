from contextlib import contextmanager


class Span:
    def __init__(self, operation, caused_by, baggage):
        self.operation = operation
        self.caused_by = caused_by
        self.baggage = baggage

    def lookup(self, key):
        if key in self.baggage or self.caused_by is None:
            return self.baggage.get(key)
        return self.caused_by.lookup(key)

    def breadcrumb(self):
        above = self.caused_by.breadcrumb() + " > " if self.caused_by else ""
        return above + self.operation


class Tracer:
    def __init__(self):
        self.active = None
        self.finished = []

    @contextmanager
    def span(self, operation, **baggage):
        self.active = span = Span(operation, self.active, baggage)
        try:
            yield span
        finally:
            self.active = span.caused_by
            self.finished.append(span)


tracer = Tracer()
with tracer.span("GET /cart", user=7):
    with tracer.span("auth"):
        pass
    with tracer.span("load"):
        for table in ("items", "prices"):
            with tracer.span("select " + table):
                pass
for span in tracer.finished:
    print(span.breadcrumb(), span.lookup("user"))
