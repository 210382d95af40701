from pythorn.data_structures.linked_list import CircularList

ring = CircularList()
for value in range(4):
    ring.insert_end(value)
for _ in range(4):
    ring.delete()
