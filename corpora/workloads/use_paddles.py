from paddles import LinkedListDeque, LinkedListQueue, LinkedListStack

deque, queue, stack = LinkedListDeque("ab"), LinkedListQueue("ab"), LinkedListStack("ab")
for letter in "cdefg":
    deque.add_front(letter)
    deque.add_back(letter.upper())
    queue.enqueue(letter)
    stack.push(letter)
while deque.size():
    print(deque.take_front(), deque.take_back())
while queue.size():
    print(queue.dequeue(), stack.pop())
deque.add_front("z")
print(deque.take_front())
