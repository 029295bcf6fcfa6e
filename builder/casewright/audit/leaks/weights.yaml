# The leak checker's combiners: logistic models, fitted to model-labelled examples.
contrast:
  acted_least: 0.27
  acted_mean: 0.22
  foremost_least: 0.23
  direct_least: 0.8
  direct_mean: 0.48
  pointed_least: 0.34
  pointed_mean: 0.36
  heard_least: 1.61
  heard_mean: 1.63
  several_least: 0.06
  several_mean: 0.59
  amassed_least: 0.47
  amassed_mean: 0.6
  covered_least: 0.28
  covered_mean: 0.1
  denied_mean: 0.75
  ruled_out_least: 0.32
  ruled_out_mean: 1.7
  either_mean: 0.73
  order_least: 0.65
  order_mean: 0.82
  open: -1.27
  even: -0.61
  others_named: 0.72
  bias: -1.19
outcome:
  result: 0.29
  acts: 0.87
  told: 0.42
  same_response: 0.75
  focus: 1.2
  focus_on_acts: 1.62
  response: 1.05
  foretold: 1.44
  trailing: 0.98
  ahead_response: 0.48
  ahead_linked: 1.08
  asked: -1.53
  bias: -2.67
contrast_entailed:
  entailed: 0.64
  others_contradicted: 0.83
  words: 0.92
  bias: -0.07
outcome_entailed:
  entailed: 0.98
  favoured: 0.92
  others_contradicted: 0.09
  words: 0.97
  bias: -0.16
