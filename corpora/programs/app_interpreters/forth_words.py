"""A Forth whose newest definition shadows older ones."""


class Word:
    def __init__(self, name, action, link):
        self.name = name
        self.action = action
        self.link = link


class Forth:
    def __init__(self):
        self.latest = None
        self.data = []
        self.create("+", lambda s: s.append(s.pop() + s.pop()))
        self.create("*", lambda s: s.append(s.pop() * s.pop()))
        self.create("dup", lambda s: s.append(s[-1]))
        self.create("drop", lambda s: s.pop())

    def create(self, name, action):
        self.latest = Word(name, action, self.latest)

    def tick(self, name):
        word = self.latest
        while word and word.name != name:
            word = word.link
        return word

    def forget(self, name):
        self.latest = self.tick(name).link

    def interpret(self, line):
        for token in line.split():
            word = self.tick(token)
            if word:
                word.action(self.data)
            else:
                self.data.append(int(token))


forth = Forth()
forth.create("square", lambda s: forth.interpret("dup *"))
forth.create("cube", lambda s: forth.interpret("dup square *"))
forth.interpret("3 cube 2 square +")
forth.forget("cube")
print(forth.data)
