# packet buffers: headers are prepended without copying

MLEN = 8

class mbuf:
    def __init__(self, data, m_next=None):
        self.m_data = data
        self.m_next = m_next

def m_devget(buf):
    top = mp = mbuf(buf[:MLEN])
    for off in range(MLEN, len(buf), MLEN):
        mp.m_next = mp = mbuf(buf[off:off + MLEN])
    return top

def m_length(m):
    n = 0
    while m:
        n += len(m.m_data)
        m = m.m_next
    return n

def m_adj(m, n):
    while m and n >= len(m.m_data):
        n -= len(m.m_data)
        m = m.m_next
    if m:
        m.m_data = m.m_data[n:]
    return m

def m_cat(m, n):
    while m.m_next:
        m = m.m_next
    m.m_next = n

pkt = mbuf(b'IP', mbuf(b'UDP', m_devget(b'the quick brown fox jumps over')))
m_cat(pkt, mbuf(b'CRC'))
pkt = m_adj(pkt, 5)
print(m_length(pkt))
