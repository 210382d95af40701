# pong, two computer players
class Paddle:
    def __init__(self, x):
        self.x = x
        self.top = 8
        self.score = 0

    def follow(self, ball, speed):
        self.top += max(-speed, min(speed, ball.y - 2 - self.top))

class Ball:
    def __init__(self):
        self.x, self.y = 20, 10
        self.dx, self.dy = 1, 1
        self.last = None

class Court:
    def __init__(self):
        self.left = Paddle(0)
        self.right = Paddle(40)
        self.ball = Ball()

    def frame(self):
        ball = self.ball
        ball.x += ball.dx
        ball.y += ball.dy
        if ball.y in (0, 20):
            ball.dy = -ball.dy
        self.left.follow(ball, 1)
        self.right.follow(ball, 0.2)
        for paddle, rival in (self.left, self.right), (self.right, self.left):
            if ball.x == paddle.x:
                if paddle.top <= ball.y <= paddle.top + 4:
                    ball.dx = -ball.dx
                    ball.last = paddle
                else:
                    rival.score += 1
                    self.ball = Ball()

court = Court()
for _ in range(200):
    court.frame()
print(court.left.score, court.right.score)
