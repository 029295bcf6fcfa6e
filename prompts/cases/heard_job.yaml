prompts:
  - "Two robots get ready, and the recording is of the next step. {{ stock.follow_sound }}"
  - "{{ stock.follow_sound }} The track was made at this bench {{ place | within }}, just after the clip ends."
  - "Both pieces of woodwork are unfinished, and only one gets attention now. {{ stock.follow_sound }}"
  - "Each arm brings its own tool into position. What is heard comes afterwards. {{ stock.follow_sound }}"
answer: "The robot at the {{ chosen }} does its job, while the other waits."
sound: "{% if tool is defined %}The sound of the {{ tool }} at work.{% endif %}"
