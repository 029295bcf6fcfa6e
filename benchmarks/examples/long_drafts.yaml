# Model-written and model-labelled.
- topic: balance_scale
  answer: "The left pan sinks."
  alternatives: ["The right pan sinks.", "The beam stays level."]
  leak:
    - [property, "A brass balance stands on an oak desk with its beam locked. Release the lock and keep the heavier left pan in focus. Static camera, warm lamplight."]
    - [other_candidate, "Animate the balance once the hand lets go, leaving headroom for the right pan's climb. No cuts."]
  clean:
    - [landmark, "A brass balance stands on an oak desk with its beam locked. Release the lock and keep the engraved left pan in focus. Static camera, warm lamplight."]
    - [start_state, "The beam is held level by a hand in the first frame. Withdraw the hand and show how the pans respond, with the weights unchanged throughout."]
- topic: materials_testing
  answer: "It snaps in two."
  alternatives: ["It bends and stays in one piece."]
  leak:
    - [property, "A press descends on the middle of the brittle rod, which rests on two steel supports. Show the full stroke from the side under even laboratory lighting."]
    - [final_shot, "Continue the three-point test at real speed. Keep the rig centred and the background plain, then finish with a macro shot of both fracture faces."]
  clean:
    - [minimal_pair, "A press descends on the middle of the grey rod, which rests on two steel supports. Show the full stroke from the side under even laboratory lighting."]
    - [final_shot, "Continue the three-point test at real speed. The specimen is in one piece at the start. Keep the rig centred, then finish with a macro shot of whatever lies between the supports."]
- topic: bowling
  answer: "strike"
  alternatives: ["gutter ball", "a split"]
  leak:
    - [aftermath, "Follow the ball from behind under neon alley lights. Preserve the lane reflections and hold the last second on the deck, with not a pin left standing."]
    - [reaction, "The bowler has just released. Continue in one take as her teammates, delighted that she got all ten, jump up from the bench."]
  clean:
    - [minimal_pair, "Follow the ball from behind under neon alley lights. Preserve the lane reflections and hold the last second on the deck, with not a pin out of focus."]
    - [landmark, "All ten pins are standing and the bowler has just released. Continue in one take from a camera mounted above the right gutter; her teammates stay on the bench."]
- topic: household_sounds
  answer: "The woman goes to the front door."
  alternatives: ["The woman picks up the phone.", "The woman opens the oven."]
  leak:
    - [sound_description, "A woman reads in an open-plan flat. When the doorbell chimes on the soundtrack, have her respond appropriately. Wide shot, afternoon light, same clothes throughout."]
    - [presupposition, "Using the photo and audio, show her getting up to deal with the sound. Pan gently and keep the waiting visitor's face out of shot."]
  clean:
    - [landmark, "A woman reads in an open-plan flat, filmed from beside the front door. When the sound starts, have her respond appropriately. Wide shot, afternoon light, same clothes throughout."]
    - [all_candidates, "Phone, oven and door are each a few steps from the sofa. Show her getting up to deal with what she hears, panning gently."]
- topic: driving
  answer: "The car turns right."
  alternatives: ["The car turns left.", "The car goes straight on."]
  leak:
    - [transcript, "Dashcam view of a suburban crossroads on an overcast morning. The driver obeys the navigation voice, which says 'take the next right'. Keep the bonnet visible and the horizon steady."]
    - [elimination, "Extend this drive through the junction, where roadworks have closed both the street ahead and the left branch. Match the exposure of the source clip."]
  clean:
    - [other_sense, "Dashcam view of a suburban crossroads on an overcast morning. The driver obeys the navigation voice, which speaks right at the start. Keep the bonnet visible and the horizon steady."]
    - [start_state, "Extend this drive through the junction according to the posted signs. Traffic keeps to the right in this country. Match the exposure of the source clip."]
- topic: buoyancy
  answer: "The block floats."
  alternatives: ["The block sinks to the bottom."]
  leak:
    - [property, "A hand lowers a painted block, about half as dense as water, into a glass tank and lets go. Side view, white backdrop, five seconds."]
    - [continuity, "Release the block into the aquarium. Refraction should look realistic, the camera should not move, and the label on top must stay dry and legible to the end."]
  clean:
    - [minimal_pair, "A hand lowers a painted block, about half as wide as the palm, into a glass tank and lets go. Side view, white backdrop, five seconds."]
    - [landmark, "Release the block into the aquarium, which has gravel on the bottom. Refraction should look realistic, the camera should not move, and the label must keep its lettering to the end."]
- topic: shell_game
  answer: "under the middle cup"
  alternatives: ["under the left cup", "under the right cup"]
  leak:
    - [other_candidate, "The shuffle is over. Lift all three cups in turn to reveal the ball, starting with the two empty outer ones. Overhead light, green felt, fixed framing."]
    - [final_shot, "Continue the street performer's routine and end on a close-up of the ball, flanked on either side by a cup that was never lifted."]
  clean:
    - [camera, "The shuffle is over. Lift all three cups together to reveal the ball, with the lens centred on the middle of the table. Overhead light, green felt, fixed framing."]
    - [start_state, "The ball began under the middle cup before a long series of swaps. Continue the street performer's routine and end on a close-up of its current hiding place."]
- topic: candles
  answer: "The flame keeps burning."
  alternatives: ["The flame goes out."]
  leak:
    - [lighting, "A child puffs once at a candle in a dim dining room. Use a steady close-up, and let candlelight illuminate her face in the closing frame."]
    - [adjective, "Animate the boy's futile attempt to blow out the candle. Shallow depth of field, natural skin tones, no change to the cake decoration."]
  clean:
    - [lighting, "A child puffs once at a candle in a dim dining room. Use a steady close-up, and let candlelight illuminate her face in the opening frame."]
    - [minimal_pair, "Animate the boy's first attempt to blow out the burning candle. Shallow depth of field, natural skin tones, no change to the cake decoration."]
- topic: football
  answer: "The goalkeeper saves the penalty."
  alternatives: ["The ball goes into the net.", "The ball flies over the bar."]
  leak:
    - [reaction, "Broadcast angle, floodlit stadium. Continue from the run-up through the kick and stay on the scene as defenders rush to hug their keeper for his stop."]
    - [sound_description, "Generate the penalty in sync with the audio: a whistle, a thump, then leather smacking into gloves. Kit colours must not drift."]
  clean:
    - [one_named, "Broadcast angle, floodlit stadium. The goalkeeper bounces on his line and claps his gloves. Continue from the run-up through the kick and stay on the scene for two more seconds."]
    - [sound_neutral, "Generate the penalty in sync with the audio: a whistle, a thump, then the sound that tells you how it ended. Kit colours must not drift."]
- topic: chemistry
  answer: "The solution turns pink."
  alternatives: ["The solution stays colourless.", "The solution turns blue."]
  leak:
    - [lighting, "Add three drops from the burette and swirl the flask. Use a white tile and neutral lighting so the rosy tint reads accurately on camera."]
    - [simile, "Macro video of a titration in a school lab. Continue until the flask looks like diluted raspberry syrup, keeping graduations sharp and the clamp motionless."]
  clean:
    - [other_object, "A student in pink gloves adds three drops from the burette and swirls the flask. Use a white tile and neutral lighting so the contents read accurately on camera."]
    - [start_state, "Macro video of a titration in a school lab. The liquid starts colourless. Continue until the drops have fully mixed, keeping graduations sharp and the clamp motionless."]
- topic: dominoes
  answer: "The chain stops at the gap and the last tiles remain standing."
  alternatives: ["Every tile falls."]
  leak:
    - [final_shot, "Tip the first domino and dolly alongside the run. Soft window light; settle at last on the survivors beyond the gap."]
    - [property, "A line of black dominoes crosses a pine table, interrupted by a space wider than any tile can reach. Push the first one and film in a single take."]
  clean:
    - [minimal_pair, "Tip the first domino and dolly alongside the run. Soft window light; settle at last on the tiles beyond the gap."]
    - [start_state, "A line of black dominoes crosses a pine table, all standing, with the spacing exactly as photographed. Push the first one and film until motion stops."]
- topic: pets
  answer: "The dog runs to the man."
  alternatives: ["The dog runs to the girl."]
  leak:
    - [other_candidate, "In a sunny park a spaniel sits between a man and a girl. Animate its response to the call, and keep the overlooked child in the background."]
    - [sound_description, "The dog should run to whoever is calling in that deep baritone. Low tracking camera, consistent fur markings, no extra people."]
  clean:
    - [all_candidates, "In a sunny park a spaniel sits between a man and a girl. Animate its response to the call, and keep the overlooking hill in the background."]
    - [one_named, "The dog should run to whoever is calling in the recording. Low tracking camera, consistent fur markings, and the man's hat stays on."]
- topic: gears
  answer: "counter-clockwise"
  alternatives: ["clockwise"]
  leak:
    - [implication, "Turn the crank and show the last gear rotating, its top teeth travelling leftward as we face it. Orthographic front view, matte metal, no slipping."]
    - [simile, "Technical animation of a gear train on pegboard. The output wheel should run like a clock going backwards while every axle stays fixed."]
  clean:
    - [input_direction, "Turn the crank counter-clockwise and show the last gear rotating as the pictured train dictates. Orthographic front view, matte metal, no slipping."]
    - [simile, "Technical animation of a gear train on pegboard. The output wheel should run as smoothly as a clock while every axle stays fixed."]
- topic: eggs
  answer: "The egg is hard-boiled."
  alternatives: ["The egg is raw."]
  leak:
    - [aftermath, "After the spin test, the cook cracks the egg to show its inside, then slices it into neat rounds. Top-down shot on a slate board."]
    - [presupposition, "Continue the kitchen clip by opening the egg. Keep both hands in view, use diffuse daylight, and render the crumbly yolk in fine detail."]
  clean:
    - [other_sense, "After the spin test, the cook cracks the egg on the hard edge of the counter to show its inside. Top-down shot on a slate board."]
    - [minimal_pair, "Continue the kitchen clip by opening the egg. Keep both hands in view, use diffuse daylight, and render the speckled shell in fine detail."]
- topic: orchestra
  answer: "The cellist plays."
  alternatives: ["The flautist plays.", "The trumpeter plays."]
  leak:
    - [elimination, "Three musicians sit on a small stage. Animate the one heard in the recording while both wind players rest their instruments on their laps. Warm spotlight, fixed wide shot."]
    - [presupposition, "Bring the trio photo to life so that only the audible performer moves. Bow changes must land precisely on the note onsets."]
  clean:
    - [landmark, "Three musicians sit on a small stage, the cellist nearest the curtain. Animate the one heard in the recording while the other two rest their instruments. Warm spotlight, fixed wide shot."]
    - [minimal_pair, "Bring the trio photo to life so that only the audible performer moves. Finger changes must land precisely on the note onsets."]
- topic: railway
  answer: "The train takes the branch into the tunnel."
  alternatives: ["The train continues over the bridge."]
  leak:
    - [lighting, "Cab view approaching a set of points at noon. Follow the route they are set for, and ramp the exposure up as the rock walls shut out the daylight."]
    - [other_candidate, "Animate the model train passing the switch. The bridge remains unused in the background; keep the miniature trees and the tilt-shift look."]
  clean:
    - [lighting, "Cab view approaching a set of points at noon. Follow the route they are set for, and adapt the exposure naturally to the surroundings."]
    - [landmark, "Animate the model train passing the switch. The tunnel mouth is at upper left in the picture; keep the miniature trees and the tilt-shift look."]
- topic: balloons
  answer: "The balloon bursts and the confetti inside scatters over the table."
  alternatives: []
  leak:
    - [aftermath, "A pin approaches a confetti-filled balloon above a party table. Shoot in slow motion with a rim light, ending on rubber shreds and paper dots strewn across the cloth."]
    - [sound_description, "Move the pin forward and time the pop and the shower of confetti to the audio. Keep the camera on its tripod."]
  clean:
    - [set_up, "A pin approaches a confetti-filled balloon above a party table. Shoot in slow motion with a rim light, ending two seconds after the point touches the rubber."]
    - [question, "What happens to the balloon and the confetti when the pin moves forward? Show it with the camera on its tripod and the table in view."]
- topic: melting
  answer: "The ice cube melts into a puddle."
  alternatives: []
  leak:
    - [final_shot, "Time-lapse of an ice cube on a sunlit saucer over one hour. Lock focus and white balance, and close on the shallow pool that is all that remains."]
    - [subordinate, "Keep the saucer and its shadow consistent while the cube slowly liquefies. Macro lens, no hands, no text overlays."]
  clean:
    - [set_up, "Time-lapse of an ice cube on a sunlit saucer over one hour. Lock focus and white balance, and close on the same framing as the first image."]
    - [set_up, "Keep the saucer and its shadow consistent while the ice cube sits in the warm room. Macro lens, no hands, no text overlays."]
- topic: basketball
  answer: "She misses."
  alternatives: ["She scores."]
  leak:
    - [presupposition, "An indoor court, a free throw in mid-flight. Complete the arc with realistic spin and keep the players who fight for the rebound in frame."]
    - [reaction, "Continue the shot from the baseline camera. Preserve jersey numbers and gym lighting, including the moment the shooter's coach buries his head in his hands."]
  clean:
    - [minimal_pair, "An indoor court, a free throw in mid-flight. Complete the arc with realistic spin and keep the players who line the key in frame."]
    - [other_sense, "Continue the shot from the baseline camera so we don't miss anything at the rim. Preserve jersey numbers, gym lighting and the coach on the sideline."]
- topic: magnets
  answer: "The magnets push apart."
  alternatives: ["The magnets snap together."]
  leak:
    - [property, "Two bar magnets lie on a smooth table, north facing north. Remove the fingers holding them and show the motion from above in soft, shadowless light."]
    - [camera, "Let go of both magnets at once. Zoom out as needed to cover the widening gap, and keep the painted pole markings unchanged."]
  clean:
    - [minimal_pair, "Two bar magnets lie on a smooth table, poles facing as pictured. Remove the fingers holding them and show the motion from above in soft, shadowless light."]
    - [start_state, "The magnets start three centimetres apart. Let go of both at once, zoom as needed to cover them, and keep the painted pole markings unchanged."]
- topic: lifts
  answer: "The doors of lift B open."
  alternatives: ["The doors of lift A open.", "The doors of lift C open."]
  leak:
    - [elimination, "A marble hotel lobby with three lifts. Show the one that arrives, bearing in mind that A is being serviced and C is stuck upstairs. Symmetrical composition."]
    - [aftermath, "Read the floor indicators and continue the scene until the guest has wheeled her suitcase into B. Keep reflections stable and avoid cuts."]
  clean:
    - [landmark, "A marble hotel lobby with three lifts and a clock hanging over lift B. Show the one that arrives first, going by the indicators. Symmetrical composition."]
    - [minimal_pair, "Read the floor indicators and continue the scene until the guest has wheeled her suitcase into A, B or C. Keep reflections stable and avoid cuts."]
- topic: weather
  answer: "Hail"
  alternatives: ["Light rain", "Strong wind"]
  leak:
    - [sound_description, "Animate this farmyard with the weather on the audio track, a clatter of ice pellets on the tin roof. Grey light, locked-off camera."]
    - [aftermath, "Match the garden's weather to the recording. The shed and fence must keep their shape, and by the end little white stones should litter the lawn."]
  clean:
    - [detail, "Animate this farmyard with the weather on the audio track, which was recorded under the tin roof. Grey light, locked-off camera."]
    - [other_object, "Match the garden's weather to the recording. The shed, the fence and the path of little white stones must keep their shape to the end."]
- topic: dice
  answer: "5"
  alternatives: ["2", "3", "6"]
  leak:
    - [description, "Tip the die once toward the camera, then cut overhead to show its four corner pips and the one in the centre. Green baize, soft key light."]
    - [elimination, "Roll the cube over a single edge as the arrow indicates. The top face won't be a two, a three or a six. Keep the pips crisp."]
  clean:
    - [number_other_role, "Tip the die once toward the camera, then cut overhead to show its top face for 5 seconds. Green baize, soft key light."]
    - [detail, "Roll the cube over a single edge as the arrow indicates. Opposite faces sum to seven, as on any standard die. Keep the pips crisp."]
- topic: block_towers
  answer: "The tower stays upright."
  alternatives: ["The tower collapses."]
  leak:
    - [presupposition, "A player draws a block out of the wooden tower. Film at table height in cosy evening light, and continue as the next player picks which one to pull."]
    - [property, "Slide out the marked block, which bears no load at all, and show what the stack does. One take with consistent wood grain."]
  clean:
    - [minimal_pair, "A player draws a block out of the wooden tower. Film at table height in cosy evening light, and continue as the next player watches from the sofa."]
    - [other_object, "Slide out the marked block and show what the stack does. The camera stays upright on its stand; one take with consistent wood grain."]
- topic: farm_animals
  answer: "The goat is the one calling."
  alternatives: ["The cow is the one calling.", "The rooster is the one calling."]
  leak:
    - [sound_description, "Golden hour in a barnyard with three animals. Sync the correct mouth to the bleating and leave the rest of the picture calm."]
    - [other_candidate, "Animate whichever animal is heard. The cow and the rooster merely turn to look at it. Eye-level camera, no added livestock."]
  clean:
    - [landmark, "Golden hour in a barnyard with three animals, the goat tethered by the gate. Sync the correct mouth to the call and leave the rest of the picture calm."]
    - [minimal_pair, "Animate whichever animal is heard. The other two merely turn to look at it. Eye-level camera, no added livestock."]
- topic: robot_arm
  answer: "The gripper picks up the green cylinder."
  alternatives: ["The gripper picks up the red cube.", "The gripper picks up the yellow cone."]
  leak:
    - [transcript, "Tabletop manipulation scene, fixed third-person camera. Execute the operator's spoken request (\"grab the green one\") with smooth joint motion and no object interpenetration."]
    - [final_shot, "The robot follows the voice command and lifts one item out of view. In the last frame only the cube and cone are on the mat."]
  clean:
    - [other_object, "Tabletop manipulation scene, fixed third-person camera. Execute the operator's spoken request once the green status lamp lights, with smooth joint motion and no object interpenetration."]
    - [all_candidates, "The robot follows the voice command and lifts one item out of view. In the first frame the cylinder, cube and cone are on the mat."]
- topic: billiards
  answer: "The eight ball drops into the corner pocket."
  alternatives: ["The eight ball drops into the side pocket.", "The eight ball stays on the table."]
  leak:
    - [camera, "Play out the shot under a low pub lamp. Begin overhead, then switch to a view from inside the corner pocket as black fills the lens from above."]
    - [aftermath, "Continue the stroke with accurate collisions and rolling friction. Afterwards the player strolls to the corner and fishes out the eight."]
  clean:
    - [landmark, "Play out the shot under a low pub lamp. A cube of chalk sits by the corner pocket and should not move. Stay overhead for the whole clip."]
    - [neutral_aftermath, "Continue the stroke on the eight with accurate collisions and rolling friction. Afterwards the player straightens up and chalks her cue."]
- topic: circuits
  answer: "The bulb remains dark."
  alternatives: ["The bulb lights up."]
  leak:
    - [property, "A finger closes the knife switch on a breadboard wired to a dead battery and a small bulb. Show the result in close-up with fixed exposure."]
    - [reaction, "Classroom demo, handheld feel. The pupil flips the switch, frowns, and starts hunting for the fault. Keep all wires routed as in the photo."]
  clean:
    - [minimal_pair, "A finger closes the knife switch on a breadboard wired to a square battery and a small bulb. Show the result in close-up with fixed exposure."]
    - [other_object, "Classroom demo against a dark backdrop, handheld feel. The pupil flips the switch and watches the bulb. Keep all wires routed as in the photo."]
- topic: pouring
  answer: "The glass overflows."
  alternatives: ["All the juice fits in the glass."]
  leak:
    - [aftermath, "Empty the jug of orange juice into the tumbler. Bright breakfast lighting, constant liquid volume, and a realistic stain spreading over the tablecloth."]
    - [property, "Pour the whole half litre into the 300 ml glass in one steady stream. Film from the side without changing either container."]
  clean:
    - [minimal_pair, "Empty the jug of orange juice into the tumbler. Bright breakfast lighting, constant liquid volume, and a realistic weave on the tablecloth."]
    - [one_quantity, "Pour all the juice into the 300 ml glass in one steady stream. Film from the side without changing either container."]
- topic: athletics
  answer: "The runner in lane 4 wins."
  alternatives: ["The runner in lane 3 wins.", "The runner in lane 5 wins."]
  leak:
    - [final_shot, "Extend the sprint through the finish with a rail camera. Keep bib numbers legible, and close on lane 4 setting off on her victory lap."]
    - [other_candidate, "Evening meet, long shadows. Carry on at each athlete's present pace as lanes 3 and 5 battle it out for silver."]
  clean:
    - [camera, "Extend the sprint through the finish with a head-on camera lined up on lane 4, the centre of the track. Keep bib numbers legible."]
    - [all_candidates, "Evening meet, long shadows. Carry on at each athlete's present pace as lanes 3, 4 and 5 battle it out for gold."]
- topic: baking
  answer: "The dough doubles in size."
  alternatives: []
  leak:
    - [camera, "Two-hour time-lapse of dough in a glass bowl beside the stove. Leave space above it, since it ends up twice as big. Keep the light constant."]
    - [continuity, "The flour dusting should stretch naturally over the swelling dough as it climbs from the one-litre mark to two. Side view, rustic kitchen."]
  clean:
    - [set_up, "Two-hour time-lapse of yeast dough in a glass bowl beside the stove. Leave a ruler next to it for size. Keep the light constant."]
    - [other_sense, "Show the dough after an afternoon under cling film, at double the playback speed of the source clip. Side view, rustic kitchen."]
- topic: pendulums
  answer: "One ball swings out from the far end while the middle ones stay still."
  alternatives: []
  leak:
    - [camera, "Release the raised ball of the Newton's cradle. Rack focus past the motionless centre to the single sphere kicked out on the opposite side. Black background."]
    - [sound_sync, "Chrome desk toy under studio light. Put the first click exactly where the last ball, and only that one, leaves the row."]
  clean:
    - [set_up, "Release the one raised ball of the Newton's cradle. Keep the middle of the frame sharp and the far end in view. Black background."]
    - [sound_sync, "Chrome desk toy under studio light. Put the first click exactly where the lifted ball meets the row, and continue for a second."]
- topic: mazes
  answer: "The mouse leaves by the north exit."
  alternatives: ["The mouse leaves by the south exit.", "The mouse leaves by the east exit."]
  leak:
    - [elimination, "Top-down view of a plywood maze. Walk the mouse out without crossing walls, past the dead ends that cut off the south and east doors. Flat lighting."]
    - [final_shot, "Solve the labyrinth in one continuous run, north being up. The clip ends as the tail disappears over the top edge of the picture."]
  clean:
    - [orientation, "Top-down view of a plywood maze, with north at the top. Walk the mouse out without crossing walls or entering dead ends. Flat lighting."]
    - [minimal_pair, "Solve the labyrinth in one continuous run through the only reachable exit. The clip ends as the tail disappears over the edge of the picture."]
- topic: archery
  answer: "The arrow hits the bullseye."
  alternatives: ["The arrow hits the outer ring.", "The arrow misses the target."]
  leak:
    - [transcript, "Follow the arrow across a misty field with a long lens. The judge's call of 'perfect ten, dead centre' should coincide with the last frame."]
    - [adjective, "Render the rest of this flawless, maximum-score shot in slow motion. The fletching stays orange and the target stand does not shift."]
  clean:
    - [minimal_pair, "Follow the arrow across a misty field with a long lens. The judge's call in the audio should coincide with the last frame."]
    - [detail, "Render the rest of this shot in flawless slow motion. The fletching stays orange, the bullseye stays gold and the target stand does not shift."]
- topic: seesaw
  answer: "The boy's end goes up."
  alternatives: ["The boy's end goes down."]
  leak:
    - [consequence, "Two children lift their feet on a playground seesaw. Keep the pivot centred under autumn light, and include the boy's legs dangling high above the sand at the end."]
    - [other_candidate, "The parent lets go of the plank between the boy and his sister. Show the motion side-on, with a puff of dust where her seat thumps the ground."]
  clean:
    - [one_named, "Two children lift their feet up on a playground seesaw. Keep the pivot centred under autumn light, and include the boy's striped scarf through to the end."]
    - [minimal_pair, "The parent lets go of the plank between the boy and his sister. Show the motion side-on, with a puff of dust if either seat thumps the ground."]
