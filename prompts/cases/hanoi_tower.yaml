prompts:
  - >-
    {% if disc is defined %}
    A magnet is playing the Tower of Hanoi. On alternate turns it moves the smallest disc one peg along, always the
    same way, wrapping round at the end of the row. In between it makes the only other legal move. It carries on for
    exactly {{ moves_left }} more moves. Watch the {{ disc }}.
    {% else %}
    A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if disc is defined %}
    This Tower of Hanoi machine alternates between two kinds of move. It steps the smallest disc round the pegs in a
    fixed cycle, or it makes the one legal move that leaves that disc alone. Follow the {{ disc }} through the next {{
    moves_left }} moves, after which the machine stops.
    {% else %}
    These are the opening moves of a seven-move solution to the Tower of Hanoi; {{ moves_left if moves_left is defined
    else 'five' }} remain.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if disc is defined %}
    No disc may rest on a smaller one. Every other move takes the smallest disc to the next peg of its circuit, and
    the moves between are made with another disc. The pattern in the clip goes on for just {{ moves_left }} more
    moves. Keep an eye on the {{ disc }}.
    {% else %}
    The stack must reach another peg, one disc at a time and never a larger on a smaller. The machine wastes no move,
    and finishes the job.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if disc is defined %}
    An automatic player {{ place | within }} is partway through Towers of Hanoi. It shifts the smallest disc on
    alternate turns, always cycling the same way through the pegs, and otherwise plays the only other legal move. It
    has {{ moves_left }} moves to go before it is switched off. Track the {{ disc }}.
    {% else %}
    An automatic player {{ place | within }} has begun a perfect game of Towers of Hanoi, which it will complete.
    {% endif %} {{ stock.go_on }}
answer: >-
  {% if disc is defined %}When the magnet stops, the {{ disc }} is on the {{ ending }} peg.
  {% else %}The whole tower is rebuilt on the {{ ending }} peg.{% endif %}
levels: [easy, medium, hard]
