# Hierarchical transforms for a 2D engine.
import math


class Transform(object):
    def __init__(self, x=0.0, y=0.0, angle=0.0):
        self.x, self.y, self.angle = x, y, angle

    def then(self, local):
        c, s = math.cos(self.angle), math.sin(self.angle)
        return Transform(self.x + c * local.x - s * local.y, self.y + s * local.x + c * local.y,
                         self.angle + local.angle)


class SceneObject(object):
    def __init__(self, name, *pose):
        self.name = name
        self.local = Transform(*pose)
        self.mount = None
        self.attachments = []

    def reparentTo(self, other):
        if self.mount is not None:
            self.mount.attachments.remove(self)
        self.mount = other
        other.attachments.append(self)
        return self

    def worldTransform(self):
        return self.mount.worldTransform().then(self.local) if self.mount else self.local

    def draw(self):
        world = self.worldTransform()
        print("%s at %.1f, %.1f" % (self.name, world.x, world.y))
        for item in self.attachments:
            item.draw()


stage = SceneObject("stage")
tank = SceneObject("tank", 10, 5, math.pi / 2).reparentTo(stage)
turret = SceneObject("turret", 1, 0).reparentTo(tank)
for side in (-1, 1):
    SceneObject("track", 0, side).reparentTo(tank)
flag = SceneObject("flag", 0, 2).reparentTo(stage)
flag.reparentTo(turret)
stage.draw()
