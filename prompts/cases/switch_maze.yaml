prompts:
  - >-
    {% if leading is defined %}
    Each orange blade closes one branch of its fork, and flips to the other side whenever a marble has passed it. The
    lid stays shut while the marbles are released one at a time, with the pink one last.
    {% else %}
    The orange switches of this marble maze are now set, and will not move again.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if leading is defined %}
    The switches of this maze were set before the lid closed. A marble takes the branch that a blade leaves open,
    and then knocks that blade across. Now the marbles set off in turn. Follow the pink marble.
    {% else %}
    A marble has been released on a sloping puzzle board. Each orange blade closes one branch of its fork, and stays
    as it was last put.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if leading is defined %}
    Under the lid the blades stand as you last saw them, each blocking one way. Every marble toggles each blade that
    it passes. The gate lets the marbles through singly, and the pink marble waits until all
    the others have gone.
    {% else %}
    Motors have just thrown the points of a marble run, which are locked from here on.
    {% endif %} {{ stock.go_on }}
  - >-
    {% if leading is defined %}
    In this routing puzzle the marbles roll downhill one by one, through whichever channels the blades leave open. A
    blade swings over after each marble that goes by it. Keep track of the pink marble, at the back of the line.
    {% else %}
    In this routing puzzle the ball rolls downhill, and takes whichever channel the blades now leave open.
    {% endif %} {{ stock.go_on }}
answer: >-
  The {% if leading is defined %}pink {% endif %}marble runs down into the {{ ending }}.
levels: [easy, medium, hard]
