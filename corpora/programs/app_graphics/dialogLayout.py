# A settings dialog: vertical layout and event bubbling.
from _toolkit import Widget


class Button(Widget):
    def __init__(self, master, caption):
        super().__init__(master)
        self.caption = caption

    def click(self):
        self.dispatch("clicked " + self.caption)


class Column(Widget):
    def sizeHint(self):
        return sum(w.sizeHint() for w in self._slaves)

    def arrange(self):
        y = self.top
        for w in self._slaves:
            w.left, w.top = self.left + 2, y
            y += w.sizeHint()
            if isinstance(w, Column):
                w.arrange()


class Dialog(Column):
    def dispatch(self, event):
        print("dialog got", event)


dialog = Dialog()
options = Column(dialog)
toggles = [Button(options, text) for text in ("Sound", "Music", "Hints")]
footer = Column(dialog)
ok, cancel = Button(footer, "OK"), Button(footer, "Cancel")
dialog.arrange()
cancel.click()
print(cancel.left, cancel.top)
