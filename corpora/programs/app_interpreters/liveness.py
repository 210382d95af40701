"""Backward liveness over a control-flow graph."""


class BasicBlock:
    def __init__(self, label, uses="", defines=""):
        self.label = label
        self.uses, self.defines = set(uses), set(defines)
        self.succs, self.preds = [], []
        self.live_in = set()

    def jump(self, *targets):
        for target in targets:
            self.succs.append(target)
            target.preds.append(self)


def solve(blocks):
    work = list(blocks)
    while work:
        block = work.pop()
        live_out = set().union(*(s.live_in for s in block.succs))
        live_in = block.uses | (live_out - block.defines)
        if live_in != block.live_in:
            block.live_in = live_in
            work.extend(block.preds)


entry = BasicBlock("entry", defines="ins")
test = BasicBlock("test", uses="in")
body = BasicBlock("body", uses="is", defines="s")
step = BasicBlock("step", uses="i", defines="i")
done = BasicBlock("done", uses="s")
entry.jump(test)
test.jump(body, done)
body.jump(step, done)
step.jump(test)
cfg = [entry, test, body, step, done]
solve(cfg)
for block in cfg:
    print(block.label, sorted(block.live_in))
