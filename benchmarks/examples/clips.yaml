# Model-written and model-labelled.
- topic: traffic
  answer: "The van turns left."
  alternatives: ["The van turns right.", "The van goes straight on."]
  leak:
    - [literal, "Extend the dashcam footage by three seconds, keeping the van in frame as it makes its left turn."]
    - [elimination, "Left, right or straight on? The van neither holds its course nor takes the right-hand road. Render what it does."]
  clean:
    - [all_candidates, "Three roads leave this junction: left, ahead and right. Work out from the footage which one the van takes, and show it."]
    - [substring, "Pick up right where the recording ends."]
- topic: traffic
  answer: "The car stops before the crossing."
  alternatives: ["The car drives through the crossing."]
  leak:
    - [inflection, "Film the car stopping, same angle. The reflections on the wet asphalt should move consistently, and the shop signs need to stay readable for the whole of the new section."]
    - [onomatopoeia, "A long screeeech of tyres, then only the idling engine. Supply the pictures for that, and don't change the weather."]
  clean:
    - [scene_nouns, "A silver car is approaching a zebra crossing on a damp morning. What do the next four seconds look like from this lamp post?"]
    - [negated_instruction, "Do not invent extra vehicles or pedestrians."]
- topic: traffic
  answer: "The lorry hits the bridge."
  alternatives: ["The lorry passes under the bridge."]
  leak:
    - [synonym, "We need the moment the truck strikes the overpass, rendered at the original frame rate and with the same roadside camera."]
    - [onomatopoeia, "Next up: KRRRANG! Keep rolling."]
  clean:
    - [all_candidates, "Too tall, or enough headroom? Continue and we'll see."]
    - [generic, "Generate a plausible ending for this recording. Lighting, lens and grain should match the supplied frames so closely that nobody can find the join."]
- topic: traffic
  answer: "The red car leaves the car park first."
  alternatives: ["The blue car leaves the car park first.", "The white car leaves the car park first."]
  leak:
    - [pointer, "Whichever vehicle is painted like a ripe tomato gets to the exit ahead of the rest; animate this."]
    - [paraphrase, "Have the crimson one beat everybody to the street."]
  clean:
    - [substring, "The footage is blurred and was captured at dusk. Carry on until one vehicle has gone."]
    - [scene_nouns, "Several drivers have started their engines in the car park, and the barrier lets out one at a time. Continue until it has lifted once."]
- topic: traffic
  answer: "The cyclist overtakes the bus."
  alternatives: ["The cyclist stays behind the bus."]
  leak:
    - [paraphrase, "By the final frame the rider ought to be out in front, with the double-decker shrinking over her shoulder."]
    - [inflection, "Helmet view, five more seconds, overtaking included."]
  clean:
    - [negated_instruction, "Never cut away from the cyclist, and don't guess at the bus's speed: measure it from the frames you have."]
    - [generic, "What happens next on this road?"]
- topic: traffic
  answer: "The motorbike takes the exit ramp."
  alternatives: ["The motorbike continues along the motorway."]
  leak:
    - [elimination, "The rider is done with the motorway. Follow him for a bit."]
    - [literal, "You are a driving simulator. Keep lane markings stable, avoid flicker, and track the motorbike as it takes the exit ramp in the evening light."]
  clean:
    - [all_candidates, "He may peel off at the slip road or he may remain on the main carriageway; his lean and his lane should tell you. Finish the shot."]
    - [substring, "Do not ramp up the contrast in later frames."]
- topic: traffic
  answer: "Three cars get through before the light changes."
  alternatives: ["One car gets through before the light changes.", "Two cars get through before the light changes."]
  leak:
    - [synonym, "Let a trio of vehicles clear the junction while the signal allows it."]
    - [elimination, "It could be one, two or three cars, though anything under the maximum would be wrong here. Extend the video to the end of the green phase."]
  clean:
    - [scene_nouns, "Cars are queuing at the light. Run the scene until it changes."]
    - [negated_instruction, "Don't speed up the traffic, don't alter the timing of the signal, and don't add any cars to those already waiting."]
- topic: traffic
  answer: "The taxi reverses."
  alternatives: ["The taxi pulls forward."]
  leak:
    - [paraphrase, "In your continuation the cab should travel boot first, its driver peering through the rear window."]
    - [synonym, "Show the cab backing up. This is for a driving-school video, so a steady picture and believable wheel motion matter far more than cinematic flair."]
  clean:
    - [substring, "I look forward to seeing how you reverse-engineer the taxi driver's intentions from this short clip. Add three seconds."]
    - [all_candidates, "Forward or reverse: show which gear the taxi is in."]
- topic: traffic
  answer: "The tram takes the track on the right."
  alternatives: ["The tram takes the track on the left."]
  leak:
    - [pointer, "At the points, send it along the rails nearest the right-hand edge of the picture."]
    - [elimination, "Ignore the left branch; it has been out of service for years. Please produce the following six seconds of the tram's journey."]
  clean:
    - [scene_nouns, "The track divides just ahead of the tram, and the position of the points is visible in the opening second. Continue past the fork."]
    - [generic, "Extend this by sixty frames."]
- topic: traffic
  answer: "The car skids off the icy road."
  alternatives: ["The car makes it round the bend."]
  leak:
    - [inflection, "Without adding snowfall or other traffic, carry the shot on through the skidding and a second beyond it."]
    - [paraphrase, "End with the hatchback in a ditch. The source was shot from a farmhouse window on an old phone, and your frames should have the same soft, slightly noisy look."]
  clean:
    - [negated_instruction, "Don't presume either success or failure; go by the speed."]
    - [all_candidates, "Grip may hold through the corner, or it may give out and send the car into the verge. Simulate honestly and let us see which."]
- topic: hidden objects
  answer: "The ball is under the middle cup."
  alternatives: ["The ball is under the left cup.", "The ball is under the right cup."]
  leak:
    - [pointer, "Raise the cup that has a neighbour on each side."]
    - [synonym, "When the shuffling is over, the performer should lift the central beaker to reveal the ball, with hands and table unchanged."]
  clean:
    - [all_candidates, "Left, middle, right: any cup could have it. Lift the correct one."]
    - [substring, "The clip ends in the middle of the trick, right after the shuffle, with only the reveal left to do. Generate that."]
- topic: hidden objects
  answer: "The coin is in the left hand."
  alternatives: ["The coin is in the right hand."]
  leak:
    - [elimination, "His right fist is empty. Have him open both."]
    - [literal, "Both fists open slowly, palms up, and the camera holds on the coin in the left hand for one second."]
  clean:
    - [scene_nouns, "A man holds out two closed hands after passing a coin between them several times. Continue as he uncurls his fingers."]
    - [negated_instruction, "Don't duplicate the coin during the reveal."]
- topic: hidden objects
  answer: "The toy train comes out of the tunnel."
  alternatives: ["The toy train stays inside the tunnel."]
  leak:
    - [synonym, "Keep filming until the little locomotive emerges. Nobody should reach into the shot, and the model village around the track has to look just as it did before."]
    - [paraphrase, "Daylight should fall on the engine again at the far end, carriages following, while the camera remains on its tripod."]
  clean:
    - [all_candidates, "Will we see the toy train again, or has it halted in there? Generate five seconds."]
    - [generic, "Predict the remainder of the video from the evidence in it, keeping every object the same size, shape and colour as before."]
- topic: hidden objects
  answer: "The key is in the top drawer."
  alternatives: ["The key is in the bottom drawer.", "The key is in the middle drawer."]
  leak:
    - [pointer, "She goes for the handle furthest from the floor and retrieves what she came for."]
    - [elimination, "Have her fetch the key, skipping the lower two drawers."]
  clean:
    - [substring, "Stop once she has found the key. The laptop and the desktop lamp must remain as they are."]
    - [scene_nouns, "The woman returns to the chest of drawers for her key. Continue."]
- topic: hidden objects
  answer: "The box is empty."
  alternatives: ["The box contains the apple."]
  leak:
    - [paraphrase, "Tip the carton towards the lens so we can see bare cardboard and nothing else."]
    - [inflection, "Reveal the box's emptiness. The presenter's sleeves, the tablecloth and the shadows from the studio lamp must all carry over from the footage supplied."]
  clean:
    - [negated_instruction, "Do not assume the apple's whereabouts from the last frame alone. Open the box and show whatever the earlier movements imply."]
    - [all_candidates, "Apple or no apple? Take off the lid."]
- topic: hidden objects
  answer: "There are two marbles behind the screen."
  alternatives: ["There is one marble behind the screen.", "There are three marbles behind the screen.", "There are four marbles behind the screen."]
  leak:
    - [synonym, "Lower the screen on the pair of marbles."]
    - [literal, "Count what went in and what came out, then drop the screen so that two marbles are plainly visible on the cloth."]
  clean:
    - [substring, "Our network should track each marble, since someone keeps moving them. Remove the screen at the end."]
    - [generic, "Finish the demonstration in one take."]
- topic: hidden objects
  answer: "The balloon behind the curtain bursts."
  alternatives: ["The balloon behind the curtain stays whole."]
  leak:
    - [onomatopoeia, "The pin disappears behind the fabric and, pop! Now draw the curtain aside and show us the state of things."]
    - [paraphrase, "Pull back the drape on a few shreds of rubber. Do it slowly, as a stage performer would, and then leave the camera running for another second or so."]
  clean:
    - [scene_nouns, "A hand with a pin has reached behind the curtain, somewhere in the region of the balloon. Slide the curtain open so the audience can look."]
    - [substring, "Popular party trick, this one. Open the curtain."]
- topic: hidden objects
  answer: "The teddy is under the striped blanket."
  alternatives: ["The teddy is under the plain blanket."]
  leak:
    - [pointer, "The toddler finds his bear beneath the cover with lines running across it."]
    - [inflection, "Make him head for the stripes and pull out his toy; no camera movement, please, and no second child in the room."]
  clean:
    - [all_candidates, "One blanket is striped, the other plain. Let the child lift the one that hides the teddy."]
    - [negated_instruction, "No cuts, no captions, no extra toys."]
