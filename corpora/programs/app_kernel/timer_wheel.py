# hashed timing wheel

NSLOT = 4

class callout:
    __slots__ = ('c_time', 'c_func', 'c_arg', 'c_link')

wheel = [None] * NSLOT
ticks = 0

def timeout(func, arg, delay):
    c = callout()
    c.c_time = ticks + delay
    c.c_func = func
    c.c_arg = arg
    i = c.c_time % NSLOT
    c.c_link = wheel[i]
    wheel[i] = c

def softclock():
    global ticks
    ticks += 1
    i = ticks % NSLOT
    pp, c = None, wheel[i]
    while c is not None:
        if c.c_time == ticks:
            if pp is None:
                wheel[i] = c.c_link
            else:
                pp.c_link = c.c_link
            c.c_func(ticks, c.c_arg)
        else:
            pp = c
        c = c.c_link

for n in range(1, 18):
    timeout(print, 'job%d' % n, n * 5 % 19)
for _ in range(5):
    softclock()
