# Model-written and model-labelled.
- topic: robot_tabletop
  answer: "The robot picks up the red cube."
  alternatives: ["The robot picks up the blue cube."]
  leak:
    - [literal, "Continue both views as the robot picks up the red cube. Do not move the cameras."]
    - [elimination, "There is a red cube and a blue cube. The blue one stays on the table while the arm completes its pick."]
  clean:
    - [all_candidates, "The arm is about to take either the red cube or the blue cube. Use both views to decide, and finish the motion."]
    - [substring, "Continue the pick at reduced speed."]
- topic: robot_tabletop
  answer: "The gripper moves left."
  alternatives: ["The gripper moves right."]
  leak:
    - [inflection, "Extend the clip with the gripper moving leftwards."]
    - [pointer, "The wrist camera is mounted on the gripper. Carry on until it is above the left edge of the mat, with no cuts."]
  clean:
    - [scene_nouns, "The left panel is the overhead camera and the right panel is the wrist camera. Continue the motion in both."]
    - [scene_nouns, "Use the left camera as the timing reference and generate the next three seconds."]
- topic: robot_tabletop
  answer: "The block is placed in the bowl."
  alternatives: ["The block is placed on the plate.", "The block is placed on the tray."]
  leak:
    - [pointer, "Finish the episode with the block in the deepest of the three dishes."]
    - [elimination, "A bowl, a plate and a tray are in reach. The plate and the tray should still be empty at the end."]
  clean:
    - [all_candidates, "Bowl, plate and tray are all in reach. Show where the block ends up."]
    - [negated_instruction, "Complete the placement seen in the two feeds. Do not change the colour of the block, and do not add any dishes."]
- topic: robot_tabletop
  answer: "The gripper opens."
  alternatives: ["The gripper stays closed."]
  leak:
    - [synonym, "Show the jaws releasing in both views, without changing the exposure."]
    - [paraphrase, "In the next second the two fingers spread apart."]
  clean:
    - [all_candidates, "Work out from the two recordings whether the gripper opens or stays closed, then render the next two seconds."]
    - [substring, "Keep the close-up and the wide view synchronised while you continue the episode."]
- topic: robot_tabletop
  answer: "The arm pushes the box."
  alternatives: ["The arm lifts the box."]
  leak:
    - [inflection, "Continue the pushing motion from both angles."]
    - [elimination, "The box never leaves the table surface. Continue the manipulation."]
  clean:
    - [substring, "The emergency pushbutton belongs to the background. Continue what the arm is doing with the box."]
    - [negated_instruction, "Don't swap the two views. Show what the arm does to the box next."]
- topic: robot_tabletop
  answer: "The tower falls over."
  alternatives: ["The tower stays standing."]
  leak:
    - [onomatopoeia, "The robot adds the last block and then, crash. Render it from both cameras."]
    - [synonym, "Will the tower stay standing or fall over? Continue both feeds through to the collapse."]
  clean:
    - [all_candidates, "The tower may fall over or stay standing once the last block is added. Continue both feeds."]
    - [scene_nouns, "A floor lamp stands behind the table; leave it as it is and continue the stacking for four seconds."]
- topic: robot_tabletop
  answer: "The left arm takes the marker."
  alternatives: ["The right arm takes the marker."]
  leak:
    - [literal, "Both the left arm and the right arm are visible. Have the left arm take the marker."]
    - [elimination, "Keep the right arm parked for the whole clip and complete the grasp."]
  clean:
    - [scene_nouns, "Input 1 comes from the right shoulder camera and input 2 from above. Predict how the marker gets picked up."]
    - [all_candidates, "One of the arms, left or right, takes the marker. Show which."]
- topic: robot_tabletop
  answer: "The peg goes into the round hole."
  alternatives: ["The peg goes into the square hole."]
  leak:
    - [synonym, "Insert the peg in the circular opening."]
    - [pointer, "The board has a round hole and a square hole. Guide the peg into the one with no corners, keeping both views aligned."]
  clean:
    - [substring, "Leave the background and surroundings unchanged and finish the insertion."]
    - [negated_instruction, "Finish the insertion in both views. The peg must not bend or pass through solid material."]
- topic: robot_tabletop
  answer: "The robot grasps the near cup."
  alternatives: ["The robot grasps the far cup."]
  leak:
    - [pointer, "Reach for the cup closest to the camera."]
    - [elimination, "Of the near cup and the far cup, the far one is only a distractor. Complete the grasp in the two views."]
  clean:
    - [substring, "The two clips are nearly synchronous. Extend them until a cup has been grasped."]
    - [scene_nouns, "The shelf on the far wall is scenery. Continue the reach."]
- topic: robot_tabletop
  answer: "The robot drops the ball."
  alternatives: ["The robot keeps hold of the ball."]
  leak:
    - [onomatopoeia, "Continue the transfer, ending on the thud and boing of the ball on the table. No text overlays."]
    - [paraphrase, "Midway through the carry, the ball gets away from the fingers and ends up on the floor."]
  clean:
    - [substring, "Keep the grey backdrop and continue the ball transfer."]
    - [negated_instruction, "Predict the rest of the carry from the side and wrist views, without zooming, cutting or adding a second ball."]
- topic: robot_kitchen
  answer: "The robot opens the top drawer."
  alternatives: ["The robot opens the bottom drawer."]
  leak:
    - [pointer, "Pull out the drawer directly under the counter."]
    - [synonym, "Continue the two videos so the uppermost drawer slides out. Do not alter the cabinet."]
  clean:
    - [scene_nouns, "The top view and the side view show the same moment. Continue until a drawer is open."]
    - [substring, "Keep the countertop as it appears and finish the drawer task in both views."]
- topic: robot_kitchen
  answer: "The robot pours the water."
  alternatives: ["The robot puts the jug down."]
  leak:
    - [onomatopoeia, "Continue both feeds with the jug going glug glug over the glass."]
    - [inflection, "Generate the pouring from the head camera and the wrist camera, with no change in lighting."]
  clean:
    - [all_candidates, "Next the robot either pours the water or puts the jug down. Follow the cues in the two views."]
    - [scene_nouns, "The second camera looks down from the ceiling. Continue the robot's handling of the jug."]
- topic: robot_kitchen
  answer: "The robot picks the banana."
  alternatives: ["The robot picks the apple.", "The robot picks the lime."]
  leak:
    - [pointer, "An apple, a banana and a lime are on the board. Lift the long yellow one."]
    - [elimination, "Pick up a fruit, but not the apple or the lime."]
  clean:
    - [all_candidates, "Lift whichever of the apple, banana and lime the gripper is lined up with."]
    - [substring, "Match the gripper position to within a millimetre across the views and complete the pick."]
- topic: robot_kitchen
  answer: "The microwave door closes."
  alternatives: ["The microwave door opens wider."]
  leak:
    - [synonym, "Have the arm shut the microwave."]
    - [onomatopoeia, "The arm is touching the microwave door. Continue until the slam and the click of the latch, and don't add people."]
  clean:
    - [scene_nouns, "The open shelves above the microwave stay as they are. Continue the arm's action on the door."]
    - [all_candidates, "Does the door close or open wider? Generate the next frames for both cameras."]
- topic: robot_kitchen
  answer: "The knob turns clockwise."
  alternatives: ["The knob turns anticlockwise."]
  leak:
    - [literal, "Turn the knob clockwise in both views."]
    - [paraphrase, "Rotate the stove knob the same way the hands of a watch go, keeping the wrist feed steady."]
  clean:
    - [negated_instruction, "Continue the knob rotation. Do not mirror either view."]
    - [all_candidates, "The knob can turn clockwise or anticlockwise; infer the direction from the wrist view and carry on."]
