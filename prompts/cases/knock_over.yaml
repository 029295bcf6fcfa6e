# With a `rule`, the things are heard in turn. If they are `sized`, a kind comes in several sizes.
prompts:
  - >-
    {% if rule is defined %}
    The recording has {{ turns }} turns, in which the {{ kinds | listed('and') }} were each given a nudge at least once and then put back.
    {% if sized %}Within one kind, pitch falls with size: small is high and large is low.{% endif %}
    Show that happening again, to just the one that {{ rule }}.
    {% else %}
    Something is about to happen to the {{ objects | listed('or') }}. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    Earlier, every thing in this row was given a nudge, one at a time, and the track has all {{ turns }} turns.
    {% if sized %}Among things of the same kind, size sets the pitch, from small and high to large and low.{% endif %}
    Find the one that {{ rule }}, and nudge it alone.
    {% else %}
    The {{ objects | listed('and') }} stand side by side, and just one gets a nudge. {{ stock.match_sound }}
    {% endif %}
  - >-
    {% if rule is defined %}
    This test was recorded {{ place | within }}. In each of {{ turns }} turns one of the {{ kinds | listed('and') }} was given a nudge, and none was left out.
    {% if sized %}Where a thing comes in several sizes, its sound deepens with its size.{% endif %}
    Repeat the test only for the one that {{ rule }}.
    {% else %}
    {{ stock.match_sound }} It was recorded at this table {{ place | within }}, and involves one of the {{ objects | length }} things in front.
    {% endif %}
  - >-
    {% if rule is defined %}
    Listen as the things in this row are given a nudge one after another, for {{ turns }} turns in all.
    {% if sized %}Things that differ only in size sound alike, but a smaller one is higher and a larger one lower.{% endif %}
    In your video, that happens only to the one that {{ rule }}. {{ stock.hold_still }}
    {% else %}
    Of the {{ objects | listed('and') }}, only one is disturbed. {{ stock.match_sound }}
    {% endif %}
keep: ["{{ rule | default('') }}"]
answer: "The {{ heard }} falls over."
sound: >-
  {% if order is defined %}Sounds in turn, of the {{ order | join(', then the ') }}.
  {% else %}The sound of the {{ heard }} as it lands.{% endif %}
levels: [easy, medium, hard]