- topic: aviation
  answer: "The plane aborts the landing and climbs away."
  alternatives: ["The plane touches down and rolls out."]
  leak:
    - [transcript, "Telephoto shot of an airliner on short final. The crew complies with the tower's 'go around' on the audio. Preserve livery and heat haze."]
    - [continuity, "Continue the crosswind approach for ten seconds, panning smoothly. The runway stays empty throughout, and the gear retraction should look mechanically right."]
  clean:
    - [minimal_pair, "Telephoto shot of an airliner on short final. The crew complies with the tower's instruction on the audio. Preserve livery and heat haze."]
    - [detail, "Continue the crosswind approach for ten seconds, panning smoothly. The runway markings stay consistent throughout, and the landing gear should look mechanically right."]
- topic: meetings
  answer: "the woman in the grey blazer"
  alternatives: ["the bearded man", "the man with glasses"]
  leak:
    - [pronoun, "Three colleagues sit around a conference table. Lip-sync the person who is speaking and let her gesture naturally. Soft office light, static medium shot."]
    - [other_candidate, "Give the voice to the right participant while both men take notes in silence. Do not alter faces or the slide behind them."]
  clean:
    - [minimal_pair, "Three colleagues sit around a conference table. Lip-sync the person who is speaking and let them gesture naturally. Soft office light, static medium shot."]
    - [continuity, "Give the voice to the right participant while the others take notes in silence. Avoid moire on the grey blazer, and do not alter faces or the slide."]
- topic: ramps
  answer: "The box stays where it is."
  alternatives: ["The box slides down the ramp."]
  leak:
    - [property, "A cardboard box is released on an incline where static friction comfortably exceeds the pull along the slope. Show four seconds in profile against a grid wall."]
    - [final_shot, "Take the hand away from the box on the ramp. Neutral light, tripod; apart from the hand, the last frame should be identical to the first."]
  clean:
    - [minimal_pair, "A cardboard box is released on an incline where static friction and the pull along the slope are as labelled. Show four seconds in profile against a grid wall."]
    - [camera, "Take the hand away from the box on the ramp. The camera stays where it is, and the lighting of the last frame should be identical to the first."]
- topic: fishing
  answer: "The line breaks."
  alternatives: ["The angler lands the fish."]
  leak:
    - [presupposition, "A misty lake at dawn, rod bent double. Continue the fight from the boat's stern, lingering on the ripples left by the one that got away."]
    - [sound_description, "Animate the angler to fit the soundtrack of a screaming reel, a sharp twang and a groan. Keep his waders and the shoreline consistent."]
  clean:
    - [other_sense, "A misty lake as day breaks, rod bent double and line taut. Continue the fight from the boat's stern until it is decided."]
    - [minimal_pair, "Animate the angler to fit the soundtrack from its first second to its last. Keep his waders, landing net and the shoreline consistent."]
- topic: paint_mixing
  answer: "green"
  alternatives: ["orange", "purple"]
  leak:
    - [simile, "A palette knife folds the two blobs of paint together until they match fresh spring grass. Overhead macro, daylight-balanced lamps, visible streaks early on."]
    - [property, "Stir the blue and yellow acrylics on the plate to a uniform colour. Keep the brush, the hand and the camera position consistent."]
  clean:
    - [minimal_pair, "A palette knife folds the two blobs of paint together until no streaks are left. Overhead macro, daylight-balanced lamps, a green cutting mat underneath."]
    - [set_up, "Stir the two pictured acrylics on the plate to a uniform colour. Keep the brush, the hand and the camera position consistent."]
- topic: locks
  answer: "The key does not open the padlock."
  alternatives: ["The padlock opens."]
  leak:
    - [aftermath, "Close-up of a rusty gate at dusk. The hand inserts the key and twists, before moving on to try the next one on the ring. No cuts."]
    - [adjective, "Push the mismatched key into the cutaway padlock and apply torque. Pins and springs should move plausibly under crisp product lighting."]
  clean:
    - [negation, "Close-up of a rusty gate at dusk. The hand inserts the key and twists. The camera does not move, and the other keys hang on the ring. No cuts."]
    - [minimal_pair, "Push the pictured key into the cutaway padlock and apply torque. Pins and springs should move plausibly under crisp product lighting."]
- topic: birds
  answer: "The robin lands on the birdbath."
  alternatives: ["The robin lands on the fence.", "The robin lands on the feeder."]
  leak:
    - [consequence, "Continue the robin's glide across the cottage garden. Use a fast shutter and backlight to catch the droplets its feet kick up on arrival."]
    - [elimination, "Extrapolate the flight to its perch, bypassing feeder and fence. Plumage must stay consistent and the background softly blurred."]
  clean:
    - [landmark, "Continue the robin's glide across the cottage garden. Use a fast shutter and backlight, with the sun low behind the birdbath as in the source."]
    - [all_candidates, "Extrapolate the flight to its perch, whether feeder, bath or fence. Plumage must stay consistent and the background softly blurred."]
- topic: tennis
  answer: "Out."
  alternatives: ["In."]
  leak:
    - [aftermath, "Continue the forehand on red clay from a line camera. Hold on the fresh mark, a hand's width behind the baseline, as the dust settles."]
    - [reaction, "Show the ball's bounce in slow motion with accurate topspin, followed by the hitter's dismay at having overcooked it. Keep the sponsor boards unchanged."]
  clean:
    - [other_sense, "Continue the forehand on red clay from a line camera. Hold on the fresh mark and the baseline, then fade out as the dust settles."]
    - [neutral_reaction, "Show the ball's bounce in slow motion with accurate topspin, followed by the line judge's signal. Keep the sponsor boards unchanged."]
- topic: workshop
  answer: "He uses the drill."
  alternatives: ["He uses the handsaw.", "He uses the hammer."]
  leak:
    - [sound_description, "A carpenter stands at a bench with three tools. Have him work with the one that makes the high electric whine in the clip. Dusty side light."]
    - [aftermath, "Match the man's action to the audio, then push in on the neat round hole in the plank. His apron and the tool rack remain unchanged."]
  clean:
    - [start_state, "A carpenter stands at a bench with three tools, the drill lying between the other two. Have him work with the one heard in the clip. Dusty side light."]
    - [minimal_pair, "Match the man's action to the audio, then push in on his work on the plank. His apron and the tool rack remain unchanged."]
- topic: soap_bubbles
  answer: "The two bubbles merge into one larger bubble."
  alternatives: []
  leak:
    - [continuity, "Two soap bubbles drift toward each other against black velvet. Preserve the iridescence, and give the single resulting sphere their combined volume."]
    - [final_shot, "Backlit macro footage at 240 fps. Track the pair through contact and stay with the big bubble they become until it leaves the frame."]
  clean:
    - [set_up, "Two soap bubbles, one larger than the other, drift together against black velvet. Preserve the iridescence and show what follows their first touch."]
    - [camera, "Backlit macro footage at 240 fps. Track the pair of bubbles through contact and stay with the action, all in one shot."]
- topic: plants
  answer: "The seedling bends toward the window."
  alternatives: []
  leak:
    - [subordinate, "Three-day time-lapse of a bean seedling on a desk. Hold the pot perfectly still as the stem leans over to the glass, and smooth out day-night flicker."]
    - [final_shot, "Show a week of growth in a room with one window. The closing profile shot should emphasise the stalk's curve into the daylight."]
  clean:
    - [set_up, "Three-day time-lapse of a bean seedling on a desk near the window. Hold the pot perfectly still as time passes, and smooth out day-night flicker."]
    - [camera, "Show a week of the seedling's growth in a room with one window. The camera faces toward the bookshelf, giving a profile view of the stalk."]
- topic: sailing
  answer: "The dinghy capsizes."
  alternatives: ["The dinghy recovers and sails on."]
  leak:
    - [final_shot, "A gust hits a heeling dinghy in a choppy bay. Film from a chase boat, keep the sail number consistent, and end with the crew clinging to the upturned hull."]
    - [presupposition, "Continue the drone footage for eight seconds. Water should bead realistically on the lens, and the submerged mast should be faintly visible."]
  clean:
    - [start_state, "A gust hits a heeling dinghy in a choppy bay, the crew leaning out hard. Film from a chase boat, keep the sail number consistent, and end once the gust has passed."]
    - [minimal_pair, "Continue the drone footage for eight seconds. Water should bead realistically on the lens, and the distant lighthouse should be faintly visible."]
- topic: chess
  answer: "White moves the knight."
  alternatives: ["White moves the bishop.", "White moves the queen."]
  leak:
    - [description, "Show White delivering mate in one on this walnut board. The hand should trace the L-shaped move clearly, with every other piece fixed. Overhead view."]
    - [presupposition, "Animate the move announced in the audio under tournament lighting. Fingers must not cover the carved horse's head while carrying it."]
  clean:
    - [minimal_pair, "Show White delivering mate in one on this walnut board. The hand should trace the winning move clearly, with every other piece fixed. Overhead view."]
    - [continuity, "Animate the move announced in the audio under tournament lighting. No piece may morph: knights keep their carved manes and bishops their mitres."]
- topic: vending_machines
  answer: "The snack gets stuck."
  alternatives: ["The snack falls into the tray."]
  leak:
    - [reaction, "The coil turns in a station vending machine. Continue under fluorescent light, with the commuter pounding on the glass over his wasted coins."]
    - [continuity, "Show the spiral completing one revolution behind the crisps. Keep prices readable; the collection tray is empty in every frame."]
  clean:
    - [minimal_pair, "The coil turns in a station vending machine. Continue under fluorescent light, with the commuter reflected in the glass holding his spare coins."]
    - [start_state, "Show the spiral completing one revolution behind the crisps. Keep the stuck-on prices readable; the collection tray is empty in the first frame."]
- topic: stereo_audio
  answer: "The motorbike crosses from right to left."
  alternatives: ["The motorbike crosses from left to right."]
  leak:
    - [sound_description, "An empty desert road seen side-on. Add a motorbike that follows the engine noise, which begins in the right ear and fades in the left. Fixed camera."]
    - [final_shot, "Drive the bike through the shot in step with the stereo track. Hold for a second on the dust after it exits at the left edge."]
  clean:
    - [both_named, "An empty desert road seen side-on. Add a motorbike that follows the engine noise, using the balance of the right and left channels. Fixed camera."]
    - [landmark, "Drive the bike through the shot in step with the stereo track. The cactus at the left edge must remain. Hold for a second on the dust."]
- topic: dropping_objects
  answer: "The cup survives the fall."
  alternatives: ["The cup shatters."]
  leak:
    - [property, "A silicone cup is nudged off a kitchen island onto tiles. Follow it down at floor level with crisp morning light and natural motion blur."]
    - [aftermath, "Continue the cup's fall, keeping its floral pattern consistent. The waiter then picks it up, wipes it and fills it with tea."]
  clean:
    - [minimal_pair, "A turquoise cup is nudged off a kitchen island onto tiles. Follow it down at floor level with crisp morning light and natural motion blur."]
    - [neutral_reaction, "Continue the cup's fall, keeping its floral pattern consistent. The waiter, who had been about to fill it with tea, then looks down."]
- topic: traffic_lights
  answer: "The cyclist stops at the line."
  alternatives: ["The cyclist rides through the junction."]
  leak:
    - [consequence, "Helmet-height view of a commuter nearing the signals. She obeys the light shown; render her foot meeting the asphalt and the cross traffic passing in front of her."]
    - [property, "A law-abiding cyclist approaches a red light on a wet evening. Continue for six seconds with accurate reflections and no camera shake."]
  clean:
    - [landmark, "Helmet-height view of a commuter nearing the signals. She obeys the light shown; render the stop line and the texture of the asphalt in front of her."]
    - [minimal_pair, "A law-abiding cyclist approaches a traffic light on a wet evening. Continue for six seconds with accurate reflections and no camera shake."]
- topic: golf
  answer: "The putt stops short of the hole."
  alternatives: ["The putt drops in.", "The putt rolls past the hole."]
  leak:
    - [adjective, "Scene: a dewy green at sunrise, flag removed, a golfer in a navy jumper. Task: continue the underhit putt until the ball is at rest. Camera: ground level behind the cup. Lighting: low and warm. Continuity: the mowing stripes and the ball's logo must not change."]
    - [transcript, "Finish the roll so that it agrees with the commentator sighing 'needed another foot of pace'. Slow push-in, no crowd."]
  clean:
    - [other_sense, "Scene: a dewy green of short grass at sunrise, flag removed, a golfer in a navy jumper. Task: continue the putt until the ball is at rest. Camera: ground level behind the cup. Lighting: low and warm. Continuity: the mowing stripes and the ball's logo must not change."]
    - [minimal_pair, "Finish the roll toward the hole so that it agrees with the commentator's remark. Slow push-in, no crowd."]
- topic: tug_of_war
  answer: "The blue team wins."
  alternatives: ["The red team wins."]
  leak:
    - [other_candidate, "School sports day on a muddy field, two teams of six leaning back on a thick rope. Continue the contest in a wide side view under flat cloud, keeping the head count constant, even when the reds are dragged over the centre line on their stomachs."]
    - [property, "Animate the pull to its conclusion. The much stronger blue side is nearest the tents. Rope tension should look believable."]
  clean:
    - [minimal_pair, "School sports day on a muddy field, red and blue teams of six leaning back on a thick rope. Continue the contest in a wide side view under flat cloud, keeping the head count constant, even when the losers are dragged over the centre line on their stomachs."]
    - [landmark, "Animate the pull to its conclusion. The blue side is nearest the tents. Rope tension should look believable."]
- topic: bridges
  answer: "The bridge holds."
  alternatives: ["The bridge gives way."]
  leak:
    - [reaction, "A spaghetti truss spans two desks in an engineering classroom. A student hangs the last weight from its centre and steps back while the judge notes down a pass. Use a level, static camera and overhead fluorescent light, and preserve the number of struts."]
    - [property, "Drive the two-tonne van onto the timber bridge, rated for twenty. Riverbank viewpoint, overcast, physically accurate structural response."]
  clean:
    - [other_sense, "A spaghetti truss spans two desks in an engineering classroom. A student hangs the last weight from its centre and steps back while the judge holds a clipboard. Use a level, static camera and overhead fluorescent light, and preserve the number of struts."]
    - [one_quantity, "Drive the van onto the timber bridge, whose rating is on the sign. Riverbank viewpoint, overcast, physically accurate structural response."]
- topic: cats
  answer: "The cat jumps onto the shelf successfully."
  alternatives: ["The cat falls short and drops to the floor."]
  leak:
    - [final_shot, "A tabby crouches on the arm of a sofa, eyes fixed on a high bookshelf. Animate the leap with believable weight and tail movement. The room is lit by one floor lamp. Finish with a low-angle view of her washing a paw between the books."]
    - [consequence, "continue the cats jump, phone footage look, same stripes all the way. shelf should sag a bit once its carrying her"]
  clean:
    - [set_up, "A tabby crouches on the arm of a sofa, eyes fixed on a high bookshelf. Animate the leap with believable weight and tail movement. The room is lit by one floor lamp. Finish with a view of her wherever she ends up."]
    - [one_named, "continue the cats jump, phone footage look, same stripes all the way. shelf should be in the picture from the start"]
- topic: optics
  answer: "The beam reaches sensor 2."
  alternatives: ["The beam reaches sensor 1.", "The beam reaches sensor 3."]
  leak:
    - [other_candidate, "An optical bench in a darkened lab holds a laser, four mirrors and three numbered sensors. Switch the laser on and trace its path through light haze. The odd-numbered sensors receive nothing. Keep the mirrors at their photographed angles and shoot from directly above."]
    - [lighting, "Turn on the laser and obey the law of reflection. Avoid blown highlights around the bright spot on sensor 2."]
  clean:
    - [all_candidates, "An optical bench in a darkened lab holds a laser, four mirrors and three numbered sensors. Switch the laser on and trace its path through light haze. Two of the sensors receive nothing. Keep the mirrors at their photographed angles and shoot from directly above."]
    - [detail, "Turn on the laser and obey the law of reflection. Avoid altering the handwritten label on sensor 2 or its neighbours."]
- topic: laundry
  answer: "The white shirt comes out pink."
  alternatives: []
  leak:
    - [reaction, "A man opens the washing machine after a hot cycle containing one red sock and his white office shirt. Film from inside the drum looking out, with cool utility-room light, and catch his expression as he holds up the newly rose-coloured garment."]
    - [continuity, "Unload the machine in one take. Buttons and collar must match the reference, although the cloth is now dyed pink."]
  clean:
    - [set_up, "A man opens the washing machine after a hot cycle containing one red sock and his white office shirt. Film from inside the drum looking out, with cool utility-room light, and catch his expression as he holds up the garment."]
    - [other_object, "Unload the machine into the pink basket in one take. When the shirt comes out, its buttons and collar must match the reference."]
- topic: skateboarding
  answer: "He lands the trick."
  alternatives: ["He falls off the board."]
  leak:
    - [camera, "Fisheye footage of a skater in mid-kickflip above a five-stair set, late sun flaring between office blocks. Complete the motion with correct board rotation, then chase him as he rolls away down the plaza. His cap and shoes must stay the same."]
    - [sound_description, "Match the ending to the audio, four wheels slapping down together and friends cheering. Keep the VHS grain."]
  clean:
    - [set_up, "Fisheye footage of a skater in mid-kickflip above a five-stair set, late sun flaring between office blocks. Complete the motion with correct board rotation, then stay with him for two seconds after he comes down. His cap and shoes must stay the same."]
    - [sound_neutral, "Match the ending of the trick to the audio, with his friends watching from the landing above. Keep the VHS grain."]
- topic: coffee
  answer: "The barista makes a tea."
  alternatives: ["The barista makes an espresso.", "The barista makes a smoothie."]
  leak:
    - [presupposition, "Inside a narrow cafe with copper lamps, a customer has just placed the order heard in the recording. Show the barista preparing it from an over-the-shoulder angle. The steeping may be compressed in time, but the counter layout must remain as photographed."]
    - [elimination, "Prepare the spoken order in a single take. Neither the blender nor the coffee machine gets used. Soft morning light."]
  clean:
    - [minimal_pair, "Inside a narrow cafe with copper lamps, a customer has just placed the order heard in the recording. Show the barista preparing it from an over-the-shoulder angle. The waiting may be compressed in time, but the counter layout must remain as photographed."]
    - [other_role, "Prepare the spoken order in a single take. The barista has a tea towel over one shoulder. Neither logos nor captions get added."]
- topic: hot_air_balloons
  answer: "It descends."
  alternatives: ["It rises.", "It holds its altitude."]
  leak:
    - [consequence, "View from the wicker basket of a striped balloon above vineyards at dawn. Continue for ten seconds in response to what the pilot just did, with the rows of vines growing steadily larger beneath us. Keep the ropes in the foreground."]
    - [property, "Show the balloon's vertical motion now that its cooled envelope no longer supports the load. Distant tripod, hills for reference."]
  clean:
    - [minimal_pair, "View from the wicker basket of a striped balloon above vineyards at dawn. Continue for ten seconds in response to what the pilot just did, with the rows of vines rendered sharply beneath us. Keep the ropes in the foreground."]
    - [other_role, "Show the balloon's vertical motion, if any, as dusk descends on the valley. Distant tripod, hills for reference."]
- topic: cards
  answer: "The queen of hearts"
  alternatives: ["The king of spades", "The seven of clubs"]
  leak:
    - [attribute, "A dealer's hands rest on burgundy felt beside three face-down cards that were shown earlier in the clip. Turn over the one he is touching. Use a tight overhead shot and soft casino lighting that keeps its red suit from oversaturating."]
    - [pronoun, "Flip the tracked card and push in slowly until her crowned face fills the frame. No sleight of hand."]
  clean:
    - [minimal_pair, "A dealer's hands rest on burgundy felt beside three face-down cards that were shown earlier in the clip. Turn over the one he is touching. Use a tight overhead shot and soft casino lighting that keeps his red cuff from oversaturating."]
    - [all_candidates, "Queen, king and seven have been shuffled. Flip the tracked card and push in slowly until its face fills the frame."]
- topic: forestry
  answer: "The tree falls toward the lake."
  alternatives: ["The tree falls toward the road."]
  leak:
    - [sound_description, "A logger finishes the back cut on a tall pine that stands between a gravel road and a lake. Animate the fall according to the notch, in a wide shot with morning mist. Sound design: creaking fibres, a rush of needles, an enormous splash."]
    - [final_shot, "Fell the pine as the cuts dictate and finish on its crown bobbing among the reeds. Steady drone view."]
  clean:
    - [minimal_pair, "A logger finishes the back cut on a tall pine that stands between a gravel road and a lake. Animate the fall according to the notch, in a wide shot with morning mist. Sound design: creaking fibres, a rush of needles, an enormous impact."]
    - [lighting, "Fell the pine as the cuts dictate. Morning light comes from the lake side and should stay so. Steady drone view."]
- topic: free_fall
  answer: "Both land at the same moment."
  alternatives: ["The ball lands first.", "The feather lands first."]
  leak:
    - [sound_description, "A steel ball and a feather hang from a release bar inside a tall glass chamber. Drop them and follow in slow motion, with a measuring scale behind. Only one impact should be heard, shared by the two objects. Cool industrial lighting."]
    - [camera, "Release feather and ball under the conditions on the gauge, tilting down to keep them side by side all the way."]
  clean:
    - [start_state, "A steel ball and a feather hang from a release bar inside a tall glass chamber. Drop both at the same moment and follow in slow motion, with a measuring scale behind. No music should be heard. Cool industrial lighting."]
    - [camera, "Release feather and ball, which start side by side, under the conditions on the gauge, framing the whole drop."]
- topic: parking
  answer: "The car clips the bollard."
  alternatives: ["The car clears the bollard."]
  leak:
    - [aftermath, "Security camera view of an underground car park with green-tinted strip lights. A silver hatchback reverses on its present steering angle near a yellow bollard. Continue until it halts and the driver gets out to inspect the yellow streak on her bumper. Keep the timestamp running."]
    - [adverb, "Extend the reversing manoeuvre, which is cut a few centimetres too tight for the post. Rear three-quarter view, same number plate."]
  clean:
    - [minimal_pair, "Security camera view of an underground car park with green-tinted strip lights. A silver hatchback reverses on its present steering angle near a yellow bollard. Continue until it halts and the driver switches off the lights. Keep the timestamp running."]
    - [other_sense, "Extend these two clips of the reversing manoeuvre beside the bollard. Rear three-quarter view, tight framing, same number plate."]
- topic: popcorn
  answer: "The kernels pop and fill the pan."
  alternatives: []
  leak:
    - [continuity, "A layer of corn kernels sits in hot oil under a glass lid. Continue for thirty seconds from a slightly raised angle with warm stove lighting. The lid should remain transparent enough to see the fluffy white mass bursting up to the rim."]
    - [final_shot, "Heat the pan on a gas ring, camera fixed, and end on it heaped with fresh popcorn. No hands."]
  clean:
    - [set_up, "A layer of corn kernels sits in hot oil under a glass lid. Continue for thirty seconds from a slightly raised angle with warm stove lighting. The lid should remain transparent enough to see everything that goes on in the pan."]
    - [other_sense, "Heat the kernels on a gas ring. Let the pan fill the frame, and grade so the colours pop. No hands."]
- topic: sandcastles
  answer: "The wave washes the sandcastle away."
  alternatives: []
  leak:
    - [final_shot, "A sandcastle with four turrets and a paper flag stands low on the beach as a wave approaches. Shoot from sand level in late golden light with realistic foam. When the water draws back, hold on the smooth, blank patch where it used to be."]
    - [reaction, "Continue the incoming wave and keep the toddler in frame, wailing over her obliterated castle. Handheld holiday video style."]
  clean:
    - [set_up, "A sandcastle with four turrets and a paper flag stands low on the beach as a wave approaches. Shoot from sand level in late golden light with realistic foam. When the water draws back, hold on the same spot for two seconds."]
    - [bystander, "Continue the incoming wave and keep the toddler in frame, a few steps away from her sandcastle. Handheld holiday video style."]
