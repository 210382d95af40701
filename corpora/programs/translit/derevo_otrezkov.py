class DerevoOtrezkov:
    def __init__(self, massiv):
        self.n = len(massiv)
        self.uzly = [0] * self.n + list(massiv)
        for v in range(self.n - 1, 0, -1):
            self.uzly[v] = self.uzly[2 * v] + self.uzly[2 * v + 1]

    def summa(self, zapros):
        left, right = zapros.left + self.n, zapros.right + self.n
        itog = 0
        while left < right:
            if left % 2:
                itog += self.uzly[left]
            if right % 2:
                itog += self.uzly[right - 1]
            left, right = (left + 1) // 2, right // 2
        return itog


class Zapros:
    def __init__(self, left, right):
        self.left = left
        self.right = right


d = DerevoOtrezkov([5, 3, 8, 1, 4, 7, 2, 6])
for z in [Zapros(0, 8), Zapros(1, 4), Zapros(3, 7)]:
    print(d.summa(z))
