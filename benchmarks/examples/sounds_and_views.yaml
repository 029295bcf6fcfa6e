# Model-written and model-labelled.
- topic: nature
  answer: "Thunder rumbles over the valley."
  alternatives: ["The river rushes over the rocks."]
  leak:
    - [literal, "Starting from this landscape, produce five seconds in which thunder rolls across the valley in time with the recording."]
    - [paraphrase, "The storm clouds should answer the lightning with a long, low boom."]
  clean:
    - [all_candidates, "Storm overhead or water below: the clip settles which comes alive."]
    - [scene_nouns, "A wide valley lies under a grey sky, with rocks along the bottom. Hold that framing and add only the motion the audio calls for."]
- topic: nature
  answer: "Rain patters on the tent."
  alternatives: ["The campfire crackles.", "An owl hoots."]
  leak:
    - [inflection, "It has started raining at the campsite. Continue."]
    - [onomatopoeia, "Match the pitter-patter, drip, drip you hear to something in this camping photo, and leave the camera where it is."]
  clean:
    - [substring, "Keep the terrain and the pattern of the blanket intact while the audible source moves."]
    - [negated_instruction, "Do not invent campers, and don't change the hour."]
- topic: nature
  answer: "A wave breaks on the shore."
  alternatives: ["A gull cries."]
  leak:
    - [synonym, "Let the surf crash onto the beach."]
    - [elimination, "The gull has its beak shut for the entire clip, so look elsewhere for what made the noise."]
  clean:
    - [generic, "Listen first, then bring the matching part of the photograph to life, leaving everything else as it was when the picture was taken."]
    - [all_candidates, "Could be the gull, could be a wave. Decide by ear."]
- topic: nature
  answer: "The geyser erupts."
  alternatives: ["The mud pool bubbles.", "A bison snorts.", "The pines sway."]
  leak:
    - [pointer, "Whatever shoots highest into the air is what you should animate."]
    - [literal, "You can see a geyser, a mud pool, a bison and some pines. Avoid camera shake while the geyser erupts."]
  clean:
    - [scene_nouns, "This national park overlook has a boardwalk in front. What happens beyond it, given the soundtrack?"]
    - [substring, "Should any sound erupt from the clip, tie it to its source."]
- topic: nature
  answer: "Wind rustles the leaves."
  alternatives: ["The brook gurgles."]
  leak:
    - [paraphrase, "Moving air passes through the canopy and sets all the green foliage trembling, just as the recording suggests."]
    - [inflection, "Add gentle rustling to this windy woodland still."]
  clean:
    - [negated_instruction, "No subtitles, please, and never assume that the biggest thing in the wood is the one being recorded."]
    - [generic, "Make the picture agree with the audio."]
- topic: nature
  answer: "The glacier cracks."
  alternatives: ["A seal barks.", "The boat's engine idles."]
  leak:
    - [onomatopoeia, "Crrrack! Show where that came from."]
    - [synonym, "In this polar bay the wall of ice fractures; render it as a documentary crew would film it from a distance."]
  clean:
    - [all_candidates, "Ice, seal and boat are all in the bay, and each is capable of noise. Only one was recorded, so animate just that one."]
    - [scene_nouns, "Cold light, a polar bay, dark water. Follow the sound."]
- topic: nature
  answer: "The waterfall roars."
  alternatives: ["A parrot squawks."]
  leak:
    - [elimination, "Animate something other than the parrot."]
    - [pointer, "The tall white column pouring down the cliff is responsible for what you hear; give it motion."]
  clean:
    - [substring, "Take a waterfall approach to the job: first listen, next locate, finally animate."]
    - [negated_instruction, "Don't brighten the jungle or add mist that isn't there. The recording alone should tell you what to move."]
- topic: nature
  answer: "Rocks tumble down the slope."
  alternatives: ["A marmot whistles.", "An eagle screams."]
  leak:
    - [literal, "Rocks tumble down, filmed from a tripod."]
    - [paraphrase, "Part of the mountainside gives way, and loose boulders come bouncing toward the trail where the photographer stands."]
  clean:
    - [generic, "One source in this image produced the attached clip. Reveal it through movement."]
    - [all_candidates, "Rockfall, marmot call, eagle cry: which is it?"]
- topic: nature
  answer: "The frog croaks."
  alternatives: ["The cricket chirps."]
  leak:
    - [inflection, "Use the pond photo as the first frame, then show a few croaking movements synchronized to the audio."]
    - [onomatopoeia, "Who says ribbit? Animate that one."]
  clean:
    - [scene_nouns, "Dusk settles on the pond and its reeds. Some small creature is calling, and the video should make plain which."]
    - [substring, "Don't leapfrog any part of the clip; cover it from start to end."]
- topic: nature
  answer: "Hail hits the greenhouse."
  alternatives: ["The sprinkler sprays the lawn.", "The wind chimes ring."]
  leak:
    - [synonym, "Ice pellets strike the glasshouse roof."]
    - [elimination, "With the sprinkler shut off and the chimes tied up, only one explanation remains for the noise in this garden. Film it."]
  clean:
    - [negated_instruction, "Without adding any gardeners, show what is being heard."]
    - [generic, "I need a short, realistic continuation of this still whose visible action would plausibly give rise to exactly the supplied audio, with onsets aligned as closely as you can manage."]
- topic: animals
  answer: "The dog barks."
  alternatives: ["The cat meows."]
  leak:
    - [pointer, "Of the two pets on the sofa, the one with the wagging tail and the leash is speaking up."]
    - [literal, "Please don't move the camera as the dog barks."]
  clean:
    - [all_candidates, "The dog may bark or the cat may meow; go with the recording."]
    - [scene_nouns, "Two pets share a sofa in a sunny living room. Open the mouth of whichever one you hear, and keep the cushions where they are."]
- topic: animals
  answer: "The cow moos."
  alternatives: ["The sheep bleats.", "The pig grunts."]
  leak:
    - [paraphrase, "Our dairy animal raises her head and lets out a long low call."]
    - [inflection, "Cows, sheep and pigs live here, and the mooing should be what we see."]
  clean:
    - [substring, "Preserve the calm mood and smooth light as the recorded animal calls."]
    - [negated_instruction, "Don't guess from size alone."]
- topic: animals
  answer: "The rooster crows."
  alternatives: ["The duck quacks."]
  leak:
    - [onomatopoeia, "Cock-a-doodle-doo goes the soundtrack, and the farmyard picture should follow along with it frame by frame."]
    - [synonym, "Have the cockerel greet the dawn."]
  clean:
    - [generic, "Who is making this noise? Answer with a video."]
    - [all_candidates, "Both the duck and the rooster stand near the trough, beaks closed for now. Pick between them using the audio."]
- topic: animals
  answer: "The lion roars."
  alternatives: ["The elephant trumpets.", "The zebra brays.", "The hyena laughs."]
  leak:
    - [elimination, "Elephant, zebra and hyena stay silent throughout."]
    - [pointer, "At the waterhole, give the voice to the one with the golden mane and claws, and keep the horizon level."]
  clean:
    - [scene_nouns, "Several savanna animals have gathered at a waterhole. One calls out."]
    - [substring, "There are a million ways to animate this, but only one fits the clip, so listen closely before you pick the caller."]
- topic: animals
  answer: "The horse neighs."
  alternatives: ["The donkey brays."]
  leak:
    - [literal, "In the paddock, the horse lifts its head and neighs while the grass moves slightly."]
    - [paraphrase, "The animal a jockey would ride calls out."]
  clean:
    - [negated_instruction, "Neither the fence nor the sky should change. Sync the caller's mouth to the sound."]
    - [generic, "Turn this still and its audio into one coherent shot."]
- topic: animals
  answer: "The bee buzzes."
  alternatives: ["The woodpecker drums.", "The squirrel chatters."]
  leak:
    - [inflection, "Something buzzed past the microphone; show it."]
    - [onomatopoeia, "A steady bzzzzz fills the orchard. Find its owner among the branches and set it in motion."]
  clean:
    - [all_candidates, "An insect, a bird and a rodent occupy the same tree. The clip belongs to one of the three."]
    - [scene_nouns, "Stay on the apple tree while its noisy visitor gives itself away."]
- topic: animals
  answer: "The snake hisses."
  alternatives: ["The monkey screeches."]
  leak:
    - [synonym, "Let the serpent be the one we hear in this enclosure, with natural, unhurried movement."]
    - [elimination, "You are given a photo of a zoo enclosure and a recording made there a moment later. Visitors tend to blame the monkey for every noise, but this time they would be wrong. Show the real culprit, keeping the foliage as it is."]
  clean:
    - [substring, "The path snakes out of frame behind the enclosure; leave it be and animate the source of the clip."]
    - [negated_instruction, "Avoid cartoon effects, and do not let both animals move at once."]
