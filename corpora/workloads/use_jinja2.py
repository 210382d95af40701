from jinja2 import Environment

TEMPLATE = """
{% macro cell(value) %}{% if value %}[{{ value }}]{% else %}-{% endif %}{% endmacro %}
{% for row in rows %}
  {% for value in row %}{% with shown = cell(value) %}{{ shown }}{% endwith %}{% endfor %}
  {% filter upper %}{% for word in "ab" %}{{ word }}{% endfor %}{% endfilter %}
{% endfor %}
"""

print(Environment().from_string(TEMPLATE).render(rows=[[1, 0], [2, 3]]))