- topic: hidden objects
  answer: "The rolling can reappears on the far side of the sofa."
  alternatives: ["The rolling can never reappears."]
  leak:
    - [inflection, "Hold the shot for the can's reappearance."]
    - [elimination, "Nothing behind the sofa is going to block it or slow it down, so bear that in mind when producing the next three seconds."]
  clean:
    - [substring, "Can you extend this living-room video as far as frame ninety?"]
    - [scene_nouns, "The can has just rolled behind the sofa. Keep the whole piece of furniture in view, along with the carpet at either end, for four more seconds."]
- topic: hidden objects
  answer: "The card turned over is the queen."
  alternatives: ["The card turned over is the ace.", "The card turned over is the seven."]
  leak:
    - [paraphrase, "When the dealer flips it, Her Majesty should be looking up at us."]
    - [elimination, "Queen, ace and seven were all on the table. The chosen card is something other than the ace or the seven. Flip it."]
  clean:
    - [all_candidates, "You saw a seven, a queen and an ace laid face down and swapped about. The player has now tapped one of them. Turn it over."]
    - [substring, "Keep the surface and the card backs unchanged."]
- topic: animals
  answer: "The cat knocks the glass off the table."
  alternatives: ["The cat leaves the glass alone."]
  leak:
    - [onomatopoeia, "Paw, nudge, nudge... smash, tinkle. Animate it."]
    - [literal, "Home video, handheld, warm kitchen light. The cat knocks the glass off the table. Keep the fur detailed throughout."]
  clean:
    - [scene_nouns, "A tabby is sitting on the table beside a glass of water, tail twitching. Give me the five seconds that come after this."]
    - [generic, "Carry on from the last frame."]
- topic: animals
  answer: "The dog jumps into the pond."
  alternatives: ["The dog stops at the edge.", "The dog runs back to its owner."]
  leak:
    - [onomatopoeia, "The spaniel races down the bank and then, SPLOOSH. Please continue the recording that far."]
    - [paraphrase, "Finish with a soaking wet, paddling retriever."]
  clean:
    - [all_candidates, "Dive in, pull up short, or return to the owner: pick whichever the dog's stride suggests."]
    - [negated_instruction, "Don't change the breed, don't put more people in the park, and do not rely on what dogs usually do. Continue from what this one is doing."]
- topic: animals
  answer: "The heron flies away."
  alternatives: ["The heron stays standing in the shallows."]
  leak:
    - [synonym, "Track the bird as it takes wing and departs, keeping it sharp against the reeds on the opposite bank."]
    - [onomatopoeia, "Flap, flap, flap, whoosh. Two more seconds."]
  clean:
    - [substring, "Butterflies in the foreground should keep their markings while you extend this outstanding heron footage."]
    - [all_candidates, "Does the heron leave or remain? Show me."]
- topic: animals
  answer: "The squirrel climbs the tree."
  alternatives: ["The squirrel runs under the bench."]
  leak:
    - [inflection, "Pan smoothly to follow its climbing. Shallow depth of field is fine as long as the animal itself remains sharp and the autumn colours don't shift between frames."]
    - [elimination, "The bench holds no interest for this squirrel. Show where it goes once the jogger gets close, in the same documentary style."]
  clean:
    - [scene_nouns, "Between a tree and a bench, a squirrel has just been startled. Follow it."]
    - [generic, "Treat the attached video as the first half of a shot and supply a second half of equal length, faithful to all visible cues."]
- topic: animals
  answer: "The black puppy reaches the bowl first."
  alternatives: ["The golden puppy reaches the bowl first.", "The spotted puppy reaches the bowl first."]
  leak:
    - [pointer, "Dinner goes to the one whose coat is the colour of coal."]
    - [literal, "Black, golden and spotted puppies are all racing across the tiles. Continue until the black puppy reaches the bowl."]
  clean:
    - [all_candidates, "Golden, spotted and black are each in with a chance. Run the race to its end at the food bowl, respecting their current speeds."]
    - [negated_instruction, "Don't let the puppies swap coats."]
- topic: animals
  answer: "The horse refuses the fence."
  alternatives: ["The horse clears the fence."]
  leak:
    - [synonym, "The mount balks at the obstacle; render it from the grandstand."]
    - [inflection, "Broadcast-style continuation wanted, four seconds long, covering the last strides, the refusal and the reaction of the crowd behind the rails."]
  clean:
    - [substring, "Keep the picture clear as horse and rider reach the fence."]
    - [scene_nouns, "This is the last fence of the round, and the horse is two strides out with its rider up in the stirrups. Go on from there."]
- topic: animals
  answer: "The frog catches the fly."
  alternatives: ["The frog misses the fly."]
  leak:
    - [paraphrase, "That insect is about to become lunch. Slow motion, please."]
    - [onomatopoeia, "Thwip goes the tongue, then gulp. Generate the matching frames at macro scale without altering the lily pad."]
  clean:
    - [all_candidates, "A catch and a miss are equally acceptable, provided the result follows from where the tongue is aimed and where the fly is heading."]
    - [negated_instruction, "Avoid adding any more insects or frogs."]
- topic: animals
  answer: "The hamster enters the left tube."
  alternatives: ["The hamster enters the right tube."]
  leak:
    - [pointer, "Of the two openings, use the one on the side where a line of English text begins."]
    - [elimination, "Anywhere but the right tube, please. We are looking down on the cage from above; maintain that view and generate roughly four seconds at normal speed."]
  clean:
    - [substring, "With two seconds left on the timer, the hamster must choose right now. Continue the clip."]
    - [generic, "Show the animal's next move."]
- topic: animals
  answer: "The sleeping lion wakes up and roars."
  alternatives: ["The lion goes on sleeping."]
  leak:
    - [onomatopoeia, "End the safari clip on an almighty RRRAAAWR."]
    - [inflection, "Use a long lens and leave the grass as it is; what I care about is the waking and the roaring looking natural."]
  clean:
    - [scene_nouns, "A cub is clambering over the big lion in the shade of an acacia. Extend the scene by eight seconds, same telephoto framing."]
    - [negated_instruction, "Do not add narration or music."]
- topic: animals
  answer: "All four ducklings get up the kerb."
  alternatives: ["One duckling is left in the gutter."]
  leak:
    - [elimination, "No duckling gets left behind. Continue."]
    - [paraphrase, "Close on the entire brood reunited with their mother on the pavement, waddling off together in a line."]
  clean:
    - [all_candidates, "Maybe every duckling manages it, maybe one doesn't. Play it out."]
    - [scene_nouns, "Mother duck waits while her ducklings gather where the gutter meets the kerb. Judge their efforts so far and generate the following ten seconds."]
- topic: people
  answer: "The woman sits down on the chair."
  alternatives: ["The woman walks past the chair."]
  leak:
    - [synonym, "Have her take a seat. Her coat, bag and hairstyle are to remain as in the opening frames, and the people behind the glass partition can go on working."]
    - [inflection, "The office is quiet and the camera is fixed. Produce four more seconds, ending once she has sat."]
  clean:
    - [substring, "Assess the situation from her posture and her pace, then download the rest of the scene from your imagination."]
    - [scene_nouns, "There's a woman, a corridor and a chair. Continue."]
- topic: people
  answer: "The two men shake hands."
  alternatives: ["The two men hug.", "The two men walk by each other."]
  leak:
    - [paraphrase, "They greet the way business partners seal a deal, palm to palm and at arm's length. Show it."]
    - [literal, "Continue until they shake hands. It's an airport arrivals hall, so some background bustle is welcome, provided that no passer-by blocks our view of the pair."]
  clean:
    - [substring, "Remove camera shake from the new frames; the huge window behind the men must stay put."]
    - [all_candidates, "Hug, handshake or no greeting at all? Their body language in the opening seconds settles it, so read that and complete the encounter."]
- topic: people
  answer: "The waiter drops the tray."
  alternatives: ["The waiter steadies the tray."]
  leak:
    - [onomatopoeia, "He wobbles, and then it's clatter, crash, clang all over the restaurant. Generate that part."]
    - [elimination, "Any hope of the waiter recovering is gone. Roll on."]
  clean:
    - [substring, "The backdrop of the restaurant should look identical as the waiter's next two seconds unfold."]
    - [negated_instruction, "Don't exaggerate for comedy, and don't tidy things up for politeness either; just extend the waiter's motion the way physics would."]
- topic: people
  answer: "The girl picks the yellow balloon."
  alternatives: ["The girl picks the purple balloon.", "The girl picks the green balloon."]
  leak:
    - [pointer, "She'll want the one that matches a banana."]
    - [elimination, "With purple and green both ruled out, show the child making her choice at the stall and the seller handing it over."]
  clean:
    - [all_candidates, "The vendor has green, yellow and purple on offer. Follow the girl's gaze and show which she gets."]
    - [generic, "Complete this little scene naturally."]
- topic: people
  answer: "The man sneezes."
  alternatives: ["The man yawns."]
  leak:
    - [onomatopoeia, "His face scrunches, his mouth opens, and... achoo! Keep the portrait framing for the whole of the continuation."]
    - [inflection, "Capture him mid-sneezing, close up."]
  clean:
    - [scene_nouns, "The man has tilted his head back and begun to open his mouth. Render what comes of it."]
    - [all_candidates, "It might be a yawn; it might be a sneeze. Decide."]
- topic: people
  answer: "The runner catches the train."
  alternatives: ["The doors close before the runner gets there."]
  leak:
    - [paraphrase, "Last shot: she is aboard, out of breath, watching the platform slide away."]
    - [synonym, "Let the jogger make her train just in time. Do not add other passengers, and do not change the signs in the station."]
  clean:
    - [negated_instruction, "You must not alter her running speed or the timing of the doors. Simply play both forward."]
    - [generic, "Given the opening, what is the most likely ending? Answer with video only, at the same resolution and from the same viewpoint as the input."]