- topic: robot_kitchen
  answer: "The sponge goes in the sink."
  alternatives: ["The sponge goes in the bin."]
  leak:
    - [synonym, "Carry the sponge to the basin and let go. Never cut away from the arm."]
    - [elimination, "The sink and the bin are both visible, but the sponge is not being thrown away. Finish the task."]
  clean:
    - [substring, "Combine the two views to work out where the sponge is going, and show it arriving."]
    - [scene_nouns, "Preserve the tiles, the sink, the window and the bin while the robot puts the sponge away."]
- topic: robot_kitchen
  answer: "The robot stirs the soup."
  alternatives: ["The robot scoops the soup."]
  leak:
    - [inflection, "Show the soup being stirred."]
    - [paraphrase, "Continue with the spoon travelling in circles around the inside of the pot for the remaining four seconds."]
  clean:
    - [negated_instruction, "Show what the robot does with the spoon. No steam effects, no camera shake."]
    - [all_candidates, "From this pose the robot could stir or scoop. Continue accordingly."]
- topic: robot_kitchen
  answer: "The mug is put on the upper shelf."
  alternatives: ["The mug is put on the lower shelf."]
  leak:
    - [pointer, "Set the mug on the higher of the two shelves."]
    - [elimination, "Nothing should be added to the lower shelf. Continue until the mug is put away."]
  clean:
    - [scene_nouns, "The upper half of the frame is the front camera. Continue it and the other feed until the mug is put away."]
    - [substring, "Keep the flowers on the counter and finish shelving the mug."]
- topic: robot_kitchen
  answer: "The egg cracks."
  alternatives: ["The egg stays whole."]
  leak:
    - [onomatopoeia, "The fingers tighten on the egg: crunch, splat. Continue both views."]
    - [literal, "Continue the grasp until the egg cracks. Do not slow the footage down."]
  clean:
    - [substring, "A box of crackers sits behind the egg. Continue the grasp from both angles."]
    - [scene_nouns, "Keep the whole gripper in frame and show how the egg grasp turns out."]
- topic: robot_kitchen
  answer: "The robot takes the fork."
  alternatives: ["The robot takes the knife.", "The robot takes the spoon."]
  leak:
    - [pointer, "Grasp the utensil with prongs."]
    - [elimination, "Fork, knife and spoon lie side by side. Leave the knife and spoon where they are and finish the grasp."]
  clean:
    - [all_candidates, "A fork, a knife and a spoon lie side by side. Finish the grasp that has started."]
    - [negated_instruction, "Take the utensil the arm is heading for, and do not disturb the others."]
- topic: robot_warehouse
  answer: "The parcel goes onto the conveyor."
  alternatives: ["The parcel goes into the cart."]
  leak:
    - [synonym, "Finish with the parcel on the moving belt."]
    - [elimination, "The cart is full and can't be used. Show where the robot sets the parcel."]
  clean:
    - [substring, "Continue the transfer of the parcel in both feeds. It should look like real footage rather than a cartoon."]
    - [all_candidates, "Show the parcel reaching its destination, the conveyor or the cart."]
- topic: robot_warehouse
  answer: "The arm picks the small box."
  alternatives: ["The arm picks the large box."]
  leak:
    - [inflection, "Lift the smaller box, and do not move either camera."]
    - [pointer, "There is a large box and a small box; the arm goes for the one that would fit inside the other."]
  clean:
    - [scene_nouns, "The small inset is the wrist camera. Continue the pick in the inset and the main image."]
    - [substring, "The lighting is largely from above. Complete the pick."]
- topic: robot_warehouse
  answer: "The suction cup loses the bag."
  alternatives: ["The suction cup holds the bag."]
  leak:
    - [onomatopoeia, "Continue the lift: pfft, then plop, from both cameras."]
    - [paraphrase, "As the arm rises the seal gives way and the bag lands back in the tote. Avoid motion blur."]
  clean:
    - [all_candidates, "Continue the lift so we see whether the suction cup holds the bag or loses it."]
    - [negated_instruction, "Extend both recordings of the bag lift by three seconds. Do not replace the suction cup with a different tool."]
- topic: robot_warehouse
  answer: "The mobile robot turns right."
  alternatives: ["The mobile robot turns left.", "The mobile robot goes straight."]
  leak:
    - [literal, "At the end of the aisle the robot turns right. Render both onboard views."]
    - [elimination, "At the junction the robot neither goes straight nor turns left. Continue."]
  clean:
    - [substring, "Keep the bright lighting and the upright posts the same as the robot passes the junction."]
    - [scene_nouns, "You have the left camera feed and the mast camera feed. Continue them through the junction."]
- topic: robot_warehouse
  answer: "The robot tightens the bolt."
  alternatives: ["The robot loosens the bolt."]
  leak:
    - [inflection, "Continue until the bolt is fully tightened."]
    - [paraphrase, "The robot may be tightening or loosening the bolt. End with the head drawn firmly down against the plate."]
  clean:
    - [scene_nouns, "Loose washers lie about on the fixture. Continue the work on the bolt in both views."]
    - [negated_instruction, "Keep the bolt turning in the direction already shown, without any jump between frames."]
- topic: robot_warehouse
  answer: "The plug goes into the middle socket."
  alternatives: ["The plug goes into the left socket.", "The plug goes into the right socket."]
  leak:
    - [pointer, "Insert the plug in the socket between the other two."]
    - [synonym, "Complete the insertion at the centre outlet. Don't let the cable clip through the arm."]
  clean:
    - [all_candidates, "The strip has left, middle and right sockets. Continue until the plug is seated."]
    - [scene_nouns, "The clips stop in the middle of the task. Generate the remainder for both cameras."]
- topic: robot_warehouse
  answer: "The crate is stacked on the other crate."
  alternatives: ["The crate is set beside the other crate."]
  leak:
    - [paraphrase, "End with one crate resting on top of the other."]
    - [inflection, "Show the robot stacking the crates; no people should enter the cell."]
  clean:
    - [substring, "A smokestack is visible through the window. Continue until the crate has been released."]
    - [all_candidates, "The crate is either stacked on the other one or set beside it. Use the two angles to finish the move."]
- topic: robot_warehouse
  answer: "The robot presses the green button."
  alternatives: ["The robot presses the black button."]
  leak:
    - [literal, "The panel has a black button and a green button. Press the green button."]
    - [elimination, "Finish the press, steering clear of the black button."]
  clean:
    - [scene_nouns, "The green floor markings should be the same in both views. Finish the button press."]
    - [negated_instruction, "Do not relabel or recolour the buttons. Show the press that the approach leads to."]
- topic: robot_warehouse
  answer: "The arm hits the rack."
  alternatives: ["The arm clears the rack."]
  leak:
    - [onomatopoeia, "Continue the swing up to the loud clang at the rack."]
    - [synonym, "Show the collision with the shelving from both viewpoints, with no cuts."]
  clean:
    - [substring, "The white arm is swinging past the camera. Predict the next two seconds in both views."]
    - [scene_nouns, "Both cameras have a clear view of the rack. Continue the swing."]
- topic: robot_warehouse
  answer: "The robot hands the wrench to the worker."
  alternatives: ["The robot puts the wrench in the toolbox."]
  leak:
    - [paraphrase, "By the last frame the person should have received the tool from the arm."]
    - [elimination, "The toolbox stays shut and unused. Continue the robot's motion with the wrench."]
  clean:
    - [all_candidates, "A worker and a toolbox are both within reach. Show where the wrench goes."]
    - [substring, "The wrench is gripped by its handle. Continue the motion."]
- topic: workshop
  answer: "The hammer strikes."
  alternatives: ["The sander runs."]
  leak:
    - [onomatopoeia, "Animate the tool going bang, bang, bang in the audio."]
    - [inflection, "Show the hammering in sync with the clip. Don't move the camera."]
  clean:
    - [all_candidates, "The picture shows a hammer and a sander. Only the one you hear should move."]
    - [substring, "Keep the sandwich and the thermos on the bench, and animate the tool that is heard."]
