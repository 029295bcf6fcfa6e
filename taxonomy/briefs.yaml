# What the image model and the planner are asked for. A category's slots take its ideas in turn. A category of your own
# that has none here gets those of prompts/default_briefs.yaml.
#   shows     added to the picture's prompt, after the sampled scene and its foreground, which it can call "it"
#   design    added to the planner's
#   suits     the foregrounds that the idea is for, by name or by something that they afford. Left out, all of them.
#             A foreground that no idea suits is not generated in that category.
#   probe     the form that code holds a first frame's plan to: short_route, long_route, round_trip, look_away, action, control
#   task      for a clip with a sound: contradiction (circle it in red) or audio_continuation
#   audio     for a clip with a sound: speech or sound. An idea is used only if that generator is configured.
#   captions  words by which a listed video comes to this category

agentic:
  exploratory_transition:
    probe: short_route
    ideas:
      - shows: There is open ground ahead, and the place plainly goes on past both edges of the frame.
        design: Take a landmark as the target, and move so that it shifts in the frame.
      - shows: It stands close by and partly hides something behind it, with free room on both sides.
        design: Step sideways, so that the target slides off what it hides.
      - shows: It is off to one side, and another large thing is cut by the opposite edge of the frame.
        design: Turn toward the thing that is cut by the edge, until it is wholly in view.
      - shows: It is near, with clear ground all round the viewer and more of the place beyond it.
        design: Step back, so that the target shrinks and more of its surroundings come into view.
  intentional_transition:
    probe: action
    ideas:
      - shows: It is at rest and within reach, in a clear starting state.
        design: Ask for one visible change, such as to open, tip, lift or turn the target.
      - shows: It is shut, with room for it to open.
        design: Ask for the target to be opened fully, while everything else stays as it is.
        suits: [opening]
      - shows: It rests beside an empty tray and an empty basket.
        design: Ask for the target to be put into one named container, and leave the other empty.
        suits: [handy, part]
      - shows: It is in its off position, beside a lamp that is dark.
        design: Ask for the control to be worked so that the lamp lights.
        suits: [switch]
      - shows: It lies spread out, with free room around it.
        design: Ask for the target to be folded or coiled into a plainly different shape.
        suits: [sheet, cord]
      - shows: It is full, and an empty clear bowl stands beside it.
        design: Ask for its contents to be poured into the bowl.
        suits: [jug_of_water, watering_can, cup_of_rice]
  physical_transition:
    probe: control
    ideas:
      - shows: It rests on a visible support, with free room beside it and an edge or an obstacle further on.
        design: Apply a push, a tilt or a drop whose strength decides what happens.
      - shows: It rests in the middle of a level board that is hinged at one end.
        design: Vary the angle to which the board is raised, so that the target stays put or goes down it.
        suits: [handy, ice_cube, bolt]
      - shows: It stands upright, with nothing near it.
        design: Vary the force of a tap near its top, so that it rocks back or topples.
        suits: [upright]
      - shows: It is on level ground, some way before a low hump.
        design: Vary its starting speed, so that it rolls back or gets over the hump.
        suits: [rolling]
      - shows: It is at rest, with a light paper cup a short way from it.
        design: Vary how far it is drawn back before its release, so that it falls short of the cup or strikes it.
        suits: [pendulum, spring]
  drift_resistance:
    probe: long_route
    ideas:
      - shows: A long, clear way leads into the distance, with distinct landmarks along it.
        design: Follow the open way, with at least one turn.
      - shows: It stands free, with wide clear ground all round it.
        design: Go part of the way round the target, turning so that it stays in view.
      - shows: It is the first in a row of different things, and a clear strip runs along the row.
        design: Move sideways along the row, facing it, so that each thing passes in its order.
      - shows: It is far off, and two nearer things stand on either side of the way to it.
        design: Weave between the nearer things toward the target, with turns both ways.
  return_revisit_consistency:
    probe: round_trip
    ideas:
      - shows: The spot is easy to recognise, and there is free room to walk away from it.
        design: Take the most distinctive landmark as the target.
      - shows: Three small things of different colours are set out in a row before it.
        design: Turn right away and back. The outcome gives the small things in their order.
      - shows: A clear way leads close past it.
        design: Walk on past the target until it is behind the camera, and then back up along the same way.
  offscreen_evolution:
    probe: look_away
    ideas:
      - shows: It is caught early in a process that will run on by itself.
        design: Take something that will have changed visibly after a few seconds, with no one touching it.
      - shows: It is under way along a clear course, with a fixed marker a little ahead of it.
        design: Look away for long enough that it must have passed the marker.
        suits: [vehicle, rolling]
      - shows: Its flame has just reached a dry scrap of paper.
        design: Look away while the flame spreads. The outcome is the state of the paper.
        suits: [burning]
      - shows: A leaf floats on its water, just above a place where the water runs fast.
        design: Look away while the water carries the leaf off.
        suits: [fountain, waterfall]
      - shows: It has been set going, and carries one bright mark that is easy to follow.
        design: Look away for several cycles. It must still be going, and not be frozen or reset.
        suits: [periodic, gears]
      - shows: It lies in a hot pan, and its edges have just begun to run.
        design: Look away while it melts. The outcome is how much of it is left.
        suits: [melting]

