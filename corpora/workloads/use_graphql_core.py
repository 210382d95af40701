from graphql import parse, print_ast
from graphql.language import Lexer, Source, TokenKind

QUERY = """
query Shelf($first: Int = 3) {
  # Comments are tokens too.
  books(first: $first) { title author { name } }
}
"""

lexer = Lexer(Source(QUERY))
while lexer.advance().kind is not TokenKind.EOF:
    print(lexer.lookahead().kind)
print(print_ast(parse(QUERY)))
