prompts:
  - >-
    On this seesaw, {% for tin in tins %}{{ "" if loop.first else " and " if loop.last else ", " }}the {{ tin }} weighs
    {{ grams[loop.index0] }} g{% endfor %}. {% if beam_grams is defined %}The plank itself is uniform, and weighs
    {{ beam_grams }} g.{% endif %} Its stripes are 5 cm each. {% if tins | length > 2 %}The pivot has very slight
    friction.{% endif %} Let go of it. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} A uniform {% if beam_grams is defined %}{{ beam_grams }} g{% endif %} beam with 5 cm bands is
    released. It carries
    {% for tin in tins %}{{ "" if loop.first else " and " if loop.last else ", " }}{{ grams[loop.index0] }} g in the
    {{ tin }}{% endfor %}. {% if tins | length > 2 %}The pivot has very slight friction.{% endif %}
  - >-
    {{ place | within | capitalize }}, the plank is free to turn from now on. It is marked every 5
    cm{% if beam_grams is defined %}, and its own {{ beam_grams }} g are spread evenly{% endif %}. The masses are
    {% for tin in tins %}{{ "" if loop.first else " and " if loop.last else ", " }}{{ grams[loop.index0] }} g for the
    {{ tin }}{% endfor %}. {% if tins | length > 2 %}The pivot has very slight friction.{% endif %}
    {{ stock.hold_still }}
  - >-
    Suppose that you fill {% for tin in tins %}{{ "" if loop.first else " and " if loop.last else ", " }}the {{ tin }}
    to {{ grams[loop.index0] }} g{% endfor %}. How does the seesaw respond once it is unlocked? One stripe is 5
    cm{% if beam_grams is defined %}, and the uniform plank weighs {{ beam_grams }} g{% endif %}.
    {% if tins | length > 2 %}The pivot has very slight friction.{% endif %} {{ stock.hold_still }}
  - >-
    Show the first seconds after the {% if beam_grams is defined %}uniform {{ beam_grams }} g{% endif %} plank is freed,
    with {% for tin in tins %}{{ "" if loop.first else " and " if loop.last else ", " }}a {{ grams[loop.index0] }} g
    {{ tin }}{% endfor %} standing where they are on its 5 cm scale. {% if tins | length > 2 %}The pivot has very slight
    friction.{% endif %} {{ stock.hold_still }}
answer: >-
  {% if outcome == "level" %}The loads on the two sides of the seesaw cancel, so it stays level and neither end goes
  down.{% else %}The {{ outcome }} end of the seesaw goes down, with the {{ low }} on it, and the other end
  rises.{% endif %}
keep:
  - "{{ tins[0] }}"
  - "{{ grams[0] }} g"
  - "{{ tins[1] }}"
  - "{{ grams[1] }} g"
  - "{{ tins[2] | default(tins[0]) }}"
  - "{{ grams[2] | default(grams[0]) }} g"
  - "{{ tins[-1] }}"
  - "{{ grams[-1] }} g"
  - "{{ beam_grams | default(grams[0]) }} g"
  - "5 cm"
levels: [easy, medium, hard]