- topic: workshop
  answer: "The saw cuts the plank."
  alternatives: ["The drill bores into the plank."]
  leak:
    - [pointer, "Animate the tool with the toothed blade."]
    - [elimination, "The drill is unplugged, so animate the tool that makes the sound."]
  clean:
    - [substring, "There is sawdust on the floor. Bring the source of the audio to life."]
    - [negated_instruction, "Animate the tool in the recording and do not add hands that aren't in the photo."]
- topic: workshop
  answer: "The grinder runs."
  alternatives: ["The welder runs.", "The lathe runs."]
  leak:
    - [literal, "Of the grinder, welder and lathe, make the grinder run with the audio."]
    - [pointer, "Start the machine with the abrasive wheel, following the timing of the clip."]
  clean:
    - [all_candidates, "Listen to the clip and run the matching machine: grinder, welder or lathe."]
    - [scene_nouns, "Keep the goggles, the apron and the concrete floor as in the photo while the audible machine runs."]
- topic: workshop
  answer: "The compressor releases air."
  alternatives: ["The bench vice is tightened."]
  leak:
    - [onomatopoeia, "Match the psssh in the audio to its source and animate that."]
    - [paraphrase, "Show pressurised gas escaping from the tank, without altering the rest of the shop."]
  clean:
    - [substring, "Keep the chair and the stairs in the background still. Animate what is heard."]
    - [negated_instruction, "No subtitles or sound-wave graphics. Just animate whatever makes this noise."]
- topic: workshop
  answer: "The man on the left is filing."
  alternatives: ["The man on the right is filing."]
  leak:
    - [pointer, "Two men hold files. Animate the one nearer the left edge."]
    - [elimination, "The man on the right is resting. Sync the filing to the stereo track."]
  clean:
    - [scene_nouns, "Daylight comes from a window on the left. Use the stereo audio to decide which man is filing."]
    - [all_candidates, "Either the man on the left or the man on the right is filing; the stereo track tells you which."]
- topic: workshop
  answer: "The fan spins."
  alternatives: ["The radio plays."]
  leak:
    - [synonym, "Get the ventilator rotating in time with the soundtrack."]
    - [onomatopoeia, "Animate the thing that goes whirr-whoosh, and don't touch anything else."]
  clean:
    - [substring, "Nothing fancy is needed: animate the source of the audio."]
    - [scene_nouns, "The shelf, the fan, the paint tins and the radio keep their positions. Show the sound being made."]
- topic: workshop
  answer: "The woman sweeps the floor."
  alternatives: ["The woman planes the board."]
  leak:
    - [inflection, "Animate her sweeping to the audio."]
    - [paraphrase, "She has a broom and a plane to hand. Show her gathering the shavings on the ground into a pile."]
  clean:
    - [scene_nouns, "Frame the shot from floor to ceiling and show the woman doing the job you hear."]
    - [negated_instruction, "Have the woman do the task in the recording. Her face and clothes must not change."]
- topic: workshop
  answer: "The chainsaw starts."
  alternatives: ["The lawnmower starts.", "The leaf blower starts."]
  leak:
    - [pointer, "Start up the machine used for felling trees."]
    - [elimination, "It isn't the lawnmower or the leaf blower. Animate the one in the clip."]
  clean:
    - [all_candidates, "Three machines are in the shed: a chainsaw, a lawnmower and a leaf blower. Start the one that is heard."]
    - [scene_nouns, "The lawn outside the shed door is just background. Start the machine that fits the audio."]
- topic: workshop
  answer: "The sewing machine stitches."
  alternatives: ["The scissors cut."]
  leak:
    - [literal, "Make the sewing machine stitch along with the clip, and do not zoom in."]
    - [pointer, "Animate the device with the needle."]
  clean:
    - [scene_nouns, "Use one take with a single cut to black at the end, and animate the source of the sound."]
    - [all_candidates, "Sewing machine or scissors? Animate whichever produced the recording."]
- topic: workshop
  answer: "The tap drips."
  alternatives: ["The clock ticks."]
  leak:
    - [onomatopoeia, "Follow the plink, plink of the recording and animate where it comes from."]
    - [synonym, "Show the faucet leaking in rhythm with the audio. No new objects."]
  clean:
    - [substring, "A tape measure and some sticks lie on the bench. Animate the audible object."]
    - [negated_instruction, "Do not change the framing, and do not animate anything that is silent in the clip."]
- topic: animals
  answer: "The dog barks."
  alternatives: ["The cat meows."]
  leak:
    - [onomatopoeia, "Animate the pet that goes woof."]
    - [elimination, "A dog and a cat share the sofa. The cat sleeps through the clip; animate the animal that is heard."]
  clean:
    - [substring, "Locate the animal that makes the sound and animate its mouth."]
    - [all_candidates, "A dog and a cat share the sofa. Make the one in the audio vocalise, and leave the other at rest."]
- topic: animals
  answer: "The cow moos."
  alternatives: ["The sheep bleats.", "The horse neighs."]
  leak:
    - [inflection, "Sync the mooing to the right animal. Do not add more livestock."]
    - [pointer, "Animate the animal with the udder so it matches the recording."]
  clean:
    - [substring, "Keep the motion smooth and animate the animal that is calling."]
    - [scene_nouns, "The horse trailer and the fence are part of the scenery. Animate the animal heard in the clip."]
- topic: animals
  answer: "The rooster crows."
  alternatives: ["The duck quacks."]
  leak:
    - [onomatopoeia, "Make the cock-a-doodle-doo come from the matching bird."]
    - [synonym, "The cockerel should stretch its neck and call as the audio plays, with no camera motion."]
  clean:
    - [substring, "The yard is crowded with buckets and tools. Animate the bird that is heard."]
    - [all_candidates, "Decide from the audio whether the rooster crows or the duck quacks, and show it."]
- topic: animals
  answer: "The frog croaks."
  alternatives: ["The cricket chirps."]
  leak:
    - [onomatopoeia, "Ribbit, ribbit: animate the creature making this call."]
    - [pointer, "A frog and a cricket sit by the pond. Animate the amphibian."]
  clean:
    - [negated_instruction, "Animate the creature in the recording, without disturbing the water."]
    - [scene_nouns, "Keep the reeds, the lily pads and the evening light, and show which creature is calling."]
- topic: animals
  answer: "The owl hoots."
  alternatives: ["The wolf howls."]
  leak:
    - [literal, "The owl hoots in time with the audio."]
    - [elimination, "Don't animate the wolf. Show the source of the night call."]
  clean:
    - [substring, "Move the scene slowly, and have the audible animal call."]
    - [negated_instruction, "Do not brighten the night scene. Only the animal that can be heard should move."]
- topic: animals
  answer: "The lion roars."
  alternatives: ["The elephant trumpets.", "The zebra brays."]
  leak:
    - [pointer, "Animate the big cat at the waterhole to fit the sound."]
    - [inflection, "Lion, elephant and zebra are all in shot. Time the roaring to the clip."]
  clean:
    - [all_candidates, "Lion, elephant and zebra are all in shot. Time the caller's movement to the clip."]
    - [substring, "Millions of dust specks hang in the light; keep them, and animate the caller."]
- topic: animals
  answer: "The bee buzzes around the flower."
  alternatives: ["The sparrow sings on the fence."]
  leak:
    - [onomatopoeia, "Animate whatever makes the bzzzz. Don't crop the picture."]
    - [pointer, "Bring the insect to life with the audio."]
  clean:
    - [scene_nouns, "Keep the fence and the garden path in focus and animate the source of the sound."]
    - [substring, "Animate the creature that has been recorded, using a single shot."]
- topic: animals
  answer: "The pig grunts."
  alternatives: ["The goat bleats."]
  leak:
    - [synonym, "Let the hog snort along with the soundtrack."]
    - [elimination, "Between the pig and the goat, the one with horns is silent. Animate the other."]
  clean:
    - [negated_instruction, "Never show both animals calling at once. Match the audio."]
    - [all_candidates, "Animate the pig if you hear the pig and the goat if you hear the goat."]
