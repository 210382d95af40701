# path lookup; the root is its own parent

class inode:
    count = 0

    def __init__(self, mode):
        inode.count += 1
        self.i_ino = inode.count
        self.i_mode = mode

class dentry:
    def __init__(self, name, parent, mode):
        self.d_name = name
        self.d_parent = parent or self
        self.d_subdirs = {}
        self.d_inode = inode(mode)

root = dentry('', None, 'd')

def namei(path):
    d = root
    for comp in filter(None, path.split('/')):
        d = d.d_parent if comp == '..' else d.d_subdirs[comp]
    return d

def mknod(path, mode):
    where, _, name = path.rpartition('/')
    d = namei(where)
    d.d_subdirs[name] = dentry(name, d, mode)

def rename(old, newdir):
    d = namei(old)
    del d.d_parent.d_subdirs[d.d_name]
    d.d_parent = namei(newdir)
    d.d_parent.d_subdirs[d.d_name] = d

def d_path(d):
    return '' if d.d_parent is d else d_path(d.d_parent) + '/' + d.d_name

for p in '/etc /usr /tmp /usr/bin /usr/lib'.split():
    mknod(p, 'd')
for p in '/etc/motd /tmp/cc /usr/bin/ls'.split():
    mknod(p, '-')
rename('/tmp/cc', '/usr/bin')
print(d_path(namei('/usr/lib/../bin/cc')))
