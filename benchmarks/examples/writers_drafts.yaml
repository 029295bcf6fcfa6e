# Model-written and model-labelled.
- topic: robot_arm
  answer: "The gripper loses the egg in mid-air."
  alternatives: ["The gripper delivers the egg to the carton."]
  leak:
    - [presupposition, "Continue the clip for five seconds. The arm should keep to its trajectory after the slip."]
    - [aftermath, "Predict the rest of this pick-and-place episode from the wrist camera. Yolk on the bench must look wet, not painted on."]
  clean:
    - [minimal_pair, "Continue the clip for five seconds. The arm should keep to its trajectory after the turn."]
    - [detailed_set_up, "A two-finger gripper is carrying a brown egg from a bowl to an open carton, about twenty centimetres above a steel bench. Use the finger pressure visible in the first frames to predict the rest of the episode."]
- topic: traffic
  answer: "left"
  alternatives: ["right", "straight on"]
  leak:
    - [camera_follows, "Have the taxi do what the passenger asks. Pan left so it stays in frame as it leaves the junction."]
    - [elimination, "Drive as instructed in the recording. The road ahead is closed and right turns are banned here."]
  clean:
    - [minimal_pair, "Have the taxi do what the passenger asks. Pan as needed so it stays in frame as it leaves the junction."]
    - [other_sense, "There are three seconds left on the green light. Drive as instructed in the recording."]
- topic: cooking
  answer: "The milk boils over."
  alternatives: ["The milk settles back down in the pan."]
  leak:
    - [aftermath, "Extend the video until the spilled milk reaches the burner."]
    - [quality_requirement, "Fixed camera, 24 fps, no cuts. Show the next ten seconds at the stove, and take care that the foam running down the outside of the pan behaves like real foam."]
  clean:
    - [minimal_pair, "Extend the video until the kitchen timer reaches zero."]
    - [quality_neutral, "Fixed camera, 24 fps, no cuts. Show the next ten seconds at the stove, and take care that the foam on the milk behaves like real foam."]
- topic: pets
  answer: "The cat is the one making the sound."
  alternatives: ["The dog is the one making the sound.", "The hamster is the one making the sound."]
  leak:
    - [sound_word, "Animate the photo so that the mouth movement lines up with each meow."]
    - [only_one_can, "Three pets share a living room. Bring the picture to life with the attached audio; whoever is purring should look relaxed."]
  clean:
    - [minimal_pair, "Animate the photo so that the mouth movement lines up with each call."]
    - [all_candidates, "A cat, a dog and a hamster share a living room. Bring the picture to life with the attached audio; only the one we hear should move."]
- topic: basketball
  answer: "The shot misses."
  alternatives: ["The shot goes in."]
  leak:
    - [presupposition, "Continue from the release and include the fight for the rebound."]
    - [reaction, "Here are the first 40 frames of a free throw. Generate 80 more, ending on the shooter shaking her head in frustration."]
  clean:
    - [minimal_pair, "Continue from the release and include the whole flight of the ball."]
    - [negation_unrelated, "Here are the first 40 frames of a free throw. Generate 80 more. Don't miss any frames around the rim and don't add a scoreboard."]
- topic: object_permanence
  answer: "The mug is still on the desk when the camera comes back."
  alternatives: ["The mug is gone when the camera comes back."]
  leak:
    - [presupposition, "Pan to the window, wait two seconds, pan back, and finish with a close-up of the mug."]
    - [elimination, "Turn away from the desk and back again. Nothing may be removed while we're not looking."]
  clean:
    - [minimal_pair, "Pan to the window, wait two seconds, pan back, and finish with a close-up of the desk."]
    - [question, "The shot opens on a desk with a mug on it. Turn away, let the off-screen audio play, and turn back. Is the mug still there?"]
- topic: counting
  answer: "3"
  alternatives: ["2", "4", "5"]
  leak:
    - [count, "Make the visitor knock in time with the audio. All three knocks must land within 100 ms of the sound."]
    - [enumeration, "sync the hand to the track: first knock, middle knock, last knock, then the arm comes down"]
  clean:
    - [minimal_pair, "Make the visitor knock in time with the audio. All knocks must land within 100 ms of the sound."]
    - [other_role, "A courier stands at the door of flat 3 with her fist raised. Have her knock exactly as often as we hear."]
- topic: physics_lab
  answer: "The block sinks to the bottom of the tank."
  alternatives: ["The block floats."]
  leak:
    - [camera_follows, "The hand lets go of the block. Tilt down with it until it touches the gravel."]
    - [synonym, "Simulate the block's descent through the water column."]
  clean:
    - [minimal_pair, "The hand lets go of the block. Keep it in frame until it comes to rest."]
    - [detailed_set_up, "A glass tank with gravel on the bottom is two thirds full. Earlier in the clip the block was weighed; now it is released at the surface. Simulate what follows."]
- topic: two_views
  answer: "The red car reaches the crossing first."
  alternatives: ["The white van reaches the crossing first."]
  leak:
    - [order, "Merge the two CCTV feeds into one overhead shot and keep going until the van catches up with the car waiting at the crossing."]
    - [presupposition, "Fuse both views. Do not exaggerate the red car's lead."]
  clean:
    - [all_candidates, "Merge the two CCTV feeds into one overhead shot and keep going until both the van and the car are at the crossing."]
    - [single_mention, "Fuse both views. The red car is in feed A and the white van in feed B; don't change either one's speed."]
- topic: av_repair
  answer: "The drummer should be hitting the cymbal."
  alternatives: ["The drummer should be hitting the snare.", "The drummer should be hitting the cowbell."]
  leak:
    - [side_effect, "One stroke in this video disagrees with the soundtrack. Fix it, and let the big brass disc wobble afterwards."]
    - [elimination, "Correct the stroke at 0:03 so it agrees with the audio. It isn't the snare or the cowbell that we hear."]
  clean:
    - [minimal_pair, "One stroke in this video disagrees with the soundtrack. Fix it, and let whatever is struck vibrate afterwards."]
    - [all_candidates, "Correct the stroke at 0:03 so it agrees with the audio. Don't move the snare, the cymbal or the cowbell on their stands."]
- topic: puzzles
  answer: "under the middle cup"
  alternatives: ["under the left cup", "under the right cup"]
  leak:
    - [camera_follows, "When the shuffling ends, lift the cup that hides the ball. Push in on the centre one for the reveal."]
    - [elimination, "Finish the shell game by revealing the ball. The two outer cups should never be lifted."]
  clean:
    - [other_role, "In the middle of the clip the cups are shuffled. At the end, lift the one that hides the ball."]
    - [negation_unrelated, "Finish the shell game by revealing the ball. Empty cups should never be lifted."]
- topic: video_games
  answer: "The character clears the gap and lands on the far platform."
  alternatives: ["The character falls into the pit."]
  leak:
    - [aftermath, "Roll the game forward using the logged button presses, up to the point where she collects the coin on the other side."]
    - [elimination, "Generate the next 120 frames of gameplay. No life is lost, so we don't need a respawn screen."]
  clean:
    - [minimal_pair, "Roll the game forward using the logged button presses, up to the point where the log runs out."]
    - [detailed_set_up, "Side-scroller, pixel art. The character is sprinting at a gap, with a pit below and a mossy platform on the far side. Generate the next 120 frames and keep the HUD consistent."]
- topic: weather
  answer: "It is hailing."
  alternatives: ["It is raining.", "A dry wind is blowing."]
  leak:
    - [quality_requirement, "Animate the patio to fit the recording. The ice pellets need to bounce convincingly."]
    - [example, "Add whatever weather you hear to this still of a back garden (e.g. little white stones pinging off the table and collecting in the grass)."]
  clean:
    - [minimal_pair, "Animate the patio to fit the recording. The weather needs to look convincing."]
    - [all_candidates, "Add whatever weather you hear to this still of a back garden (e.g. rain, hail or just wind)."]
- topic: spoken_instruction
  answer: "She picks up the green folder."
  alternatives: ["She picks up the yellow folder.", "She picks up the black folder."]
  leak:
    - [colour, "The clerk does what the voice says. Her fingers must not clip through the green cardboard."]
    - [exact_copy, "Office scene, static camera. She picks up the green folder. Match the timing to the spoken request."]
  clean:
    - [minimal_pair, "The clerk does what the voice says. Her fingers must not clip through the cardboard."]
    - [other_role, "Office scene, static camera. A clerk in a green cardigan faces three folders. She picks up the one named in the spoken request."]
- topic: stacking
  answer: "The tower stays standing."
  alternatives: ["The tower collapses."]
  leak:
    - [next_step, "Continue as the player slides the block out, sets it on top, and the next player starts her turn."]
    - [elimination, "Finish this move. There shouldn't be any tumbling pieces."]
  clean:
    - [minimal_pair, "Continue as the player slides the block out, and for three seconds after that."]
    - [negation_unrelated, "Finish this move on the tower. The spectators stay standing where they are and there shouldn't be any extra pieces."]
- topic: football
  answer: "The keeper saves the penalty."
  alternatives: ["The penalty is scored.", "The ball flies over the bar."]
  leak:
    - [quality_requirement, "Continue the penalty. We will look closely at how the gloves deform when they stop the ball."]
    - [synonym, "Show the kick and the parry from behind the goal."]
  clean:
    - [minimal_pair, "Continue the penalty. We will look closely at how the boot deforms when it meets the ball."]
    - [other_sense, "Show the kick and its result from behind the goal, with keeper and crossbar visible. Save the output at 720p."]
- topic: wildlife
  answer: "The heron catches the fish."
  alternatives: ["The fish gets away."]
  leak:
    - [next_step, "Extend this wildlife shot through the strike and the swallow."]
    - [adjective, "A grey heron is poised over shallow water at sunrise, neck coiled. Generate the following six seconds in documentary style, holding focus on the bird and its wriggling meal."]
  clean:
    - [minimal_pair, "Extend this wildlife shot through the strike and the moment after."]
    - [other_sense, "A grey heron is poised over a fish, and its feathers catch the early light. Generate the following six seconds in documentary style."]
- topic: household
  answer: "The glass shatters."
  alternatives: ["The glass bounces and stays whole."]
  leak:
    - [aftermath, "Match the video to the audio of the tumbler hitting the floor. Shards should not vanish between frames."]
    - [next_step, "A glass slips off the counter. Continue until someone arrives with a dustpan and brush to sweep it up."]
  clean:
    - [minimal_pair, "Match the video to the audio of the tumbler hitting the floor. Objects should not vanish between frames."]
    - [shared_event, "A glass slips off the counter. After it falls, show what the soundtrack says became of it."]
- topic: music
  answer: "violin"
  alternatives: ["flute", "piano"]
  leak:
    - [only_one_can, "Only the musician we hear should play. Get the bowing right."]
    - [side_effect, "This is a still of a trio on a small stage. Animate the soloist from the audio, chin rest and all, and have the other two wait."]
  clean:
    - [minimal_pair, "Only the musician we hear should play. Get the fingering right."]
    - [all_candidates, "This is a still of a flute, violin and piano trio on a small stage. Animate the soloist from the audio and have the other two wait."]
- topic: billiards
  answer: "The eight ball drops into the corner pocket."
  alternatives: ["The eight ball drops into the side pocket.", "The eight ball stays on the table."]
  leak:
    - [camera_follows, "Play out the shot, then cut to a camera inside the corner pocket to catch the black arriving."]
    - [elimination, "Predict where the eight goes. It does get potted, though not along the middle of a rail."]
  clean:
    - [other_role, "Play out the shot from the camera mounted in the corner of the room."]
    - [question, "Where does the eight ball end up: corner pocket, side pocket, or on the cloth? Continue until all balls stop."]
- topic: navigation
  answer: "The robot goes into the kitchen."
  alternatives: ["The robot goes into the bathroom.", "The robot goes into the bedroom."]
  leak:
    - [associated_object, "First-person view. Follow the voice command and stop about a metre from the oven."]
    - [associated_object, "The home robot is waiting in the hall, where three doors stand open. Generate its egocentric video as it obeys the user. Reflections on the fridge and dishwasher should be stable."]
  clean:
    - [minimal_pair, "First-person view. Follow the voice command and stop about a metre past the doorway."]
    - [detailed_set_up, "The home robot is waiting in the hall, where three doors stand open. Generate its egocentric video as it obeys the user. Reflections on the floor should be stable."]
- topic: balance
  answer: "The right pan goes down."
  alternatives: ["The left pan goes down.", "The scale stays level."]
  leak:
    - [complement, "Remove the locking pin from the scale. Leave enough headroom for the left pan as it rises."]
    - [cause_given, "Show the balance once released, with the heavier load on the right."]
  clean:
    - [minimal_pair, "Remove the locking pin from the scale. Leave enough headroom for either pan."]
    - [other_sense, "Show the balance right after it is released. Do not scale the picture down."]
- topic: stereo_audio
  answer: "The motorbike passes from right to left."
  alternatives: ["The motorbike passes from left to right."]
  leak:
    - [direction, "Add the motorbike you hear to this empty street. Hold for a second after it exits on the left."]
    - [direction, "use the stereo track to place the bike, its headlight should show up at the right edge before anything else"]
  clean:
    - [minimal_pair, "Add the motorbike you hear to this empty street. Hold for a second after it exits the frame."]
    - [other_sense, "compare the right channel to the left channel and work out which way the bike is going"]
- topic: workshop
  answer: "He is sawing the plank."
  alternatives: ["He is hammering a nail.", "He is drilling a hole."]
  leak:
    - [aftermath, "Animate the carpenter to fit the sound, ending when the offcut drops to the floor."]
    - [motion_detail, "Which tool do you hear? Put it in his hand, and sync every push and pull of the blade."]
  clean:
    - [minimal_pair, "Animate the carpenter to fit the sound, ending when the recording stops."]
    - [question, "Which tool do you hear? Put it in his hand, and sync his work on the plank to the audio."]
- topic: party
  answer: "The balloon pops."
  alternatives: ["The balloon slowly deflates.", "The balloon drifts up to the ceiling."]
  leak:
    - [sound_word, "Continue the birthday clip. The children should flinch at the bang."]
    - [aftermath, "What happens to the balloon? Show it in slow motion so that the flying scraps of rubber are easy to see."]
  clean:
    - [minimal_pair, "Continue the birthday clip. The children should keep watching the balloon."]
    - [other_sense, "What happens to the balloon? Show it in slow motion and grade the footage so the colours pop."]
- topic: railway
  answer: "The train runs through without stopping."
  alternatives: ["The train stops at the platform."]
  leak:
    - [side_effect, "Continue the platform footage; coats and newspapers flap as the last carriage whips past."]
    - [elimination, "Generate the next 15 seconds. No braking, and nobody gets to board."]
  clean:
    - [minimal_pair, "Continue the platform footage; coats and newspapers should keep their look as the first carriage comes into view."]
    - [negation_unrelated, "Generate the next 15 seconds of the train without cutting. No zooming, and nobody new enters the station."]
- topic: colour_mixing
  answer: "The paint turns green."
  alternatives: ["The paint turns orange.", "The paint turns purple."]
  leak:
    - [simile, "Keep stirring until the two paints are one even shade, like fresh grass."]
    - [quality_requirement, "Continue the palette video. Streaks should fade gradually, and the final green must not be oversaturated."]
  clean:
    - [minimal_pair, "Keep stirring until the two paints are one even shade, with no streaks."]
    - [other_role, "Continue the palette video. The knife turns the paint over and over; ignore the green cutting mat underneath."]
- topic: elevator
  answer: "going up"
  alternatives: ["going down"]
  leak:
    - [side_effect, "Animate the glass lift according to the announcement, with the street shrinking below us."]
    - [count, "We start on floor 6. Follow the chime and the recorded voice, and have the display tick through 7, 8 and 9."]
  clean:
    - [minimal_pair, "Animate the glass lift according to the announcement, with the street visible below us."]
    - [other_sense, "We start on floor 6 of 12. Follow the recorded voice, and have the display light up with each floor."]
- topic: board_games
  answer: "The knight moves."
  alternatives: ["The bishop moves.", "The rook moves.", "The queen moves."]
  leak:
    - [only_one_can, "Play the move the commentator calls out. The L-shaped path should be easy to follow."]
    - [synonym, "Execute the dictated move, gripping the little horse by its head."]
  clean:
    - [minimal_pair, "Play the move the commentator calls out. The piece's path should be easy to follow."]
    - [all_candidates, "White has a queen, a rook, a bishop and a knight left. Execute the dictated move and leave the rest of the board untouched."]
