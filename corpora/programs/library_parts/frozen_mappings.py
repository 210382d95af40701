class Frozen:
    def __init__(self, source, copy=True):
        if isinstance(source, Frozen) or copy:
            self._items = dict(source)
        else:
            self._items = source

    def __getitem__(self, key):
        return self._items[key]

    def __iter__(self):
        return iter(self._items)

    def __len__(self):
        return len(self._items)

    def keys(self):
        return self._items.keys()

    def updated(self, **changes):
        return Frozen({**self._items, **changes}, copy=False)


class Field:
    def __init__(self, name=None, default=None):
        self.name = name
        self.default = default


def fields_of(namespace):
    for name, value in namespace.items():
        if isinstance(value, Field):
            value.name = name
            yield value
        else:
            yield Field(name, default=value)


print(list(fields_of(Frozen({"a": 1, "b": Field()}).updated(c=2)._items)))
