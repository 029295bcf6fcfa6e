# With a `rule`, the things are heard in turn. If they are `sized`, a kind comes in several sizes.
prompts:
  - >-
    {% if rule is defined %}
    The recording has {{ turns }} turns. Each is the sound of something happening at one of the {{ kinds | listed('and') }}, and none is left out.
    {% if sized %}Within one kind, pitch falls with size: small is high and large is low.{% endif %}
    Show it happening only at the one that {{ rule }}.
    {% else %}
    All is calm around the things in front, but not for long. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    Each thing here goes with a sound of its own, and the track has them all, one at a time, in {{ turns }} turns.
    {% if sized %}Among things of the same kind, size sets the pitch, from small and high to large and low.{% endif %}
    Find the one that {{ rule }}, and show only what made its sound.
    {% else %}
    Something is about to happen at the {{ objects | listed('or') }}. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    This test was recorded {{ place | within }}. It has {{ turns }} turns, and none of the {{ kinds | listed('and') }} is left out.
    {% if sized %}Where a thing comes in several sizes, its sound deepens with its size.{% endif %}
    Which one {{ rule }}? Bring only that to life.
    {% else %}
    {{ stock.match_sound }} It was recorded {{ place | within }}, beside one of the {{ objects | length }} things in front.
    {% endif %}
  - >-
    {% if rule is defined %}
    Listen to the sounds of the {{ kinds | listed('and') }}, which come one after another for {{ turns }} turns in all.
    {% if sized %}Things that differ only in size sound alike, but a smaller one is higher and a larger one lower.{% endif %}
    In your video, something happens only at the one that {{ rule }}. {{ stock.hold_still }}
    {% else %}
    Of the {{ objects | listed('and') }}, only one is on the recording. {{ stock.match_sound }}
    {% endif %}
keep: ["{{ rule | default('') }}"]
answer: "The {{ heard }} {{ act }}, and nothing else stirs."
sound: >-
  {% if order is defined %}Sounds in turn, of the {{ order | join(', then the ') }}.
  {% else %}The sound of the {{ heard }} as it {{ act }}.{% endif %}
levels: [easy, medium, hard]
