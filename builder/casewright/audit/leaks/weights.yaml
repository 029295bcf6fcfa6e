# The leak checker's combiners: logistic models, fitted to model-labelled examples.
contrast:
  direct_least: 1.18
  direct_mean: 0.71
  pointed_least: 0.3
  pointed_mean: 0.31
  heard_least: 1.44
  heard_mean: 1.59
  several_mean: 0.4
  amassed_least: 1.0
  amassed_mean: 1.08
  ruled_out_least: 0.62
  ruled_out_mean: 2.29
  order_least: 0.66
  order_mean: 0.87
  open: -1.14
  even: -0.74
  bias: -1.01
outcome:
  result: 0.4
  acts: 0.71
  told: 0.38
  same_response: 0.75
  focus: 1.16
  focus_on_acts: 1.43
  response: 1.11
  foretold: 1.48
  trailing: 0.98
  ahead_linked: 1.04
  asked: -1.55
  bias: -2.46
sentences:
  English:
    stated:
      stated: 1.69
      words: 0.19
      bias: 1.71
    implied:
      stated: 0.85
      lead: 0.3
      words: 0.49
      even: -1.62
      bias: 0.14
    elimination:
      lead: 1.05
      ruled_out_least: 5.4
      bias: -6.42
  Chinese:
    stated:
      stated: 2.26
      words: 0.41
      bias: 0.83
    implied:
      stated: 1.01
      lead: 0.26
      even: -1.4
      bias: -0.11
    elimination:
      lead: 0.33
      rival_disfavoured: 0.47
      ruled_out_least: 0.67
      bias: -4.53