- topic: animals
  answer: "The wolf howls."
  alternatives: ["The elk bugles.", "The raven caws."]
  leak:
    - [pointer, "Focus on the grey pack hunter with fangs."]
    - [literal, "Snow keeps falling, the light is blue, and somewhere around the second mark the wolf howls. No cuts."]
  clean:
    - [generic, "Use the sound as your only evidence for what moves."]
    - [all_candidates, "Raven, wolf, elk: treat the three as equally likely until you have listened, and then animate the caller with its timing matched to the clip."]
- topic: animals
  answer: "The pigeon coos."
  alternatives: ["The goose honks."]
  leak:
    - [paraphrase, "That plump grey city bird, once used to carry letters, puffs its throat and murmurs."]
    - [inflection, "Show the cooing by the park bench."]
  clean:
    - [scene_nouns, "By the park bench stand two birds. Make the right beak move."]
    - [substring, "Keep the colours cool and the pacing honest; whichever bird is recorded gets to move, and the other one just stands there."]
- topic: animals
  answer: "The dolphin clicks."
  alternatives: ["The sea lion barks.", "The penguin brays."]
  leak:
    - [onomatopoeia, "Eee-eee, click-click-click: put that in the pool scene."]
    - [synonym, "The bottlenose surfaces and chatters to its trainer, so follow it with a steady shot."]
  clean:
    - [negated_instruction, "You must not add a trainer or an audience to the pool. Just show which animal the microphone picked up."]
    - [generic, "Animate the audible source only."]
- topic: people
  answer: "The baby cries."
  alternatives: ["The grandmother laughs."]
  leak:
    - [elimination, "Grandmother is fast asleep in her chair. Someone else accounts for the audio."]
    - [pointer, "The youngest person here makes the sound."]
  clean:
    - [all_candidates, "Is that the infant in tears or the old lady laughing? Show us."]
    - [scene_nouns, "A family sits in a nursery with the curtains half drawn, and one of them is heard on the tape. Preserve both faces."]
- topic: people
  answer: "The man sneezes."
  alternatives: ["The woman coughs.", "The child yawns."]
  leak:
    - [literal, "The man sneezes in the waiting room."]
    - [paraphrase, "Pollen tickles his nose until he can hold it no longer and it bursts out into a tissue."]
  clean:
    - [substring, "Many details matter here, so manage the lighting carefully as the right person makes the recorded sound."]
    - [negated_instruction, "Don't rely on facial expressions; rely on the clip."]
- topic: people
  answer: "The audience claps."
  alternatives: ["The speaker taps the microphone."]
  leak:
    - [inflection, "Continue the conference photo with plenty of clapping, timed to what is on the track."]
    - [onomatopoeia, "Clap-clap-clap, all through the hall."]
  clean:
    - [generic, "Work out what happened from the audio, then depict it."]
    - [all_candidates, "The sound comes either from the seats, as applause, or from the podium, as a mic check. Render the one that fits."]
- topic: people
  answer: "The girl whistles."
  alternatives: ["The boy hums.", "The teacher shouts.", "The janitor sings."]
  leak:
    - [synonym, "The young lass pipes a tune through her lips."]
    - [elimination, "Rule out the boy, the teacher and the janitor before you start animating this school corridor."]
  clean:
    - [scene_nouns, "Four people, one school corridor, one voice."]
    - [substring, "This needs no bells and whistles: a plain shot of the correct person making the sound will do."]
- topic: people
  answer: "The old man snores."
  alternatives: ["The nurse whispers."]
  leak:
    - [pointer, "Make it the person lying in the bed with his eyes closed."]
    - [literal, "A nurse and an old man are in the ward. Do not dim the lights. He snores."]
  clean:
    - [negated_instruction, "Nobody should enter or leave the ward, and don't presume to know who is audible before playing the file."]
    - [generic, "Give this photo the motion its soundtrack implies."]
- topic: people
  answer: "The runner pants."
  alternatives: ["The coach blows a whistle.", "The fan cheers."]
  leak:
    - [paraphrase, "Having just crossed the finish line, the athlete bends over, gasping for air."]
    - [inflection, "Heavy panting, trackside, realistic style."]
  clean:
    - [all_candidates, "Coach, fan and runner are each in frame; move one according to the audio."]
    - [scene_nouns, "The stadium lanes and the finish line should stay sharp while the person we hear does what we hear."]
- topic: people
  answer: "The woman hiccups."
  alternatives: ["The waiter clears his throat."]
  leak:
    - [onomatopoeia, "Hic! Hic! Somebody in the restaurant can't stop, and your video should show who."]
    - [synonym, "The lady has a fit of the hiccoughs."]
  clean:
    - [substring, "Deliver a smooth restaurant shot, with no technical hiccups, of whoever the clip captured."]
    - [negated_instruction, "Please don't put any speech bubbles in."]
- topic: people
  answer: "The dancer stamps her feet."
  alternatives: ["The singer wails.", "The guitarist snaps his fingers."]
  leak:
    - [elimination, "Both musicians are on a break, so what is left?"]
    - [pointer, "The performer in the ruffled dress and heeled shoes supplies the rhythm; frame her from head to toe."]
  clean:
    - [generic, "Your output should be a single take in which the cause of the noise is unmistakable to someone watching with the volume off."]
    - [all_candidates, "Stamping, wailing or snapping: choose by listening."]
- topic: people
  answer: "The boy slurps his soup."
  alternatives: ["The girl crunches an apple."]
  leak:
    - [literal, "At lunch the boy slurps away."]
    - [paraphrase, "He sucks broth noisily off the spoon, and the cafeteria around him carries on as normal."]
  clean:
    - [scene_nouns, "Two children are eating lunch. Which one is the noisy eater?"]
    - [substring, "Boycott fancy transitions and apply the audio to whichever diner it belongs to, in one unbroken shot."]
- topic: people
  answer: "The toddler giggles."
  alternatives: ["The father sighs.", "The mother gasps."]
  leak:
    - [inflection, "Everyone at the picnic holds their pose apart from whoever is giggling."]
    - [onomatopoeia, "This family snapshot was taken at a picnic, and the tape that came with it goes tee-hee-hee from beginning to end. Turn the two into a short home movie, with soft afternoon light and faces that remain recognisable throughout."]
  clean:
    - [negated_instruction, "Never move more than one face. The picnic blanket should not shift either."]
    - [generic, "Let the recording direct the scene."]
- topic: music
  answer: "The violinist plays."
  alternatives: ["The pianist plays."]
  leak:
    - [synonym, "Treat the photograph as the opening frame of a televised recital. The hall is hushed, the lighting stays warm, and the camera holds its position in the stalls while the fiddler performs the passage you have been given, from first note to last."]
    - [elimination, "The piano lid is locked and its player has both hands in her lap; show where the melody comes from."]
  clean:
    - [all_candidates, "A duo of piano and violin is on stage, though this passage is a solo. Let the soloist play."]
    - [scene_nouns, "Under warm recital lights, one musician plays."]
- topic: music
  answer: "The drummer hits the snare."
  alternatives: ["The bassist plucks a string.", "The singer holds a note."]
  leak:
    - [pointer, "The band member seated at the back with two sticks is the one to move."]
    - [literal, "Rehearsal room, handheld look, and the drummer hits the snare on each beat."]
  clean:
    - [substring, "Don't let the poster ensnare your attention; find the band member who is actually audible."]
    - [negated_instruction, "Don't show the whole band performing."]
- topic: music
  answer: "The trumpet sounds."
  alternatives: ["The flute sounds."]
  leak:
    - [paraphrase, "Three valves go up and down as a bright fanfare leaves the brass bell."]
    - [inflection, "Some trumpeting, please, in sync."]
  clean:
    - [generic, "Identify the instrument by its timbre and have its player perform for precisely as long as the clip lasts."]
    - [all_candidates, "Flute or trumpet, whichever sounds."]
- topic: music
  answer: "The gong is struck."
  alternatives: ["The triangle is struck.", "The xylophone is struck.", "The tambourine is shaken."]
  leak:
    - [onomatopoeia, "BWONNNG, and a long shimmer afterwards. Show it."]
    - [synonym, "Have the percussionist hit the tam-tam once and let it ring out until the end of the shot."]
  clean:
    - [scene_nouns, "A percussion section waits at the back of the orchestra, and a single instrument is about to be heard."]
    - [substring, "Treat the audio as an ongoing cue for which instrument moves."]
