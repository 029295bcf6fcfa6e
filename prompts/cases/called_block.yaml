prompts:
  - "The robot is building, and does as the voice says. {{ stock.follow_sound }}"
  - "An arm tries two pieces for its tower, and then gets an instruction. {{ stock.follow_sound }}"
  - "{{ stock.follow_sound }} This builder {{ place | within }} takes spoken orders."
  - "The tower needs one more piece, and a speaker chooses it once the clip is over. {{ stock.follow_sound }}"
answer: "The {{ chosen }} is stacked on the tower, while the other stays on the table."
sound: "A voice says: {{ spoken }}"
