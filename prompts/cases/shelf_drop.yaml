# With a `rule`, the things are heard in turn. If they are `sized`, a kind comes in several sizes.
prompts:
  - >-
    {% if rule is defined %}
    The recording has {{ turns }} turns, in which the {{ kinds | listed('and') }} were each shoved by a ram at least once and then put back.
    {% if sized %}Within one kind, pitch falls with size: small is high and large is low.{% endif %}
    Show that happening again, to just the one that {{ rule }}.
    {% else %}
    Behind each thing on this shelf is a ram, and one ram fires. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    Earlier, every thing in this row was shoved by a ram, one at a time, and the track has all {{ turns }} turns.
    {% if sized %}Among things of the same kind, size sets the pitch, from small and high to large and low.{% endif %}
    Find the one that {{ rule }}, and fire only its ram.
    {% else %}
    The {{ objects | listed('and') }} wait on a ledge, each with its own pusher. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    This test was recorded {{ place | within }}. In each of {{ turns }} turns one of the {{ kinds | listed('and') }} was shoved by a ram, and none was left out.
    {% if sized %}Where a thing comes in several sizes, its sound deepens with its size.{% endif %}
    Repeat the test only for the one that {{ rule }}.
    {% else %}
    {{ stock.match_sound }} A single piston of this rig {{ place | within }} is triggered.
    {% endif %}
  - >-
    {% if rule is defined %}
    Listen as the things in this row are shoved by a ram one after another, for {{ turns }} turns in all.
    {% if sized %}Things that differ only in size sound alike, but a smaller one is higher and a larger one lower.{% endif %}
    In your video, that happens only to the one that {{ rule }}. {{ stock.hold_still }}
    {% else %}
    One plunger extends, behind the {{ objects | listed('or') }}. {{ stock.match_sound }}
    {% endif %}
keep: ["{{ rule | default('') }}"]
answer: "The {{ heard }} is pushed off and lands on the table."
sound: >-
  {% if order is defined %}Sounds in turn, of the {{ order | join(', then the ') }}.
  {% else %}The sound of the {{ heard }} as it lands.{% endif %}
levels: [easy, medium, hard]
