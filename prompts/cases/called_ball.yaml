prompts:
  - >-
    The {{ count | default('two') }} barriers obey the voice.
    {% if counting | default(false) %}A move, or turn, is one roll from a stop to the next, and they are counted over all the lanes together.{% endif %}
    {{ stock.follow_sound }}
  - >-
    {{ count | default('two') | capitalize }} balls come down to their gates, and then an instruction is given.
    {% if counting | default(false) %}They take turns, moving one step at a time. Number the moves from the start of the clip, whichever lane they are in.{% endif %}
    {{ stock.follow_sound }}
  - >-
    {{ stock.follow_sound }} The booms on these ramps {{ place | within }} are worked by spoken command.
    {% if counting | default(false) %}Each time a peg drops, on any ramp, that is the next move or turn.{% endif %}
  - >-
    An announcer tells these lanes what to do once the clip is over.
    {% if counting | default(false) %}The announcer keeps one running count for all of them, in which every short roll is a move or turn.{% endif %}
    {{ stock.follow_sound }}
answer: "The {{ chosen }} is let through and rolls down, while the {{ 'other stays' if count | default('two') == 'two' else 'others stay' }}."
sound: "A voice says: {{ spoken }}"
levels: [easy, medium, hard]