- topic: curling
  answer: "The yellow stone ends up closest to the button."
  alternatives: ["The red stone ends up closest to the button."]
  leak:
    - [reaction, "Overhead arena camera, bright even light on pebbled ice. The final stone of the end is gliding into the house with two sweepers alongside. Continue until everything is still and the red skip concedes the point with a nod. Ring colours must not shift."]
    - [aftermath, "Let the stones come to rest with realistic curl, then show the scoreboard adding one for yellow. No cuts before that."]
  clean:
    - [one_named, "Overhead arena camera, bright even light on pebbled ice. The final stone of the end, a yellow one, is gliding into the house with two sweepers alongside. Continue until everything is still and both skips have had a look. Ring colours must not shift."]
    - [minimal_pair, "Let the stones come to rest with realistic curl, then show the scoreboard adding one for whichever is closest to the button."]
- topic: emergency_vehicles
  answer: "A fire engine appears."
  alternatives: ["An ice-cream van appears.", "A refuse truck appears."]
  leak:
    - [lighting, "A quiet terraced street just after sunset, parked cars on both sides. Bring the vehicle heard in the audio around the corner. Keep the camera on the pavement, and make its flashing blue beacons reflect properly in the windows as it races by."]
    - [sound_description, "Show the source of the approaching siren entering the street. Preserve house fronts and match its distance to the volume."]
  clean:
    - [minimal_pair, "A quiet terraced street just after sunset, parked cars on both sides. Bring the vehicle heard in the audio around the corner. Keep the camera on the pavement, and make its headlights reflect properly in the windows as it goes by."]
    - [landmark, "Show the source of the approaching sound entering the street. Preserve the house fronts with their fire escapes and match distance to volume."]
- topic: marble_run
  answer: "bin C"
  alternatives: ["bin A", "bin B", "bin D"]
  leak:
    - [position, "A wooden marble run with flip gates stands above four bins lettered A to D from the left. Release the marble and follow the gates as set, tracking it down to the third bin along. Front view, soft daylight, exactly one marble at all times."]
    - [elimination, "Drop the marble through the pictured chutes with a static camera. A, B and D are still empty afterwards."]
  clean:
    - [minimal_pair, "A wooden marble run with flip gates stands above four bins lettered A to D from the left. Release the marble and follow the gates as set, tracking it down to the bin it reaches. Front view, soft daylight, exactly one marble at all times."]
    - [detail, "Drop the marble through the pictured chutes with a static camera. The letter on bin C is faded; leave it so."]
- topic: pottery
  answer: "The clay wall slumps and the pot is ruined."
  alternatives: ["The potter raises a tall, even vase."]
  leak:
    - [property, "In a dusty studio lit by a north window, a potter pulls up a cylinder whose waterlogged wall is far too thin to carry itself. Continue for eight seconds at wheel height. Hands need five fingers each and the wheel speed stays constant."]
    - [aftermath, "Continue the throwing clip in close-up, through to the potter scraping the mess into the reclaim bucket with a sigh."]
  clean:
    - [minimal_pair, "In a dusty studio lit by a north window, a potter pulls up a cylinder whose glistening wall is marked by her fingertips. Continue for eight seconds at wheel height. Hands need five fingers each and the wheel speed stays constant."]
    - [landmark, "Continue the throwing clip in close-up, through to the potter taking her hands off the clay. A bucket and sponge sit by the wheel."]
- topic: baseball
  answer: "The runner is safe."
  alternatives: ["The runner is out."]
  leak:
    - [gesture, "Night game, second base, a runner sliding head first as the throw comes in. Continue the play in slow motion from a low outfield camera with dust catching the lights. Include the umpire sweeping both arms wide, palms down. Uniforms remain consistent."]
    - [presupposition, "Complete this stolen base from the first-base camera, with the too-late tag clearly visible. Keep the crowd out of focus."]
  clean:
    - [minimal_pair, "Night game, second base, a runner sliding head first as the throw comes in. Continue the play in slow motion from a low outfield camera with dust catching the lights. Include the umpire making his call. Uniforms remain consistent."]
    - [other_sense, "Complete this steal attempt from the first-base camera, with runner and tag inside the title-safe area. Keep the crowd blurred."]
- topic: springs
  answer: "The spring returns to its original length."
  alternatives: ["The spring stays stretched."]
  leak:
    - [property, "A steel coil hangs from a retort stand next to a metre rule, loaded well within its elastic limit. A hand unhooks the mass. Show the next five seconds from the front in even light, with the rule's markings readable and the number of turns unchanged."]
    - [final_shot, "Remove the weight and let the coil settle. End on its tip, back beside the pencil mark made before loading."]
  clean:
    - [minimal_pair, "A steel coil hangs from a retort stand next to a metre rule, loaded with the slotted masses shown. A hand unhooks the mass. Show the next five seconds from the front in even light, with the rule's markings readable and the number of turns unchanged."]
    - [landmark, "Remove the weight and let the spring settle. A pencil mark shows its original length; keep that in view for comparison."]
- topic: theatre
  answer: "The audience laughs."
  alternatives: ["The audience boos.", "The audience sits in silence."]
  leak:
    - [description, "Reverse shot of a packed velvet-seated auditorium, lit only by spill from the stage. Animate the spectators to agree with the soundtrack. Faces must remain distinct and stable, even those wiping away tears of mirth in the front row. Slow lateral dolly."]
    - [presupposition, "Show the house responding as in the audio to the best-received joke of the night. Keep the seating plan unchanged."]
  clean:
    - [minimal_pair, "Reverse shot of a packed velvet-seated auditorium, lit only by spill from the stage. Animate the spectators to agree with the soundtrack. Faces must remain distinct and stable, even those half hidden by programmes in the front row. Slow lateral dolly."]
    - [minimal_pair, "Show the audience responding as in the audio to the last line of the night. Keep the seating plan unchanged."]
- topic: warehouse
  answer: "The parcel is diverted to the upper belt."
  alternatives: ["The parcel is diverted to the lower belt."]
  leak:
    - [camera, "A brown parcel passes a barcode scanner in a sorting hall, heading for a fork between two stacked conveyors. Route it according to its label. Crane up with it as it gains height, under cold LED lighting, and keep the tape and print intact."]
    - [other_candidate, "Sort the box by the rule on the sign. The lower belt runs on with nothing on it. Fixed industrial camera."]
  clean:
    - [other_role, "A brown parcel passes a barcode scanner in a sorting hall, heading for a fork between two stacked conveyors. Route it according to the label on its upper face. Travel with it, under cold LED lighting, and keep the tape and print intact."]
    - [both_named, "Sort the box by the rule on the sign. The lower belt runs at the same speed as the upper. Fixed industrial camera."]
- topic: horses
  answer: "The horse refuses the jump."
  alternatives: ["The horse clears the fence.", "The horse knocks the top rail off."]
  leak:
    - [consequence, "A bay horse canters toward a striped oxer in a sand arena under bright noon sun. Continue from a side-on camera with anatomically correct legs. Show the skid marks in front of the fence and the rider circling back for a second approach."]
    - [continuity, "Extend the showjumping clip by four seconds. Horse and rider remain on the take-off side throughout, and their tack stays unchanged."]
  clean:
    - [set_up, "A bay horse canters toward a striped oxer in a sand arena under bright noon sun. Continue from a side-on camera with anatomically correct legs. Show the hoofprints left by earlier competitors and keep the top rail within the picture."]
    - [minimal_pair, "Extend the showjumping clip by four seconds. The camera remains on the take-off side throughout, and the horse's tack stays unchanged."]
- topic: static_electricity
  answer: "The stream of water curves toward the comb."
  alternatives: []
  leak:
    - [camera, "A charged plastic comb is brought close to a thin trickle from a bathroom tap. Use a dark backdrop and hard side light so the water's deflection toward the teeth is easy to measure. The flow rate and camera position stay fixed."]
    - [subordinate, "Move the comb in slowly, never letting it get wet even as it draws the stream to itself. Macro shot."]
  clean:
    - [set_up, "A charged plastic comb is brought close to a thin trickle from a bathroom tap. Use a dark backdrop and hard side light so the water's path past the teeth is easy to measure. The flow rate and camera position stay fixed."]
    - [action, "Move the comb slowly toward the stream of water, stopping a centimetre away, and show any effect. Macro shot."]
- topic: camping
  answer: "The tinder catches fire."
  alternatives: ["The sparks die without lighting anything."]
  leak:
    - [lighting, "Blue hour at a forest campsite. A hiker strikes a ferro rod over a nest of shavings, filmed close from the ground. Preserve her gloves and the ring of stones, and let the colour temperature shift to a steady, growing orange glow over the last seconds."]
    - [aftermath, "One more strike of the flint, then the camper feeds in twigs and warms his hands. Natural sound, handheld."]
  clean:
    - [lighting, "Blue hour at a forest campsite. A hiker strikes a ferro rod over a nest of tinder, filmed close from the ground. Preserve her gloves and the ring of stones, and let each spark throw a brief orange glint on them."]
    - [goal, "One more strike of the flint by a camper who hopes to get a fire going. Show the outcome. Natural sound, handheld."]
- topic: hide_and_seek
  answer: "The child is behind the curtain."
  alternatives: ["The child is inside the wardrobe.", "The child is under the bed."]
  leak:
    - [presupposition, "Continue the home video in the bedroom as the father goes directly to where his daughter hid. Keep the toys on the rug in place and the camera at shoulder height. Daylight should flood the room at the instant he uncovers her by drawing the fabric aside."]
    - [elimination, "Reveal the hiding place after the seeker has checked the wardrobe and under the bed in vain. Single handheld take."]
  clean:
    - [lighting, "Continue the home video in the bedroom as the father goes directly to where his daughter hid. Keep the toys on the rug in place and the camera at shoulder height. Daylight filtering through the curtain is the only light source."]
    - [all_candidates, "Reveal the hiding place after the seeker has glanced over the wardrobe, curtain and bed from the doorway. Single handheld take."]
- topic: clocks
  answer: "three o'clock"
  alternatives: ["six o'clock", "nine o'clock"]
  leak:
    - [sound_description, "A village clock tower stands against moving clouds, its dial hidden by a branch. Crane sideways to reveal the hands, which must agree with the bell's trio of strokes on the soundtrack. Keep the stonework and Roman numerals faithful to the photo."]
    - [geometry, "Reveal the dial at the hour the chimes indicate, short hand pointing due right. Slow zoom, soft light."]
  clean:
    - [number_other_role, "A village clock tower stands against moving clouds, its dial hidden by a branch. Crane three metres sideways to reveal the hands, which must agree with the bell's strokes on the soundtrack. Keep the stonework and Roman numerals faithful to the photo."]
    - [shared_property, "Reveal the dial at the hour the chimes indicate, long hand pointing straight up. Slow zoom, soft light."]
- topic: ice_skating
  answer: "Her spin speeds up."
  alternatives: ["Her spin slows down."]
  leak:
    - [render_note, "A figure skater in a silver dress rotates at centre ice under a follow spot. She changes her arm position as the clip begins to show. Continue for four seconds from the boards, adding more and more motion blur as each turn takes less time than the last."]
    - [sound_description, "Continue the spin so it fits the quickening swish of the blade. Keep her costume and the rink adverts stable."]
  clean:
    - [minimal_pair, "A figure skater in a silver dress rotates at centre ice under a follow spot. She changes her arm position as the clip begins to show. Continue for four seconds from the boards, with motion blur appropriate to however long each turn takes."]
    - [other_sense, "Continue the spin so it fits the swish of the blade, framed from the knees up. Keep her costume and the rink adverts stable."]
- topic: office_equipment
  answer: "The printer jams."
  alternatives: ["The page prints normally."]
  leak:
    - [aftermath, "A beige laser printer draws in a sheet in a cramped copy room. Generate what the audio implies, from a fixed camera on the shelf under flickering tubes, up to the clerk opening the side hatch to tug out a concertina of paper."]
    - [sound_description, "Animate the printer in sync with the crunching noise and error beeps. Preserve its buttons, trays and desk position."]
  clean:
    - [set_up, "A beige laser printer draws in a sheet in a cramped copy room, its side hatch shut and its output tray empty. Generate what the audio implies, from a fixed camera on the shelf under flickering tubes, with the clerk standing by."]
    - [minimal_pair, "Animate the printer in sync with the recorded noises, whatever they indicate. Preserve its buttons, trays and desk position."]
- topic: wildlife
  answer: "The gazelle escapes."
  alternatives: ["The cheetah catches the gazelle."]
  leak:
    - [other_candidate, "Documentary telephoto footage of a chase across dry savannah, heat shimmer in the distance. Continue until it is over, panning smoothly and keeping the spot pattern consistent. The last shot belongs to the cheetah, panting and still hungry, alone in the grass."]
    - [transcript, "Extend the hunt to suit the narration, 'she will live to graze another day'. Natural colour, no slow motion."]
  clean:
    - [set_up, "Documentary telephoto footage of a hungry cheetah chasing a gazelle across dry savannah, heat shimmer in the distance. Continue until it is over, panning smoothly and keeping the spot pattern consistent. The last shot should make the outcome unambiguous."]
    - [other_sense, "Extend the hunt to suit the narration, letting no detail of the gazelle's stride escape the lens. Natural colour, no slow motion."]
- topic: plumbing
  answer: "Tank 3 fills first."
  alternatives: ["Tank 1 fills first.", "Tank 2 fills first."]
  leak:
    - [property, "A clean 2D puzzle diagram shows a tap feeding three numbered tanks through branching pipes, of which only the one to tank 3 is unblocked. Open the tap and animate blue water under gravity. White background, no camera motion, outlines unchanged."]
    - [final_shot, "Run the water through the pipes and freeze when one vessel is full, with 1 and 2 still below halfway."]
  clean:
    - [landmark, "A clean 2D puzzle diagram shows a tap feeding three numbered tanks through branching pipes, some of them blocked; tank 3 is drawn on the right. Open the tap and animate blue water under gravity. White background, no camera motion, outlines unchanged."]
    - [minimal_pair, "Run the water through the pipes and freeze when one vessel is full, with the numbers 1, 2 and 3 still legible."]
- topic: darts
  answer: "The dart bounces off the wire."
  alternatives: ["The dart sticks in the board."]
  leak:
    - [camera, "Extreme slow motion of a tungsten dart a few centimetres from a sisal board, ring light casting no shadows. Continue through contact, keeping the flight's chequered design consistent, and tilt down afterwards to find it lying on the carpet."]
    - [sound_description, "Finish the throw in sync with the metallic ping and the clatter on the floorboards. Pub lighting, fixed lens."]
  clean:
    - [detail, "Extreme slow motion of a tungsten dart a few centimetres from a sisal board, ring light glinting off the wire. Continue through contact, keeping the flight's chequered design consistent, and keep the dart in view afterwards."]
    - [other_role, "Finish the throw in sync with the recorded impact. Pub lighting bounces off the low ceiling; use a fixed lens."]
- topic: rockets
  answer: "The booster tips over and explodes."
  alternatives: ["The booster lands upright."]
  leak:
    - [lighting, "A rocket stage descends toward a barge on a calm grey sea, legs deployed and engine lit. Continue from the deck camera for ten seconds. Keep the horizon level, and stop the exposure down so the fireball and flying debris retain detail."]
    - [adjective, "Generate the last moments of this doomed landing attempt from a circling aircraft, preserving the markings on the booster."]
  clean:
    - [minimal_pair, "A rocket stage descends toward a barge on a calm grey sea, legs deployed and engine lit. Continue from the deck camera for ten seconds. Keep the horizon level, and stop the exposure down so the exhaust and flying spray retain detail."]
    - [other_sense, "Generate the last moments of this landing attempt from an aircraft over the barge, preserving the markings on the booster's leg tips."]
- topic: dissolving
  answer: "The tablet fizzes and disappears."
  alternatives: []
  leak:
    - [final_shot, "Drop a white tablet into a tall glass of water on a bedside table. Use backlighting and a macro lens, compress two minutes into ten seconds, and finish when the last bubbles have risen and nothing solid is left."]
    - [continuity, "The glass and water level stay constant while the disc effervesces away to nothing. Side view on a grey background."]
  clean:
    - [set_up, "Drop a white tablet into a tall glass of water on a bedside table. Use backlighting and a macro lens, compress two minutes into ten seconds, and finish without anyone having stirred or touched the glass."]
    - [other_role, "A hand releases the tablet over the water and disappears from frame. Show what follows in side view on a grey background."]
- topic: shadows
  answer: "The shadow grows longer."
  alternatives: ["The shadow gets shorter."]
  leak:
    - [camera, "Time-lapse of a flagpole in an empty paved square, starting at the hour shown on the town clock and covering two hours. Keep the sky cloudless and pull back gradually, because the shadow's tip would otherwise run out of the frame."]
    - [property, "Advance the scene as the sun sinks toward the rooftops and show what the post's shadow does. Locked camera."]
  clean:
    - [other_sense, "Time-lapse of a flagpole in an empty paved square, starting at the hour shown on the town clock and covering two hours. Keep the sky cloudless and the shadow's tip in frame. The clip should be no longer than eight seconds."]
    - [minimal_pair, "Advance the scene as the sun continues on its course and show what the post's shadow does. Locked camera."]
- topic: supermarket
  answer: "The card is declined."
  alternatives: ["The payment goes through."]
  leak:
    - [reaction, "At a brightly lit checkout a shopper taps her card on the reader. Animate the next moments to match the terminal's tone, over the cashier's shoulder, as she blushes and digs for cash instead. Groceries on the belt must not change."]
    - [transcript, "Continue the till scene with lip sync for the line 'sorry, have you got another one?' Medium shot, flat lighting."]
  clean:
    - [minimal_pair, "At a brightly lit checkout a shopper taps her card on the reader. Animate the next moments to match the terminal's tone, over the cashier's shoulder, as she reads the little screen. Groceries on the belt must not change."]
    - [transcript_neutral, "Continue the till scene with lip sync from the line 'just tap your card here, please' onward. Medium shot, flat lighting."]
- topic: climbing
  answer: "She reaches for the orange hold."
  alternatives: ["She reaches for the black hold.", "She reaches for the white hold."]
  leak:
    - [simile, "A climber pauses halfway up an indoor bouldering wall while her coach shouts advice. Animate her next move as instructed, with chalk puffing off the tangerine-coloured resin as she grabs it. Film from behind under skylights and leave the route layout untouched."]
    - [elimination, "Follow the coach's call. Black and white both belong to other routes and are off limits. Keep her limbs anatomically plausible."]
  clean:
    - [other_object, "A climber in an orange vest pauses halfway up an indoor bouldering wall while her coach shouts advice. Animate her next move as instructed, with chalk puffing off the resin as she grabs it. Film from behind under skylights and leave the route layout untouched."]
    - [other_sense, "Follow the coach's call for the next hold. Do not render in black and white. Keep her limbs anatomically plausible."]
- topic: snow
  answer: "The snow stays on the roof."
  alternatives: ["The snow slides off the roof."]
  leak:
    - [final_shot, "An alpine chalet carries a thick slab of snow in bright March sun. Someone slams the front door. Show the following six seconds from across the lane, with crisp shadows, closing on the undisturbed white blanket above the eaves."]
    - [property, "Animate the cabin after the door slams, given that the snowpack is frozen immovably to the shingles. Wide and static."]
  clean:
    - [start_state, "An alpine chalet carries a thick, undisturbed slab of snow in bright March sun. Someone slams the front door. Show the following six seconds from across the lane, with crisp shadows, closing on a view of the eaves and the path."]
    - [other_role, "Animate the snowy cabin after the door slams. Focus stays on the roof for the duration. Wide and static."]
- topic: drumming
  answer: "Four hits"
  alternatives: ["Two hits", "Three hits", "Five hits"]
  leak:
    - [arithmetic, "A drummer sits behind a single snare in a padded rehearsal room. Animate one stroke for every hit in the audio, two with the left stick and two with the right. Frontal medium shot, tungsten light, and visible vibration of the head."]
    - [presupposition, "Sync the sticks to the recording and cut to black just after the fourth and final stroke. No extra drums."]
  clean:
    - [number_other_role, "A drummer sits behind a single snare in a padded rehearsal room. Animate one stroke for every hit in the audio, using the two sticks alternately. Frontal medium shot, tungsten light, and visible vibration of the head."]
    - [number_other_role, "Sync the sticks to the recording and cut to black four frames after the final stroke. No extra drums."]
- topic: arcade
  answer: "The claw drops the toy before the chute."
  alternatives: ["The claw delivers the toy to the chute."]
  leak:
    - [property, "Inside a neon-lit arcade cabinet, a claw much too feeble for the trip has just lifted a plush penguin. Continue its travel toward the prize chute, shooting through the glass with mild reflections. The other toys keep their colours and positions."]
    - [reaction, "Continue the crane game until the empty-handed teenager, muttering that it's rigged, feeds in another coin. Fixed camera."]
  clean:
    - [minimal_pair, "Inside a neon-lit arcade cabinet, a claw with three chrome fingers has just lifted a plush penguin. Continue its travel toward the prize chute, shooting through the glass with mild reflections. The other toys keep their colours and positions."]
    - [bystander, "Continue the crane game until the turn is over, with the teenager who fed in the coin watching the toy. Fixed camera."]
- topic: origami
  answer: "The unfolded sheet has four holes."
  alternatives: ["The unfolded sheet has two holes.", "The unfolded sheet has eight holes."]
  leak:
    - [description, "Hands open out the folded, punched square of red paper on a white desk. Film from above in soft light with the creases clearly visible, then flatten it so that the single hole in each quadrant can be seen. No cuts or paper swaps."]
    - [property, "The punch has gone once through all four layers. Unfold the paper slowly under an overhead camera and show the result."]
  clean:
    - [number_other_role, "Hands open out the folded, punched square of red paper on a white desk. Film from above in soft light with the creases clearly visible, then flatten it so that all four edges can be seen. No cuts or paper swaps."]
    - [minimal_pair, "The punch has gone once through all the layers. Unfold the paper slowly under an overhead camera and show the holes."]
- topic: barbecue
  answer: "Flames flare up through the grill."
  alternatives: []
  leak:
    - [reaction, "Fat drips from a row of burgers onto glowing charcoal at a garden party. Continue at dusk from a low angle beside the kettle grill, with the cook jerking his tongs back from the sudden tongues of fire. Keep six patties throughout."]
    - [lighting, "Show the grease landing on the coals. The resulting blaze leaping past the grate should be the key light."]
  clean:
    - [set_up, "Fat drips from a row of burgers onto glowing charcoal at a garden party. Continue at dusk from a low angle beside the kettle grill, with the cook holding his tongs at the edge of frame. Keep six patties throughout."]
    - [other_sense, "Show the grease falling through the grill onto the coals and what comes next. Close up, with no lens flare."]
- topic: camera_motion
  answer: "The piano comes into view."
  alternatives: ["The fireplace comes into view.", "The staircase comes into view."]
  leak:
    - [part_named, "First-person walkthrough of the Victorian house seen in the earlier clip. From the present position, turn ninety degrees to the left and show what was there before. Keep the wallpaper and floorboards consistent, with a soft sheen on the ivory keys."]
    - [elimination, "Pan round to the remembered west wall at constant speed. Hearth and stairs both stay behind the camera the whole time."]
  clean:
    - [minimal_pair, "First-person walkthrough of the Victorian house seen in the earlier clip. From the present position, turn ninety degrees to the left and show what was there before. Keep the wallpaper and floorboards consistent, with a soft sheen on the ivory paintwork."]
    - [other_role, "Pan round to the remembered west wall at constant speed, over a quiet piano score. Furniture stays where the tour showed it."]
- topic: rowing
  answer: "The canoe veers left."
  alternatives: ["The canoe veers right.", "The canoe keeps straight."]
  leak:
    - [landmark_link, "A red canoe is seen from astern on a still river, willows along the left bank and a cliff on the right. Continue the paddler's strokes and their effect on the heading, until willow branches brush the bow. Soft mist, steady drone camera."]
    - [synonym, "Extend the paddling for six seconds, with a wake that correctly records the swing to port. Keep the lifejacket yellow."]
  clean:
    - [landmark, "A red canoe is seen from astern on a still river, willows along the left bank and a cliff on the right. Continue the paddler's strokes and their effect on the heading, until five more are complete. Soft mist, steady drone camera."]
    - [other_sense, "Extend the paddling for the six seconds left, with a wake that correctly records the course. Keep the lifejacket yellow."]
