prompts:
  - >-
    {% if landmark is defined %}Find the {{ landmark }}, and then the {{ target }} {{ relation }} it.{% endif %}
    {% if goal == "half open" %}Leave the {{ target }} half open{% else %}{{ "Shut" if goal == "shut" else "Open" }}
    {{ "that" if landmark is defined else "the" }} {{ target }} all the way{% endif %}, and touch nothing else.
    {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} {% if landmark is defined %}Start from the {{ landmark }}. There is a {{ target }}
    {{ relation }} it.{% endif %} Please {% if goal == "half open" %}move the {{ target }} until it is half
    open{% else %}{{ "shut" if goal == "shut" else "open" }} {{ "that" if landmark is defined else "the" }} {{ target }}
    fully{% endif %}. Everything else {{ place | within }} stays as it is.
  - >-
    {% if landmark is defined %}Look for the {{ landmark }}. You need the {{ target }} {{ relation }} it.{% endif %}
    {% if goal == "half open" %}Set the {{ target }} half open{% else %}{{ "Shut" if goal == "shut" else "Open" }}
    {{ "that" if landmark is defined else "the" }} {{ target }} as far as it goes{% endif %}, in one smooth movement.
    Change nothing else. {{ stock.hold_still }}
  - >-
    {% if landmark is defined %}There is only one {{ landmark }}, and {{ relation }} it is a {{ target }}.{% endif %}
    {% if goal == "half open" %}Move the {{ target }}, and stop when it is half
    open{% else %}{{ "Shut" if goal == "shut" else "Open" }} {{ "that" if landmark is defined else "the" }} {{ target }}
    completely{% endif %}. Do not disturb any other part. {{ stock.hold_still }}
  - >-
    {% if landmark is defined %}First pick out the {{ landmark }}, and next the {{ target }} {{ relation }}
    it.{% endif %} Without shifting the {{ whole }} or anything nearby, {% if goal == "half open" %}leave the
    {{ target }} half open{% else %}{{ "shut" if goal == "shut" else "open" }}
    {{ "that" if landmark is defined else "the" }} {{ target }} all the way{% endif %}. {{ stock.hold_still }}
answer: >-
  The {{ moved | default(target) }} starts {{ start }} and ends up {{ outcome }}.
  {% for state in ("open", "shut") %}{% set parts = others | dictsort | selectattr(1, "eq", state) | map("first") | list %}
  {% if parts %}The {{ parts | listed }} {{ "stays" if parts | length == 1 else "stay" }}
  {{ state }}.{% endif %}{% endfor %} Nothing else moves{% if loose is defined %}, not even the {{ loose }}{% endif %}.
keep:
  - "{{ target }}"
  - "{{ landmark | default(target) }}"
  - "{{ relation | default(target) }}"
  - "{{ goal }}"
levels: [easy, medium, hard]