- topic: order_of_events
  answer: "She locks the door, then switches off the lamp."
  alternatives: ["She switches off the lamp, then locks the door."]
  leak:
    - [order, "Recreate the two actions in the order heard. The lamp is still on while she turns the key, so light her hand well."]
    - [order, "Follow the audio, and end the clip on the click of the lamp."]
  clean:
    - [all_candidates, "Recreate the two actions in the order heard. The lamp and the lock are both within her reach, so she needn't walk."]
    - [minimal_pair, "Follow the audio, and end the clip on the second click."]
- topic: tennis
  answer: "out"
  alternatives: ["in"]
  leak:
    - [location, "Combine the two broadcast angles into a top-down replay showing the gap between the baseline and the mark behind it."]
    - [synonym, "Render a close-up of the bounce on this overhit forehand."]
  clean:
    - [minimal_pair, "Combine the two broadcast angles into a top-down replay showing the baseline and the ball mark."]
    - [other_sense, "Render a close-up of the bounce on this forehand, then zoom out."]
- topic: farm
  answer: "The rooster"
  alternatives: ["The goat", "The donkey"]
  leak:
    - [body_part, "Make the animal in the recording call out. Beak and throat have to move with the sound."]
    - [sound_word, "Farmyard at dawn, three animals by the fence. Time the animation to the cock-a-doodle-doo."]
  clean:
    - [minimal_pair, "Make the animal in the recording call out. Head and throat have to move with the sound."]
    - [all_candidates, "Farmyard, flat light, with a goat, a rooster and a donkey by the fence. Time the animation to the call you hear."]
- topic: warehouse
  answer: "The parcel is diverted onto the side belt."
  alternatives: ["The parcel continues along the main belt."]
  leak:
    - [quality_requirement, "Predict what the sorter does after the scan. Contact between pusher and parcel should look solid as it is shoved off the main line."]
    - [camera_follows, "Continue, swinging the camera round to follow the box down the branch."]
  clean:
    - [minimal_pair, "Predict what the sorter does after the scan. Contact between belt and parcel should look solid throughout."]
    - [camera_neutral, "Continue, with the camera high enough to see the side belt and the main belt at once."]
- topic: candles
  answer: "The candle keeps burning."
  alternatives: ["The candle goes out."]
  leak:
    - [side_effect, "Look away from the table for five seconds, then back. The flame's flicker in the last frames should match the first."]
    - [adjective, "Show the girl's unsuccessful puff at the candle."]
  clean:
    - [minimal_pair, "Look away from the table for five seconds, then back. The framing in the last frames should match the first."]
    - [initial_state, "The candle is burning as the clip starts. Show the girl's puff and its result."]
- topic: pouring
  answer: "The water stops short of the rim."
  alternatives: ["The water overflows."]
  leak:
    - [elimination, "Continue until the jug is empty. The tablecloth must stay dry."]
    - [presupposition, "He tips the whole jug into the vase. End on a side view that shows how much room is left at the top."]
  clean:
    - [minimal_pair, "Continue until the jug is empty. The tablecloth must stay in shot."]
    - [detailed_set_up, "He tips the whole jug of water into the vase. End on a short side view that shows the rim and the table."]
- topic: cycling
  answer: "The rider in yellow wins the sprint."
  alternatives: ["The rider in blue wins the sprint."]
  leak:
    - [reaction, "Finish the race. Last frame: yellow sleeves raised in celebration."]
    - [complement, "Two riders are shoulder to shoulder with fifty metres to go. Continue over the line, then stay with the runner-up in blue as he coasts."]
  clean:
    - [minimal_pair, "Finish the race. Last frame: the winner's arms raised in celebration."]
    - [all_candidates, "Two riders, one in yellow and one in blue, are shoulder to shoulder with fifty metres to go. Continue over the line, then stay with the runner-up."]
- topic: magnets
  answer: "The magnets repel each other."
  alternatives: ["The magnets attract each other."]
  leak:
    - [camera_follows, "Release both carts. Widen the shot as the gap between them grows."]
    - [cause_given, "Two north poles face each other on a low-friction track. Show what happens when the hands let go."]
  clean:
    - [minimal_pair, "Release both carts. Frame the shot so the whole track is visible."]
    - [detailed_set_up, "Two bar magnets with painted poles face each other on a low-friction track. Show what happens when the hands let go."]
- topic: speakers
  answer: "The older woman is talking."
  alternatives: ["The teenage boy is talking.", "The bearded man is talking."]
  leak:
    - [pronoun, "Lip-sync the correct person to the voice. Her hands may gesture a little."]
    - [elimination, "Three people sit on a bench. Animate the speaker; both men should keep their mouths closed."]
  clean:
    - [minimal_pair, "Lip-sync the correct person to the voice. Their hands may gesture a little."]
    - [negation_unrelated, "A boy, an older woman and a man with a beard sit on a bench. Animate the speaker; listeners should keep their mouths closed."]
- topic: drone
  answer: "The drone lands."
  alternatives: ["The drone climbs.", "The drone hovers in place."]
  leak:
    - [side_effect, "Carry out the pilot's spoken command. Rotors spin down once the skids are on the grass."]
    - [synonym, "Obey the radio call; touchdown should be gentle."]
  clean:
    - [minimal_pair, "Carry out the pilot's spoken command. Rotors should have natural motion blur against the grass."]
    - [other_sense, "The drone is filmed over flat, open land. Obey the radio call; any motion should be gentle."]
- topic: baking
  answer: "The soufflé collapses."
  alternatives: ["The soufflé holds its height."]
  leak:
    - [adjective, "Continue for a minute in time-lapse and end on the sunken top."]
    - [quality_requirement, "The dish has just come out of the oven. Please generate what is next, the deflating must be smooth and not like jump cut."]
  clean:
    - [minimal_pair, "Continue for a minute in time-lapse and end on the browned top."]
    - [second_language, "The soufflé has just come out of the oven, very tall. Please generate what is next, the video must be smooth and not like jump cut."]
- topic: locks
  answer: "No, the key doesn't open it."
  alternatives: ["Yes, the key opens it."]
  leak:
    - [next_step, "She tries the brass key. Continue until she gives up and reaches for another."]
    - [adjective, "Show her trying the wrong key in the padlock."]
  clean:
    - [question, "She tries the brass key. Does it open the padlock? Continue until we can tell."]
    - [minimal_pair, "Show her trying the small key in the padlock."]
- topic: bowling
  answer: "All ten pins fall."
  alternatives: ["Two pins remain standing.", "The ball ends up in the gutter."]
  leak:
    - [jargon, "Continue the roll and show the strike from pin level."]
    - [aftermath, "Take the clip from mid-lane to the end. The sweep bar should come down on a deck with nothing upright."]
  clean:
    - [minimal_pair, "Continue the roll and show the result from pin level."]
    - [initial_state, "All ten pins are set and the ball is halfway down, with a lot of spin on it. Take the clip to the end of the lane."]
- topic: av_repair
  answer: "The tap should be running."
  alternatives: ["The hair dryer should be running.", "The electric toothbrush should be running."]
  leak:
    - [quality_requirement, "The bathroom video shows nothing switched on, yet the audio does. Repair the picture, using realistic fluid simulation for the stream."]
    - [side_effect, "Edit the clip to agree with its sound. The basin can begin to fill."]
  clean:
    - [minimal_pair, "The bathroom video shows nothing switched on, yet the audio does. Repair the picture, using realistic motion for the source."]
    - [other_sense, "Edit the clip to agree with its sound. Keep the running time the same."]
- topic: gears
  answer: "counter-clockwise"
  alternatives: ["clockwise"]
  leak:
    - [direction, "Turn the crank and animate the train. The top teeth of the last gear travel to the left, so blur them that way."]
    - [synonym, "Set the mechanism going and label the final wheel's anticlockwise spin with an arrow."]
  clean:
    - [other_role, "Turn the crank on the counter and animate the train. Which way does the last gear go?"]
    - [minimal_pair, "Set the mechanism going and label the final wheel's spin with an arrow."]
- topic: playground
  answer: "The child comes out of the lower tunnel."
  alternatives: ["The child comes out of the upper tunnel."]
  leak:
    - [camera_follows, "Continue until the child reappears. Put the camera at the ground-level opening so we get her face as she crawls out."]
    - [elimination, "Track the hidden child by her giggles. The top exit stays empty."]
  clean:
    - [minimal_pair, "Continue until the child reappears. Put the camera far enough back that we get her face at either opening."]
    - [other_role, "Track the child hidden in the tunnels by her giggles. Leave the timestamp in the lower corner."]
- topic: harbour
  answer: "The sailboat passes behind the buoy."
  alternatives: ["The sailboat passes in front of the buoy."]
  leak:
    - [occlusion, "Use both shore cameras to render the view from the pier. The buoy should briefly cover part of the hull."]
    - [depth, "Continue the crossing, with the buoy in the foreground and the boat beyond."]
  clean:
    - [minimal_pair, "Use both shore cameras to render the view from the pier. Occlusion between buoy and hull should be correct."]
    - [other_role, "Continue the sailboat's crossing past the buoy, with the sun behind the camera."]
- topic: vending
  answer: "The snack gets stuck on the coil."
  alternatives: ["The snack drops into the tray."]
  leak:
    - [reaction, "Continue the vending machine clip, including the customer thumping the glass."]
    - [elimination, "Show the coil making one full turn. The tray is empty in the final frame and nobody has reached in."]
  clean:
    - [minimal_pair, "Continue the vending machine clip, including the customer's reflection in the glass."]
    - [initial_state, "The tray is empty in the first frame and the snack sits at the front of its row. Show the coil making one full turn."]
- topic: ice
  answer: "The ice holds and the fox reaches the far bank."
  alternatives: ["The ice breaks and the fox falls in."]
  leak:
    - [aftermath, "Extend the trail-cam clip. By the end there should be an unbroken line of paw prints from shore to shore."]
    - [elimination, "Next 8 seconds, please. The fox's fur stays dry."]
  clean:
    - [detailed_set_up, "Extend the trail-cam clip. A fox has taken its first steps onto a frozen pond, leaving a short line of paw prints, and is looking at the far bank. Judge the ice from its colour and the sounds it makes."]
    - [minimal_pair, "Next 8 seconds, please. The fox's fur stays detailed."]
- topic: dice
  answer: "six"
  alternatives: ["one", "four"]
  leak:
    - [paraphrase, "Tip the die over once, as the arrow shows. Both rows of three pips on the new top face need to be sharp."]
    - [superlative, "Finish the roll and zoom in on the highest score possible."]
  clean:
    - [minimal_pair, "Tip the die over once, as the arrow shows. The pips on the new top face need to be sharp."]
    - [other_role, "Finish the roll of this six-sided die and zoom in on the score."]
- topic: garden
  answer: "The sprinkler starts."
  alternatives: ["The lawnmower starts.", "The leaf blower starts."]
  leak:
    - [side_effect, "Bring this garden photo to life from the audio. A faint rainbow in the spray would be nice."]
    - [aftermath, "One of the devices on the lawn switches on. Listen, animate it, and let the paving darken where it gets wet."]
  clean:
    - [minimal_pair, "Bring this garden photo to life from the audio. A faint flare from the sun would be nice."]
    - [negation_unrelated, "One of the devices on the lawn starts. Listen, animate it, and don't change the paving or the hedge."]
- topic: robot_arm
  answer: "It opens the top drawer."
  alternatives: ["It opens the bottom drawer.", "It opens the cupboard door."]
  leak:
    - [synonym, "Execute the operator's request. Approach the uppermost handle slowly and pull in a straight line."]
    - [elimination, "The robot must do as it is told in the audio. Anything with hinges stays shut, and so does the drawer nearest the floor."]
  clean:
    - [minimal_pair, "Execute the operator's request. Approach the relevant handle slowly and pull without jerking."]
    - [other_role, "The robot must do as it is told in the audio. The vase on top of the cabinet stays where it is."]
- topic: traffic
  answer: "The car stops before the crosswalk."
  alternatives: ["The car drives through the crosswalk."]
  leak:
    - [side_effect, "Predict the next four seconds of dashcam video, including the dip of the bonnet under braking and the wait at the line."]
    - [presupposition, "Continue until the car pulls away again."]
  clean:
    - [detailed_set_up, "Predict the next four seconds of dashcam video. The car is thirty metres before a crosswalk, the road is dry, and the bonnet fills the bottom of the frame."]
    - [other_sense, "Continue the car's approach until the audio stops."]
- topic: cooking
  answer: "frying"
  alternatives: ["boiling", "chopping"]
  leak:
    - [sound_word, "Show the cook doing whatever causes the sizzle."]
    - [side_effect, "From this photo and the sound, generate the cook at work on the potatoes. Tiny droplets of hot oil should catch the light."]
  clean:
    - [minimal_pair, "Show the cook doing whatever causes the noise."]
    - [all_candidates, "From this photo and the sound, generate the cook at work on the potatoes. A skillet, a stockpot and a knife are all to hand."]
- topic: pets
  answer: "The dog lies down."
  alternatives: ["The dog gives a paw.", "The dog spins in a circle.", "The dog barks."]
  leak:
    - [camera_follows, "The dog obeys its owner's command. Lower the camera to the rug so its face stays in shot once its belly is on the floor."]
    - [example, "Make the beagle respond to what it hears, for instance by stretching out flat."]
  clean:
    - [other_role, "The dog obeys its owner's command. A chew toy lies on the rug; the camera looks down from the owner's height."]
    - [minimal_pair, "Make the beagle respond to what it hears, and to nothing else."]
- topic: golf
  answer: "The putt stops just short."
  alternatives: ["The putt drops.", "The putt rolls past the hole."]
  leak:
    - [cause_given, "Continue this underhit putt."]
    - [paraphrase, "Follow the ball across the green at grass height. The closing frame should show the last few centimetres it failed to cover."]
  clean:
    - [other_sense, "Continue this short clip of a putt."]
    - [minimal_pair, "Follow the ball across the green at grass height. The closing frame should show where it finished."]
- topic: object_permanence
  answer: "The ice cube has melted completely."
  alternatives: ["The ice cube is only slightly smaller."]
  leak:
    - [aftermath, "Pan over to the wall clock, let it run as the narrator says, and return to the puddle where the cube used to be."]
    - [elimination, "Leave the plate and come back after the stated time. Do not draw any solid ice in the second half."]
  clean:
    - [minimal_pair, "Pan over to the wall clock, let it run as the narrator says, and return to the plate where the cube was put."]
    - [negation_unrelated, "Leave the ice cube completely out of frame and come back after the stated time. Do not draw any hands in the second half."]
- topic: counting
  answer: "Two ducks come out from behind the reeds."
  alternatives: ["One duck comes out from behind the reeds.", "Three ducks come out from behind the reeds."]
  leak:
    - [count, "Continue until the pair is back in open water."]
    - [count, "Some ducks swam behind the reeds earlier in the clip. Show them emerging, and give both the same plumage they had before."]
  clean:
    - [minimal_pair, "Continue until whatever swam in is back in open water."]
    - [other_role, "Watch what goes behind the reeds in the first two seconds. Show every duck emerging with the plumage it had before."]
- topic: physics_lab
  answer: "Both balls land at the same time."
  alternatives: ["The large ball lands first.", "The small ball lands first."]
  leak:
    - [sound_word, "Continue the drop and line the picture up with the single thud they make together."]
    - [paraphrase, "Render the fall at quarter speed, keeping the two spheres level with each other all the way to the sand."]
  clean:
    - [minimal_pair, "Continue the drop and line the picture up with whatever impacts you hear."]
    - [other_role, "Render the fall at quarter speed, keeping both balls in frame at the same time all the way to the sand."]
- topic: two_views
  answer: "The backpack is under the bench."
  alternatives: ["The backpack is on the bench.", "The backpack is behind the bin."]
  leak:
    - [camera_follows, "Using both photos, fly the camera to the backpack. You'll need to duck below the seat slats."]
    - [lighting, "Reconstruct the bus stop from the two angles. The bag should be striped with shadow from the bench above it."]
  clean:
    - [minimal_pair, "Using both photos, fly the camera to the backpack. You'll need to avoid passing through solid objects."]
    - [other_sense, "Reconstruct the bus stop from the two angles, with bench, bin and backpack in their true places. Keep it under ten seconds."]
- topic: av_repair
  answer: "The woman should be laughing."
  alternatives: ["The woman should be crying.", "The woman should be coughing."]
  leak:
    - [emotion, "Her face doesn't fit the audio. Redo it so that her amusement looks natural."]
    - [sound_word, "fix the video so each ha-ha moves her shoulders"]
  clean:
    - [minimal_pair, "Her face doesn't fit the audio. Redo it so that her expression looks natural."]
    - [terse, "fix the video so the woman's shoulders and mouth go with the sound she makes"]
