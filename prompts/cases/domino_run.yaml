prompts:
  - >-
    The {{ ball }} has just been let go. Turn {{ turn }} until the dominoes are out of sight, wait two seconds, and
    turn back to the first view.
  - "Look away to the {{ turn }} as the {{ ball }} is released. Hold for two seconds, then look back."
answer: >-
  The {{ ball }} has rolled down the ramp and toppled
  {% if standing %}the first {{ fallen }} dominoes. The {{ standing }} beyond the gap still stand.
  {% else %}all {{ fallen }} dominoes.{% endif %}
keep: ["{{ turn }}", "two seconds"]
