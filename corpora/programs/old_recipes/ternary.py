class TST:
    "Ternary search tree"
    lo = eq = hi = None
    word = False
    def __init__(self, ch): self.ch = ch

def put(p, s):
    if p is None: p = TST(s[0])
    if s[0] < p.ch: p.lo = put(p.lo, s)
    elif s[0] > p.ch: p.hi = put(p.hi, s)
    elif s[1:]: p.eq = put(p.eq, s[1:])
    else: p.word = True
    return p

def has(p, s):
    while p:
        if s[0] < p.ch: p = p.lo
        elif s[0] > p.ch: p = p.hi
        elif len(s) == 1: return p.word
        else: p, s = p.eq, s[1:]
    return False

t = None
for w in 'is in it be by he as at on of or to'.split(): t = put(t, w)
print(has(t, 'of'), has(t, 'ox'))
