class Task:
    def __init__(self, name, duration):
        self.name = name
        self.duration = duration
        self.successors = []
        self.predecessors = []

    def getSuccessors(self):
        return list(self.successors)

    def addSuccessor(self, task):
        self.successors.append(task)
        task.predecessors.append(self)

    def getEarliestFinish(self):
        start = 0
        for task in self.predecessors:
            start = max(start, task.getEarliestFinish())
        return start + self.duration


class Project:
    def __init__(self):
        self.startTask = Task("start", 0)

    def createTask(self, name, duration, after):
        task = Task(name, duration)
        for earlier in after or [self.startTask]:
            earlier.addSuccessor(task)
        return task


project = Project()
walls = project.createTask("walls", 9, [])
roof = project.createTask("roof", 4, [walls])
wiring = project.createTask("wiring", 3, [walls])
garden = project.createTask("garden", 5, [])
paint = project.createTask("paint", 2, [roof, wiring])
print(project.createTask("handover", 1, [paint, garden]).getEarliestFinish())
