# A hosted API: agentic and MSR cases, and the pictures of ADR cases whose sounds come from the library.
#
#   casewright init ws
#   cat examples/hosted-api.yaml >> ws/casewright.yaml
#   export OPENAI_API_KEY=...
#   casewright build ws --source generated --source sim --dry-run
#   casewright build ws --source generated --source sim --budget 5
#
# The prices below are placeholders. Put in your provider's, since the estimate and the budget rest on them.
models:
  planner:                        # also the validator and the writer, unless you add those
    model: gpt-5.5                # any model that takes pictures
    max_completion_tokens: 4000   # a reasoning model spends some of these before it answers
    price: {input: 5, output: 30} # for a million tokens
    concurrency: 16               # a ceiling: it falls by itself when the service says 429
  # validator:                    # a second model makes the check more independent
  #   model: NAME
  #   base_url: https://HOST/v1
  #   api_key_env: OTHER_API_KEY  # the variable that holds the key, never the key
  image:                          # also makes MSR's edits
    backend: openai
    model: gpt-image-2.6-flare
    options: {size: 1536x1024, quality: medium}
    price: {call: 0.10}           # the most that one picture or edit can cost