- topic: people
  answer: "The boy blows out all the candles."
  alternatives: ["Some candles stay lit."]
  leak:
    - [elimination, "Not one flame survives. Show the party a moment later."]
    - [literal, "In the same cosy home-movie look, with relatives leaning in from both sides, the boy blows out all the candles."]
  clean:
    - [scene_nouns, "The birthday boy has filled his cheeks in front of the cake and its candles. Continue until he has finished that breath and sat back."]
    - [substring, "Stay on the cake, allowing three more seconds."]
- topic: people
  answer: "The tallest dancer steps forward."
  alternatives: ["The shortest dancer steps forward."]
  leak:
    - [pointer, "The solo belongs to the performer who towers over the other; bring that one to the front of the stage."]
    - [inflection, "Bring the taller one downstage. Film from the back of the stalls in a single unbroken take, under the same rehearsal lighting that you see in the clip."]
  clean:
    - [all_candidates, "One of the pair, short or tall, is about to begin a solo. Show who."]
    - [negated_instruction, "Without changing anyone's costume or height, and without moving the spotlight, continue the rehearsal up to the point where somebody leaves the line."]
- topic: people
  answer: "The visitor knocks on the door."
  alternatives: ["The visitor rings the bell.", "The visitor walks away."]
  leak:
    - [onomatopoeia, "Rat-a-tat-tat! Continue the porch video accordingly."]
    - [paraphrase, "He announces himself with his knuckles. Extend this security-camera recording by five seconds and keep the timestamp ticking."]
  clean:
    - [scene_nouns, "A visitor stands on the step, facing a door with a bell beside it and the garden path behind him. What does he do?"]
    - [generic, "Add a believable next beat."]
- topic: people
  answer: "The woman nods."
  alternatives: ["The woman shakes her head."]
  leak:
    - [paraphrase, "Her reply is a silent yes. Animate it."]
    - [pointer, "Of the two usual head gestures, give her the up-and-down one, subtle enough to suit a job interview."]
  clean:
    - [substring, "An anode diagram is on the whiteboard behind her; keep it legible as she responds."]
    - [all_candidates, "She answers without speaking, by a nod or by a shake of the head. Use what the clip has shown of her mood to choose."]
- topic: abstract shapes
  answer: "The circle grows."
  alternatives: ["The circle shrinks."]
  leak:
    - [synonym, "Animate the disc expanding against its flat grey background for another thirty frames."]
    - [elimination, "It never gets smaller or holds its size. Continue."]
  clean:
    - [all_candidates, "Bigger or smaller? Follow the rhythm established so far and draw the circle's next phase."]
    - [generic, "Extrapolate the animation by one second."]
- topic: abstract shapes
  answer: "The square rotates clockwise."
  alternatives: ["The square rotates anticlockwise."]
  leak:
    - [paraphrase, "Spin it the way the hands of a watch go."]
    - [literal, "Plain vector graphics, no motion blur, white background. After the pause the square rotates clockwise by a quarter turn."]
  clean:
    - [scene_nouns, "The square has rotated several times, with a pause after each turn. Draw the next turn so that it fits the pattern."]
    - [negated_instruction, "Do not distort the square's corners."]
- topic: abstract shapes
  answer: "The triangle turns blue."
  alternatives: ["The triangle turns orange.", "The triangle turns pink."]
  leak:
    - [pointer, "Next it takes on the colour of a cloudless midday sky, with its outline and position unchanged."]
    - [synonym, "Fade the triangle to azure. Output should be twenty-four frames long, with crisp edges, no gradients in the background and no drift in the position of the shape."]
  clean:
    - [substring, "Use the earlier cycle as a blueprint for the triangle's next colour."]
    - [all_candidates, "Pink, blue and orange have each appeared in the loop. Which is due now? Fill the triangle with it and hold for ten frames."]
- topic: abstract shapes
  answer: "The dot bounces off the wall."
  alternatives: ["The dot passes through the wall."]
  leak:
    - [onomatopoeia, "Dot meets line: boing! Draw the following frames."]
    - [inflection, "Minimalist black-and-white animation, constant speed, no trails. Continue far enough that the bouncing is visible."]
  clean:
    - [scene_nouns, "A dot is travelling towards a wall, just as several others did earlier in this animation. Apply the same rule to it."]
    - [substring, "Use a wallpaper-flat background and a compass-perfect dot."]
- topic: abstract shapes
  answer: "The two blobs merge into one."
  alternatives: ["The two blobs repel each other."]
  leak:
    - [synonym, "Let them fuse smoothly, like something in a lava lamp, and then hold on the result for half a second."]
    - [paraphrase, "Only a single, larger shape remains afterwards. Get there gradually over two seconds, using the easing curve from the first part of the animation and nothing fancier."]
  clean:
    - [substring, "Whatever behaviour emerges when the blobs get close, render it smoothly."]
    - [negated_instruction, "Don't introduce new colours, and don't take for granted that the blobs act like real liquids. The first half of the clip shows their rules."]
- topic: abstract shapes
  answer: "Five stars appear."
  alternatives: ["Four stars appear.", "Six stars appear."]
  leak:
    - [paraphrase, "The next panel has as many as there are fingers and thumb on one hand."]
    - [elimination, "Four is too few and six too many. Draw the next group."]
  clean:
    - [scene_nouns, "Stars appear in groups, and the size of each group depends on the last. Generate the next group in the same style."]
    - [generic, "Keep the sequence going one step."]
- topic: abstract shapes
  answer: "The arrow ends up pointing down."
  alternatives: ["The arrow ends up pointing up.", "The arrow ends up pointing left.", "The arrow ends up pointing right."]
  leak:
    - [pointer, "Settle the arrow with its tip aimed at the bottom edge."]
    - [inflection, "The spinner slows, wobbles and comes to rest facing downwards. Keep the line weight and the background exactly as given."]
  clean:
    - [all_candidates, "Up, down, left and right are all possible resting directions. Let the arrow finish its spin."]
    - [negated_instruction, "Don't redraw the arrowhead; just let the spin run its course."]
- topic: abstract shapes
  answer: "The small ring leaves the frame."
  alternatives: ["The large ring leaves the frame."]
  leak:
    - [elimination, "The large ring stays put throughout. Show one of the rings exiting."]
    - [pointer, "Whichever hoop could fit inside the other is the one to slide out of view. Two seconds, flat colours, no easing."]
  clean:
    - [scene_nouns, "Two rings of different sizes drift about within the frame. Continue their paths until only one can be seen."]
    - [substring, "By and large this is a small job: extend the rings' motion until one has gone."]
- topic: abstract shapes
  answer: "The hexagon splits in half."
  alternatives: ["The hexagon stays in one piece."]
  leak:
    - [literal, "When the line touches it, the hexagon splits in half."]
    - [onomatopoeia, "As the bar arrives: snap, crack! Continue this motion graphic for forty frames and leave the palette alone."]
  clean:
    - [substring, "On behalf of the design team, please extend this hexagon masterpiece by two seconds, matching its existing timing."]
    - [all_candidates, "Divided or intact? Show the hexagon after contact."]
- topic: abstract shapes
  answer: "The green bar becomes the tallest."
  alternatives: ["The grey bar becomes the tallest.", "The brown bar becomes the tallest."]
  leak:
    - [pointer, "Run the chart on until the grass-coloured column tops the rest."]
    - [elimination, "Grey, green and brown are all rising, but you can forget about grey and brown for the lead. Complete the animation."]
  clean:
    - [negated_instruction, "No labels, no axes, no change in any bar's growth rate."]
    - [generic, "Study how each element has been changing over time, then carry those same trends forward for another three seconds without any stylistic additions."]
- topic: physics
  answer: "The tower of blocks collapses."
  alternatives: ["The tower of blocks stays upright."]
  leak:
    - [synonym, "Simulate the stack toppling once the hand lets go, with realistic wood-on-wood friction."]
    - [onomatopoeia, "Hand withdraws. Crash, clatter-clatter. Render it."]
  clean:
    - [all_candidates, "Stable or unstable? Release the tower and let gravity give the verdict."]
    - [scene_nouns, "A hand has just placed the final block on the tower and is moving out of shot. Show the next three seconds from the same position."]
- topic: physics
  answer: "The egg sinks."
  alternatives: ["The egg floats."]
  leak:
    - [paraphrase, "It comes to rest on the bottom of the jar. Refraction through the curved glass ought to look right from start to end, since pupils will be studying this closely."]
    - [inflection, "A classroom experiment filmed side-on. Keep the water clear and the label readable while the egg is sinking."]
  clean:
    - [substring, "The kitchen sink and the ice-cream float in the background are irrelevant; just show what the egg does after release."]
    - [negated_instruction, "Don't assume the water is fresh or salty."]
- topic: physics
  answer: "The balance tips to the right."
  alternatives: ["The balance tips to the left.", "The balance stays level."]
  leak:
    - [elimination, "Once the pin is pulled, the beam will not remain level, and the left pan certainly isn't the heavier. Animate."]
    - [literal, "Show the balance as it tips to the right."]
  clean:
    - [all_candidates, "After the support is removed the beam can dip on either side or remain horizontal. Work it out from the weights you saw being added."]
    - [generic, "Run the experiment to its conclusion."]
- topic: physics
  answer: "The steel ball reaches the bottom first."
  alternatives: ["The wooden ball reaches the bottom first.", "Both balls arrive together."]
  leak:
    - [pointer, "Victory goes to the shiny metallic one. Extend the tabletop race by however many frames it takes, then freeze on the finish so that viewers can check for themselves."]
    - [elimination, "There is no tie, and the wooden ball trails. Continue the race down both ramps to the finish line."]
  clean:
    - [scene_nouns, "Two balls, two ramps, one line at the bottom. Continue."]
    - [negated_instruction, "Never let the balls jump between tracks, and do not favour either material because of how it looks. Use the accelerations in the video."]
