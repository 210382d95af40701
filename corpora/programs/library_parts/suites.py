class Case:
    def __init__(self, name):
        self.name = name

    def count(self):
        return 1

    def run(self, result):
        result.record(self)


class Suite(Case):
    def __init__(self, name, cases=()):
        super().__init__(name)
        self._cases = []
        for case in cases:
            self.add(case)

    def add(self, case):
        self._cases.append(case)

    def count(self):
        return sum(case.count() for case in self._cases)

    def run(self, result):
        for case in self._cases:
            if result.should_stop:
                break
            case.run(result)
