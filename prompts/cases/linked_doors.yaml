prompts:
  - >-
    In this cartoon, going in at a door always brings you out at one particular other door. The links are one-way, and no two lead to the same door.
    {% if signs_move %}They belong to the signs, and move when the signs do.{% endif %}
    The {{ robot }} {% if trips > 1 %}will make {{ trips }} trips in all, each time going straight back in where it came out, and then{% else %}will make one trip and then{% endif %} step outside. {{ stock.go_on }}
  - >-
    The first robots show how these magic huts work: each has a fixed one-way passage to another, and each is reached from just one.
    {% if signs_move %}A passage joins two signs, wherever they hang.{% endif %}
    Now it is the turn of the {{ robot }}{% if trips > 1 %}, which turns round and goes back in wherever it appears, until it has made {{ trips }} trips{% else %}, which travels once{% endif %}. {{ stock.go_on }} Keep the {{ style }} style.
  - >-
    {{ stock.go_on }} Every doorway in this {{ style }} animation sends its visitors on to one other, the same each time, and no two send them to the same place.
    {% if signs_move %}It is the signs that are linked, and not the huts.{% endif %}
    The {{ robot }} is starting {% if trips > 1 %}the first of {{ trips }} journeys, each of which begins where the last one ended{% else %}its only journey{% endif %}.
answer: "The {{ robot }} ends up outside the door with the {{ ending }}."
levels: [easy, medium, hard]
