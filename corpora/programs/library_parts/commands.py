"""Subcommands, as a command-line library keeps them."""


class Command:
    def __init__(self, name, callback=None, help=None):
        self.name = name
        self.callback = callback
        self.help = help
        self.parent = None
        self.options = []

    @property
    def qualified_name(self):
        names, command = [], self
        while command is not None:
            names.append(command.name)
            command = command.parent
        return " ".join(reversed(names))


class Group(Command):
    def __init__(self, name, **settings):
        super().__init__(name, **settings)
        self.commands = {}

    def add_command(self, command):
        if not isinstance(command, Command):
            raise TypeError("expected a command")
        command.parent = self
        self.commands[command.name] = command

    def walk(self):
        for command in self.commands.values():
            yield command
            if isinstance(command, Group):
                yield from command.walk()
