# What the image model and the planner are asked for. Each candidate takes one of its category's ideas.
#   shows     added to the picture's prompt, after the sampled scene and its foreground
#   design    added to the planner's
#   probe     the form that code holds an agentic plan to: short_route, long_route, round_trip, look_away, action, control
#   task      AVIR: contradiction (circle it in red) or audio_continuation
#   audio     AVIR: speech or sound. An idea is used only if that generator is configured.
#   captions  VDR: words by which a listed video comes to this category

agentic:
  exploratory_transition:
    probe: short_route
    ideas:
      - shows: There is open ground ahead, and the place plainly goes on past both edges of the frame.
        design: Take a landmark as the target, and move so that it shifts in the frame.
  intentional_transition:
    probe: action
    ideas:
      - shows: It is at rest and within reach, in a clear starting state.
        design: Ask for one visible change, such as to open, tip, lift or turn the target.
  physical_transition:
    probe: control
    ideas:
      - shows: It rests on a visible support, with free room beside it and an edge or an obstacle further on.
        design: Apply a push, a tilt or a drop whose strength decides what happens.
  drift_resistance:
    probe: long_route
    ideas:
      - shows: A long, clear way leads into the distance, with distinct landmarks along it.
        design: Follow the open way, with at least one turn.
  return_revisit_consistency:
    probe: round_trip
    ideas:
      - shows: The spot is easy to recognise, and there is free room to walk away from it.
        design: Take the most distinctive landmark as the target.
  offscreen_evolution:
    probe: look_away
    ideas:
      - shows: It is caught early in a process that will run on by itself.
        design: Take something that will have changed visibly after a few seconds, with no one touching it.

MSR:
  threading:
    ideas:
      - shows: A robot gripper holds its free end before two rings in an upright panel, whose far side is hidden.
        design: One view shows which ring the end enters, and the other shows where each ring leads.
  pouring:
    ideas:
      - shows: A robot gripper holds it over one of two funnels, whose tubes run behind a panel.
        design: One view shows which funnel is filled, and the other shows which cup each tube reaches.
  loading:
    ideas:
      - shows: A robot gripper holds it over one of two chutes, whose ends are hidden behind a panel.
        design: One view shows which chute it enters, and the other shows which box each chute feeds.
  assembly:
    ideas:
      - shows: Beside it, a robot gripper holds a round peg before a closed block, whose far face is hidden.
        design: One view shows the peg's shape, and the other shows which of two coloured sockets has that shape.
  arrangement:
    ideas:
      - shows: A robot gripper holds it with a coloured tag, before a screen that hides two mats.
        design: One view shows the tag's colour, and the other shows on which side the mat of that colour lies.
  control:
    ideas:
      - shows: Beside it, a robot finger is poised over one of two switches, whose wires run behind a board.
        design: One view shows which switch is pressed, and the other shows which lamp each wire reaches.
  deformation:
    ideas:
      - shows: A robot gripper holds one of two ends of it, and the rest runs behind a panel.
        design: One view shows which end is pulled, and the other shows which end is tied down and which lies slack.
  transport:
    ideas:
      - shows: A robot gripper holds it over one of two conveyor belts, which run behind a wall.
        design: One view shows which belt it is put on, and the other shows where each belt ends.
  articulation:
    ideas:
      - shows: There are two of them, side by side and shut, and a robot gripper holds one of the handles.
        design: One view shows which handle is pulled, and the other shows which of the two is latched from behind.
  cleaning:
    ideas:
      - shows: Beside it, a robot gripper holds a brush behind some crumbs, at one of two slots in a low wall.
        design: One view shows which slot the crumbs are swept through, and the other shows what stands below each.

ADR:
  nature: &sources
    ideas:
      - shows: The two are apart and equally prominent. Either could be heard in the next moment.
  vocalizations:
    ideas:
      - shows: The two are apart and equally prominent. Both are calm, with their mouths shut.
  music:
    ideas:
      - shows: The two are apart and equally prominent. Each has a player, who is ready but not yet playing.
  alerts: *sources
  contact: *sources
  machinery: *sources

VDR:
  traffic:
    captions: car truck lorry bus traffic vehicle motorcycle highway intersection junction crosswalk
    ideas:
      - shows: It is nearing a junction where it could go two ways.
        design: Its lane, speed or steering shows which way it will go.
  memory:
    captions: hide hidden conceal underneath shuffle reappear
    ideas:
      - shows: It stands between two boxes of different colours, each large enough to hide it.
        design: It moves out of sight behind one box. The outcome is where it is found when the boxes are lifted.
  animals:
    captions: animal dog puppy cat kitten horse bird fish cow sheep monkey elephant lion bear duck
    ideas:
      - shows: It stands alert, equally far from two different things that could attract it.
        design: It turns and sets off toward one of them.
  humans:
    captions: person man woman child boy girl people player chef
    ideas:
      - shows: Two different everyday objects are within equal reach.
        design: Gaze and the start of a reach show which object will be used.
  synthetic:
    captions: cube sphere cylinder geometric rendered simulation
    ideas:
      - shows: It is on a plain surface, with a simple geometric marker of another colour on each side.
        design: It starts along a steady path that will reach one marker.
  physics:
    captions: fall bounce roll collide collision splash pendulum domino topple
    ideas:
      - shows: It is free to move, with two different upright objects some way off.
        design: It starts to move so that it will strike one of them.
  cartoons:
    captions: cartoon animated animation anime
    ideas:
      - shows: It stands where two paths part, each leading to something different.
        design: It winds up and starts down one path.
  puzzles:
    captions: puzzle maze chess rubik jigsaw sudoku tetris
    ideas:
      - shows: Beside it is a sliding-tile puzzle with a few large coloured tiles and one gap.
        design: The first moves follow a simple pattern, which decides the next tile to move.

AVIR:
  activities:
    ideas:
      - shows: A second person stands alongside, and the two wear different colours.
        design: One does an exercise while the other rests. A voice tells everyone to do it, or to rest.
      - shows: Two different objects are within reach.
        design: One object is touched first. A voice says to pick up the one that was touched, or the other.
        task: audio_continuation
  making:
    ideas:
      - shows: Two pairs of hands, in gloves of different colours, are ready to work on it with a saw and a hammer.
        design: One pair saws and the other hammers, but only one tool is heard.
        audio: sound
      - shows: A pair of hands is ready to add one of two different parts to it.
        design: One part is lifted and put back. A voice says to fit the part that was lifted, or the other.
        task: audio_continuation
  cues:
    ideas:
      - shows: There are two of them, side by side, in different colours.
        design: One moves and the other waits. A voice calls on both to go, or to stop.
  animation:
    ideas:
      - shows: Two cartoon characters of different colours stand beside it.
        design: One dances and the other stands still. A narrator says that everyone dances, or that no one does.
  animals:
    ideas:
      - shows: There are two of them, side by side, in different colours.
        design: One walks forward and the other stays put. A keeper calls both to come, or to stay.