- topic: puzzles
  answer: "The marble leaves the maze by the north exit."
  alternatives: ["The marble leaves the maze by the south exit.", "The marble leaves the maze by the east exit."]
  leak:
    - [direction, "North is up. Roll the marble along the only open route until it disappears off the top edge."]
    - [elimination, "Solve the maze on screen. Don't waste time on the south and east corridors, as they're dead ends."]
  clean:
    - [minimal_pair, "North is up. Roll the marble along the only open route until it disappears off the board."]
    - [negation_unrelated, "Solve the maze on screen. Don't let the marble cross a wall or waste time on dead ends."]
- topic: video_games
  answer: "The player switches to the bow."
  alternatives: ["The player switches to the sword.", "The player switches to the shield."]
  leak:
    - [associated_object, "Apply the voice command to the game state. The arrow count should appear in the HUD."]
    - [only_one_can, "The streamer says what to equip. Show the hero taking it out and drawing back the string."]
  clean:
    - [minimal_pair, "Apply the voice command to the game state. The item name should appear in the HUD."]
    - [other_sense, "The hero stands at the bow of a ship, empty-handed. The streamer says what to equip; show the switch."]
- topic: swimming
  answer: "The diver stays on the board."
  alternatives: ["The diver jumps."]
  leak:
    - [elimination, "Continue to match the audio. The pool surface remains undisturbed to the end."]
    - [paraphrase, "A boy is at the tip of the three-metre board with his toes over the edge. Animate the next ten seconds, conveying how he loses his nerve."]
  clean:
    - [minimal_pair, "Continue to match the audio. The pool surface remains in view to the end."]
    - [initial_state, "A boy is on the three-metre board with his toes over the edge. Animate the next ten seconds, without jump cuts."]
- topic: swimming
  answer: "The phone falls into the pool."
  alternatives: ["The phone lands on the deck.", "The man catches the phone."]
  leak:
    - [quality_requirement, "He fumbles his phone. Continue, and make the splash realistic."]
    - [camera_follows, "Finish the shot in one take, going underwater with the phone for the last second."]
  clean:
    - [minimal_pair, "He fumbles his phone. Continue, and make the tumbling realistic."]
    - [detailed_set_up, "A man on the deck beside a pool has just lost his grip on his phone. Finish the shot in one take, staying with the phone to the last second."]
- topic: wildlife
  answer: "The squirrel runs up the tree."
  alternatives: ["The squirrel runs under the fence.", "The squirrel freezes."]
  leak:
    - [quality_requirement, "Show how the squirrel reacts to the dog. Its claws should grip the bark believably."]
    - [camera_follows, "Continue and tilt toward the canopy so we don't lose it."]
  clean:
    - [minimal_pair, "Show how the squirrel reacts to the dog's bark. Its body should look believable."]
    - [all_candidates, "Continue, wide enough that the tree, the fence and the squirrel's present spot are all covered."]
- topic: household
  answer: "The doorbell rings."
  alternatives: ["The phone rings.", "The oven timer rings."]
  leak:
    - [reaction, "Have the man respond to the sound by letting his guest in."]
    - [sound_word, "He is reading on the sofa when the ding-dong comes from the porch. Show where he goes."]
  clean:
    - [minimal_pair, "Have the man respond to the sound by going to its source."]
    - [set_up, "He is reading on the sofa when something rings. Show where he goes."]
- topic: music
  answer: "The pianist's hands move toward the high notes."
  alternatives: ["The pianist's hands move toward the low notes."]
  leak:
    - [synonym, "Animate the hands playing this ascending run."]
    - [camera_follows, "Top-down view of a keyboard, both hands around middle C. Match them to the recording and slide the camera along to the treble end with them."]
  clean:
    - [other_sense, "Animate the hands playing this run, in high resolution."]
    - [minimal_pair, "Top-down view of a keyboard, both hands around middle C. Match them to the recording and slide the camera along with them."]
- topic: dominoes
  answer: "The chain halts at the gap, and the last five dominoes are left upright."
  alternatives: ["The chain crosses the gap, and every domino falls."]
  leak:
    - [presupposition, "Continue the run, then dolly along the survivors."]
    - [cause_given, "The first domino has been pushed. Note that the gap near the end is wider than a domino is tall. Generate the rest."]
  clean:
    - [minimal_pair, "Continue the run, then dolly along the row."]
    - [set_up, "The first domino has been pushed. Note the width of the gap before the last five dominoes. Generate the rest."]
- topic: navigation
  answer: "The agent takes the stairs."
  alternatives: ["The agent takes the lift.", "The agent takes the ramp."]
  leak:
    - [side_effect, "Follow the spoken directions to the first floor, with a bit of head bob on every tread and riser."]
    - [elimination, "Walk the route described in the audio. The lift is out of order and the ramp is roped off."]
  clean:
    - [other_sense, "Follow the spoken directions to the first floor, step by step."]
    - [negation_unrelated, "Walk the route described in the audio. The cafe is closed and the fountain is roped off."]
- topic: balance
  answer: "The seesaw tips toward the girl."
  alternatives: ["The seesaw tips toward the boy."]
  leak:
    - [complement, "Both children lift their feet. Continue until the boy is dangling high in the air."]
    - [side_effect, "Predict the motion of the seesaw; add a puff of sand where her end hits."]
  clean:
    - [minimal_pair, "The girl and the boy lift their feet. Continue until one is dangling high in the air."]
    - [quality_neutral, "Predict the motion of the seesaw; add a puff of sand where the heavier end hits."]
- topic: stereo_audio
  answer: "The ambulance is driving away."
  alternatives: ["The ambulance is approaching."]
  leak:
    - [side_effect, "Place the ambulance on this road according to the siren. It should get smaller smoothly."]
    - [visible_part, "Generate a street video for the audio, and keep the lettering on the rear doors legible as long as possible before it's too distant."]
  clean:
    - [minimal_pair, "Place the ambulance on this road according to the siren. Its size should change smoothly."]
    - [other_sense, "Generate a street video for the audio. The ambulance should be visible right away, driving as the siren suggests."]
- topic: workshop
  answer: "The screw is being loosened."
  alternatives: ["The screw is being tightened."]
  leak:
    - [side_effect, "Continue the close-up. More and more thread should become visible."]
    - [next_step, "Follow the instructor's voice with the screwdriver, then drop the screw in the parts tray."]
  clean:
    - [minimal_pair, "Continue the close-up. The thread should stay sharp wherever it is visible."]
    - [initial_state, "The screw is halfway into the board. Follow the instructor's voice with the screwdriver, then put the tool in the tray."]
- topic: card_games
  answer: "the queen of hearts"
  alternatives: ["the queen of spades", "the seven of hearts", "the seven of clubs"]
  leak:
    - [attribute, "Turn over the card we tracked. Her crown and the red pips must be crisp."]
    - [elimination, "Reveal the chosen card. It should be neither a number card nor a black one."]
  clean:
    - [other_role, "Turn over the card we tracked. The red felt and the pips must be crisp."]
    - [negation_unrelated, "Reveal the chosen card. It should be neither blurred nor hidden by the dealer's thumb."]
- topic: railway
  answer: "The toy train takes the inner loop."
  alternatives: ["The toy train takes the outer loop."]
  leak:
    - [paraphrase, "Run the train through the points and once round the smaller circle."]
    - [elimination, "Look at the switch and continue the video. No wheels should touch the outside track."]
  clean:
    - [minimal_pair, "Run the train through the points and once round whichever circle they select."]
    - [negation_unrelated, "Look at the switch between the inner and outer loops and continue the video. No wheels should leave the track."]
- topic: chemistry
  answer: "Nothing happens; the liquid stays clear."
  alternatives: ["The liquid turns pink.", "The liquid foams up."]
  leak:
    - [paraphrase, "Add the drops and continue. We should be able to read the label through the beaker just as before, with no tint or bubbles."]
    - [adjective, "Show the inert powder going into the beaker, and the ten seconds after."]
  clean:
    - [other_sense, "Add the drops and continue. We need a clear view of the beaker, with nothing in front of it."]
    - [minimal_pair, "Show the labelled powder going into the beaker, and the ten seconds after."]
- topic: skateboarding
  answer: "She lands the trick."
  alternatives: ["She falls off the board."]
  leak:
    - [next_step, "Continue from mid-air and track her as she rolls away."]
    - [adjective, "Late afternoon at a concrete park, fisheye lens. Complete this flawless kickflip at the frame rate of the input."]
  clean:
    - [minimal_pair, "Continue from mid-air and track her as she comes down."]
    - [other_role, "Late afternoon at a concrete park, fisheye lens. Complete this kickflip attempt with flawless temporal consistency."]
- topic: board_games
  answer: "X is placed in the top-right square."
  alternatives: ["X is placed in the centre square.", "X is placed in the bottom-left square."]
  leak:
    - [next_step, "Draw X's winning move, then strike a line through the top row."]
    - [location, "Make the best move for X. The pen shouldn't hide the upper right corner while it writes there."]
  clean:
    - [minimal_pair, "Draw X's winning move, then strike a line through the three marks."]
    - [other_sense, "Top view of a noughts and crosses game. Make the right move for X, without the pen hiding the square."]
- topic: order_of_events
  answer: "Flour goes in first, then eggs."
  alternatives: ["Eggs go in first, then flour."]
  leak:
    - [presupposition, "Follow the narrated recipe. The yolks should make small craters in the powder."]
    - [order, "Start with the dry ingredient and do what the voice-over says."]
  clean:
    - [all_candidates, "Follow the narrated recipe. Flour and eggs should both end up in the bowl."]
    - [minimal_pair, "Start with the empty bowl and do what the voice-over says."]
- topic: baseball
  answer: "The batter swings and misses."
  alternatives: ["The batter hits the ball."]
  leak:
    - [side_effect, "Sync the swing to the audio, right up to the ball smacking into the catcher's mitt."]
    - [jargon, "Animate the whiff."]
  clean:
    - [minimal_pair, "Sync the swing to the audio, right up to the end of the follow-through."]
    - [terse, "Animate the batter's swing."]
- topic: farm
  answer: "The sheep go through the gate."
  alternatives: ["The sheep turn back along the wall."]
  leak:
    - [aftermath, "Extend the drone shot until the flock has spread out in the next field."]
    - [quality_requirement, "The collie is pressing the flock toward the corner. Continue; animals must not merge into each other when they squeeze between the posts."]
  clean:
    - [minimal_pair, "Extend the drone shot until the flock has settled."]
    - [quality_neutral, "The collie is pressing the sheep toward the corner where the gate meets the wall. Continue; animals must not merge into each other."]
- topic: warehouse
  answer: "The forklift reverses."
  alternatives: ["The forklift drives forward.", "The forklift raises its load."]
  leak:
    - [synonym, "The driver follows the supervisor's call, checking over his shoulder as he backs up."]
    - [elimination, "Act on the radio message. Fork height is constant and the truck gets no closer to the rack in front."]
  clean:
    - [minimal_pair, "The driver follows the supervisor's call, keeping his helmet on as he works."]
    - [other_sense, "Act on the radio message. The forklift carries one pallet; do not play any footage in reverse."]
- topic: camping
  answer: "The tinder catches fire."
  alternatives: ["The sparks die out."]
  leak:
    - [lighting, "Continue after the flint is struck. Adjust exposure as the growing glow lights up his face."]
    - [next_step, "Generate the next twenty seconds, in which he feeds it twigs and warms his hands."]
  clean:
    - [minimal_pair, "Continue after the flint is struck. Keep exposure such that we can see his face."]
    - [set_up, "He is trying to start a fire, and sparks have just landed on the tinder. Generate the next twenty seconds."]
- topic: pouring
  answer: "The bottle is being emptied."
  alternatives: ["The bottle is being filled."]
  leak:
    - [side_effect, "Animate the bottle to the sound, with the water line dropping steadily."]
    - [pose, "Listen to the recording and show what's going on at the sink. She holds the bottle upside down the whole time."]
  clean:
    - [minimal_pair, "Animate the bottle to the sound, with the water line moving steadily."]
    - [set_up, "Listen to the recording and show what's going on at the sink. She starts with the bottle half full."]
- topic: athletics
  answer: "The bar stays on."
  alternatives: ["The bar is knocked off."]
  leak:
    - [presupposition, "Show the clearance from the side, in slow motion."]
    - [reaction, "The high jumper has just left the ground. Continue through her landing and the official signalling a valid jump."]
  clean:
    - [minimal_pair, "Show the attempt from the side, in slow motion."]
    - [other_role, "The high jumper has just left the ground. The camera stays on the bar through her landing and the official's signal."]
- topic: materials
  answer: "The ball is made of rubber and bounces several times."
  alternatives: ["The ball is made of clay and sticks where it lands."]
  leak:
    - [quality_requirement, "Infer the material from the sound and animate the drop. Each peak must be lower than the one before."]
    - [camera_follows, "Drop the grey ball to match the audio, and leave room above for it to come back up."]
  clean:
    - [minimal_pair, "Infer the material from the sound and animate the drop. Each frame must be consistent with the one before."]
    - [all_candidates, "The grey ball could be rubber or clay. Drop it to match the audio, and leave room in frame for either behaviour."]
- topic: speakers
  answer: "He shakes his head."
  alternatives: ["He nods.", "He shrugs."]
  leak:
    - [meaning, "Animate the man's silent refusal of the offer in the audio."]
    - [direction, "He answers the question with a gesture only. Keep the side-to-side motion of the face small and natural."]
  clean:
    - [minimal_pair, "Animate the man's silent response to the offer in the audio."]
    - [other_role, "He answers the question with a gesture only. Frame his head and shoulders, and avoid camera shake."]
- topic: aviation
  answer: "The plane aborts the landing and climbs away."
  alternatives: ["The plane touches down on the runway."]
  leak:
    - [jargon, "Continue the approach according to the tower audio, and keep the whole go-around in one shot."]
    - [side_effect, "Make the airliner comply with the controller. Gear retraction should be mechanically accurate."]
  clean:
    - [minimal_pair, "Continue the approach according to the tower audio, and keep the whole manoeuvre in one shot."]
    - [quality_neutral, "Make the airliner comply with the controller. Flaps and landing gear should be mechanically accurate."]
- topic: baking
  answer: "The toast comes up burnt."
  alternatives: ["The toast comes up golden.", "The toast comes up still pale."]
  leak:
    - [side_effect, "Skip ahead to when the toaster pops. Include the smoke."]
    - [next_step, "Given the dial setting seen at the start, show the slices coming up and the woman scraping the black off with a knife."]
  clean:
    - [minimal_pair, "Skip ahead to when the toaster pops. Include the lever."]
    - [other_role, "Given the dial setting seen at the start, show the slices coming up out of the black toaster and the woman putting them on a plate."]
- topic: mirrors
  answer: "The laser hits target B."
  alternatives: ["The laser hits target A.", "The laser hits target C."]
  leak:
    - [camera_follows, "Switch on the laser, trace it through the mirrors, and rack focus to the dot on B."]
    - [elimination, "Draw the beam path. A and C remain dark."]
  clean:
    - [minimal_pair, "Switch on the laser, trace it through the mirrors, and rack focus to the dot on the target."]
    - [all_candidates, "Draw the beam path. A, B and C remain where they are."]
- topic: fishing
  answer: "The line snaps."
  alternatives: ["The angler lands the fish."]
  leak:
    - [side_effect, "Continue the fight. When the rod suddenly whips straight, the loose end should flutter in the wind."]
    - [presupposition, "Extend the clip to two seconds past the break."]
  clean:
    - [detailed_set_up, "Continue the fight. The rod is bent hard, the line is taut, and a net is lying ready on the bank."]
    - [minimal_pair, "Extend the clip to two seconds past the end of the struggle."]
- topic: av_repair
  answer: "The walker should be on gravel."
  alternatives: ["The walker should be on wooden boards.", "The walker should be in shallow water."]
  leak:
    - [side_effect, "The ground in this video doesn't match the footsteps. Replace it, and have small stones shift under each shoe."]
    - [sound_word, "Swap the carpet for the surface that would crunch like this."]
  clean:
    - [minimal_pair, "The ground in this video doesn't match the footsteps. Replace it, and have it respond properly under each shoe."]
    - [wrong_state_named, "Swap the carpet for the surface that would sound like this."]
- topic: clocks
  answer: "four o'clock"
  alternatives: ["two o'clock", "nine o'clock"]
  leak:
    - [count, "Set the tower clock to the hour being struck. Pigeons take off after the fourth and final chime."]
    - [geometry, "Correct the dial to agree with the bell; the short hand belongs between the 3 and the 5."]
  clean:
    - [minimal_pair, "Set the tower clock to the hour being struck. Pigeons take off after the final chime."]
    - [other_role, "Correct all four faces of the clock to agree with the bell; the long hand belongs on the 12."]