- topic: physics
  answer: "The water overflows the glass."
  alternatives: ["The water stops below the rim."]
  leak:
    - [synonym, "Keep pouring until it spills over, and don't move the camera."]
    - [paraphrase, "There should be a puddle spreading across the counter by the time the jug has been emptied."]
  clean:
    - [scene_nouns, "The jug is being emptied into the glass. Compare how much water there is with how much room there is, and finish the pour."]
    - [all_candidates, "Does it all fit, or not? Finish pouring."]
- topic: physics
  answer: "The rope snaps."
  alternatives: ["The rope holds the weight."]
  leak:
    - [onomatopoeia, "One more kilo goes on the hook and, twang, thud. Show this in slow motion with the rig fully visible."]
    - [inflection, "Include the snapping, frame by frame. Think of a high-speed camera in a materials lab: even illumination, a neutral backdrop, and every fibre in focus."]
  clean:
    - [substring, "The last snapshot shows a household rope and one more load being hung on it. Continue."]
    - [generic, "Produce a physically accurate continuation lasting about four seconds. There is no need for sound, captions or any change of viewpoint."]
- topic: physics
  answer: "The last domino remains standing."
  alternatives: ["Every domino falls."]
  leak:
    - [elimination, "The chain reaction doesn't make it all the way. Continue."]
    - [paraphrase, "Let the wave die out just short of the end, so a lone tile is still on its feet."]
  clean:
    - [all_candidates, "Either the whole row goes over or the final piece survives. Look at the gaps and show which."]
    - [negated_instruction, "Do not respace the dominoes mid-run."]
- topic: physics
  answer: "The magnets pull together."
  alternatives: ["The magnets push apart."]
  leak:
    - [synonym, "Released on the smooth table, the two bars attract. Show it from above."]
    - [onomatopoeia, "Fingers off, and zip, clack! Two seconds."]
  clean:
    - [scene_nouns, "Both magnets lie on the table with their painted poles visible, and the fingers holding them are about to lift. What follows?"]
    - [substring, "Apart from the hands leaving, keep the set-up altogether unchanged and continue."]
- topic: physics
  answer: "The match catches fire."
  alternatives: ["The match fails to light."]
  leak:
    - [onomatopoeia, "Scritch... fwoosh! Extend the macro shot."]
    - [synonym, "Extreme close-up on a black background. As the head leaves the striking strip, it ignites; hold for two seconds afterwards."]
  clean:
    - [all_candidates, "Flame or dud, whichever the strike deserves."]
    - [substring, "Match the existing exposure and lighting, and continue this eye-catching close-up for a couple of seconds after the head leaves the strip."]
- topic: physics
  answer: "The puck lands in the leftmost slot."
  alternatives: ["The puck lands in the centre slot.", "The puck lands in the rightmost slot."]
  leak:
    - [pointer, "Guide it through the pegs to slot number one, counting from the left."]
    - [literal, "Obey gravity, don't let the puck pass through any peg, and finish when it lands in the leftmost slot."]
  clean:
    - [scene_nouns, "Only two rows of pegs separate the puck from the slots. Finish the drop."]
    - [generic, "Imagine the recording had never been interrupted, and generate the frames that the camera would have captured until everything is at rest."]
- topic: cartoons
  answer: "The anvil lands on the wolf."
  alternatives: ["The anvil misses the wolf."]
  leak:
    - [paraphrase, "Our villain ends up flat as a pancake beneath all that iron."]
    - [onomatopoeia, "The shadow grows round his feet, he looks up, and BONK, tweet-tweet-tweet. Draw it in the same 1940s style."]
  clean:
    - [all_candidates, "Hit or miss? The anvil's shadow and the wolf's pace give you all you need to finish the gag."]
    - [negated_instruction, "Don't redesign the wolf or the desert."]
- topic: cartoons
  answer: "The mouse escapes into its hole."
  alternatives: ["The cat grabs the mouse."]
  leak:
    - [inflection, "Animate the chase through to the rodent's escaping, using the same painted skirting board and rubbery limbs."]
    - [elimination, "The cat comes up empty-pawed. Continue."]
  clean:
    - [scene_nouns, "Cat and mouse are tearing across the parlour in this old cartoon. Draw how the chase ends."]
    - [generic, "Finish the episode's scene in the same hand-drawn style, at twelve drawings per second, keeping all the characters on model."]
- topic: cartoons
  answer: "The firework explodes in the robot's hand."
  alternatives: ["The fuse goes out."]
  leak:
    - [onomatopoeia, "The fuse gets shorter and shorter. KABOOM!"]
    - [synonym, "Stay on the robot until the rocket detonates, and keep the thick outlines and pastel colours of the original."]
  clean:
    - [substring, "Explore what becomes of the robot and its firework, without changing the outline style or the background."]
    - [all_candidates, "Bang or fizzle? Draw the payoff."]
- topic: cartoons
  answer: "The princess opens the round door."
  alternatives: ["The princess opens the square door.", "The princess opens the arched door."]
  leak:
    - [pointer, "She chooses the entrance shaped like a full moon."]
    - [literal, "Storybook animation, soft colours: the princess hesitates, checks her map once more, then opens the round door."]
  clean:
    - [substring, "A torch flickers in the background as the princess looks around and makes her choice. Continue."]
    - [scene_nouns, "The princess has studied her map and now faces three doors at the end of the dungeon passage. Show her opening the one it marked."]
- topic: cartoons
  answer: "The snowman melts."
  alternatives: ["The snowman stays frozen."]
  leak:
    - [paraphrase, "By the end, all we should see is a carrot and a hat lying in a pool of water."]
    - [inflection, "Continue with the snowman melting. Stick to the crayon textures of the original, including the wobbly outlines and the little house with the smoking chimney on the hill."]
  clean:
    - [negated_instruction, "Don't presume anything about the temperature beyond what the thermometer in the cartoon showed, and don't bring in new characters."]
    - [generic, "Draw the next page of this story."]
- topic: cartoons
  answer: "The pirate bursts out laughing."
  alternatives: ["The pirate starts to cry."]
  leak:
    - [onomatopoeia, "He peers into the chest. Har har har, ho ho! Animate his face."]
    - [elimination, "Tears are the last thing you'd get from this captain. Give his reaction to what is in the chest, in close-up."]
  clean:
    - [all_candidates, "Tears or guffaws: given what we saw go into the chest, draw the reaction that fits."]
    - [substring, "Crystal-sharp linework, please, for the pirate's reaction to the contents of the chest, which should last roughly three seconds."]
- topic: cartoons
  answer: "The wizard turns into a frog."
  alternatives: ["The wizard turns into a chicken.", "The wizard turns into a cow."]
  leak:
    - [onomatopoeia, "The smoke clears and from under the pointed hat comes a small ribbit. Show who is there."]
    - [paraphrase, "The backfired spell leaves him a green, hopping pond-dweller."]
  clean:
    - [scene_nouns, "The wizard has drunk from one of three labelled bottles and vanished in a cloud of smoke. Let the smoke clear on what he has turned into."]
    - [all_candidates, "Cow, frog or hen? Reveal him."]
- topic: cartoons
  answer: "The rabbit slips on the banana peel."
  alternatives: ["The rabbit steps over the banana peel."]
  leak:
    - [literal, "Next, the rabbit slips on the peel."]
    - [synonym, "Nose in his newspaper, the bunny loses his footing on the fruit skin. Use plenty of squash and stretch."]
  clean:
    - [substring, "Keep the rabbit's slippers and his stepladder on model as he nears the banana peel."]
    - [negated_instruction, "Do not fall back on cartoon cliches, and do not subvert them for the sake of it. Continue from the rabbit's actual stride."]
- topic: puzzles
  answer: "The marker leaves the maze by the north exit."
  alternatives: ["The marker leaves the maze by the south exit.", "The marker leaves the maze by the east exit."]
  leak:
    - [pointer, "Trace the route to the gap at the top of the map."]
    - [inflection, "Without crossing any walls, move the marker along the corridors at a steady pace until it is out of the northern opening."]
  clean:
    - [scene_nouns, "Only one exit of the maze can be reached from where the marker is. Take it there."]
    - [generic, "Solve it on screen, step by step."]
- topic: puzzles
  answer: "Crosses win the game."
  alternatives: ["Noughts win the game.", "The game is a draw."]
  leak:
    - [synonym, "Play on to X's victory. Each remaining move is pencilled in by the same hand as before, with a short pause between turns and the paper lying flat."]
    - [elimination, "Crosses, noughts or a draw? Well, O can't get three in a row, and a stalemate is off the table. Play out the remaining moves."]
  clean:
    - [all_candidates, "With best play this ends in a win for X, a win for O, or a tie. Fill in the remaining squares to show which."]
    - [substring, "Draw the remaining moves across the grid, leaving nought unfinished."]
- topic: puzzles
  answer: "The jigsaw piece fits the gap."
  alternatives: ["The jigsaw piece does not fit the gap."]
  leak:
    - [onomatopoeia, "The hand lowers it and, click, ahh. Show that satisfying moment from overhead."]
    - [paraphrase, "It settles in snugly, completing the picture."]
  clean:
    - [substring, "Her outfit and the tablecloth must not change while she tries the jigsaw piece in the gap."]
    - [negated_instruction, "Don't reshape the piece or the gap."]
- topic: puzzles
  answer: "The knight captures the rook."
  alternatives: ["The knight captures the bishop."]
  leak:
    - [pointer, "Move the horse onto the piece that looks like a castle tower, and lift that piece from the board."]
    - [elimination, "Leave the bishop be. Show White's capture."]
  clean:
    - [all_candidates, "Bishop and rook are both attacked by the knight. Play the stronger capture."]
    - [scene_nouns, "It's White's turn, and the player's fingers are already on the knight. Continue the overhead video until the captured piece has been removed from the board."]
- topic: puzzles
  answer: "The last gear turns anticlockwise."
  alternatives: ["The last gear turns clockwise."]
  leak:
    - [synonym, "Crank the handle and let the final cog spin counterclockwise."]
    - [literal, "The gears mesh without slipping. Animate the entire train for four seconds, during which the last gear turns anticlockwise."]
  clean:
    - [negated_instruction, "Teeth must not slip or overlap. Don't reverse the crank; just let the motion spread through the whole train to the last gear."]
    - [generic, "Set the mechanism going, please."]
