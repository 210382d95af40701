# Lisp-style pairs: (head, tail), with None for the empty list.
def cons(x, rest): return (x, rest)

def fromseq(seq):
    cell = None
    for x in reversed(seq): cell = cons(x, cell)
    return cell

def reverse(cell, acc=None):
    while cell:
        x, cell = cell
        acc = (x, acc)
    return acc

def show(cell):
    out = []
    while cell is not None:
        out.append(str(cell[0])); cell = cell[1]
    return '(%s)' % ' '.join(out)

a = fromseq(range(8))
b = reverse(a)
print(show(a), show(b))