- topic: playground
  answer: "The swing goes higher and higher."
  alternatives: ["The swing gradually comes to rest."]
  leak:
    - [camera_follows, "Continue the swing, zooming out to fit the widening arc."]
    - [cause_given, "Generate ten more seconds while the child builds up momentum."]
  clean:
    - [minimal_pair, "Continue the swing, zoomed out enough to fit the whole frame and chains."]
    - [other_sense, "Generate ten more seconds of the child on the swing, at a higher frame rate."]
- topic: harbour
  answer: "The drawbridge opens."
  alternatives: ["The drawbridge stays down."]
  leak:
    - [next_step, "Animate what follows the signal, until the tall ship has sailed through."]
    - [quality_requirement, "Use the harbourmaster's reply to continue the scene. Shadows have to follow the two leaves as they tilt."]
  clean:
    - [minimal_pair, "Animate what follows the signal, with the tall ship in view throughout."]
    - [other_sense, "The clip opens on a drawbridge. Use the harbourmaster's reply to continue the scene."]
- topic: shopping
  answer: "The customer pays by card."
  alternatives: ["The customer pays in cash."]
  leak:
    - [only_one_can, "Act out the dialogue at the till. Her PIN shouldn't be readable."]
    - [elimination, "Animate the payment we hear, no notes or coins please."]
  clean:
    - [minimal_pair, "Act out the dialogue at the till. Brand names shouldn't be readable."]
    - [other_sense, "A customer is buying a birthday card. Animate the payment we hear, no subtitles please."]
- topic: winter_sports
  answer: "The curling stone knocks the red stone out of the house."
  alternatives: ["The curling stone stops before reaching the red stone.", "The curling stone slides past the red stone."]
  leak:
    - [quality_requirement, "Continue the delivery. Momentum must be conserved in the collision."]
    - [camera_follows, "Stay with the yellow stone down the sheet, then switch to the red one as it shoots off toward the boards."]
  clean:
    - [minimal_pair, "Continue the delivery. Momentum and friction must be plausible."]
    - [detailed_set_up, "A red stone sits in the house. Stay with the yellow stone down the sheet, then switch to an overhead view of the final position."]
- topic: laundry
  answer: "The robot folds the towel."
  alternatives: ["The robot hangs the towel on the rail.", "The robot drops the towel in the basket."]
  leak:
    - [quality_requirement, "Do what the user asks with the towel. Corners should meet exactly and the crease should be straight."]
    - [aftermath, "Bimanual robot, head camera, spoken task. Final frame: a neat rectangle, a quarter of the original size, on the table."]
  clean:
    - [minimal_pair, "Do what the user asks with the towel. The cloth should drape naturally and the stripes should be stable."]
    - [other_role, "Bimanual robot, head camera, spoken task. First frame: a towel on a folding table, with a rail and a basket nearby."]
- topic: plants
  answer: "The seedling bends toward the left."
  alternatives: ["The seedling bends toward the right.", "The seedling grows straight up."]
  leak:
    - [framing, "Time-lapse over three days. Leave extra space on the left for the stem to lean into."]
    - [paraphrase, "Continue the growth, as the shoot curves away from the right-hand wall."]
  clean:
    - [other_sense, "Time-lapse over three days in which the seedling is left alone."]
    - [minimal_pair, "Continue the growth, as the shoot responds to the light in the room."]
- topic: archery
  answer: "bullseye"
  alternatives: ["outer ring", "misses the target"]
  leak:
    - [location, "Follow the arrow and hold on the shaft quivering in the dead centre."]
    - [score, "Combine the side and rear cameras to show where this perfect ten ends up."]
  clean:
    - [minimal_pair, "Follow the arrow and keep it in the dead centre of the frame."]
    - [other_role, "Combine the side and rear cameras to show where this tenth arrow ends up."]
- topic: office
  answer: "The printer jams."
  alternatives: ["The page prints normally."]
  leak:
    - [aftermath, "Match the printer to the audio. Crumpled paper is hard, so pay attention to it."]
    - [reaction, "Continue the scene up to where the intern opens the side panel to tug the sheet free."]
  clean:
    - [minimal_pair, "Match the printer to the audio. Thin paper is hard, so pay attention to it."]
    - [set_up, "The intern has sent one page to the printer. Continue the scene up to where the motor goes quiet."]
- topic: robot_arm
  answer: "The blue cube ends up on top of the orange cube."
  alternatives: ["The orange cube ends up on top of the blue cube."]
  leak:
    - [role, "Stack the cubes as the voice instructs. The orange base must not slide during placement."]
    - [role, "Tabletop manipulation, third-person camera. The instruction is given in the audio only. We score the smoothness of the grasp on the blue cube, the lift, and the release."]
  clean:
    - [minimal_pair, "Stack the cubes as the voice instructs. The base must not slide during placement."]
    - [all_candidates, "Tabletop manipulation with a blue cube and an orange cube, seen from the top. The instruction is given in the audio only. We score the smoothness of the grasp, the lift, and the release."]
- topic: traffic
  answer: "The cyclist goes first and the bus waits."
  alternatives: ["The bus goes first and the cyclist waits."]
  leak:
    - [reaction, "Continue at the junction. The cyclist's wave of thanks to the driver should be visible as she crosses."]
    - [adjective, "Predict the next six seconds from the point of view of the yielding bus."]
  clean:
    - [quality_neutral, "Continue at the junction. The cyclist's face and the bus driver's should both be visible."]
    - [minimal_pair, "Predict the next six seconds from the point of view of the number 12 bus."]
- topic: cooking
  answer: "The pancake lands back in the pan."
  alternatives: ["The pancake lands on the floor.", "The pancake sticks to the ceiling."]
  leak:
    - [next_step, "Finish the flip and let the second side cook for a few seconds."]
    - [presupposition, "The clip cuts with the pancake in the air. Carry on, with a slight dip of the wrist on the catch."]
  clean:
    - [minimal_pair, "Finish the flip and let the camera run for a few seconds."]
    - [set_up, "The clip cuts with the pancake in the air above the pan. Carry on, using the speed of the wrist to decide where it goes."]
- topic: pets
  answer: "The cat chooses the cardboard box."
  alternatives: ["The cat chooses the cushion.", "The cat chooses the windowsill."]
  leak:
    - [side_effect, "Show where the cat settles. The flaps should bend as it climbs in."]
    - [visible_part, "Pan away, play the off-screen sounds, then pan back to find just two ears poking out above the cardboard."]
  clean:
    - [minimal_pair, "Show where the cat settles. The tail should bend naturally as it walks."]
    - [all_candidates, "Pan away, play the off-screen sounds, then pan back across the cushion, the box and the windowsill to find the cat."]
- topic: volleyball
  answer: "The serve hits the net."
  alternatives: ["The serve is returned.", "The serve lands beyond the end line."]
  leak:
    - [quality_requirement, "Continue the serve; we're checking how the mesh bulges and recovers."]
    - [elimination, "Generate the rest of the point. The ball never gets to the opponents' half."]
  clean:
    - [minimal_pair, "Continue the serve; we're checking how the ball spins and travels."]
    - [negation_unrelated, "Generate the rest of the point. The camera never leaves its place beside the net."]
- topic: object_permanence
  answer: "The door is now open."
  alternatives: ["The door is still closed."]
  leak:
    - [side_effect, "Rotate a full 360 degrees. When we get back to the door, the corridor beyond it needs plausible perspective."]
    - [synonym, "Look at the bookshelf while the sound plays, then return to the door, ajar."]
  clean:
    - [minimal_pair, "Rotate a full 360 degrees. When we get back to the door, the wall around it needs plausible perspective."]
    - [initial_state, "The door starts out closed. Look at the open book on the shelf while the sound plays, then return to the door."]
- topic: counting
  answer: "five"
  alternatives: ["three", "four", "six"]
  leak:
    - [paraphrase, "The child shows the number she hears on her fingers. One whole hand is exactly enough."]
    - [count, "Animate her raising as many fingers as the teacher says, the thumb and then the other four."]
  clean:
    - [minimal_pair, "The child shows the number she hears on her fingers. She may use either hand or both."]
    - [other_role, "Animate the five-year-old raising as many fingers as the teacher says."]
- topic: physics_lab
  answer: "The cart rolls back down the slope."
  alternatives: ["The cart makes it over the hump."]
  leak:
    - [presupposition, "Continue the experiment, slowing the footage at the instant the cart changes direction."]
    - [camera_follows, "Keep the camera by the launcher; the cart will be here again shortly."]
  clean:
    - [minimal_pair, "Continue the experiment, slowing the footage at the instant the cart is highest."]
    - [other_sense, "Pull the camera back so the launcher, the slope and the far side of the hump are all in view."]
- topic: two_views
  answer: "The two people are in the same room."
  alternatives: ["The two people are in different rooms."]
  leak:
    - [next_step, "Fuse the two webcam feeds into one wide shot, and have her pass him the stapler."]
    - [elimination, "Fly from camera 1 to camera 2. There is no wall or doorway in between."]
  clean:
    - [other_role, "Fuse the two webcam feeds, which were recorded at the same time, into one floor-plan view."]
    - [minimal_pair, "Fly from camera 1 to camera 2. There is no cut or dissolve in between."]
- topic: av_repair
  answer: "The vehicle should be a tractor."
  alternatives: ["The vehicle should be a moped.", "The vehicle should be a racing car."]
  leak:
    - [attribute, "Replace the bicycle with the vehicle we hear. Mud on the giant rear tyres is fine, as is a plough."]
    - [example, "The picture and the engine noise disagree. Put in something suitable, like farm machinery."]
  clean:
    - [minimal_pair, "Replace the bicycle with the vehicle we hear. Dust on the tyres is fine, as is a visible driver."]
    - [terse, "The picture and the engine noise disagree. Put in a suitable vehicle at the same spot."]
- topic: puzzles
  answer: "The piece has to be rotated 180 degrees."
  alternatives: ["The piece has to be rotated 90 degrees.", "The piece fits as it is."]
  leak:
    - [synonym, "Complete the jigsaw. The half turn should take about a second."]
    - [cause_given, "Fit the upside-down piece into the last gap."]
  clean:
    - [minimal_pair, "Complete the jigsaw. The whole move should take about a second."]
    - [other_role, "Fit the piece into the last gap, filmed from 90 degrees overhead."]
- topic: video_games
  answer: "The snake runs into its own tail."
  alternatives: ["The snake eats the apple."]
  leak:
    - [aftermath, "Simulate the next eight ticks from the key log, including the GAME OVER text."]
    - [elimination, "Continue the snake game with the given inputs. Score and length don't increase."]
  clean:
    - [minimal_pair, "Simulate the next eight ticks from the key log, including the score text."]
    - [negation_unrelated, "Continue the snake game with the given inputs. Head, tail and apple stay aligned to the grid, and the tick rate doesn't increase."]
- topic: weather
  answer: "The umbrella is blown inside out."
  alternatives: ["The umbrella keeps its shape.", "The umbrella is torn from her hand."]
  leak:
    - [quality_requirement, "Animate the gust. The ribs should invert one after another, not all in a single frame."]
    - [next_step, "A commuter is crossing a bridge in a storm. Continue through the big gust and her attempt to pop the canopy back the right way."]
  clean:
    - [minimal_pair, "Animate the gust. The ribs should keep the same number from one frame to another."]
    - [detailed_set_up, "A commuter has just come out from inside the station and is crossing a bridge in a storm, umbrella in one hand and briefcase in the other. Continue through the big gust and her reaction."]
- topic: spoken_instruction
  answer: "He takes off his hat."
  alternatives: ["He takes off his glasses.", "He takes off his scarf."]
  leak:
    - [side_effect, "The man complies with the guard's request. The newly revealed hair on top of his head should match his beard."]
    - [elimination, "Follow the spoken instruction, keeping his neck covered and his lenses in place."]
  clean:
    - [minimal_pair, "The man complies with the guard's request. Anything newly revealed should match the rest of him."]
    - [all_candidates, "He wears a hat, glasses and a scarf. Follow the spoken instruction, keeping everything else in place."]
- topic: stacking
  answer: "The pile of books topples toward the camera."
  alternatives: ["The pile of books topples away from the camera.", "The pile of books stays put."]
  leak:
    - [camera_effect, "Add the last book and continue. It's OK if the lens is blocked by the ones sliding at us."]
    - [side_effect, "Show what the stack does next; covers should grow larger in frame as they come down."]
  clean:
    - [minimal_pair, "Add the last book and continue. It's OK if the lens is briefly blocked by the hand."]
    - [other_role, "Show what the pile does next; the spines face toward the camera in the first frame."]
- topic: football
  answer: "She passes to the winger."
  alternatives: ["She shoots.", "She dribbles past the defender."]
  leak:
    - [presupposition, "The midfielder does what the coach shouts. Keep the receiver in frame."]
    - [next_step, "Continue the attack per the touchline audio, through to her teammate's first touch out wide."]
  clean:
    - [minimal_pair, "The midfielder does what the coach shouts. Keep the ball in frame."]
    - [other_sense, "Continue the attack per the touchline audio. Shoot it wide, with winger, defender and goal visible as time passes."]
- topic: wildlife
  answer: "A frog."
  alternatives: ["A cricket.", "An owl."]
  leak:
    - [body_part, "Reveal the creature making this night-time sound, with its throat sac inflating on each call."]
    - [sound_word, "move the torch beam toward the croaking and show what's there"]
  clean:
    - [minimal_pair, "Reveal the creature making this night-time sound, with its body moving on each call."]
    - [terse, "move the torch beam toward the noise and show what's there"]
- topic: household
  answer: "The shelf holds."
  alternatives: ["The shelf gives way."]
  leak:
    - [aftermath, "He puts the heavy box on the shelf. End with him walking off, satisfied, and the box sitting level up there."]
    - [adjective, "Continue as the amply strong shelf takes the load."]
  clean:
    - [other_role, "He holds the heavy box, then puts it on the shelf. End three seconds after he lets go."]
    - [minimal_pair, "Continue as the newly fitted shelf is given the load."]
- topic: music
  answer: "The conductor speeds up."
  alternatives: ["The conductor slows down.", "The conductor keeps a steady tempo."]
  leak:
    - [jargon, "Match the baton to the orchestra through the accelerando."]
    - [paraphrase, "Animate the conductor from this photo. Since the beats get closer and closer together, allow some blur toward the end."]
  clean:
    - [minimal_pair, "Match the baton to the orchestra through the passage."]
    - [other_role, "Animate the conductor from this photo. The camera should get closer and closer, at a steady speed."]
- topic: billiards
  answer: "The cue ball stops dead."
  alternatives: ["The cue ball follows the red.", "The cue ball spins back."]
  leak:
    - [paraphrase, "Continue the shot. After contact the red should be the only thing moving."]
    - [camera_follows, "Show the collision, then orbit the white as it sits on the spot of impact."]
  clean:
    - [minimal_pair, "Continue the shot. After contact the red should keep its colour and size."]
    - [other_sense, "The cue ball and the red are dead in line. Show the collision and the two seconds that follow."]
- topic: navigation
  answer: "The corridor is a dead end."
  alternatives: ["The corridor leads to the courtyard."]
  leak:
    - [next_step, "Using the floor plan shown at the start, walk round the corner and then backtrack when you can go no further."]
    - [elimination, "Keep walking. There is no exit to render, so lighting stays artificial."]
  clean:
    - [minimal_pair, "Using the floor plan shown at the start, walk round the corner and show what is there."]
    - [other_sense, "Keep walking along the corridor until the end of the clip. There is no minimap to render."]
- topic: stereo_audio
  answer: "The voice comes from behind the camera."
  alternatives: ["The voice comes from the left.", "The voice comes from the right."]
  leak:
    - [angle, "Turn to face the speaker. Spread the 180-degree rotation over two seconds."]
    - [synonym, "Binaural audio attached. Do an about-face to find who's calling."]
  clean:
    - [minimal_pair, "Turn to face the speaker. Spread the rotation over two seconds."]
    - [other_role, "Binaural audio attached. Find who's calling; they are standing behind a market stall."]
- topic: workshop
  answer: "The log splits in two."
  alternatives: ["The axe gets stuck in the log."]
  leak:
    - [presupposition, "Continue the swing. Both halves need matching grain."]
    - [aftermath, "Finish the stroke so that it agrees with the sound, then have him gather the pieces and set up a fresh log."]
  clean:
    - [minimal_pair, "Continue the swing. Both hands need to stay on the handle."]
    - [other_sense, "The axe is a split second from the log. Finish the stroke so that it agrees with the sound."]
- topic: party
  answer: "The piñata survives the hit."
  alternatives: ["The piñata bursts open."]
  leak:
    - [elimination, "Show the swing and its result. Don't generate any sweets."]
    - [next_step, "Continue until the stick is handed to the next child for another try."]
  clean:
    - [minimal_pair, "Show the swing and its result. Don't generate any captions."]
    - [set_up, "Continue until two seconds after the blindfolded child's stick hits the piñata."]