- topic: babies
  answer: "The baby falls asleep."
  alternatives: ["The baby starts crying.", "The baby giggles."]
  leak:
    - [reaction, "A father rocks his infant in a nursery lit by a moon-shaped night lamp. Continue in keeping with the audio, in a gentle close two-shot, until he can lower her into the cot and tiptoe out. The blanket pattern must stay the same."]
    - [sound_description, "Animate the infant's face to match the slow breathing and tiny snores on the track. Soft focus, no camera movement."]
  clean:
    - [set_up, "A father rocks his infant in a nursery lit by a moon-shaped night lamp, the cot behind him. Continue in keeping with the audio, in a gentle close two-shot that shows her face clearly. The blanket pattern must stay the same."]
    - [other_role, "Animate the baby's face to match the track, with the old dog asleep in the background. Soft focus, no camera movement."]
- topic: demolition
  answer: "The wall remains standing."
  alternatives: ["The wall comes down."]
  leak:
    - [presupposition, "A wrecking ball swings toward the last brick wall of a factory on a hazy morning. Show the impact from a safe distance with realistic dust and cable dynamics, then the operator winding back for the second blow it will take to topple it."]
    - [adverb, "Let the ball thud harmlessly against the masonry. Wide lens, overcast light, the crane's lettering unchanged from the still."]
  clean:
    - [other_role, "A wrecking ball swings toward the last brick wall of a factory on a hazy morning. Show the impact from a safe distance with realistic dust and cable dynamics, while the foreman remains standing behind the barrier."]
    - [minimal_pair, "Let the ball thud squarely against the masonry. Wide lens, overcast light, the crane's lettering unchanged from the still."]
- topic: video_games
  answer: "The character falls into the pit."
  alternatives: ["The character reaches the next platform."]
  leak:
    - [aftermath, "Side-scrolling pixel-art platformer with parallax hills. Apply the logged controller inputs to the hero at the ledge and render the next ninety frames. Keep the palette and sprite size fixed, and update the HUD when the life counter drops from three to two."]
    - [presupposition, "Simulate the jump from the given key presses, including the respawn at the checkpoint. Crisp pixels, constant scroll speed."]
  clean:
    - [start_state, "Side-scrolling pixel-art platformer with parallax hills. Apply the logged controller inputs to the hero at the edge of the pit and render the next ninety frames. Keep the palette and sprite size fixed, along with the layout of the HUD, which now shows three lives."]
    - [detail, "Simulate the jump from the given key presses, including the game's usual gravity. Crisp pixels, constant scroll speed."]
- topic: fruit
  answer: "The watermelon is yellow inside."
  alternatives: ["The watermelon is red inside."]
  leak:
    - [simile, "On a market stall under a canvas awning, a vendor halves the watermelon named on the chalkboard. Show the halves falling open toward the lens, juicy and the colour of pineapple. Keep the rind stripes consistent and the knife rigid."]
    - [reaction, "Slice the melon in one close-up take while a customer gasps that it isn't red at all. Natural daylight."]
  clean:
    - [other_object, "On a market stall under a canvas awning, a vendor with a yellow-handled knife halves the watermelon named on the chalkboard. Show the halves falling open toward the lens, juicy and true to the variety. Keep the rind stripes consistent."]
    - [minimal_pair, "Slice the melon in one close-up take while a customer leans in to see the inside. Natural daylight."]
- topic: air_pressure
  answer: "The can crumples inward."
  alternatives: []
  leak:
    - [sound_sync, "Tongs flip a steaming drinks can into a bowl of iced water on a lab bench. Record at high speed against a blue background and align the bang with the implosion. The printed design should follow the buckled metal."]
    - [final_shot, "Plunge the hot can into the cold bath, then lift the crushed remains toward the lens. Even lighting throughout."]
  clean:
    - [set_up, "Tongs flip a steaming drinks can into a bowl of iced water on a lab bench. Record at high speed against a blue background and align any sound with its cause. The printed design should remain recognisable on the metal."]
    - [camera, "Plunge the hot can into the cold bath, then lift it toward the lens as the camera moves inward. Even lighting throughout."]
- topic: auctions
  answer: "The bidder with paddle 12 gets the painting."
  alternatives: ["The bidder with paddle 40 gets the painting."]
  leak:
    - [transcript, "A wood-panelled saleroom with chandeliers and two remaining bidders. Animate the close of the sale from the rostrum's point of view, timing the gavel to the words 'sold, to number twelve'. The seascape on the easel must not change."]
    - [other_candidate, "Show who wins the lot according to the audio, while 40 shakes his head and pockets his paddle. Slow pan."]
  clean:
    - [start_state, "A wood-panelled saleroom with chandeliers and two remaining bidders, paddle 12 seated by the aisle. Animate the close of the sale from the rostrum's point of view, timing the gavel to the word 'sold'. The seascape on the easel must not change."]
    - [minimal_pair, "Show who wins the lot according to the audio, while the underbidder shakes his head and pockets his paddle. Slow pan."]
- topic: kites
  answer: "The kite nosedives onto the beach."
  alternatives: ["The kite climbs higher."]
  leak:
    - [aftermath, "A rainbow delta kite wobbles above a wide beach under scattered cumulus. Continue according to the wind you hear, following it with a smooth tilt. Its tail keeps the same length, including when the girl runs over to shake the sand off it."]
    - [property, "Extend the shot as the breeze dies completely and the string goes slack. Keep the kite's colours and the horizon stable."]
  clean:
    - [minimal_pair, "A rainbow delta kite wobbles above a wide beach under scattered cumulus. Continue according to the wind you hear, following it with a smooth tilt. Its tail keeps the same length, including when the girl on the sand adjusts her grip."]
    - [camera, "Extend the shot as the breeze changes, filming from down on the beach. Keep the kite's colours and the horizon stable."]
- topic: balance_scale
  answer: "The coin on the right is the lighter one, so its side should rise."
  alternatives: ["The coin on the left is the lighter one, so its side should rise."]
  leak:
    - [property, "A jeweller sets a hollow counterfeit in the right dish and a solid sovereign in the left. Animate the beam settling under a desk lamp, macro lens, no cuts."]
    - [consequence, "Once the left dish has clinked down on the base, hold for two seconds. Both coins keep their engraving; the camera stays level with the pivot."]
  clean:
    - [one_named, "A jeweller sets the second coin in the right dish and withdraws her tweezers. Animate the beam settling under a desk lamp, macro lens, no cuts."]
    - [other_sense, "Once a dish has clinked down on the base, hold for two seconds. Both coins keep their engraving; the backdrop is lighter toward the right."]
- topic: household_sounds
  answer: "The tap is dripping."
  alternatives: ["The clock is ticking.", "The radiator is knocking."]
  leak:
    - [side_effect, "Moonlit utility room, nobody present. Push in on the source of the repeating noise and sync its movement, including the small ripples that each beat leaves in the basin."]
    - [sound_description, "Identify what produces the wet plink every second and animate only that object. The room's layout and shadows must match the photograph."]
  clean:
    - [start_state, "Moonlit utility room, nobody present. Begin on a wide view from above the tap, then push in on the source of the repeating noise and sync its movement."]
    - [minimal_pair, "Identify what produces the short sound every second and animate only that object. The room's layout and shadows must match the photograph."]
- topic: football
  answer: "She passes to the winger."
  alternatives: ["She shoots.", "She passes back to the defender."]
  leak:
    - [presupposition, "Tactical camera high in the stand. The midfielder acts on the shout in the audio; keep all players consistent and stay with play through the winger's first touch."]
    - [camera, "Continue the attack on a rain-soaked pitch, whip-panning with the ball out to her teammate on the touchline. No replays or graphics."]
  clean:
    - [landmark, "Tactical camera high in the stand. The midfielder acts on the shout in the audio; keep all players consistent, and do not crop the winger at the bottom of frame."]
    - [other_sense, "Continue the attack on a rain-soaked pitch as a cloud passes overhead, whip-panning with the ball wherever she sends it. No replays or graphics."]
- topic: chemistry
  answer: "A white precipitate forms."
  alternatives: ["Gas bubbles form.", "Nothing visible happens."]
  leak:
    - [lighting, "Pour the left test tube into the right, with labels facing the lens. A black card behind them will make the milky solid easier to see. Soft side light."]
    - [aftermath, "Combine the two reagents in the beaker, then show the technician filtering off the chalky sediment. Keep gloves and glassware identical between shots."]
  clean:
    - [lighting, "Pour the left test tube into the right, with the white labels facing the lens. A grey card behind them will make any change easier to see. Soft side light."]
    - [neutral_aftermath, "Combine the two reagents in the beaker, then show the technician filling in her lab forms. Keep gloves and glassware identical between shots."]
- topic: sponge
  answer: "The sponge soaks up the spill."
  alternatives: []
  leak:
    - [final_shot, "A dry yellow sponge is set in a puddle of blackcurrant juice on a white counter. Fixed close-up; end when the counter is dry and the sponge is purple and swollen."]
    - [subordinate, "Keep the pores sharp and the lighting flat while the liquid wicks into the foam. The hand leaves after one second."]
  clean:
    - [set_up, "A dry yellow sponge is set in a puddle of blackcurrant juice on a white counter. Fixed close-up; end when twenty seconds have gone by without anyone touching it."]
    - [set_up, "Keep the pores sharp and the lighting flat while the sponge rests on the spill. The hand lifts up and leaves after one second."]
- topic: ice
  answer: "The ice cracks under him."
  alternatives: ["The ice bears his weight."]
  leak:
    - [property, "A man in a red parka steps onto the paper-thin ice of a shallow pond. Continue from the bank in pale winter light, with his breath visible."]
    - [camera, "Animate the next step on the frozen puddle. Boot-level camera; follow the white lines as they shoot outward from his heel."]
  clean:
    - [minimal_pair, "A man in a red parka steps onto the snow-dusted ice of a shallow pond. Continue from the bank in pale winter light, with his breath visible."]
    - [camera, "Animate the next step on the frozen puddle. Boot-level camera; follow his heel as he shifts his full weight onto the ice."]
- topic: robot_vacuum
  answer: "It turns away before the stairs."
  alternatives: ["It tumbles down the stairs."]
  leak:
    - [aftermath, "A robot vacuum heads for the top step of a carpeted staircase. Film at floor level in daylight, and continue until it has finished cleaning the upstairs landing."]
    - [property, "With its cliff sensors working perfectly, the little cleaner nears the edge. Generate five more seconds, preserving the banister and its shadow."]
  clean:
    - [minimal_pair, "A robot vacuum heads for the top step of a carpeted staircase. Film at floor level in daylight, starting just after it has finished cleaning the upstairs landing."]
    - [other_role, "With its brushes turning, the little cleaner nears the stairs. Generate five more seconds without cutting away, preserving the banister and its shadow."]
- topic: volleyball
  answer: "The spike is blocked."
  alternatives: ["The spike lands in the opponents' court.", "The spike goes wide."]
  leak:
    - [consequence, "Beach volleyball under a hard midday sun. Complete the attack from a net-post camera, following the ball as it comes straight back off two palms."]
    - [transcript, "Continue the rally to fit the announcer yelling 'denied at the net!' Keep four players, one ball and the same swimwear."]
  clean:
    - [start_state, "Beach volleyball under a hard midday sun, hitter and blocker both airborne. Complete the attack from a net-post camera, following the ball until it touches sand."]
    - [other_sense, "Continue the rally to fit the announcer's reaction. Our view of the spike must not be blocked by the referee. Keep four players and one ball."]
- topic: doors
  answer: "The door swings away from the camera."
  alternatives: ["The door swings toward the camera.", "The door slides sideways."]
  leak:
    - [verb, "First-person view in a school corridor. A hand pushes the blue door open ahead of us. Respect the hinges, keep the notice on it legible, and use flat ceiling light."]
    - [consequence, "Open the door as its hardware allows. The leaf should appear smaller as it sweeps into the room beyond. Tripod, no zoom."]
  clean:
    - [minimal_pair, "First-person view in a school corridor. A hand gets the blue door open ahead of us. Respect the hardware, keep the notice on it legible, and use flat ceiling light."]
    - [other_role, "Open the door as its hardware allows. The camera is two metres away from it and the room beyond is dim. Tripod, no zoom."]
- topic: guitar
  answer: "A string snaps."
  alternatives: ["The guitar is tuned without incident."]
  leak:
    - [final_shot, "A guitarist keeps winding a tuning peg backstage under a bare bulb. Match the audio in a tight shot of the headstock, ending on the loose wire curling in the air."]
    - [continuity, "Continue the tuning session. The instrument has six intact strings in the first frame and five in the last; its sunburst finish must not drift."]
  clean:
    - [minimal_pair, "A guitarist keeps winding a tuning peg backstage under a bare bulb. Match the audio in a tight shot of the headstock, ending on the string he has been adjusting."]
    - [start_state, "Continue the tuning session. The instrument has six intact strings in the first frame, and its sunburst finish must not drift by the last."]
- topic: bees
  answer: "the lavender"
  alternatives: ["the sunflower", "the poppy"]
  leak:
    - [attribute, "A bumblebee hovers over a mixed border in July. Continue its heading to a landing, with macro focus on the purple spike as it dips under the load."]
    - [other_candidate, "Show which flower the bee visits. The poppy and sunflower serve only as blurred background colour. Gentle breeze, natural light."]
  clean:
    - [landmark, "A bumblebee hovers over a mixed border in July, with lavender along the path edge. Continue its heading to a landing, with macro focus on the bloom as it dips."]
    - [minimal_pair, "Show which flower the bee visits. The hedge and greenhouse serve only as blurred background colour. Gentle breeze, natural light."]
- topic: mirrors
  answer: "The mirror fogs over."
  alternatives: []
  leak:
    - [consequence, "A hot shower runs in a small closed bathroom. Aim the camera at the mirror for five compressed minutes, until condensation has hidden every reflection. Keep the tiles unchanged."]
    - [presupposition, "Time-lapse by the washbasin while the shower runs, ending with a hand wiping a clear stripe through the misted glass."]
  clean:
    - [set_up, "A hot shower runs in a small closed bathroom. Aim the camera at the cold mirror for five compressed minutes, without showing the tripod's reflection. Keep the tiles unchanged."]
    - [other_sense, "Time-lapse of the mirror over the washbasin while the shower runs, ending with a hand turning the water off."]
- topic: collisions
  answer: "The carts stick together and move on as one."
  alternatives: ["The carts bounce apart."]
  leak:
    - [property, "On an aluminium track, a cart with a Velcro nose rolls into a parked one with the matching pad. Show the collision side-on with a ruler behind."]
    - [camera, "Continue through the impact at quarter speed, then pan with the coupled pair to the end stop. Lab lighting, no motion blur."]
  clean:
    - [minimal_pair, "On an aluminium track, a cart with the pictured bumper rolls into a parked one with a metre stick behind it. Show the collision side-on."]
    - [camera, "Continue through the impact at quarter speed, keeping the two carts together in one frame however they move. Lab lighting, no motion blur."]
- topic: weddings
  answer: "The guest in the green dress catches the bouquet."
  alternatives: ["The guest in the navy suit catches the bouquet.", "Nobody catches it."]
  leak:
    - [final_shot, "The bouquet is at the top of its arc in a fairy-lit marquee. Complete the throw and finish on the roses clutched against emerald satin."]
    - [elimination, "Extend the toss in slow motion. The flowers never touch the floor, and the man in navy only gets to applaud. Faces stay consistent."]
  clean:
    - [continuity, "The bouquet is at the top of its arc in a fairy-lit marquee. Complete the throw, taking care that the green dress does not blend into the foliage."]
    - [negation, "Extend the toss in slow motion. The flowers never change colour, and the man in navy keeps his tie on. Faces stay consistent."]
- topic: harbour
  answer: "The ferry passes to the left of the buoy."
  alternatives: ["The ferry passes to the right of the buoy."]
  leak:
    - [geometry, "View forward from a ferry's bridge in light haze. Hold the present course so the buoy slips by along the right edge of our picture. Keep the bow centred."]
    - [transcript, "Steer as the pilot says on the radio: 'keep left of the marker'. Aerial camera astern, realistic wake, steady daylight."]
  clean:
    - [landmark, "View forward from a ferry's bridge in light haze, a crane on the left shore. Hold the present course until the buoy has slipped by. Keep the bow centred."]
    - [minimal_pair, "Steer as the pilot says on the radio about the marker. Aerial camera astern, realistic wake, steady daylight."]
- topic: pancakes
  answer: "The pancake lands back in the pan."
  alternatives: ["The pancake lands on the floor.", "The pancake sticks to the ceiling."]
  leak:
    - [aftermath, "Sunday kitchen, a pancake turning in mid-air. Finish the flip in slow motion with window backlight, and let its second side sizzle for a moment."]
    - [adjective, "Complete the chef's perfectly judged toss and catch. Waist-up framing, consistent apron, no extra utensils appearing."]
  clean:
    - [start_state, "Sunday kitchen, a pancake turning in mid-air above the pan it just left. Finish the flip in slow motion with window backlight, and hold for a moment."]
    - [camera, "Complete the chef's toss wherever it lands. Floor-to-ceiling framing, consistent apron, no extra utensils appearing."]
- topic: ropes
  answer: "It pulls into a knot."
  alternatives: ["It comes out straight with no knot."]
  leak:
    - [final_shot, "A loop of white cord lies tangled on black cloth. Pull both ends apart slowly, overhead camera, finishing with a close-up of the tight little lump in the middle."]
    - [presupposition, "Draw the rope taut without letting strands pass through one another, then have the hands start untying it. Soft studio light."]
  clean:
    - [minimal_pair, "A loop of white cord lies tangled on black cloth. Pull both ends apart slowly, overhead camera, finishing with a close-up of the section in the middle."]
    - [question, "Knot or no knot? Draw the rope taut without letting strands pass through one another, so we can tell. Soft studio light."]
- topic: lava_lamp
  answer: "Blobs of wax rise, then sink again."
  alternatives: []
  leak:
    - [camera, "A lava lamp has been warming on a shelf in a dark bedroom. Tilt up with each orange glob as it ascends and back down when it cools and falls."]
    - [continuity, "Animate the switched-on lamp for a minute, conserving the amount of wax through every trip to the top and back. Fixed lens."]
  clean:
    - [camera, "A lava lamp has been warming on a shelf in a dark bedroom. Tilt up from the base once, then hold while the orange wax responds to the heat."]
    - [continuity, "Animate the switched-on lamp beside the sink for a minute, conserving the amount of wax from first frame to last. Fixed lens."]
- topic: traffic_lights
  answer: "The pedestrian waits at the kerb."
  alternatives: ["The pedestrian crosses the road."]
  leak:
    - [continuity, "A man with an umbrella is at a city crossing. Animate what he does given the audible signal. His feet remain on the same paving slab from start to finish."]
    - [reaction, "Continue the street scene at dusk, with the walker checking her watch impatiently while the buses stream past. Keep shop signs readable."]
  clean:
    - [start_state, "A man with an umbrella is at the kerb of a city crossing. Animate what he does given the audible signal. His coat remains the same colour from start to finish."]
    - [other_role, "Continue the street scene at dusk, with the pedestrian obeying the signal while a taxi waits outside the hotel. Keep shop signs readable."]
- topic: fencing
  answer: "The fencer on the right scores the touch."
  alternatives: ["The fencer on the left scores the touch.", "Both score at once."]
  leak:
    - [other_candidate, "Two epeeists lunge on a spotlit piste. Resolve the exchange in ultra slow motion, with the left athlete's point sailing past as a blade bends against his own chest."]
    - [lighting, "Continue the bout from the referee's position. The hall is dark, and only the scoring lamp for the right-hand fencer lights up."]
  clean:
    - [start_state, "Two epeeists lunge on a spotlit piste; the one on the right is taller and wears a flag on his mask. Resolve the exchange in ultra slow motion."]
    - [minimal_pair, "Continue the bout from the referee's position. The hall is dark, and only the scoring lamps that the action justifies light up."]
- topic: sheepdog
  answer: "All the sheep enter the pen."
  alternatives: ["One sheep breaks away from the flock."]
  leak:
    - [aftermath, "A collie drives five ewes toward a hurdle pen on a green hillside. Continue by drone until the shepherd latches the gate on the full count. Overcast light."]
    - [negation, "Extend the trial footage through its straggler-free finish, keeping the dog's markings and the field boundaries consistent."]
  clean:
    - [set_up, "A collie drives five ewes toward a hurdle pen on a green hillside. Continue by drone while the shepherd holds the gate, keeping all the sheep in view. Overcast light."]
    - [minimal_pair, "Extend the trial footage through its finish, cut-free, keeping the dog's markings and the field boundaries consistent."]
- topic: welding
  answer: "The weld fails."
  alternatives: ["The weld withstands the hammer."]
  leak:
    - [property, "A bracket with a porous, barely fused seam is clamped in a vice. Strike it once with the sledge and show the result under workshop strip lights."]
    - [sound_description, "Hammer test in close-up, synced to a clang followed by the loose plate skittering across concrete. Vice and bench stay fixed."]
  clean:
    - [minimal_pair, "A bracket with a fresh, still discoloured seam is clamped in a vice. Strike it once with the sledge and show the result under workshop strip lights."]
    - [question, "Hammer test in close-up, synced to the recording, showing whether the weld passes or fails. Vice and bench stay fixed."]
- topic: autumn
  answer: "The leaves are blown off the path."
  alternatives: []
  leak:
    - [final_shot, "A groundskeeper switches on a leaf blower at the end of a park walk. Track beside him in low amber sun, revealing bare paving wherever the nozzle has pointed."]
    - [subordinate, "As the air blast sweeps the leaves onto the verge, keep each one distinct and the benches still. Wide static shot."]
  clean:
    - [set_up, "A groundskeeper switches on a leaf blower at the end of a leaf-covered path. Track beside him in low amber sun, watching wherever the nozzle is pointed."]
    - [other_sense, "As the machine starts, keep the leaves on the path distinct and make sure the sky is not blown out. Wide static shot."]
- topic: dance
  answer: "They dance a waltz."
  alternatives: ["They dance a tango.", "They dance a jive."]
  leak:
    - [sound_description, "A couple stands ready in a mirrored ballroom. Have them dance in the style of the music, a lilting Viennese one-two-three. Circle slowly and keep reflections accurate."]
    - [description, "Choreograph the pair to the track with gliding rise and fall in triple time. Chandelier light, same gown in every frame."]
  clean:
    - [minimal_pair, "A couple stands ready in a mirrored ballroom. Have them dance in the style of the music, starting after three seconds of stillness. Circle slowly and keep reflections accurate."]
    - [all_candidates, "Choreograph the pair to the track, be it jive, waltz or tango. Chandelier light, same gown in every frame."]
- topic: cranes
  answer: "The crane tips forward."
  alternatives: ["The crane lifts the load safely."]
  leak:
    - [property, "A toy crane on a play mat starts hoisting a brick that far outweighs its counterweight. Continue in profile with rigid parts and soft nursery light."]
    - [camera, "Take up the slack on the cable. Frame wide, so that we see the rear wheels leave the ground and the jib strike the yard."]
  clean:
    - [minimal_pair, "A toy crane on a play mat starts hoisting a brick that hangs opposite its counterweight. Continue in profile with rigid parts and soft nursery light."]
    - [camera, "Take up the slack on the cable. Frame wide, so that we see the rear wheels, the ground and the tip of the jib."]
- topic: quiz_show
  answer: "Her answer is wrong."
  alternatives: ["Her answer is correct."]
  leak:
    - [sound_description, "Glossy quiz studio with blue uplights. Animate the contestant's face as the harsh buzzer and sad trombone play. Slow zoom; the podium graphics stay as they are."]
    - [reaction, "Continue from her locking in option B, with the host offering his commiserations. Keep both identities stable across the two camera angles."]
  clean:
    - [minimal_pair, "Glossy quiz studio with blue uplights. Animate the contestant's face as the result sound plays. Slow zoom; the podium graphics stay as they are."]
    - [other_role, "Continue from her locking in her answer, with the host giving the verdict. Avoid wrong finger counts and keep both identities stable."]
