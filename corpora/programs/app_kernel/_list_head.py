# intrusive lists

class list_head:
    def __init__(self, entry=None):
        self.next = self
        self.prev = self
        self.entry = entry

def list_add_tail(new, head):
    last = head.prev
    new.next = head
    new.prev = last
    last.next = new
    head.prev = new

def list_del_init(e):
    e.prev.next = e.next
    e.next.prev = e.prev
    e.next = e.prev = e

def list_empty(head):
    return head.next is head
