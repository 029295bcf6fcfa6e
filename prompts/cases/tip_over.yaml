prompts:
  - >-
    {% if landmark is defined %}Find the {{ landmark }}, and then the {{ target }} {{ relation }} it.{% endif %} Tip
    {{ "that" if landmark is defined else "the" }} {{ target }} over to the {{ side }}, and leave everything else as it
    is. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} {% if landmark is defined %}Start from the {{ landmark }}. There is a {{ target }}
    {{ relation }} it.{% endif %} Push {{ "that" if landmark is defined else "the" }} {{ target }} over toward the
    {{ side }}. Change nothing else.
  - >-
    {% if landmark is defined %}Look for the {{ landmark }}. You need the {{ target }} {{ relation }} it.{% endif %}
    {{ place | within | capitalize }}, make {{ "that" if landmark is defined else "the" }} {{ target }} topple to the {{ side }} without disturbing
    its neighbours. {{ stock.hold_still }}
  - >-
    {% if landmark is defined %}There is only one {{ landmark }}, and {{ relation }} it is a {{ target }}.{% endif %}
    Only {{ "that" if landmark is defined else "the" }} {{ target }} is to move: knock it down so that its top points to
    the {{ side }}. {{ stock.hold_still }}
  - >-
    {% if landmark is defined %}First pick out the {{ landmark }}, and next the {{ target }} {{ relation }}
    it.{% endif %} Lay {{ "that" if landmark is defined else "the" }} {{ target }} flat with a nudge to the {{ side }},
    while the rest of the {{ place }} stays put. {{ stock.hold_still }}
answer: >-
  The {{ moved | default(target) }} ends up lying on its side, with its top to the {{ outcome }}. {% if others %}The
  {{ others | listed }} still {{ "stands" if others | length == 1 else "stand" }}, and nothing else
  moves.{% else %}Nothing else moves.{% endif %}
keep:
  - "{{ target }}"
  - "{{ landmark | default(target) }}"
  - "{{ relation | default(target) }}"
  - "{{ side }}"
levels: [easy, medium, hard]
