prompts:
  - "{{ action | sentence }} {{ givens | join('; ') | sentence }} Keep the camera fixed, and show what follows."
  - "With the camera fixed, continue from this. {{ action | sentence }} {{ givens | join('; ') | sentence }}"
keep: ["{{ givens | join('; ') }}"]