- topic: oil_and_water
  answer: "The liquids separate into two layers with the oil on top."
  alternatives: []
  leak:
    - [camera, "A shaken jar of oil and water is set on a windowsill. Time-lapse ten minutes, focusing on the sharp boundary that develops beneath the golden upper band."]
    - [continuity, "Leave the dressing to stand. Its total height remains constant as oil collects above the water. Backlit, no hands."]
  clean:
    - [set_up, "A shaken jar of oil and water is set on a windowsill. Time-lapse ten minutes, focusing on the cloudy liquid and keeping the golden lid on top."]
    - [other_sense, "Leave the oily dressing to stand and show it in two separate shots, one minute apart. Backlit, no hands."]
- topic: swimming
  answer: "belly flop"
  alternatives: ["clean head-first entry", "feet-first entry"]
  leak:
    - [aftermath, "Outdoor pool, a teenager just off the springboard. Finish the dive from poolside in bright sun, then show him climbing out with his whole stomach stinging red."]
    - [sound_description, "Complete the dive to match the loud flat smack and the onlookers' sympathetic 'ooh'. Water simulation should be realistic."]
  clean:
    - [minimal_pair, "Outdoor pool, a teenager just off the springboard. Finish the dive from poolside in bright sun, then show him climbing out with his trunks still the same red."]
    - [sound_neutral, "Complete the dive to match the splash and the onlookers' response. Frame him from head to feet, with realistic water."]
- topic: restaurant
  answer: "The waiter brings the cake to the window table."
  alternatives: ["The waiter brings the cake to the corner booth.", "The waiter brings the cake to the bar."]
  leak:
    - [other_candidate, "Steadicam behind a waiter carrying a birthday cake toward the singing. He walks on past both the bar and the booth; candle flames should flicker with his pace."]
    - [final_shot, "Deliver the cake to whoever ordered it earlier. In the final frame its candles are mirrored in the pane right beside the plate, with the street beyond."]
  clean:
    - [lighting, "Steadicam behind a waiter carrying a birthday cake toward the singing. Street light enters by the window; candle flames should flicker with his pace."]
    - [final_shot, "Deliver the cake to whoever ordered it earlier. In the final frame its candles are mirrored in that diner's eyes, with the room soft beyond."]
- topic: pulleys
  answer: "Bucket A goes down."
  alternatives: ["Bucket B goes down.", "Neither bucket moves."]
  leak:
    - [property, "Two identical buckets hang over a barn pulley, A brimming with sand and B empty. Release the brake and film straight on, with the rope length constant."]
    - [other_candidate, "Free the wheel and animate the system in dusty sunlight. Stop just before B bumps into the pulley overhead."]
  clean:
    - [landmark, "Two buckets hang over a barn pulley, A nearer the ladder and filled as shown. Release the brake and film straight on, with the rope length constant."]
    - [minimal_pair, "Free the wheel and animate the system in dusty sunlight. Stop after three seconds, or earlier if a bucket nears the pulley overhead."]
- topic: street_music
  answer: "The sound comes from the accordion."
  alternatives: ["The sound comes from the violin."]
  leak:
    - [part_named, "Two buskers stand under a stone arch. Animate only the audible one, making the bellows breathe with each phrase. Passers-by stay blurred and the light stays soft."]
    - [other_candidate, "The fiddler is sitting this tune out. Bring the photo to life in time with the recording, handheld, with coins glinting in the case."]
  clean:
    - [one_named, "Two buskers stand under a stone arch, its shadow falling across the accordion. Animate only the audible one, following each phrase. Passers-by stay blurred."]
    - [minimal_pair, "The fiddler is sitting on a crate. Bring the photo to life in time with the recording, handheld, with coins glinting in the case."]
- topic: fireworks
  answer: "The rocket is a dud and never leaves the ground."
  alternatives: ["The rocket launches and bursts in the sky."]
  leak:
    - [reaction, "A fuse burns down in a dark back garden. Keep the family in silhouette and continue through their long, anticlimactic wait, until dad fetches a bucket of water for it."]
    - [property, "Show what follows the lighting of this firework, whose powder is soaked through. Wide night exposure, fence and shed unchanged."]
  clean:
    - [set_up, "A fuse burns down in a dark back garden. Keep the family in silhouette, a bucket of water on the ground beside dad, and continue for ten seconds after it reaches the rocket."]
    - [minimal_pair, "Show what follows the lighting of this firework, whose label is turned to us. Wide night exposure, fence and shed unchanged."]
- topic: tablecloth_trick
  answer: "The dishes stay on the table."
  alternatives: ["The dishes crash to the floor."]
  leak:
    - [final_shot, "A magician grips the edge of a linen cloth laid for two. Show the yank in slow motion under stage light, ending on the place settings sitting on bare wood."]
    - [reaction, "Animate the pull and the well-earned bow that follows, without a drop of wine spilled. One wide take, same crockery."]
  clean:
    - [start_state, "A magician grips the edge of a linen cloth, with the dishes on the table laid for two. Show the yank in slow motion under stage light, ending once all is still."]
    - [negation, "Animate the pull and whatever follows, without a single frame dropped. One wide take including the floor, same crockery."]
- topic: rust
  answer: "The nail rusts."
  alternatives: []
  leak:
    - [lighting, "An iron nail lies in a dish of salt water for two weeks. Use a locked macro time-lapse with neutral light so the spreading orange-brown crust is rendered faithfully."]
    - [subordinate, "Keep the dish and label unchanged while corrosion creeps along the shank day by day. Overhead view, no flicker."]
  clean:
    - [set_up, "An iron nail lies in a dish of salt water for two weeks. Use a locked macro time-lapse with neutral light so the metal's surface is rendered faithfully."]
    - [other_role, "Keep the dish and its rust-coloured mat unchanged while the wet nail is left day after day. Overhead view, no flicker."]
- topic: skiing
  answer: "The skier misses the gate."
  alternatives: ["The skier makes the gate."]
  leak:
    - [aftermath, "Giant slalom on hard, blue-shadowed snow. Extrapolate the racer's line past the next red panel with a long lens, and bring up the DSQ caption at the end."]
    - [reaction, "Continue the turn with realistic spray. Keep bib 17 sharp as she straightens up and coasts to the side, her race over."]
  clean:
    - [minimal_pair, "Giant slalom on hard, blue-shadowed snow. Extrapolate the racer's line past the next red panel with a long lens, and keep up the timing caption to the end."]
    - [set_up, "Continue the turn with realistic spray. Keep bib 17 sharp as she draws level with the gate, and for a second afterwards."]
- topic: toaster
  answer: "The toast comes out burnt."
  alternatives: ["The toast comes out golden.", "The bread comes out still pale."]
  leak:
    - [side_effect, "A chrome toaster on a breakfast bar finishes the cycle set on its dial. Show the slices popping up in morning light, with the smoke alarm shrieking overhead."]
    - [aftermath, "Pop the toast and continue as a knife scrapes the black off over the sink. Close framing, consistent kitchen."]
  clean:
    - [other_object, "A chrome toaster on a breakfast bar finishes the cycle set on its dial. Show the slices popping up in golden morning light against burnt-orange tiles."]
    - [neutral_aftermath, "Pop the toast and continue as a hand lays it on the black plate by the sink. Close framing, consistent kitchen."]
- topic: space
  answer: "The wrench drifts in a straight line."
  alternatives: ["The wrench falls to the floor."]
  leak:
    - [property, "In the weightless cabin, an engineer gives a wrench a gentle push. Show where it goes, using a fixed camera and the panel lights already in the scene."]
    - [final_shot, "Release the tool inside the module and follow it until a colleague plucks it from the air at the far hatch, still at shoulder height."]
  clean:
    - [minimal_pair, "In the white cabin, an engineer gives a wrench a gentle push. Show where it goes, using a fixed camera and the panel lights already in the scene."]
    - [question, "Is this module in orbit or a training mock-up? Release the tool at shoulder height and let it behave accordingly, keeping the cable runs in a straight line."]
- topic: boxing
  answer: "The boxer in black shorts ducks the punch."
  alternatives: ["The boxer in black shorts is hit on the chin.", "The boxer in black shorts blocks with his glove."]
  leak:
    - [sound_description, "Ringside slow motion under hot white lamps. Continue the right hook with sweat flying, accompanied only by a whoosh through the empty air above his head."]
    - [elimination, "Resolve the exchange with no contact on either jaw or guard. Trunks, tattoos and ropes must remain as in the source frame."]
  clean:
    - [one_named, "Ringside slow motion under hot white lamps. Continue the right hook aimed at the boxer in black shorts, with sweat flying and the lens at chin height."]
    - [negation, "Resolve the exchange with no cuts to either crowd or corner. Trunks, gloves and ropes must remain as in the source frame."]
- topic: iron_filings
  answer: "The filings line up in arcs from pole to pole."
  alternatives: []
  leak:
    - [final_shot, "Iron filings lie on white card over a bar magnet. Tap the card twice and end on the curved field pattern linking the two ends. Top-down, even light."]
    - [render_note, "Each grain should stay distinct while it joins the loops running between north and south. Macro view, one gentle tap."]
  clean:
    - [set_up, "Iron filings lie on white card over a bar magnet. Tap the card twice and end on a view that includes both poles. Top-down, even light."]
    - [other_sense, "Line up the camera with the magnet under the sheet. Each of the filings should stay distinct. Macro view, one gentle tap."]
- topic: bus_stop
  answer: "The bus drives past without stopping."
  alternatives: ["The bus stops and opens its doors."]
  leak:
    - [reaction, "A double-decker nears a rainy shelter. Continue in line with the engine sound, from across the road, holding on the stranded woman as she throws up her arms."]
    - [sound_description, "Match the bus to the audio, in which the engine never drops in revs and simply recedes. Keep its route number legible."]
  clean:
    - [minimal_pair, "A double-decker nears a rainy shelter. Continue in line with the engine sound, from across the road, holding on the waiting woman as she puts out her arm."]
    - [other_role, "Match the bus to the audio, recording without stopping for the whole eight seconds. Keep its route number legible."]
- topic: sewing
  answer: "The thread goes through the eye."
  alternatives: ["The thread misses the eye."]
  leak:
    - [aftermath, "Extreme macro of a red thread approaching a needle under a craft lamp. Continue the movement, then have the fingers draw it out the other side and knot it."]
    - [adjective, "Show this successful threading attempt with natural hand tremor, visible fibres and a soft grey background. One take."]
  clean:
    - [camera, "Extreme macro of a red thread approaching a needle under a craft lamp, seen through a magnifier. Continue the movement and keep the eye in focus."]
    - [minimal_pair, "Show this latest threading attempt with natural hand tremor, visible fibres and a soft grey background. One take."]
- topic: drones
  answer: "The drone flies under the arch."
  alternatives: ["The drone flies over the arch.", "The drone flies around the arch."]
  leak:
    - [lighting, "FPV footage racing toward a sandstone arch at noon. Apply the stick inputs shown, and dip the exposure briefly while the rock span blots out the sun overhead."]
    - [camera, "Continue the flight along its trajectory, with a pillar rushing by on each side and stone above the lens. No stabilisation."]
  clean:
    - [other_role, "FPV footage racing toward a sandstone arch under a noon sun. Apply the stick inputs shown, and keep the rock's layering consistent from every angle."]
    - [start_state, "Continue the flight along its trajectory. At the start both pillars and the stone span are fifty metres ahead of the lens. No stabilisation."]
- topic: chocolate
  answer: "The chocolate dome melts and reveals the dessert inside."
  alternatives: []
  leak:
    - [camera, "A waiter pours hot caramel on a glossy chocolate dome. As the shell caves in, rack focus to the ice cream it was hiding. Candlelit table, shallow depth."]
    - [presupposition, "Tip the jug over the sphere and light the scene so that the newly exposed berries sparkle among the molten remains."]
  clean:
    - [set_up, "A waiter pours hot caramel on a glossy chocolate dome. As the stream lands, rack focus from the jug to the dessert. Candlelit table, shallow depth."]
    - [lighting, "Tip the jug over the chocolate sphere and light the scene so that the berries around the plate's rim sparkle."]
- topic: library
  answer: "She takes the book from the top shelf."
  alternatives: ["She takes the book from the bottom shelf.", "She takes the book from the middle shelf."]
  leak:
    - [posture, "A librarian looks for the title requested in the audio. Show her fetching it, on tiptoe with her arm at full stretch. Warm reading lamps, spines unchanged."]
    - [presupposition, "Retrieve the volume that was shelved earlier in the clip, and keep the ladder steady as she carries it back down. Slow dolly."]
  clean:
    - [camera, "A librarian looks for the title requested in the audio. Show her fetching it, framed so the top shelf is not cropped. Warm reading lamps, spines unchanged."]
    - [minimal_pair, "Retrieve the volume that was shelved earlier in the clip, and keep the camera steady as she carries it back to the desk. Slow dolly."]
- topic: spinning_tops
  answer: "The wooden top spins longer."
  alternatives: ["The metal top spins longer."]
  leak:
    - [other_candidate, "Two tops whirl on a glass plate in a pool of light. Continue past the moment the steel one clatters over, until its rival stops too. Fixed macro view."]
    - [final_shot, "Extend the contest, keeping reflections accurate. Close on the last top still turning, its oak grain a blur."]
  clean:
    - [minimal_pair, "Two tops whirl on a glass plate in a pool of light. Continue past the moment the first one clatters over, until its rival stops too. Fixed macro view."]
    - [start_state, "Extend the contest, keeping reflections accurate. Open on the wooden top, its grain a blur, then widen to include both."]
- topic: car_engine
  answer: "The engine starts."
  alternatives: ["The engine only clicks and fails to start."]
  leak:
    - [side_effect, "Frosty driveway, an old estate car, the driver turning the key. Animate what the audio tells you, with exhaust vapour pulsing steadily in the low sun."]
    - [continuity, "Dashboard close-up synced to the ignition sound. Dial markings stay legible while the rev needle settles at idle."]
  clean:
    - [other_role, "Frosty driveway, an old estate car. The clip starts with the driver turning the key. Animate what the audio tells you about the engine, in low sun."]
    - [minimal_pair, "Dashboard close-up synced to the ignition sound. Dial markings stay legible while the rev needle does whatever it should."]
- topic: sundae
  answer: "The top scoop falls off the cone."
  alternatives: ["All three scoops stay on the cone."]
  leak:
    - [aftermath, "A boy carries a leaning triple cone along a seaside promenade. Continue in bright summer light, with a gull swooping on the strawberry splat behind him."]
    - [continuity, "Extend the walk by five seconds, tracking at hand height. Flavours keep their colours, including the two he is left with."]
  clean:
    - [minimal_pair, "A boy carries a leaning triple cone along a seaside promenade. Continue in bright summer light, with a gull perched on the railing behind him."]
    - [one_named, "Extend the walk by five seconds, tracking at hand height. Flavours keep their colours, including the top scoop, where the sunlight falls."]
- topic: telephone
  answer: "He receives good news."
  alternatives: ["He receives bad news."]
  leak:
    - [transcript, "A man stands by an office window, phone to his ear. Animate his reaction to the caller saying 'congratulations, the job is yours'. Medium close-up, soft daylight."]
    - [reaction, "Let his face follow the content of the call, without distorting his features as the grin widens. Background stays static."]
  clean:
    - [transcript_neutral, "A man stands by an office window, phone to his ear. Animate his reaction to what follows 'good morning, I have some news'. Medium close-up, soft daylight."]
    - [minimal_pair, "Let his face follow the content of the call, without distorting his features as the shot widens. Background stays static."]
- topic: woodland
  answer: "The hedgehog curls into a ball."
  alternatives: []
  leak:
    - [final_shot, "A fox noses toward a hedgehog on a moonlit lawn. Continue in trail-camera monochrome until the fox is left sniffing a tight, faceless sphere of spines."]
    - [continuity, "Keep the number and length of quills consistent as the animal tucks in its head and rolls itself up. Ground-level lens."]
  clean:
    - [set_up, "A fox noses toward a hedgehog on a moonlit lawn. Continue in trail-camera monochrome until the smaller animal has reacted, keeping its spines sharp."]
    - [other_role, "A child's ball rolls up and nudges the hedgehog. Show its response, with consistent quills and a ground-level lens."]
- topic: roulette
  answer: "black"
  alternatives: ["red", "green zero"]
  leak:
    - [reaction, "The ball is slowing on a mahogany wheel. Let it settle, then pan to the croupier paying the player whose only chips were on black. Warm casino light."]
    - [elimination, "Finish the spin in overhead close-up with stable numerals. The ball hops out of a red pocket, skips the zero and rests in neither colour."]
  clean:
    - [other_object, "The ball is slowing on a mahogany wheel. Let it settle, then pan to the croupier in his black waistcoat. Warm casino light."]
    - [all_candidates, "Finish the spin in overhead close-up with stable numerals. Red and black pockets must alternate correctly around the single zero."]
- topic: umbrellas
  answer: "The umbrella turns inside out."
  alternatives: ["The umbrella is torn from her hand.", "The umbrella keeps its shape in her grip."]
  leak:
    - [simile, "A commuter leans into a squall on a bridge. Continue through the next gust, leaving her holding something like a tulip on a stick. Grey light, driving rain."]
    - [render_note, "Animate the gust heard in the audio. The ribs should bend backward past the tip realistically while she hangs on. Static street camera."]
  clean:
    - [other_role, "A commuter with a tulip-print umbrella leans into a squall on a bridge. Continue through the next gust, filmed from inside a shelter looking out. Grey light, driving rain."]
    - [minimal_pair, "Animate the gust heard in the audio. The ribs and canopy should respond realistically to its strength. Static street camera."]
- topic: levers
  answer: "The rock does not budge."
  alternatives: ["The rock is prised up."]
  leak:
    - [adverb, "A gardener leans in vain on a crowbar wedged beneath a boulder. Show the effort from the side, with the fulcrum visible and late-afternoon shadows."]
    - [aftermath, "Continue the attempt with the lever until she gives up and goes off for a longer bar. Keep soil, boots and hedge consistent."]
  clean:
    - [minimal_pair, "A gardener leans in earnest on a crowbar wedged beneath a boulder. Show the effort from the side, with the fulcrum visible and late-afternoon shadows."]
    - [negation, "Continue the attempt on the rock until she has applied her full weight. The camera does not budge. Keep soil, boots and hedge consistent."]
- topic: buoyancy
  answer: "The diet can floats while the regular can sinks."
  alternatives: ["The regular can floats while the diet can sinks.", "Both cans sink."]
  leak:
    - [final_shot, "Two unopened soda cans, one diet and one regular, are lowered into a clear tub on a classroom bench. Keep the branding readable through the water and the light diffuse. For the closing frame, tilt from the diet label at the waterline down to its partner on the bottom."]
    - [property, "Release both cans underwater. Only the sugar-free one is less dense than its surroundings. Side view, real time."]
  clean:
    - [minimal_pair, "Two unopened soda cans, one diet and one regular, are lowered into a clear tub on a classroom bench. Keep the branding readable through the water and the light diffuse. For the closing frame, tilt from the waterline down to the bottom so both can be found."]
    - [landmark, "Release both cans underwater. Only the sugar-free one has a silver label. Side view, real time."]
- topic: driving
  answer: "The lorry is too tall and strikes the bridge."
  alternatives: ["The lorry passes under the bridge."]
  leak:
    - [numbers, "A 4.2-metre box lorry approaches a railway bridge with 3.8 metres of clearance on a damp country road. Continue at its current speed from a roadside camera. The brickwork, warning chevrons and the company lettering must all match the input image."]
    - [render_note, "Extend the CCTV clip by four seconds, with convincing sheet-metal deformation as the roof peels back. Keep the frame rate low."]
  clean:
    - [one_quantity, "A box lorry approaches a railway bridge with 3.8 metres of clearance on a damp country road. Continue at its current speed from a roadside camera. The brickwork, warning chevrons and the company lettering must all match the input image."]
    - [other_sense, "Extend the CCTV clip by four seconds, with convincing reflections where the sun strikes the bridge and the lorry's roof. Keep the frame rate low."]
- topic: pets
  answer: "The dog lies down."
  alternatives: ["The dog gives a paw.", "The dog spins in a circle.", "The dog barks."]
  leak:
    - [camera, "A golden retriever stands on a living-room rug facing its owner, who is just out of shot. Have it obey the spoken command once. Use soft window light, keep the collar tag visible, and lower the camera to stay level with its chin once that is resting on the floor."]
    - [transcript, "The trainer says 'down' and the dog complies promptly. Preserve coat colour and the garden behind; static medium shot."]
  clean:
    - [other_sense, "A golden retriever stands on a living-room rug facing its owner, who is just out of shot. Have it obey the spoken command once. Use soft window light, keep the collar tag visible, and look down slightly so that the toy that lies on the floor is included."]
    - [minimal_pair, "The trainer says one word and the dog complies promptly. Preserve coat colour and the garden behind; static medium shot."]
- topic: glassblowing
  answer: "The hot glass shatters when it meets the cold water."
  alternatives: []
  leak:
    - [render_note, "A thick tumbler fresh from the oven is lowered with tongs into a basin of iced water. Shoot at a thousand frames per second against black, with two strip lights for edge definition. Every shard should carry its own correct refraction as it flies."]
    - [sound_description, "Dip the heated glass, timing the action to the sharp crack and the tinkle of pieces on the track. Fixed close-up."]
  clean:
    - [set_up, "A thick tumbler fresh from the oven is lowered with tongs into a basin of iced water. Shoot at a thousand frames per second against black, with two strip lights for edge definition. Every surface should carry its own correct refraction throughout."]
    - [question, "Dip the hot glass and show what happens when it meets the cold water, timed to the track. Fixed close-up."]
- topic: motor_racing
  answer: "The white car overtakes."
  alternatives: ["The white car stays behind."]
  leak:
    - [consequence, "Onboard view from a white touring car, tucked in the slipstream of an orange rival at the end of a long straight. Continue through the braking zone and the corner. Keep kerb colours and cockpit vibration realistic, and render the orange bonnet shrinking in our mirror."]
    - [presupposition, "Helicopter shot of the duel into the hairpin, staying on the new leader afterwards. The white car starts second. Liveries must not swap."]
  clean:
    - [minimal_pair, "Onboard view from a white touring car, tucked in the slipstream of an orange rival at the end of a long straight. Continue through the braking zone and the corner. Keep kerb colours and cockpit vibration realistic, and render the grandstand shrinking in our mirror."]
    - [start_state, "Helicopter shot of the duel into the hairpin, staying on whoever leads afterwards. The white car starts behind. Liveries must not swap."]
- topic: cups_and_strings
  answer: "The lower string breaks."
  alternatives: ["The upper string breaks."]
  leak:
    - [continuity, "An iron ball hangs by a thread from a beam, with a second thread dangling beneath it. A hand pulls the bottom thread in the manner the clip has begun. Use a plain backdrop and a high frame rate. The ball remains suspended in the final frame."]
    - [other_candidate, "Pull until one thread parts, with focus on the ball. The top one comes through unharmed. Lecture-hall lighting."]
  clean:
    - [action, "An iron ball hangs by a thread from a beam, with a second thread dangling beneath it. A hand pulls the lower string in the manner the clip has begun. Use a plain backdrop and a high frame rate. The ball remains visible in the final frame."]
    - [minimal_pair, "Pull until one thread parts, with focus on the ball. The top one comes from the same reel. Lecture-hall lighting."]
- topic: airport
  answer: "He picks up the tartan suitcase."
  alternatives: ["He picks up the silver suitcase.", "He picks up the rucksack."]
  leak:
    - [attribute, "A traveller waits at a baggage carousel under flat terminal lighting. Using the check-in footage as a reference, show him collecting his own luggage as it comes round. Track him to the exit and keep the checked pattern from shimmering as he wheels it along."]
    - [other_candidate, "He should claim the bag he dropped off earlier, letting the metal case and the backpack ride on by. Eye-level shot."]
  clean:
    - [start_state, "A traveller waits at a baggage carousel under flat terminal lighting, where a tartan suitcase has just come down the chute behind two other bags. Using the check-in footage as a reference, show him collecting his own luggage. Track him to the exit."]
    - [minimal_pair, "He should claim the bag he dropped off earlier, letting the other two ride on by. Eye-level shot."]
