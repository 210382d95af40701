"""The life of a support ticket."""
from _workflow import Status


class Ticket:
    def __init__(self, subject: str, status: Status) -> None:
        self.subject = subject
        self.status = status
        self.history: list[str] = []

    def perform(self, action: str) -> bool:
        outcome = self.status.actions.get(action)
        if outcome is None:
            return False
        self.history.append(self.status.title)
        self.status = outcome
        return True


def standard_workflow() -> Status:
    new, active, waiting, solved, closed = map(Status, ["new", "active", "waiting", "solved", "closed"])
    new.on("assign", active).on("reject", closed)
    active.on("ask", waiting).on("solve", solved)
    waiting.on("reply", active).on("expire", closed)
    solved.on("reopen", active).on("confirm", closed)
    return new


ticket = Ticket("Cannot export report", standard_workflow())
for action in ("assign", "ask", "solve", "reply", "solve", "reopen"):
    ticket.perform(action)
print(ticket.history, ticket.status.title)
