import abc


class Handler(abc.ABC):
    def __init__(self, successor=None):
        self._successor = successor

    def handle(self, request):
        if not self.check(request) and self._successor:
            self._successor.handle(request)

    @abc.abstractmethod
    def check(self, request): ...


class Small(Handler):
    def check(self, request):
        return request < 10


class Medium(Handler):
    def check(self, request):
        return request < 100


class Fallback(Handler):
    def check(self, request):
        return True
chain = Small(Medium(Fallback()))
chain.handle(500)
