class Vx:
    def __init__(self,i):
        self.i=i;self.out=[];self.inc=[];self.seen=False;self.comp=-1
def link(a,b):
    a.out.append(b);b.inc.append(a)
def d1(v):
    v.seen=True
    for w in v.out:
        if not w.seen:d1(w)
    order.append(v)
def d2(v,c):
    v.comp=c
    for w in v.inc:
        if w.comp<0:d2(w,c)
vs=[Vx(i) for i in range(7)]
for a,b in[(0,1),(1,2),(2,0),(2,3),(3,4),(4,5),(5,3),(1,4),(5,6)]:link(vs[a],vs[b])
order=[]
for v in vs:
    if not v.seen:d1(v)
k=0
for v in order[::-1]:
    if v.comp<0:d2(v,k);k+=1
print(k)
