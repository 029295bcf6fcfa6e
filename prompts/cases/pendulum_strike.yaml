# With a `rule`, the things are heard in turn. If they are `sized`, a kind comes in several sizes.
prompts:
  - >-
    {% if rule is defined %}
    The recording has {{ turns }} turns, in which the {{ kinds | listed('and') }} were each tapped by a bob at least once and then put back.
    {% if sized %}Within one kind, pitch falls with size: small is high and large is low.{% endif %}
    Show that happening again, to just the one that {{ rule }}.
    {% else %}
    Pins hold these pendulums aside, and one pin is drawn. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    Earlier, every thing in this row was tapped by a bob, one at a time, and the track has all {{ turns }} turns.
    {% if sized %}Among things of the same kind, size sets the pitch, from small and high to large and low.{% endif %}
    Find the one that {{ rule }}, and release only its bob.
    {% else %}
    The {{ objects | listed('and') }} each have a raised weight beside them; only one weight is freed. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    This test was recorded {{ place | within }}. In each of {{ turns }} turns one of the {{ kinds | listed('and') }} was tapped by a bob, and none was left out.
    {% if sized %}Where a thing comes in several sizes, its sound deepens with its size.{% endif %}
    Repeat the test only for the one that {{ rule }}.
    {% else %}
    {{ stock.match_sound }} Just one of the catches on this rig {{ place | within }} lets go.
    {% endif %}
  - >-
    {% if rule is defined %}
    Listen as the things in this row are tapped by a bob one after another, for {{ turns }} turns in all.
    {% if sized %}Things that differ only in size sound alike, but a smaller one is higher and a larger one lower.{% endif %}
    In your video, that happens only to the one that {{ rule }}. {{ stock.hold_still }}
    {% else %}
    A bob is released next to the {{ objects | listed('or') }}. {{ stock.match_sound }}
    {% endif %}
keep: ["{{ rule | default('') }}"]
answer: "The pendulum swings into the {{ heard }}."
sound: >-
  {% if order is defined %}Sounds in turn, of the {{ order | join(', then the ') }}.
  {% else %}The sound of a blow on the {{ heard }}.{% endif %}
levels: [easy, medium, hard]