- topic: animals
  answer: "The woodpecker drums on the trunk."
  alternatives: ["The pigeon coos on the branch."]
  leak:
    - [paraphrase, "Show the bird striking the tree rapidly with its beak."]
    - [literal, "Following the clip, the woodpecker drums on the trunk. No extra birds."]
  clean:
    - [scene_nouns, "The trunk and the leaves should keep their texture. Animate the bird that you hear."]
    - [negated_instruction, "Animate the bird responsible for the audio, and don't let either one fly away."]
- topic: animals
  answer: "The small dog barks."
  alternatives: ["The big dog barks."]
  leak:
    - [pointer, "Sync the barks to the dog that only comes up to the other's knee."]
    - [synonym, "Two dogs, one big and one small. The little one is doing the barking."]
  clean:
    - [scene_nouns, "The dogs sit in front of a big oak. Judge from the pitch which is barking, and animate it."]
    - [all_candidates, "Is it the big dog or the small dog? Animate the barker."]
- topic: instruments
  answer: "The violinist plays."
  alternatives: ["The pianist plays."]
  leak:
    - [pointer, "Animate the musician holding the bow."]
    - [elimination, "The pianist waits with hands in lap while the other musician performs the audio."]
  clean:
    - [all_candidates, "A violinist and a pianist are on stage. Animate whoever is playing in the recording."]
    - [negated_instruction, "Match the performer to the music. Do not add an audience."]
- topic: instruments
  answer: "The drummer plays."
  alternatives: ["The guitarist plays.", "The singer sings."]
  leak:
    - [onomatopoeia, "Animate the band member behind the ba-dum-tss."]
    - [inflection, "Show the drumming heard in the clip, with no stage-light changes."]
  clean:
    - [substring, "In a single take, animate the band member who is heard."]
    - [scene_nouns, "Keep the guitar cases and cables at the side of the stage, and animate the audible performer."]
- topic: instruments
  answer: "The trumpet is played."
  alternatives: ["The flute is played."]
  leak:
    - [pointer, "A trumpet player and a flute player stand together. Animate the one with three valves under their fingers."]
    - [literal, "Show the trumpet being played to this melody."]
  clean:
    - [substring, "The curtain may flutter slightly. Animate the instrument in the audio."]
    - [all_candidates, "One person holds a trumpet, the other a flute. Only the instrument heard gets played."]
- topic: instruments
  answer: "The bell rings."
  alternatives: ["The gong is struck."]
  leak:
    - [onomatopoeia, "Animate the source of the ding-dong."]
    - [elimination, "Leave the gong untouched and animate the other instrument. No zoom."]
  clean:
    - [substring, "Bring the instrument in the recording into motion during the sound."]
    - [negated_instruction, "Animate the instrument that is sounding, but do not draw vibration lines."]
- topic: instruments
  answer: "The woman sings."
  alternatives: ["The man sings."]
  leak:
    - [pointer, "Lip-sync the song to the person in the duo who is female."]
    - [synonym, "Have the lady perform the vocals. Do not change anyone's outfit."]
  clean:
    - [substring, "Animate the performance so that the voice comes from the matching human."]
    - [all_candidates, "Lip-sync the man or the woman, depending on the voice."]
- topic: instruments
  answer: "The harp is plucked."
  alternatives: ["The accordion is squeezed."]
  leak:
    - [paraphrase, "Show fingers pulling and releasing the tall row of strings."]
    - [inflection, "The harpist should follow the recording note for note."]
  clean:
    - [substring, "Keep the image sharp and animate the instrument that is heard."]
    - [scene_nouns, "The music stands and the chapel wall stay in place while the audible instrument is played."]
- topic: instruments
  answer: "The audience claps."
  alternatives: ["The orchestra plays."]
  leak:
    - [synonym, "Animate the applause."]
    - [paraphrase, "With the audience and the orchestra both in frame, show the people in the seats bringing their hands together again and again."]
  clean:
    - [scene_nouns, "The photo was taken from the back of the orchestra stalls. Animate whatever produces the audio."]
    - [negated_instruction, "No cuts to close-ups. Show the group that makes this sound making it."]
- topic: instruments
  answer: "The guitar is strummed."
  alternatives: ["The tambourine is shaken.", "The recorder is blown."]
  leak:
    - [elimination, "The children with the tambourine and the recorder are just listening. Animate the third child."]
    - [literal, "Strum the guitar on the beat of the clip, and don't alter the faces."]
  clean:
    - [all_candidates, "The children have a guitar, a tambourine and a recorder. Animate the child whose instrument is heard."]
    - [scene_nouns, "A tape recorder sits on the classroom shelf as decoration. Animate the child who is playing."]
- topic: instruments
  answer: "The cellist on the right plays."
  alternatives: ["The cellist on the left plays."]
  leak:
    - [pointer, "Use the stereo clip to animate the right-hand cellist."]
    - [elimination, "The left cellist has a rest in this passage. Animate the solo."]
  clean:
    - [scene_nouns, "Use the left and right audio channels to work out who plays."]
    - [substring, "Keep the copyright mark in the corner and animate the cellist indicated by the stereo image."]
- topic: instruments
  answer: "The metronome ticks."
  alternatives: ["The xylophone is played."]
  leak:
    - [onomatopoeia, "Animate the object that makes the tick-tock, without moving the camera."]
    - [paraphrase, "Set the little pendulum swinging to mark the tempo."]
  clean:
    - [substring, "The sticks and sheet music are on the table. Animate the source of the audio."]
    - [negated_instruction, "Do not invent a second sound source; animate just the one that is recorded."]
- topic: home_sounds
  answer: "The kettle whistles."
  alternatives: ["The blender runs."]
  leak:
    - [paraphrase, "Show the water coming to the boil and steam shooting from the spout."]
    - [inflection, "Animate the whistling appliance. Do not change the worktop."]
  clean:
    - [all_candidates, "The kettle and the blender are both plugged in. Animate the one making the noise."]
    - [scene_nouns, "Keep the mugs and the fruit bowl as they are, and show the appliance in the clip at work."]
- topic: home_sounds
  answer: "The phone rings."
  alternatives: ["The baby cries."]
  leak:
    - [onomatopoeia, "Brrring, brrring. Animate what makes that sound."]
    - [elimination, "The baby stays fast asleep. Show where the sound comes from."]
  clean:
    - [substring, "Listen on headphones if needed, and animate the source during the sound."]
    - [all_candidates, "Animate either the phone or the baby, according to the audio."]
- topic: home_sounds
  answer: "The vacuum cleaner runs."
  alternatives: ["The washing machine spins."]
  leak:
    - [synonym, "Switch on the hoover to go with the audio."]
    - [pointer, "Of the vacuum cleaner and the washing machine, animate the one with the hose and nozzle."]
  clean:
    - [negated_instruction, "Run the appliance that is heard. Don't move the furniture."]
    - [scene_nouns, "The basket of washing in the corner is a prop. Animate the source of the noise."]
- topic: home_sounds
  answer: "The door creaks open."
  alternatives: ["The window rattles."]
  leak:
    - [literal, "Let the door creak open with the audio; no one should walk in."]
    - [paraphrase, "Show the wooden panel swinging slowly on its squeaky hinges."]
  clean:
    - [substring, "This is an indoor scene at night. Animate the thing that is heard."]
    - [scene_nouns, "Moonlight from the window lights the room. Animate whatever causes the noise."]
- topic: home_sounds
  answer: "The bacon fries in the pan."
  alternatives: ["The toaster pops up."]
  leak:
    - [onomatopoeia, "Animate the source of the sizzle."]
    - [elimination, "Nothing happens at the toaster. Animate the breakfast sound."]
  clean:
    - [substring, "The pantry is in the background. Animate the part of the kitchen that is heard."]
    - [all_candidates, "The sound is either the bacon frying or the toaster popping up. Show the right one."]
