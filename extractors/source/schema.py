"""The vocabulary of the code graph: every kind of edge, and every fact that a node can carry."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from pathlib import Path


class Kind(StrEnum):
    """Nodes that stand for no piece of syntax. All others have the syntax node's kind."""

    CLASS = auto()
    FIELD = auto()
    FUNCTION = auto()
    VARIABLE = auto()
    SUBTOKEN = auto()


class CodeEdge(StrEnum):
    """Edges of the syntax, of scopes, and of control and data flow."""

    CHILD = auto()
    NEXT_SIBLING = auto()
    NEXT_STATEMENT = auto()  # control may pass from a statement or condition to this one
    IN_SCOPE = auto()  # variable -> the syntax that opens its scope
    READS = auto()  # name or attribute -> variable or field
    WRITES = auto()
    LAST_WRITE = auto()  # mention -> a write that may have given the variable its value
    LAST_READ = auto()  # mention -> a read that may be the variable's latest mention
    COMPUTED_FROM = auto()  # target -> each name and attribute in its value
    CALLS = auto()  # call -> function or class
    ARGUMENT_OF = auto()  # argument -> parameter
    RETURNS_TO = auto()  # return statement -> function
    PARAMETER = auto()  # function -> parameter
    DEFINES = auto()  # definition -> class or function
    HAS_SUBTOKEN = auto()


class Relation(StrEnum):
    """Edges between classes, fields and functions. f is the source field and g the target."""

    HAS_FIELD = auto()
    HAS_METHOD = auto()
    INHERITS = auto()
    # field -> class
    HOLDS = auto()
    HOLDS_MANY = auto()  # inside a collection
    SEEMS_TO_HOLD = auto()  # judging by the attributes used on its value
    # class -> a field of another class
    MAINTAINS = auto()  # its methods store objects there
    CLOSES = auto()  # its methods store x.f = x, or walk back to their start
    # field -> field
    DECLARED_BEFORE = auto()
    READ_THROUGH = auto()  # x.g.f
    SET_THROUGH = auto()  # x.g.f = y
    COPIED_FROM = auto()  # x.f = y.g
    ADVANCED_BY = auto()  # x.f = x.f.g
    INVERSE_OF = auto()  # x.f = y and y.g = x
    TESTED_AS_INVERSE = auto()  # x.g.f is x
    SET_WITH = auto()  # x.f = y and x.g = z
    BORN_WITH = auto()  # the same, in a constructor
    SAME_VALUE_AS = auto()  # x.f = z and y.g = z
    SET_ON_VALUE_OF = auto()  # x.f = y, and then z.g = x
    COMPARED_WITH = auto()
    WALK_STARTS_AT = auto()
    WALK_ENDS_AT = auto()
    WALKED_WITH = auto()  # one loop or recursion follows both
    WALKED_MORE_THAN = auto()
    # function -> field
    LOADS = auto()
    STORES = auto()
    FOLLOWS = auto()  # in a loop or by recursion


