prompts:
  - "The orange switches of this marble maze are now set, and will not move again. {{ stock.go_on }}"
  - "A marble has been released on a sloping puzzle board. Each orange blade closes one branch of its fork, and stays as it was last put. {{ stock.go_on }}"
  - "Motors have just thrown the points of a marble run, which are locked from here on. {{ stock.go_on }}"
  - "In this routing puzzle the ball rolls downhill, and takes whichever channel the blades now leave open. {{ stock.go_on }}"
answer: "The marble runs down into the {{ ending }}."
