class M:
    def __init__(self,v,ccw=None,cw=None):
        self.v=v
        self.ccw=ccw or self
        self.cw=cw or self
def play(P,last):
    sc=[0]*P
    cur=M(0)
    for m in range(1,last+1):
        if m%23:
            a=cur.cw;b=a.cw
            cur=M(m,a,b)
            a.cw=b.ccw=cur
        else:
            for _ in range(7):cur=cur.ccw
            sc[m%P]+=m+cur.v
            cur.ccw.cw=cur.cw
            cur.cw.ccw=cur.ccw
            cur=cur.cw
    return max(sc)
print(play(9,60))
