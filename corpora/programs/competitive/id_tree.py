class Node:
    def __init__(self):
        self.parent=self.left=self.right=-1
DATA='''0 1 4
1 2 3
2 -1 -1
3 -1 -1
4 5 6
5 -1 -1
6 -1 -1'''.split('\n')
T=[Node() for _ in DATA]
for line in DATA:
    i,l,r=map(int,line.split())
    T[i].left=l;T[i].right=r
    if l!=-1:T[l].parent=i
    if r!=-1:T[r].parent=i
def post(u):
    if u==-1:return
    post(T[u].left);post(T[u].right)
    print(u,end=' ')
root=0
while T[root].parent!=-1:root=T[root].parent
post(root)
