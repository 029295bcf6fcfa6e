prompts:
  - >-
    The sound was recorded in step with this video of {{ count | default('two') }} balls.
    {% if once | default(false) %}Every knock against a stop or a target should be on it, but one knock is not.{% endif %}
    {{ stock.circle_it }}
  - >-
    {{ count | default('two') | capitalize }} ramps are used in turn, and the track starts with the first frame.
    {% if once | default(false) %}Each roll ends in a collision, and the track has all of them but one.{% endif %}
    Consider the things that roll. {{ stock.circle_it }}
  - >-
    {{ stock.circle_it }} Choose among the {{ count | default('two') }} balls; audio and video share one clock.
    {% if once | default(false) %}There are several impacts in every lane, and the recording lacks just one in all.{% endif %}
  - >-
    A microphone ran alongside the camera {{ place | within }}, and should have caught every ball
    {%- if once | default(false) %} each time it ran into something. It missed just one bump{% endif %}.
    {{ stock.circle_it }}
answer: "The {{ silent }}: {% if once | default(false) %}one of its strikes{% else %}it strikes its target and{% endif %} makes no sound."
keep: [red]
sound: >-
  {% if once | default(false) %}Strikes are heard from {{ heard_at }} s in, but none at {{ silent_at }} s.
  {% else %}One ball is heard striking its target, {{ heard_at }} s in. No other strike is heard.{% endif %}
levels: [easy, medium, hard]