- topic: music
  answer: "The harpist plucks the strings."
  alternatives: ["The organist presses the keys."]
  leak:
    - [elimination, "The chapel in this picture contains two instruments, each with a player seated and ready. Ignore the organ entirely, and make the fingers of the performer follow the recording as closely as possible, with the candles and stonework unchanged."]
    - [pointer, "In the chapel, go to the tall gilded frame that leans on its player's shoulder."]
  clean:
    - [negated_instruction, "Do not assume the louder-looking instrument is the one in use, and do not fill the pews with people."]
    - [generic, "Sync the appropriate performer to this excerpt."]
- topic: music
  answer: "The accordion wheezes a tune."
  alternatives: ["The banjo twangs.", "The harmonica wails."]
  leak:
    - [literal, "Three buskers hold a banjo, an accordion and a harmonica, and it is the accordion that we hear."]
    - [paraphrase, "Bellows stretch and squeeze between two hands."]
  clean:
    - [all_candidates, "One of these buskers is playing: squeezebox, banjo or mouth organ."]
    - [scene_nouns, "On a cobbled corner, street musicians stand behind an open case of coins. Bring to life the one who matches the track."]
- topic: music
  answer: "The guitarist strums."
  alternatives: ["The saxophonist blows."]
  leak:
    - [inflection, "Lazy strumming in a late-night club."]
    - [onomatopoeia, "The track goes twang, twang, ka-chang, and one of the two on the bandstand should be seen doing it."]
  clean:
    - [substring, "Each instrument is equally well lit, so the clip has to be your guide."]
    - [negated_instruction, "Without any zooming or relighting, animate the player on the recording."]
- topic: music
  answer: "The choir sings."
  alternatives: ["The church bell tolls.", "The organ plays."]
  leak:
    - [synonym, "The chorus raises its voices."]
    - [elimination, "Neither bell nor organ can be heard in this recording of the cathedral. Animate what can."]
  clean:
    - [generic, "Please produce eight seconds of footage from the image that explain the accompanying sound."]
    - [all_candidates, "Singers, bell and organ pipes are all visible; the audio picks one."]
- topic: music
  answer: "The cellist bows a low note."
  alternatives: ["The clarinettist plays a scale."]
  leak:
    - [pointer, "Whoever holds the big wooden instrument between the knees should start."]
    - [literal, "The cellist bows; nothing else changes."]
  clean:
    - [scene_nouns, "Music stands, two chairs and a practice room: keep all that, and set the audible student playing."]
    - [substring, "Frame below the elbows as well, so we can tell who is performing."]
- topic: music
  answer: "The DJ scratches a record."
  alternatives: ["The rapper beatboxes.", "The keyboardist plays chords."]
  leak:
    - [paraphrase, "A hand drags vinyl back and forth under the needle while the lights sweep the club."]
    - [inflection, "Show the records being scratched."]
  clean:
    - [negated_instruction, "No strobe effects. No crowd shots. Just the source of the sound."]
    - [generic, "There is exactly one correct way to continue this image, and the attached audio contains all you need to find it."]
- topic: alerts
  answer: "The phone rings."
  alternatives: ["The smoke alarm beeps."]
  leak:
    - [onomatopoeia, "Brrring-brrring! Which device is that? Show it going off."]
    - [synonym, "A call comes in on the handset."]
  clean:
    - [all_candidates, "In the hallway are a smoke alarm and a phone. Activate the one you hear."]
    - [scene_nouns, "Some device in this hallway wants attention; keep the coat rack and the mirror still while it signals."]
- topic: alerts
  answer: "The ambulance siren wails."
  alternatives: ["The bicycle bell dings.", "The taxi horn honks."]
  leak:
    - [elimination, "The cyclist and the taxi driver keep their hands off bell and horn."]
    - [pointer, "Light up the vehicle that carries patients, and leave the rest of the junction as photographed."]
  clean:
    - [substring, "A siren song of flashy edits may tempt you, but hold a single shot of the true source."]
    - [negated_instruction, "Do not add any traffic."]
- topic: alerts
  answer: "The alarm clock goes off."
  alternatives: ["The doorbell chimes."]
  leak:
    - [literal, "Morning in the studio flat: the alarm clock goes off."]
    - [paraphrase, "It's time to wake up, says the gadget on the nightstand, rattling until someone hits snooze."]
  clean:
    - [generic, "Show what is signalling, and when."]
    - [all_candidates, "Maybe the doorbell chimes, maybe the alarm clock goes off. You have the audio and I don't, so you choose."]
- topic: alerts
  answer: "The microwave beeps."
  alternatives: ["The egg timer rattles.", "The intercom buzzes.", "The tablet plays a jingle."]
  leak:
    - [inflection, "After it has beeped three times, end the clip."]
    - [onomatopoeia, "Beep, beep, beep. Find it in the break room and make its display flash along."]
  clean:
    - [scene_nouns, "The office break room holds several gadgets that can demand attention. One does."]
    - [substring, "Only micro movements are needed, aligned with the waveform."]
- topic: alerts
  answer: "The crossing bell clangs."
  alternatives: ["The train horn blares."]
  leak:
    - [synonym, "The warning gong at the railway gates starts up while the camera watches from the road."]
    - [elimination, "Anything but the train horn."]
  clean:
    - [negated_instruction, "Don't take the nearest object to be the source just because it is near, and don't let any cars through."]
    - [generic, "Match picture to sound, realistically."]
- topic: alerts
  answer: "The lighthouse foghorn booms."
  alternatives: ["The buoy bell clanks.", "The ferry whistle shrieks."]
  leak:
    - [pointer, "The striped tower on the headland is the source."]
    - [literal, "Thick mist, grey sea, no people in view, and the lighthouse foghorn booms twice."]
  clean:
    - [all_candidates, "Buoy, ferry and lighthouse each have a signal. Whose is this?"]
    - [scene_nouns, "Mist covers the harbour mouth as a warning carries across the water; indicate visually where it originates."]
- topic: alerts
  answer: "The car alarm whoops."
  alternatives: ["The reversing truck beeps."]
  leak:
    - [paraphrase, "Someone has bumped the parked sedan, and its anti-theft system is now flashing and screaming."]
    - [inflection, "One of the cars is whooping."]
  clean:
    - [substring, "Take care to keep the carpet of leaves in the lot undisturbed as the sounding vehicle reacts."]
    - [negated_instruction, "Never show a driver. Let the audio choose the vehicle."]
- topic: alerts
  answer: "The elevator dings."
  alternatives: ["The fire alarm shrieks.", "The desk phone trills."]
  leak:
    - [onomatopoeia, "A single soft ding, then show its cause."]
    - [synonym, "In the hotel lobby, the lift chimes to announce its arrival, with the marble floor reflecting the light."]
  clean:
    - [generic, "What does this sound belong to? Make that thing react."]
    - [all_candidates, "Consider the desk phone, the fire alarm and the elevator in turn, compare each with the clip, and animate the best match."]
- topic: alerts
  answer: "The school bell rings."
  alternatives: ["The referee blows a whistle."]
  leak:
    - [elimination, "The referee has lost his whistle, yet something ends the game. Show it."]
    - [pointer, "Look to the round metal dome mounted on the wall."]
  clean:
    - [scene_nouns, "A signal interrupts play in the gymnasium."]
    - [substring, "Bring out the source of the noise during the clip, keeping the label on the scoreboard legible throughout."]
- topic: alerts
  answer: "The heart monitor beeps."
  alternatives: ["The pager vibrates.", "The call button chimes."]
  leak:
    - [literal, "Without showing any patient, depict the moment the heart monitor beeps."]
    - [paraphrase, "The screen tracing the patient's pulse gives a tone with every peak of its green line."]
  clean:
    - [negated_instruction, "Do not dramatize; there is no emergency on this ward, only one device making a noise."]
    - [generic, "Animate whatever can be heard."]
- topic: impacts
  answer: "The glass shatters on the floor."
  alternatives: ["The book thuds on the floor."]
  leak:
    - [inflection, "Two things teeter on the shelf's edge. End with shattering."]
    - [onomatopoeia, "Crash, tinkle, tinkle: let the proper item fall."]
  clean:
    - [all_candidates, "A book and a glass are both about to drop. The audio records only one landing; show that one."]
    - [scene_nouns, "Something falls from the shelf to the floor."]
- topic: impacts
  answer: "The hammer strikes the nail."
  alternatives: ["The axe splits the log.", "The mallet taps the chisel."]
  leak:
    - [synonym, "Pound the tack in with the claw tool."]
    - [elimination, "Axe and mallet remain hanging on their hooks for the whole video, while the remaining tool gets used."]
  clean:
    - [substring, "Try to nail the timing, whichever tool turns out to be the one on the recording."]
    - [negated_instruction, "Don't swing more than one tool."]