# Each view holds one fact with two states, and the outcome changes with either fact.
MSR:
  threading:
    ideas:
      - shows: A robot gripper holds its end before two rings in an upright panel, whose far side is hidden.
        design: One view shows which ring the end enters, and the other shows where each ring leads.
        suits: [cord, needle]
      - shows: A robot gripper feeds it toward one of two sleeves, which run behind a screen to two coloured hoops.
        design: One view shows which sleeve it is fed into, and the other shows whether the sleeves cross.
        suits: [cord]
      - shows: It carries a blue or a yellow thread, and a robot gripper holds it before a card with two eyelets.
        design: One view shows the thread's colour, and the other shows which eyelet is ringed in that colour on the back.
        suits: [needle]
      - shows: A robot gripper holds its end, which has a round or a square toggle, before a plate with two covered holes.
        design: One view shows the toggle's shape, and the other shows which hole has that shape and lets it through.
        suits: [cord]
  pouring:
    ideas:
      - shows: A robot gripper holds it over one of two funnels, whose tubes run behind a panel.
        design: One view shows which funnel is filled, and the other shows which cup each tube reaches.
      - shows: A robot gripper holds it over one of two tall opaque vessels, whose mouths are above the line of sight.
        design: One view shows which vessel is poured into, and the other shows which is already full and will overflow.
      - shows: A robot gripper holds it over a gutter that slopes one way and ends behind a screen.
        design: One view shows which way the gutter slopes, and the other shows which end has a bowl under it.
  loading:
    ideas:
      - shows: A robot gripper holds it over one of two chutes, whose ends are hidden behind a panel.
        design: One view shows which chute it enters, and the other shows which box each chute feeds.
        suits: [handy]
      - shows: A robot gripper holds it over one of two tall bins, whose tops are above the line of sight.
        design: One view shows which bin it is let go over, and the other shows which bin has a lid that it will land on.
        suits: [handy]
      - shows: A robot gripper pushes it toward one of two flaps in the front of a locker.
        design: One view shows which flap it meets, and the other shows which compartment is packed full behind its flap.
        suits: [handy]
  assembly:
    ideas:
      - shows: It is round or square, and a robot gripper holds it before a closed block, whose far face is hidden.
        design: One view shows its shape, and the other shows which of two coloured sockets has that shape.
        suits: [peg, wooden_block]
      - shows: A robot gripper holds it at one of two holes in an upright plate, whose back is hidden.
        design: One view shows which hole it is pushed into, and the other shows which is capped behind, so that it cannot seat.
        suits: [peg, bolt, nail]
      - shows: It is blue or yellow, and a robot gripper holds it before a screen that hides two half-built models.
        design: One view shows its colour, and the other shows on which side the model of that colour lacks a part.
        suits: [part]
  arrangement:
    ideas:
      - shows: A robot gripper holds it with a coloured tag, before a screen that hides two mats.
        design: One view shows the tag's colour, and the other shows on which side the mat of that colour lies.
        suits: [handy]
      - shows: A robot gripper holds a very large or a very small one, before a screen that hides a row of three more.
        design: One view shows its size, and the other shows which way the row grows, and so at which end it belongs.
        suits: [handy]
      - shows: A robot gripper holds a striped or a plain one, before a rack with two shelves that face away.
        design: One view shows its pattern, and the other shows whether its like are on the upper or the lower shelf.
        suits: [handy]
  control:
    ideas:
      - shows: There are two of them on a board, whose wires run out of sight, and a robot finger is poised at one.
        design: One view shows which is worked, and the other shows which lamp each wire reaches.
        suits: [push_button, lever, dial]
      - shows: It is on a panel, and a robot gripper is set to move it left or right. The mechanism is behind the panel.
        design: One view shows which way it is moved, and the other shows whether the belt to a pointer is straight or crossed.
        suits: [lever, dial, gears]
      - shows: There are two of them, in different colours, whose cords run behind a panel. A robot finger is at the switch of one.
        design: One view shows which is switched on, and the other shows which is plugged in, and so whether it starts.
        suits: [microwave, kettle]
      - shows: There are two of them, in different colours, and a robot finger is poised at one. Their backs are hidden.
        design: One view shows which is worked, and the other shows which is jammed by a wedge, and so whether it moves.
        suits: [switch]
  deformation:
    ideas:
      - shows: A robot gripper holds one of two of them, and the rest of both runs behind a panel.
        design: One view shows which is pulled, and the other shows which is tied down and goes taut, and which slides free.
        suits: [cord]
      - shows: It is spread over a frame, and a robot finger is poised over its left or its right half.
        design: One view shows which half is pressed, and the other shows which half has a block under it and cannot sag.
        suits: [sheet]
      - shows: It hangs over a bar, and a robot gripper holds its left or its right corner, ready to fold it back.
        design: One view shows which corner is turned over, and the other shows which colour is on the back of each.
        suits: [sheet]
      - shows: A robot gripper is set to pull it to the left or the right, and it runs behind a screen past one post.
        design: One view shows which way it is pulled, and the other shows on which side the post is, and so whether it bends.
        suits: [cord]
  transport:
    ideas:
      - shows: A robot gripper holds it over one of two conveyor belts, which run behind a wall.
        design: One view shows which belt it is put on, and the other shows where each belt ends.
        suits: [handy]
      - shows: It is on a small cart, which a robot gripper pushes toward one of two curtained gateways.
        design: One view shows which gateway it enters, and the other shows which is blocked beyond its curtain.
        suits: [handy]
      - shows: It bears a blue or a yellow label, and one robot gripper hands it to another at a partition.
        design: One view shows the label's colour, and the other shows whether the tray of that colour is near or far.
        suits: [handy]
  articulation:
    ideas:
      - shows: There are two of them, side by side and shut, and a robot gripper is about to open one.
        design: One view shows which is pulled, and the other shows which of the two is held shut from behind.
        suits: [opening]
      - shows: A robot gripper is set to move it one way or the other, and its far end goes through a wall.
        design: One view shows which way it is moved, and the other shows whether its link raises or lowers a flag that way.
        suits: [linkage]
      - shows: A robot finger is poised at its left or its right edge. It is flush, and no hinge shows from here.
        design: One view shows which edge is pushed, and the other shows which edge is hinged, and so whether it swings.
        suits: [cabinet_door, gate]
      - shows: There are two of them, side by side and shut, with their contents hidden. A robot gripper is at one.
        design: One view shows which is opened, and the other shows through their clear backs which holds a ball and which a cube.
        suits: [drawer, hinged_box, cabinet_door]
  cleaning:
    ideas:
      - shows: A robot gripper holds a brush behind the heap, at one of two slots in a low wall.
        design: One view shows which slot the heap is swept through, and the other shows what stands below each.
        suits: [debris]
      - shows: They lie in two heaps, each at the nozzle of a hose. The hoses run behind a panel, and one heap is on a blue mat.
        design: One view shows which nozzle is at the blue mat, and the other shows which hose is joined to the vacuum cleaner.
        suits: [debris]
      - shows: A robot gripper holds it at the left or the right end of a ledge, whose top is above the line of sight.
        design: One view shows which end is wiped, and the other shows which end is stained, and so whether the stain goes.
        suits: [wiper]

