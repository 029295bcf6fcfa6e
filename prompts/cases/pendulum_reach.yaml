prompts:
  - >-
    Draw the pendulum {{ angle }} degrees to the {{ side }} and release it from rest. Each stripe of the arc spans 10
    degrees, and the hinged discs weigh almost nothing. {{ stock.hold_still }}
  - >-
    {{ stock.hold_still }} The bob is lifted on the {{ side }}, to {{ angle }} degrees from the vertical, and then let
    go. The scale is banded every 10 degrees, and its markers are hinged and very light.
  - >-
    {{ place | within | capitalize }}, start the pendulum {{ angle }} degrees out to the {{ side }}, with no push. Light, hinged tabs
    lie in its plane; the marks are 10 degrees apiece. {{ stock.hold_still }}
  - >-
    Release angle: {{ angle }} degrees, on the {{ side }}. Scale: 10 degrees a stripe. Pull the weight aside, free it,
    and show what happens to the light, hinged markers. {{ stock.hold_still }}
  - >-
    What follows if the hanging ball is taken {{ angle }} degrees {{ side }} and set loose? Friction is slight, the
    discs are hinged and light, and one band on the protractor is 10 degrees. {{ stock.hold_still }}
answer: >-
  The bob knocks the {{ down | listed }} flat. It never reaches the {{ standing | listed }}.
keep: ["{{ angle }} degrees", "{{ side }}", "10 degrees", "hinged"]
