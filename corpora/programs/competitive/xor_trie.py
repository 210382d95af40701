class N:
    __slots__=('ch','cnt')
    def __init__(s):
        s.ch=[None,None];s.cnt=0
B=6
rt=N()
def add(x,d):
    u=rt
    for i in range(B-1,-1,-1):
        b=x>>i&1
        if u.ch[b] is None:u.ch[b]=N()
        u=u.ch[b];u.cnt+=d
def best(x):
    u=rt;r=0
    for i in range(B-1,-1,-1):
        b=x>>i&1^1
        if u.ch[b] and u.ch[b].cnt:r|=1<<i;u=u.ch[b]
        else:u=u.ch[b^1]
    return r
for x in (3,10,5,25,2,8,44):add(x,1)
add(44,-1)
print(best(5))
