from __future__ import annotations

from dataclasses import dataclass


@dataclass(eq=False)
class Scalar:
    value: float
    inputs: tuple[Scalar, ...] = ()
    slopes: tuple[float, ...] = ()
    grad: float = 0.0

    def __add__(self, other: Scalar) -> Scalar:
        return Scalar(self.value + other.value, (self, other), (1.0, 1.0))

    def __mul__(self, other: Scalar) -> Scalar:
        return Scalar(self.value * other.value, (self, other), (other.value, self.value))

    def backward(self, seed: float = 1.0) -> None:
        self.grad += seed
        for source, slope in zip(self.inputs, self.slopes, strict=True):
            source.backward(seed * slope)


if __name__ == "__main__":
    x, y = Scalar(2.0), Scalar(3.0)
    product = x * y
    loss = (product + x) * (product + y)
    loss.backward()
    print(f"{x.grad=} {y.grad=}")
