# reuse bullets so the garbage collector never stutters
class Bullet:
    def __init__(self, chain):
        self.y = 0
        self.speed = 0
        self.chain = chain

class Pool:
    def __init__(self, size):
        self.flying = None
        self.spare = None
        for _ in range(size):
            self.spare = Bullet(self.spare)

    def fire(self, speed):
        b = self.spare
        if b:
            self.spare = b.chain
            b.y, b.speed = 0, speed
            b.chain = self.flying
            self.flying = b

    def update(self):
        b, self.flying = self.flying, None
        alive = 0
        while b:
            rest = b.chain
            b.y += b.speed
            if b.y > 100:
                b.chain, self.spare = self.spare, b
            else:
                b.chain, self.flying = self.flying, b
                alive += 1
            b = rest
        return alive

pool = Pool(10)
for frame in range(12):
    pool.fire(15 + frame % 3 * 10)
    print(pool.update(), end=' ')