# The picture has the things of two sounds from sounds.yaml, and must favour neither.
ADR:
  nature:
    ideas:
      - shows: The two are apart and equally prominent. Either could be heard in the next moment.
      - shows: It is a lull on a changeable day. The two frame the view, one on each side, with nothing between them.
      - shows: It is dusk, and the two are equally well lit. An empty chair between them faces neither.
  vocalizations:
    ideas:
      - shows: The two are apart and equally prominent. Both are calm, with their mouths shut.
      - shows: The two face each other across a gap, as if they had just met. Both have their mouths shut.
      - shows: Both have just woken, and look toward a bowl that stands midway between them. Their mouths are shut.
  music:
    ideas:
      - shows: The two are apart and equally prominent. Each has a player, who is ready but not yet playing.
      - shows: The two are unattended, and one musician stands midway between them with empty hands.
      - shows: It is a lesson. Two pupils, each at one of them, wait with their hands lowered for a teacher's sign.
  alerts:
    ideas:
      - shows: The two are apart and equally prominent. Either could be heard in the next moment.
      - shows: Someone dozes midway between the two, turned toward neither. Neither is lit up or moving.
      - shows: Someone waits with folded arms, and the two are behind them, one at each shoulder. Both are idle.
  contact:
    ideas:
      - shows: The two are apart and equally prominent. Either could be heard in the next moment.
      - shows: One person stands midway between the two, with both hands free and neither thing touched.
      - shows: Two people are each within reach of one of them. Neither has begun to move.
  machinery:
    ideas:
      - shows: The two are apart and equally prominent. Either could be heard in the next moment.
      - shows: Each has an operator, who stands ready. Nothing shows which will be heard.
      - shows: It is the start of a working day. The two are on either side of a mechanic, who reads a checklist.

