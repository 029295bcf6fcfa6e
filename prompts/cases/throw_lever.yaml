prompts:
  - >-
    {% if landmark is defined %}Find the {{ landmark }}, and then the {{ target }} {{ relation }} it.{% endif %} Throw
    {{ "that" if landmark is defined else "the" }} {{ target }} to the {{ goal }}, and touch no other.
    {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} {% if landmark is defined %}Start from the {{ landmark }}. There is a {{ target }}
    {{ relation }} it.{% endif %} Swing {{ "that" if landmark is defined else "the" }} {{ target }} over to the
    {{ goal }} until it stops. The rest stay as they are.
  - >-
    {% if landmark is defined %}Look for the {{ landmark }}. You need the {{ target }} {{ relation }} it.{% endif %}
    Push {{ "that" if landmark is defined else "the" }} {{ target }} all the way to the {{ goal }}, and change nothing
    else {{ place | within }}. {{ stock.hold_still }}
  - >-
    {% if landmark is defined %}There is only one {{ landmark }}, and {{ relation }} it is a {{ target }}.{% endif %}
    Leave {{ "that" if landmark is defined else "the" }} {{ target }} leaning {{ goal }}, without disturbing anything
    nearby. {{ stock.hold_still }}
answer: >-
  The {{ moved | default(target) }} swings from the {{ start }} to the {{ outcome }}.
  {% for name, side in others | dictsort %}The {{ name }} still leans {{ side }}. {% endfor %} Nothing else
  moves{% if loose is defined %}, not even the {{ loose }}{% endif %}.
keep:
  - "{{ target }}"
  - "{{ landmark | default(target) }}"
  - "{{ relation | default(target) }}"
  - "{{ goal }}"
levels: [easy, medium, hard]
