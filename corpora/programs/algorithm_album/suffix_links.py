from collections import deque


class State:
    def __init__(self):
        self.goto = {}
        self.out = []
        self.fail = None


def build(patterns):
    root = State()
    for pattern in patterns:
        node = root
        for symbol in pattern:
            node = node.goto.setdefault(symbol, State())
        node.out.append(pattern)
    queue = deque([root])
    while queue:
        node = queue.popleft()
        for key, child in node.goto.items():
            queue.append(child)
            back = node.fail
            while back is not None and key not in back.goto:
                back = back.fail
            child.fail = back.goto[key] if back else root
    return root
machine = build(["he", "she", "his", "hers"])