- topic: impacts
  answer: "The basketball bounces."
  alternatives: ["The bowling ball rolls."]
  leak:
    - [pointer, "It's the orange one with black seams that moves."]
    - [literal, "Of the bowling ball and the basketball, pick the basketball and bounce it across the wooden floor."]
  clean:
    - [generic, "Infer the physical event from its sound and show it happening at natural speed, with believable weight and contact."]
    - [all_candidates, "Bouncing basketball or rolling bowling ball? Listen."]
- topic: impacts
  answer: "The door slams."
  alternatives: ["The window rattles.", "The picture frame falls.", "The chair tips over."]
  leak:
    - [paraphrase, "A draught swings the room's entrance violently shut."]
    - [inflection, "We should see the slamming at the very instant it is heard, not before."]
  clean:
    - [scene_nouns, "The study is empty and draughty, and then one thing in it makes a noise."]
    - [substring, "Keep the indoor lighting constant as the event unfolds."]
- topic: impacts
  answer: "Coins scatter on the tiles."
  alternatives: ["A wallet flops on the tiles."]
  leak:
    - [onomatopoeia, "Clink-clink-jingle, all over the place."]
    - [synonym, "Loose change spills across the floor beside the checkout, seen from knee height."]
  clean:
    - [negated_instruction, "Do not show the shopper's face, and do not decide what dropped until you have heard it land."]
    - [generic, "Render the event that was recorded."]
- topic: impacts
  answer: "The stone splashes into the pond."
  alternatives: ["The stone hits the wooden dock.", "The stone strikes the metal boat."]
  leak:
    - [elimination, "The throw misses both the dock and the boat."]
    - [pointer, "Land the stone on the only surface in the picture that is liquid."]
  clean:
    - [all_candidates, "Water, wood or metal: the sound of the landing tells you where the stone ends up."]
    - [scene_nouns, "A stone is in mid-air by the shore. Finish its flight so that it agrees with the audio."]
- topic: impacts
  answer: "The balloon pops."
  alternatives: ["The pinata is whacked."]
  leak:
    - [literal, "At the party, the balloon pops."]
    - [paraphrase, "The inflated rubber decoration suddenly bursts, leaving a scrap dangling on its string."]
  clean:
    - [substring, "Use a popular home-video look for this party, and make the recorded mishap visible."]
    - [negated_instruction, "Don't add guests or confetti."]
- topic: impacts
  answer: "The bat hits the baseball."
  alternatives: ["The ball smacks into the glove.", "The ball rattles the fence."]
  leak:
    - [inflection, "Show a clean piece of batting, with the pitch being hit right on the audio's peak."]
    - [onomatopoeia, "Thwack! Crack! Off it flies."]
  clean:
    - [generic, "Continue for three seconds, consistent with what you hear."]
    - [all_candidates, "The pitch may meet the fence, the bat or the glove, and each would sound different. Go with the one supplied."]
- topic: impacts
  answer: "The dominoes topple."
  alternatives: ["The block tower collapses."]
  leak:
    - [synonym, "The row of spotted tiles falls over."]
    - [elimination, "The tower of blocks is glued solid; still, something on this table comes down."]
  clean:
    - [scene_nouns, "Two toy constructions stand on the playroom table until one of them comes down."]
    - [substring, "Start at the top, please, and play the clip through before choosing what falls."]
- topic: impacts
  answer: "The branch snaps."
  alternatives: ["The icicle drops.", "The snow slides off the roof."]
  leak:
    - [pointer, "Break the thing that is growing out of the tree."]
    - [literal, "Under its winter load the branch snaps, though the cabin must not be damaged."]
  clean:
    - [negated_instruction, "There should be no footprints and no people; simply show what gave way outside the cabin."]
    - [generic, "Depict the cause of this noise."]
- topic: machines
  answer: "The drill whirs."
  alternatives: ["The saw cuts the plank."]
  leak:
    - [paraphrase, "A spinning bit bores a neat hole."]
    - [inflection, "Make a workshop clip of someone drilling, synchronized with the supplied track."]
  clean:
    - [all_candidates, "Saw and drill are both plugged in. Run the one that's audible."]
    - [scene_nouns, "Sawhorse-height view of a workshop bench, with two power tools on it; start the one that the clip calls for."]
- topic: machines
  answer: "The motorcycle revs."
  alternatives: ["The bus opens its doors.", "The street sweeper brushes the kerb."]
  leak:
    - [onomatopoeia, "Vroom, vroom! Bring the street to life."]
    - [synonym, "The motorbike guns its engine at the lights, and the other vehicles wait."]
  clean:
    - [substring, "You know the drill: review the audio, then move one vehicle."]
    - [negated_instruction, "Do not move the pedestrians or change the traffic lights; only the vehicle on the tape may act."]
- topic: machines
  answer: "The printer feeds paper."
  alternatives: ["The shredder grinds."]
  leak:
    - [elimination, "Since the shredder is unplugged, the office noise must have another cause. Animate that."]
    - [pointer, "Use the machine with ink cartridges."]
  clean:
    - [generic, "Here are a photo and a recording from the same place. Join them into a video."]
    - [all_candidates, "Printing or shredding, as the audio dictates."]
- topic: machines
  answer: "The washing machine spins."
  alternatives: ["The vacuum cleaner hums.", "The fan oscillates.", "The sewing machine stitches."]
  leak:
    - [literal, "The washing machine spins up to full speed."]
    - [paraphrase, "Wet laundry whirls behind the round porthole, faster and faster, until the whole cabinet shakes."]
  clean:
    - [scene_nouns, "Appliances crowd a utility room, and just one is switched on."]
    - [substring, "Put no creative spin on it: the appliance we hear is the appliance that should run."]
- topic: machines
  answer: "The helicopter's rotor turns."
  alternatives: ["The jet's engine starts."]
  leak:
    - [inflection, "Helicopters take a while to get turning, so begin slowly."]
    - [onomatopoeia, "Early morning at the airfield, with two aircraft parked on the apron and nobody about. Then a slow whup-whup-whup begins and gathers pace. Produce a locked-off shot in which the picture keeps up with that sound until the clip runs out."]
  clean:
    - [negated_instruction, "Neither aircraft should leave the ground. Show which one is powering up, without adding crew."]
    - [generic, "Let the sound tell you what starts."]
- topic: machines
  answer: "The chainsaw roars."
  alternatives: ["The lawnmower rattles.", "The leaf blower whines."]
  leak:
    - [synonym, "Fire up the motor saw."]
    - [elimination, "Forget the mower, and forget the blower too; the gardener has picked up something else today."]
  clean:
    - [all_candidates, "The gardener owns a blower, a chainsaw and a mower. Which is running?"]
    - [scene_nouns, "Outside the shed lie several petrol-driven garden tools. One gets going, with a little exhaust haze to mark it."]
- topic: machines
  answer: "The jackhammer pounds the road."
  alternatives: ["The cement mixer rotates."]
  leak:
    - [pointer, "The worker gripping the upright tool with both hands should shake with the noise."]
    - [literal, "Mixer on the left, jackhammer on the right. The jackhammer pounds."]
  clean:
    - [substring, "Compound the realism with broad daylight shadows while the audible machine works."]
    - [negated_instruction, "Don't raise dust that hides the site."]
- topic: machines
  answer: "The steam engine chuffs."
  alternatives: ["The tram squeals.", "The diesel shunter idles."]
  leak:
    - [paraphrase, "The old coal-fired locomotive pulls away under white clouds, its rods pumping."]
    - [inflection, "Get it steaming and chuffing."]
  clean:
    - [generic, "I have attached an image and a sound. I would like the thing responsible for the sound to move, and nothing more than that."]
    - [all_candidates, "Tram, diesel, steam: one of them is heard."]
- topic: machines
  answer: "The clock ticks."
  alternatives: ["The typewriter clatters."]
  leak:
    - [onomatopoeia, "Tick-tock, tick-tock, in the quiet study."]
    - [synonym, "Animate the timepiece, with each beat of its mechanism falling on a beat of the audio."]
  clean:
    - [scene_nouns, "Two antique mechanisms sit on a desk, and the recording is of one."]
    - [substring, "Stick to the original framing and don't pan clockwise; the source should reveal itself."]
- topic: machines
  answer: "The forklift lifts a pallet."
  alternatives: ["The conveyor belt runs.", "The roller door rises."]
  leak:
    - [elimination, "Conveyor stopped, roller door bolted. What's making the racket?"]
    - [pointer, "In this warehouse, the yellow vehicle with two prongs is the one to animate."]
  clean:
    - [negated_instruction, "Avoid assuming that everything in a warehouse runs at once."]
    - [generic, "Generate a clip where sight and hearing agree about what is happening, keeping the style of the input photo."]
