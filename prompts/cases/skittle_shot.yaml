prompts:
  - >-
    A white ball is rolling across the table in a game of skittles.
    {% if cushions is defined %}It keeps its speed, and leaves each cushion at the angle at which it came in.{% endif %}
    {{ stock.go_on }}
  - >-
    This is one turn at table skittles, filmed {{ place | within }}.
    {% if cushions is defined %}The cushions give a perfect bounce, like light off a mirror, and nothing slows the shot.{% endif %}
    {{ stock.go_on }}
  - >-
    Someone out of shot has just bowled.
    {% if cushions is defined %}There is no spin or drag, so at every cushion the angle out equals the angle in.{% endif %}
    {{ stock.go_on }}
  - >-
    The skittles are set up, and the shot is under way.
    {% if cushions is defined %}It runs straight at a steady pace, and rebounds from the sides at equal angles.{% endif %}
    {{ stock.go_on }}
answer: "The ball knocks down the {{ ending }}."
levels: [easy, medium, hard]
