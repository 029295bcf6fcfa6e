prompts:
  - >-
    In this cartoon each hat has a sound of its own, which is heard when its wearer jumps{% if hats_move %}, whoever that is{% endif %}.
    Every robot's first jump sounds as it should. Choose among the robots. {{ stock.circle_it }}
  - >-
    The track runs in step with this {{ style }} animation. The opening round shows which noise goes with which hat{% if hats_move %}, and a hat keeps its noise when it changes heads{% endif %}.
    Later, one robot's jump is dubbed badly. {{ stock.circle_it }}
  - >-
    {{ stock.circle_it }} Picture and sound start together. A jumping robot should always make the noise of the hat that it has on{% if hats_move %} at that moment{% endif %},
    as they all do the first time round, but one of them slips up once.
answer: "The {{ wrong }} is the one to circle."
keep: [red]
sound: "One effect is heard for each jump, in this order: {{ heard | join(', ') }}. The one {{ wrong_at }} s in is the mistake."
levels: [easy, medium, hard]
