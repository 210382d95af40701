class Process:
    def __init__(self, name, timeLeft):
        self.name = name
        self.timeLeft = timeLeft


class ProcessHolder:
    def __init__(self, process):
        self._process = process
        self._successor = None

    def getProcess(self):
        return self._process

    def getSuccessor(self):
        return self._successor

    def setSuccessor(self, holder):
        self._successor = holder


class Scheduler:
    def __init__(self):
        self._cursor = None

    def submit(self, process):
        holder = ProcessHolder(process)
        if self._cursor is None:
            holder.setSuccessor(holder)
        else:
            holder.setSuccessor(self._cursor.getSuccessor())
            self._cursor.setSuccessor(holder)
        self._cursor = holder

    def runQuantum(self):
        running = self._cursor.getSuccessor()
        running.getProcess().timeLeft -= 2
        if running.getProcess().timeLeft > 0:
            self._cursor = running
        elif running is self._cursor:
            self._cursor = None
        else:
            self._cursor.setSuccessor(running.getSuccessor())
        return self._cursor is not None


scheduler = Scheduler()
for number, burst in enumerate([5, 2, 8, 3, 6]):
    scheduler.submit(Process("P" + str(number), burst))
while scheduler.runQuantum():
    print("tick")
