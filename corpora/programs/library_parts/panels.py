"""`parent` is the window of another toolkit, and never another panel."""


class Panel:
    def __init__(self, parent, settings):
        self.parent = parent
        self.settings = settings
        self.children = []
        self.next = parent.add_button("Next", self.forward)
        self.previous = parent.add_button("Back", self.back)
        self.page = 0

    def add_row(self, label):
        self.children.append(self.parent.add_label(label))

    def forward(self):
        self.page += 1
        self.previous.enable()

    def back(self):
        self.page -= 1
        self.next.enable()

    def close(self):
        for child in self.children:
            child.destroy()
        self.parent.close()


class SearchPanel(Panel):
    def __init__(self, parent):
        super().__init__(parent, parent.settings)
        self.root = parent.settings.get("root")