- topic: home_sounds
  answer: "The man snores."
  alternatives: ["The man coughs.", "The man laughs."]
  leak:
    - [onomatopoeia, "Have the man on the sofa go zzz along with the clip."]
    - [paraphrase, "Show him breathing noisily in his sleep, and keep the camera from drifting."]
  clean:
    - [all_candidates, "He might snore, cough or laugh. Animate what the audio contains."]
    - [negated_instruction, "Make the man produce the sound in the clip without getting up from the sofa."]
- topic: home_sounds
  answer: "The toilet flushes."
  alternatives: ["The shower runs."]
  leak:
    - [inflection, "Animate the flushing heard in the recording."]
    - [elimination, "The shower is off throughout. Show the source of the water noise."]
  clean:
    - [scene_nouns, "Keep the shower curtain's pattern and the bath mat intact, and animate the fixture that is heard."]
    - [substring, "The toiletries on the shelf stay put. Animate the source of the water noise."]
- topic: home_sounds
  answer: "The girl types on the keyboard."
  alternatives: ["The girl turns a page."]
  leak:
    - [onomatopoeia, "Match her movement to the clickety-clack. No head turns."]
    - [literal, "She could type or turn a page; in this clip she types on the keyboard."]
  clean:
    - [negated_instruction, "Show the girl making the recorded sound. Do not put any text on the screen."]
    - [scene_nouns, "The desk, the keyboard, the book and the lamp are in frame. Animate the action that is heard."]
- topic: home_sounds
  answer: "The fire crackles."
  alternatives: ["Rain hits the window."]
  leak:
    - [synonym, "Animate the flames in the hearth to fit the audio."]
    - [pointer, "Animate only the hottest part of the room, in sync with the clip."]
  clean:
    - [substring, "Preserve the wood grain of the cabin walls and animate the source of the sound."]
    - [all_candidates, "It may be the fire or the rain on the window. Listen, then animate one."]
- topic: home_sounds
  answer: "The printer prints."
  alternatives: ["The shredder shreds.", "The coffee machine brews."]
  leak:
    - [pointer, "Animate the office machine that puts ink on paper."]
    - [elimination, "Printer, shredder, coffee machine: the last two are idle. Animate the sound."]
  clean:
    - [scene_nouns, "A cup of coffee sits on the desk in the foreground. Animate the machine in the recording."]
    - [negated_instruction, "Only the machine that is heard may move. Do not add staff."]
- topic: traffic_and_sport
  answer: "The car stops at the crossing."
  alternatives: ["The car drives through the crossing."]
  leak:
    - [synonym, "Continue the dashcam clip as the car comes to a halt."]
    - [onomatopoeia, "Continue the approach to the crossing, ending with the screech of the tyres. No cuts."]
  clean:
    - [scene_nouns, "There is a bus stop on the pavement. Continue the car's approach for five seconds."]
    - [all_candidates, "Continue the video to show whether the car stops or drives through."]
- topic: traffic_and_sport
  answer: "The ball goes into the goal."
  alternatives: ["The keeper saves the ball.", "The ball hits the post."]
  leak:
    - [paraphrase, "Continue the penalty until the net bulges."]
    - [elimination, "The keeper is beaten and the post is never touched. Finish the shot."]
  clean:
    - [scene_nouns, "Film from behind the goal and continue the penalty."]
    - [negated_instruction, "Finish the penalty at normal speed, with no replay and no score graphic."]
- topic: traffic_and_sport
  answer: "The cyclist turns left."
  alternatives: ["The cyclist turns right."]
  leak:
    - [inflection, "Follow the cyclist turning left, without shaking the camera."]
    - [pointer, "At the T-junction, take the cyclist down the street on the left side of the frame."]
  clean:
    - [scene_nouns, "Parked cars line the left kerb. Continue the ride through the junction."]
    - [all_candidates, "The cyclist will go left or right at the junction. Read the body language and continue."]
- topic: traffic_and_sport
  answer: "The basketball goes through the hoop."
  alternatives: ["The basketball bounces off the rim."]
  leak:
    - [onomatopoeia, "Continue the free throw. Swish!"]
    - [literal, "Extend the shot until the basketball goes through the hoop, and do not show the crowd."]
  clean:
    - [substring, "Trim nothing from the start, and continue the free throw along its current arc."]
    - [scene_nouns, "Keep the hoop and the backboard in frame for the rest of the throw."]
- topic: traffic_and_sport
  answer: "The runner in yellow wins."
  alternatives: ["The runner in white wins."]
  leak:
    - [pointer, "Continue the sprint with the lemon-coloured vest crossing the line first."]
    - [elimination, "Yellow and white are neck and neck, but white has to settle for second. Continue the race."]
  clean:
    - [scene_nouns, "The white lane lines should stay straight. Continue the sprint to the finish."]
    - [all_candidates, "Continue the race between the runner in yellow and the runner in white to the finish line."]
- topic: traffic_and_sport
  answer: "The skater falls."
  alternatives: ["The skater lands the jump."]
  leak:
    - [synonym, "Continue the trick through the skater's wipeout."]
    - [paraphrase, "The skater may land it or fall. End with him lying on the ice."]
  clean:
    - [substring, "Keep the landscape format and continue the jump."]
    - [negated_instruction, "Don't use slow motion. Continue the jump for three seconds."]
- topic: traffic_and_sport
  answer: "The truck overtakes the bus."
  alternatives: ["The truck stays behind the bus."]
  leak:
    - [paraphrase, "Continue until the truck has pulled out and ended up in front of the bus."]
    - [inflection, "Render the overtaking from the same bridge viewpoint. No extra vehicles."]
  clean:
    - [scene_nouns, "The sun is behind the camera. Continue the motorway footage of the truck and the bus."]
    - [all_candidates, "The truck either overtakes or stays behind the bus. Extend the clip."]
- topic: traffic_and_sport
  answer: "The diver enters the water."
  alternatives: ["The diver steps back from the edge."]
  leak:
    - [onomatopoeia, "Continue the clip up to the big splash."]
    - [elimination, "She does not back out. Continue the video from the platform."]
  clean:
    - [substring, "Keep the background and the pool lighting constant, and show what the diver does next."]
    - [negated_instruction, "Continue from the last frame on the platform, never changing the diver's appearance."]
- topic: traffic_and_sport
  answer: "The train takes the left track."
  alternatives: ["The train takes the right track."]
  leak:
    - [literal, "The line splits into a left and a right track, and the train takes the left track."]
    - [elimination, "The right track is closed. Continue the train's journey through the points."]
  clean:
    - [substring, "The scene is brightly lit. Continue the train through the points as they are set."]
    - [all_candidates, "Look at the points and send the train along the left or right track accordingly."]
- topic: traffic_and_sport
  answer: "The tennis ball lands out."
  alternatives: ["The tennis ball lands in the court."]
  leak:
    - [paraphrase, "Continue the rally with the ball coming down beyond the baseline."]
    - [synonym, "Show the shot going wide. Do not add a line-call overlay."]
  clean:
    - [scene_nouns, "Keep the entire court in view until the ball lands."]
    - [substring, "This is an outdoor match. Continue the flight of the ball throughout the next two seconds."]
- topic: mechanics
  answer: "The ball rolls down the ramp."
  alternatives: []
  leak:
    - [literal, "The hand lets go and the ball rolls down the ramp. Static camera."]
    - [paraphrase, "After the release, show the ball travelling to the foot of the slope, turning as it goes."]
  clean:
    - [scene_nouns, "A ball is held on a ramp set at 20 degrees, friction 0.4. The hand lets go. Continue for three seconds."]
    - [negated_instruction, "The hand releases the ball. Do not move the camera or the ramp."]
