class G:
    def __init__(self,n):
        self.head=[-1]*n
        self.nxt=[];self.to=[]
    def add(self,u,v):
        self.to.append(v);self.nxt.append(self.head[u])
        self.head[u]=len(self.to)-1
class Info:
    def __init__(self):self.parent=-1;self.depth=0;self.size=1
n=7
g=G(n);node=[Info() for _ in range(n)]
for u,v in((0,1),(0,2),(1,3),(1,4),(2,5),(5,6)):g.add(u,v);g.add(v,u)
def dfs(u):
    e=g.head[u]
    while ~e:
        v=g.to[e]
        if v!=node[u].parent:
            node[v].parent=u;node[v].depth=node[u].depth+1
            dfs(v);node[u].size+=node[v].size
        e=g.nxt[e]
dfs(0)
print(*(x.size for x in node))
