# Words for control keys (the `steps` filter) and for parts of the frame (the `place` filter).
keys:
  W: step forward
  S: step back
  A: step left
  D: step right
  left: turn left
  right: turn right
  up: look up
  down: look down
  W+left: curve forward to the left
  W+right: curve forward to the right
  stay: wait
repeats: {2: twice, 3: three times, 4: four times, 5: five times}
last: then
# A route of more than four moves is told in sentences of about three. These open the later ones, and the last opens the last.
openers: [From there, After that, Next, Finally]
# The `directions` filter tells a route in stretches. Each key has the words for holding it for one chunk, for two, and
# so on, and the last serves for any more. COUNT stands for the steps, and DEGREES for the angle.
stretches:
  W: [take a step forward, walk COUNT steps straight ahead]
  S: [take a step back, back away COUNT steps]
  A: [take a step to your left, take COUNT steps to your left]
  D: [take a step to your right, take COUNT steps to your right]
  left: [turn DEGREES degrees left, make a quarter turn to the left, turn DEGREES degrees left, turn around to your left,
    turn DEGREES degrees left]
  right: [turn DEGREES degrees right, make a quarter turn to the right, turn DEGREES degrees right,
    turn around to your right, turn DEGREES degrees right]
  W+left: [bear left for a step, follow a curve to the left for COUNT steps]
  W+right: [bear right for a step, follow a curve to the right for COUNT steps]
# How a sentence of directions ends, by where the walk's landmark then lies.
bearings:
  ahead: so that you face the LANDMARK
  ahead_left: with the LANDMARK now ahead on your left
  ahead_right: with the LANDMARK now ahead on your right
  left: which puts the LANDMARK on your left
  right: which puts the LANDMARK on your right
  behind: which leaves the LANDMARK behind you
places: {left: on the left, centre: in the middle, right: on the right, left_edge: at the left edge, right_edge: at the right edge}

# The `within` filter gives "in the kitchen". These environments take another word.
prepositions: {beach: "on", porch: "on", station platform: "on"}

# The answer of an imported case whose manifest names anchors but no outcome.
anchors_only: "The world stays consistent as the camera moves{% if anchors %}, with these in place: {{ anchors | listed }}{% endif %}."

# Sentences that many recipes share, as `stock.NAME`. A category's groups take them in turn. Seven of each keeps them
# out of step with a recipe's own prompts.
stock:
  both_views:
    - Continue both views in step until everything is at rest.
    - Show what follows in the two views together.
    - Carry on from this moment, keeping the views synchronised.
    - Animate the two pictures side by side, as one event.
    - Play the rest out from each camera at once.
    - Film how it goes on from both positions, without moving either camera.
    - Let the scene run, and keep the two recordings consistent with each other.
  two_cameras:
    - These two views show one moment, from opposite sides of a partition.
    - Two cameras face each other across a partition, with a robot on each side.
    - The pictures were taken at the same instant, from in front of a partition and from behind it.
    - One workspace is split by a partition, and each half has its own camera and gripper.
    - View 1 looks at one face of a partition while view 2 looks at the reverse.
    - A partition stands between two robot arms, which are filmed simultaneously from opposite ends.
    - Here is a single set-up, seen first from the near side of its partition and then from the far side.
  two_angles:
    - These two views show one table at the same moment, from different directions.
    - Two cameras look at the same set-up from different sides.
    - The pictures were taken at the same instant, from two places round one table.
    - One workspace is filmed from two angles at once.
    - View 1 and view 2 show the same things, each from its own position.
    - Here is a single scene, photographed simultaneously from two directions.
    - Both cameras watch the same table, and nothing has moved between their pictures.
  two_wrists:
    - Two robots look at the same table, each through a camera on its wrist.
    - These views come from the wrist cameras of two robot arms, at the same moment.
    - Each picture was taken from the wrist of one of two robots, at the same instant.
    - One workspace is seen by two arms, through cameras mounted just above their grippers.
    - View 1 is from the first robot's wrist, and view 2 from that of the robot across the table.
    - Here is a single set-up, as the wrist cameras of two robots see it.
    - Two robot arms face each other over a table, and each carries its own camera.
  three_angles:
    - These three views show one table at the same moment, from three sides.
    - Three cameras stand evenly round the same set-up.
    - The pictures were taken at the same instant, from three places round one table.
    - One workspace is filmed from three directions at once.
    - Views 1, 2 and 3 show the same things, each from its own position.
    - Here is a single scene, photographed simultaneously from three angles.
    - Three cameras watch the same table, and nothing has moved between their pictures.
  every_view:
    - Continue the views in step until everything is at rest.
    - Show what follows in each of the views.
    - Carry on from this moment, keeping the views synchronised.
    - Animate the pictures side by side, as one event.
    - Play the rest out from each camera at once.
    - Film how it goes on through every camera.
    - Let the scene run, and keep the recordings consistent with each other.
  go_on:
    - Continue this clip with the camera fixed.
    - Show what happens next, without a cut.
    - Carry on from the last frame.
    - Let the scene play out to its end.
    - Extend the video by a few seconds, from the same viewpoint.
    - Generate the footage that should follow.
    - Pick up where the recording stops.
  match_sound:
    - Show the event that makes this sound.
    - Animate the picture so that it matches the audio.
    - Make a video in which what is heard can be seen happening.
    - Bring the source of the recording to life, and leave the rest as it is.
    - Listen, then film whatever produces that noise, with the camera fixed.
    - Turn this still into a clip that fits the track.
    - Let the soundtrack decide which thing acts.
  circle_it:
    - Circle in red the thing that contradicts the audio.
    - Draw a red circle around whatever does not agree with what is heard.
    - One object goes against the soundtrack; ring it in red.
    - Mark with a red circle the item that the audio does not fit.
    - Compare picture and sound, and put a red ring on the mismatch.
    - Replay the clip with a red circle on the one at odds with the track.
    - Use a red outline to point out what conflicts with the recording.
  follow_sound:
    - Continue the video in the way that the audio calls for.
    - Watch and listen, then show what follows from the two together.
    - Carry on from the last frame, in keeping with what is heard.
    - Use the soundtrack to decide how the clip goes on.
    - Extend the footage so that it agrees with the recording.
    - Show the next few seconds, taking the audio into account.
    - Let the picture and the sound jointly settle what comes next.
  hold_still:
    - Keep the camera fixed.
    - Do not move the camera.
    - Film it from this one viewpoint.
    - The framing stays as it is.
    - Hold the shot throughout.
    - Use a single static shot.
    - Leave the camera where it stands.
  one_shot:
    - Film it as one continuous shot.
    - Do not cut.
    - Keep recording the whole way.
    - Use a single take from start to finish.
    - There must be no jump in the footage.
    - Let the camera run without a break.
    - Show every moment of it, in order.
