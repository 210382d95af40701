"""Real code and real bugs for the learned lint rules. docs/lint-corpus.md describes them."""
