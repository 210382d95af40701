from al_struct.data_structures.queues.queue import Queue

queue = Queue()
for value in range(6):
    queue.enqueue(value)
