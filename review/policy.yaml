# The review policy. Each closed round records it, and the dataset card prints it.

rounds: 10               # closed rounds for each case; never fewer than 10
accepting_reviewers: 2   # different reviewers who must accept a case's final content; never fewer than 2
verdicts_per_case: 1     # verdicts that each case needs before a round can close
counted_kinds: [person]  # of person, model and scripted; other verdicts are logged and change nothing
