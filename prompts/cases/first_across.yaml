prompts:
  - >-
    {% if overshoots is defined %}
    At this all-way stop, drivers go in the order in which they pulled up at their lines. Halting further back does
    not count.{% if overshoots %} Anyone who ran over the line goes last.{% endif %}
    {% else %}
    A {{ one }} and a {{ another }} approach a crossroads that has no lights or signs.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if overshoots is defined %}
    Three vehicles wait at a junction where the rule is first come, first served, counted from when each reached its
    white line.{% if overshoots %} A driver who overshot it and had to reverse loses their turn.{% endif %}
    {% else %}
    Two vehicles near an unmarked junction, and each keeps on as it has begun.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if overshoots is defined %}
    A traffic camera watches three vehicles whose ways meet. Priority belongs to whichever has stood longest right at
    its stop line{% if overshoots %}, unless it rolled over that line on the way{% endif %}.
    {% else %}
    A traffic camera watches two vehicles whose ways meet. There is no accident.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if overshoots is defined %}
    The drivers at this intersection take turns, in the order in which their bumpers got to the painted lines.{% if
    overshoots %} Going beyond the line sends a driver to the end of that order.{% endif %}
    {% else %}
    This is an uncontrolled intersection, with traffic arriving from two directions.
    {% endif %} {{ stock.go_on }}
answer: >-
  The {{ ending }} crosses first, while
  {% if overshoots is defined %}the other two wait{% else %}the other vehicle halts and waits{% endif %}.
levels: [easy, medium, hard]
