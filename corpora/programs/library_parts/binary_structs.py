"""Generated readers. Each part knows the other kind of part that it lies in, and the whole."""


class Packet:
    def __init__(self, stream, _parent=None, _root=None):
        self._stream = stream
        self._parent = _parent
        self._root = _root if _root else self
        self.header = Packet.Header(stream, self, self._root)
        self.options = Packet.Options(stream, self, self._root)

    class Header:
        def __init__(self, stream, _parent=None, _root=None):
            self._stream = stream
            self._parent = _parent
            self._root = _root if _root else self
            self.major = stream.read_byte()
            self.minor = stream.read_byte()

    class Options:
        def __init__(self, stream, _parent=None, _root=None):
            self._stream = stream
            self._parent = _parent
            self._root = _root or self
            self.entries = []
            while not stream.at_end():
                self.entries.append(Packet.Option(stream, self, self._root))

    class Option:
        def __init__(self, stream, _parent=None, _root=None):
            self._stream = stream
            self._parent = _parent
            self._root = _root if _root else self
            self.code = stream.read_byte()
            self.body = stream.read(self.code)
