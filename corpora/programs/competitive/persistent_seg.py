# k-th smallest in a range; versions share untouched halves
class S:
    __slots__=['lc','rc','s']
    def __init__(self,lc,rc,s):self.lc=lc;self.rc=rc;self.s=s
def build(l,r):
    if r-l==1:return S(None,None,0)
    m=l+r>>1
    return S(build(l,m),build(m,r),0)
def upd(o,l,r,p):
    if r-l==1:return S(None,None,o.s+1)
    m=l+r>>1
    if p<m:return S(upd(o.lc,l,m,p),o.rc,o.s+1)
    return S(o.lc,upd(o.rc,m,r,p),o.s+1)
def kth(a,b,l,r,k):
    while r-l>1:
        m=l+r>>1;c=b.lc.s-a.lc.s
        if k<=c:a,b,r=a.lc,b.lc,m
        else:a,b,l,k=a.rc,b.rc,m,k-c
    return l
A=[1,5,2,6,3,7,4]
ver=[build(0,8)]
for x in A:ver.append(upd(ver[-1],0,8,x))
print(kth(ver[1],ver[5],0,8,3))
