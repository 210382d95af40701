import weakref


class Widget:
    def __init__(self, master=None):
        self._master = weakref.ref(master) if master is not None else None
        self._slaves = []
        self.left = self.top = 0
        if master is not None:
            master._slaves.append(self)

    @property
    def master(self):
        return self._master() if self._master else None

    def sizeHint(self):
        return 1

    def dispatch(self, event):
        if self.master is not None:
            self.master.dispatch(event)