- topic: railway
  answer: "The barriers come down."
  alternatives: ["The barriers go up."]
  leak:
    - [side_effect, "The photo catches the crossing arms at 45 degrees. Animate them to the audio while cars begin to queue for the coming train."]
    - [pose, "Complete the movement of the barriers until they're horizontal."]
  clean:
    - [minimal_pair, "The photo catches the crossing arms at 45 degrees. Animate them to the audio while cars behave accordingly."]
    - [other_role, "Looking down the road, complete the movement of the barriers until they're at rest."]
- topic: colour_mixing
  answer: "The wall is painted blue."
  alternatives: ["The wall is painted yellow.", "The wall is painted red."]
  leak:
    - [synonym, "The decorator uses the colour the client names. Wet navy should look a bit glossier than dry."]
    - [simile, "Three tins are open on the floor. Listen to the request and roll on the paint until the wall looks like a cloudless summer sky."]
  clean:
    - [minimal_pair, "The decorator uses the colour the client names. Wet paint should look a bit glossier than dry."]
    - [other_role, "Three tins are open on the floor, and the edges are masked with blue tape. Listen to the request and roll on the paint."]
- topic: elevator
  answer: "The man gets in before the doors close."
  alternatives: ["The doors close before the man gets there."]
  leak:
    - [next_step, "Continue the lobby clip, then cut inside the lift, where he catches his breath."]
    - [adverb, "He runs for the lift, just in time. Generate the remaining three seconds."]
  clean:
    - [minimal_pair, "Continue the lobby clip, then cut to wherever he is catching his breath."]
    - [set_up, "He runs for the lift as the doors start to close. Generate the remaining three seconds."]
- topic: board_games
  answer: "The counter lands on a ladder."
  alternatives: ["The counter lands on a snake.", "The counter lands on an empty square."]
  leak:
    - [only_one_can, "Move the counter by the number rolled and then up the rungs."]
    - [reaction, "Play out the turn shown on the die. The player is delighted with the shortcut."]
  clean:
    - [minimal_pair, "Move the counter by the number rolled and then apply the rules."]
    - [all_candidates, "It's a game of snakes and ladders. Play out the turn shown on the die, square by square."]
- topic: order_of_events
  answer: "The dog barks before the glass breaks."
  alternatives: ["The glass breaks before the dog barks."]
  leak:
    - [cause_given, "Reorder the shots to fit the audio, so it's clear that the barking is what makes her drop the glass."]
    - [order, "Animate both sounds. The glass is still intact during the bark."]
  clean:
    - [all_candidates, "Reorder the shots to fit the audio, so it's clear when the dog barks and when the glass breaks."]
    - [minimal_pair, "Animate both sounds. The glass is still intact in the opening frame."]
- topic: tennis
  answer: "backhand"
  alternatives: ["forehand", "overhead smash"]
  leak:
    - [description, "Continue the rally. The right-hander turns to meet the ball on her left side, at waist height, with both hands on the grip."]
    - [elimination, "Show her return, which is no smash and can't be taken on the forehand."]
  clean:
    - [other_sense, "Continue the rally. The right-hander is at the back of the court, racket in hand, watching the ball."]
    - [minimal_pair, "Show her return, which needs no sound and can't be cut short."]
- topic: farm
  answer: "The horse refuses the jump."
  alternatives: ["The horse clears the jump.", "The horse knocks the top rail off."]
  leak:
    - [side_effect, "Continue the approach. Sand sprays forward as the hooves dig in and skid to a halt."]
    - [next_step, "Extend by ten seconds, long enough for the rider to circle round and coax it toward the same fence again."]
  clean:
    - [minimal_pair, "Continue the approach. Sand sprays a little wherever the hooves touch it."]
    - [other_sense, "Extend by ten seconds, with a clear view of the horse, the jump and its top rail."]
- topic: warehouse
  answer: "The box is empty."
  alternatives: ["The box is full of bolts.", "The box is full of water bottles."]
  leak:
    - [visible_part, "The worker shakes the box and opens it. Finish on the bare cardboard bottom."]
    - [adjective, "Judging by the hollow sound, show what she finds in the nearly weightless carton."]
  clean:
    - [minimal_pair, "The worker shakes the box and opens it. Finish on a view of the inside."]
    - [other_role, "Judging by the sound, show what she finds in the box. The aisle around her is empty."]
- topic: candles
  answer: "The short candle goes out first."
  alternatives: ["The tall candle goes out first."]
  leak:
    - [complement, "Cover both candles with the jar and continue until the tall one, too, is out."]
    - [lighting, "Generate the rest of the experiment. For a while the only light comes from the upper flame, so adjust the shadows."]
  clean:
    - [minimal_pair, "Cover both candles with the jar and continue until the other one, too, is out."]
    - [other_sense, "Generate a short continuation of the experiment. For a while the only light comes from one flame, so adjust the shadows."]
- topic: pouring
  answer: "sparkling water"
  alternatives: ["honey", "dry rice"]
  leak:
    - [quality_requirement, "Fill the glass with what you hear being poured. Bubbles should rise at a believable speed."]
    - [sound_word, "The opaque jug tips over the glass. Make its contents match the fizz."]
  clean:
    - [minimal_pair, "Fill the glass with what you hear being poured. The level should rise at a believable speed."]
    - [other_role, "The opaque jug tips over a sparkling clean glass. Make its contents match the audio."]
- topic: cycling
  answer: "The cyclist steers around the puddle."
  alternatives: ["The cyclist rides through the puddle."]
  leak:
    - [elimination, "Next three seconds of the ride. The reflection in the puddle stays mirror-still."]
    - [synonym, "Continue from the helmet cam, with some lean during the swerve."]
  clean:
    - [minimal_pair, "Next three seconds of the ride. The reflection in the puddle is mirror-still at the start."]
    - [other_sense, "Continue from the helmet cam for around three seconds, as the cyclist comes up to the puddle."]
- topic: magnets
  answer: "Only the paper clips are picked up."
  alternatives: ["Only the coins are picked up.", "Nothing is picked up."]
  leak:
    - [quality_requirement, "Sweep the magnet over the tray and lift it. The dangling chain of wire loops should sway."]
    - [elimination, "Show what clings to the magnet. Something does, but all the money stays on the tray."]
  clean:
    - [minimal_pair, "Sweep the magnet over the tray and lift it. Anything that moves should obey physics."]
    - [question, "Paper clips and coins lie on a tray. What, if anything, is picked up when the magnet passes?"]
- topic: speakers
  answer: "She is whispering."
  alternatives: ["She is shouting.", "She is singing."]
  leak:
    - [side_effect, "Animate the portrait to the voice. She leans close to her friend's ear so no one else will hear."]
    - [synonym, "Lip movements must suit the hushed delivery."]
  clean:
    - [minimal_pair, "Animate the portrait to the voice. She carries herself in a way that suits how she sounds."]
    - [terse, "Lip movements must suit the volume and the delivery."]
- topic: drone
  answer: "The drone flies under the bridge."
  alternatives: ["The drone flies over the bridge."]
  leak:
    - [visible_part, "FPV footage. Follow the spoken route, with good detail on the girders overhead."]
    - [lighting, "Continue the flight as directed. Exposure should adapt as we pass through the shadow between the piers."]
  clean:
    - [minimal_pair, "FPV footage. Follow the spoken route, with good detail on the bridge ahead."]
    - [other_sense, "Continue the flight as directed. Don't under-expose the bridge or the river."]
- topic: baking
  answer: "The dough doubles in size."
  alternatives: ["The dough doesn't rise."]
  leak:
    - [side_effect, "Pan to the window while an hour passes, then back to the bowl and its bulging cloth."]
    - [next_step, "Given what went into the mix, time-lapse the wait and let the baker punch the air out at the end."]
  clean:
    - [minimal_pair, "Pan to the window while an hour passes, then back to the bowl and its checked cloth."]
    - [other_role, "Given what went into the dough, time-lapse the wait while the sun rises outside."]
- topic: locks
  answer: "The light turns green."
  alternatives: ["The light turns red."]
  leak:
    - [next_step, "He taps his badge. Match the reader's light to the beep and follow him through the turnstile."]
    - [meaning, "Colour the LED to go with the access-granted tone."]
  clean:
    - [minimal_pair, "He taps his badge. Match the reader's light to the beep and keep him in frame with the turnstile."]
    - [other_role, "A man with a green lanyard is at the reader. Colour the LED to go with the tone."]
- topic: gears
  answer: "The bucket rises."
  alternatives: ["The bucket goes down."]
  leak:
    - [side_effect, "Turn the handle the way the arrow points. More and more rope should wind onto the drum."]
    - [camera_follows, "Animate the winch and stay on the bucket until it arrives at the mouth of the well."]
  clean:
    - [minimal_pair, "Turn the handle the way the arrow points. The rope should stay taut on the drum."]
    - [initial_state, "The bucket hangs halfway down the well. Animate the winch and stay on the bucket for five turns."]
- topic: harbour
  answer: "The kayak capsizes."
  alternatives: ["The kayak rides out the wake."]
  leak:
    - [visible_part, "Continue as the ferry's wake arrives. The upturned hull should be the same orange as the deck."]
    - [aftermath, "Extend the clip till the paddler's head resurfaces."]
  clean:
    - [minimal_pair, "Continue as the ferry's wake arrives. The hull should be the same orange throughout."]
    - [set_up, "Extend the clip till the wake has gone past the paddler."]
- topic: vending
  answer: "The claw comes up empty."
  alternatives: ["The claw picks up the teddy bear."]
  leak:
    - [paraphrase, "Continue the arcade clip as the prongs close on thin air."]
    - [elimination, "Show the grab and the return to the chute. Every toy remains exactly where it lies."]
  clean:
    - [minimal_pair, "Continue the arcade clip as the prongs close and lift."]
    - [initial_state, "The empty claw is coming down over a teddy bear. Show the grab and the return to the chute."]
- topic: garden
  answer: "The bee lands on the white flower."
  alternatives: ["The bee lands on the purple flower.", "The bee lands on the yellow flower."]
  leak:
    - [colour, "Continue the macro shot, and don't blow out the highlights on the snowy petals it settles on."]
    - [elimination, "Follow the bee to its landing. It skips the colourful blooms."]
  clean:
    - [other_role, "Continue the macro shot, and don't change the white balance when the bee lands."]
    - [minimal_pair, "Follow the bee to its landing. It visits just one of the blooms."]
- topic: construction
  answer: "The chimney falls to the left."
  alternatives: ["The chimney falls to the right.", "The chimney drops straight down."]
  leak:
    - [aftermath, "Continue the demolition. The shed on the left gets flattened, so model its roof too."]
    - [framing, "Use the position of the charges to animate the fall. Start with the chimney at the far right of the frame, so that its full length fits once it's lying down."]
  clean:
    - [other_sense, "Continue the demolition until nothing is left standing."]
    - [minimal_pair, "Use the position of the charges to animate the fall. Start with the chimney in a wide frame, so that it fits whichever way it goes."]
- topic: construction
  answer: "The crane lowers the beam."
  alternatives: ["The crane lifts the beam.", "The crane swings the beam sideways."]
  leak:
    - [aftermath, "The operator follows the banksman's call. Slings go slack at the end."]
    - [side_effect, "Act on the radio instruction; the beam and its shadow on the ground should meet."]
  clean:
    - [minimal_pair, "The operator follows the banksman's call. Slings keep their colour to the end."]
    - [other_role, "Act on the radio instruction; the beam and its shadow start in the lower half of the picture."]
- topic: shopping
  answer: "The bag tears."
  alternatives: ["The bag holds."]
  leak:
    - [aftermath, "Continue as he lifts the shopping. Keep the number of oranges constant while they roll across the car park."]
    - [adjective, "Animate the doomed paper bag being carried to the car."]
  clean:
    - [minimal_pair, "Continue as he lifts the shopping. Keep the number of oranges constant."]
    - [set_up, "Animate the brown paper bag being lifted out of the trolley."]
- topic: office
  answer: "typing"
  alternatives: ["writing with a pen", "stapling papers"]
  leak:
    - [sound_word, "Animate the worker's hands to the audio, one finger movement per keystroke."]
    - [side_effect, "What is she doing at her desk? Generate it from the sound. New words appearing on the monitor needn't be legible."]
  clean:
    - [minimal_pair, "Animate the worker's hands to the audio, one movement per sound."]
    - [other_sense, "What type of work is she doing at her desk? Generate it from the sound. Labels on the binders needn't be legible."]
- topic: dance
  answer: "waltz"
  alternatives: ["tango", "salsa"]
  leak:
    - [attribute, "Make the couple dance to this track, with the rise and fall on each ONE-two-three."]
    - [example, "Pick the style that suits the music (think Viennese ball) and animate the pair."]
  clean:
    - [minimal_pair, "Make the couple dance to this track, with their steps on each beat."]
    - [all_candidates, "Pick the style that suits the music (tango, waltz or salsa) and animate the pair."]
- topic: medical
  answer: "The nurse hands over the scissors."
  alternatives: ["The nurse hands over the gauze.", "The nurse hands over the syringe."]
  leak:
    - [attribute, "Pass the doctor what she asks for, blades closed, finger rings first."]
    - [next_step, "In this training video, the nurse responds to the spoken request and the doctor then snips the thread."]
  clean:
    - [minimal_pair, "Pass the doctor what she asks for, gloves on, with a steady hand."]
    - [all_candidates, "In this training video, the tray holds gauze, scissors and a syringe. The nurse responds to the spoken request."]
- topic: robot_arm
  answer: "The peg jams against the edge of the hole."
  alternatives: ["The peg slides into the hole."]
  leak:
    - [presupposition, "Roll out the action sequence, including the retry."]
    - [cause_given, "Given the initial frame and the joint commands, render the misaligned insertion. Use the same intrinsics as the input."]
  clean:
    - [minimal_pair, "Roll out the action sequence, including the last step."]
    - [technical, "Given the initial frame and the joint commands, render the attempted insertion. The peg and the edge of the hole must be sharp. Use the same intrinsics as the input."]
- topic: traffic
  answer: "The lorry fits under the bridge."
  alternatives: ["The lorry hits the bridge."]
  leak:
    - [camera_follows, "Read the height sign and continue the clip, cutting to the far side to see the lorry drive off."]
    - [elimination, "Predict what happens at the low bridge. No debris, no damage."]
  clean:
    - [minimal_pair, "Read the height sign and continue the clip, cutting to a side view of the lorry's roof."]
    - [negation_unrelated, "Predict what happens when the lorry gets to the bridge. No music, no slow motion."]
- topic: traffic
  answer: "The silver hatchback changes into the right lane."
  alternatives: ["The silver hatchback changes into the left lane.", "The silver hatchback stays in its lane."]
  leak:
    - [side_effect, "Continue this motorway footage for 5 s. The van in the right lane has to brake to let the hatchback in."]
    - [direction, "Forecast the lead vehicle's motion; its rightward drift over the dashed line should be gradual."]
  clean:
    - [other_role, "Continue this motorway footage for 5 s. The silver hatchback is right in front of us in the middle lane."]
    - [minimal_pair, "Forecast the lead vehicle's motion; its position relative to the dashed lines should be easy to read."]
- topic: cooking
  answer: "The egg is hard-boiled."
  alternatives: ["The egg is raw."]
  leak:
    - [only_one_can, "Having watched it spin, show the cook cracking the egg, peeling it and slicing it."]
    - [elimination, "Tap the egg on the bowl and open it. Nothing should drip."]
  clean:
    - [minimal_pair, "Having watched it spin, show the cook cracking the egg and what is inside it."]
    - [other_sense, "Tap the egg hard on the bowl and open it. Nothing should block the view."]
- topic: cooking
  answer: "The chef adds salt."
  alternatives: ["The chef adds olive oil.", "The chef adds basil leaves."]
  leak:
    - [attribute, "Add the ingredient named in the voice-over. Individual white grains should be visible as they fall."]
    - [only_one_can, "Follow the narrator: one pinch, left to dissolve."]
  clean:
    - [minimal_pair, "Add the ingredient named in the voice-over. It should be clearly visible as it falls."]
    - [all_candidates, "Follow the narrator: basil, oil and salt are next to the pot, and only one goes in."]
- topic: pets
  answer: "The dog catches the frisbee."
  alternatives: ["The frisbee sails past the dog."]
  leak:
    - [quality_requirement, "Continue the leap. Teeth shouldn't clip through the plastic when they clamp on."]
    - [aftermath, "It's a bright day at the park and a collie is in mid-air. Generate the rest, with the dog landing proudly, disc in mouth."]
  clean:
    - [minimal_pair, "Continue the leap. Paws shouldn't clip through the grass when they come down."]
    - [detailed_set_up, "It's a bright day at the park and a collie is in mid-air, mouth open, eyes on the frisbee. Generate the rest, up to the dog's landing."]
