"""An object that stands in for a helper that it was not given."""


class Report:
    def __init__(self, lines, formatter=None, context=None):
        self.lines = lines
        self.formatter = formatter or self
        self.context = context

    def format(self, line):
        return line.strip()

    def text(self):
        return "\n".join(self.formatter.format(line) for line in self.lines)


class Session:
    def __init__(self, transport, owner=None):
        self.transport = transport
        self.owner = self if owner is None else owner
        self.session = self

    def close(self):
        self.transport.close()