- topic: mechanics
  answer: "The dominoes topple one after another."
  alternatives: []
  leak:
    - [inflection, "Tap the first domino and film the toppling from the side."]
    - [onomatopoeia, "A finger taps the first domino: clack, clack, clack, all along the row. No cuts."]
  clean:
    - [substring, "Film the tabletop from the side as a finger taps the first domino."]
    - [scene_nouns, "Twelve dominoes stand 2 cm apart on a desk. A finger taps the first one."]
- topic: mechanics
  answer: "The ball bounces."
  alternatives: []
  leak:
    - [onomatopoeia, "Release the rubber ball from 1 m. Boing, boing."]
    - [synonym, "The ball is let go above the tiles and rebounds. Do not track it with the camera."]
  clean:
    - [scene_nouns, "A rubber ball is released 1 m above a tiled floor. Restitution 0.8, gravity 9.8 m/s^2."]
    - [negated_instruction, "Let go of the ball and continue in real time, without adding other objects."]
- topic: mechanics
  answer: "The block slides to a stop."
  alternatives: []
  leak:
    - [literal, "Initial speed 2 m/s, friction 0.3. The block slides to a stop."]
    - [paraphrase, "Give the block a shove and show it losing speed until it is at rest."]
  clean:
    - [substring, "The block gets a push at 2 m/s with friction 0.3. Keep the stopwatch in the corner visible."]
    - [negated_instruction, "Push the block once at 2 m/s. No cuts and no changes to the surface."]
- topic: mechanics
  answer: "The seesaw tips towards the heavy weight."
  alternatives: []
  leak:
    - [inflection, "Remove the support and show the seesaw tipping to the heavier side."]
    - [synonym, "With the prop gone, the plank tilts toward the bigger mass. Don't reframe."]
  clean:
    - [scene_nouns, "A 5 kg weight and a 1 kg weight sit at opposite ends of a seesaw. The support is removed."]
    - [substring, "Multiple weights sit on the seesaw. Pull out the prop and keep filming."]
- topic: mechanics
  answer: "The pendulum swings back and forth."
  alternatives: []
  leak:
    - [paraphrase, "Release the bob and let it go from side to side repeatedly."]
    - [inflection, "Show several swings after the bob is released, with no motion blur."]
  clean:
    - [substring, "The bob is released at 30 degrees in front of a plain backdrop. Continue for six seconds."]
    - [negated_instruction, "Release the pendulum. The pivot must not leave the frame."]
- topic: mechanics
  answer: "The two carts collide."
  alternatives: []
  leak:
    - [onomatopoeia, "Two carts head along one track at 1 m/s each, then bang."]
    - [synonym, "Continue until the trolleys crash into each other. Do not show a speed readout."]
  clean:
    - [scene_nouns, "Two carts are on a level track. Cart A has velocity +1 m/s and cart B, ahead of it, -1 m/s. Continue."]
    - [negated_instruction, "Launch both carts at the set speeds and do not cut away."]
- topic: mechanics
  answer: "The stone sinks."
  alternatives: []
  leak:
    - [literal, "Drop the stone in the tank and follow it as it sinks."]
    - [paraphrase, "The stone is released at the surface and finishes on the bottom of the tank. Avoid reflections."]
  clean:
    - [scene_nouns, "A glass tank of water stands beside the kitchen sink. A hand releases a stone at the surface."]
    - [negated_instruction, "Release the stone over the water. Do not tint the water or move the tank."]
- topic: mechanics
  answer: "The paper clips jump to the magnet."
  alternatives: []
  leak:
    - [synonym, "Lower the magnet until it attracts the clips."]
    - [inflection, "The magnet comes closer, with the paper clips jumping up to it. No hands in the frame."]
  clean:
    - [scene_nouns, "A magnet is lowered to 1 cm above a dish of paper clips. Film at table height."]
    - [substring, "A person in a grey jumper lowers the magnet over the paper clips. Continue the video."]
- topic: mechanics
  answer: "The spring stretches."
  alternatives: []
  leak:
    - [paraphrase, "Hang the 500 g mass and show the coil getting longer."]
    - [literal, "Hook on the weight so the spring stretches, and don't move the ruler."]
  clean:
    - [scene_nouns, "Spring constant 25 N/m, mass 0.5 kg. The mass is hooked on and released next to a ruler."]
    - [negated_instruction, "Attach the weight and let go, without any zoom or annotation."]
- topic: materials
  answer: "The glass shatters."
  alternatives: []
  leak:
    - [onomatopoeia, "The glass is nudged off the counter. Smash!"]
    - [paraphrase, "Continue until the tumbler lies in many pieces on the tiles. No slow motion."]
  clean:
    - [scene_nouns, "An elbow nudges a glass at the edge of a counter above a stone floor. Continue the video."]
    - [negated_instruction, "Continue from the moment the glass is let go. Do not cut before the four seconds are up."]
- topic: materials
  answer: "The ice melts."
  alternatives: []
  leak:
    - [inflection, "Time-lapse of the ice melting in the pan."]
    - [paraphrase, "Heat the pan and show the cube turning into a puddle, with no change of angle."]
  clean:
    - [substring, "A nice, even light falls on the cube in the pan. The hob is turned on; continue as a time-lapse."]
    - [scene_nouns, "An ice cube sits in a pan at 80 degrees Celsius. Show the next two minutes at 20x speed."]
- topic: materials
  answer: "The balloon bursts."
  alternatives: []
  leak:
    - [onomatopoeia, "The pin touches the balloon and pop."]
    - [synonym, "Bring the needle in and capture the balloon exploding. Do not show the person's face."]
  clean:
    - [substring, "A balloon with a starburst print is touched with a pin. Continue."]
    - [negated_instruction, "Press the pin against the balloon. No music, no captions."]
- topic: materials
  answer: "The paper burns."
  alternatives: []
  leak:
    - [literal, "Hold the match to the corner; the paper burns."]
    - [synonym, "Show the sheet catching fire once the match arrives, without moving the camera."]
  clean:
    - [substring, "A person with auburn hair holds a lit match to the paper. Show the next five seconds."]
    - [scene_nouns, "A sheet of paper lies in a steel tray. A lit match is brought to one corner."]
- topic: materials
  answer: "The mixture foams over."
  alternatives: []
  leak:
    - [onomatopoeia, "Vinegar goes into the baking soda: fizz, fizz, whoosh."]
    - [inflection, "Add the vinegar and film the foaming. Don't change the beaker."]
  clean:
    - [scene_nouns, "An overhead lamp lights a beaker of baking soda. Pour in 100 ml of vinegar and keep filming."]
    - [negated_instruction, "Pour the vinegar on the powder, and do not speed the video up."]
- topic: materials
  answer: "The sugar dissolves."
  alternatives: []
  leak:
    - [paraphrase, "Stir until no grains can be seen in the water."]
    - [literal, "The spoon stirs at 2 turns per second and the sugar dissolves. No jump cuts."]
  clean:
    - [scene_nouns, "A spoonful of sugar is added to hot water and stirred at 2 turns per second."]
    - [substring, "Render in high resolution as the sugar is stirred in the warm water."]
- topic: materials
  answer: "The stick snaps."
  alternatives: []
  leak:
    - [onomatopoeia, "Bend the dry stick further and further until, crack."]
    - [synonym, "Increase the load until the twig breaks in two."]
  clean:
    - [substring, "Starting from this snapshot, the hands keep applying force to the stick."]
    - [negated_instruction, "The hands apply more force to the stick. Do not let them leave the frame."]
- topic: materials
  answer: "The candle goes out."
  alternatives: []
  leak:
    - [synonym, "Lower the jar so the flame is extinguished."]
    - [paraphrase, "Cover the candle and continue until only a smoking wick is left. Do not adjust the exposure."]
  clean:
    - [substring, "A jar is lowered over the lit candle. Keep its outline in focus for twenty seconds."]
    - [negated_instruction, "Put the jar over the candle and wait. Never move the tripod."]
