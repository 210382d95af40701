class Dialog:
    def __init__(self, parent, title):
        self.parent = parent
        self.title = title

    def close(self):
        self.parent.focus_set()
