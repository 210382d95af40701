class TreeItem(object):
    def __init__(self, columns, parent=None):
        self.parentItem = parent
        self.columns = columns
        self.childItems = []

    def appendChild(self, item):
        self.childItems.append(item)

    def child(self, row):
        return self.childItems[row]

    def row(self):
        return self.parentItem.childItems.index(self) if self.parentItem else 0


class TableModel(object):
    def __init__(self, rows, parent=None):
        self.parent = parent
        self.rootItem = TreeItem(("Name", "Size"))
        open_items = [self.rootItem]
        for depth, columns in rows:
            del open_items[depth + 1:]
            item = TreeItem(columns, open_items[-1])
            open_items[-1].appendChild(item)
            open_items.append(item)

    def changed(self):
        self.parent.refresh()
