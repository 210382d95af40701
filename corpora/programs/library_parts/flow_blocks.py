class Block:
    def __init__(self, number):
        self.number = number
        self.instructions = []
        self.successors = []
        self.predecessors = []
        self.dominator = None


class FlowGraph:
    def __init__(self):
        self.blocks = []
        self.entry = self.current = self.new_block()

    def new_block(self):
        self.blocks.append(Block(len(self.blocks)))
        return self.blocks[-1]

    def connect(self, source, target):
        source.successors.append(target)
        target.predecessors.append(source)

    def emit_loop(self, body):
        test, inside, after = self.new_block(), self.new_block(), self.new_block()
        self.connect(self.current, test)
        self.connect(test, inside)
        inside.instructions.extend(body)
        self.connect(inside, test)
        self.connect(test, after)
        self.current = after

    def reachable(self):
        seen, todo = set(), [self.entry]
        while todo:
            block = todo.pop()
            if block not in seen:
                seen.add(block)
                todo.extend(block.successors)
        return seen