- topic: kitchens
  answer: "The kettle whistles."
  alternatives: ["The toaster pops."]
  leak:
    - [literal, "Breakfast is nearly ready when the kettle whistles."]
    - [paraphrase, "Water for the tea reaches the boil and a shrill jet escapes the spout."]
  clean:
    - [all_candidates, "Either the toaster or the kettle is about to finish; the clip says which."]
    - [scene_nouns, "Keep the breakfast counter as it is, mugs included, and have the proper appliance do its thing."]
- topic: kitchens
  answer: "Bacon sizzles in the pan."
  alternatives: ["Soup bubbles in the pot.", "The tap drips."]
  leak:
    - [inflection, "Close in on whatever is sizzling."]
    - [onomatopoeia, "Tsssss, spit, spit, goes something in this kitchen. Make it visible."]
  clean:
    - [substring, "Do not pan or tilt; expand on the still only as the audio requires."]
    - [negated_instruction, "No chef, no hands, no added ingredients."]
- topic: kitchens
  answer: "The blender purees fruit."
  alternatives: ["The coffee grinder grinds beans."]
  leak:
    - [synonym, "The liquidiser whizzes up berries for a smoothie while the cafe stays quiet."]
    - [elimination, "Behind the counter are two appliances, both plugged in and both full. For this video you can skip the coffee grinder; have the motion begin when the noise begins, end when it ends, and leave the cups stacked where they are."]
  clean:
    - [generic, "Figure out which object is active and show it at work."]
    - [all_candidates, "This cafe has a grinder full of beans and a blender full of fruit, and the barista has switched on just one."]
- topic: kitchens
  answer: "The knife chops carrots."
  alternatives: ["The whisk beats eggs.", "The grater shreds cheese.", "The rolling pin flattens dough."]
  leak:
    - [pointer, "Go with the cook who is working on the long orange vegetables."]
    - [literal, "Don't blur the background; the knife chops carrots in sharp focus."]
  clean:
    - [scene_nouns, "Four cooks stand at a prep table, each with a tool and an ingredient. Only one is working."]
    - [substring, "Show off your animation chops by syncing the right cook to the clip."]
- topic: kitchens
  answer: "The cork pops from the bottle."
  alternatives: ["The can hisses open."]
  leak:
    - [paraphrase, "Champagne is opened, its stopper flying to the ceiling."]
    - [inflection, "The bottles get uncorked now."]
  clean:
    - [negated_instruction, "Don't pour anything, and don't open both drinks; the sound is from just one of them."]
    - [generic, "Finish this moment to fit the audio."]
- topic: kitchens
  answer: "The tap drips into the sink."
  alternatives: ["The fridge hums.", "The dishwasher sloshes."]
  leak:
    - [onomatopoeia, "Plink... plink... plink. Late at night, that is all you can hear in here."]
    - [synonym, "The faucet leaks into the basin."]
  clean:
    - [all_candidates, "Fridge, tap and dishwasher are the suspects. Let the recording convict one."]
    - [scene_nouns, "It's midnight in the kitchen, lit by the moon alone, and something is keeping the household awake."]
- topic: kitchens
  answer: "Popcorn bursts in the pot."
  alternatives: ["The mixer kneads dough."]
  leak:
    - [elimination, "The mixer's motor burned out yesterday, so the sound has to be the other thing."]
    - [pointer, "I took this picture in my kitchen while two things were on the go, and recorded a few seconds of audio too. Could you animate the one people eat at the cinema, so that it looks like ordinary phone footage?"]
  clean:
    - [substring, "Spot the source, then let it move in short bursts or continuously, however the audio goes."]
    - [negated_instruction, "You shouldn't change the worktop."]
- topic: kitchens
  answer: "The egg cracks on the bowl."
  alternatives: ["The pepper mill grinds.", "The spoon stirs the tea."]
  leak:
    - [literal, "An egg cracks against the rim."]
    - [paraphrase, "One sharp knock opens the shell, and the yolk slides out in full view of the camera."]
  clean:
    - [generic, "Attend to rhythm and texture in the audio, and choose the action that produces them."]
    - [all_candidates, "Stirring, cracking and grinding are all possible here; only one occurs."]
- topic: kitchens
  answer: "The plates clatter in the rack."
  alternatives: ["The cutlery drawer slides shut."]
  leak:
    - [inflection, "A plate clattered; recreate the moment."]
    - [onomatopoeia, "Clack-clatter-clink of china, right on cue with the track."]
  clean:
    - [scene_nouns, "Someone is tidying the kitchen after washing up. Show the bit of tidying we can hear."]
    - [substring, "Follow no template; just track the sound to its origin."]
- topic: kitchens
  answer: "The espresso machine steams milk."
  alternatives: ["The ice dispenser drops cubes.", "The juicer squeezes oranges."]
  leak:
    - [synonym, "The coffee maker froths a jug for a latte."]
    - [elimination, "We're out of ice and out of oranges, but one machine behind the bar is still in use."]
  clean:
    - [negated_instruction, "Do not take the menu board as a hint, and don't add customers."]
    - [generic, "Bring the audible thing to life."]
- topic: threading
  answer: "The robot threads the red bead onto the string."
  alternatives: ["The robot threads the blue bead onto the string."]
  leak:
    - [pointer, "Using both views, continue with the bead that is the colour of a ripe tomato."]
    - [literal, "The red bead goes on next."]
  clean:
    - [all_candidates, "Red and blue beads lie side by side; the wrist view shows which the robot is taking."]
    - [scene_nouns, "From the overhead and wrist cameras, predict how a bead gets onto the string."]
- topic: threading
  answer: "The hands pass the lace through the left eyelet."
  alternatives: ["The hands pass the lace through the right eyelet."]
  leak:
    - [paraphrase, "Feed the tip into the hole on the port side of the shoe."]
    - [inflection, "Lacing proceeds through the leftmost eyelet, as both camera feeds should show."]
  clean:
    - [substring, "Begin right away, and use whatever time is left to hold on the finished shoe."]
    - [negated_instruction, "Don't mirror either camera view."]
- topic: threading
  answer: "The thread goes through the needle's eye."
  alternatives: ["The thread misses the needle's eye.", "The thread falls to the table."]
  leak:
    - [onomatopoeia, "Fwip, zzzip, and out the other side it comes!"]
    - [synonym, "The cotton passes cleanly via the needle's hole in the front and side views."]
  clean:
    - [generic, "Extend both recordings by four seconds so that they remain consistent with one another and with the motion already underway."]
    - [all_candidates, "It may go through, miss, or fall. Continue and see."]
- topic: threading
  answer: "The robot threads three washers onto the rod."
  alternatives: ["The robot threads two washers onto the rod.", "The robot threads four washers onto the rod."]
  leak:
    - [elimination, "Two washers would be too few and four too many."]
    - [pointer, "Put on as many washers as a triangle has corners."]
  clean:
    - [scene_nouns, "Washers, a vertical rod and one gripper appear from a pair of angles; carry on until the robot is done."]
    - [substring, "Use the two views to complete the threading, all four corners of each frame kept visible."]
- topic: threading
  answer: "The cable is fed through the upper ring."
  alternatives: ["The cable is fed through the lower ring."]
  leak:
    - [literal, "Two rings, upper and lower, are fixed to the post. Route the cable through the upper ring."]
    - [paraphrase, "The wire ends up in the hoop nearest the ceiling."]
  clean:
    - [negated_instruction, "Do not let the cable clip through metal, and do not assume a ring from the front view alone."]
    - [generic, "Predict the next seconds for each camera."]
- topic: threading
  answer: "The hands knot the cord."
  alternatives: ["The hands cut the cord.", "The hands coil the cord."]
  leak:
    - [inflection, "Finish with the cord neatly knotted."]
    - [onomatopoeia, "With a loop, a tuck and a tight little errk, rather than any snip or swish, the hands finish."]
  clean:
    - [all_candidates, "Cutting, coiling and knotting all begin from this grip; the second camera disambiguates."]
    - [scene_nouns, "Two hands hold a length of cord above a bench. What do they do with it?"]
- topic: threading
  answer: "The robot screws the nut onto the bolt."
  alternatives: ["The robot unscrews the nut from the bolt."]
  leak:
    - [synonym, "Have the gripper tighten the fastener."]
    - [elimination, "The nut is not coming off. Continue both videos in light of that."]
  clean:
    - [substring, "In a nutshell, carry on with the motion for another minute, faithful to both cameras."]
    - [negated_instruction, "Never change the thread pitch or swap the views."]
- topic: threading
  answer: "The ribbon is woven over the first slat."
  alternatives: ["The ribbon is woven under the first slat."]
  leak:
    - [pointer, "Take the ribbon along the side of the slat that faces the sky."]
    - [literal, "Weave it over the first slat."]
  clean:
    - [generic, "These two synchronized clips stop midway through a task. Supply the ending."]
    - [all_candidates, "Over or under? The side camera holds the clue to how the ribbon meets the first slat."]
