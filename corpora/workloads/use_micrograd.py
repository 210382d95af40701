import random

from micrograd.nn import MLP

random.seed(17)
model = MLP(2, [3, 1])
for _ in range(2):
    errors = [model([x, y]) - x * y for x, y in [(1.0, 2.0), (-1.0, 0.5)]]
    loss = sum(error * error for error in errors)
    model.zero_grad()
    loss.backward()
    for parameter in model.parameters():
        parameter.data -= 0.05 * parameter.grad
print(round(loss.data, 6))