# Two motions start from one frame, and each stops short of its outcome.
VDR:
  traffic:
    captions: car truck lorry bus traffic vehicle motorcycle highway intersection junction crosswalk
    ideas:
      - shows: It is nearing a junction where it could go two ways.
        design: Its lane, speed or steering shows which way it will go.
      - shows: It is some way short of a painted stop line, with a clear way beyond.
        design: It brakes or it gathers speed, and so will halt at the line or cross it.
      - shows: It is behind a slower vehicle, with a free lane on one side and an empty bay on the other.
        design: It edges out to overtake, or slows and edges toward the bay.
      - shows: It and another vehicle are equally far from a narrow gap, which only one can pass at a time.
        design: One keeps its speed while the other slows, which shows who will go through first.
  memory:
    captions: hide hidden conceal underneath shuffle reappear
    ideas:
      - shows: It stands between two boxes of different colours, each large enough to hide it.
        design: It moves out of sight behind one box. The outcome is where it is found when the boxes are lifted.
        suits: [handy]
      - shows: There are two, in different colours, and a hand holds a coin between them.
        design: The coin is hidden by one, and then the two change places. The outcome is where the coin is found.
        suits: [cover]
      - shows: It lies beside a spoon, and an open opaque bag stands behind them.
        design: A hand puts one of the two in the bag and takes the other away. The outcome is what is tipped out.
        suits: [handy]
      - shows: It faces the mouths of two opaque tunnels of different colours.
        design: It rolls into one and is lost to sight. The outcome is the tunnel from which it comes out.
        suits: [rolling]
  animals:
    captions: animal dog puppy cat kitten horse bird fish cow sheep monkey elephant lion bear duck
    ideas:
      - shows: It stands alert, equally far from two different things that could attract it.
        design: It turns and sets off toward one of them.
      - shows: It stands before a low bench, with clear ground at one end of it.
        design: It crouches to spring up onto the bench, or veers to go round it.
        suits: [dog, cat, sheep, hen, rooster]
      - shows: It stands on open ground, a few steps from some scattered seed.
        design: It lowers its head and walks toward the seed, or crouches and opens its wings to fly.
        suits: [crow, gull]
      - shows: It stands on a patch of soft ground, with an open gateway ahead.
        design: It circles and begins to fold its legs to lie down, or lifts its head and starts for the gateway.
        suits: [dog, cat, cow, pig, sheep, horse]
  humans:
    captions: person man woman child boy girl people player chef
    ideas:
      - shows: Two different everyday objects are within equal reach.
        design: Gaze and the start of a reach show which object will be used.
      - shows: They stand before a chair, and a bag lies at their feet.
        design: They turn and begin to lower themselves to sit, or stoop toward the bag to lift it.
      - shows: They hold a ball, with a basket on one side and a friend on the other.
        design: Their stance and backswing show where the ball will be thrown.
        suits: [person, child, athlete]
      - shows: They hold a full jug, between an empty pan and an empty glass.
        design: They carry the jug toward one and begin to tilt it, which shows what will be filled.
        suits: [person, cook]
      - shows: They carry a box, midway between a trolley and a shelf.
        design: They raise the box or lower it as they turn, which shows where it will be put.
        suits: [person, worker]
  synthetic:
    captions: cube sphere cylinder geometric rendered simulation
    ideas:
      - shows: It is on a plain surface, with a simple geometric marker of another colour on each side.
        design: It starts along a steady path that will reach one marker.
        suits: [shape, ball]
      - shows: One of them is on a drawn ring, opposite a gap with a differently coloured post at each side.
        design: It sets off round the ring one way or the other, which decides the post that it reaches.
        suits: [shape, ball]
      - shows: One of them is between a larger and a smaller outline of its own shape.
        design: It starts to grow or to shrink at a steady rate, and so will match one outline.
        suits: [shape]
      - shows: Two of them, in different colours, are level at the start of two lanes with one finishing line.
        design: One gains speed steadily while the other loses it, which decides which arrives first.
        suits: [shape, ball]
  physics:
    captions: fall bounce roll collide collision splash pendulum domino topple
    ideas:
      - shows: It is free to move, with two different upright objects some way off.
        design: It starts to move so that it will strike one of them.
        suits: [rolling, spinning_top]
      - shows: It is on a level run that ends in a short ramp, with a tray beyond the ramp.
        design: It sets off slowly or fast, and so will roll back or get over into the tray.
        suits: [rolling]
      - shows: It stands between a cushion and a metal tray.
        design: It begins to lean to one side, and so will fall on one of them.
        suits: [block_tower, dominoes]
      - shows: It is at rest, with a skittle of a different colour on each side.
        design: A hand draws it to one side and lets go, so that it will strike the skittle on the other.
        suits: [pendulum, spring]
      - shows: It is held level, with a large and a small weight beside it.
        design: The large weight is put on one end and the small on the other. The outcome is which end sinks when it is let go.
        suits: [seesaw]
  cartoons:
    captions: cartoon animated animation anime
    ideas:
      - shows: It stands where two paths part, each leading to something different.
        design: It winds up and starts down one path.
        suits: [human, animal, vehicle, toy_car]
      - shows: A banana skin lies on the ground a few steps ahead.
        design: The character strides on with eyes shut and will slip, or looks down and gathers itself to hop over.
        suits: [human, animal]
      - shows: A huge cake is on one side, and a hammock on the other.
        design: The character licks its lips or gives a great yawn, which shows where it will go.
        suits: [human, animal]
  puzzles:
    captions: puzzle maze chess rubik jigsaw sudoku tetris
    ideas:
      - shows: It has a few large coloured tiles and one gap.
        design: The first moves go round the board one way or the other, which decides the next tile to move.
        suits: [tile_puzzle]
      - shows: It has three pegs, with two discs of different sizes on the middle one.
        design: The small disc is moved to one outer peg, which leaves the large disc just one legal move.
        suits: [tower_puzzle]
      - shows: Its marble waits at a fork, whose branches end at two holes of different colours.
        design: The board tilts and the marble enters one branch, which decides its hole.
        suits: [marble_maze]
      - shows: It is finished but for two gaps of different shapes, and the two last pieces lie beside it.
        design: A hand picks up one piece, whose shape decides the gap that will be filled.
        suits: [jigsaw_puzzle]

