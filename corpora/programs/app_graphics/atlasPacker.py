# Packs sprites into a texture by splitting free space.
class Region:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h
        self.sprite = None
        self.right = None
        self.down = None

    def findSpace(self, w, h):
        if self.sprite is not None:
            return self.right.findSpace(w, h) or self.down.findSpace(w, h)
        return self if w <= self.w and h <= self.h else None

    def occupy(self, sprite):
        self.sprite = sprite
        self.right = Region(self.x + sprite.w, self.y, self.w - sprite.w, sprite.h)
        self.down = Region(self.x, self.y + sprite.h, self.w, self.h - sprite.h)


class Sprite:
    def __init__(self, name, w, h):
        self.name, self.w, self.h = name, w, h
        self.left = self.top = None


def pack(sprites, size):
    atlas = Region(0, 0, size, size)
    for sprite in sorted(sprites, key=lambda s: -s.h):
        spot = atlas.findSpace(sprite.w, sprite.h)
        spot.occupy(sprite)
        sprite.left, sprite.top = spot.x, spot.y
    return atlas


sheet = [Sprite("hero", 32, 48), Sprite("tree", 64, 64), Sprite("coin", 16, 16), Sprite("door", 40, 56),
         Sprite("key", 16, 8)]
atlas = pack(sheet, 128)
print([(s.name, s.left, s.top) for s in sheet])
