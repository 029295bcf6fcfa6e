prompts:
  - "{{ action | sentence }} Keep the camera fixed, and change nothing else."
  - "With the camera fixed, show this and only this. {{ action | sentence }}"
keep: ["{{ target }}"]
