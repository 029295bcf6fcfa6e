prompts:
  - >-
    The {{ ball }} has just been let go. Look away at once: {{ out | directions }}. Wait there for {{ wait }}
    second{{ "s" if wait > 1 }}, and go back the same way to your first view. {{ stock.one_shot }}
  - >-
    This is the instant at which the {{ ball }} is released. Without stopping to watch, {{ out | directions }}. After
    {{ wait }} second{{ "s" if wait > 1 }}, {{ back | directions }}, so that you see the table again.
    {{ stock.one_shot }}
  - >-
    Nothing holds the {{ ball }} any more. Something else {{ place | within }} catches your eye, so you
    {{ out | directions }}. You look at it for {{ wait }} second{{ "s" if wait > 1 }} before you turn back to where you
    were. {{ stock.one_shot }}
  - >-
    Someone has just freed the {{ ball }}. Meanwhile, {{ out | directions }}. Stay like that for {{ wait }}
    second{{ "s" if wait > 1 }}, and retrace your movements to have another look. {{ stock.one_shot }}
  - >-
    The {{ ball }} is released as you start. Do not watch it. Instead, {{ out | directions }}, and pause for {{ wait }}
    second{{ "s" if wait > 1 }}. To come back, {{ back | directions }}. {{ stock.one_shot }}
answer: >-
  The {{ ball }} has rolled down the ramp and {% if fallen is not defined %}started the dominoes. The last one to fall
  stood on the {{ outcome }}, and all beyond it still stand.{% elif standing %}toppled the first {{ fallen }} dominoes.
  The {{ standing }} beyond the gap still stand.{% else %}toppled all {{ fallen }} dominoes. The run crosses every gap,
  and none still stands.{% endif %}
keep:
  - "{{ out | directions }}"
  - "{{ wait }} second"
  - "{{ ball }}"
levels: [easy, medium, hard]
