from _filters import Compare, Junction, Negated


class Column:
    def __init__(self, name):
        self.name = name

    def __gt__(self, value):
        return Compare(self.name, ">", value)

    def equals(self, value):
        return Compare(self.name, "=", value)


def to_sql(where, params):
    if isinstance(where, Junction):
        return "(" + f" {where.word} ".join(to_sql(t, params) for t in where.terms) + ")"
    if isinstance(where, Negated):
        return "NOT " + to_sql(where.term, params)
    params.append(where.right)
    return f"{where.left} {where.op} ?"


age, plan, banned = Column("age"), Column("plan"), Column("banned")
paying = Junction("OR", [plan.equals(name) for name in ("pro", "team", "site")])
where = (age > 17) & paying & ~banned.equals(True)
params = []
print("SELECT * FROM users WHERE", to_sql(where, params), params)
