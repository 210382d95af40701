class Cup:
    __slots__='id','nx'
order=[4,7,1,9,2,6,8,3,5]
n=len(order)
at={}
for x in order:
    at[x]=Cup();at[x].id=x
for i in range(n):at[order[i-1]].nx=at[order[i]]
def move(cur):
    a=cur.nx;b=a.nx;c=b.nx
    cur.nx=c.nx
    d=cur.id-1 or n
    while d in(a.id,b.id,c.id):d=d-1 or n
    c.nx=at[d].nx
    at[d].nx=a
    return cur.nx
cur=at[order[0]]
for _ in range(15):cur=move(cur)
p=at[1].nx
while p.id!=1:
    print(p.id,end='');p=p.nx
