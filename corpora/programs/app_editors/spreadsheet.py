"""Recalculates only what an edit reaches."""


class Cell:
    def __init__(self):
        self.value = 0
        self.formula = None
        self.precedents = []
        self.dependents = set()

    def recalculate(self):
        if self.formula is not None:
            self.value = self.formula(*(cell.value for cell in self.precedents))
        for cell in self.dependents:
            cell.recalculate()


class Sheet:
    def __init__(self):
        self._cells = {}

    def __getitem__(self, address):
        return self._cells.setdefault(address, Cell())

    def enter(self, address, content, *references):
        cell = self[address]
        for old in cell.precedents:
            old.dependents.discard(cell)
        cell.precedents = [self[reference] for reference in references]
        for new in cell.precedents:
            new.dependents.add(cell)
        cell.formula, cell.value = (content, 0) if references else (None, content)
        cell.recalculate()


sheet = Sheet()
sheet.enter("A1", 200)
sheet.enter("B1", lambda net: net // 5, "A1")
sheet.enter("B2", lambda net: net // 10, "A1")
sheet.enter("C1", lambda net, tax, tip: net + tax + tip, "A1", "B1", "B2")
sheet.enter("D1", lambda total: total / 4, "C1")
sheet.enter("A1", 300)
print(sheet["D1"].value)