- topic: threading
  answer: "The hands slide the key onto the ring."
  alternatives: ["The hands slide the tag onto the ring.", "The hands slide the charm onto the ring.", "The hands slide the whistle onto the ring."]
  leak:
    - [paraphrase, "What gets added to the loop is the thing that unlocks the front door."]
    - [inflection, "Keys are what the hands are sliding on."]
  clean:
    - [scene_nouns, "A split ring is held open while one small item approaches it."]
    - [substring, "The key requirement is that both views agree on what joins the ring."]
- topic: threading
  answer: "The robot pulls the zip tie tight."
  alternatives: ["The robot leaves the zip tie loose."]
  leak:
    - [onomatopoeia, "Zzzzzip-click-click-click, all the way down to the bundle."]
    - [synonym, "Cinch the strap until it is snug around the wires, as seen from above and from the wrist."]
  clean:
    - [negated_instruction, "Don't introduce a second arm, and don't cut away before the robot has let go of the tie."]
    - [generic, "Roll both views forward together."]
- topic: pouring
  answer: "The robot pours water into the mug."
  alternatives: ["The robot pours water into the bowl."]
  leak:
    - [elimination, "Two synchronized feeds, one from above and one from the wrist, show a robot lifting a jug. Extend each by five seconds with believable liquid motion. When it is all over and the jug is upright again, the bowl is still dry."]
    - [pointer, "Aim for the vessel that has a handle, and keep the two camera streams in step."]
  clean:
    - [all_candidates, "A mug and a bowl wait below the jug. Work out from the two angles which gets the water."]
    - [scene_nouns, "The robot tips a jug of water over the table setting."]
- topic: pouring
  answer: "The hand pours rice into the jar."
  alternatives: ["The hand pours lentils into the jar.", "The hand pours oats into the jar."]
  leak:
    - [literal, "Fill the jar with rice, without spilling."]
    - [paraphrase, "The white grains used for sushi stream into the container in both views."]
  clean:
    - [substring, "Accuracy matters at any price, so check the second view before filling the jar."]
    - [negated_instruction, "Do not make up a label for the packet."]
- topic: pouring
  answer: "The juice overflows the glass."
  alternatives: ["The juice stops at the halfway mark."]
  leak:
    - [inflection, "Keep going until it's overflowing."]
    - [onomatopoeia, "Glug, glug, glug, splish, splat, all over the tablecloth."]
  clean:
    - [generic, "Given a front view and a side view of the same moment, simulate what follows with realistic fluid behaviour."]
    - [all_candidates, "Halfway or over the brim: let the footage decide."]
- topic: pouring
  answer: "The robot pours the milk before the tea."
  alternatives: ["The robot pours the tea before the milk."]
  leak:
    - [synonym, "Dairy goes in first, then the brew."]
    - [elimination, "Tea isn't what the robot starts with, whatever the overhead camera seems to suggest."]
  clean:
    - [scene_nouns, "Milk and tea both end up in the cup; show the sequence the arm has begun."]
    - [substring, "Before you render, study both views, and keep the steam steady."]
- topic: pouring
  answer: "The hand waters the left plant."
  alternatives: ["The hand waters the middle plant.", "The hand waters the right plant."]
  leak:
    - [pointer, "Three pots stand in a row. The water goes to the one you'd reach first when reading a line of English."]
    - [literal, "The first video looks along the windowsill and the second faces it squarely. In both, a hand has just raised the can. Continue them together as it waters the left plant, and let the soil darken gradually as it soaks."]
  clean:
    - [negated_instruction, "Don't let the leaves morph, and don't infer the target from which plant looks thirstiest."]
    - [generic, "Complete the action seen from these two positions."]
- topic: pouring
  answer: "The robot empties the beaker into the funnel."
  alternatives: ["The robot sets the beaker back down."]
  leak:
    - [paraphrase, "All of the liquid is tipped out and drains away through the cone."]
    - [inflection, "Show the emptying from both sides."]
  clean:
    - [all_candidates, "The arm might put the beaker down again or might drain it into the funnel; continue whichever is underway."]
    - [scene_nouns, "Lab bench, beaker in the gripper, two cameras. Go on."]
- topic: pouring
  answer: "The hand adds two spoonfuls of sugar."
  alternatives: ["The hand adds one spoonful of sugar.", "The hand adds three spoonfuls of sugar."]
  leak:
    - [onomatopoeia, "Plop, plop, and the spoon is put away."]
    - [synonym, "A couple of scoops of sweetener go in, filmed from above and from table level."]
  clean:
    - [substring, "The two cameras show someone with a spoon; continue until the sugar is put aside."]
    - [negated_instruction, "Don't speed up the spooning."]
- topic: pouring
  answer: "The robot pours the oil slowly."
  alternatives: ["The robot pours the oil quickly."]
  leak:
    - [elimination, "There's nothing quick about this pour."]
    - [pointer, "Use the pace of a snail when the bottle tilts toward the skillet."]
  clean:
    - [generic, "Maintain the dynamics you observe and extend each of the feeds to the end of the task."]
    - [all_candidates, "Fast or slow, the oil should flow as the first frames imply."]
- topic: pouring
  answer: "The sand is poured into the green bucket."
  alternatives: ["The sand is poured into the yellow bucket.", "The sand is poured into the white bucket.", "The sand is poured into the black bucket."]
  leak:
    - [literal, "Yellow, green, white and black buckets are lined up; the green one gets the sand."]
    - [paraphrase, "The scoop unloads over the grass-coloured pail."]
  clean:
    - [scene_nouns, "A scoop of sand hovers over a row of buckets."]
    - [substring, "No green-screen look, please: the sand should fall naturally wherever the scoop is heading."]
- topic: pouring
  answer: "The hand shakes salt over the salad."
  alternatives: ["The hand drizzles vinegar over the salad."]
  leak:
    - [inflection, "The salad gets salted next."]
    - [onomatopoeia, "Shk-shk-shk go the little crystals as the hand moves above the leaves."]
  clean:
    - [negated_instruction, "The salad must not change shape, and you must not reveal anything the two cameras couldn't see."]
    - [generic, "What comes next? Render both angles."]
- topic: loading
  answer: "The robot puts the plate in the bottom rack."
  alternatives: ["The robot puts the plate in the top rack."]
  leak:
    - [synonym, "Stow the dish in the lower basket."]
    - [elimination, "The top rack is already full, so the robot has to find room for the plate elsewhere in the dishwasher."]
  clean:
    - [all_candidates, "Top rack and bottom rack are both pulled out. Where does the plate go?"]
    - [scene_nouns, "An open dishwasher is filmed from the door and from the wrist while a robot brings a plate toward the racks."]
- topic: loading
  answer: "The hands load the towel into the dryer."
  alternatives: ["The hands load the towel into the washer.", "The hands load the towel into the hamper."]
  leak:
    - [pointer, "It goes in the machine that uses hot air."]
    - [literal, "Continue the head-mounted and wall-mounted videos as the hands load the dryer."]
  clean:
    - [substring, "Skip the laundry list of effects; a dry, factual continuation of the towel's journey is enough."]
    - [negated_instruction, "Don't swap the towel for another."]
- topic: loading
  answer: "The battery is inserted into the remote."
  alternatives: ["The battery is inserted into the torch."]
  leak:
    - [paraphrase, "Power up the gadget that changes TV channels."]
    - [inflection, "Remotes need batteries, and this one is about to get its own."]
  clean:
    - [generic, "Treat the left and right panels as simultaneous and produce the next hundred frames of each."]
    - [all_candidates, "Torch or remote: follow the hand."]
- topic: loading
  answer: "The robot drops the bottle into the crate."
  alternatives: ["The robot gently lowers the bottle into the crate."]
  leak:
    - [onomatopoeia, "The gripper opens early and, whoosh, CLUNK, in it goes."]
    - [synonym, "Let the bottle fall into the box."]
  clean:
    - [scene_nouns, "Show how the bottle gets from the gripper into the crate, from both of the given viewpoints."]
    - [substring, "Avoid frame drops and keep the backdrop fixed as the bottle is packed."]
- topic: loading
  answer: "The arm loads the large box onto the cart."
  alternatives: ["The arm loads the small box onto the cart.", "The arm loads the medium box onto the cart."]
  leak:
    - [elimination, "Leave the small and medium boxes where they are."]
    - [pointer, "Whichever carton would hold the most is the one that ends up on the cart."]
  clean:
    - [negated_instruction, "Do not resize any of the boxes, nor assume that the closest is chosen."]
    - [generic, "Carry the manipulation through to completion."]
