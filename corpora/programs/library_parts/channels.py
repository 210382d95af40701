"""Named channels, each of which passes a message on to the one above it."""


class Sieve:
    def __init__(self, name=""):
        self.name = name

    def accepts(self, message):
        return message.name.startswith(self.name)


class Sieved:
    def __init__(self):
        self.sieves = []

    def accepts(self, message):
        return all(sieve.accepts(message) for sieve in self.sieves)


class Message:
    def __init__(self, name, text):
        self.name, self.text = name, text


class Channel(Sieved):
    def __init__(self, name, level=0):
        Sieved.__init__(self)
        self.name = name
        self.level = level
        self.parent = None
        self.sinks = []

    def effective_level(self):
        channel = self
        while channel and not channel.level:
            channel = channel.parent
        return channel.level if channel else 0

    def send(self, text):
        message, channel = Message(self.name, text), self
        while channel:
            for sink in channel.sinks:
                sink.write(message)
            channel = channel.parent


class Directory:
    def __init__(self, top):
        self.top = top
        self.by_name = {}

    def get(self, name):
        if name not in self.by_name:
            above = name.rpartition(".")[0]
            channel = self.by_name[name] = Channel(name)
            channel.parent = self.get(above) if above else self.top
        return self.by_name[name]