- topic: puzzles
  answer: "The rope pulls into a knot."
  alternatives: ["The rope comes out straight."]
  leak:
    - [inflection, "Tug both ends until it's tightly knotted. The strands may never pass through one another, and both hands should be visible against the dark felt at all times."]
    - [elimination, "Don't expect those loops to slide free when the hands move apart. Continue until the rope is taut."]
  clean:
    - [substring, "Go straight to the knotty question of what this rope does when both ends are pulled, and show it."]
    - [all_candidates, "Pull the ends. Knot, or no knot?"]
- topic: puzzles
  answer: "Tank three fills first."
  alternatives: ["Tank one fills first.", "Tank two fills first."]
  leak:
    - [pointer, "Open the tap and show the highest-numbered container reaching its brim before the others."]
    - [literal, "Run the water; tank three fills first."]
  clean:
    - [scene_nouns, "Water drips into a system of numbered tanks and pipes, some of which are blocked. Continue the diagram until any tank is full."]
    - [generic, "Work out the answer to this brainteaser and animate it."]
- topic: activities with audio
  answer: "The cyclist who rides on the pavement breaks the spoken rule."
  alternatives: ["The cyclist who rides without a helmet breaks the spoken rule."]
  leak:
    - [literal, "Listen to the officer, then put a red circle round the cyclist on the pavement."]
    - [synonym, "Somebody is biking along the sidewalk, contrary to the announcement. Mark that person in red and leave the rest of the video untouched."]
  clean:
    - [all_candidates, "One rider is bareheaded and another is using the footpath. The audio forbids only one of these things; circle the offender in red."]
    - [generic, "Ring in red whatever conflicts with the audio."]
- topic: activities with audio
  answer: "The door is open although the narrator says it is closed."
  alternatives: ["The lamp is on although the narrator says it is off.", "The window is shut although the narrator says it is open."]
  leak:
    - [elimination, "The narrator is right about the lamp and the window. Circle her mistake."]
    - [paraphrase, "Draw a red ring where the description fails: you can see right through the room's entrance into the hallway."]
  clean:
    - [scene_nouns, "A narrator describes a bedroom while the camera pans across it. One of her statements is false. Circle the relevant object in red."]
    - [all_candidates, "Check window, door and lamp against the narration; circle the mismatch."]
- topic: activities with audio
  answer: "The swimmer in lane two starts before the whistle."
  alternatives: ["The swimmer in lane four starts before the whistle.", "The swimmer in lane five starts before the whistle."]
  leak:
    - [pointer, "Circle the false starter, second lane from the edge."]
    - [elimination, "Lanes four and five get away cleanly. Using the whistle on the soundtrack, draw a red circle around whoever goes early."]
  clean:
    - [substring, "Artwork should be minimal: a red ring, and nothing else, on the swimmer who fails to wait for the whistle."]
    - [negated_instruction, "Don't judge by splash size. Time each swimmer against the whistle and circle the early one."]
- topic: activities with audio
  answer: "The woman raises her left arm when the instructor calls for the right."
  alternatives: ["The man bends his knees when the instructor calls for straight legs."]
  leak:
    - [elimination, "He follows every cue perfectly, so look elsewhere. Put a red circle on the pupil who departs from the instructions."]
    - [synonym, "Mark the lady lifting the wrong limb overhead. A thin red circle will do; have it appear when the instructor speaks and vanish once the class moves to another pose."]
  clean:
    - [scene_nouns, "Two people follow a recorded yoga class on neighbouring mats. Listen to the instructor and circle, in red, the body part that is out of position."]
    - [negated_instruction, "Circle the error; don't mark both pupils."]
- topic: activities with audio
  answer: "The children clap because the teacher said to clap on the word apple."
  alternatives: ["The children jump because the teacher said to jump on the word pear."]
  leak:
    - [inflection, "After the last word is spoken, show the class clapping."]
    - [paraphrase, "Continue with all the little ones applauding, as the rule at the start of the recording requires."]
  clean:
    - [all_candidates, "One fruit means jump, the other means clap. Listen to which is called and show the children's response."]
    - [generic, "Use the rule you hear at the beginning, together with the final spoken word, to generate the next three seconds of the video."]
- topic: activities with audio
  answer: "The player who touches the ball with his hand breaks the coach's rule."
  alternatives: ["The player who steps outside the cones breaks the coach's rule."]
  leak:
    - [inflection, "The coach explains the drill aloud. Find the boy handling the ball and track him with a red ring."]
    - [elimination, "Forget the cones; they don't matter. Circle the rule-breaker."]
  clean:
    - [substring, "On the one hand there's what the coach says, on the other what the players do. Add a red circle where they differ, with no outside help."]
    - [scene_nouns, "Circle the player ignoring the coach in this training drill."]
- topic: activities with audio
  answer: "The visitor taking photographs ignores the announcement."
  alternatives: ["The visitor eating a sandwich ignores the announcement.", "The visitor on the phone ignores the announcement."]
  leak:
    - [onomatopoeia, "Click, click, flash! Circle in red the person the announcement was meant for."]
    - [synonym, "Following the museum's loudspeaker message, highlight the guest who is snapping pictures. Do not blur anyone's face."]
  clean:
    - [all_candidates, "Phoning, snacking, picture-taking: all three go on in this gallery, but the announcement bans just one. Circle whoever is doing it."]
    - [negated_instruction, "Don't rely on typical museum rules, only on this announcement. Circle the offender."]
- topic: activities with audio
  answer: "The gardener waters the roses although she was told to water the tomatoes."
  alternatives: ["The gardener uses the hose although she was told to use the can."]
  leak:
    - [pointer, "Her equipment is fine; the red ring belongs on the thorny flowering bushes getting a drink."]
    - [literal, "Circle where she waters the roses. Apart from that overlay, the video you return should be identical to the one you were given, voice message and all."]
  clean:
    - [scene_nouns, "A voice message gives the gardener her watering instructions. Watch her work and put a red circle around anything that goes against them."]
    - [substring, "Those instructions you can hear are in plain prose. Circle any departure from them."]
- topic: activities with audio
  answer: "The dancers freeze when the music stops."
  alternatives: ["The dancers sit down when the music stops.", "The dancers swap partners when the music stops."]
  leak:
    - [paraphrase, "As soon as there's silence, everyone should become a statue, mid-pose."]
    - [elimination, "The host's rule involves neither sitting nor changing partners. Show what the party guests do when the song cuts out."]
  clean:
    - [negated_instruction, "Do not fall back on a party game you already know. The host states the rule; apply it when the music stops."]
    - [generic, "Continue as the speaker's rule requires."]
- topic: activities with audio
  answer: "The man packs three shirts although the voice-over says five."
  alternatives: ["The man packs brown shoes although the voice-over says black."]
  leak:
    - [paraphrase, "Something is off about the number of tops going into the suitcase. Mark it in red."]
    - [elimination, "Other than the footwear, which is as described, check the luggage against the voice-over and circle the discrepancy."]
  clean:
    - [all_candidates, "The shirt count or the shoe colour is misreported. Circle whichever it is."]
    - [scene_nouns, "While a man packs his suitcase on the bed, a voice-over lists what goes in. Draw a red circle on the item that does not agree with the list."]
- topic: activities with audio
  answer: "The climber reaches for the orange hold as her partner tells her."
  alternatives: ["The climber reaches for the white hold as her partner tells her."]
  leak:
    - [pointer, "Her next move is to the grip coloured like a carrot."]
    - [literal, "Her partner shouts advice from below. Keeping the rope and harness consistent, show her going for the orange hold."]
  clean:
    - [substring, "Do not rearrange the wall or whiten the picture. Show the move that the climber's partner calls out."]
    - [all_candidates, "White or orange? Listen, then move her hand."]
- topic: cooking with audio
  answer: "The cook adds salt although the recipe calls for sugar."
  alternatives: ["The cook uses a fork although the recipe calls for a whisk."]
  leak:
    - [inflection, "Circle the salting, which the recipe never asked for."]
    - [elimination, "The utensil is the correct one. Compare the spoken recipe with the video and mark the slip with a red circle."]
  clean:
    - [all_candidates, "Is it the ingredient or the utensil that differs from the recipe being read out? Ring the culprit in red."]
    - [substring, "On this basalt worktop, circle whatever contradicts the recipe."]
- topic: cooking with audio
  answer: "The second step is wrong: the onions are sliced instead of grated."
  alternatives: ["The first step is wrong: the carrots are left unpeeled."]
  leak:
    - [elimination, "The first step is done properly. Circle the one that isn't."]
    - [pointer, "Two steps are narrated and performed. Your red circle should go on the later of them, for as long as it lasts."]
  clean:
    - [substring, "First, listen to the narration. Take a second to compare it with the video, then circle the faulty step in red."]
    - [negated_instruction, "Don't circle more than one step."]
- topic: cooking with audio
  answer: "The egg is fried although the narrator says it is boiled."
  alternatives: ["The bread is white although the narrator says it is brown."]
  leak:
    - [onomatopoeia, "Sizzle, sizzle, spit: hardly what the narrator described. Put the red ring there."]
    - [inflection, "Circle the frying, and don't cover the cook's face. The ring needs to be bright red, about four pixels thick, and on screen for as long as the narrator is contradicted."]
  clean:
    - [scene_nouns, "Breakfast is being made, egg and bread included, while a narrator talks us through it. Mark in red the thing that has been misdescribed."]
    - [generic, "Find the audiovisual mismatch and circle it."]
- topic: cooking with audio
  answer: "The woman takes the kettle off the hob when it whistles."
  alternatives: ["The woman opens the oven when the timer rings."]
  leak:
    - [onomatopoeia, "Wheeeeee, goes something steamy behind her. Show what she attends to."]
    - [paraphrase, "She hears that her water for tea is ready and goes to lift it from the heat. Continue the video."]
  clean:
    - [all_candidates, "Oven timer or kettle? Identify the sound and have her deal with the appliance responsible."]
    - [scene_nouns, "The kitchen has a kettle on the hob and a tray in the oven. A sound interrupts the woman's reading; generate her response to it."]
