# The ideas for a category that has none in taxonomy/briefs.yaml, by the design that fits its suite. The keys of an idea
# are those of that file. {about} stands for the category's `about`.

first_frame:
  - shows: "It is at rest, with free room around it, in the moment before this: {about}"
    design: Keep to what the family is about, with one result that is plain to see.
two_views:
  - shows: "A screen hides part of the scene. It is the moment before this: {about}"
    design: One view shows how the action starts, and the other shows what lies behind the screen and decides its end.
heard_source:
  - shows: The two are apart and equally prominent. Either could be heard in the next moment.
continuation:
  - shows: "It could go either of two ways from here. It is the moment before this: {about}"
    design: The way in which it starts to move shows which of two things will happen.
clip_with_sound:
  - shows: "Two different things are within its reach. It is the moment before this: {about}"
    design: One of the two moves first. A voice says to go on with the one that moved, or with the other.
    task: audio_continuation
  - shows: "Two things that make different sounds are beside it. It is the moment before this: {about}"
    design: Each of the two is put in one of two places. One is heard, and what happens next is at its place.
    task: audio_continuation
    audio: sound
