class Letter:
    def __init__(self, letter, freq):
        self.letter, self.freq, self.bits = letter, freq, ""


class TreeNode:
    def __init__(self, freq, left, right):
        self.freq, self.left, self.right = freq, left, right


def build(letters):
    pending = sorted(letters, key=lambda x: x.freq)
    while len(pending) > 1:
        left, right = pending.pop(0), pending.pop(0)
        pending.append(TreeNode(left.freq + right.freq, left, right))
        pending.sort(key=lambda x: x.freq)
    return pending[0]


def codes(root, bits):
    if isinstance(root, Letter):
        root.bits = bits
        return [root]
    return codes(root.left, bits + "0") + codes(root.right, bits + "1")
text = "mississippi river"
for each in codes(build([Letter(c, text.count(c)) for c in set(text)]), ""):
    print(each.letter, each.bits)
