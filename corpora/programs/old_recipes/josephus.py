class Person:
    def __init__(self, pos): self.pos = pos; self.succ = None
    def __repr__(self): return '<#%d>' % self.pos
    def eliminate(self, step):
        p = self
        for i in range(step - 1): p = p.succ
        p.succ = p.succ.succ
        return p

def circle(n):
    folks = [Person(i + 1) for i in range(n)]
    for i, p in enumerate(folks):
        p.succ = folks[(i + 1) % n]
    return folks[-1]

p = circle(13)
while p.succ is not p:
    p = p.eliminate(3)
print('survivor:', p)
