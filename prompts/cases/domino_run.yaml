prompts:
  - >-
    The {{ ball }} has just been let go. Now {{ out | steps }}. Wait {{ wait }} s, then go back the same way to the first view.
    {{ stock.one_shot }}
  - >-
    {{ stock.one_shot }} This is the instant at which the {{ ball }} is released. Look away: {{ out | steps }}. After {{ wait }} s, {{ back | steps }}.
  - >-
    Nothing holds the {{ ball }} on its ramp any more. Leave it unwatched in the {{ place }}: {{ out | steps }}; hold for {{ wait }} s; {{ back | steps }}.
    {{ stock.one_shot }}
  - >-
    Someone has set up dominoes and freed the {{ ball }}. Meanwhile you {{ out | steps }}. Stand there {{ wait }} s, and retrace your moves to see it again.
    {{ stock.one_shot }}
  - >-
    Take your eyes off this part of the {{ place }} ({{ out | steps }}), pause {{ wait }} s and return.
    As you start, the {{ ball }} is set loose. {{ stock.one_shot }}
answer: >-
  The {{ ball }} has rolled down the ramp and toppled
  {% if standing %}the first {{ fallen }} dominoes. The {{ standing }} beyond the gap still stand.
  {% else %}all {{ fallen }} dominoes.{% endif %}
keep: ["{{ out | steps }}", "{{ wait }} s", "{{ ball }}"]
