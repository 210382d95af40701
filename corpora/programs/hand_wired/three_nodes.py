#%% a node holds some cargo and points at the next one
class Node:
    def __init__(self, cargo=None, next=None):
        self.cargo = cargo
        self.next = next

#%% make them
a = Node("north")
b = Node("east")
c = Node("south")
d = Node("west")
e = Node("centre")

#%% link them
a.next = b
b.next = c
c.next = d
d.next = e

#%% take the second one out
a.next = b.next
b.next = None

n = a
while n:
    print(n.cargo)
    n = n.next
