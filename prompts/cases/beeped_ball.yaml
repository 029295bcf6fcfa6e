prompts:
  - >-
    Each lane is numbered by the dots on {% if shuffled | default(false) %}the sign that ends up in front of it{% else %}its sign{% endif %},
    and is called by that many {% if counted is defined %}{{ counted }} beeps. Ignore the other{% endif %} beeps.
    {{ stock.follow_sound }}
  - >-
    A barrier rises when the count of {% if counted is defined %}{{ counted }}-pitched{% endif %} tones equals the spots on the board at its lane.
    {% if shuffled | default(false) %}The boards turn away and get shuffled, and what matters is where they finish.{% endif %}
    {{ stock.follow_sound }}
  - >-
    {{ stock.follow_sound }} In this rig {{ place | within }}, a gate answers only to as many
    {% if counted is defined %}{{ counted }}{% endif %} pips as its card has dots.
    {% if shuffled | default(false) %}Its card is the one standing before it when the clip ends.{% endif %}
  - >-
    {{ count | default('two') | capitalize }} balls wait at their booms. A buzzer signals one boom by sounding out the number on
    {% if shuffled | default(false) %}the sign that comes to rest in front of it{% else %}its sign{% endif %}.
    {% if counted is defined %}It has two notes, and only the {{ counted }} one counts.{% endif %}
    {{ stock.follow_sound }}
answer: "The {{ chosen }} is let through and rolls down, while the {{ 'other stays' if count | default('two') == 'two' else 'others stay' }}."
sound: >-
  A buzzer beeps {{ beeps }} time{{ 's' if beeps > 1 }}
  {%- if counted is defined %} on its {{ counted }} note, among beeps on another note{% endif %}.
levels: [easy, medium, hard]
