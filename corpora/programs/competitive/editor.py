class Ch:
    def __init__(self,c,L,R):
        self.c=c;self.L=L;self.R=R
def main():
    st=Ch('',None,None)
    cur=st
    for k in 'contst<<e>>s-!<<<<<<<<my >-C':
        if k=='<':cur=cur.L or cur
        elif k=='>':cur=cur.R or cur
        elif k=='-':
            if cur is st:continue
            cur.L.R=cur.R
            if cur.R:cur.R.L=cur.L
            cur=cur.L
        else:
            x=Ch(k,cur,cur.R)
            if cur.R:cur.R.L=x
            cur.R=x;cur=x
    res=[]
    p=st.R
    while p:res.append(p.c);p=p.R
    print(''.join(res))
main()
