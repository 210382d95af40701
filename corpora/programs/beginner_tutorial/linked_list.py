# A simple linked list with insertion and deletion
class Node:
    def __init__(self, data):
        self.data = data
        self.next = None

class LinkedList:
    def __init__(self):
        self.head = None

    # Add a node at the front
    def push(self, new_data):
        new_node = Node(new_data)
        new_node.next = self.head
        self.head = new_node

    # Remove the first node holding key
    def deleteNode(self, key):
        temp = self.head
        prev = None
        while temp is not None and temp.data != key:
            prev = temp
            temp = temp.next
        if temp is None:
            return
        if prev is None:
            self.head = temp.next
        else:
            prev.next = temp.next

    def printList(self):
        temp = self.head
        while(temp):
            print(temp.data, end=" ")
            temp = temp.next

# Driver code
llist = LinkedList()
for x in [7, 1, 3, 2, 8, 5]:
    llist.push(x)
llist.deleteNode(3)
llist.deleteNode(5)
print("List after deletion:")
llist.printList()
