class Commit:
    def __init__(self, message, *parents):
        self.message = message
        self.parents = parents

class Branch:
    def __init__(self, name, head):
        self.name = name
        self.head = head

c1 = Commit("start")
c2 = Commit("add readme", c1)
c3 = Commit("try an idea", c2)
c4 = Commit("fix a typo", c2)
c5 = Commit("merge", c4, c3)
c6 = Commit("polish the idea", c3)
main = Branch("main", Commit("merge again", c5, c6))

def history(commit, seen):
    if commit not in seen:
        seen.append(commit)
        for p in commit.parents:
            history(p, seen)
    return seen

print([c.message for c in history(main.head, [])])
