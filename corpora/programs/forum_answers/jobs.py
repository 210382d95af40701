class Job:
    def __init__(self, name, *requires):
        self.name, self.requires = name, requires
        self.done = False

    def run(self):
        if self.done:
            return
        for job in self.requires:
            job.run()
        print(self.name)
        self.done = True
fetch = Job("fetch")
build, docs = Job("build", fetch), Job("docs", fetch)
Job("release", build, docs).run()
