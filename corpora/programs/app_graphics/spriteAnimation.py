# Looping animations.
class Keyframe:
    def __init__(self, image, millis):
        self.image = image
        self.millis = millis
        self.upcoming = None


class Animator:
    def __init__(self, strip):
        first = last = None
        for image, millis in strip:
            frame = Keyframe(image, millis)
            if first is None:
                first = frame
            else:
                last.upcoming = frame
            last = frame
        last.upcoming = first
        self.showing = first
        self.elapsed = 0

    def update(self, dt):
        self.elapsed += dt
        while self.elapsed >= self.showing.millis:
            self.elapsed -= self.showing.millis
            self.showing = self.showing.upcoming
        return self.showing.image


walk = Animator([("stand", 100), ("leftFoot", 80), ("pass", 60), ("rightFoot", 80)])
print([walk.update(70) for _ in range(9)])
