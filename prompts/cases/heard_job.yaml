prompts:
  - >-
    {% if one_robot | default(false) %}The robot rests each tool on every piece except the one that it will use that tool on. The
    {% else %}Two robots get ready, and the{% endif %} recording is of the next step. {{ stock.follow_sound }}
  - >-
    {{ stock.follow_sound }} The track was made at this bench {{ place | within }}, just after the clip ends.
    {% if one_robot | default(false) %}A tool is only ever used on a piece that it has not been set down on before.{% endif %}
  - >-
    {% if one_robot | default(false) %}The arm has tried its tools against the woodwork, and each tool skipped one piece.
    It now takes up one tool, and uses it on the piece that was skipped.
    {% else %}Both pieces of woodwork are unfinished, and only one gets attention now.{% endif %} {{ stock.follow_sound }}
  - >-
    {% if one_robot | default(false) %}Every tool has to visit every piece, and each has one visit left to pay. What is heard is one of those last visits.
    {% else %}Each arm brings its own tool into position. What is heard comes afterwards.{% endif %} {{ stock.follow_sound }}
answer: >-
  {% if one_robot | default(false) %}The {{ chosen }} is worked on, and nothing else is.
  {% else %}The robot at the {{ chosen }} does its job, while the other waits.{% endif %}
sound: "{% if tool is defined %}The sound of the {{ tool }} at work.{% endif %}"
levels: [easy, medium, hard]
