prompts:
  - >-
    The robot is building, and does as the voice says.
    {% if alike | default(false) %}The pieces look the same, so keep track of where each one goes.{% endif %} {{ stock.follow_sound }}
  - >-
    An arm {{ 'rearranges' if alike | default(false) else 'tries' }} {{ count | default('two') }} pieces for its tower, and then gets an instruction.
    {{ stock.follow_sound }}
  - >-
    {{ stock.follow_sound }} This builder {{ place | within }} takes spoken orders.
    {% if alike | default(false) %}An order means the very same piece, wherever it has been put since.{% endif %}
  - "The tower needs one more piece, and a speaker chooses it once the clip is over. {{ stock.follow_sound }}"
answer: >-
  The {{ chosen }}{% if alike | default(false) %} in the clip's last frame{% endif %} is stacked on the tower,
  while the {{ 'other stays' if count | default('two') == 'two' else 'others stay' }} on the table.
sound: "A voice says: {{ spoken }}"
levels: [easy, medium, hard]