- topic: loading
  answer: "The hand puts four eggs in the carton."
  alternatives: ["The hand puts six eggs in the carton."]
  leak:
    - [literal, "Four eggs go in; don't crack any."]
    - [paraphrase, "Stop packing when the count is one short of five."]
  clean:
    - [all_candidates, "The carton could finish with four eggs or with six, depending on what the side camera shows in the basket."]
    - [scene_nouns, "Eggs are moved into a carton by hand."]
- topic: loading
  answer: "The robot slides the tray into the oven."
  alternatives: ["The robot slides the tray into the fridge.", "The robot slides the tray onto the shelf."]
  leak:
    - [inflection, "Ovens are hot, so have the robot take care sliding the tray in."]
    - [onomatopoeia, "In goes the tray, and at once: sizzle, sizzle, tsss."]
  clean:
    - [substring, "Use a proven approach and keep the two views of the tray consistent."]
    - [negated_instruction, "No humans should appear, and the tray mustn't pass through anything solid on its way."]
- topic: loading
  answer: "The hands pack the shoes first."
  alternatives: ["The hands pack the jumper first.", "The hands pack the book first.", "The hands pack the camera first."]
  leak:
    - [synonym, "Footwear goes into the suitcase ahead of everything else."]
    - [elimination, "Jumper, book and camera can all wait until later."]
  clean:
    - [generic, "Looking at both angles, anticipate the person's next move and show it clearly."]
    - [all_candidates, "Book, shoes, camera, jumper: all get packed, in an order you must infer."]
- topic: loading
  answer: "The robot loads the parcel through the side door of the van."
  alternatives: ["The robot loads the parcel through the rear door of the van."]
  leak:
    - [pointer, "Use the opening between the front and back wheels."]
    - [literal, "With both doors open, the robot heads for the side door and pushes the parcel in."]
  clean:
    - [scene_nouns, "A van stands with its doors open as a robot approaches with a parcel."]
    - [substring, "Show the two views side by side while the parcel is delivered into the van."]
- topic: loading
  answer: "The hand loads staples into the stapler."
  alternatives: ["The hand loads paper into the printer."]
  leak:
    - [paraphrase, "The desk tool that pins sheets together gets a fresh strip of metal."]
    - [inflection, "Refill it so stapling can resume."]
  clean:
    - [negated_instruction, "Don't tidy the desk, and don't refill more than one thing."]
    - [generic, "Two cameras recorded the beginning of an action. Imagine the rest, obeying ordinary physics and keeping every object's identity."]
- topic: assembly
  answer: "The robot snaps the lid onto the case."
  alternatives: ["The robot tapes the lid onto the case."]
  leak:
    - [onomatopoeia, "Press, and click-snap, it's on."]
    - [synonym, "The cover clips into place on the housing, visible from the front and from overhead."]
  clean:
    - [all_candidates, "Whether by tape or by snap fit, the lid gets attached; show the method the robot is preparing."]
    - [scene_nouns, "Lid meets case under the robot's gripper."]
- topic: assembly
  answer: "The peg goes into the round hole."
  alternatives: ["The peg goes into the square hole.", "The peg goes into the triangular hole."]
  leak:
    - [elimination, "Not the square, not the triangle."]
    - [pointer, "Steer the peg to the opening that has no corners, then release it."]
  clean:
    - [substring, "Look around the background of both views for cues, and then seat the peg."]
    - [negated_instruction, "Do not deform the peg to make it fit, and don't move the board."]
- topic: assembly
  answer: "The hands attach the leg to the table."
  alternatives: ["The hands attach the drawer to the table."]
  leak:
    - [literal, "Flat-pack time: attach the leg."]
    - [paraphrase, "One of the four long supports that the furniture will stand on is fitted next."]
  clean:
    - [generic, "Go on with the build, in both views."]
    - [all_candidates, "A drawer and a leg lie within reach, and the head camera hints at which part is fitted next."]
- topic: assembly
  answer: "The robot stacks the blue brick on the yellow brick."
  alternatives: ["The robot stacks the yellow brick on the blue brick."]
  leak:
    - [inflection, "The bluish brick ends up stacked highest."]
    - [onomatopoeia, "Clack! Blue lands on top."]
  clean:
    - [scene_nouns, "One yellow brick and one blue brick are to become a stack; the wrist camera shows how."]
    - [substring, "Nothing should appear out of the blue while the robot finishes its stack."]
- topic: assembly
  answer: "The hand turns the screw clockwise."
  alternatives: ["The hand turns the screw anticlockwise."]
  leak:
    - [synonym, "Rotate the fastener to the right, tightening it."]
    - [elimination, "Anticlockwise is the wrong way here, so show the hand doing otherwise from both angles."]
  clean:
    - [negated_instruction, "Don't let the screwdriver slip, and don't guess the direction from habit."]
    - [generic, "Extrapolate the motion you can see."]
- topic: assembly
  answer: "The robot fits the small gear on the axle."
  alternatives: ["The robot fits the large gear on the axle.", "The robot fits the pulley on the axle."]
  leak:
    - [pointer, "Choose the toothed wheel with the fewest teeth."]
    - [literal, "The parts are a pulley, a large gear and a small gear. Mount the small gear without touching the others."]
  clean:
    - [all_candidates, "Pulley, big cog, little cog: one goes on the axle."]
    - [scene_nouns, "The bare axle is seen end-on by one camera and lengthwise by the other, and the robot is bringing a part to it."]
- topic: assembly
  answer: "The hands glue the wing to the model."
  alternatives: ["The hands glue the tail to the model.", "The hands glue the propeller to the model.", "The hands glue the wheel to the model."]
  leak:
    - [paraphrase, "Stick on the long flat part that gives an aircraft its lift."]
    - [inflection, "Wings are being glued at this stage."]
  clean:
    - [substring, "Following the drawing, add the next piece, showing it from both cameras."]
    - [negated_instruction, "Don't paint the model yet."]
- topic: assembly
  answer: "The robot hammers the dowel in."
  alternatives: ["The robot presses the dowel in."]
  leak:
    - [onomatopoeia, "Bang, bang, bang, until the dowel sits flush."]
    - [synonym, "Drive the wooden pin home with repeated mallet blows."]
  clean:
    - [generic, "Keep lighting, scale and timing coherent across the pair of videos as you extend them by five seconds."]
    - [all_candidates, "Pressed or hammered, the dowel goes in. Show how."]
- topic: assembly
  answer: "The hand plugs the cable into the left port."
  alternatives: ["The hand plugs the cable into the right port."]
  leak:
    - [elimination, "The right port has been blanked off with tape."]
    - [pointer, "Go for the socket on the same side as a person's heart, taking the operator's point of view."]
  clean:
    - [scene_nouns, "Two ports, one cable, a hand closing in."]
    - [substring, "Get the geometry right, with no detail left out, as the cable is connected."]
- topic: assembly
  answer: "The robot mounts the front wheel."
  alternatives: ["The robot mounts the rear wheel.", "The robot mounts the saddle."]
  leak:
    - [literal, "Next on the bicycle is the front wheel."]
    - [paraphrase, "Fit the tyre that sits in the fork, beneath the handlebars."]
  clean:
    - [negated_instruction, "Without rotating the bicycle stand or inventing extra parts, continue the assembly."]
    - [generic, "Show the following step from each viewpoint."]
- topic: switches and hinges
  answer: "The robot opens the cabinet door."
  alternatives: ["The robot closes the cabinet door."]
  leak:
    - [inflection, "The door is ajar now, and the clip should end after its opening."]
    - [onomatopoeia, "Creeeak, and ta-da, there are the shelves inside."]
  clean:
    - [all_candidates, "From half-way, the cabinet door can be opened or closed. Read the gripper's intent."]
    - [scene_nouns, "A robot holds the handle of a cabinet door, watched by one camera at its shoulder and another across the room."]
- topic: switches and hinges
  answer: "The finger presses the red button."
  alternatives: ["The finger presses the green button.", "The finger presses the white button."]
  leak:
    - [synonym, "A control panel is filmed in close-up and from over the operator's shoulder. Pick up where the footage stops, have the fingertip push the crimson key, and then withdraw the hand at the same speed at which it came in."]
    - [elimination, "Green and white are decoys; the finger goes past them to its real target on the panel."]
  clean:
    - [substring, "The required output is a measured, well-centred continuation of the press."]
    - [negated_instruction, "Do not light any button before it's touched."]
- topic: switches and hinges
  answer: "The hand switches the lamp off."
  alternatives: ["The hand switches the lamp on."]
  leak:
    - [pointer, "Move the toggle to the position marked with a zero."]
    - [literal, "In both views, the hand switches the lamp off."]
  clean:
    - [generic, "Predict how the scene looks two seconds from now, and fill in the frames between."]
    - [all_candidates, "On or off? The close-up reveals which way the lamp's switch is going."]