- topic: flowers
  answer: "The bud opens into a full bloom."
  alternatives: []
  leak:
    - [camera, "A peony bud stands in a slim vase against charcoal paper. Compress three days into eight seconds with constant studio light and no flicker. Begin tight, then ease back to make room for the petals as they unfurl to their widest."]
    - [final_shot, "Time-lapse of the lily overnight, closing on the stamens of the wide-open flower. The stem and vase must not jump."]
  clean:
    - [set_up, "A peony bud stands in a slim vase against charcoal paper. Compress three days into eight seconds with constant studio light and no flicker. Begin tight, then ease back to include the leaves and the water level in the vase."]
    - [other_sense, "The video opens on a lily bud and covers one full night. No lens bloom; the stem and vase must not jump."]
- topic: ice_hockey
  answer: "The puck hits the post."
  alternatives: ["The puck goes in.", "The goalie catches the puck."]
  leak:
    - [sound_description, "A forward winds up for a slap shot from the blue line in a packed arena. Continue from the camera behind the net, with ice chips and accurate stick flex. The picture must line up with the audio, especially that ringing clang of rubber on iron."]
    - [elimination, "Show the end of the breakaway in slow motion. It beats the goalie but the score doesn't change. Keep jerseys consistent."]
  clean:
    - [landmark, "A forward winds up for a slap shot from the blue line in a packed arena. Continue from the camera just behind the post, with ice chips and accurate stick flex. The picture must line up with the audio, especially the moment the puck arrives."]
    - [negation, "Show the end of the breakaway in slow motion. The goalie is set and the camera angle doesn't change. Keep jerseys consistent."]
- topic: weather
  answer: "The fog lifts."
  alternatives: ["The fog thickens."]
  leak:
    - [presupposition, "A fixed webcam looks across a valley with a church half hidden in mist. Continue the trend of the clip for another hour in time-lapse. Keep the foreground fence identical, and give the distant ridge believable detail when it emerges."]
    - [lighting, "Extend the harbour time-lapse, with shadows sharpening and blue returning to the sky. Boats keep their moorings."]
  clean:
    - [minimal_pair, "A fixed webcam looks across a valley with a church half hidden in mist. Continue the trend of the clip for another hour in time-lapse. Keep the foreground fence identical, and give the distant ridge only as much detail as visibility allows."]
    - [other_sense, "Extend the time-lapse of fog over the ski lifts, with shadows and sky colour following the trend. Pylons keep their positions."]
- topic: robot_arm
  answer: "The peg does not fit in the hole."
  alternatives: ["The peg slides fully into the hole."]
  leak:
    - [property, "Wrist-camera view of a six-axis arm above an aluminium fixture. Lower the slightly oversized peg along the vertical axis and show the contact. Treat all bodies as rigid, keep the ring light's reflection steady, and do not alter any dimension between frames."]
    - [aftermath, "Run the insertion until the force limit trips and the arm backs off with an error. Side camera, lab lighting."]
  clean:
    - [minimal_pair, "Wrist-camera view of a six-axis arm above an aluminium fixture. Lower the slightly scuffed peg along the vertical axis and show the contact. Treat all bodies as rigid, keep the ring light's reflection steady, and do not alter any dimension between frames."]
    - [other_sense, "Run the insertion until the arm stops. Crop the table if it does not fit in the frame, but keep peg and hole visible."]
- topic: classroom
  answer: "The girl in the back row answers."
  alternatives: ["The boy in the front row answers.", "The teacher answers her own question."]
  leak:
    - [reaction, "A primary classroom with paper planets hanging from the ceiling. Give the reply on the soundtrack to the right person, with accurate lip movement, as the boy at the front twists round to listen and the teacher nods along. Daylight from the left, no cuts."]
    - [camera, "Animate whoever responds to the question, zooming over all the other desks to reach the speaker by the rear wall."]
  clean:
    - [detail, "A primary classroom with paper planets hanging above the back row. Give the reply on the soundtrack to the right person, with accurate lip movement, as everybody else listens. The girl's plaits and the boy's glasses must persist. Daylight from the left, no cuts."]
    - [minimal_pair, "Animate whoever responds to the question, zooming from a view of all the desks to reach the speaker."]
- topic: cornstarch
  answer: "The mixture turns solid under the punch and does not splash."
  alternatives: []
  leak:
    - [simile, "A fist comes down hard on a bowl of cornflour and water on a steel table. Film at high speed from the rim, lit from both sides, capturing how the knuckles stop dead as though on concrete and the table stays spotless."]
    - [subordinate, "Since the goo stiffens on impact without throwing a drop, no lens guard is needed. Show the strike in macro."]
  clean:
    - [set_up, "A fist comes down hard on a bowl of cornflour and water on a steel table. Film at high speed from the rim, lit from both sides, capturing how the surface behaves under the knuckles. The table starts out spotless."]
    - [other_sense, "Show the punch into the mixture in macro, against a solid grey background. The bowl does not leave the frame."]
- topic: rivers
  answer: "The paper boat takes the right-hand channel."
  alternatives: ["The paper boat takes the left-hand channel."]
  leak:
    - [property, "A paper boat drifts toward a mossy rock that splits a woodland stream. Nearly all the current runs to the right of it. Follow from behind, just above the surface, with dappled sunlight and consistent newsprint on the hull, until the rock is passed."]
    - [other_candidate, "Continue the little boat's journey past the fork. Only leaves go down the left branch. Overhead camera, natural ripples."]
  clean:
    - [lighting, "A paper boat drifts toward a mossy rock that splits a woodland stream. Nearly all the sunlight comes from the right. Follow from behind, just above the surface, with dappled shade and consistent newsprint on the hull, until the rock is passed."]
    - [landmark, "Continue the little boat's journey past the fork. Ferns overhang the left branch. Overhead camera, natural ripples."]
- topic: weightlifting
  answer: "She completes the lift."
  alternatives: ["She drops the bar before standing up."]
  leak:
    - [reaction, "A weightlifter is at the bottom of a snatch on a competition platform, chalk hanging in the spotlights. Continue from the front judge's seat with realistic bar whip. Plate colours must stay the same right through to the three white lights and her roar of triumph."]
    - [camera, "Extend the attempt, tilting up to keep the barbell in frame while she holds it overhead with straight legs for the signal."]
  clean:
    - [minimal_pair, "A weightlifter is at the bottom of a snatch on a competition platform, chalk hanging in the spotlights. Continue from the front judge's seat with realistic bar whip. Plate colours must stay the same right through to the judges' lights and her exit."]
    - [camera, "Extend the attempt, tilting as needed to keep the barbell in frame, while the camera completes a slow arc around the lift."]
- topic: microwave
  answer: "The marshmallow puffs up to several times its size."
  alternatives: []
  leak:
    - [continuity, "Seen through the mesh of a microwave door, one marshmallow rides the turntable on a blue saucer. Run forty seconds at full power under the oven's yellow bulb. Its powdery texture should be retained even once it has ballooned over most of the saucer."]
    - [camera, "Start the oven and leave lots of space around the sweet for its huge expansion. Fixed camera, no reflections."]
  clean:
    - [set_up, "Seen through the mesh of a microwave door, one marshmallow rides the turntable on a blue saucer. Run forty seconds at full power under the oven's yellow bulb. The saucer's size and glaze should be retained as it goes round several times."]
    - [camera, "Start the oven and keep the marshmallow centred for the whole heating time. Fixed camera, no reflections."]
- topic: level_crossing
  answer: "A freight train comes from the left."
  alternatives: ["A freight train comes from the right.", "No train comes."]
  leak:
    - [reaction, "Driver's view of a rural level crossing among wheat fields, barriers down. Generate what the stereo recording indicates. The cyclist waiting ahead of us turns his head left to watch it approach. Keep the windscreen frame fixed and the evening light steady."]
    - [final_shot, "Animate the crossing from the audio, ending as the last wagon disappears off the right side. Locked wide shot."]
  clean:
    - [landmark, "Driver's view of a rural level crossing among wheat fields, barriers down. Generate what the stereo recording indicates. The cyclist waiting ahead of us stands by the left verge. Keep the windscreen frame fixed and the evening light steady."]
    - [conditional, "Animate the crossing from the audio, adding a freight train only if and where you hear one. Locked wide shot."]
- topic: jigsaw
  answer: "Piece 2 completes the puzzle."
  alternatives: ["Piece 1 completes the puzzle.", "Piece 3 completes the puzzle."]
  leak:
    - [final_shot, "A nearly finished jigsaw of a lighthouse lies on a card table with three numbered loose pieces beside it. Have a hand press the correct one into the gap. Shoot from above in lamplight, ending with the whole picture and the spares, 1 and 3, alongside."]
    - [position, "Of the candidates lined up as 1, 2, 3, slide the central one home. No piece may change its outline."]
  clean:
    - [minimal_pair, "A nearly finished jigsaw of a lighthouse lies on a card table with three numbered loose pieces beside it. Have a hand press the correct one into the gap. Shoot from above in lamplight, ending with the whole picture and the 2 spares alongside."]
    - [all_candidates, "Of the candidates lined up as 1, 2, 3, slide the matching one home. No piece may change its outline."]
- topic: frogs
  answer: "The frog catches the fly."
  alternatives: ["The fly gets away."]
  leak:
    - [aftermath, "A tree frog on a wet leaf faces a fly a few centimetres off, in soft rainforest light. Show the tongue strike at extreme slow speed from the side, with skin texture preserved, and stay for the blink and gulp with which it swallows its meal."]
    - [continuity, "Continue the macro clip. The insect's wings should remain detailed right up to when they vanish between the frog's lips."]
  clean:
    - [other_sense, "A tree frog on a wet leaf faces a fly a few centimetres off, and its skin catches the soft rainforest light. Show the tongue strike at extreme slow speed from the side, with texture preserved, and stay for a second afterwards."]
    - [minimal_pair, "Continue the macro clip. The insect's wings should remain detailed for as long as they are in the shot with the frog."]
- topic: paper_bags
  answer: "The bottom of the bag tears open."
  alternatives: ["The handles rip off.", "The bag holds."]
  leak:
    - [property, "A shopper lifts a paper bag of tins and oranges off a car bonnet by its reinforced handles, unaware that the base is sodden. Continue for four seconds in a medium shot, in flat car-park daylight, keeping the store logo and her coat unchanged."]
    - [aftermath, "Show the lift and stay on him, still gripping an empty sleeve of paper, as groceries roll around his shoes."]
  clean:
    - [minimal_pair, "A shopper lifts a paper bag of tins and oranges off a car bonnet by its twisted handles, unaware that she is being filmed. Continue for four seconds in a medium shot, in flat car-park daylight, keeping the store logo and her coat unchanged."]
    - [camera, "Show the lift with everything from the handles to the bottom of the bag in frame, along with his shoes."]
- topic: eclipse
  answer: "The moon covers the sun completely."
  alternatives: ["The moon leaves a bright ring of sun visible."]
  leak:
    - [lighting, "Telescope view of an eclipse some minutes before maximum, with two sunspots near the limb. Continue to the peak using the apparent sizes in the image. Keep the disc centred, and open the exposure at totality to bring out the corona and the stars."]
    - [property, "Advance the transit to perfect alignment, the lunar disc being a little larger than the solar one. Black sky, smooth motion."]
  clean:
    - [minimal_pair, "Telescope view of an eclipse some minutes before maximum, with two sunspots near the limb. Continue to the peak using the apparent sizes in the image. Keep the disc centred, and choose the exposure at mid-eclipse to suit whatever is visible."]
    - [other_role, "Advance moon and sun to perfect alignment, in a clip that covers ten minutes. Completely black sky, smooth motion."]
- topic: bicycle
  answer: "The rear tyre goes flat."
  alternatives: ["The chain comes off.", "The brakes squeal to a stop."]
  leak:
    - [aftermath, "A cyclist rides along a canal towpath on a bright, cold morning. Show the event that can be heard at the three-second mark, tracking alongside at hub height, and continue until she has got out her pump and patch kit. The bike's frame stays teal."]
    - [sound_description, "Visualise the pop and long hiss in the recording on this commuter bike. Side view, realistic spokes."]
  clean:
    - [other_sense, "A cyclist rides along a flat canal towpath on a bright, cold morning. Show the event that can be heard at the three-second mark, tracking alongside at hub height, and continue until she has got off to look. The bike's frame stays teal."]
    - [all_candidates, "Visualise the noise in the recording on this commuter bike, with tyres, chain and brakes all visible. Side view, realistic spokes."]
- topic: ink
  answer: "The ink spreads until the water is evenly blue."
  alternatives: []
  leak:
    - [final_shot, "One drop of blue ink hangs from a pipette above a beaker of warm water on a light box. Let it fall and compress the next twenty minutes. The camera never moves, and the closing image is a uniform sky-coloured liquid with no tendrils left."]
    - [subordinate, "Keep the glass spotless and the light constant while the dye diffuses through the whole volume. Front view."]
  clean:
    - [set_up, "One drop of blue ink hangs from a pipette above a beaker of warm water on a light box. Let it fall and compress the next twenty minutes. The camera never moves, and the closing image is framed exactly like the opening one."]
    - [other_role, "Keep the glass spotless and evenly lit from the moment the blue ink touches the water until the end. Front view."]
- topic: table_tennis
  answer: "The ball clips the net and drops back on the server's side."
  alternatives: ["The ball clears the net."]
  leak:
    - [continuity, "A low serve has just bounced on a blue table in a sports hall. Continue at one-tenth speed from a camera in line with the net. The logo should show the spin, and the receiver's half of the table stays untouched for the whole clip."]
    - [presupposition, "Finish this netted serve with realistic bounces, keeping the players' shirts and the overhead lighting unchanged."]
  clean:
    - [minimal_pair, "A low serve has just bounced on a blue table in a sports hall. Continue at one-tenth speed from a camera in line with the net. The logo should show the spin, and the receiver's half of the table stays in view for the whole clip."]
    - [camera, "Finish this serve with realistic bounces, filming from the server's side and keeping the net and overhead lighting unchanged."]
- topic: safes
  answer: "The safe is empty."
  alternatives: ["The safe contains the necklace."]
  leak:
    - [reaction, "A gloved thief turns the handle of a wall safe in a moonlit study. Open it and reveal the interior as the earlier footage implies, lit by his torch. Keep the swung-aside painting in shot as he realises that someone has beaten him to it."]
    - [final_shot, "Swing the steel door open in a slow push-in, ending on bare shelves and dust. Noir lighting, no dialogue."]
  clean:
    - [other_object, "A gloved thief turns the handle of a wall safe in an empty moonlit study. Open it and reveal the interior as the earlier footage implies, lit by his torch. Keep the swung-aside painting in shot as he leans in to look."]
    - [minimal_pair, "Swing the steel door open in a slow push-in, ending on a clear view of the shelves. Noir lighting, no dialogue."]
- topic: trampoline
  answer: "The ball bounces higher than it was dropped from."
  alternatives: ["The ball bounces lower than it was dropped from."]
  leak:
    - [camera, "A tennis ball is released from shoulder height in a school gym, in the arrangement shown. Film the drop and rebound against the climbing bars in even light. Be ready to tilt up to the rafters, where the ball will peak."]
    - [final_shot, "Show the drop and first rebound beside a measuring pole, freezing at the apex, far above the release mark."]
  clean:
    - [minimal_pair, "A tennis ball is released from shoulder height in a school gym, in the arrangement shown. Film the drop and rebound against the climbing bars in even light. Be ready to tilt to wherever the ball will peak."]
    - [other_role, "Show the drop and first rebound beside a measuring pole, freezing at the apex. Use a higher frame rate than the source and keep the release mark visible."]
- topic: hairdresser
  answer: "Her hair is cut to a short bob."
  alternatives: ["Her hair is curled and left long.", "Her hair is braided."]
  leak:
    - [aftermath, "A client with waist-length hair explains what she wants in a bright salon. Show the stylist carrying it out in time-lapse, seen in the mirror, with her face unchanged. An assistant sweeps the heap of long locks from the floor at the end."]
    - [final_shot, "Apply the requested style, then orbit the chair to show the ends swinging at her jawline. Ring-light look."]
  clean:
    - [other_sense, "A client with waist-length hair explains what she wants in a bright salon. Show the stylist carrying it out in time-lapse, seen in the mirror, with her face unchanged. Cut to a short close-up of the finished style at the end."]
    - [minimal_pair, "Apply the requested style, then orbit the chair to show the result from every side. Ring-light look."]
- topic: siphon
  answer: "Water drains from the upper bucket into the lower one."
  alternatives: []
  leak:
    - [continuity, "A water-filled hose links a bucket on a stool to another on the patio. A thumb comes off the bottom end. Continue for a compressed minute in open shade, making sure the level lost above always equals the level gained below."]
    - [final_shot, "Unclamp the tube and hold a static wide shot until the top pail is dry and the bottom pail is full."]
  clean:
    - [set_up, "A water-filled hose links a bucket on a stool to another on the patio. A thumb comes off the bottom end. Continue for a compressed minute in open shade, making sure the levels in both containers can always be read."]
    - [set_up, "Unclamp the tube that runs from the upper bucket into the lower one and hold a static wide shot of the water."]
- topic: gymnastics
  answer: "He takes a step on landing."
  alternatives: ["He sticks the landing.", "He falls on landing."]
  leak:
    - [transcript, "A gymnast has let go of the high bar for his dismount in a bright arena. Complete the twists with correct anatomy from the side camera. The action should agree with the commentary: 'just one small pace forward, that'll cost a tenth'."]
    - [elimination, "Finish the dismount. He stays on his feet, though it's not stuck. Keep the mat logos and leotard consistent."]
  clean:
    - [transcript_neutral, "A gymnast has let go of the high bar for his dismount in a bright arena. Complete the twists with correct anatomy from the side camera. The action should agree with the commentary that follows 'and now it's all about the landing'."]
    - [other_sense, "Finish the dismount step by step in slow motion, with focus on his feet. Keep the mat logos and leotard consistent."]
- topic: windmill
  answer: "The weathervane points east."
  alternatives: ["The weathervane points west.", "The weathervane points north."]
  leak:
    - [implication, "A copper cockerel is freed on a barn roof while chimney smoke streams past. Let it swing and settle according to the wind, its beak finally aimed at the letter E. Shoot from below against fast clouds, keeping the compass arms fixed."]
    - [landmark_link, "Animate the vane finding the breeze and coming to rest facing the sunrise. Telephoto lens, roof tiles unchanged."]
  clean:
    - [detail, "A copper cockerel is freed on a barn roof while chimney smoke streams past. Let it swing and settle according to the wind. Shoot from the east gable against fast clouds, keeping the compass arms fixed and their letters readable."]
    - [minimal_pair, "Animate the vane finding the breeze and coming to rest during the sunrise. Telephoto lens, roof tiles unchanged."]
- topic: aquarium
  answer: "The octopus opens the jar."
  alternatives: ["The octopus abandons the closed jar."]
  leak:
    - [final_shot, "An octopus is wrapped round a screw-top jar containing a crab, in a blue-lit research tank. Continue for twenty seconds with eight arms at all times and believable suckers. End on the lid lying by itself on the gravel."]
    - [presupposition, "Extend the tank footage through the animal's hard-won meal of the shrimp from inside. Fixed camera, gentle caustics."]
  clean:
    - [other_sense, "The shot opens on an octopus wrapped round a screw-top jar containing a crab, in a blue-lit research tank. Continue for twenty seconds with eight arms at all times and believable suckers. End with a clear view of the lid."]
    - [set_up, "Extend the tank footage through the end of the animal's attempt on the shrimp inside. Fixed camera, gentle caustics."]
- topic: stairs
  answer: "The spring toy walks down every step to the bottom."
  alternatives: []
  leak:
    - [camera, "A rainbow coil toy is tipped over the edge of the top stair in a sunny hallway. Descend alongside it as it flips end over end, tread after tread, and settle with it on the hall floor. The colour order must not change."]
    - [sound_sync, "Nudge the spring, with one metallic slink for each of the twelve stairs it descends on its way to the ground floor."]
  clean:
    - [set_up, "A rainbow coil toy is tipped over the edge of the top stair in a sunny hallway. Watch from the side, far enough back to see every step, and continue until it is at rest. The colour order must not change."]
    - [camera, "Nudge the spring toy at the head of the staircase and film from the bottom, with natural sound and no cuts."]
- topic: construction
  answer: "The excavator dumps the soil into the truck."
  alternatives: ["The excavator dumps the soil on the spoil heap.", "The excavator dumps the soil back in the trench."]
  leak:
    - [consequence, "A yellow excavator with a full bucket begins to slew on a muddy site. Continue according to the banksman's hand signal, in a high wide shot under overcast light. Hydraulic rams must move correctly, and the tipper's suspension should dip as the load arrives."]
    - [sound_description, "Empty the bucket where the audio suggests, with clods booming on a hollow steel bed. Keep the machines rigid."]
  clean:
    - [landmark, "A yellow excavator with a full bucket begins to slew on a muddy site. Continue according to the banksman's hand signal, in a high wide shot under overcast light. Hydraulic rams must move correctly, and the truck should remain parked by the hoarding."]
    - [minimal_pair, "Empty the bucket where the audio suggests, with clods tumbling in a natural way. Keep the machines rigid."]
- topic: coin_toss
  answer: "tails"
  alternatives: ["heads"]
  leak:
    - [other_candidate, "A silver coin is wobbling to rest on a marble bar top under a pendant lamp. Continue the last second in macro, with the rattle speeding up naturally and the milled edge preserved, until the monarch's portrait is pressed against the stone."]
    - [reaction, "Reveal the toss at the centre circle. The captain who called heads shrugs and lets his rival choose ends. Handheld."]
  clean:
    - [minimal_pair, "A silver coin is wobbling to rest on a marble bar top under a pendant lamp. Continue the last second in macro, with the rattle speeding up naturally and the milled edge preserved, until one face is pressed against the stone."]
    - [one_named, "Reveal the toss at the centre circle. The visiting captain has called tails, and both lean over to see. Handheld."]
- topic: sleeping
  answer: "He keeps sleeping."
  alternatives: ["He wakes up."]
  leak:
    - [adjective, "Grey dawn in a student bedroom, clothes on the chair, a phone on the nightstand. The unheeded alarm rings for the full ten seconds. Show the man in bed from a fixed overhead camera, with natural duvet folds and the screen's glow on the wall."]
    - [sound_description, "Animate the napper on the sofa as the door slams; his snoring carries on without a hitch. Soft lamp light."]
  clean:
    - [minimal_pair, "Grey dawn in a student bedroom, clothes on the chair, a phone on the nightstand. The shrill alarm begins at the two-second mark. Show the sleeping man from a fixed overhead camera, with natural duvet folds and the screen's glow on the wall."]
    - [start_state, "Animate the napper on the sofa as the door slams; he has been snoring up to that point. Soft lamp light."]
- topic: prisms
  answer: "The white beam splits into a rainbow."
  alternatives: []
  leak:
    - [lighting, "A glass prism sits on a black table in a darkened room, with a slit lamp aimed at one face. Switch the lamp on and film from above through light haze. Grade carefully so the fan of colours, red through violet, does not clip."]
    - [presupposition, "Rotate the prism into the ray, then pan to the spectrum on the wall. Tripod head only, no dolly."]
  clean:
    - [set_up, "A glass prism sits on a black table in a darkened room, with a slit lamp aimed at one face. Switch the lamp on and film from above through light haze. Grade carefully so the white beam and whatever exits do not clip."]
    - [camera, "Rotate the prism into the ray, then pan to where the light meets the wall. Tripod head only, no split screen."]
- topic: surfing
  answer: "The surfer emerges from the barrel."
  alternatives: ["The surfer wipes out inside the barrel."]
  leak:
    - [final_shot, "A surfer has just vanished behind the curtain of a turquoise tube. Continue from a water-level camera in the channel, with sun shining through the lip and consistent board graphics. Finish on her fist pump as she glides onto the shoulder."]
    - [presupposition, "Extend the ride for five seconds, keeping his wetsuit the same colour when he reappears, still standing, in the spray."]
  clean:
    - [minimal_pair, "A surfer has just vanished behind the curtain of a turquoise tube. Continue from a water-level camera in the channel, with sun shining through the lip and consistent board graphics. Finish once the wave has spent itself on the reef."]
    - [other_role, "Extend the ride in the barrel for five seconds as the sun emerges, keeping his wetsuit the same colour whenever it is visible."]