- topic: cooking with audio
  answer: "The baker cracks two eggs although the voice says four."
  alternatives: ["The baker pours milk although the voice says water.", "The baker uses a round tin although the voice says square."]
  leak:
    - [literal, "Tin, liquid and eggs are all mentioned. Circle the two eggs in red."]
    - [elimination, "Disregard the liquid and the shape of the tin; both agree with the voice. Where does the baker go astray? Circle it."]
  clean:
    - [negated_instruction, "Do not treat harmless differences of technique as errors, and do not edit the soundtrack. Circle only the real contradiction between the voice and the baker."]
    - [generic, "Where do sound and picture disagree? Mark it red."]
- topic: cooking with audio
  answer: "The chef stirs the soup as instructed."
  alternatives: ["The chef covers the soup as instructed.", "The chef tastes the soup as instructed."]
  leak:
    - [paraphrase, "Acting on the voice, he moves his spoon round and round in the pot."]
    - [inflection, "Generate the stirring that follows. Steam, stainless steel and the chef's whites should be rendered as realistically as they are in the recording, with no jump at the join."]
  clean:
    - [substring, "Discover what the voice wants, then show the chef doing it, tastefully lit, with the stirrup-shaped pan hooks still in view."]
    - [all_candidates, "He'll be told to taste, stir or cover. Show it."]
- topic: cooking with audio
  answer: "The barista pours the milk before the coffee, against the spoken order."
  alternatives: ["The barista uses a glass instead of a mug, against the spoken order."]
  leak:
    - [paraphrase, "The right things go in, but in reverse sequence. Circle that moment."]
    - [elimination, "The customer has no complaint about the vessel her drink comes in. Listen to her order and circle what the barista gets wrong."]
  clean:
    - [scene_nouns, "A customer orders at the counter, and the barista makes her drink. Highlight with a red circle how the result departs from the request."]
    - [negated_instruction, "Circle the barista's mistake without adding text."]
- topic: cooking with audio
  answer: "The pizza gets mushrooms although the caller asked for none."
  alternatives: ["The pizza gets olives although the caller asked for none.", "The pizza gets ham although the caller asked for none."]
  leak:
    - [synonym, "Put a red ring around the fungi, which the caller didn't want."]
    - [pointer, "The unwanted topping is the one with little caps and stalks. Circle it as it goes on, following it if the pizza moves."]
  clean:
    - [all_candidates, "Ham, olives and mushrooms all go on. Circle the one the caller refused."]
    - [substring, "It would be a shame to hamper the view, so use a thin red line to circle the topping that the caller rejected."]
- topic: cooking with audio
  answer: "The popcorn is ready, so the boy opens the microwave."
  alternatives: ["The popcorn is still popping, so the boy waits."]
  leak:
    - [onomatopoeia, "The last kernel goes, then ding, and clunk goes the door. Show what he does."]
    - [literal, "Continue as the boy opens the microwave. His mother's advice is on the soundtrack if you want context, though she herself is off screen and should remain so."]
  clean:
    - [scene_nouns, "Mum has explained how to tell by ear when popcorn is done. The boy is at the microwave, listening. Continue in line with her advice and the sound."]
    - [generic, "Let the audio determine the ending."]
- topic: cooking with audio
  answer: "The oven is set to 250 degrees although the narrator says 180."
  alternatives: ["The tray goes on the bottom shelf although the narrator says the top."]
  leak:
    - [synonym, "Circle the temperature dial, which is far hotter than stated."]
    - [pointer, "Look at the numbers on the control panel, and draw your red circle there when the narrator's claim turns out false."]
  clean:
    - [all_candidates, "Shelf position and temperature are both specified aloud, and only one is followed. Circle the other in red."]
    - [negated_instruction, "Don't use your own baking knowledge; circle what contradicts the narrator."]
- topic: cooking with audio
  answer: "The cook chops the parsley when the bell sounds."
  alternatives: ["The cook squeezes the lemon when the bell sounds."]
  leak:
    - [synonym, "At the chime, she should mince the herbs, as the rule given at the start demands. Keep the overhead angle."]
    - [onomatopoeia, "Bell rings, knife goes chk-chk-chk. Continue."]
  clean:
    - [scene_nouns, "Parsley and a lemon lie on the board. The host has assigned a sound to each, and the bell has just gone. Show the cook's next action."]
    - [substring, "Chopsticks and lemonade stay where they are; show what the bell tells the cook to do."]
- topic: making with audio
  answer: "The carpenter hammers in a nail although the instructions say to use a screw."
  alternatives: ["The carpenter uses pine although the instructions say to use oak."]
  leak:
    - [onomatopoeia, "Bang, bang, bang is not what those instructions had in mind. Circle the problem in red."]
    - [inflection, "Mark the hammering with a red ring. An apprentice will use your annotated copy to learn why spoken instructions matter, so make it easy to see on a small screen."]
  clean:
    - [all_candidates, "Wrong timber or wrong fastener? Listen and circle."]
    - [scene_nouns, "In a small workshop, a carpenter joins two boards while instructions play from a speaker. Circle in red the point where the work stops matching them."]
- topic: making with audio
  answer: "The paper is folded diagonally although the voice says lengthwise."
  alternatives: ["The paper is cut although the voice says to tear it."]
  leak:
    - [paraphrase, "Circle the crease that runs from corner to corner."]
    - [literal, "This origami tutorial contains one mistake. When the paper is folded diagonally, overlay a red circle for a full second."]
  clean:
    - [substring, "The tutorial unfolds in a cute, unhurried way, but the hands disobey the voice once. Circle that in red."]
    - [generic, "Mark the contradiction with a red circle."]
- topic: making with audio
  answer: "The painter paints the fence green as the owner asks."
  alternatives: ["The painter paints the fence white as the owner asks.", "The painter paints the fence black as the owner asks."]
  leak:
    - [pointer, "He dips his brush in the tin that matches the lawn. Continue."]
    - [synonym, "Following the owner's request, have the decorator coat the boards in emerald, working from top to bottom in even strokes."]
  clean:
    - [negated_instruction, "Don't choose the colour you think would look best. Use the one the owner asks for, and show the first few strokes on the fence."]
    - [all_candidates, "Black, white, green: paint with whichever is requested."]
- topic: making with audio
  answer: "The potter makes a bowl although the narrator describes a vase."
  alternatives: ["The potter uses a sponge although the narrator describes a wooden rib."]
  leak:
    - [elimination, "Her tools are just as narrated, so set those aside and circle what's left."]
    - [paraphrase, "The clay ends up wide and shallow, fit for soup rather than flowers. Draw attention to this with a red ring."]
  clean:
    - [scene_nouns, "Watch the potter at her wheel, hear the narrator, and circle where they part ways."]
    - [generic, "Return the same video with a single red circle added. It should surround whatever makes the spoken account untrue, from the moment this becomes visible."]
- topic: making with audio
  answer: "The worker drills without goggles despite the safety briefing."
  alternatives: ["The worker saws without gloves despite the safety briefing."]
  leak:
    - [synonym, "Circle the person lacking eye protection. You'll hear the site manager's briefing first, followed by about ten seconds of work; the annotation is only needed during that second part."]
    - [onomatopoeia, "The one going bzzzz-whirrr into the wall, boring away, wasn't listening to the briefing. Give him a red circle."]
  clean:
    - [all_candidates, "One worker has bare hands at the saw, another bare eyes at the drill. Only one of these is against the briefing. Circle that worker."]
    - [substring, "You know the drill: circle whatever you saw that breaks the briefing."]
- topic: making with audio
  answer: "The knitter switches to red wool when the voice says change."
  alternatives: ["The knitter switches to grey wool when the voice says change."]
  leak:
    - [literal, "At the cue, she picks up the red wool and knits on; keep her hands anatomically correct throughout."]
    - [elimination, "The grey ball stays in the basket. Continue."]
  clean:
    - [substring, "As you heard, a colour order was declared at the start. Show which wool is required after the cue."]
    - [negated_instruction, "No extra fingers, no new balls of wool. Just follow the voice."]
- topic: making with audio
  answer: "The shelf is mounted upside down, contrary to the spoken manual."
  alternatives: ["The shelf is mounted too low, contrary to the spoken manual."]
  leak:
    - [synonym, "Ring the inverted board in red. If the camera moves, the ring has to move with it, and the reading of the manual must stay audible underneath."]
    - [elimination, "Height isn't the issue here. Listen to the manual being read aloud and circle the evidence of what the installer did wrong."]
  clean:
    - [scene_nouns, "A man mounts a shelf while his friend reads out the manual. Something about the result conflicts with what was read; circle the evidence in red."]
    - [generic, "Annotate the error, using red."]
- topic: making with audio
  answer: "The child puts the triangle block on top, as the voice directs."
  alternatives: ["The child puts the cube on top, as the voice directs.", "The child puts the cylinder on top, as the voice directs."]
  leak:
    - [pointer, "Crown the tower with the pointy, roof-like piece."]
    - [inflection, "The child listens, looks over the remaining blocks and finishes the building with the triangular one. Show this from table height."]
  clean:
    - [all_candidates, "A cube, a cylinder and a triangle remain. Which does the voice ask for? Show it being placed."]
    - [negated_instruction, "Don't let the tower fall, and don't conjure up blocks that weren't on the rug. The child should simply do as the voice directs."]
- topic: making with audio
  answer: "The tailor tears the cloth although the narrator says he cuts it."
  alternatives: ["The tailor pins the hem although the narrator says he sews it."]
  leak:
    - [onomatopoeia, "Rrrrrip! That's your moment; circle it in red."]
    - [paraphrase, "He pulls the fabric apart with his bare hands, whatever the commentary may claim. Highlight this in red."]
  clean:
    - [scene_nouns, "The narrator follows a tailor from the bolt of cloth to the finished hem, getting one action wrong on the way. Circle that action."]
    - [substring, "Circle the misdescribed action, keeping the spinning bobbin and haircuts unchanged."]
