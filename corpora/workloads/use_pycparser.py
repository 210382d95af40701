from pycparser import CParser, c_generator

unit = CParser().parse(
    """
    struct cell { int value; struct cell *next; };
    int total(struct cell *head) {
        int sum = 0;
        for (; head; head = head->next) { if (head->value > 0) sum += head->value * 2; }
        return sum;
    }
    """
)
print(c_generator.CGenerator().visit(unit))
