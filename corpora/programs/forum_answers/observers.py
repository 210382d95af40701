class Subject:
    def __init__(self):
        self._observers = []

    def attach(self, observer):
        self._observers.append(observer)
        observer.subject = self

    def notify(self):
        for observer in self._observers:
            observer.update()


class Viewer:
    subject = None

    def update(self):
        print("seen", self.subject)
data = Subject()
data.attach(Viewer())
data.attach(Viewer())
data.notify()
