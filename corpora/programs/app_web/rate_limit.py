class Clock:
    def __init__(self):
        self.now = 0.0


class Bucket:
    def __init__(self, limiter):
        self.limiter = limiter
        self.left = limiter.burst
        self.last = limiter.clock.now

    def take(self):
        now = self.limiter.clock.now
        self.left = min(self.limiter.burst, self.left + (now - self.last) * self.limiter.rate)
        self.last = now
        if self.left < 1:
            return False
        self.left -= 1
        return True


class Limiter:
    def __init__(self, clock, rate, burst):
        self.clock, self.rate, self.burst = clock, rate, burst
        self.children = {}

    def allow(self, client):
        if client not in self.children:
            self.children[client] = Bucket(self)
        return self.children[client].take()


clock = Clock()
limiter = Limiter(clock, rate=1, burst=2)
for client in "aaabaab":
    clock.now += 0.3
    print(client, 200 if limiter.allow(client) else 429)
