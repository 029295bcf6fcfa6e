prompts:
  - >-
    A spring launcher has fired a ball, seen here in slow motion.
    {% if turntable is defined %}It is aimed over the hub of a turntable, which keeps turning at the same rate.{% endif %}
    {{ stock.go_on }}
  - >-
    This slowed-down recording shows one throw in a fairground game.
    {% if turntable is defined %}The carousel goes round steadily, and the throw is in line with its centre.{% endif %}
    {{ stock.go_on }}
  - >-
    A ball is in flight, filmed at a fraction of its real speed.
    {% if turntable is defined %}The buckets circle at a constant pace, and the launcher points straight across their axis.
    {% else %}A row of buckets stands in its way.{% endif %}
    {{ stock.go_on }}
  - >-
    A high-speed camera follows a projectile experiment {{ place | within }}.
    {% if turntable is defined %}The shot is lined up with the middle of a platter whose rotation never changes.{% endif %}
    {{ stock.go_on }}
answer: "The ball drops into the {{ ending }}."
levels: [easy, medium, hard]
