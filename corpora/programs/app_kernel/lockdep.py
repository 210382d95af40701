# records the order in which locks are taken, and reports inversions

class lock_class:
    def __init__(self, name):
        self.name = name
        self.after = []

class dep:
    def __init__(self, to, site):
        self.to = to
        self.site = site

held = []

def path(src, dst, seen):
    if src is dst:
        return [src.name]
    seen.add(src)
    for d in src.after:
        if d.to not in seen:
            tail = path(d.to, dst, seen)
            if tail:
                return [src.name] + tail
    return None

def acquire(lk, site):
    for h in held:
        loop = path(lk, h, set())
        if loop:
            print('inversion at', site, loop)
        if all(d.to is not lk for d in h.after):
            h.after.append(dep(lk, site))
    held.append(lk)

mm, fs, net, log = (lock_class(n) for n in ('mm', 'fs', 'net', 'log'))
for site, seq in [('read', (mm, fs, log)), ('nfs', (fs, net)), ('recv', (net, mm))]:
    for lk in seq:
        acquire(lk, site)
    held.clear()