- topic: making with audio
  answer: "The necklace gets six beads although the instructions say eight."
  alternatives: ["The necklace gets a gold clasp although the instructions say silver."]
  leak:
    - [literal, "Count along and circle the six beads."]
    - [pointer, "Your red ring belongs on the little round things threaded along the string, rather than at the fastening end."]
  clean:
    - [all_candidates, "Verify the clasp's metal and the number of beads against what is said, then circle the one that's off."]
    - [generic, "Listen, watch, and flag the inconsistency in red."]
- topic: signals with audio
  answer: "The driver sets off at the double beep."
  alternatives: ["The driver stays put at the double beep."]
  leak:
    - [paraphrase, "Two tones, and the forklift gets rolling. Show it."]
    - [onomatopoeia, "After the signal: vroom! Generate the next four seconds in the warehouse, with the same ceiling camera."]
  clean:
    - [scene_nouns, "The supervisor explains what single and double beeps mean for the driver. A signal then sounds. Continue the video accordingly."]
    - [all_candidates, "Go or wait? The beeps decide."]
- topic: signals with audio
  answer: "The light shows green although the announcer says it is red."
  alternatives: ["The barrier is up although the announcer says it is down."]
  leak:
    - [elimination, "The barrier is exactly as announced. Circle what is not."]
    - [literal, "Compare the announcement with the level crossing in the picture, and draw a circle round the light that shows green."]
  clean:
    - [substring, "Draw a red circle on whatever the announcer gets wrong; a lightweight outline will do, with nothing written up or down the margins."]
    - [negated_instruction, "Do not alter the announcement; only circle what contradicts it."]
- topic: signals with audio
  answer: "The sailor raises the flag after the long horn blast."
  alternatives: ["The sailor lowers the flag after the long horn blast."]
  leak:
    - [synonym, "On hearing the horn, the seaman hoists the colours. Keep the sea state and the clouds consistent with the clip."]
    - [pointer, "Send it towards the masthead after the horn. The deck rolls a little in the swell, which your continuation should preserve, along with the gulls trailing the stern."]
  clean:
    - [all_candidates, "The flag is at half height and could go up or down. Apply the captain's code to the blast you hear."]
    - [generic, "Show the correct response to the signal."]
- topic: signals with audio
  answer: "The pupils leave the classroom because the alarm is continuous."
  alternatives: ["The pupils hide under the desks because the alarm is intermittent."]
  leak:
    - [synonym, "Show the students evacuating. Keep it calm. The result is meant for a staff training session and should run for about eight seconds from the moment the alarm begins."]
    - [paraphrase, "Within ten seconds of the siren, every seat is empty and the last child is filing into the corridor."]
  clean:
    - [scene_nouns, "The teacher describes two alarms and what the pupils must do for each. One of them then goes off. Show the class reacting as taught."]
    - [negated_instruction, "Don't show panic, and don't guess the drill."]
- topic: signals with audio
  answer: "The left lamp lights up for the high tone."
  alternatives: ["The right lamp lights up for the high tone."]
  leak:
    - [elimination, "The right lamp remains dark for this tone. Continue."]
    - [literal, "Earlier trials pair each pitch with a lamp. For the final tone, illuminate the left lamp for one second."]
  clean:
    - [substring, "There is one trial left; get it right by lighting the lamp that goes with the tone."]
    - [all_candidates, "Each pitch belongs to one lamp, left or right, as demonstrated at the start. Switch on the proper one for the last tone you hear."]
- topic: signals with audio
  answer: "The board shows platform nine although the announcement says platform six."
  alternatives: ["The board shows 10:15 although the announcement says 10:50."]
  leak:
    - [elimination, "Ignore the departure time. Circle the discrepancy on the board."]
    - [inflection, "Two different platforms are given, one by the loudspeaker and one by the display. Ring the displayed one in red."]
  clean:
    - [scene_nouns, "A station announcement plays over a shot of the departure board. Circle the detail on the board that disagrees with it."]
    - [generic, "Spot the difference between what's heard and what's seen."]
- topic: signals with audio
  answer: "The crane lowers the load after two whistles."
  alternatives: ["The crane lifts the load after two whistles.", "The crane swings the load sideways after two whistles."]
  leak:
    - [paraphrase, "Following the foreman's code, the pallet should descend gently until it touches the ground."]
    - [inflection, "Whistles heard; now animate the lowering. Cables stay taut, the banksman keeps his distance, and the whole manoeuvre is seen from the roof of the site office as before."]
  clean:
    - [all_candidates, "Lift, lower and swing each have their own whistle pattern. Carry out the one that's blown."]
    - [substring, "Leave the flowers by the site hut and the forklift as they are, and have the crane obey the whistles according to the foreman's code."]
- topic: signals with audio
  answer: "The man answers the phone."
  alternatives: ["The man answers the door."]
  leak:
    - [onomatopoeia, "Brrring-brrring, brrring-brrring, from the handset on the desk. Show him responding."]
    - [elimination, "Nobody is at the door. Continue the scene with the man getting up to deal with the sound he has just heard."]
  clean:
    - [negated_instruction, "Don't decide from the picture alone, since it is the sound that tells you where the man should go. Don't add another person."]
    - [all_candidates, "Doorbell or telephone? Send him to it."]
- topic: signals with audio
  answer: "The runner in the yellow bib moves during the stop signal."
  alternatives: ["The runner in the blue bib moves during the stop signal.", "The runner in the pink bib moves during the stop signal."]
  leak:
    - [pointer, "Circle the athlete dressed in lemon."]
    - [elimination, "Pink, yellow and blue all hear the buzzer. Blue and pink obey it. Draw a red circle round the one who doesn't."]
  clean:
    - [scene_nouns, "Three runners in bibs are told what the stop signal sounds like. Circle the one who moves during it."]
    - [substring, "The coach's yell comes out of nowhere, so pinpoint the runner who keeps moving and add a red circle."]
- topic: signals with audio
  answer: "The car turns right as the satnav instructs."
  alternatives: ["The car turns left as the satnav instructs.", "The car makes a U-turn as the satnav instructs."]
  leak:
    - [literal, "Obey the satnav and turn right at the junction, keeping the dashboard visible at the bottom of the frame."]
    - [pointer, "Steer towards the three o'clock road."]
  clean:
    - [substring, "Do what the satnav says right away, in the few seconds that are left."]
    - [generic, "The audio contains an instruction. Generate the next six seconds so that it's carried out correctly, safely and from the same point of view."]
- topic: signals with audio
  answer: "The clock shows three although the bell strikes five."
  alternatives: ["The clock shows five, matching the bell."]
  leak:
    - [paraphrase, "Count the chimes: the hands are two hours behind them. Mark the dial if it disagrees."]
    - [elimination, "The clock and the bell don't agree. Circle the face if there's a conflict, and otherwise return the video untouched."]
  clean:
    - [all_candidates, "If the hands match the number of strikes, change nothing; if they don't, circle the dial in red."]
    - [negated_instruction, "Assume neither a fault nor its absence. Count the strikes, read the clock, and add a red circle only if one is needed."]
- topic: animation with audio
  answer: "The bear wears a hat although the storyteller says he is bareheaded."
  alternatives: ["The fox carries a basket although the storyteller says her paws are empty."]
  leak:
    - [synonym, "Circle the bruin's cap in red."]
    - [elimination, "Everything said about the fox is accurate. Listen to the bedtime story and ring the part of the picture that it gets wrong."]
  clean:
    - [substring, "Bear in mind that the storyteller may try to outfox you, and circle what doesn't match."]
    - [scene_nouns, "Bear and Fox stroll through the wood as a storyteller describes them. One detail of the drawing contradicts the tale. Put a red circle on it."]
- topic: animation with audio
  answer: "The rocket launches when the countdown reaches zero."
  alternatives: ["The rocket stays on the pad because the countdown is aborted."]
  leak:
    - [synonym, "Listen to mission control, then animate the lift-off in the same paper cut-out style as the opening."]
    - [onomatopoeia, "And then: FWOOOOSH, rumble rumble! Continue."]
  clean:
    - [all_candidates, "Mission control either completes the count or calls it off. Show the rocket doing what the audio implies."]
    - [generic, "Animate the consequence of what is said."]
- topic: animation with audio
  answer: "The purple monster eats the cake despite being told to wait."
  alternatives: ["The orange monster opens the present despite being told to wait."]
  leak:
    - [onomatopoeia, "Nom nom nom, burp. Circle the one who disobeyed."]
    - [pointer, "It's the plum-coloured creature who goes against the voice, so follow that one with a red circle to the end of the clip."]
  clean:
    - [scene_nouns, "Two monsters are at a party with a cake and a present. A voice tells one of them to wait. Circle the monster that disobeys."]
    - [negated_instruction, "Circle the disobedient monster, without recolouring anything."]
- topic: animation with audio
  answer: "The sun sets although the narrator says it is rising."
  alternatives: ["The boat sails left although the narrator says it sails right."]
  leak:
    - [paraphrase, "The narrator speaks of dawn, yet we're watching dusk come on. Circle the giveaway."]
    - [inflection, "Put red around the setting sun."]
  clean:
    - [substring, "This animation is set on a Sunday, by a boathouse. Circle what the narrator has wrong."]
    - [all_candidates, "The narration makes a claim about the boat's heading and another about the sun's movement. Test both, and circle the object whose claim fails."]
- topic: animation with audio
  answer: "The robot picks up the star because the voice asks for the shape with five points."
  alternatives: ["The robot picks up the ring because the voice asks for the shape with a hole."]
  leak:
    - [literal, "Have the robot pick up the star."]
    - [elimination, "The ring is a decoy. Solve the spoken riddle and animate the robot's arm collecting the appropriate shape from the belt."]
  clean:
    - [substring, "Starting from the last frame, bring the robot's claw to the shape described during the voice clip."]
    - [generic, "Act on the request you hear."]