- topic: materials
  answer: "The sponge absorbs the water."
  alternatives: []
  leak:
    - [inflection, "Place the sponge on the spill and show the absorption."]
    - [synonym, "The sponge soaks up the puddle after it is put down; no wiping."]
  clean:
    - [scene_nouns, "A dry sponge is placed on 30 ml of water on a steel counter. Continue for ten seconds."]
    - [negated_instruction, "Set the sponge on the spill and do not touch it again."]
- topic: materials
  answer: "The can is crushed."
  alternatives: []
  leak:
    - [onomatopoeia, "The press comes down on the can at 2 cm/s with a crunch."]
    - [literal, "Run the press until the can is crushed. Don't add sparks."]
  clean:
    - [substring, "A press descends on the empty tin at 2 cm/s. Film it in a candid, handheld style."]
    - [scene_nouns, "An empty can stands on the bed of a hydraulic press. The ram descends at 2 cm/s."]
- topic: circle_the_mismatch
  answer: "The piano is circled."
  alternatives: ["The violin is circled.", "The drum is circled."]
  leak:
    - [pointer, "One instrument is out of sync with the audio. Circle the one with black and white keys."]
    - [elimination, "The violin and the drum match the soundtrack. Circle the instrument that does not."]
  clean:
    - [all_candidates, "Circle whichever of the piano, violin and drum contradicts the audio."]
    - [negated_instruction, "Circle the instrument that disagrees with the soundtrack. Do not alter the footage itself."]
- topic: circle_the_mismatch
  answer: "The cat is circled."
  alternatives: ["The dog is circled."]
  leak:
    - [literal, "One pet has the wrong sound. Draw a red ring around the cat, and nothing else."]
    - [onomatopoeia, "Circle the pet that ought to be going meow."]
  clean:
    - [substring, "Indicate with a circle the animal whose sound is wrong."]
    - [all_candidates, "The cat and the dog both open their mouths. Circle the one that conflicts with the audio."]
- topic: circle_the_mismatch
  answer: "The car that runs the red light is circled."
  alternatives: ["The van that waits is circled."]
  leak:
    - [paraphrase, "Listen to the rule and mark the vehicle that carries on through the stop signal."]
    - [elimination, "The van obeys the announcement. Circle the offender."]
  clean:
    - [scene_nouns, "Use a red circle to mark the vehicle that breaks the spoken rule."]
    - [substring, "Listen carefully to the rule and circle the vehicle that violates it."]
- topic: circle_the_mismatch
  answer: "The child who is standing is circled."
  alternatives: ["The child who is sitting is circled."]
  leak:
    - [inflection, "The teacher gives an instruction. Circle the child who stands."]
    - [paraphrase, "Ring the pupil who is up on their feet, without covering any faces."]
  clean:
    - [substring, "Based on your understanding of the teacher's words, circle the child who disobeys."]
    - [all_candidates, "One child is sitting and one is standing. Circle the one going against the instruction."]
- topic: circle_the_mismatch
  answer: "The motorbike is circled."
  alternatives: ["The bicycle is circled.", "The bus is circled."]
  leak:
    - [synonym, "Highlight the motorcycle, since its sound doesn't fit."]
    - [onomatopoeia, "Among the bicycle, bus and motorbike, circle the one that should go vroom-vroom."]
  clean:
    - [scene_nouns, "The bus shelter and the shops are background. Circle the vehicle that contradicts the audio."]
    - [negated_instruction, "Add one circle around the vehicle with the wrong sound, and don't add arrows or labels."]
- topic: circle_the_mismatch
  answer: "The box on the top shelf is circled."
  alternatives: ["The box on the bottom shelf is circled."]
  leak:
    - [pointer, "The voice says where boxes belong. Circle the one nearest the ceiling."]
    - [elimination, "Ignore the bottom shelf. Circle the misplaced box."]
  clean:
    - [scene_nouns, "Draw the circle on top of the original video, around the box that breaks the spoken rule."]
    - [all_candidates, "Check the boxes on the top and bottom shelves against the narration and circle the wrong one."]
- topic: circle_the_mismatch
  answer: "The worker without a helmet is circled."
  alternatives: ["The worker without gloves is circled."]
  leak:
    - [synonym, "Circle the worker who has no hard hat. Do not blur the others."]
    - [pointer, "After the safety message, mark the bareheaded worker."]
  clean:
    - [negated_instruction, "Circle the worker who is not following the safety message, without pausing the video."]
    - [all_candidates, "One worker lacks a helmet and another lacks gloves. Circle the one who breaks the announced rule."]
- topic: circle_the_mismatch
  answer: "The fountain is circled."
  alternatives: ["The church bell is circled."]
  leak:
    - [onomatopoeia, "Circle the thing whose splish-splash is missing from the audio."]
    - [literal, "Fountain or church bell: one is silent when it should be heard. Circle the fountain."]
  clean:
    - [scene_nouns, "The square is filmed from the church steps. Circle what moves but cannot be heard."]
    - [negated_instruction, "Mark the object that contradicts the audio. The circle must not flicker."]
- topic: circle_the_mismatch
  answer: "The dancer in blue is circled."
  alternatives: ["The dancer in orange is circled.", "The dancer in pink is circled."]
  leak:
    - [elimination, "Orange and pink follow the caller correctly. Circle the dancer who doesn't."]
    - [pointer, "Circle the dancer whose costume is the colour of a clear sky; no other marks."]
  clean:
    - [scene_nouns, "The studio has a blue floor. Circle the dancer who ignores the called steps."]
    - [substring, "Keep the image free of blueish tints and circle the dancer who contradicts the caller."]
- topic: circle_the_mismatch
  answer: "The triangle is circled."
  alternatives: ["The square is circled.", "The star is circled."]
  leak:
    - [pointer, "Circle the three-sided shape, which moves against the spoken rule."]
    - [inflection, "Put a ring on the triangular piece, and do not change the animation."]
  clean:
    - [substring, "From the start of the clip, circle the shape that breaks the narrator's rule."]
    - [all_candidates, "A triangle, a square and a star move about. Circle the one that breaks the narrator's rule."]
- topic: spoken_rules
  answer: "The lamp turns on."
  alternatives: []
  leak:
    - [literal, "The narrator explains the switch. When it is pressed, the lamp turns on."]
    - [synonym, "Follow the spoken rule so that the bulb lights up. No captions."]
  clean:
    - [scene_nouns, "A lamp and a switch are on the desk. The switch is pressed; show what follows under the spoken rule."]
    - [negated_instruction, "Apply the narrator's rule once the switch is pressed. Do not display the rule as text."]
- topic: spoken_rules
  answer: "The gate opens."
  alternatives: []
  leak:
    - [inflection, "Show the gate opening after the third beep, as the voice describes."]
    - [paraphrase, "When the token goes in, the barrier swings aside and leaves the way clear."]
  clean:
    - [substring, "Investigate what the spoken rule implies, and show what happens once the token is inserted."]
    - [scene_nouns, "A token is put into the slot beside the gate. Continue according to the announcement."]
- topic: spoken_rules
  answer: "The children sit down."
  alternatives: []
  leak:
    - [literal, "When the music ends, the children sit down. Don't change the room."]
    - [synonym, "Apply the teacher's rule and have the kids take their seats."]
  clean:
    - [substring, "The music ends. Show how the situation develops under the teacher's rule."]
    - [negated_instruction, "Continue after the music ends, following the rule you heard. No new children may appear."]
- topic: spoken_rules
  answer: "The cube turns purple."
  alternatives: []
  leak:
    - [inflection, "The cube touches the line, turning purple as the rule says."]
    - [synonym, "Make the block go violet on contact, and do not move the camera."]
  clean:
    - [scene_nouns, "The cube travels at 0.5 m/s towards a line on a grey floor. Apply the spoken rule when it arrives."]
    - [negated_instruction, "Show the consequence of the rule when the cube meets the line, without adding shapes."]
