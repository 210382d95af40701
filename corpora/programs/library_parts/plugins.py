class CycleError(Exception):
    pass


class Plugin:
    def __init__(self, name, module):
        self.name = name
        self.module = module
        self.requires = set()
        self.required_by = set()
        self.loaded = False

    def depends_on(self, other):
        return other in self.requires or any(p.depends_on(other) for p in self.requires)

    def require(self, other):
        if other is self or other.depends_on(self):
            raise CycleError(self.name, other.name)
        self.requires.add(other)
        other.required_by.add(self)

    def load(self):
        if not self.loaded:
            for plugin in self.requires:
                plugin.load()
            self.module.setup()
            self.loaded = True

    def unload(self):
        for plugin in self.required_by:
            plugin.unload()
        self.loaded = False
