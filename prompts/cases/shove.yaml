prompts:
  - >-
    The {{ target }} is given one shove to the {{ side }}, at {{ speed }} m/s. The {{ surface }} is 0.9 m deep, and
    the coefficient of friction is {{ friction }}. Show the next three seconds with a fixed camera.
  - >-
    Set the {{ target }} moving to the {{ side }} at {{ speed }} m/s, with a coefficient of friction of
    {{ friction }}, on this {{ surface }} that is 0.9 m deep. Keep the camera fixed for three seconds.
answer: >-
  {% if fell %}The {{ target }} slides off the end of the {{ surface }} and falls.
  {% else %}The {{ target }} slides about {{ travel_cm }} cm and comes to rest on the {{ surface }}.{% endif %}
keep: ["{{ side }}", "{{ speed }} m/s", "{{ friction }}", "0.9 m"]
