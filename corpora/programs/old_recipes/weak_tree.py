"Tree without reference cycles: the way up is weak."
import weakref

class Item(object):
    _up = None
    def __init__(self, tag, *kids):
        self.tag, self.kids = tag, []
        for k in kids: self.adopt(k)
    up = property(lambda self: self._up and self._up())
    def adopt(self, kid):
        if kid.up is not None: kid.up.kids.remove(kid)
        kid._up = weakref.ref(self)
        self.kids.append(kid)
    def path(self):
        return (self.up.path() if self.up is not None else '') + '/' + self.tag
    def __getitem__(self, i): return self.kids[i]

if __name__ == '__main__':
    top = Item('usr', Item('bin', Item('ed'), Item('sh')), Item('lib', Item('libc')), Item('man'))
    top[2].adopt(top[0][0])
    print(top[2][0].path())