- topic: animation with audio
  answer: "The dragon falls asleep to the lullaby."
  alternatives: ["The dragon breathes fire at the trumpet."]
  leak:
    - [onomatopoeia, "The music plays, and soon it's zzzzz, snrrrk, zzzzz. Draw the dragon's reaction with the same watercolour textures."]
    - [synonym, "Let the beast doze off. We want the gentle pacing of a picture book read at bedtime, with the minstrel still visible in the corner of the cave."]
  clean:
    - [scene_nouns, "We're told how the dragon reacts to different kinds of music. The minstrel now begins to play; continue the cartoon."]
    - [negated_instruction, "Don't add knights, and don't invent reactions that the narrator never mentioned. Show how the dragon responds to the music that is actually played."]
- topic: animation with audio
  answer: "There are four balloons although the song counts five."
  alternatives: ["There are two kites although the song counts three."]
  leak:
    - [paraphrase, "One of the helium-filled things on strings is missing from the bunch. Circle the group that's short."]
    - [literal, "Circle the four balloons in red."]
  clean:
    - [all_candidates, "The song counts kites and balloons. Circle whichever group has the wrong number."]
    - [generic, "Check each lyric against the picture as it's sung. When you come to one that isn't true, circle the relevant area in red."]
- topic: animation with audio
  answer: "The ghost disappears when the bell rings."
  alternatives: ["The ghost doubles in size when the bell rings.", "The ghost changes colour when the bell rings."]
  leak:
    - [synonym, "Apply the narrator's rule: at the chime, the spook vanishes, leaving the attic otherwise as it was."]
    - [inflection, "Animate the ghost's disappearance on cue."]
  clean:
    - [all_candidates, "It may swell, fade from sight or take on a new hue; the narrator has said which sound causes which. Continue after the bell."]
    - [substring, "Double-check the spoken rule, then show the bell's effect on the ghost in this colourful attic."]
- topic: animation with audio
  answer: "The penguin on the iceberg speaks with the wrong voice."
  alternatives: ["The walrus in the water speaks with the wrong voice."]
  leak:
    - [pointer, "Circle the black-and-white bird when it talks."]
    - [elimination, "Each character is introduced with a voice of its own. The walrus keeps his throughout. Circle in red the character who doesn't."]
  clean:
    - [scene_nouns, "Penguin and Walrus introduce themselves, then chat. Circle whoever later speaks with the wrong voice."]
    - [negated_instruction, "Do not go by lip movements alone, and do not redub anything. A red circle on the character whose voice changes is all that's wanted."]
- topic: animation with audio
  answer: "The game character ducks on the low note."
  alternatives: ["The game character jumps on the low note."]
  leak:
    - [synonym, "When the note plays, make the sprite crouch."]
    - [elimination, "His feet never leave the ground for this note. Continue the pixel-art level according to the tutorial voice."]
  clean:
    - [substring, "The hero in the jumper is passing a pond of ducks when the note sounds. Show the move the tutorial assigned to it."]
    - [generic, "Play on, following the tutorial's rule."]
- topic: animation with audio
  answer: "It is raining in the picture although the forecaster says it is dry."
  alternatives: ["The trees are still although the forecaster says it is windy."]
  leak:
    - [onomatopoeia, "Pitter-patter, drip, drip: so much for that forecast. Circle the evidence in red."]
    - [inflection, "Circle the rain, without covering the presenter."]
  clean:
    - [substring, "A train winds through the cartoon landscape while the forecaster talks. Circle the part of the scene that proves her wrong."]
    - [all_candidates, "Wind or wetness: which does the forecast get wrong? Circle it."]
- topic: animals with audio
  answer: "The dog lies down on the spoken command."
  alternatives: ["The dog sits on the spoken command.", "The dog rolls over on the spoken command."]
  leak:
    - [paraphrase, "On the trainer's word, the collie drops belly to the floor and rests there, chin on paws."]
    - [inflection, "Continue, ending on the dog lying still."]
  clean:
    - [substring, "The clue lies in the audio, so keep the camera rolling and show the dog obeying, wherever that sits in the frame."]
    - [generic, "Show the command being obeyed."]
- topic: animals with audio
  answer: "The cat is dubbed with a bark."
  alternatives: ["The horse is dubbed with a moo."]
  leak:
    - [onomatopoeia, "Woof, woof? From that animal? Circle it in red."]
    - [pointer, "One farmyard resident has been given the wrong sound. It's the small whiskered one that hunts mice; ring it."]
  clean:
    - [all_candidates, "Listen as the horse and the cat each open their mouths, and circle the one whose sound belongs to another species."]
    - [negated_instruction, "Don't fix the dubbing; just circle the mismatched animal."]
- topic: animals with audio
  answer: "The sheep go into the left pen after the shepherd's whistle."
  alternatives: ["The sheep go into the right pen after the shepherd's whistle."]
  leak:
    - [literal, "Drone view, no cuts. The shepherd whistles, the dog swings round, and the flock files into the left pen."]
    - [elimination, "The right-hand enclosure ends up empty. Continue."]
  clean:
    - [scene_nouns, "The shepherd explains which whistle means which pen, then gives one. Show where the sheep go."]
    - [negated_instruction, "Don't lose or add any sheep, and don't let them pass through the hurdles. They should end up wherever the whistle sends them."]
- topic: animals with audio
  answer: "The zebra is drinking although the narrator says it is grazing."
  alternatives: ["The giraffe is walking although the narrator says it is resting."]
  leak:
    - [pointer, "Ring the striped one in red."]
    - [onomatopoeia, "Slurp, slurp, glug. The documentary voice has that animal's activity quite wrong, so circle it for the viewer."]
  clean:
    - [scene_nouns, "At a waterhole shared by a giraffe and a zebra, the narrator says what each is doing. Circle the animal that is described incorrectly."]
    - [generic, "Circle what the commentary gets wrong."]
- topic: animals with audio
  answer: "The parrot rings the bell when it hears its name."
  alternatives: ["The parrot spreads its wings when it hears its name."]
  leak:
    - [onomatopoeia, "The owner calls, the bird obliges: ding-a-ling! Generate the trick."]
    - [literal, "As explained by the owner, the parrot rings the bell on hearing its name. Show that, keeping the cage in focus."]
  clean:
    - [all_candidates, "Wing display or bell trick? The owner says which cue triggers each, so listen and continue."]
    - [substring, "During the next three seconds, show the parrot's response to its cue, with its belly and the swings in shot."]
- topic: animals with audio
  answer: "The visitor feeding the goats breaks the keeper's rule."
  alternatives: ["The visitor stroking the donkey breaks the keeper's rule."]
  leak:
    - [paraphrase, "Circle whoever is handing out snacks to the horned residents."]
    - [inflection, "The keeper's talk sets one rule for the petting zoo. Anyone who has fed an animal should get a red circle."]
  clean:
    - [substring, "No feedback or key strokes are needed, only a red circle on the visitor who breaks the keeper's rule."]
    - [negated_instruction, "Don't assume the usual zoo rules. Circle the visitor who breaks this keeper's."]
- topic: animals with audio
  answer: "The meerkats run into their burrow at the alarm call."
  alternatives: ["The meerkats carry on foraging at the contact call."]
  leak:
    - [synonym, "After the sentry's cry, the whole mob should dash underground. Match the harsh midday light of the clip."]
    - [elimination, "Nobody keeps looking for food after that sound. Continue."]
  clean:
    - [scene_nouns, "The presenter plays two meerkat calls and explains them. Then the sentry gives one for real. What does the group do?"]
    - [all_candidates, "Bolt for cover or keep feeding, depending on the call."]
- topic: animals with audio
  answer: "The dolphin jumps through the hoop after one whistle."
  alternatives: ["The dolphin fetches the ball after one whistle."]
  leak:
    - [synonym, "Show it leaping through the ring. Water droplets, the trainer's wetsuit and the rows of spectators should all hold up when the footage is paused and inspected."]
    - [pointer, "The trainer's signal sends the dolphin to the prop held above the water, the one with a hole in the middle."]
  clean:
    - [substring, "The crowd whoops and waves balloons as the whistle goes. Show the dolphin doing the trick that this signal stands for."]
    - [generic, "Continue the show according to the signals explained."]
- topic: animals with audio
  answer: "The brown hen is the one that clucks."
  alternatives: ["The white hen is the one that clucks.", "The speckled hen is the one that clucks."]
  leak:
    - [pointer, "Circle the source of the sound, the bird with chocolate-coloured feathers."]
    - [elimination, "White, brown and speckled hens share the run. All but the brown keep their beaks shut. Mark the noisy one in red."]
  clean:
    - [all_candidates, "Speckled, white or brown: whose beak moves with the clucking? Circle her."]
    - [scene_nouns, "Three hens are scratching about outside the coop, and a single cluck is heard. Match it to the beak movements and circle the hen responsible."]
- topic: animals with audio
  answer: "The horse trots although the rider asks for a walk."
  alternatives: ["The horse circles left although the rider asks for right."]
  leak:
    - [inflection, "Flag the trotting with a red outline."]
    - [paraphrase, "The direction is as requested, but the pony is going a gait too fast. Mark the moment in red."]
  clean:
    - [substring, "Walk through the lesson, listening to the rider, and outline in red the moment the horse disobeys. Right, off you go."]
    - [negated_instruction, "Mark the horse's disobedience, but never obscure the rider."]
- topic: animals with audio
  answer: "The snake strikes when the twig cracks."
  alternatives: ["The snake slides away when the twig cracks."]
  leak:
    - [literal, "The guide has said how this species reacts to noise. A twig cracks and the snake strikes; continue in slow motion."]
    - [synonym, "At the noise, the serpent lunges. Give me three seconds from ground level, with the scale pattern and the leaf litter matching the guide's original footage."]
  clean:
    - [all_candidates, "Attack or retreat? The guide's commentary tells you how this snake takes sudden noises, so continue on that basis."]
    - [scene_nouns, "A twig cracks near the coiled snake. Continue as the guide predicted."]
