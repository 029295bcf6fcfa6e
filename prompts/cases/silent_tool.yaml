prompts:
  - >-
    {{ count | default('two') | capitalize }} robots take turns at their woodwork, and the track was recorded in step with them.
    {% if once | default(false) %}It has every turn but one.{% endif %}
    Consider their tools. {{ stock.circle_it }}
  - >-
    {{ stock.circle_it }} Choose among the {{ count | default('two') }} tools; audio and video start together.
    {% if once | default(false) %}Each is used several times, and a single use was cut from the audio.{% endif %}
  - >-
    A microphone ran alongside the camera {{ place | within }}, and should have caught every tool
    {%- if once | default(false) %} each time it was used. It missed just one go{% endif %}.
    {{ stock.circle_it }}
  - >-
    Each arm holds a tool for the same job, and picture and sound share one clock.
    {% if once | default(false) %}The arms work in short bursts, and exactly one burst is not on the track.{% endif %}
    Judge the tools. {{ stock.circle_it }}
answer: "The {{ silent }}: {% if once | default(false) %}one of its strokes{% else %}it is seen at work and{% endif %} makes no sound."
keep: [red]
sound: >-
  {% if once | default(false) %}Strokes of a tool are heard from {{ heard_at }} s in, but none at {{ silent_at }} s.
  {% else %}One tool is heard at work, from {{ heard_at }} s in. No other tool is heard.{% endif %}
levels: [easy, medium, hard]
