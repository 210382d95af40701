class Page:
    def __init__(self, results, next=None, previous=None):
        self.results = results
        self.next = next
        self.previous = previous

    def to_json(self):
        return {"results": self.results, "next": self.next, "previous": self.previous}
