"""`heapgnn explain`"""

import sys
from typing import Annotated

import typer

from heapgnn.cli.options import emit
from heapgnn.rules import codes_under, rules


def command(
    code: Annotated[
        str | None, typer.Argument(metavar="[CODE]", help="A rule, such as HG201.")
    ] = None,
) -> None:
    """Explain a rule, or list them all."""
    if code is None:
        emit("".join(f"{r.code}  {r.title}\n" for r in rules().values()), None, sys.stdout)
        return
    pages = "\n".join(rules()[each].page for each in sorted(codes_under(code)))
    if sys.stdout.isatty():
        from rich.console import Console
        from rich.markdown import Markdown

        Console().print(Markdown(pages))
    else:
        emit(pages, None, sys.stdout)
