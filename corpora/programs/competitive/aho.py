from collections import deque
class V:
    def __init__(self):
        self.go={}
        self.fail=None
        self.out=0
def solve(pats,text):
    R=V()
    for p in pats:
        v=R
        for c in p:
            if c not in v.go:v.go[c]=V()
            v=v.go[c]
        v.out+=1
    def step(v,c):
        while v and c not in v.go:v=v.fail
        return v.go[c] if v else R
    q=deque([R])
    while q:
        v=q.popleft()
        for c,u in v.go.items():
            u.fail=step(v.fail,c)
            u.out+=u.fail.out
            q.append(u)
    v=R;ans=0
    for c in text:
        v=step(v,c);ans+=v.out
    return ans
print(solve(['ab','bab','bca','c','caa','aa'],'abccabcaab'))
