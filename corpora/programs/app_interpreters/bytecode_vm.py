"""Stack machine. Jumps and returns are program counters."""
from collections import namedtuple

Instruction = namedtuple("Instruction", "op arg")


class Frame:
    def __init__(self, back, base):
        self.back = back
        self.base = base


class VM:
    def __init__(self, code):
        self.code = [Instruction(*line) for line in code]
        self.stack = []
        self.frames = []
        self.next = 0

    def step(self):
        op, arg = self.code[self.next]
        self.next += 1
        if op == "push":
            self.stack.append(arg)
        elif op == "arg":
            self.stack.append(self.stack[self.frames[-1].base])
        elif op == "mul":
            right, left = self.stack.pop(), self.stack.pop()
            self.stack.append(left * right)
        elif op == "call":
            self.frames.append(Frame(self.next, len(self.stack) - 1))
            self.next = arg
        elif op == "ret":
            frame = self.frames.pop()
            self.stack[frame.base:] = self.stack[-1:]
            self.next = frame.back
        return op != "halt"


vm = VM([("push", 3), ("call", 4), ("call", 4), ("halt", None),
         ("arg", None), ("arg", None), ("mul", None), ("ret", None)])
while vm.step():
    pass
print(vm.stack)
