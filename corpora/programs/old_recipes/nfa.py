# Subset simulation of a nondeterministic automaton.
class State:
    def __init__(self, final=0):
        self.final, self.arrows = final, {}
    def on(self, chars, target):
        for c in chars: self.arrows.setdefault(c, []).append(target)

def accepts(start, text):
    now = set([start])
    for c in text:
        now = set(t for s in now for t in s.arrows.get(c, ()))
    return any(s.final for s in now)

s0, s1, s2, s3 = State(), State(), State(), State(1)
s0.on('ab', s0); s0.on('a', s1)
s1.on('b', s2); s1.on('c', s0)
s2.on('b', s3); s2.on('a', s1)
s3.on('c', s0)
for text in 'aabb', 'abab', 'abbcabb':
    print(text, accepts(s0, text))
