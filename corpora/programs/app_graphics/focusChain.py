# Tab order wraps around, and skips disabled controls.
class Control:
    def __init__(self, name, enabled=True):
        self.name = name
        self.enabled = enabled
        self.tabNext = self.tabPrev = self


def setTabOrder(first, second):
    second.tabPrev.tabNext = second.tabNext
    second.tabNext.tabPrev = second.tabPrev
    second.tabNext = first.tabNext
    second.tabPrev = first
    first.tabNext.tabPrev = second
    first.tabNext = second


class Form:
    def __init__(self, controls):
        self.focus = controls[0]
        for a, b in zip(controls, controls[1:]):
            setTabOrder(a, b)

    def pressTab(self, shift=False):
        candidate = self.focus
        while True:
            candidate = candidate.tabPrev if shift else candidate.tabNext
            if candidate.enabled or candidate is self.focus:
                self.focus = candidate
                return candidate.name


user, password, code, login = Control("user"), Control("password"), Control("code", False), Control("login")
form = Form([user, login, password, code])
setTabOrder(code, login)
print([form.pressTab() for _ in range(4)], form.pressTab(shift=True))
