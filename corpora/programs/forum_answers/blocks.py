import hashlib


class Block:
    def __init__(self, data, previous_block=None):
        self.data = data
        self.previous_block = previous_block
        self.previous_hash = previous_block.hash if previous_block else "0"
        self.hash = hashlib.sha256((data + self.previous_hash).encode()).hexdigest()


class Chain:
    def __init__(self):
        self.tip = Block("genesis")

    def mine(self, data):
        self.tip = Block(data, self.tip)

    def valid(self):
        block = self.tip
        while block.previous_block:
            if block.previous_hash != block.previous_block.hash:
                return False
            block = block.previous_block
        return True
coin = Chain()
for word in "a b c d".split():
    coin.mine(word)
print(coin.valid())