# The two clips swap the parts of two things, and the outcome changes with either the clip or the sound.
AVIR:
  activities:
    ideas:
      - shows: A second person stands alongside, and the two wear different colours.
        design: One does an exercise while the other rests. A voice tells everyone to do it, or to rest.
      - shows: Two different objects are within reach.
        design: One object is touched first. A voice says to pick up the one that was touched, or the other.
        task: audio_continuation
      - shows: A second person stands alongside, and the two wear different colours.
        design: One claps and the other stamps, but only claps or only stamps are heard. The unheard one goes against it.
        audio: sound
      - shows: Two closed boxes of different colours are within reach, with a telephone and an alarm clock before them.
        design: One of the two is put in each box. A ring or an alarm is heard, and the box that holds its source is opened.
        task: audio_continuation
        audio: sound
  making:
    ideas:
      - shows: Two pairs of hands, in gloves of different colours, are ready to work on a plank, with a saw and a hammer in reach.
        design: One pair saws and the other hammers, but only one tool is heard. The unheard pair goes against it.
        audio: sound
        suits: [hammer, saw, nail, peg, wooden_block]
      - shows: A pair of hands is ready to add one of two different parts to it.
        design: One part is lifted and put back. A voice says to fit the part that was lifted, or the other.
        task: audio_continuation
        suits: [part, toy_car, toy_train]
      - shows: Two cooks in aprons of different colours are ready to work, with a whisk, a bowl, a knife and a carrot in reach.
        design: One whisks and the other chops, but only one of those is heard. The unheard cook goes against it.
        audio: sound
        suits: [utensil]
      - shows: Two makers in aprons of different colours each have one, and a piece of work before them.
        design: One works and the other sets it down. A teacher tells everyone to carry on, or to stop.
        suits: [tool, utensil]
  cues:
    ideas:
      - shows: There are two of them, side by side, in different colours.
        design: One moves and the other waits. A voice calls on both to go, or to stop.
        suits: [animal, vehicle, rolling]
      - shows: There are two of them, in different colours, before a line.
        design: One edges forward and the other back. A voice says that the one in front goes next, or the one behind.
        task: audio_continuation
        suits: [vehicle, toy_car, toy_train]
      - shows: A second person stands alongside, before a line, and the two wear different colours.
        design: One crosses the line and the other stays behind it. A starter calls on everyone to go, or to hold.
        suits: [human]
      - shows: There are two of them, in different colours, and a hand is poised at each.
        design: One is struck once and the other many times. One strike or many is heard, and the other goes against it.
        audio: sound
        suits: [desk_bell, xylophone]
      - shows: There are two of them, in different colours, held above a metal tray and a basin of water.
        design: One drops on the tray and the other in the water. A clang or a splash is heard, and the other goes against it.
        audio: sound
        suits: [ball, toy_car, spinning_top]
  animation:
    ideas:
      - shows: Two cartoon characters of different colours stand beside it.
        design: One dances and the other stands still. A narrator says that everyone dances, or that no one does.
      - shows: Two cartoon characters of different colours stand on either side of it.
        design: One waves and the other bows. A narrator says that whoever waved will go up to it, or whoever bowed.
        task: audio_continuation
      - shows: Two cartoon characters of different colours sit beside it.
        design: One laughs and the other sobs, but only one of those is heard. The unheard one goes against it.
        audio: sound
  animals:
    ideas:
      - shows: There are two of them, side by side, in different colours.
        design: One walks forward and the other stays put. A keeper calls both to come, or to stay.
      - shows: There are two of them, in different colours, and a keeper holds one treat.
        design: One lies down and the other stands. The keeper says that the treat is for the one that is down, or that is up.
        task: audio_continuation
        suits: [dog, cat, pig, sheep, cow, horse]
      - shows: There are two of them, in different colours, each with a bowl of water.
        design: One drinks and the other calls out, but only one of those is heard. The unheard one goes against it.
        audio: sound
