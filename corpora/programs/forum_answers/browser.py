class Visit:
    def __init__(self, url, back=None):
        self.url, self.back, self.forward = url, back, None


class Browser:
    def __init__(self, home):
        self.current = Visit(home)

    def visit(self, url):
        self.current.forward = Visit(url, self.current)
        self.current = self.current.forward

    def go_back(self, steps):
        while steps and self.current.back:
            self.current, steps = self.current.back, steps - 1
        return self.current.url
tab = Browser("home")
for site in "abcd":
    tab.visit(site)
print(tab.go_back(2))