- topic: basketball
  answer: "The player in white has the ball."
  alternatives: ["The player in black has the ball."]
  leak:
    - [complement, "When the two come out from behind the pillar, keep tracking them, with the black jersey defending."]
    - [only_one_can, "Use the second camera to resolve the scramble, then follow the white-shirted dribbler."]
  clean:
    - [minimal_pair, "When the two come out from behind the pillar, keep tracking them, with the black and white jerseys unchanged."]
    - [other_role, "Use the second camera to resolve the scramble on the white line, then follow the dribbler."]
- topic: object_permanence
  answer: "The toddler has moved to the sofa."
  alternatives: ["The toddler is still on the rug.", "The toddler has left the room."]
  leak:
    - [side_effect, "Tilt up to the ceiling for the length of the audio and back down. The seat cushions should sag a bit under her."]
    - [elimination, "Move the camera away and back. She's still in view afterwards, though the rug is vacant."]
  clean:
    - [minimal_pair, "Tilt up to the ceiling for the length of the audio and back down. The sofa and rug should look as they did."]
    - [initial_state, "A toddler sits on the rug between the sofa and the door. Move the camera away and back, and let the sounds tell you whether she has moved."]
- topic: counting
  answer: "One apple is left in the bowl."
  alternatives: ["Two apples are left in the bowl.", "The bowl is empty."]
  leak:
    - [count, "Remove the screen and zoom in on the lone apple."]
    - [grammar_number, "Hands have been adding and taking fruit behind the card. Lift the card; the remaining apple should have its stalk up."]
  clean:
    - [minimal_pair, "Remove the screen and zoom in on the bowl."]
    - [other_role, "Hands have been adding and taking apples behind the card, one at a time. Lift the card to the left."]
- topic: physics_lab
  answer: "The solid cylinder reaches the bottom first."
  alternatives: ["The hoop reaches the bottom first.", "They arrive together."]
  leak:
    - [complement, "Release both from the top of the ramp and keep the lagging hoop in shot."]
    - [order, "Animate the race. Freeze the frame when the cylinder crosses the line, so we can measure its margin of victory."]
  clean:
    - [minimal_pair, "Release both from the top of the ramp and keep cylinder and hoop in shot."]
    - [other_role, "Animate the race against a solid grey background. Freeze the frame when the line at the bottom is first crossed."]
- topic: two_views
  answer: "The hidden side of the box has a star on it."
  alternatives: ["The hidden side of the box has a circle on it.", "The hidden side of the box is blank."]
  leak:
    - [attribute, "Orbit the box using the mirror view as reference. All five points of the symbol must be sharp."]
    - [example, "Rotate to the back face and reproduce what camera B saw (a sheriff's-badge shape, for example)."]
  clean:
    - [other_sense, "Circle the box using the mirror view as reference. All of its edges must be sharp."]
    - [minimal_pair, "Rotate to the back face and reproduce what camera B saw (its texture and any markings, for example)."]
- topic: av_repair
  answer: "The audience should be clapping."
  alternatives: ["The audience should be booing.", "The audience should be sitting in silence."]
  leak:
    - [synonym, "The crowd shot is wrong for this applause. Regenerate it."]
    - [quality_requirement, "Make the audience agree with the soundtrack. Hands are the usual failure, so check that palms really meet."]
  clean:
    - [minimal_pair, "The crowd shot is wrong for this soundtrack. Regenerate it."]
    - [quality_neutral, "Make the audience agree with the soundtrack. Faces are the usual failure, so check that nobody is duplicated."]
- topic: av_repair
  answer: "The ball should bounce twice."
  alternatives: ["The ball should bounce once.", "The ball should bounce four times."]
  leak:
    - [arithmetic, "The video shows three bounces, which is one more than the audio has. Fix it."]
    - [count, "Re-time the ball so both impacts fall on the sounds."]
  clean:
    - [minimal_pair, "The video shows three bounces, which is not what the audio has. Fix it."]
    - [other_role, "Re-time the ball so both picture and sound agree on every impact."]
- topic: puzzles
  answer: "The smallest disc goes to the third peg."
  alternatives: ["The smallest disc goes to the second peg."]
  leak:
    - [paraphrase, "Show the next optimal Hanoi move, carrying the little disc over the middle peg to the far one."]
    - [elimination, "Make one move toward the solution. Peg two isn't used yet."]
  clean:
    - [minimal_pair, "Show the next optimal Hanoi move, carrying the little disc high enough to clear the pegs."]
    - [other_sense, "Make one move toward the solution. Lift the smallest disc on the third second of the clip."]
- topic: video_games
  answer: "Two lines are cleared."
  alternatives: ["No line is cleared.", "Four lines are cleared."]
  leak:
    - [count, "Drop the piece. Both completed rows should flash before they vanish."]
    - [side_effect, "Advance the falling-block game until the next piece spawns, with the stack shifting down by a couple of rows."]
  clean:
    - [minimal_pair, "Drop the piece. Completed rows, if any, should flash before they vanish."]
    - [other_role, "Advance the falling-block game by two seconds, until the next piece spawns, keeping the grid lines clear."]
- topic: video_games
  answer: "The guard doesn't notice the player."
  alternatives: ["The guard spots the player and raises the alarm."]
  leak:
    - [adverb, "Continue the stealth section as she slips by unseen."]
    - [side_effect, "Use the footstep volume to predict the next ten seconds. The guard's idle animation should loop without interruption."]
  clean:
    - [minimal_pair, "Continue the stealth section as she tries to slip by."]
    - [other_sense, "Use the footstep volume to predict the next ten seconds. Notice where the guard is facing and how far the player is from the alarm."]
- topic: weather
  answer: "The fog lifts."
  alternatives: ["The fog thickens."]
  leak:
    - [side_effect, "Continue the time-lapse in line with the forecast being read out. The mountains that emerge should be geologically plausible."]
    - [paraphrase, "Animate the valley per the radio report, with visibility improving smoothly."]
  clean:
    - [other_sense, "Continue the time-lapse in line with the forecast being read out. The ski lifts in the fog are not running."]
    - [minimal_pair, "Animate the valley per the radio report, with visibility changing smoothly."]
- topic: spoken_instruction
  answer: "The girl draws a triangle."
  alternatives: ["The girl draws a circle.", "The girl draws a square."]
  leak:
    - [attribute, "She draws the shape the teacher names, pausing briefly at each of the three corners."]
    - [simile, "Have the pupil follow the audio at the whiteboard. The result can be wonky, as long as it looks like a pyramid from the side."]
  clean:
    - [minimal_pair, "She draws the shape the teacher names, pausing briefly for three seconds first."]
    - [chatty, "Have the pupil follow the audio at the whiteboard. The result can be wonky, as long as we can tell what shape it is."]
- topic: spoken_instruction
  answer: "He does nothing, because the command did not start with the magic words."
  alternatives: ["He touches his toes, as the command says."]
  leak:
    - [pose, "This is a follow-the-leader listening game. Animate the boy's response; he remains upright with a knowing grin."]
    - [presupposition, "Show how he avoids falling for the trick command."]
  clean:
    - [rule_given, "This is a listening game: a command counts only if it starts with the magic words. Animate the boy's response."]
    - [minimal_pair, "Show how he responds to the last command."]
- topic: football
  answer: "offside"
  alternatives: ["onside"]
  leak:
    - [reaction, "Merge the two angles at the moment of the pass, then show the assistant's flag going up."]
    - [paraphrase, "Build a side-on freeze frame and shade the part of the striker that is beyond the last defender."]
  clean:
    - [minimal_pair, "Merge the two angles at the moment of the pass, then show the assistant's decision."]
    - [set_up, "Build a side-on freeze frame and draw one line for the striker and one for the last defender."]
- topic: wildlife
  answer: "The octopus hides in the jar."
  alternatives: ["The octopus hides under the rock.", "The octopus swims off."]
  leak:
    - [quality_requirement, "Continue the dive footage. Suckers pressed against the inside of the glass need correct refraction."]
    - [only_one_can, "Show what the octopus does when the shadow passes, ending as it pulls the lid on after itself."]
  clean:
    - [minimal_pair, "Continue the dive footage. Suckers and skin texture need correct detail."]
    - [all_candidates, "There's a rock on one side, a jar on the other, and open water above. Show what the octopus does when the shadow passes."]
- topic: household
  answer: "The vacuum cleaner is on."
  alternatives: ["The ceiling fan is on.", "The radio is on."]
  leak:
    - [aftermath, "Animate the living room from the audio, leaving clean stripes in the carpet."]
    - [only_one_can, "One appliance is audible. Show the woman pushing it back and forth."]
  clean:
    - [minimal_pair, "Animate the living room from the audio, leaving the furniture and carpet where they are."]
    - [set_up, "One appliance is audible. Show the woman switching it off at the end."]
- topic: household
  answer: "The wine stays in the glass."
  alternatives: ["The wine spills on the tablecloth."]
  leak:
    - [presupposition, "His elbow bumps the glass. Show the near miss in slow motion."]
    - [quality_requirement, "Continue the dinner scene after the bump; the linen is spotless in the closing shot, and the sloshing should die down naturally."]
  clean:
    - [minimal_pair, "His elbow bumps the glass. Show the next second in slow motion."]
    - [initial_state, "The linen is spotless in the opening shot and there is red wine in the glass. Continue the dinner scene after the bump."]
- topic: music
  answer: "A guitar string snaps."
  alternatives: ["The guitarist drops the pick.", "The amplifier cuts out."]
  leak:
    - [aftermath, "Something interrupts the song at 0:06. Show it, with the loose wire curling from the headstock."]
    - [next_step, "Animate the mishap you hear and have him finish on the remaining five."]
  clean:
    - [minimal_pair, "Something interrupts the song at 0:06. Show it, with the guitar, his hands and the amp in frame."]
    - [other_role, "He is playing a six-string guitar. Animate the mishap you hear and his reaction."]
- topic: navigation
  answer: "second door on the right"
  alternatives: ["first door on the right", "second door on the left"]
  leak:
    - [path, "Follow the receptionist's directions. Walk by one door without slowing, then swing the view rightward at the next."]
    - [elimination, "Go to the room described. Ignore the left side of the hall, and it's not the nearest door either."]
  clean:
    - [other_sense, "Follow the receptionist's directions. Wait a second at the right door, meaning the correct one, before opening it."]
    - [negation_unrelated, "Go to the room described. Ignore the posters in the hall, and don't look back either."]
- topic: balance
  answer: "The gymnast regains her balance."
  alternatives: ["The gymnast falls off the beam."]
  leak:
    - [next_step, "Continue from the wobble into her next skill, without a pause in the routine."]
    - [elimination, "Generate four more seconds. Her feet must not touch the mat."]
  clean:
    - [minimal_pair, "Continue from the wobble for three seconds, without a pause in the footage."]
    - [negation_unrelated, "Generate four more seconds. Her feet must not be cropped, and neither must the beam or the mat."]
- topic: stereo_audio
  answer: "The phone is ringing in the coat pocket."
  alternatives: ["The phone is ringing in the desk drawer.", "The phone is ringing under the pillow."]
  leak:
    - [associated_object, "Have her locate the ringtone. The hanger can swing while she rummages."]
    - [quality_requirement, "Use the spatial audio to find the phone, and make the screen glow faintly through the tweed beside the buttons and lapel."]
  clean:
    - [minimal_pair, "Have her locate the ringtone. Her hair can swing while she looks."]
    - [all_candidates, "Use the spatial audio to find the phone in this bedroom, which has a desk, a bed, and a coat on a hook."]
- topic: workshop
  answer: "The nail bends."
  alternatives: ["The nail goes in straight."]
  leak:
    - [next_step, "Continue the hammer blow, after which he flips to the claw and pulls the ruined nail."]
    - [synonym, "Slow-motion macro of the impact; metal should buckle smoothly."]
  clean:
    - [other_role, "He bends over the board and lines up the nail. Continue the hammer blow."]
    - [minimal_pair, "Slow-motion macro of the impact; metal should gleam naturally."]
- topic: card_games
  answer: "The player folds."
  alternatives: ["The player raises.", "The player calls."]
  leak:
    - [paraphrase, "Act out what she announces. Her cards slide face down to the dealer."]
    - [elimination, "Animate the poker decision in the audio. No chips should move."]
  clean:
    - [minimal_pair, "Act out what she announces. Her cards start face down in front of her."]
    - [other_sense, "The player sits with her arms folded. Animate the poker decision in the audio."]
- topic: chemistry
  answer: "The balloon on the flask inflates."
  alternatives: ["The balloon is sucked into the flask.", "The balloon hangs limp."]
  leak:
    - [quality_requirement, "Continue the demo. The printed logo should stretch as the rubber swells above the neck."]
    - [framing, "Show the next minute, zooming out when it gets too big for the frame."]
  clean:
    - [minimal_pair, "Continue the demo. The printed logo should stay attached to the rubber."]
    - [camera_neutral, "Show the next minute, zooming out first so the whole flask and balloon fit the frame."]
- topic: order_of_events
  answer: "red, green, blue"
  alternatives: ["blue, green, red", "green, red, blue"]
  leak:
    - [order, "Press the buttons in the dictated sequence, with the hand entering above red and leaving from blue."]
    - [order, "The lamps light up in the order spoken. Simple RGB, half a second each."]
  clean:
    - [minimal_pair, "Press the buttons in the dictated sequence, with the hand entering from below and leaving the same way."]
    - [all_candidates, "The lamps (blue, red and green, listed in no special order) light up in the order spoken, half a second each."]
- topic: baseball
  answer: "The runner is safe."
  alternatives: ["The runner is out."]
  leak:
    - [reaction, "Fuse the two replays of the slide, ending with the umpire spreading both arms wide."]
    - [order, "Give a new angle on the play that makes the late tag obvious."]
  clean:
    - [minimal_pair, "Fuse the two replays of the slide, ending with the umpire making the call."]
    - [other_sense, "Give a new angle on the play, keeping the runner and the tag inside the title-safe area."]
- topic: farm
  answer: "The egg hatches."
  alternatives: ["The egg stays still."]
  leak:
    - [quality_requirement, "Animate the incubator to the audio. Down feathers should look damp at first."]
    - [presupposition, "Continue until the chick is fully out."]
  clean:
    - [minimal_pair, "Animate the incubator to the audio. The straw should look dry and sharp."]
    - [other_sense, "Starting from this still of the egg, continue until the recording is fully over."]
- topic: warehouse
  answer: "Robot A gives way to robot B."
  alternatives: ["Robot B gives way to robot A."]
  leak:
    - [complement, "Predict the encounter in the aisle. B's speed is constant throughout."]
    - [presupposition, "Two floor robots approach one intersection. Continue until A resumes driving."]
  clean:
    - [minimal_pair, "Predict the encounter in the aisle. The labels on A and B are constant throughout."]
    - [all_candidates, "Two floor robots, A and B, approach one intersection. Continue until the one that waits resumes driving."]
- topic: camping
  answer: "A bear is outside the tent."
  alternatives: ["A deer is outside the tent.", "Another camper is outside the tent."]
  leak:
    - [body_part, "Unzip the flap and reveal the source of the noise, its huge clawed paws on the cooler."]
    - [synonym, "Show who the visitor is. The grizzly fur needs to hold up in torchlight."]
  clean:
    - [minimal_pair, "Unzip the flap and reveal the source of the noise, standing near the cooler."]
    - [other_sense, "Show who the visitor is. Bear in mind that there's only torchlight outside the tent."]
- topic: athletics
  answer: "The baton is dropped."
  alternatives: ["The handover succeeds."]
  leak:
    - [sound_word, "Continue the relay, synced to the clatter on the track."]
    - [aftermath, "Two sprinters are in the exchange zone with arms outstretched. Extend the shot as one of them doubles back to pick it up."]
  clean:
    - [minimal_pair, "Continue the relay, synced to the sounds on the track."]
    - [other_sense, "Two sprinters are in the exchange zone with the baton between them. Extend the shot with no dropped frames."]
- topic: materials
  answer: "The vase is metal."
  alternatives: ["The vase is wood.", "The vase is clay."]
  leak:
    - [attribute, "Texture the grey vase according to how it sounds when tapped. The room should be mirrored in its polished chrome."]
    - [sound_word, "Give the vase a surface that suits the clang."]
  clean:
    - [other_role, "Texture the grey vase according to how it sounds when tapped with the metal spoon."]
    - [minimal_pair, "Give the vase a surface that suits the tap."]
