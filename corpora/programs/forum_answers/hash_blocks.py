import hashlib


class Block:
    def __init__(self, data, previous):
        self.data = data
        self.previous = previous
        self.hash = hashlib.md5(f"{data}{previous}".encode()).hexdigest()
chain = [Block("genesis", "0")]
for n in range(4):
    chain.append(Block(n, chain[-1].hash))
print(all(b.previous == a.hash for a, b in zip(chain, chain[1:])))
