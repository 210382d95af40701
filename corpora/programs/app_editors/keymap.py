"""Key sequences, in which a prefix key leads to another map."""


class Keymap(dict):
    def __init__(self, title):
        super().__init__()
        self.title = title

    def bind(self, keys, command):
        *prefixes, last = keys.split()
        keymap = self
        for key in prefixes:
            if key not in keymap:
                keymap[key] = Keymap(f"{keymap.title} {key}")
            keymap = keymap[key]
        keymap[last] = command


class Dispatcher:
    def __init__(self, keymap):
        self._global = self._pending = keymap

    def press(self, key):
        found = self._pending.get(key, "undefined")
        if isinstance(found, Keymap):
            self._pending = found
            return None
        self._pending = self._global
        return found


keys = Keymap("global")
keys.bind("C-x C-s", "save")
keys.bind("C-x r m", "bookmark")
keys.bind("C-x 4 f", "open-beside")
keys.bind("C-h k", "describe-key")
keys.bind("M-g g", "go-to-line")
dispatcher = Dispatcher(keys)
print([dispatcher.press(key) for key in "C-x r m C-h z".split()])