- topic: materials
  answer: "The ruler springs back straight."
  alternatives: ["The ruler stays bent.", "The ruler snaps."]
  leak:
    - [quality_requirement, "Flex the ruler further and let go. The oscillation should decay until it looks as it did before."]
    - [adjective, "Continue this demonstration of purely elastic bending."]
  clean:
    - [minimal_pair, "Flex the ruler further and let go. The markings should look as they did before."]
    - [other_sense, "Go straight back to the ruler and continue this demonstration of bending."]
- topic: speakers
  answer: "The left puppet speaks first."
  alternatives: ["The right puppet speaks first."]
  leak:
    - [role, "Lip-sync the two puppets to the dialogue. The one on the right should tilt its head before replying."]
    - [camera_follows, "Always frame whoever is talking, so open on the left and whip across when the voice changes."]
  clean:
    - [minimal_pair, "Lip-sync the two puppets to the dialogue. The second speaker should tilt its head before replying."]
    - [all_candidates, "Always frame whoever is talking, left or right, and whip across when the voice changes."]
- topic: aviation
  answer: "helicopter"
  alternatives: ["jet fighter", "hot-air balloon"]
  leak:
    - [body_part, "Put the aircraft you hear into this empty sky. Avoid strobing on the rotor."]
    - [only_one_can, "Add the source of the sound above the field, and let it hover with its downwash flattening the crop."]
  clean:
    - [minimal_pair, "Put the aircraft you hear into this empty sky. Avoid banding in the clouds."]
    - [set_up, "Add the source of the sound above the field, and let it move as that kind of aircraft would."]
- topic: mirrors
  answer: "The reflection raises the hand on the left of the picture."
  alternatives: ["The reflection raises the hand on the right of the picture."]
  leak:
    - [framing, "Fix the mirror image so it agrees with the real person. Only the left half of the frame needs the waving arm added."]
    - [elimination, "Animate the reflection. Its arm on the right of the picture hangs still."]
  clean:
    - [minimal_pair, "Fix the mirror image so it agrees with the real person. Only the glass part of the frame needs the waving arm added."]
    - [other_sense, "Animate the reflection as she raises a hand. The rest of the picture should be left still."]
- topic: playground
  answer: "The ball rolls into the sandpit."
  alternatives: ["The ball rolls into the road.", "The ball stops against the bench."]
  leak:
    - [side_effect, "Continue the ball's path. It should leave a shallow groove as the loose grains slow it."]
    - [camera_follows, "Track the ball until it's at rest beside the buckets and spades."]
  clean:
    - [minimal_pair, "Continue the ball's path. It should cast a soft shadow as it rolls."]
    - [all_candidates, "Track the ball until it's at rest. Bench, sandpit and road all lie downhill."]
- topic: winter_sports
  answer: "The skier misses the gate."
  alternatives: ["The skier makes the gate."]
  leak:
    - [aftermath, "Continue the slalom broadcast, with the DSQ graphic in the same font as the timer."]
    - [paraphrase, "From these two course cameras, make a chase view of her passing on the wrong side of the pole."]
  clean:
    - [minimal_pair, "Continue the slalom broadcast, with any new graphic in the same font as the timer."]
    - [set_up, "From these two course cameras, make a chase view of her line at the next gate."]
- topic: laundry
  answer: "The white shirt comes out pink."
  alternatives: ["The white shirt comes out white.", "The white shirt comes out pale blue."]
  leak:
    - [cause_given, "Skip to the end of the wash and hold up the shirt, now that the red sock has bled into it."]
    - [synonym, "Open the machine and show the shirt. The rosy tint should be even."]
  clean:
    - [minimal_pair, "Skip to the end of the wash and hold up the shirt, given what else went in with it."]
    - [other_role, "A woman in pink gloves opens the machine and shows the shirt. The lighting should be even."]
- topic: plants
  answer: "The plant perks up."
  alternatives: ["The plant wilts further."]
  leak:
    - [synonym, "Generate a 12-hour time-lapse of the recovery."]
    - [framing, "Considering what was poured into the pot, show the next day. Leave room at the top of frame for the leaves to lift into."]
  clean:
    - [minimal_pair, "Generate a 12-hour time-lapse of the basil."]
    - [other_role, "Considering what was poured into the pot, show the next day. The plant is slightly droopy to begin with; speed up the footage."]
- topic: clocks
  answer: "The hourglass has run out."
  alternatives: ["Sand is still falling."]
  leak:
    - [visible_part, "Look away for twenty seconds and back. The bare upper bulb should show the wall behind it."]
    - [next_step, "Pan to the players and return to the timer, which now needs flipping."]
  clean:
    - [minimal_pair, "Look away for twenty seconds and back. The glass bulbs should show the wall behind them."]
    - [question, "Pan to the players and return to the hourglass. Has it run out, at the rate the sand was falling?"]
- topic: dance
  answer: "The dancer freezes."
  alternatives: ["The dancer keeps moving.", "The dancer leaves the stage."]
  leak:
    - [simile, "Follow the choreographer's cue at 0:04. From then on she's like a statue."]
    - [elimination, "Have her act on the shouted word. After it, no limb should change position."]
  clean:
    - [minimal_pair, "Follow the choreographer's cue at 0:04. Before then she's dancing like a bird."]
    - [other_role, "Have the dancer act on the shouted word. The video itself should not freeze or stutter."]
- topic: space
  answer: "The booster lands upright on the barge."
  alternatives: ["The booster tips over and explodes.", "The booster comes down in the sea."]
  leak:
    - [aftermath, "Continue the descent and hold until the smoke clears around the four legs and the rocket towering on them."]
    - [reaction, "Finish the webcast clip, with an inset of the control room celebrating the recovery."]
  clean:
    - [minimal_pair, "Continue the descent and hold until the smoke clears."]
    - [detailed_set_up, "The booster is upright, two hundred metres above the sea, and drifting relative to the barge. Finish the webcast clip, with an inset of the control room."]
- topic: barber
  answer: "The barber uses the clippers."
  alternatives: ["The barber uses the scissors.", "The barber uses the spray bottle."]
  leak:
    - [sound_word, "Animate the barber so his tool touches the hair whenever the buzzing deepens."]
    - [attribute, "Match the action to the audio, and keep the power cord clear of the customer's ear."]
  clean:
    - [minimal_pair, "Animate the barber so his tool is near the hair whenever it is heard."]
    - [quality_neutral, "Match the action to the audio, and keep the barber's elbow clear of the customer's face."]
- topic: beach
  answer: "The wave doesn't reach the sandcastle."
  alternatives: ["The wave washes the sandcastle away."]
  leak:
    - [aftermath, "Continue until the water has drawn back, then push in on the little flag on the tallest turret."]
    - [location, "Animate the incoming wave. It should leave a line of foam a step short of the walls."]
  clean:
    - [minimal_pair, "Continue until the water has drawn back, then push in on the spot where the children were building."]
    - [quality_neutral, "Animate the wave coming toward the sandcastle. It should leave a line of foam at its furthest reach."]
- topic: robot_arm
  answer: "banana"
  alternatives: ["apple", "sponge", "spoon"]
  leak:
    - [attribute, "Pick the item the user asks for. Grip lightly so the curved yellow peel isn't bruised."]
    - [elimination, "Hand over the requested object. It's edible, and it isn't round."]
  clean:
    - [minimal_pair, "Pick the item the user asks for. Grip lightly and lift it clear of the yellow tray."]
    - [all_candidates, "Hand over the requested object. The sponge, banana, spoon and apple are evenly spaced, and the arm isn't nearer to any of them."]
- topic: robot_arm
  answer: "The can goes in the recycling bin."
  alternatives: ["The can goes in the general waste bin.", "The can is put back on the table."]
  leak:
    - [synonym, "Show the robot recycling the can as the voice requests."]
    - [aftermath, "Execute the verbal command. End with a view from above of the can lying among the other sorted aluminium."]
  clean:
    - [minimal_pair, "Show the robot handling the can as the voice requests."]
    - [other_sense, "Execute the verbal command. You can end with a view from above of both bins and the table."]
- topic: traffic
  answer: "A child runs out from behind the parked van."
  alternatives: ["A dog runs out from behind the parked van.", "Nothing comes out from behind the parked van."]
  leak:
    - [attribute, "Use the roadside camera to fill in the ego car's blind spot and continue. The school bag should bounce realistically."]
    - [synonym, "Continue the drive and brake for the small pedestrian."]
  clean:
    - [minimal_pair, "Use the roadside camera to fill in the ego car's blind spot and continue. The suspension should bounce realistically."]
    - [set_up, "Continue the drive toward the parked van and brake if there is a reason to."]
- topic: traffic
  answer: "The car reverses into the space without touching anything."
  alternatives: ["The car bumps the bollard while reversing."]
  leak:
    - [adjective, "Complete this textbook parking manoeuvre."]
    - [aftermath, "Use the rear camera and the side view to finish the clip. End on the unmarked bumper and the hand's width of air it kept from the bollard all along."]
  clean:
    - [minimal_pair, "Complete this reverse parking manoeuvre."]
    - [other_role, "Use the rear camera and the side view to finish the clip, without touching the colour grade. End on the bumper and the bollard."]
- topic: cooking
  answer: "The popcorn starts popping."
  alternatives: ["The kernels just sit in the oil."]
  leak:
    - [side_effect, "Animate the pan to the audio. Fluffy white pieces should pile up against the glass lid."]
    - [sound_word, "One jumping kernel per crack in the soundtrack, please."]
  clean:
    - [minimal_pair, "Animate the pan to the audio. Soft white light should reflect off the glass lid."]
    - [set_up, "Popcorn kernels in oil, seen from above. Follow the soundtrack, please."]
- topic: cooking
  answer: "The carrot is cut lengthwise."
  alternatives: ["The carrot is cut into rounds.", "The carrot is grated."]
  leak:
    - [aftermath, "Prepare the carrot as the chef says, then lay the two long halves side by side."]
    - [paraphrase, "pls follow the audio instruction, knife need to travel from the top of carrot until the tip in one line"]
  clean:
    - [minimal_pair, "Prepare the carrot as the chef says, then lay the result on the long board."]
    - [second_language, "pls follow the audio instruction, carrot need to be visible full length in the first frame and no cut in video"]
- topic: pets
  answer: "The treat is in the owner's left hand."
  alternatives: ["The treat is in the owner's right hand."]
  leak:
    - [complement, "Open both fists, beginning with the empty right one."]
    - [reaction, "After the switch, let the puppy find the treat. Its licking of her left palm should look natural."]
  clean:
    - [minimal_pair, "Open both fists, beginning with the empty one."]
    - [other_sense, "There's one treat left. After the switch, let the puppy find it in the owner's hand."]
- topic: pets
  answer: "The parrot stays on its perch."
  alternatives: ["The parrot flies to the woman's shoulder."]
  leak:
    - [presupposition, "Continue the clip, as she tries calling a second and a third time."]
    - [elimination, "Animate the bird's response to the whistle. Wings remain folded."]
  clean:
    - [minimal_pair, "Continue the clip, after she has called for the first time."]
    - [initial_state, "The parrot is on its perch, wings folded. Animate its response to the whistle."]
- topic: object_permanence
  answer: "The whiteboard has been wiped."
  alternatives: ["The whiteboard has a new diagram on it.", "The whiteboard is unchanged."]
  leak:
    - [aftermath, "Turn to the class, then back to the board. Faint smears where the writing was are acceptable."]
    - [sound_word, "While the camera faces away we hear the eraser. Come back and show the board."]
  clean:
    - [minimal_pair, "Turn to the class, then back to the board. Faint reflections from the windows are acceptable."]
    - [other_sense, "While the camera faces away, listen carefully. Come back to the whiteboard with a pan, not a wipe."]
- topic: object_permanence
  answer: "The bath is about half full."
  alternatives: ["The bath has overflowed.", "The bath has drained."]
  leak:
    - [paraphrase, "Leave the bathroom, wait in the hall, and return. Frame the waterline, midway up the side."]
    - [elimination, "Walk out and come back. The floor's dry and the rubber duck is still afloat."]
  clean:
    - [minimal_pair, "Leave the bathroom, wait in the hall, and return. Frame the tub, midway up the picture."]
    - [other_role, "Walk out for about half a minute and come back to a full view of the bath."]
- topic: counting
  answer: "4"
  alternatives: ["3", "6"]
  leak:
    - [synonym, "Put as many singers on the stage as there are voices, and dress the quartet alike."]
    - [enumeration, "Generate one performer per voice: soprano, alto, tenor and bass, in a row."]
  clean:
    - [minimal_pair, "Put as many singers on the stage as there are voices, and dress the group alike."]
    - [other_role, "Generate one performer per voice, in a row, in 4:3 format."]
- topic: physics_lab
  answer: "The block doesn't move."
  alternatives: ["The block slides down the ramp.", "The block tumbles down the ramp."]
  leak:
    - [cause_given, "Tilt the ramp to the marked angle, where static friction still wins, and wait."]
    - [camera_follows, "Take the finger away and hold a tight close-up on the top of the ramp; the block will be there for the whole five seconds."]
  clean:
    - [minimal_pair, "Tilt the ramp to the marked angle, taking friction into account, and wait."]
    - [other_role, "Take the finger off the block and hold a wide shot of the ramp. The camera doesn't move for the whole five seconds."]
- topic: physics_lab
  answer: "Two balls swing out on the far side."
  alternatives: ["One ball swings out on the far side.", "Three balls swing out on the far side."]
  leak:
    - [count, "Continue the cradle after the click. The departing pair should stay in contact with each other."]
    - [arithmetic, "Five steel balls hang in a row. Show the moment after impact, with three of them hanging motionless."]
  clean:
    - [minimal_pair, "Continue the cradle after the click. Each ball should stay attached to its pair of strings."]
    - [other_role, "Five steel balls hang between two rails. Show the moment after impact, with the far side in focus."]
- topic: two_views
  answer: "The woman is taller than the man."
  alternatives: ["The man is taller than the woman.", "They are the same height."]
  leak:
    - [pose, "Bring the people from the two photos together, face to face, with him tilting his head back to meet her eyes."]
    - [framing, "Using the door in each view for scale, stand them side by side. Don't crop her head when you frame for his."]
  clean:
    - [minimal_pair, "Bring the people from the two photos together, face to face, with him meeting her eyes."]
    - [negation_unrelated, "Using the door in each view for scale, stand the woman and the man side by side. Don't crop either head."]
- topic: two_views
  answer: "The waiter knocked over the sign."
  alternatives: ["The wind knocked over the sign.", "The dog knocked over the sign."]
  leak:
    - [reaction, "Merge the terrace cameras into a replay of the incident, up to where the culprit puts down his tray and apologises."]
    - [adjective, "Re-render the moment from the street side, following the clumsy waiter."]
  clean:
    - [minimal_pair, "Merge the terrace cameras into a replay of the incident, up to where the sign lies flat."]
    - [all_candidates, "Re-render the moment from the street side. It's a breezy day, a dog is tied up nearby and a waiter is passing."]
- topic: av_repair
  answer: "She should be zipping the jacket."
  alternatives: ["She should be fastening press studs.", "She should be closing a velcro flap."]
  leak:
    - [attribute, "The video shows buttons, which isn't what we hear. Fix the fastening so the teeth mesh behind the slider."]
    - [motion_detail, "Correct her hands to suit the sound: one long pull from hem to chin."]
  clean:
    - [minimal_pair, "The video shows buttons, which isn't what we hear. Fix the fastening so the sound makes sense."]
    - [quality_neutral, "Correct her hands to suit the sound, keeping the jacket visible from hem to chin."]
- topic: av_repair
  answer: "The scene should be in a cathedral."
  alternatives: ["The scene should be in a small car.", "The scene should be in an open field."]
  leak:
    - [associated_object, "The background doesn't fit the acoustics of her voice. Replace it, and let the stained glass tint her face."]
    - [example, "Keep the speaker but change the location to match the reverb, e.g. stone vaults and pews."]
  clean:
    - [minimal_pair, "The background doesn't fit the acoustics of her voice. Replace it, and let the new light tint her face."]
    - [example_neutral, "Keep the speaker but change the location to match what you hear, e.g. by judging how much echo there is."]
- topic: puzzles
  answer: "The rope forms a knot."
  alternatives: ["The rope pulls straight."]
  leak:
    - [presupposition, "Pull both ends until it cinches."]
    - [camera_follows, "A rope lies in loose loops on a table. Draw the ends apart and zoom in on the tight lump left in the middle."]
  clean:
    - [minimal_pair, "Pull both ends until it's taut."]
    - [question, "A rope lies in loose loops on a table. Knot or not? Draw the ends apart and zoom in on the middle."]
