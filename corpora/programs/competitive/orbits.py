class Body:
    def __init__(self):self.around=None
    def up(self):
        p=self.around
        while p:
            yield p
            p=p.around
from collections import defaultdict
B=defaultdict(Body)
for s in 'O)A A)B B)C A)D D)E E)F D)G C)H F)ME H)YOU'.split():
    a,b=s.split(')')
    B[b].around=B[a]
print(sum(1 for b in B.values() for _ in b.up()))
print(len(set(B['ME'].up())^set(B['YOU'].up())))
