class Household:
    def __init__(self, adults, children):
        self.adults = adults
        self.children = children


class Diff:
    def __init__(self, left, right):
        self.left = left
        self.right = right

    def added(self):
        return set(self.right) - set(self.left)
