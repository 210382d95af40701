# O(1) scheduler: one run list per priority
from _list_head import list_add_tail, list_del_init, list_empty, list_head

NR_PRIO = 2
runq = [list_head() for _ in range(NR_PRIO)]
tasks = {}

class task_struct:
    def __init__(self, pid, prio, work):
        self.pid = pid
        self.prio = prio
        self.work = work
        self.run_list = list_head(pid)

def wake_up(t):
    tasks[t.pid] = t
    list_add_tail(t.run_list, runq[t.prio])

def schedule():
    for q in runq:
        if not list_empty(q):
            t = tasks[q.next.entry]
            list_del_init(t.run_list)
            t.work -= 1
            if t.work:
                list_add_tail(t.run_list, q)
            return t.pid
    return 0

for pid, prio, work in [(1, 1, 3), (2, 0, 2), (3, 1, 5), (4, 0, 1), (5, 1, 4), (6, 1, 4)]:
    wake_up(task_struct(pid, prio, work))
print([schedule() for _ in range(9)])
