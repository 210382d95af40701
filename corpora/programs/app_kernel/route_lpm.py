# longest-prefix match

class rtnode:
    zero = None
    one = None
    gw = None

def aton(s):
    a, b, c, d = map(int, s.split('.'))
    return a << 24 | b << 16 | c << 8 | d

def rt_add(t, cidr, gw):
    net, plen = cidr.split('/')
    key = aton(net)
    for i in range(int(plen)):
        if key >> 31 - i & 1:
            t.one = t.one or rtnode()
            t = t.one
        else:
            t.zero = t.zero or rtnode()
            t = t.zero
    t.gw = gw

def rt_lookup(t, addr):
    key, best, bit = aton(addr), None, 1 << 31
    while t is not None:
        best = t.gw or best
        t = t.one if key & bit else t.zero
        bit >>= 1
    return best

fib = rtnode()
rt_add(fib, '0.0.0.0/0', 'wan')
rt_add(fib, '10.0.0.0/8', 'eth0')
rt_add(fib, '10.64.0.0/10', 'eth1')
rt_add(fib, '192.0.2.0/24', 'lab')
print([rt_lookup(fib, a) for a in ('10.1.1.1', '10.70.0.9', '192.0.2.7', '203.0.113.5')])
