prompts:
  - >-
    {% if bumper is defined %}In this abstract animation the solids circle at constant speeds. A {{ bumper }} swaps
    speed and direction with whatever it runs into. All halt at the first contact in which nothing purple takes part.
    {% else %}In this abstract animation two solids circle at constant speeds, and both halt when they touch.{% endif %}
    {{ stock.go_on }}
  - >-
    The {{ chaser }} and the {{ leader }} each keep a steady pace round the track.
    {% if bumper is defined %}So does any {{ bumper }}, but whenever it bumps another shape, the pair trade velocities.
    Contact between white and black freezes everything.{% else %}Contact freezes them.{% endif %}
    {{ stock.go_on }}
  - >-
    {% if bumper is defined %}Some shapes orbit on a coloured ring without friction. In a collision that involves a
    {{ bumper }}, each shape takes on the other's speed and direction. Any other collision ends the motion.
    {% else %}Two shapes orbit on a coloured ring, neither speeding up nor slowing down, until they meet.{% endif %}
    {{ stock.go_on }}
  - >-
    A geometric motion study: uniform circular movement, which ends at the first
    collision{% if bumper is defined %} between white and black. A {{ bumper }} bounces off its neighbours like a
    billiard ball of equal weight, exchanging velocities with them{% endif %}.
    {{ stock.go_on }}
answer: >-
  The {{ chaser }} {{ verb | default("catches up with") }} the {{ leader }} on the {{ ending }} of the ring.
levels: [easy, medium, hard]