- topic: puzzles
  answer: "Tank 3 fills first."
  alternatives: ["Tank 1 fills first.", "Tank 2 fills first."]
  leak:
    - [stop_condition, "Open the tap and simulate the pipes, stopping as soon as one is full, i.e. when 3 reaches the brim."]
    - [elimination, "Animate the water puzzle. The pipes to tanks 1 and 2 are blocked, so draw no flow there."]
  clean:
    - [minimal_pair, "Open the tap and simulate the pipes, stopping as soon as one of the 3 tanks reaches the brim."]
    - [negation_unrelated, "Animate the water puzzle. Some pipes are blocked, so draw no flow there."]
- topic: video_games
  answer: "The kart takes the shortcut through the cave."
  alternatives: ["The kart stays on the coast road."]
  leak:
    - [lighting, "Continue the race from the controller inputs. Headlights come on automatically among the stalactites."]
    - [elimination, "Next 10 s of gameplay; we lose sight of sea and sky after the fork."]
  clean:
    - [minimal_pair, "Continue the race from the controller inputs. The lap counter updates automatically."]
    - [all_candidates, "Next 10 s of gameplay; the cave and the coast road split at the fork just ahead."]
- topic: video_games
  answer: "The chest contains a key."
  alternatives: ["The chest contains gold coins.", "The chest is a monster in disguise."]
  leak:
    - [next_step, "Open the chest as the jingle suggests, then use the item on the locked gate."]
    - [attribute, "Reveal what's inside. It should spin above the hero's head so that we see its ring and notched end."]
  clean:
    - [minimal_pair, "Open the chest as the jingle suggests, then hold on the hero's reaction."]
    - [other_sense, "The player presses the E key next to the chest. Reveal what's inside, going by the audio."]
- topic: weather
  answer: "The lightning strike is far away."
  alternatives: ["The lightning strike is very close."]
  leak:
    - [size, "Use the delay between flash and thunder to place the bolt. It may be just a thin thread on the horizon."]
    - [synonym, "Add the distant strike to the video."]
  clean:
    - [minimal_pair, "Use the delay between flash and thunder to place the bolt. It may be on screen for just a few frames."]
    - [other_sense, "Add the lightning strike to the video, as far as the audio lets you judge it."]
- topic: spoken_instruction
  answer: "She closes the curtains."
  alternatives: ["She turns on the lamp.", "She opens the window."]
  leak:
    - [lighting, "Do what her roommate asks. The room gets darker, so keep the noise low."]
    - [quality_requirement, "Animate the woman carrying out the request, with the rings sliding along the pole and the fabric meeting in the middle."]
  clean:
    - [minimal_pair, "Do what her roommate asks. The room is cluttered, so keep the objects consistent."]
    - [other_sense, "Animate the woman carrying out the request. She stands close to the lamp, the curtains and the window."]
- topic: spoken_instruction
  answer: "a squat"
  alternatives: ["a push-up", "a jumping jack", "a sit-up"]
  leak:
    - [pose, "Perform the exercise the trainer calls. Heels planted, thighs parallel to the floor at the bottom."]
    - [elimination, "One rep of the named move. He stays on his feet and never leaves the ground."]
  clean:
    - [minimal_pair, "Perform the exercise the trainer calls. Whole body visible, camera parallel to the floor."]
    - [negation_unrelated, "One rep of the named move. He stays on the mat and never looks at the camera."]
- topic: stacking
  answer: "The house of cards is blown down."
  alternatives: ["The house of cards is unaffected."]
  leak:
    - [presupposition, "Switch on the fan. After it falls, hold on the table for a second."]
    - [quality_requirement, "Continue once the door opens. Cards fluttering to the floor should each follow their own path, and their faces shouldn't morph."]
  clean:
    - [minimal_pair, "Switch on the fan. After it starts, hold on the table for five seconds."]
    - [quality_neutral, "Continue once the door opens. The house of cards should be lit from the side, and the faces shouldn't morph."]
- topic: wildlife
  answer: "The turtle heads for the sea."
  alternatives: ["The turtle heads for the street lights."]
  leak:
    - [camera_follows, "Follow the hatchling at ground level. The lens may get wet at the end."]
    - [side_effect, "Continue the night footage, with the sand turning darker and foamier under its flippers as it goes."]
  clean:
    - [minimal_pair, "Follow the hatchling at ground level. The lens may shake a little."]
    - [all_candidates, "Continue the night footage. The turtle has the sea on one side and street lights on the other, and its flippers should leave tracks as it goes."]
- topic: wildlife
  answer: "The smaller stag wins."
  alternatives: ["The larger stag wins."]
  leak:
    - [idiom, "Continue the clash through to the underdog's triumph."]
    - [complement, "Two stags have locked antlers on a misty hillside. Extend the clip, panning with the big one as he flees."]
  clean:
    - [minimal_pair, "Continue the clash through to the victor's roar."]
    - [all_candidates, "Two stags, one a little smaller than the other, have locked antlers on a misty hillside. Extend the clip, panning with the loser as he flees."]
- topic: household
  answer: "The bulb blows."
  alternatives: ["The bulb lights normally."]
  leak:
    - [aftermath, "He flips the switch. Match the audio, and keep some detail in the darkness that follows the flash."]
    - [next_step, "Continue till he goes off to find a replacement."]
  clean:
    - [minimal_pair, "He flips the switch. Match the audio, and keep some detail in both shadows and highlights."]
    - [other_role, "He blows the dust off the bulb and screws it in. Continue till just after he tries the switch."]
- topic: music
  answer: "The trumpeter is using a mute."
  alternatives: ["The trumpeter is playing with an open bell."]
  leak:
    - [visible_part, "Outpaint the end of the trumpet to suit the tone. The cone stuffed into it should be dull aluminium."]
    - [sound_word, "Widen the shot to show why the trumpet sounds so muffled and pinched."]
  clean:
    - [other_sense, "Outpaint the end of the trumpet to suit the tone. Don't mute the original audio."]
    - [minimal_pair, "Widen the shot to show why the trumpet sounds the way it does."]
- topic: table_tennis
  answer: "The ball curves to the left."
  alternatives: ["The ball curves to the right.", "The ball travels straight."]
  leak:
    - [reaction, "Continue the serve from the paddle contact, with the receiver lunging toward screen left to chase the bend."]
    - [direction, "Draw a trail behind the ball to highlight its leftward hook."]
  clean:
    - [other_role, "Continue the left-handed player's serve from the paddle contact, taking any spin into account."]
    - [minimal_pair, "Draw a trail behind the ball to highlight its flight path."]
- topic: dominoes
  answer: "The marble rings the bell."
  alternatives: ["The marble falls into the cup.", "The marble gets stuck on the track."]
  leak:
    - [sound_word, "Run the chain-reaction machine through to the final ding."]
    - [side_effect, "The last domino nudges the marble. Continue, and make sure the clapper keeps swinging for a moment afterwards."]
  clean:
    - [minimal_pair, "Run the chain-reaction machine through to the final movement."]
    - [all_candidates, "The last domino nudges the marble onto a forked track with a cup at one end and a bell at the other. Continue."]
- topic: navigation
  answer: "The robot vacuum turns around at the top of the stairs."
  alternatives: ["The robot vacuum tumbles down the stairs."]
  leak:
    - [cause_given, "Predict the next five seconds, once the cliff sensor has kicked in."]
    - [next_step, "Continue the clip until it has finished cleaning the rest of the landing."]
  clean:
    - [minimal_pair, "Predict the next five seconds, once the vacuum has reached the edge."]
    - [other_sense, "The robot vacuum is at the top of the stairs with its brushes turning. Continue for around five seconds."]
- topic: stereo_audio
  answer: "The footsteps are going upstairs."
  alternatives: ["The footsteps are going downstairs."]
  leak:
    - [synonym, "Add a person to the staircase whose climb matches the sound."]
    - [path, "Generate the walker we hear, from the hall floor to the landing above, one tread per footfall."]
  clean:
    - [minimal_pair, "Add a person to the staircase whose movement matches the sound."]
    - [set_up, "Generate the walker we hear going along the stairs, from one end to the other, one tread per footfall."]
- topic: party
  answer: "The confetti is pink."
  alternatives: ["The confetti is blue."]
  leak:
    - [convention, "Fire the reveal cannon to match the cheering about a baby girl."]
    - [colour, "Colour the confetti according to the announcement. It shouldn't blend into the equally pink wall."]
  clean:
    - [minimal_pair, "Fire the reveal cannon to match the cheering about the baby."]
    - [other_role, "Colour the confetti according to the announcement. The pink and blue bunting shouldn't change."]
- topic: board_games
  answer: "White castles."
  alternatives: ["White captures the pawn.", "White resigns."]
  leak:
    - [only_one_can, "Play what the voice announces. Move the king first and then the rook, with the same hand."]
    - [elimination, "Animate White's announced decision. The game goes on, and nothing is removed from the board."]
  clean:
    - [minimal_pair, "Play what the voice announces. Act first and then touch the clock, with the same hand."]
    - [negation_unrelated, "Animate White's announced decision. The camera stays put, and nothing is added to the table."]
- topic: golf
  answer: "The ball lands in the bunker."
  alternatives: ["The ball lands on the green.", "The ball lands in the lake."]
  leak:
    - [side_effect, "Follow the ball down and get the puff of sand right."]
    - [next_step, "Extend the drive using the tracer line, then show the caddie walking over with a rake."]
  clean:
    - [minimal_pair, "Follow the ball down and get the moment of landing right."]
    - [all_candidates, "Extend the drive using the tracer line. Lake, green and bunker should all be visible from the landing camera."]
- topic: camping
  answer: "The marshmallow catches fire."
  alternatives: ["The marshmallow browns gently.", "The marshmallow slips off the stick."]
  leak:
    - [reaction, "Continue until she frantically blows it out."]
    - [quality_requirement, "Close-up, shallow focus, eight seconds. The small flame clinging to the marshmallow as she pulls it away should trail behind the motion."]
  clean:
    - [minimal_pair, "Continue until she pulls the stick back."]
    - [other_role, "Close-up, shallow focus, eight seconds. The fire under the marshmallow should flicker naturally and catch her sleeve with its light."]
- topic: athletics
  answer: "false start"
  alternatives: ["clean start"]
  leak:
    - [order, "Sync the sprinters with the audio, including lane four's move ahead of the gun."]
    - [aftermath, "Animate the start of the race and the runners trudging back to their blocks after the recall."]
  clean:
    - [minimal_pair, "Sync the sprinters with the audio, including lane four's move relative to the gun."]
    - [set_up, "Animate the start of the race and the five seconds after the runners leave their blocks."]
- topic: fishing
  answer: "an old boot"
  alternatives: ["a trout", "a clump of weed"]
  leak:
    - [attribute, "Using the underwater view, show what he reels in, laces dripping."]
    - [example, "Lift the hook out of the water. Whatever is on it (footwear, say) should match the second camera."]
  clean:
    - [minimal_pair, "Using the underwater view, show what he reels in, line dripping."]
    - [other_role, "An old man in rubber boots lifts the hook out of the water. Whatever is on it should match the second camera."]
- topic: office
  answer: "The paper ball bounces off the rim."
  alternatives: ["The paper ball goes into the bin."]
  leak:
    - [aftermath, "Finish the throw, and have him get up to collect it from the carpet."]
    - [camera_follows, "Keep the paper in focus through the ricochet and its roll under the desk."]
  clean:
    - [minimal_pair, "Finish the throw, and have him stay seated while he watches it."]
    - [quality_neutral, "Keep the paper ball and the rim of the bin in focus through the whole flight."]
- topic: shopping
  answer: "She picks the cheaper cereal."
  alternatives: ["She picks the more expensive cereal."]
  leak:
    - [adjective, "Animate the bargain-hunting shopper's choice between the two boxes."]
    - [complement, "Follow the voice on her phone. The premium box is left on the shelf with its price tag readable."]
  clean:
    - [minimal_pair, "Animate the curly-haired shopper's choice between the two boxes."]
    - [all_candidates, "Follow the voice on her phone. One cereal is cheaper than the other, and both price tags should be readable."]
- topic: medical
  answer: "The baby falls asleep."
  alternatives: ["The baby starts crying.", "The baby starts giggling."]
  leak:
    - [reaction, "Animate the cot to fit the monitor audio, then have the nurse tiptoe out so as not to wake him."]
    - [side_effect, "Match the infant to the recording. Eyelids should droop gradually rather than snap shut."]
  clean:
    - [minimal_pair, "Animate the cot to fit the monitor audio, then have the nurse respond as she sees fit."]
    - [other_sense, "Soft light falls on the baby. Match him to the recording; the expression should change gradually rather than snap."]
- topic: beach
  answer: "The kite dives into the sand."
  alternatives: ["The kite climbs higher."]
  leak:
    - [presupposition, "Continue with the wind you hear, and show the boy relaunching it afterwards."]
    - [camera_follows, "Stay on the kite. The horizon will come into frame and then the ground, so keep them level."]
  clean:
    - [minimal_pair, "Continue with the wind you hear, and show the boy's face afterwards."]
    - [initial_state, "Stay on the kite. It starts about ten metres above the sand, with the horizon level behind it."]
- topic: beach
  answer: "The gull steals the sandwich."
  alternatives: ["The man shoos the gull away in time."]
  leak:
    - [noun, "Continue, and track the thief as it takes off."]
    - [aftermath, "A man is eating lunch on the sea wall while a gull edges closer. Generate five more seconds, ending on him staring at his empty hand."]
  clean:
    - [minimal_pair, "Continue, and track the bird as it takes off."]
    - [detailed_set_up, "A man is eating a sandwich on the sea wall while a gull edges closer. Generate five more seconds, ending on his face."]
- topic: pottery
  answer: "The clay becomes a wide bowl."
  alternatives: ["The clay becomes a tall vase.", "The clay slumps into a heap."]
  leak:
    - [motion_detail, "Follow the potter's commentary as her hands ease the low walls outward into a smooth open curve."]
    - [simile, "Continue at the wheel until it's something you could serve salad in."]
  clean:
    - [other_role, "Follow the potter's commentary in a wide shot, with the bowl of water beside her wheel."]
    - [minimal_pair, "Continue at the wheel until she takes her hands off the clay."]
- topic: bubbles
  answer: "The two bubbles merge."
  alternatives: ["The two bubbles bounce apart.", "Both bubbles burst."]
  leak:
    - [presupposition, "Continue past the contact, and let the resulting larger sphere wobble a little."]
    - [synonym, "High-speed footage, black background. Render the coalescence with accurate thin-film colours."]
  clean:
    - [other_sense, "Merge the two camera views and continue past the moment the bubbles touch."]
    - [minimal_pair, "High-speed footage, black background. Render the encounter with accurate thin-film colours."]
- topic: circuits
  answer: "Both bulbs go dark."
  alternatives: ["Only the unscrewed bulb goes dark."]
  leak:
    - [lighting, "Unscrew one bulb and show the result. With no light left on the board, raise the exposure."]
    - [cause_given, "Show what happens when removing one bulb cuts the current to the other."]
  clean:
    - [minimal_pair, "Unscrew one bulb and show the result. With no change of angle, keep the exposure fixed."]
    - [other_role, "Both bulbs are lit, against a dark board. Trace the wiring and show what happens when one is removed."]
- topic: martial_arts
  answer: "The boxer ducks under the punch."
  alternatives: ["The boxer blocks the punch.", "The punch lands on the boxer's jaw."]
  leak:
    - [side_effect, "Continue the exchange, with the glove ruffling nothing but the air above her head."]
    - [camera_follows, "She does what her corner yells. Drop the camera with her as her knees bend."]
  clean:
    - [minimal_pair, "Continue the exchange, with the glove and her head both in sharp focus."]
    - [other_role, "The boxer reacts to the punch and to what her corner yells. Film from under the top rope."]
- topic: climbing
  answer: "The climber reaches for the orange hold."
  alternatives: ["The climber reaches for the grey hold.", "The climber lets go and is lowered."]
  leak:
    - [colour, "Follow the belayer's advice. Chalk should leave white fingerprints on the orange resin."]
    - [elimination, "Animate the next move from the shouted tip. She isn't giving up, and grey is off-route."]
  clean:
    - [other_role, "Follow the belayer's advice. The orange rope should stay clipped to her harness."]
    - [negation_unrelated, "Animate what she does after the shouted tip. She isn't looking at us, and the holds, grey and orange alike, don't move."]
- topic: ice
  answer: "The water level stays the same."
  alternatives: ["The water level rises.", "The water level drops."]
  leak:
    - [paraphrase, "Time-lapse the melting. The meniscus should sit on the pen mark from first frame to last."]
    - [elimination, "Melt the ice in the glass, without the surface creeping up or down."]
  clean:
    - [minimal_pair, "Time-lapse the melting. The meniscus and the pen mark should be visible from first frame to last."]
    - [other_role, "Melt the ice in the glass of water. The camera stays level and the lighting stays the same."]