- topic: painting_walls
  answer: "The ladder slips."
  alternatives: ["The ladder stays put."]
  leak:
    - [property, "A decorator's ladder leans at a hopelessly shallow angle on oily tiles in an empty room. A sandbag is placed on its top rung as a test. Show the next three seconds in profile, with bare-bulb lighting and rigid, unchanging rails."]
    - [aftermath, "Load the ladder and continue, including the long scrape its top leaves down the fresh paint. Wide, static shot."]
  clean:
    - [minimal_pair, "A decorator's ladder leans at the photographed angle on grey tiles in an empty room. A sandbag is placed on its top rung as a test. Show the next three seconds in profile, with bare-bulb lighting and rigid, unchanging rails."]
    - [detail, "Load the ladder and continue, including both its feet and the point where its top meets the fresh paint. Wide, static shot."]
- topic: choir
  answer: "The singer holds one long note."
  alternatives: ["The singer sings a fast run of syllables.", "The singer speaks instead of singing."]
  leak:
    - [description, "Close portrait of a soprano in a stone chapel, lit by stained glass. Lip-sync her to the supplied audio, her mouth fixed in the same open vowel for all eight seconds. Keep earrings and hairline stable, with a barely perceptible push-in."]
    - [sound_description, "Drive the performer's face from the track, a single sustained A with gentle vibrato. Plain backdrop, soft key light."]
  clean:
    - [other_sense, "Close portrait of a soprano who holds one folder of music in a stone chapel, lit by stained glass. Lip-sync her to the supplied audio in one long take. Keep earrings and hairline stable, with a barely perceptible push-in."]
    - [minimal_pair, "Drive the performer's face from the track, a single unedited recording with gentle reverb. Plain backdrop, soft key light."]
- topic: fruit
  answer: "There are two apples left in the bowl."
  alternatives: ["There is one apple left in the bowl.", "There are three apples left in the bowl."]
  leak:
    - [pronoun, "The camera has watched children take fruit from a high-sided bowl on a farmhouse table. Now crane up and look inside to show what remains. Keep the glaze pattern and afternoon light consistent, and give both apples a natural waxy sheen."]
    - [arithmetic, "Five went in and three were taken out. Tilt the bowl toward the lens to reveal the remaining apples; no cuts."]
  clean:
    - [number_other_role, "The camera has watched two children take fruit from a high-sided bowl on a farmhouse table. Now crane up and look inside to show what remains. Keep the glaze pattern and afternoon light consistent, and give the fruit a natural waxy sheen."]
    - [minimal_pair, "Five went in and some were taken out. Tilt the bowl toward the lens to reveal what remains; no cuts."]
- topic: candles
  answer: "The shorter candle goes out first."
  alternatives: ["The taller candle goes out first."]
  leak:
    - [lighting, "Two lit candles of different heights stand on a plate in a dark room, and a large jar is lowered over them. Continue until there is no flame. In the penultimate seconds all the light should come from high in the jar, from the one wick still alive."]
    - [other_candidate, "Show both flames under the cover until they die, the tall one outlasting its neighbour. Fixed exposure and framing."]
  clean:
    - [landmark, "Two lit candles stand on a plate in a dark room, the shorter one nearer the lens, and a large jar is lowered over them. Continue until there is no flame. All the light should come from whichever wicks are still alive."]
    - [minimal_pair, "Show both flames under the cover until they die, the tall one standing behind its neighbour. Fixed exposure and framing."]
- topic: magic_show
  answer: "A dove comes out of the hat."
  alternatives: ["A rabbit comes out of the hat.", "A bunch of flowers comes out of the hat."]
  leak:
    - [side_effect, "A conjuror in tails reaches into a top hat before a red curtain. Reveal what was loaded in the backstage clip. Keep the follow spot tight and his gloves white, with a stray feather or two drifting through the beam afterwards."]
    - [sound_description, "Produce the thing that is cooing inside the hat and present it to the audience. Frontal shot, vaudeville lighting."]
  clean:
    - [other_sense, "A conjuror in a dove-grey waistcoat reaches into a top hat before a red curtain. Reveal what was loaded in the backstage clip. Keep the follow spot tight and his gloves white, with a little dust drifting through the beam."]
    - [minimal_pair, "Produce the thing that is hidden inside the hat and present it to the audience. Frontal shot, vaudeville lighting."]
- topic: hourglass
  answer: "All the sand ends up in the lower bulb."
  alternatives: []
  leak:
    - [final_shot, "A brass-framed hourglass has just been turned on a ship's chart table. Compress three minutes into six seconds with a swaying lantern as the only light. Finish on the vacant upper chamber above a complete cone of sand."]
    - [subordinate, "Hold a macro shot on the timer until the last grain has dropped through the neck. Glass reflections stay constant."]
  clean:
    - [start_state, "A brass-framed hourglass has just been turned on a ship's chart table, with all the sand on top. Compress three minutes into six seconds with a swaying lantern as the only light. Finish on the same framing."]
    - [camera, "Hold a macro shot on the sand timer for its rated time, with the upper and lower bulb in view. Reflections stay constant."]
- topic: cricket
  answer: "The batter is bowled."
  alternatives: ["The batter hits a boundary.", "The batter defends the ball."]
  leak:
    - [render_note, "Village cricket on a hazy afternoon, the ball halfway down the pitch. Continue from behind the bowler's arm with true bounce and seam movement. Whites must stay white, and the bails should tumble with realistic spin when the middle stump goes back."]
    - [reaction, "Complete the delivery, then follow the batter's slow trudge to the pavilion. Broadcast look, stable field placings."]
  clean:
    - [start_state, "Village cricket on a hazy afternoon, the ball just bowled and halfway down the pitch. Continue from behind the bowler's arm with true bounce and seam movement. Whites must stay white, and the stumps and bails should be rendered at the correct scale."]
    - [landmark, "Complete the delivery, keeping the batter framed against the pavilion and the boundary rope. Broadcast look, stable field placings."]
- topic: zips
  answer: "The suitcase closes."
  alternatives: ["The suitcase will not close."]
  leak:
    - [aftermath, "A woman kneels on a bulging suitcase on a hotel bed and works the zip round the corner. Continue in a handheld medium shot with bedside lamps on, keeping the stickers in place, until she clicks the padlock shut and wheels it to the door."]
    - [sound_description, "Sync the packing struggle to the audio: one long uninterrupted zip all the way round and a relieved laugh."]
  clean:
    - [other_sense, "A woman kneels on a bulging suitcase on a hotel bed and works the zip round the corner. Continue in a handheld medium shot with bedside lamps on, keeping the stickers in place. The video closes on her face and the case together."]
    - [sound_neutral, "Sync the packing struggle to the audio, matching each sound of the zip and of her voice to the picture."]
- topic: penguins
  answer: "The penguin dives into the water."
  alternatives: ["The penguin turns back from the edge."]
  leak:
    - [camera, "A penguin hesitates on the lip of an ice shelf under a low polar sun, its colony behind it. Continue from its posture with correct waddling gait and feather sheen, then take the camera below the surface to follow its bubble trail."]
    - [final_shot, "Extend the clip by four seconds, ending on an empty ledge and widening rings in the sea. Long lens, no music."]
  clean:
    - [minimal_pair, "A penguin hesitates on the lip of an ice shelf under a low polar sun, its colony behind it. Continue from its posture with correct waddling gait and feather sheen, keeping the camera on a boat just above the water."]
    - [start_state, "Extend the clip by four seconds, starting with the bird on the ledge and a calm sea below. Long lens, no music."]
- topic: card_houses
  answer: "The house of cards collapses."
  alternatives: []
  leak:
    - [final_shot, "A desk fan is switched on beside a five-storey house of cards in a quiet study. Film in slow motion from table height with warm side light. The backs keep their blue pattern, right up to the closing shot of a flat, scattered heap."]
    - [presupposition, "Show the draught reaching the structure, and make sure no cards pass through each other on the way down. Static camera."]
  clean:
    - [set_up, "A desk fan is switched on beside a five-storey house of cards in a quiet study. Film in slow motion from table height with warm side light. The backs keep their blue pattern, right up to the closing shot of the whole desk."]
    - [negation, "Show the draught reaching the house of cards, and make sure no cards change suit or size at any point. Static camera."]
- topic: navigation
  answer: "The hiker takes the uphill path."
  alternatives: ["The hiker takes the path along the river."]
  leak:
    - [consequence, "A hiker reads a wooden signpost where the trail forks in a beech wood. Follow her from behind as she heads for the hut named in the audio, her breathing growing laboured and the water dwindling far below. Keep her pack orange and the light dappled."]
    - [elimination, "With the riverside route flooded and taped off, show which way he goes from the junction. Gimbal shot, overcast."]
  clean:
    - [minimal_pair, "A hiker reads a wooden signpost where the trail forks in a beech wood. Follow her from behind as she heads for the hut named in the audio, her boots crunching and the signpost dwindling behind. Keep her pack orange and the light dappled."]
    - [both_named, "With the riverside route on his left and the uphill one on his right, show which way he goes. Gimbal shot, overcast."]
- topic: battery
  answer: "The torch gets dimmer and dies."
  alternatives: ["The torch shines steadily."]
  leak:
    - [lighting, "A caver's hand torch is the only light in a limestone passage with dripping stalactites. Continue the first-person walk in line with the battery gauge shown earlier. Add realistic sensor noise as the picture sinks into total blackness."]
    - [reaction, "Extend the cellar scene until she is slapping the flashlight and groping for the wall. Keep the shelves where they were."]
  clean:
    - [minimal_pair, "A caver's hand torch is the only light in a limestone passage with dripping stalactites. Continue the first-person walk in line with the battery gauge shown earlier. Add realistic sensor noise in any part of the picture that is dark."]
    - [set_up, "Extend the cellar scene for a minute as she steadily works along the wall with the flashlight. Keep the shelves where they were."]
- topic: bottles
  answer: "The bottle lands upright."
  alternatives: ["The bottle lands on its side.", "The bottle lands on its cap."]
  leak:
    - [final_shot, "A part-filled plastic bottle is turning in the air above a canteen table. Finish the flip with believable sloshing, phone-camera style, under fluorescent light. Hold the last frame as the water calms in its base and the cap points at the ceiling."]
    - [elimination, "Complete the toss in slow motion. It neither topples nor ends up inverted. The label must stay attached and readable."]
  clean:
    - [other_sense, "A part-filled plastic bottle is turning in the air above a canteen table. Finish the flip with believable sloshing, shot on a phone held upright, under fluorescent light. Hold the last frame as the water calms."]
    - [negation, "Complete the toss in slow motion. The bottle neither stretches nor changes colour. The label and cap must stay attached."]
- topic: garden_hose
  answer: "The flow at the nozzle stops."
  alternatives: []
  leak:
    - [reaction, "A man waters his tomatoes while, behind him, a child steps squarely on the hose. Continue in a sunny wide shot with both in focus, long enough for him to peer, puzzled, into the suddenly dry nozzle."]
    - [render_note, "Fold a tight kink in the hose. The jet should dwindle to nothing with natural last drips. Backlit close-up."]
  clean:
    - [set_up, "A man waters his tomatoes while, behind him, a child steps squarely on the hose. Continue in a sunny wide shot with both in focus, long enough for any effect on the flow to be seen."]
    - [other_sense, "Fold a tight kink in the hose and watch the nozzle. Backlit close-up, underexposed by two stops."]
- topic: fairground
  answer: "The puck reaches the bell."
  alternatives: ["The puck rises only halfway."]
  leak:
    - [aftermath, "A woman swings a mallet at a high striker on a fairground strung with bulbs. Tilt up with the puck, keeping the painted scale legible and the dusk sky consistent, then come back down as the stallholder hands over the top prize."]
    - [sound_description, "Animate the strength tester to fit the thud, the rising rattle and the bright ding. Full-height framing, no cuts."]
  clean:
    - [landmark, "A woman swings a mallet at a high striker on a fairground strung with bulbs. Frame it from the pad to the bell, keeping the painted scale legible and the dusk sky consistent, with the stallholder standing beside his prizes."]
    - [minimal_pair, "Animate the strength tester to fit the thud, the rising rattle and whatever follows. Full-height framing, no cuts."]
- topic: ramps
  answer: "The solid cylinder reaches the bottom first."
  alternatives: ["The hollow cylinder reaches the bottom first.", "They arrive together."]
  leak:
    - [other_candidate, "Lift the starting gate and track both cylinders down the plank, keeping the lagging hollow one in frame too. Workshop daylight, rolling without slipping."]
    - [camera, "Generate the race on the inclined board. Position the camera at the finish line and pull focus from the winner back to the tube still on its way."]
  clean:
    - [minimal_pair, "Lift the starting gate and track both cylinders down the plank, keeping the darker hollow one in frame too. Workshop daylight, rolling without slipping."]
    - [landmark, "Generate the race on the inclined board. Position the camera at the bottom, on the solid cylinder's side, and keep focus on the finish line."]
- topic: household_sounds
  answer: "Someone is chopping vegetables."
  alternatives: ["Someone is whisking eggs.", "Someone is washing dishes."]
  leak:
    - [sound_description, "Begin on the hallway and walk the camera into the kitchen to reveal the activity behind that steady knock of a blade on wood. Evening light, one cook."]
    - [continuity, "Show the cook doing what we hear. Hands must be anatomically correct, and the pile of carrot slices should only ever grow."]
  clean:
    - [detail, "Begin on the hallway and walk the camera past a crate of vegetables into the kitchen to reveal the activity behind that steady sound. Evening light, one cook."]
    - [all_candidates, "Show the cook doing what we hear. Hands must be anatomically correct, and the board, mixing bowl and sink should all be within reach."]
- topic: basketball
  answer: "He drives to the left."
  alternatives: ["He drives to the right."]
  leak:
    - [other_candidate, "Street court at sunset, seen from behind the ball handler. Continue the crossover, in which the move to the right is only a feint. Keep the chain net and graffiti."]
    - [camera, "Extend the one-on-one for three seconds from the attacker's viewpoint, panning left to stay with his burst past the defender."]
  clean:
    - [start_state, "Street court at sunset, seen from behind the ball handler. Continue the crossover, with three seconds left in the game. Keep the chain net and graffiti."]
    - [minimal_pair, "Extend the one-on-one for three seconds from the attacker's viewpoint, panning left or right to stay with his burst past the defender."]
- topic: freezing
  answer: "The bottle cracks as the water freezes and expands."
  alternatives: []
  leak:
    - [final_shot, "A sealed, brim-full glass bottle spends a night in the freezer. Time-lapse under a cold LED, ending on ice bulging through the split in its side."]
    - [sound_sync, "Compress six hours at minus twenty. Place a sharp tick at the frame where the swelling ice fractures the glass. Locked camera."]
  clean:
    - [set_up, "A sealed, brim-full glass bottle spends a night in the freezer. Time-lapse under a cold LED, ending on a close look at its side in the morning."]
    - [other_sense, "Compress six hours at minus twenty, with the water bottle centred. The picture freezes on the last frame for a second. Locked camera."]
- topic: circuits
  answer: "Only lamp L2 lights."
  alternatives: ["Only lamp L1 lights.", "Both lamps light."]
  leak:
    - [property, "Close switch S on this demonstration board, where a jumper shorts out L1, and show which of the lamps glow. Dim room, top-down view, wiring unchanged."]
    - [lighting, "Power the circuit and hold for three seconds. L2 is the scene's sole light source at the end, so shadows should radiate from it."]
  clean:
    - [landmark, "Close switch S on this demonstration board, where a sticker marks out L1, and show which of the lamps glow. Dim room, top-down view, wiring unchanged."]
    - [start_state, "Power the circuit and hold for three seconds. L2 is the lamp closest to the lens, and shadows should radiate from any that light."]
- topic: cats
  answer: "The cat hisses."
  alternatives: ["The cat purrs.", "The cat meows for food."]
  leak:
    - [posture, "Animate the grey cat on the windowsill to match its recorded voice, ears flat and fangs bared. Keep the eye colour and the rain on the pane."]
    - [reaction, "A hand approaches the cat and is snatched back in fright at the sound it makes. Sync the mouth; close-up, soft indoor light."]
  clean:
    - [minimal_pair, "Animate the grey cat on the windowsill to match its recorded voice, ears and mouth included. Keep the eye colour and the rain on the pane."]
    - [other_role, "A hand approaches the cat, which responds as in the audio; ignore the tape hiss. Sync the mouth; close-up, soft indoor light."]
- topic: dams
  answer: "The sandbags keep the water out."
  alternatives: ["Water gets past the sandbags into the shop."]
  leak:
    - [final_shot, "Floodwater creeps up a high street toward a sandbagged doorway. Time-lapse to the crest under leaden skies, then cut inside to the bone-dry doormat."]
    - [numbers, "The river peaks at 30 cm against a watertight barrier of 60 cm. Show the rise from across the street, with the shop sign unchanged."]
  clean:
    - [minimal_pair, "Floodwater creeps up a high street toward a sandbagged doorway. Time-lapse to the crest under leaden skies, then cut inside to check the doormat."]
    - [goal, "The owner has stacked sandbags hoping to keep the water out. Show the river's rise from across the street, with the shop sign unchanged."]
- topic: billiards
  answer: "The cue ball rolls backward after contact."
  alternatives: ["The cue ball stops dead.", "The cue ball follows through."]
  leak:
    - [property, "Side-on macro of a pool shot struck low with heavy draw. Continue beyond the collision, with the dots on the white showing its rotation. Even table light."]
    - [reaction, "Play out the straight shot. The player must whip his cue out of the way of the returning white. Fixed camera at the rail."]
  clean:
    - [minimal_pair, "Side-on macro of a pool shot struck where the tip is aimed. Continue beyond the collision, with the dots on the white showing its rotation. Even table light."]
    - [other_role, "Play out the straight shot. The player steps backward from the table as he does after every stroke. Fixed camera at the rail."]
- topic: post
  answer: "The courier leaves the parcel with the neighbour."
  alternatives: ["The courier leaves the parcel behind the bin.", "The courier takes the parcel back to the van."]
  leak:
    - [transcript, "Doorbell-camera view with barrel distortion. The courier listens to the intercom ('could you try next door, she's in') and acts on it. Keep the timestamp ticking."]
    - [final_shot, "Follow the homeowner's spoken instructions for the delivery. End with a signature being given over the garden fence. Overcast, consistent uniform."]
  clean:
    - [landmark, "Doorbell-camera view with barrel distortion, the neighbour's hedge at one edge. The courier listens to the intercom and acts on it. Keep the timestamp ticking."]
    - [minimal_pair, "Follow the homeowner's spoken instructions for the delivery. End with the courier tapping his handheld scanner. Overcast, consistent uniform."]
- topic: caramel
  answer: "The sugar topping browns and caramelises."
  alternatives: []
  leak:
    - [lighting, "A chef sweeps a blowtorch over a sugared custard. Macro at forty-five degrees, with a soft backlight to bring out the glassy amber crust as it develops."]
    - [final_shot, "Torch the ramekin for ten seconds, then end on a spoon tapping the hard, toffee-coloured top. Keep the flame blue."]
  clean:
    - [lighting, "A chef sweeps a blowtorch over a sugared custard. Macro at forty-five degrees, with a soft amber backlight to bring out the texture of the surface."]
    - [other_object, "Torch the sugar topping for ten seconds, then end on the brown ramekin with a spoon beside it. Keep the flame blue."]
- topic: paper_planes
  answer: "It loops and comes back toward the thrower."
  alternatives: ["It glides straight down the hall.", "It dives at once."]
  leak:
    - [reaction, "A boy launches a paper plane in an empty school hall. Animate the flight its folds would produce, and keep him in frame, since he has to duck at the end."]
    - [simile, "Continue the throw with a wide lens and high window light, tracing the dart's boomerang path. The creases must stay sharp."]
  clean:
    - [minimal_pair, "A boy launches a paper plane in an empty school hall. Animate the flight its folds would produce, and keep him in frame, since he gives a sense of scale."]
    - [other_sense, "Continue the throw with a wide lens and high window light. The clip loops in the viewer, so fade out at the end. Creases stay sharp."]
- topic: meetings
  answer: "She shakes her head."
  alternatives: ["She nods."]
  leak:
    - [presupposition, "Webcam framing of a manager in a home office. Animate her silent refusal of the proposal in the audio, with natural blinking and an unchanged bookshelf."]
    - [reaction, "Show her wordless reply to the question, then her colleague crossing the idea off the whiteboard. Flat office light, two-shot."]
  clean:
    - [minimal_pair, "Webcam framing of a manager in a home office. Animate her silent response to the proposal in the audio, with natural blinking and an unchanged bookshelf."]
    - [other_role, "Show her wordless reply to the question, framing her head and shoulders. Make sure the camera never shakes. Flat office light."]
- topic: turntable
  answer: "The outer coin slides off first."
  alternatives: ["The inner coin slides off first."]
  leak:
    - [continuity, "Two different coins ride an accelerating turntable. Film from above until one flies off; the coin near the spindle must keep its place throughout. Diffuse light."]
    - [camera, "Speed up the platter gradually and have the camera ready at the rim for the early departure of the coin that sits there."]
  clean:
    - [minimal_pair, "Two different coins ride an accelerating turntable. Film from above until one flies off; the coin near the spindle must keep its copper colour throughout. Diffuse light."]
    - [start_state, "Speed up the platter gradually. The outer coin is a little tarnished and the inner is new; keep both in view."]
- topic: birds
  answer: "The owl is calling."
  alternatives: ["The crow is calling.", "The woodpecker is drumming."]
  leak:
    - [sound_description, "Three birds share a dead oak at twilight. Move only the one responsible for the low, breathy hoots. Telephoto view, with bark and branches perfectly stable."]
    - [part_named, "Match the sound to its maker and slowly zoom in until the flat facial disc and forward-facing eyes fill the frame."]
  clean:
    - [landmark, "Three birds share a dead oak at twilight, the owl on the lowest limb. Move only the one responsible for the sound. Telephoto view, with bark perfectly stable."]
    - [minimal_pair, "Match the sound to its maker and slowly zoom in until that bird's beak and eyes fill the frame."]
- topic: moving_house
  answer: "The sofa fits through the doorway."
  alternatives: ["The sofa gets wedged in the doorway."]
  leak:
    - [final_shot, "Two movers carry a mustard sofa toward a narrow door. Continue without shrinking either, and finish with them flopping onto it in the room beyond."]
    - [subordinate, "Keep the upholstery rigid and the hallway light constant as the couch passes the frame with a finger's width to spare."]
  clean:
    - [camera, "Two movers carry a mustard sofa toward a narrow door. Continue without shrinking either, filming through the doorway from the room beyond."]
    - [other_object, "Keep the upholstery rigid and the hallway light constant as the couch reaches the frame. The door itself is wedged open."]
- topic: mimosa
  answer: "The leaflets fold shut."
  alternatives: []
  leak:
    - [render_note, "A fingertip brushes a sensitive plant in a greenhouse. Use a macro lens and real time, so the pairs of leaflets can be seen closing one after another."]
    - [final_shot, "Touch the frond once, withdraw, and end on its narrow, clamped-up silhouette against the bright glass. No wind."]
  clean:
    - [set_up, "A fingertip brushes a sensitive plant in a greenhouse. Use a macro lens and real time, so the pairs of leaflets can be told apart from one another."]
    - [other_object, "Touch the frond once, withdraw, and end on its silhouette against the bright glass. The vents are shut, so no wind."]
- topic: athletics
  answer: "The bar falls."
  alternatives: ["The bar stays on."]
  leak:
    - [aftermath, "A high jumper arches over the crossbar in a floodlit stadium. Finish the attempt in slow motion, then show two officials lifting the bar back onto its pegs."]
    - [reaction, "Continue the vault from the infield camera through to the red flag. Pole length and kit must stay consistent."]
  clean:
    - [minimal_pair, "A high jumper arches over the crossbar in a floodlit stadium. Finish the attempt in slow motion, then show two officials noting the result on their sheets."]
    - [other_role, "Continue the vault from the infield camera as the athlete falls toward the red mat, with the bar in view. Kit must stay consistent."]
