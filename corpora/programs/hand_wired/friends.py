class Person:
    def __init__(self, handle):
        self.handle = handle
        self.friends = []

baker = Person("baker")
smith = Person("smith")
miller = Person("miller")
cooper = Person("cooper")
weaver = Person("weaver")

baker.friends = [smith, miller]
smith.friends = [baker, miller, cooper]
miller.friends = [baker, smith]
cooper.friends = [smith, weaver]
weaver.friends = [cooper]

# how many handshakes away is everybody?
distance = {baker: 0}
todo = [baker]
for p in todo:
    for f in p.friends:
        if f not in distance:
            distance[f] = distance[p] + 1
            todo.append(f)
for p in todo:
    print(p.handle, distance[p])
