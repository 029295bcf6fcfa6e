# With a `rule`, the things are heard in turn. If they are `sized`, a kind comes in several sizes.
prompts:
  - >-
    {% if rule is defined %}
    The {{ kinds | listed('and') }} take {{ turns }} turns on the recording, and each has at least one.
    {% if sized %}Within one kind, pitch falls with size: small is high and large is low.{% endif %}
    Set off only the one that {{ rule }}.
    {% else %}
    One of these things is about to be heard. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    The {{ kinds | listed('and') }} can all be heard on the track, one at a time, in {{ turns }} turns.
    {% if sized %}Among things of the same kind, size sets the pitch, from small and high to large and low.{% endif %}
    Find the one that {{ rule }}, and animate it alone.
    {% else %}
    The {{ objects | listed('and') }} are in working order, and only one is heard. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    This test was recorded {{ place | within }}. It has {{ turns }} turns, and none of the {{ kinds | listed('and') }} is left out.
    {% if sized %}Where a thing comes in several sizes, its sound deepens with its size.{% endif %}
    Which one {{ rule }}? Bring only that to life.
    {% else %}
    {{ stock.match_sound }} The signal was recorded {{ place | within }}, close to the {{ objects | length }} things in front.
    {% endif %}
  - >-
    {% if rule is defined %}
    Listen to the {{ kinds | listed('and') }} give their signals one after another, for {{ turns }} turns in all.
    {% if sized %}Things that differ only in size sound alike, but a smaller one is higher and a larger one lower.{% endif %}
    In your video, animate only the one that {{ rule }}. {{ stock.hold_still }}
    {% else %}
    A signal comes from the {{ objects | listed('or') }}. {{ stock.match_sound }}
    {% endif %}
keep: ["{{ rule | default('') }}"]
answer: "The {{ heard }} {{ act }}, and nothing else stirs."
sound: >-
  {% if order is defined %}Sounds in turn, of the {{ order | join(', then the ') }}.
  {% else %}The sound of the {{ heard }}.{% endif %}
levels: [easy, medium, hard]