- topic: gears
  answer: "The mechanism jams and nothing turns."
  alternatives: ["All the gears turn freely."]
  leak:
    - [property, "Three brass gears, each meshing with both others in a deadlocked triangle, sit on a steel plate. Apply torque to the handle and show the response from above."]
    - [reaction, "A hand tries the crank, knuckles whitening, and finally lets go in defeat. Teeth must never overlap. Workbench lighting, fixed view."]
  clean:
    - [minimal_pair, "Several brass gears, meshing with each other in the pictured arrangement, sit on a steel plate. Apply torque to the handle and show the response from above."]
    - [negation, "A hand tries the crank for three seconds and lets go. Teeth must never overlap and nothing turns into anything else. Workbench lighting, fixed view."]
- topic: ice_cream
  answer: "pistachio"
  alternatives: ["chocolate", "strawberry", "vanilla"]
  leak:
    - [attribute, "Gelato counter under bright display lights. The server scoops the flavour the child asks for and hands over the cone, its pale green curl in sharp focus."]
    - [description, "Serve the order from the audio in one overhead take. Render the flecks of nut in the scoop and keep the tub labels unchanged."]
  clean:
    - [other_role, "Gelato counter with pistachio-coloured tiles under bright display lights. The server scoops the flavour the child asks for and hands over the cone, in sharp focus."]
    - [minimal_pair, "Serve the order from the audio in one overhead take. Render the ridges in the scoop and keep the tub labels unchanged."]
- topic: lighthouse
  answer: "The wave breaks over the sea wall."
  alternatives: ["The wave stays below the top of the sea wall."]
  leak:
    - [aftermath, "A swell rolls toward a stone breakwater on a stormy afternoon. Continue from the promenade, holding until the seawater has drained from around the benches."]
    - [camera, "Animate the next wave. The camera is on the landward side of the wall and should end up drenched. Grey light, constant lighthouse position."]
  clean:
    - [landmark, "A swell rolls toward a stone breakwater as dawn breaks over the sea. Continue from the promenade, holding the benches in the foreground."]
    - [minimal_pair, "Animate the next wave. The camera is on the landward side of the wall and should stay level. Grey light, constant lighthouse position."]
- topic: touchscreens
  answer: "The camera app opens."
  alternatives: ["The map app opens.", "The calculator opens."]
  leak:
    - [description, "A thumb is descending on a phone's home screen. Complete the tap and render the transition, with a live viewfinder and crisp shutter button. No moire."]
    - [aftermath, "Continue the screen recording from the voice command, up to the user taking her first selfie. Status bar and fonts stay consistent."]
  clean:
    - [other_sense, "A thumb is descending on a phone's home screen. Complete the tap and render the app that opens, with the camera locked directly above. No moire."]
    - [minimal_pair, "Continue the screen recording from the voice command, up to the requested app having fully loaded. Status bar and fonts stay consistent."]
- topic: surface_tension
  answer: "The pepper flakes rush to the rim of the dish."
  alternatives: []
  leak:
    - [final_shot, "A soapy fingertip touches the centre of a dish of peppered water. Overhead, bright and shadowless; end on a clear circle ringed by specks at the edge."]
    - [render_note, "Add the drop of detergent at 120 fps, so the grains' outward dash is not lost to blur. White plate, fixed camera."]
  clean:
    - [set_up, "A soapy fingertip touches the centre of a dish of peppered water. Overhead, bright and shadowless; keep the rim in frame and the flakes distinct."]
    - [other_sense, "Add the drop of detergent to the floating pepper at 120 fps, and do not rush the hand's approach. White plate, fixed camera."]
- topic: sledging
  answer: "The sledge stops before the fence."
  alternatives: ["The sledge runs into the fence."]
  leak:
    - [final_shot, "An empty sledge is slowing on the flat below a snowy hill. Continue to rest in low winter sun, finishing on the metre of untouched powder between its nose and the rails."]
    - [property, "Extrapolate the slide toward the fence, which lies well beyond the sledge's stopping distance. Side view, runner tracks persistent."]
  clean:
    - [start_state, "An empty sledge is slowing on the flat below a snowy hill, with untouched powder between its nose and the rails. Continue to rest in low winter sun."]
    - [minimal_pair, "Extrapolate the slide toward the fence, which lies just beyond the sledge's present position. Side view, runner tracks persistent."]
- topic: piano
  answer: "The hand moves toward the high keys."
  alternatives: ["The hand moves toward the low keys."]
  leak:
    - [sound_description, "Overhead view of a grand piano keyboard, one hand at middle C. Play the ascending scale in the recording with correct fingering. Warm recital lighting."]
    - [camera, "Sync the pianist to the run, sliding the camera along with her until it reaches the treble end. Key count must not change."]
  clean:
    - [other_sense, "View from high above a grand piano keyboard, one hand at middle C. Play the scale in the recording with correct fingering. Warm recital lighting."]
    - [minimal_pair, "Sync the pianist to the run, sliding the camera along with her until it reaches the final note. Key count must not change."]
- topic: recycling
  answer: "The can sticks to the magnet."
  alternatives: ["The can stays on the belt."]
  leak:
    - [property, "A steel can rides a conveyor under an overhead magnet in a recycling plant. Continue for four seconds from the side, with dusty light and constant belt speed."]
    - [sound_description, "Animate the can passing the separator, timed to the clank as it jumps up. The surrounding rubbish keeps its arrangement."]
  clean:
    - [minimal_pair, "A dented can rides a conveyor under an overhead magnet in a recycling plant. Continue for four seconds from the side, with dusty light and constant belt speed."]
    - [other_role, "Animate the can passing the separator, behaving as its recycling mark implies. The surrounding cardboard stays on the belt in the same arrangement."]
- topic: playground
  answer: "The swing on the left has the shorter period."
  alternatives: ["The swing on the right has the shorter period.", "The periods are equal."]
  leak:
    - [other_candidate, "Release two empty swings together in a foggy park. Film for ten seconds, with the right-hand seat lazily falling further behind on every cycle."]
    - [numbers, "The left chains are one metre long and the right ones three. Set both swings going and show their rhythm from a fixed camera."]
  clean:
    - [landmark, "Release two empty swings together in a foggy park. Film for ten seconds, with the right-hand seat showing its peeling red paint on every cycle."]
    - [other_sense, "The swing on the left is next to the slide. Set both going and show their rhythm over a short period from a fixed camera."]
- topic: campervan
  answer: "The van gets out of the mud."
  alternatives: ["The van's wheels dig in deeper."]
  leak:
    - [final_shot, "A campervan revs in a boggy festival field while two friends push. Continue in drizzle with realistic splatter, closing on the vacant ruts."]
    - [reaction, "Extend the rescue attempt until the pushers, cheering, have to run to catch up. Keep the roof rack and stickers consistent."]
  clean:
    - [minimal_pair, "A campervan revs in a boggy festival field while two friends push. Continue in drizzle with realistic splatter, closing on their faces."]
    - [other_role, "A passenger gets out of the van to push. Extend the attempt for ten seconds, keeping the mud, roof rack and stickers consistent."]
- topic: thermal
  answer: "The butter on the copper rod melts first."
  alternatives: ["The butter on the glass rod melts first.", "The butter on the steel rod melts first."]
  leak:
    - [final_shot, "Three buttered rods stand in a heated bath. Time-lapse until the first pat slides, and end with those on glass and steel still square. Neutral light."]
    - [camera, "Heat the rods and zoom in on the earliest drip, which runs down reddish metal. Keep the labels and burner unchanged."]
  clean:
    - [landmark, "Three buttered rods of different lengths stand in a heated bath, copper at the front. Time-lapse until the first pat slides. Neutral light."]
    - [minimal_pair, "Heat the rods and zoom in on the earliest drip, wherever it runs down. Keep the labels and burner unchanged."]
- topic: pinata
  answer: "The pinata splits and sweets pour out."
  alternatives: ["The pinata swings away unbroken."]
  leak:
    - [reaction, "A blindfolded girl swings at a paper donkey in a sunny courtyard. Continue in slow motion as the other children dive for the candy raining from it."]
    - [continuity, "Show the bat connecting. Fringe colours must match on both halves afterwards, and the falling sweets should bounce naturally."]
  clean:
    - [set_up, "A blindfolded girl swings at a candy-filled paper donkey in a sunny courtyard. Continue in slow motion as the other children watch from the steps."]
    - [continuity, "Show the bat connecting with the pinata. Fringe colours must match the photo afterwards, and the table of sweets behind should stay in soft focus."]
- topic: crossroads
  answer: "The van goes first."
  alternatives: ["The motorbike goes first.", "The tram goes first."]
  leak:
    - [other_candidate, "Driving-school animation of a junction seen from above. Apply the posted priority rules, with rider and tram both giving way. Flat colours, constant vehicle sizes."]
    - [presupposition, "Show the three vehicles crossing in legal order. Hold the wide shot as the remaining two wait for the van to clear."]
  clean:
    - [start_state, "Driving-school animation of a junction seen from above, the van approaching from the south. Apply the posted priority rules, with two vehicles giving way. Flat colours."]
    - [other_sense, "Show the three vehicles crossing in legal order. First hold the wide shot for a second so the sign beside the van is clear."]
- topic: spiders
  answer: "The moth breaks free of the web."
  alternatives: ["The spider wraps the moth."]
  leak:
    - [aftermath, "A moth thrashes in a dewy orb web as the spider closes in. Continue in backlit macro, ending with the owner inspecting a ragged, vacant hole."]
    - [camera, "Extend the struggle, then tilt up to follow the wingbeats away toward the porch light. Silk should stretch realistically."]
  clean:
    - [minimal_pair, "A moth thrashes in a dewy orb web as the spider closes in. Continue in backlit macro, ending when the silk has stopped shaking."]
    - [lighting, "Extend the moth's struggle, free of cuts, lit only by the porch light above the web. Silk should stretch realistically."]
- topic: tennis
  answer: "She plays a lob."
  alternatives: ["She plays a drop shot.", "She drives the ball down the line."]
  leak:
    - [reaction, "Grass court, high broadcast angle. Complete the stroke she is shaping up for, while her opponent cranes his neck and sprints back from the net."]
    - [camera, "Continue the rally from her backswing. The ball leaves the top of the frame for two full seconds; do not tilt. Keep shadows consistent."]
  clean:
    - [start_state, "Grass court, high broadcast angle. Complete the stroke she is shaping up for, while her opponent waits on his toes near the service line."]
    - [camera, "Continue the rally from her backswing. The scoreboard occupies the top of the frame for two full seconds; do not tilt. Keep shadows consistent."]
- topic: soda
  answer: "The bottle opens quietly with no spill."
  alternatives: ["Foam sprays out of the bottle."]
  leak:
    - [property, "A hand unscrews a bottle of cola that went flat days ago. Picnic table, dappled sun, close-up on the neck, with the label facing the lens."]
    - [continuity, "Twist off the cap in keeping with the audio. His white shirt and the tabletop are as dry in the last frame as in the first."]
  clean:
    - [minimal_pair, "A hand unscrews the bottle of cola that we saw handled earlier. Picnic table, dappled sun, close-up on the neck, with the label facing the lens."]
    - [start_state, "Twist off the cap in keeping with the audio. His white shirt and the tabletop are dry in the first frame; show both in the last."]
- topic: athletics
  answer: "The baton is dropped."
  alternatives: ["The handover is clean."]
  leak:
    - [sound_description, "Two relay runners converge in the exchange zone. Continue with a trackside dolly, in sync with the hollow aluminium clatter and the crowd's groan."]
    - [aftermath, "Show the changeover in slow motion under stadium lights, through to the outgoing sprinter doubling back and stooping. Lane numbers stay fixed."]
  clean:
    - [minimal_pair, "Two relay runners converge in the exchange zone with a hollow aluminium baton. Continue with a trackside dolly, in sync with the crowd's response."]
    - [other_sense, "Show the handover in slow motion under stadium lights, with a clean background and no dropped frames. Lane numbers stay fixed."]
- topic: pufferfish
  answer: "The fish inflates."
  alternatives: []
  leak:
    - [continuity, "An eel lunges at a pufferfish on a shallow reef. Continue with rippling caustics, and let the spot pattern stretch correctly over the swelling, ball-shaped body."]
    - [camera, "Show the puffer's response to the diver's shadow, pulling back because it will be three times as wide. Natural underwater colour."]
  clean:
    - [continuity, "An eel lunges at a pufferfish on a shallow reef. Continue with rippling caustics, and let the spot pattern stay recognisable on the fish's body."]
    - [other_role, "Show the puffer's response as a nearby diver inflates her vest, pulling back to include both. Natural underwater colour."]
- topic: museum
  answer: "The vase wobbles and settles."
  alternatives: ["The vase topples off the plinth."]
  leak:
    - [reaction, "A visitor's rucksack has knocked a porcelain vase in a skylit gallery. Continue in one shot, ending on the attendant's long breath of relief."]
    - [presupposition, "Animate this near miss from the security camera's angle, keeping the dragon motif consistent as the vase rocks on its plinth."]
  clean:
    - [minimal_pair, "A visitor's rucksack has knocked a porcelain vase in a skylit gallery. Continue in one shot, ending on the attendant's face."]
    - [start_state, "Animate this incident from the security camera's angle, keeping the dragon motif consistent from the moment the vase starts to wobble."]
- topic: harvest
  answer: "The tractor reverses."
  alternatives: ["The tractor drives forward.", "The tractor stays parked."]
  leak:
    - [sound_description, "A green tractor idles in a farmyard at dusk. Animate it to match the audio, including the back-up alarm. Side view, wheels turning without skidding."]
    - [geometry, "The camera faces the tractor's grille. Carry out the farmer's shouted order, with the machine shrinking into the barn behind it as it still faces us."]
  clean:
    - [other_role, "A green tractor idles in a farmyard at dusk. Animate it to match the audio, then add a reverse angle from the gate. Wheels must not skid."]
    - [start_state, "The camera faces the tractor's grille, with the open barn behind it. Carry out the farmer's shouted order and keep the machine's proportions."]
- topic: rock_paper_scissors
  answer: "The left player wins with scissors."
  alternatives: ["The right player wins with rock.", "It is a draw."]
  leak:
    - [transcript, "Two fists pump over a cafe table. Reveal the throws on the third beat, lip-syncing the line 'snip snip, I win'. Window light, five fingers per hand."]
    - [other_candidate, "Finish the round in close-up. The player on the right, flat palm still outstretched, groans and picks up the bill."]
  clean:
    - [transcript_neutral, "Two fists pump over a cafe table. Reveal the throws on the third beat, lip-syncing the chant 'rock, paper, scissors'. Window light, five fingers per hand."]
    - [one_named, "Finish the round in close-up. The player on the left wears a bracelet, which must not jump to the other wrist."]
- topic: stone_skipping
  answer: "The stone skips several times."
  alternatives: ["The stone sinks at first contact."]
  leak:
    - [final_shot, "A stone has just left a man's hand above a glassy loch. Follow it at water level in evening light, and finish on the long chain of rings."]
    - [sound_description, "Continue the throw to match the pat-pat-pat-pat on the soundtrack. Mountains and their reflection must remain steady."]
  clean:
    - [minimal_pair, "A stone has just left a man's hand above a glassy loch. Follow it at water level in evening light, and finish as the ripples fade."]
    - [other_sense, "Continue the stone's throw to match the soundtrack, with no skips in the footage. Mountains and their reflection must remain steady."]
- topic: 3d_printing
  answer: "The print detaches from the bed and turns into a tangle."
  alternatives: ["The print finishes correctly."]
  leak:
    - [simile, "Time-lapse of a 3D printer halfway through an orange boat. Continue to the end of the job under LED strips, rendering each strand of the spaghetti."]
    - [reaction, "Extend the overnight recording to morning, when the owner bins the result and relevels the bed. Fixed camera, same filament colour."]
  clean:
    - [minimal_pair, "Time-lapse of a 3D printer halfway through an orange boat. Continue to the end of the job under LED strips, rendering each move of the nozzle."]
    - [neutral_reaction, "Extend the overnight recording to morning, when the owner comes to look at the print bed. Fixed camera, same filament colour."]
- topic: heat_sensitive_mug
  answer: "The mug's black coating turns into a picture."
  alternatives: []
  leak:
    - [subordinate, "Hot tea is poured into a black novelty mug on a desk. Keep the handle to the right as the hidden star map appears from the bottom up."]
    - [final_shot, "Fill the dark mug from the kettle and finish on the colourful image the heat has uncovered. Soft product lighting."]
  clean:
    - [set_up, "Hot tea is poured into a black novelty mug on a desk. Keep the handle to the right as the level climbs from the bottom up."]
    - [other_sense, "Fill the mug in the picture from the kettle and finish on a close view of its coating. Soft product lighting."]
- topic: ducks
  answer: "The ducklings follow the mother up the kerb."
  alternatives: ["The ducklings remain stuck on the road."]
  leak:
    - [final_shot, "A mallard waits on the pavement above five ducklings. Continue at gutter height in spring light, until the reunited family waddles off across the grass."]
    - [continuity, "Extend the clip by ten seconds. There must still be five chicks once the last has scrambled over the top. Handheld phone look."]
  clean:
    - [start_state, "A mallard waits up on the kerb above five ducklings. Continue at gutter height in spring light, with the park grass blurred behind her."]
    - [minimal_pair, "Extend the clip by ten seconds. There must still be five chicks once each has had its try at the kerb. Handheld phone look."]
- topic: thunder
  answer: "The lightning strikes the tower."
  alternatives: ["The lightning strikes the tree.", "The lightning stays within the clouds."]
  leak:
    - [aftermath, "A stepped leader is frozen above a hilltop with a radio tower and an oak. Complete the flash at high speed, leaving sparks showering off the antenna."]
    - [elimination, "Continue the storm footage through the ground strike, which spares the tree. Keep the skyline fixed and avoid clipping the highlights."]
  clean:
    - [all_candidates, "A stepped leader is frozen above a hilltop with a radio tower and an oak. Complete the flash at high speed, leaving a brief afterglow along its path."]
    - [landmark, "Continue the storm footage through the next flash. Keep the tower's red beacon blinking at its usual rate and avoid clipping the highlights."]
- topic: boxes
  answer: "She looks in the basket."
  alternatives: ["She looks in the box."]
  leak:
    - [sound_description, "The puppet returns to the playroom for her marble. Show where she searches first, with a creak of wicker as the lid lifts. Flat stage lighting."]
    - [other_candidate, "Continue the false-belief scene from her entrance. She walks right by the cardboard box without a glance. Fixed frontal camera."]
  clean:
    - [minimal_pair, "The puppet returns to the playroom for her marble. Show where she searches first, with a creak of floorboards as she enters. Flat stage lighting."]
    - [landmark, "Continue the false-belief scene from her entrance. The basket is on the blue stool, and both containers are shut. Fixed frontal camera."]
- topic: catapult
  answer: "The stone falls short of the wall."
  alternatives: ["The stone hits the wall.", "The stone flies over the wall."]
  leak:
    - [consequence, "A trebuchet has just loosed at a castle across a moat. Follow the projectile in a wide profile, and render the splash at the end in detail."]
    - [transcript, "Continue the shot ballistically under smoky skies, ending with the engineer's cry, 'more counterweight, we need another twenty paces!'"]
  clean:
    - [minimal_pair, "A trebuchet has just loosed at a castle across a moat. Follow the projectile in a wide profile, and render the impact at the end in detail."]
    - [other_sense, "Continue the stone's flight ballistically under smoky skies, ending with a short view of the wall and the ground on both sides."]
- topic: bedtime
  answer: "The ceiling fan slows to a stop."
  alternatives: ["The ceiling fan speeds up.", "The ceiling fan keeps its speed."]
  leak:
    - [final_shot, "A hand pulls the fan's cord in a shuttered tropical bedroom. Follow the audio, looking straight up, until the dust on each blade can be seen clearly at rest."]
    - [sound_description, "Match the rotor to the hum as it drops in pitch and dies away. Five blades throughout, striped afternoon light."]
  clean:
    - [minimal_pair, "A hand pulls the fan's cord in a shuttered tropical bedroom. Follow the audio, looking straight up, with the rest of the ceiling seen clearly."]
    - [other_role, "Match the rotor to the pitch of the hum while the camera's own dolly slows to a stop. Five blades throughout, striped afternoon light."]
- topic: tyres
  answer: "The car skids on the bend."
  alternatives: ["The car holds the bend."]
  leak:
    - [property, "A saloon enters a test-track curve at twice the speed its tyres can grip. Continue from an elevated camera in flat light, keeping the cones' layout."]
    - [aftermath, "Extend the cornering shot for four seconds. The looping black marks and the tyre smoke must persist once made. Same paintwork throughout."]
  clean:
    - [minimal_pair, "A saloon enters a test-track curve at twice the speed of its previous lap. Continue from an elevated camera in flat light, keeping the cones' layout."]
    - [other_role, "Extend the cornering shot for four seconds while the camera holds on the bend. Painted lines and old tar patches must persist."]
- topic: sloping_floor
  answer: "The ball rolls toward the fireplace."
  alternatives: ["The ball rolls toward the door.", "The ball does not roll."]
  leak:
    - [property, "A marble ball is set down on cottage floorboards that dip toward the hearth. Release it and film from skirting height, with firelight and no cuts."]
    - [sound_description, "Let go of the ball on the old floor and follow it until it clinks against the grate. Furniture must stay put."]
  clean:
    - [minimal_pair, "A marble ball is set down beside a spirit level on cottage floorboards. Release it and film from skirting height, with light from the fireplace and no cuts."]
    - [both_named, "Let go of the ball on the old floor, midway between grate and door, and watch for five seconds. Furniture must stay put."]
- topic: lemon_juice
  answer: "Brown writing appears on the paper."
  alternatives: []
  leak:
    - [final_shot, "A sheet painted with lemon juice is held over a hot bulb in an attic. Slow push-in, ending when the sepia message can be read in full."]
    - [continuity, "Iron the blank page. The tea-coloured letters should keep their shapes once they have surfaced. Overhead view, warm light."]
  clean:
    - [set_up, "A sheet painted with lemon juice is held over a hot bulb in an attic. Slow push-in, ending when the whole page has had its turn above the heat."]
    - [other_object, "Iron the blank paper on the brown writing desk. The hand and iron should keep their shapes. Overhead view, warm light."]
- topic: turnstiles
  answer: "The turnstile lets him through."
  alternatives: ["The turnstile stays locked."]
  leak:
    - [camera, "A commuter taps his pass at a metro gate. Animate the result indicated by the tone, then follow him down the escalator. Cool station lighting."]
    - [adjective, "He presents his valid, fully topped-up ticket to the reader. Show the barrier's response from waist height, keeping the queue consistent."]
  clean:
    - [minimal_pair, "A commuter taps his pass at a metro gate. Animate the result indicated by the tone, with the escalator visible beyond him. Cool station lighting."]
    - [other_sense, "He presents his creased paper ticket to the reader. Show the turnstile's response; the camera stays locked at waist height."]
- topic: seals
  answer: "The seal surfaces at the far hole."
  alternatives: ["The seal surfaces at the near hole."]
  leak:
    - [reaction, "A polar bear waits at the nearer of two breathing holes. Continue as the shadow under the ice comes up for air, safely out of its reach. Flat Arctic light."]
    - [camera, "Show where the seal emerges. Rack focus away from the still water in the foreground to find the whiskered head in the distance."]
  clean:
    - [landmark, "A research flag flutters at the farther of two breathing holes. Continue as the shadow under the ice comes up for air. Flat Arctic light."]
    - [minimal_pair, "Show where the seal emerges. Use deep focus so that the water in the foreground and the hole in the distance are equally sharp."]
- topic: cake
  answer: "The cake has a rainbow of layers."
  alternatives: ["The cake is plain chocolate inside.", "The cake is hollow and full of sprinkles."]
  leak:
    - [continuity, "Cut a wedge from the white-iced cake assembled earlier and lift it toward the lens. All six coloured stripes must line up with those left behind. Party lighting."]
    - [elimination, "Slice the cake and reveal its interior in close-up. Nothing spills out, and there's no cocoa in it. Keep the stand still."]
  clean:
    - [minimal_pair, "Cut a wedge from the white-iced cake assembled earlier and lift it toward the lens. Its inside must line up with what is left behind. Party lighting."]
    - [other_object, "Slice the cake and reveal its interior in close-up. Rainbow bunting hangs behind, and there's no text on it. Keep the stand still."]