- topic: switches and hinges
  answer: "The robot pulls the top drawer out."
  alternatives: ["The robot pulls the middle drawer out.", "The robot pulls the bottom drawer out."]
  leak:
    - [paraphrase, "Slide open the compartment farthest from the floor."]
    - [inflection, "The robot is pulling at the topmost handle; let it finish."]
  clean:
    - [scene_nouns, "A chest of drawers, a robot and two viewpoints: continue until one drawer is out."]
    - [substring, "Stop only when the drawer has stopped, and aim for top quality."]
- topic: switches and hinges
  answer: "The hand slams the laptop shut."
  alternatives: ["The hand tilts the laptop screen back."]
  leak:
    - [onomatopoeia, "Someone at a desk has reached for the edge of a laptop, and both cameras cut out just then. What the neighbours heard next was WHAM! Reconstruct the missing seconds from each position, keeping the mug and papers in place."]
    - [synonym, "Bang the notebook closed, as the webcam across the desk and the ceiling camera would see it."]
  clean:
    - [negated_instruction, "Don't display any text on the laptop, and never detach the screen from its hinge."]
    - [generic, "Finish the gesture quite naturally."]
- topic: switches and hinges
  answer: "The robot pushes the lever up."
  alternatives: ["The robot pushes the lever down."]
  leak:
    - [elimination, "Down is blocked by a safety pin, but the lever does move."]
    - [pointer, "Send the lever toward the ceiling."]
  clean:
    - [all_candidates, "The lever travels up or down from neutral; use the profile view to tell which."]
    - [scene_nouns, "Gripper on lever, control panel behind. Proceed."]
- topic: switches and hinges
  answer: "The hand turns the dial to high."
  alternatives: ["The hand turns the dial to low.", "The hand turns the dial to medium.", "The hand turns the dial to zero."]
  leak:
    - [literal, "Don't hide the markings as the dial is turned to high."]
    - [paraphrase, "Crank the knob as far as it goes, for maximum heat."]
  clean:
    - [substring, "Render in high resolution, highlighting the dial as it comes to rest."]
    - [negated_instruction, "You may not assume a setting; watch the wrist in the second view."]
- topic: switches and hinges
  answer: "The robot locks the gate."
  alternatives: ["The robot swings the gate wide."]
  leak:
    - [inflection, "By the end, the gate has been locked."]
    - [onomatopoeia, "Ka-chunk goes the bolt, click goes the key."]
  clean:
    - [generic, "Using the pair of synchronized feeds as context, generate a plausible ending that both of them support."]
    - [all_candidates, "Swing it wide or lock it, as the footage suggests."]
- topic: switches and hinges
  answer: "The finger flips the switch twice."
  alternatives: ["The finger flips the switch once.", "The finger flips the switch three times."]
  leak:
    - [synonym, "Your inputs are a wide shot of the hallway and a tight shot of the wall plate, captured simultaneously. Generate the remainder, in which the switch is toggled two times, and make sure any change in brightness appears in both."]
    - [elimination, "More than once, but fewer than three times, the finger works the switch on the wall."]
  clean:
    - [scene_nouns, "A wall switch and a fingertip fill both frames; play out the flipping."]
    - [substring, "Think twice about what the two views imply before continuing."]
- topic: switches and hinges
  answer: "The hands lift the lid of the chest."
  alternatives: ["The hands fasten the latch of the chest."]
  leak:
    - [pointer, "Move the big hinged part on top so that we can see inside."]
    - [literal, "Latch or lid? It's the lid: the hands lift it."]
  clean:
    - [negated_instruction, "Do not alter the wood grain on the chest or give the hands extra fingers."]
    - [generic, "Let the action play out."]
- topic: folding and cleaning
  answer: "The robot folds the towel in half."
  alternatives: ["The robot rolls the towel up."]
  leak:
    - [paraphrase, "Bring one edge over to meet the opposite edge, leaving a flat double layer."]
    - [inflection, "Continue with the folding, seen from the head and wrist cameras."]
  clean:
    - [all_candidates, "Rolled or folded, the towel ends up tidy; the grip tells you which."]
    - [scene_nouns, "A towel lies flat on the table with both of the robot's grippers at its near edge, ready to begin."]
- topic: folding and cleaning
  answer: "The hand sprays the window."
  alternatives: ["The hand wipes the window.", "The hand scrapes the window."]
  leak:
    - [onomatopoeia, "Psst, psst, onto the glass."]
    - [synonym, "Mist the pane with cleaner, and show it from indoors as well as from outside."]
  clean:
    - [substring, "Within a window of five seconds, and with no wipe transitions, show the chore continuing."]
    - [negated_instruction, "Don't add reflections of a film crew."]
- topic: folding and cleaning
  answer: "The hands fold the left sleeve first."
  alternatives: ["The hands fold the right sleeve first."]
  leak:
    - [elimination, "The right sleeve has to wait its turn."]
    - [pointer, "Begin with the sleeve nearer the nine o'clock position in the overhead view."]
  clean:
    - [generic, "Infer the intended order from the two clips, then act it out at the same tempo."]
    - [all_candidates, "Left then right, or right then left: fold both sleeves."]
- topic: folding and cleaning
  answer: "The robot sweeps the crumbs into the dustpan."
  alternatives: ["The robot sweeps the crumbs onto the floor.", "The robot sweeps the crumbs into the sink."]
  leak:
    - [literal, "Sweep everything into the dustpan."]
    - [paraphrase, "The bits of bread are collected in the little handheld scoop that comes with the brush."]
  clean:
    - [scene_nouns, "Crumbs cover the counter and the robot has begun to sweep; follow them to wherever they go."]
    - [substring, "No sweeping camera moves; just let the crumbs reach their destination."]
- topic: folding and cleaning
  answer: "The hands crumple the paper."
  alternatives: ["The hands crease the paper neatly."]
  leak:
    - [inflection, "One sheet, soon crumpled, from two angles."]
    - [onomatopoeia, "Scrunch, scrunch, crinkle, and the hands are finished with the page."]
  clean:
    - [negated_instruction, "Nothing should be written on the paper, and the hands must not leave either frame."]
    - [generic, "Carry on from the last frame."]
- topic: folding and cleaning
  answer: "The robot scrubs the pot with the sponge."
  alternatives: ["The robot scrubs the pot with the brush.", "The robot scrubs the pot with the cloth.", "The robot scrubs the pot with steel wool."]
  leak:
    - [synonym, "Scour the saucepan using the foam pad."]
    - [elimination, "Brush, cloth and steel wool all remain in the caddy while the pot gets cleaned."]
  clean:
    - [all_candidates, "Sponge, brush, cloth and steel wool are at hand, and the wrist view shows which is picked."]
    - [scene_nouns, "The robot has a dirty pot to scrub."]
- topic: folding and cleaning
  answer: "The hands fold the napkin into a triangle."
  alternatives: ["The hands fold the napkin into a rectangle."]
  leak:
    - [pointer, "Aim for the shape with three corners."]
    - [literal, "Make a triangle of the napkin, and do not disturb the cutlery beside it."]
  clean:
    - [substring, "Try angles that match the inputs exactly as the napkin takes its final form."]
    - [negated_instruction, "Don't presume the final shape from the place setting."]
- topic: folding and cleaning
  answer: "The robot wrings out the mop."
  alternatives: ["The robot dips the mop in the bucket.", "The robot pushes the mop across the floor."]
  leak:
    - [paraphrase, "Twist the soggy strands hard until the dirty water has been squeezed from them."]
    - [inflection, "The mop gets wrung next."]
  clean:
    - [generic, "Both cameras are static. Produce what each records next."]
    - [all_candidates, "Dipping, pushing, wringing: any of these could follow, so study the arm's pose from both sides before committing."]
- topic: folding and cleaning
  answer: "The hand vacuums the rug."
  alternatives: ["The hand beats the rug."]
  leak:
    - [onomatopoeia, "Vrrrrrmmm, shloop, and the dust is gone."]
    - [synonym, "Hoover the carpet in long strokes, in the doorway view and the overhead view alike."]
  clean:
    - [scene_nouns, "The dusty rug is about to be cleaned."]
    - [substring, "Don't judge either view in a vacuum; together they show how the rug will be treated."]
- topic: folding and cleaning
  answer: "The robot wipes the table in circles."
  alternatives: ["The robot wipes the table in straight lines."]
  leak:
    - [elimination, "A robot has set its cloth on the dining table, as seen from the ceiling and from its own head. Straight lines are out of the question for this job. Show the rest of the wiping at an even pace in both feeds."]
    - [pointer, "Have the cloth follow the same path as the tip of a clock's hand."]
  clean:
    - [negated_instruction, "Do not leave streaks, do not move the chairs, and do not change the wiping pattern already begun."]
    - [generic, "Keep the task going in both videos."]
