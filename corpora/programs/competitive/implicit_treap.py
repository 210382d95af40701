import random
random.seed(7)
class T:
    def __init__(self,v):
        self.v=v;self.y=random.random();self.sz=1;self.rev=0
        self.l=self.r=None
def sz(t):return t.sz if t else 0
def pull(t):
    t.sz=1+sz(t.l)+sz(t.r);return t
def push(t):
    if t.rev:
        t.l,t.r,t.rev=t.r,t.l,0
        if t.l:t.l.rev^=1
        if t.r:t.r.rev^=1
def split(t,k):
    if not t:return None,None
    push(t)
    if sz(t.l)>=k:
        a,t.l=split(t.l,k);return a,pull(t)
    t.r,b=split(t.r,k-sz(t.l)-1);return pull(t),b
def join(a,b):
    if not(a and b):return a or b
    if a.y>b.y:
        push(a);a.r=join(a.r,b);return pull(a)
    push(b);b.l=join(a,b.l);return pull(b)
def out(t):
    if not t:return []
    push(t);return out(t.l)+[t.v]+out(t.r)
root=None
for i in range(12):root=join(root,T(i))
for L,R in((2,7),(0,4),(5,12)):
    a,c=split(root,R);a,b=split(a,L)
    b.rev^=1
    root=join(join(a,b),c)
print(*out(root))
