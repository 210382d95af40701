"""The child's entry point: `python start.py SETTINGS (SCRIPT | -m MODULE) [ARG...]`.

It loads the probe under a private name, since the program may have an `extractors` of its own.
It keeps to old syntax, so that an old interpreter gets as far as the message.
"""

import sys

PACKAGE = "_heapgnn_probe"


def main() -> None:
    if sys.version_info < (3, 10) or sys.implementation.name != "cpython":
        sys.stderr.write("heapgnn: `run` needs CPython 3.10 or later, and was given ")
        sys.stderr.write(sys.version.split()[0] + ". Choose another with --python.\n")
        sys.exit(2)
    startup_modules = set(sys.modules)
    if not getattr(sys.flags, "safe_path", False):
        del sys.path[0]

    import ast
    import os
    from importlib import import_module
    from importlib.machinery import SourceFileLoader
    from types import CodeType, ModuleType

    def renamed(code: CodeType) -> CodeType:
        """Coverage tools and debuggers pass over code whose file name is in angle brackets."""
        constants = [renamed(c) if isinstance(c, CodeType) else c for c in code.co_consts]
        return code.replace(co_filename="<heapgnn probe>", co_consts=tuple(constants))

    def get_code(loader: SourceFileLoader, name: str) -> "CodeType | None":
        code = get_plain_code(loader, name)
        return renamed(code) if code and name.startswith(PACKAGE) else code

    package = sys.modules[PACKAGE] = ModuleType(PACKAGE)
    package.__path__ = [os.path.dirname(os.path.abspath(__file__))]
    get_plain_code = SourceFileLoader.get_code
    SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]
    program = import_module(PACKAGE + ".program")
    SourceFileLoader.get_code = get_plain_code  # type: ignore[method-assign]
    settings = ast.literal_eval(sys.argv[1])
    del sys.argv[:2]
    program.run(settings, startup_modules)


if __name__ == "__main__":
    main()
