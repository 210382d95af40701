# A search tree is [smaller, larger, key], or None.
def insert(t, key):
    if t is None: return [None, None, key]
    if key < t[2]: t[0] = insert(t[0], key)
    else: t[1] = insert(t[1], key)
    return t

def walk(t):
    stack = []
    while stack or t:
        if t:
            stack.append(t); t = t[0]
        else:
            t = stack.pop()
            yield t[2]
            t = t[1]

def popmin(t):
    if t[0] is None: return t[2], t[1]
    key, t[0] = popmin(t[0])
    return key, t

tree = None
for w in 'the quick brown fox jumps over a very lazy dog'.split():
    tree = insert(tree, w)
least, tree = popmin(tree)
print(least, list(walk(tree)))
