prompts:
  - >-
    Draw the pendulum back {{ angle }} degrees to the {{ side }} and release it from rest. Each stripe of the arc spans 10
    degrees. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} The bob is lifted on the {{ side }}, to {{ angle }} degrees from the vertical, and then let
    go. The scale behind it is banded every 10 degrees.
  - >-
    In this {{ place }}, a pendulum shares its plane with a {{ skittle }}. Start it {{ angle }} degrees out to the
    {{ side }}, with no push; the black and white marks are 10 degrees apiece. {{ stock.hold_still }}
  - >-
    Release angle: {{ angle }} degrees, on the {{ side }}. Scale: 10 degrees a stripe. Pull the weight aside, free it,
    and show what comes of the {{ skittle }}. {{ stock.hold_still }}
  - >-
    What follows if the hanging ball is taken {{ angle }} degrees {{ side }} and set loose? Friction is slight, and one
    band on the protractor is 10 degrees. {{ stock.hold_still }}
answer: >-
  {% if outcome == "struck" %}The bob swings up the far side and knocks the {{ skittle }} off its post.
  {% else %}The bob turns back short of the {{ skittle }}, which stays on its post.{% endif %}
keep: ["{{ angle }} degrees", "{{ side }}", "10 degrees"]
