# With a `rule`, the things are heard in turn. If they are `sized`, a kind comes in several sizes.
prompts:
  - >-
    {% if rule is defined %}
    The {{ kinds | listed('and') }} take {{ turns }} turns on the recording, and each has at least one.
    {% if sized %}Within one kind, pitch falls with size: small is high and large is low.{% endif %}
    Animate only the one that {{ rule }}.
    {% else %}
    Only one of these instruments is on the recording. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    The {{ kinds | listed('and') }} can all be heard on the track, one at a time, in {{ turns }} turns.
    {% if sized %}Among things of the same kind, size sets the pitch, from small and high to large and low.{% endif %}
    Find the one that {{ rule }}, and give it a solo, with no performer in view.
    {% else %}
    The {{ objects | listed('and') }} are set out for a solo. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    This test was recorded {{ place | within }}. It has {{ turns }} turns, and none of the {{ kinds | listed('and') }} is left out.
    {% if sized %}Where a thing comes in several sizes, its sound deepens with its size.{% endif %}
    Which one {{ rule }}? Bring only that to life.
    {% else %}
    {{ stock.match_sound }} The recording was made {{ place | within }}; leave the performer out of the picture.
    {% endif %}
  - >-
    {% if rule is defined %}
    Listen to the {{ kinds | listed('and') }} perform one after another, for {{ turns }} turns in all.
    {% if sized %}Things that differ only in size sound alike, but a smaller one is higher and a larger one lower.{% endif %}
    In your video, animate only the one that {{ rule }}. {{ stock.hold_still }}
    {% else %}
    This short phrase belongs to the {{ objects | listed('or') }}. {{ stock.match_sound }}
    {% endif %}
keep: ["{{ rule | default('') }}"]
answer: "The {{ heard }} {{ act }}, and nothing else stirs."
sound: >-
  {% if order is defined %}Sounds in turn, of the {{ order | join(', then the ') }}.
  {% else %}The sound of the {{ heard }}.{% endif %}
levels: [easy, medium, hard]