class Fact(StrEnum):
    """What the code shows about a class, a field or a function. x.f is the field in question."""

    # A class
    IMPORTED = auto()
    RECORD = auto()  # a dataclass, named tuple or the like
    PLAIN_CELLS = auto()  # no class, but lists or tuples that hold their like
    FOREIGN_BASE = auto()
    NESTED = auto()
    CREATED = auto()
    CREATED_INDIRECTLY = auto()  # as by cls() or type(self)()
    CREATED_IN_ONE_SUBCLASS = auto()
    CREATED_IN_SEVERAL_SUBCLASSES = auto()
    NO_METHODS = auto()
    FEW_METHODS = auto()
    MANY_METHODS = auto()

    # Where a field is declared
    IN_CONSTRUCTOR = auto()
    IN_METHOD = auto()
    IN_CLASS_BODY = auto()
    IN_SLOTS = auto()
    IN_BASE = auto()  # the items of a subclass of list, dict or set
    FROM_OUTSIDE = auto()
    DECLARED_FIRST = auto()

    # What it holds. Its own kind is any class that shares an ancestor with its class.
    HOLDS_NONE = auto()
    HOLDS_NUMBER = auto()
    HOLDS_TEXT = auto()
    HOLDS_FLAG = auto()
    HOLDS_CALLABLE = auto()
    HOLDS_FOREIGN = auto()
    HOLDS_WEAK = auto()
    HOLDS_LIST = auto()
    HOLDS_TUPLE = auto()
    HOLDS_SET = auto()
    HOLDS_DICT = auto()
    HOLDS_UNKNOWN = auto()  # a collection of unknown kind
    HOLDS_NESTED_COLLECTIONS = auto()
    HOLDS_NONE_ITEMS = auto()
    HOLDS_PLAIN_ITEMS = auto()
    HOLDS_OWN_KIND = auto()
    HOLDS_MANY_OF_OWN_KIND = auto()
    SEEMS_TO_HOLD_OWN_KIND = auto()
    ANNOTATED_AS_OWN_KIND = auto()
    SOLE_FIELD_OF_OWN_KIND = auto()  # by any of the ways above
    ONE_OF_TWO_OF_OWN_KIND = auto()
    ONE_OF_THREE_OF_OWN_KIND = auto()
    ONE_OF_MANY_OF_OWN_KIND = auto()
    HOLDS_OTHER_KIND = auto()
    HOLDS_HOLDER_OF_OWN_KIND = auto()  # such as an edge object, or the list that x is in
    HOLDS_NO_OBJECTS = auto()  # only numbers, text, flags or functions; or it is a descriptor

    # How it is given an object
    SET_AT_BIRTH = auto()
    SET_LATER = auto()
    APPENDED_TO = auto()
    INSERTED_INTO = auto()
    PUT_AT_CONSTANT = auto()
    PUT_AT_KEY = auto()
    PUT_AS_KEY = auto()
    SET_BY_THIS_FILE = auto()
    SET_IN_LOOP = auto()
    CLEARED = auto()  # x.f = None, after birth
    SET_ON_SELF = auto()
    SET_ON_ARGUMENT = auto()
    SET_ON_NEW = auto()
    SET_ON_LOOPING = auto()
    SET_ON_ELEMENT = auto()
    GIVEN_SELF = auto()
    GIVEN_ARGUMENT = auto()
    GIVEN_GLOBAL = auto()
    GIVEN_NEW = auto()
    GIVEN_RESULT = auto()
    GIVEN_RECURSIVE_RESULT = auto()
    GIVEN_LOOPING = auto()
    GIVEN_ELEMENT = auto()
    GIVEN_COLLECTION = auto()
    GIVEN_ITS_OWNER = auto()  # x.f = x
    GIVEN_START_OF_LOOP = auto()  # x.f = y, where x began as y
    JOINS_ENDS = auto()  # z.g.f = z.h, z being of another class; or xs[i].f = xs[j % n]
    GIVEN_ITS_LIKE = auto()  # x.f = y.f
    SKIPS_AHEAD = auto()  # x.f = x.f.f
    ADVANCES_ANOTHER = auto()  # x.g = x.g.f
    PUSHES_ONTO_ANOTHER = auto()  # x.f = y.g, and then y.g = x
    EXTENDS_ANOTHER = auto()  # y.g.f = x, and then y.g = x
    SET_BOTH_WAYS = auto()  # x.f = y and y.f = x
    SAME_VALUE_GIVEN_IN_LOOP = auto()  # many objects are given one value

    # What straight-line code builds with it
    WIRED_IN_CHAIN = auto()
    WIRED_IN_CYCLE = auto()
    WIRED_TO_SHARED = auto()
    WIRED_TO_SHARED_WITH_ANOTHER = auto()
    WIRED_TO_SEVERAL = auto()

    # How its value is used
    DEREFERENCED = auto()
    READ_THROUGH_ITSELF = auto()  # x.f.f
    RETURNED = auto()
    PASSED = auto()
    CALLED = auto()
    ITERATED = auto()
    MEASURED = auto()
    SEARCHED = auto()
    SLICED = auto()
    READ_AT_CONSTANT = auto()
    READ_AT_KEY = auto()
    REMOVED_FROM = auto()
    COUNTED = auto()
    IN_ARITHMETIC = auto()
    ORDERED = auto()
    TESTED_FOR_NONE = auto()
    ENDS_LOOP_AT_NONE = auto()
    COMPARED_WITH_CONSTANT = auto()
    COMPARED_WITH_GLOBAL = auto()
    COMPARED_WITH_OWNER = auto()  # x.f is x
    ENDS_LOOP_AT_OBJECT = auto()

    # How it is followed
    WALKED = auto()  # x = x.f in a loop
    WALKED_IN_SEVERAL_FUNCTIONS = auto()
    WALKED_IN_GENERATOR = auto()
    WALKED_FROM_SELF = auto()
    WALKED_BACK_TO_START = auto()
    WALKED_BY_WORKLIST = auto()
    RECURSED_ON = auto()
    FOLLOWED_WITH_SEEN_SET = auto()
    FOLLOWED_WITHOUT_SEEN_SET = auto()
    FOLLOWED_WITH_MARKS = auto()  # by code that tests and sets a flag on the nodes

    # A function
    GENERATOR = auto()
    RECURSIVE = auto()
    REMEMBERS_SEEN = auto()  # tests membership of a local collection
    USES_RANDOM = auto()
    CLOSES_RING = auto()
    SETS_INVERSES = auto()


OWN_KIND = {Fact.HOLDS_OWN_KIND, Fact.HOLDS_MANY_OF_OWN_KIND, Fact.SEEMS_TO_HOLD_OWN_KIND}


@dataclass(eq=False)
class CodeNode:
    """`name` is a class's qualified name, or any other node's own name or operator."""

    kind: str
    name: str
    path: Path | None = None
    line: int | None = None
    column: int | None = None
    facts: frozenset[Fact] = frozenset()


@dataclass
class CodeGraph:
    """Edges are (source, type, target), with nodes counted by their place in `nodes`."""

    nodes: list[CodeNode] = field(default_factory=list)
    edges: list[tuple[int, CodeEdge | Relation, int]] = field(default_factory=list)
