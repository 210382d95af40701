"""Strings that concatenate in constant time."""


class Rope:
    def __add__(self, other):
        return Concat(self, other)


class Leaf(Rope):
    def __init__(self, text):
        self.text = text

    def __len__(self):
        return len(self.text)

    def __getitem__(self, i):
        return self.text[i]


class Concat(Rope):
    def __init__(self, front, back):
        self.front, self.back = front, back
        self.length = len(front) + len(back)

    def __len__(self):
        return self.length

    def __getitem__(self, i):
        return self.front[i] if i < len(self.front) else self.back[i - len(self.front)]


def balanced(words):
    half = len(words) // 2
    return balanced(words[:half]) + balanced(words[half:]) if half else Leaf(words[0])


rope = balanced([w + " " for w in "a rope is twisted from many short strands".split()])
print("".join(rope[i] for i in range(len(rope))))
