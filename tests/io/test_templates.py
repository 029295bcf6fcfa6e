"""A template that would grow without bound is refused first, and an ordinary one gives what plain Jinja gives."""

import tracemalloc

import pytest
from jinja2 import Environment

from casewright import InputError
from casewright.core.case import Credit
from casewright.io.templates import evaluate_formula, render

N = 10**9
VALUES = {"big": "x" * 500_000, "lines": "a\n" * 2000, "words": ["ab", "c d", "e"], "credit": Credit(author="A")}


def doubling(start, step):
    loop = f"{{% for _ in range(40) %}}{{% set n.v = {step} %}}{{% endfor %}}"
    return f"{{% set n = namespace(v={start}) %}}{loop}{{{{ n.v }}}}"


EXPRESSIONS = [
    *(f"'x'|{name}({N})|list" for name in ("center", "indent", "slice")),
    *(f"'x'.{name}({N})" for name in ("center", "ljust", "rjust", "zfill", "encode().zfill")),
    f"'x'|center(width={N})",
    f"('x'|safe).ljust({N})",
    f"('x'|attr('ljust'))({N})",
    f"words|map('center', {N})|list",
    "lines|indent(big)",
    f"'\t'.expandtabs({N})",
    f"(1).to_bytes({N}, 'big')",
    f"'%{N}d' % 1",
    f"'%.{N}f'|format(1)",
    f"'%*d' % ({N}, 1)",
    f"'%((a)){N}s' % {{'(a)': 1}}",
    "('%(a)s' * 2000) % {'a': big}",
    f"'%{N}d' is odd",
    f"'{{:{N}}}'.format(1)",
    "'{:{}{}}'.format(1, '10000', '00000')",
    f"'{{a:>{N}}}'.format_map({{'a': 1}})",
    "('{0}' * 2000).format(big)",
    "lines|join(big)",
    "big.join(lines|map('upper'))",
    "lines|replace('a', big)",
    "lines.replace('', big)",
    "lines.translate({97: big})",
    f"[1]|batch({N}, 0)|list",
    "lines|wordwrap(1, wrapstring=big)",
    "('www.a.org ' * 2000)|urlize(target=big)",
    f"words|tojson({N})",
    "range(2000)|list|tojson(indent=500000)",
    f"credit.model_dump_json(indent={N})",
    "{big: range(2000)|list}|pprint",
    f"1|round({N}, 'ceil')",
    f"lipsum({N})",
    f"lipsum(1, min={N}, max={N + 1})",
    f"range({N})|list",
    "([big] * 2000)|string",
    "([(big|safe).join] * 2000)|string",
    "dict.fromkeys(range(2000), big)|string",
    "range(2000)|map(attribute='no', default=big)|listed",
    "~".join(["big"] * 2000),
]
STATEMENTS = [
    doubling("'x'", "n.v ~ n.v"),
    doubling("'x'", "n.v + n.v"),
    doubling("[big]", "n.v + n.v"),
    doubling("big", "[n.v, n.v]"),
    doubling("big", "{1: n.v, 2: n.v}"),
    doubling("big", "dict(a=n.v, b=n.v)"),
    doubling("'\\\\'", "n.v|tojson"),
    "{% macro m(s, n) %}{{ m(s ~ s, n - 1) if n else s }}{% endmacro %}{{ m('x', 40) }}",
    "{% macro m(n) %}{% if n %}{% set s = m(n - 1) %}{{ s }}{{ s }}{% else %}x{% endif %}{% endmacro %}{{ m(40) }}",
    "{% set s %}{% for _ in range(2000) %}{{ big }}{% endfor %}{% endset %}",
    "{% filter upper %}{% for _ in range(9999) %}" + "y" * 200 + "{% endfor %}{% endfilter %}",
    "{% for _ in range(2000) %}{{ big }}{% endfor %}",
    "".join(f"{{% set s{at} = big[{at}:] %}}" for at in range(300)),
    f"{{% for _ in [1] %}}{{{{ 'x'.ljust({N}) }}}}{{% endfor %}}",
]


@pytest.mark.parametrize("template", [f"{{{{ {each} }}}}" for each in EXPRESSIONS] + STATEMENTS, ids=lambda t: t[:50])
def test_a_template_is_refused_before_the_memory_is_taken(template):
    tracemalloc.start()
    try:
        with pytest.raises(InputError, match=r"^t\.j2: the template is too large .*limit of [\d,]+"):
            render(template, VALUES, "t.j2")
        assert tracemalloc.get_traced_memory()[1] < 80e6
    finally:
        tracemalloc.stop()


def test_a_formula_has_the_same_limits():
    assert evaluate_formula("[a, .5]|max + a % 2", {"a": 3}, "skills.yaml") == 4
    with pytest.raises(InputError, match="limit of 1,000,000"):
        evaluate_formula(f"('x'|center({N}) ~ a)|length", {"a": 3}, "skills.yaml")


@pytest.mark.parametrize(
    "template",
    [
        "{{ 'x'|center(9) ~ 1 ~ none ~ [2] }}|{{ 'a\nb'|indent(2, first=true) }}|{{ 'a\tb'.expandtabs(4).zfill(9) }}",
        "{{ '%5.2f%% of %s' % (1.5, 2000000000) }} {{ '%(a)s'|format(a=1) }} {{ 7 % 4 }} {{ 3 is odd }}",
        "{{ '{:,} {a:>{w}}'.format(2000000000, a=1, w=3) }} {{ '{a}'.format_map({'a': 1}) }}",
        "{{ words|map('upper')|join(', ') }} {{ '-'.join(words|reverse) }} {{ [credit]|join(attribute='author') }}",
        "{{ words|batch(2, '')|list }} {{ words|slice(2)|list }} {{ words[1:] + [1] }} {{ {'a': words}|tojson(2) }}",
        "{{ big|replace('x', 'yz', 3)|length }} {{ 'a b c'|wordwrap(3) }} {{ 2.345|round(2) }} {{ words|pprint }}",
        "{% for a, b in {'k': 1}.items() %}{{ a.ljust(3) }}{{ b }}{{ loop.length }}{% endfor %}",
        "{% set n = namespace(v=0) %}{% for at in range(3) if at %}{% set n.v = n.v + at %}{% endfor %}{{ n.v }}",
        "{% macro m(s) %}<{{ s }}{{ caller() }}>{% endmacro %}{% call m(1) %}a{% endcall %}",
        "{% filter upper %}a{% endfilter %} {{ credit.replace(author='B').author }}",
        "{% for each in [[1, [2]], 3] recursive %}{{ loop(each) if each is iterable else each }}{% endfor %}",
        "{% for at in range(20000) %}{{ words[at % 3]|upper }} {{ at }}, {% endfor %}",
    ],
)
def test_an_ordinary_template_is_filled_as_by_plain_jinja(template):
    assert render(template, VALUES, "t.j2") == Environment().from_string(template).render(VALUES)
