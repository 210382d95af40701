class MenuItem:
    def __init__(self, label, action=None):
        self.label, self.action = label, action
        self.items = []
        self.owner = None

    def add(self, *entries):
        for entry in entries:
            entry.owner = self
        self.items.extend(entries)
        return self

    def breadcrumb(self):
        return (self.owner.breadcrumb() + " > " if self.owner else "") + self.label
bar = MenuItem("Main").add(MenuItem("File").add(MenuItem("Open"), MenuItem("Quit")), MenuItem("Help"))
print(bar.items[0].items[1].breadcrumb())
