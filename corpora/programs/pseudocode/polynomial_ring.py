# Each polynomial is a ring whose header term has exponent -1.
class Term:
    def __init__(self, COEF, EXP, LINK=None):
        self.COEF = COEF
        self.EXP = EXP
        self.LINK = LINK

def zero():
    H = Term(0, -1)
    H.LINK = H
    return H

def add_term(H, c, e):
    Q1, Q = H, H.LINK
    while Q.EXP > e:
        Q1, Q = Q, Q.LINK
    if Q.EXP < e:
        Q1.LINK = Term(c, e, Q)
    else:
        Q.COEF += c
        if Q.COEF == 0:
            Q1.LINK = Q.LINK

def terms(H):
    P = H.LINK
    while P is not H:
        yield P.COEF, P.EXP
        P = P.LINK

A, SQUARE = zero(), zero()
for c, e in [(1, 0), (-2, 1), (3, 4), (1, 2)]:
    add_term(A, c, e)
for c1, e1 in terms(A):
    for c2, e2 in terms(A):
        add_term(SQUARE, c1 * c2, e1 + e2)
print(list(terms(SQUARE)))
