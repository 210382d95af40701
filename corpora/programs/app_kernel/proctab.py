# fork and exit; orphans go to init

class proc:
    nextpid = 1

    def __init__(self, comm):
        self.p_pid = proc.nextpid
        proc.nextpid += 1
        self.p_comm = comm
        self.p_pptr = None      # parent
        self.p_cptr = None      # youngest child
        self.p_osptr = None     # older sibling

def adopt(pp, p):
    p.p_pptr = pp
    p.p_osptr = pp.p_cptr
    pp.p_cptr = p
    return p

def do_exit(p):
    pp = p.p_pptr
    if pp.p_cptr is p:
        pp.p_cptr = p.p_osptr
    else:
        q = pp.p_cptr
        while q.p_osptr is not p:
            q = q.p_osptr
        q.p_osptr = p.p_osptr
    while p.p_cptr:
        q = p.p_cptr
        p.p_cptr = q.p_osptr
        adopt(init, q)
    p.p_pptr = p.p_osptr = None

def pstree(p, lvl=0):
    while p:
        print(' ' * lvl, p.p_pid, p.p_comm)
        pstree(p.p_cptr, lvl + 2)
        p = p.p_osptr

init = proc('init')
sh = adopt(adopt(init, proc('getty')), proc('sh'))
make = adopt(sh, proc('make'))
for comm in ('cc', 'as', 'ld'):
    adopt(make, proc(comm))
adopt(sh, proc('vi'))
do_exit(make)
pstree(init)