- topic: spoken_rules
  answer: "The dog barks twice."
  alternatives: []
  leak:
    - [onomatopoeia, "The trainer lifts her hand and the dog goes woof, woof."]
    - [inflection, "Follow the trainer's rule, with the dog barking two times. No subtitles."]
  clean:
    - [scene_nouns, "The dog waits on a path of bark chippings. The trainer lifts her hand; show what her rule calls for."]
    - [negated_instruction, "The trainer gives the signal she described. Continue, and do not cut away from the dog."]
- topic: spoken_rules
  answer: "The ball rises to the ceiling."
  alternatives: []
  leak:
    - [paraphrase, "In the world the narrator describes, the released ball goes upward until it meets the top of the room."]
    - [literal, "Let go of the ball. It rises to the ceiling, with no strings visible."]
  clean:
    - [substring, "The room is lit by the sunrise. Release the ball and follow the physics described."]
    - [scene_nouns, "Frame the room from floor to ceiling. The ball is released, and the spoken rule applies."]
- topic: spoken_rules
  answer: "The driver honks the horn."
  alternatives: []
  leak:
    - [onomatopoeia, "At the blue sign, follow the instructor's rule: beep beep!"]
    - [paraphrase, "When the sign appears, the driver presses the middle of the wheel to sound a warning."]
  clean:
    - [substring, "The car passes a hawthorn hedge and reaches the blue sign. Show what the instructor's rule requires."]
    - [negated_instruction, "Continue past the sign as instructed in the audio. Don't leave the cabin view."]
- topic: spoken_rules
  answer: "The players clap."
  alternatives: []
  leak:
    - [onomatopoeia, "On number seven everyone's hands go smack, smack together. Do not zoom."]
    - [synonym, "The count reaches seven and the group applauds."]
  clean:
    - [substring, "After the clapperboard, the count reaches seven. Show the players following the host's rule."]
    - [scene_nouns, "Five players sit around a table, and the count reaches seven. Continue by the rule that was read out."]
- topic: spoken_rules
  answer: "The coin disappears."
  alternatives: []
  leak:
    - [synonym, "Under the spoken rule, the coin vanishes when tapped."]
    - [inflection, "Tap the coin and show its disappearance, without smoke or sparkles."]
  clean:
    - [negated_instruction, "The wand taps the coin. Show the result the voice describes, with no scene change."]
    - [scene_nouns, "A coin lies on green felt under a fixed camera. The wand taps it once. Follow the narration."]
- topic: spoken_rules
  answer: "The toy train reverses."
  alternatives: []
  leak:
    - [paraphrase, "At the whistle, the toy train starts going back the way it came."]
    - [literal, "Speed 0.2 m/s. At the whistle the toy train reverses; do not alter the track."]
  clean:
    - [scene_nouns, "The toy train runs at 0.2 m/s past a station. A whistle sounds. Apply the rule in the audio."]
    - [substring, "The toy train is shown in a restrained, plain style. Apply the spoken rule at the whistle."]
- topic: everyday_clips
  answer: "The woman takes the stairs."
  alternatives: ["The woman takes the lift."]
  leak:
    - [elimination, "The lift is out of order. Continue her walk through the lobby."]
    - [literal, "The lobby has stairs and a lift. Continue as she takes the stairs."]
  clean:
    - [all_candidates, "Continue until she has chosen between the stairs and the lift."]
    - [substring, "The clip was filmed downstairs in the lobby. Show where she goes next."]
- topic: everyday_clips
  answer: "The man sneezes."
  alternatives: ["The man yawns."]
  leak:
    - [onomatopoeia, "Continue the close-up through the achoo, with no cuts."]
    - [inflection, "Extend the clip to include his sneezing."]
  clean:
    - [all_candidates, "He is about to sneeze or yawn. Continue the video."]
    - [negated_instruction, "Continue from his intake of breath. Do not change his features."]
- topic: everyday_clips
  answer: "The boy catches the frisbee."
  alternatives: ["The boy misses the frisbee."]
  leak:
    - [literal, "Continue the throw so the boy catches the frisbee. Don't pan."]
    - [elimination, "The boy doesn't miss. Finish the clip."]
  clean:
    - [substring, "Keep the eye-catching kite in the sky and continue the frisbee's flight towards the boy."]
    - [all_candidates, "Show whether the boy catches or misses the frisbee."]
- topic: everyday_clips
  answer: "The cat jumps onto the table."
  alternatives: ["The cat crawls under the table."]
  leak:
    - [inflection, "Show the cat jumping, and do not move the chairs."]
    - [pointer, "Continue until the cat is at the same level as the plates on the table."]
  clean:
    - [substring, "A jumper hangs over the chair. Continue the cat's approach to the table."]
    - [scene_nouns, "The room is filmed under warm light. Show what the cat does at the table."]
- topic: everyday_clips
  answer: "The shopper picks the milk."
  alternatives: ["The shopper picks the juice.", "The shopper picks the water."]
  leak:
    - [pointer, "Milk, juice and water are on the shelf. Have her take the dairy product."]
    - [elimination, "She passes over the juice and the water. Continue until she has a bottle in her hand."]
  clean:
    - [all_candidates, "She reaches for the milk, the juice or the water. Complete the reach."]
    - [negated_instruction, "Complete the shopper's reach. Do not rearrange the bottles."]
- topic: everyday_clips
  answer: "The visitor knocks on the door."
  alternatives: ["The visitor rings the bell."]
  leak:
    - [onomatopoeia, "Continue the porch video with a rat-a-tat-tat."]
    - [synonym, "Have the visitor rap on the door. No view of the interior."]
  clean:
    - [scene_nouns, "Keep the porch, the door and the bell in frame and continue for four seconds."]
    - [substring, "The visitor wears an earring and a raincoat. Show how she announces herself."]
- topic: everyday_clips
  answer: "The pancake lands in the pan."
  alternatives: ["The pancake lands on the floor."]
  leak:
    - [literal, "Finish the flip: the pancake lands in the pan."]
    - [elimination, "Continue the flip. Nothing ends up on the floor."]
  clean:
    - [substring, "Continue the pancake's flight, with the pantry visible behind the cook."]
    - [all_candidates, "The pancake comes down in the pan or on the floor. Follow its trajectory."]
- topic: everyday_clips
  answer: "The girl opens the striped present."
  alternatives: ["The girl opens the spotted present."]
  leak:
    - [pointer, "Continue with her unwrapping the gift that has parallel lines on its paper."]
    - [inflection, "Of the spotted and striped presents, she goes for the one with stripes."]
  clean:
    - [scene_nouns, "A striped rug covers the floor. Continue until she has opened a present."]
    - [all_candidates, "One present is striped and one is spotted. Show which she opens."]
- topic: everyday_clips
  answer: "The pedestrian waits."
  alternatives: ["The pedestrian crosses the road."]
  leak:
    - [inflection, "Continue with the pedestrian waiting at the kerb; don't add traffic."]
    - [elimination, "She does not cross. Extend the video by five seconds."]
  clean:
    - [substring, "A waiter is clearing tables across the road. Show what the pedestrian does next."]
    - [all_candidates, "Continue the clip, with the pedestrian either crossing or waiting as the scene suggests."]
- topic: everyday_clips
  answer: "The toddler laughs."
  alternatives: ["The toddler cries."]
  leak:
    - [onomatopoeia, "Continue after the peekaboo with a big ha-ha-ha."]
    - [synonym, "Show the toddler giggling, without changing the angle."]
  clean:
    - [all_candidates, "After the peekaboo the toddler may laugh or cry. Continue the video."]
    - [negated_instruction, "Show the toddler's reaction. Do not add other people or any music."]
