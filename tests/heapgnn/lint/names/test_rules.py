import re
from pathlib import Path
from textwrap import dedent

import pytest

from extractors.source.project import Project
from heapgnn import rules
from heapgnn.lint.detector import Detector
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE

PAGES = Path(rules.__file__).parent


@pytest.fixture
def lint(project):
    def findings(source, **others):
        project({"main.py": dedent(source), **{f"{n}.py": dedent(s) for n, s in others.items()}})
        files = Project()
        return Detector(files).examine(files.load(Path("main.py")), DEFAULT_CONFIDENCE)

    return findings


def repaired(source, finding):
    lines = dedent(source).split("\n")
    line = lines[finding.line - 1]
    mended = line[: finding.column - 1] + finding.replacement + line[finding.end_column - 1 :]
    return "\n".join([*lines[: finding.line - 1], mended, *lines[finding.line :]])


@pytest.mark.parametrize("code", ["HG101", "HG102", "HG103"])
def test_the_example_on_a_rules_page_is_found_and_repaired_as_the_page_says(lint, code):
    page = (PAGES / f"{code}.md").read_text(encoding="utf-8")
    example, repair = re.findall(r"```python\n(.*?)```", page, re.S)
    (finding,) = lint(example)
    assert finding.code == code
    assert repair in repaired(example, finding)
    assert lint(repaired(example, finding)) == []


def test_columns_count_characters(lint):
    source = """
        def greet(first_name, last_name):
            return "Grüß dich, ☃ " + first_name + " " + last_nmae
    """
    (finding,) = lint(source)
    assert repaired(source, finding) == dedent(source).replace("last_nmae", "last_name")
    assert finding.function == "greet"


def test_the_sequence_goes_on_to_a_second_fault(lint):
    found = lint("""
        def describe(order, customer):
            total_price = sum(item.price for item in order.items)
            print("total", totl_price)
            address = customer.address
            print("deliver to", adress)
    """)
    assert sorted((f.line, f.replacement) for f in found) == [(4, "total_price"), (6, "address")]


def test_parameter_names_come_from_the_projects_other_files(lint):
    (finding,) = lint(
        """
        from billing import charge

        def renew(account, amount):
            print("renewing")
            return charge(amount, account)
        """,
        billing="def charge(account, amount):\n    return account.pay(amount)\n",
    )
    assert (finding.code, finding.replacement) == ("HG103", "account, amount")


def test_a_fault_deep_in_a_very_long_function_is_found(lint):
    steps = [f"    step_{n} = advance(step_{n - 1}, rate)\n" for n in range(1, 1500)]
    steps.insert(900, "    message = describe(step_900)\n    print(mesage)\n")
    head = "from physics import advance, describe\ndef run(step_0, rate):\n"
    (finding,) = lint(f"{head}{''.join(steps)}    return step_1499\n")
    assert (finding.line, finding.replacement) == (904, "message")


@pytest.mark.parametrize(
    "source",
    [
        "def cross(ax, ay, bx, by):\n    return ax * by - ay * bx\n",
        "def gcd(a, b):\n    return a if b == 0 else gcd(b, a % b)\n",
        "def on_event(sender, event, context):\n    print(event)\n",
        "try:\n    text = unicode\nexcept NameError:\n    text = str\n",
        "from shapes import *\n\ndef unit(size):\n    return Square(size)\n",
        "def report(name, total):\n    return '{name}: {total}'.format(**locals())\n",
        "def name_of(obj):\n    return type.__dict__['__name__'].__get__(type(obj))\n",
        "from typing import Any, Callable\nRead = Callable[[Any], tuple[dict[str, Any], list]]\n",
        "class Empty:\n    def __getitem__(self, key):\n        raise KeyError\n",
        "def square(side):\n    width = side\n    height = side\n    return width, height\n",
    ],
)
def test_near_misses_are_left_alone(lint, source):
    assert lint(source) == []
