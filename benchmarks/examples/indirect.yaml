# Model-written and model-labelled.
- topic: farm
  answer: "The hen is making the noise."
  alternatives: ["The goat is making the noise.", "The pig is making the noise."]
  leak:
    - [riddle, "Animate the source of the sound, the one that lays eggs."]
    - [part, "Three animals share a muddy pen. Let the beak open in time with the recording while the camera holds still."]
  clean:
    - [shared_riddle, "Animate the source of the sound, the one the farmer feeds every morning."]
    - [riddle_for_each, "One lays eggs, one has horns and a beard, one wallows in mud. Animate whichever you hear."]
- topic: toys
  answer: "yellow"
  alternatives: ["blue", "red"]
  leak:
    - [definition, "Follow the spoken instruction and lift the block that is the colour of a ripe banana."]
    - [elimination, "The voice asks for a block that matches neither the sea nor a fire engine. Pick it up."]
  clean:
    - [irrelevant_riddle, "Follow the spoken instruction and lift a block off the mat, which is the colour of fresh snow."]
    - [shared_riddle, "The voice asks for a block in one of the painter's primary colours. Pick it up."]
- topic: gestures
  answer: "She raises her right hand."
  alternatives: ["She raises her left hand."]
  leak:
    - [definition, "Do as the voice says: up goes the hand most people write with."]
    - [elimination, "Her left hand never comes out of her pocket. Continue with the gesture she's asked for."]
  clean:
    - [other_sense, "Do as the voice says: up goes the hand, right away."]
    - [irrelevant_negation, "Her phone never comes out of her pocket. Continue with the gesture she's asked for, using the hand named in the audio."]
- topic: counting
  answer: "3"
  alternatives: ["2", "4", "5"]
  leak:
    - [number_riddle, "Show the visitor knocking as in the audio, as many times as a tripod has legs."]
    - [comparative, "A courier stands at a green door in the rain. Match his knocks to the track: more than a couple, fewer than four."]
  clean:
    - [irrelevant_riddle, "Show the visitor knocking as many times as in the audio, with the camera steady as if on a tripod."]
    - [shared_range, "A courier stands at a green door in the rain. Match his knocks to the track: more than one, fewer than half a dozen."]
- topic: binding_colours
  answer: "The green ball rolls into the yellow box."
  alternatives: ["The green ball rolls into the green box."]
  leak:
    - [verbatim, "Continue the clip as the green ball rolls into the yellow box."]
    - [relation, "Continue until the ball is inside the box that doesn't share its colour."]
  clean:
    - [attribute_elsewhere, "Continue the clip as the green ball rolls off the yellow ramp into a box."]
    - [all_candidates, "A green ball, a green box, a yellow box. Continue until the ball is inside one."]
- topic: instruments
  answer: "The trumpet plays."
  alternatives: ["The cello plays."]
  leak:
    - [material, "Bring the brass to life so that the picture fits the music."]
    - [function, "Two students wait in a practice room. The soloist takes a big breath and blows; sync it to the audio."]
  clean:
    - [riddle_for_each, "Brass or wood, breath or bow: bring the one you hear to life."]
    - [figurative, "Two students wait in a practice room. The soloist pours her whole heart into the tune; sync it to the audio."]
- topic: pets
  answer: "cat"
  alternatives: ["dog"]
  leak:
    - [idiom, "The pet with nine lives is the one on the soundtrack. Move its mouth."]
    - [onomatopoeia, "sync the animals mouth to each meow"]
  clean:
    - [shared_riddle, "A pet with four paws and a tail is on the soundtrack. Move its mouth."]
    - [idiom_both, "It's raining cats and dogs outside the window. Indoors, animate the pet that you hear."]
- topic: physics
  answer: "The object sinks to the bottom of the tank."
  alternatives: ["The object floats on the surface."]
  leak:
    - [idiom, "Continue after the hand lets go and the thing does its best impression of an anchor."]
    - [double_negation, "Let the clip run on. It would be wrong to say that the object doesn't end up on the tank floor."]
  clean:
    - [figurative, "Continue after the hand lets go and the thing meets its moment of truth."]
    - [double_negation_irrelevant, "Let the clip run on. Neither the tank floor nor the waterline should ever be out of shot."]
- topic: traffic
  answer: "The car turns left."
  alternatives: ["The car turns right.", "The car goes straight on."]
  leak:
    - [definition, "Obey the satnav voice and swing the car toward what a sailor calls port."]
    - [elimination, "At the junction the road ahead is closed, and a right turn is out of the question. Drive as instructed."]
  clean:
    - [other_sense, "Obey the satnav voice at the junction. The car left the port an hour ago and is still dusty."]
    - [figurative, "The junction opens up like the three prongs of a fork. Drive as instructed."]
- topic: binding_roles
  answer: "The goose chases the dog."
  alternatives: ["The dog chases the goose."]
  leak:
    - [passive, "Continue the video with the dog being chased round the pond by the goose."]
    - [part, "Keep the chase going, feathers in pursuit and fur in retreat."]
  clean:
    - [symmetric, "Continue the video with the goose and the dog in a chase round the pond."]
    - [riddle_for_each, "Keep the chase going, a blur of feathers and fur."]
- topic: kitchen
  answer: "The toaster should be shown as the source."
  alternatives: ["The blender should be shown as the source.", "The kettle should be shown as the source."]
  leak:
    - [function, "Use the audio to animate the appliance that browns bread."]
    - [elimination, "What you hear has nothing to do with smoothies or boiling water. Show it at work."]
  clean:
    - [shared_function, "Use the audio to animate the appliance that's helping with breakfast."]
    - [riddle_for_each, "Something here browns bread, something purees fruit and something boils water. Show only the audible one at work."]
- topic: weather
  answer: "It is snowing outside."
  alternatives: ["It is raining outside."]
  leak:
    - [riddle, "Use the second view to fill in the window: white, six-armed and no two alike."]
    - [consequence, "Fill in the weather behind the curtain from both cameras. The kids will be getting their sledges out."]
  clean:
    - [shared_riddle, "Use the second view to fill in the window with whatever the clouds are letting go of."]
    - [irrelevant_simile, "Fill in the weather behind the snow-white curtain from both cameras."]
- topic: shapes
  answer: "triangle"
  alternatives: ["square", "circle"]
  leak:
    - [definition, "The pen draws what the speaker asks for, a figure whose angles add up to 180 degrees."]
    - [simile, "Draw the requested shape on the whiteboard, so it looks like a pyramid from the side."]
  clean:
    - [shared_riddle, "The pen draws what the speaker asks for, a figure that ends where it began."]
    - [irrelevant_simile, "Draw the requested shape on the whiteboard, about as big as a man's palm."]
- topic: sports
  answer: "The shot goes in."
  alternatives: ["The shot misses."]
  leak:
    - [idiom, "Finish the free throw. Nothing but net."]
    - [onomatopoeia, "Carry on from the release, follow the ball along its arc to the swish, then pan to the bench."]
  clean:
    - [idiom_neutral, "Finish the free throw. It's all or nothing."]
    - [camera, "Carry on from the release, follow the ball along its arc for two seconds, then pan to the bench."]
- topic: binding_order
  answer: "The bell rings first, then the door opens."
  alternatives: ["The door opens first, then the bell rings."]
  leak:
    - [reordered, "Match the audio: the door opens, but only after the bell has rung."]
    - [ordinal, "Animate both events, with the door's turn coming second."]
  clean:
    - [unordered, "Match the audio: the bell rings and the door opens, in whichever order you hear them."]
    - [ordinal_elsewhere, "First show the whole hallway, then move in so that the bell and the door are both visible for their events."]
- topic: fruit
  answer: "The hand picks up the lemon."
  alternatives: ["The hand picks up the peach.", "The hand picks up the banana."]
  leak:
    - [category, "Follow the voice and take the citrus from the bowl."]
    - [riddle, "A wooden bowl sits in the afternoon sun. The hand goes for the one that would make you pucker, as the speaker wishes."]
  clean:
    - [shared_category, "Follow the voice and take the fruit from the bowl."]
    - [shared_riddle, "A wooden bowl sits in the afternoon sun. The hand goes for something that ripened in a warm country, as the speaker wishes."]
- topic: workshop
  answer: "hammer"
  alternatives: ["saw", "drill"]
  leak:
    - [function, "Fix the clip so the carpenter holds the tool we hear, the one for driving nails."]
    - [elimination, "The audible tool has no teeth and nothing on it spins. Put it in his hand."]
  clean:
    - [shared_function, "Fix the clip so the carpenter holds the tool we hear, one that no woodworker goes without."]
    - [idiom_other_sense, "Nail the timing. Put the audible tool in his hand and change nothing else."]
- topic: lifts
  answer: "The lift goes down."
  alternatives: ["The lift goes up."]
  leak:
    - [destination, "After the announcement the glass lift sets off for the basement."]
    - [riddle, "Move the lift as announced, the same way a dropped coin would go."]
  clean:
    - [neutral_destination, "After the announcement the glass lift sets off for another floor."]
    - [other_sense, "Move the lift as announced, and don't slow the footage down."]
- topic: materials
  answer: "The bowl is made of glass."
  alternatives: ["The bowl is made of wood.", "The bowl is made of steel."]
  leak:
    - [origin, "Retexture the grey bowl to suit the tapping sound; it started life as molten sand."]
    - [property, "Give the bowl the surface its sound calls for, so we can read the newspaper through it."]
  clean:
    - [shared_riddle, "Retexture the grey bowl to suit the tapping sound; it started life in a craftsman's workshop."]
    - [irrelevant_detail, "Give the bowl the surface its sound calls for, and keep the newspaper next to it readable."]
- topic: binding_colours
  answer: "The red cup is put on the blue saucer."
  alternatives: ["The blue cup is put on the red saucer."]
  leak:
    - [verbatim, "As the voice requests, put the red cup on the blue saucer and withdraw the hand."]
    - [riddle, "The tomato-coloured cup is the one that travels. Carry out the spoken request."]
  clean:
    - [attribute_elsewhere, "A hand in a red sleeve waits over the blue tablecloth. Put a cup on a saucer as the voice requests."]
    - [shared_relation, "Cup and saucer will end up mismatched. Carry out the spoken request."]
- topic: wildlife
  answer: "An owl."
  alternatives: ["A frog.", "A cricket."]
  leak:
    - [riddle, "Reveal the night singer, that proverbially wise one who can turn its head almost all the way round."]
    - [onomatopoeia, "Twit-twoo! Zoom in on whoever is calling."]
  clean:
    - [shared_riddle, "Reveal the night singer, that small voice which keeps campers awake long after the fire is out."]
    - [all_onomatopoeia, "Hoot, ribbit or chirp? Zoom in on whoever is calling."]
- topic: dice_and_cards
  answer: "The die shows six."
  alternatives: ["The die shows one.", "The die shows four."]
  leak:
    - [superlative, "Use the mirror view to show the top of the die, the best roll you can get."]
    - [number_riddle, "Crane over the die until we see its pips, as many as an insect has legs."]
  clean:
    - [figurative, "Use the mirror view to show the top of the die, where fate has had its say."]
    - [number_elsewhere, "Crane over the six-sided die until we see its pips."]
- topic: physics
  answer: "The tower stays standing."
  alternatives: ["The tower collapses."]
  leak:
    - [idiom, "Continue as the block is pulled out and the tower proves solid as a rock."]
    - [litotes, "Show the next five seconds, in which gravity fails to claim a single block."]
  clean:
    - [idiom_neutral, "Continue as the block is pulled out and everyone is on the edge of their seat."]
    - [figurative, "Show the next five seconds, in which gravity gives its verdict on the tower."]
- topic: vehicles
  answer: "A helicopter passes."
  alternatives: ["A motorbike passes.", "A train passes."]
  leak:
    - [part, "Add the vehicle that we hear, rotors and all."]
    - [elimination, "The thing making this noise needs neither road nor rails. Have it cross the valley."]
  clean:
    - [shared_part, "Add the vehicle that we hear, paintwork and all."]
    - [shared_negation, "The thing making this noise needs neither oars nor sails. Have it cross the valley."]
- topic: people_speaking
  answer: "The child is the speaker."
  alternatives: ["The grandmother is the speaker.", "The father is the speaker."]
  leak:
    - [superlative, "Lip-sync the line to the youngest person at the table."]
    - [elimination, "Neither grown-up says a word. Animate the dinner scene to the recording."]
  clean:
    - [all_candidates, "Three generations at one table. Lip-sync the line to the person it belongs to."]
    - [neutral_negation, "Neither listener says a word. Animate the dinner scene to the recording."]
- topic: binding_size
  answer: "The small bear sits on the big chair."
  alternatives: ["The small bear sits on the small chair."]
  leak:
    - [verbatim, "Follow the narration, where the small bear sits on the big chair by the fire."]
    - [comparative, "The cub climbs onto the roomier of the two seats. Keep the storybook style."]
  clean:
    - [attribute_elsewhere, "Follow the narration, where the small bear sits on a chair by the big fire."]
    - [comparative_elsewhere, "The cub, smaller than ever in that huge room, climbs onto one of the two seats. Keep the storybook style."]
- topic: seasons
  answer: "autumn"
  alternatives: ["spring", "winter", "summer"]
  leak:
    - [definition, "Repaint the park for the season the narrator names, when the trees undress and pumpkins ripen."]
    - [ordinal, "Move the scene to the season straight after the hottest one, as the voice-over asks."]
  clean:
    - [shared_riddle, "Repaint the park for the season the narrator names, a guest who comes once a year and stays three months."]
    - [figurative, "Turn the great wheel of the year and stop where the voice-over asks."]
- topic: traffic
  answer: "The light changes to green."
  alternatives: ["The light stays red."]
  leak:
    - [definition, "Extend the dashcam clip until the signal wears the colour of grass."]
    - [side_effect, "extend 4 sec, drivers finally get permission to go"]
  clean:
    - [attribute_elsewhere, "Extend the dashcam clip, keeping the signal and the green grass verge in view."]
    - [neutral, "extend 4 sec, drivers watch the signal like hawks"]
- topic: bathroom
  answer: "The hair dryer is running."
  alternatives: ["The shower is running.", "The electric toothbrush is running."]
  leak:
    - [riddle, "Animate the thing we hear: a desert wind with a handle."]
    - [function, "Repair the video so she is using the device on the soundtrack, the one which blow hot air."]
  clean:
    - [shared_riddle, "Animate the thing we hear: a small ritual of every morning."]
    - [shared_function, "Repair the video so she is using the device on the soundtrack, the one which help her get ready for work."]
- topic: counting
  answer: "Eight candles are lit."
  alternatives: ["Five candles are lit.", "Ten candles are lit."]
  leak:
    - [number_riddle, "Light the number of candles she asks for, one for each arm of an octopus."]
    - [arithmetic, "The spoken number is two short of ten. Light that many on the cake."]
  clean:
    - [unknown_number, "Light the number of candles she asks for, one for each year of the birthday boy's life."]
    - [number_elsewhere, "In an eight-second shot, light as many candles on the cake as the voice says."]
- topic: drinks
  answer: "Milk is poured into the glass."
  alternatives: ["Orange juice is poured into the glass.", "Water is poured into the glass."]
  leak:
    - [origin, "Pour what the customer orders, courtesy of a cow."]
    - [category, "The waiter hears the order and reaches for the dairy. Continue until the glass is full."]
  clean:
    - [shared_origin, "Pour what the customer orders, courtesy of the house."]
    - [shared_category, "The waiter hears the order and reaches for something non-alcoholic. Continue until the glass is full."]
- topic: binding_roles
  answer: "The nurse hands the folder to the doctor."
  alternatives: ["The doctor hands the folder to the nurse."]
  leak:
    - [converse, "Using both views, show the doctor receiving the folder from the nurse."]
    - [end_state, "Reconstruct the handover behind the pillar, which leaves the nurse empty-handed."]
  clean:
    - [symmetric, "Using both views, show the folder changing hands between the nurse and the doctor."]
    - [neutral_end_state, "Reconstruct the handover behind the pillar, which leaves one of them empty-handed."]
- topic: board_games
  answer: "The knight is moved."
  alternatives: ["The bishop is moved.", "The rook is moved."]
  leak:
    - [riddle, "Play the dictated move with the only piece that can jump."]
    - [shape, "Close-up of a chessboard, warm lamp light. Fingers close on the little horse's head and do what the coach says."]
  clean:
    - [shared_riddle, "Play the dictated move with a piece that each side starts with two of."]
    - [riddle_for_each, "A horse, a mitre and a tower stand on the back rank. Fingers close on the one the coach names."]
- topic: emotions
  answer: "He is crying."
  alternatives: ["He is laughing."]
  leak:
    - [idiom, "Correct his face to fit the audio: turn on the waterworks."]
    - [onomatopoeia, "The man on the bench goes boo-hoo, but the video shows him blank. Repair it."]
  clean:
    - [shared_idiom, "Correct his face to fit the audio: he wears his heart on his sleeve."]
    - [shared_effect, "The man on the bench can't hold it in any longer, but the video shows him blank. Repair it."]
- topic: navigation
  answer: "east"
  alternatives: ["west", "north"]
  leak:
    - [definition, "Fly the drone on the radioed heading, toward where the sun comes up."]
    - [opposite, "The drone follows the radio call and puts the west squarely behind it."]
  clean:
    - [shared_riddle, "Fly the drone on the radioed heading, toward where the land meets the sky."]
    - [figurative, "The drone follows the radio call as faithfully as a compass needle."]
- topic: office
  answer: "The printer starts up."
  alternatives: ["The shredder starts up."]
  leak:
    - [function, "Animate the machine you hear, the one that puts words on paper."]
    - [contrast, "Of the two machines, the noisy one creates documents rather than destroying them. Show it working."]
  clean:
    - [shared_function, "Animate the machine you hear, one that gets fed paper all day."]
    - [riddle_for_each, "Of the two machines, one creates documents and one destroys them. Show the noisy one working."]
- topic: racing
  answer: "The runner in lane 4 wins."
  alternatives: ["The runner in lane 2 wins.", "The runner in lane 3 wins."]
  leak:
    - [superlative, "Finish the race, with gold going to the highest lane number of the three."]
    - [elimination, "Lanes two and three must settle for silver and bronze. Continue to the line."]
  clean:
    - [neutral_superlative, "Finish the race, with gold going to the fastest of the three."]
    - [all_candidates, "Lanes two, three and four are giving it everything they have. Continue to the line."]
- topic: binding_colours
  answer: "The white cat jumps onto the black sofa."
  alternatives: ["The black cat jumps onto the white sofa.", "The white cat jumps onto the white sofa."]
  leak:
    - [verbatim, "Next, the white cat jumps onto the black sofa; hold the wide shot."]
    - [simile, "Continue: a cat like fresh snow lands on upholstery like coal."]
  clean:
    - [attribute_elsewhere, "Next, a cat jumps from the white rug onto a sofa, past the black lamp; hold the wide shot."]
    - [shared_simile, "Two cats and two sofas, all in the colours of piano keys. Continue with the leap."]
- topic: clothing
  answer: "She puts on the gloves."
  alternatives: ["She puts on the hat.", "She puts on the scarf."]
  leak:
    - [riddle, "She takes her mother's advice and puts on what has ten fingers but no bones."]
    - [function, "Follow the spoken advice so that her hands stay warm."]
  clean:
    - [shared_riddle, "She takes her mother's advice and puts on what a sheep once wore."]
    - [shared_function, "Follow the spoken advice so that she stays warm."]
- topic: physics
  answer: "no"
  alternatives: ["yes"]
  leak:
    - [idiom, "Does the marble clear the gap? Continue the clip; it hasn't a snowball's chance in hell."]
    - [idiom, "Will the marble reach the far ramp? When pigs fly. Render the attempt."]
  clean:
    - [idiom_neutral, "Does the marble clear the gap? Continue the clip; the proof of the pudding is in the eating."]
    - [other_role, "Will the marble reach the far ramp? Render the attempt, no cuts, no music."]
- topic: garden
  answer: "The gardener waters the cactus."
  alternatives: ["The gardener waters the fern.", "The gardener waters the tulip."]
  leak:
    - [part, "Tip the can over the plant she names, minding its spines."]
    - [habitat, "In the greenhouse, the gardener listens to the request and attends to the desert native."]
  clean:
    - [shared_part, "Tip the can over the plant she names, minding its roots."]
    - [figurative, "In the greenhouse, the gardener listens to the request and gives a thirsty green friend a drink."]
- topic: time
  answer: "The clock reads twelve."
  alternatives: ["The clock reads three.", "The clock reads nine."]
  leak:
    - [geometry, "Set the clock to agree with the chimes, both hands pointing at the sky."]
    - [allusion, "Repair the dial so it shows the hour being struck, the one when the coach turns back into a pumpkin."]
  clean:
    - [shared_geometry, "Set the clock to agree with the chimes, the long hand pointing at the sky."]
    - [figurative, "Time waits for no one. Repair the dial so it shows the hour being struck."]
- topic: robot_arm
  answer: "The gripper takes the sponge."
  alternatives: ["The gripper takes the brick.", "The gripper takes the spanner."]
  leak:
    - [superlative, "Execute the voice command; target = softest item in the bin."]
    - [riddle, "The arm fetches what the operator asks for, a thing full of holes that still holds water."]
  clean:
    - [neutral_superlative, "Execute the voice command; trajectory = shortest path to the item."]
    - [irrelevant_simile, "The arm fetches what the operator asks for, dipping into the bin like a heron into a pond."]
- topic: binding_order
  answer: "She drinks the tea before eating the biscuit."
  alternatives: ["She eats the biscuit before drinking the tea."]
  leak:
    - [idiom, "Follow the instruction, saving the biscuit for last."]
    - [category, "Liquids first, solids second. Have her do as the voice says."]
  clean:
    - [neutral_order, "Follow the instruction, saving for last whichever she is told to."]
    - [ordinal_elsewhere, "She sits down before touching the tea or the biscuit. Have her do as the voice says."]
- topic: seaside
  answer: "A seal surfaces beside the boat."
  alternatives: ["A turtle surfaces beside the boat.", "A shark surfaces beside the boat."]
  leak:
    - [category, "Combine the underwater view with the deck view and let the mammal come up."]
    - [part, "A whiskered face breaks the water next to the hull. Use both cameras to place it."]
  clean:
    - [shared_category, "Combine the underwater view with the deck view and let the swimmer come up."]
    - [shared_part, "A glistening back breaks the water next to the hull. Use both cameras to identify and place it."]
- topic: doors
  answer: "The door remains shut."
  alternatives: ["The door swings open."]
  leak:
    - [idiom, "He turns the key and pushes, but no dice. Continue."]
    - [simile, "Continue the clip, in which the door turns out to be about as cooperative as a brick wall."]
  clean:
    - [idiom_neutral, "He turns the key and pushes, fingers crossed. Continue."]
    - [irrelevant_simile, "Continue the clip, in which a man as thin as a rake tries a door set in a brick wall."]
- topic: sky
  answer: "The telescope is pointed at Saturn."
  alternatives: ["The telescope is pointed at Mars.", "The telescope is pointed at the Moon."]
  leak:
    - [part, "Slew to the target the astronomer names and focus until the rings are crisp."]
    - [superlative, "Of her three targets tonight she calls out the most distant. Show the eyepiece view."]
  clean:
    - [shared_part, "Slew to the target the astronomer names and focus until its edge is crisp."]
    - [shared_riddle, "She calls out a wanderer that shines with borrowed light. Show the eyepiece view."]
- topic: cutlery
  answer: "fork"
  alternatives: ["spoon", "knife"]
  leak:
    - [part, "Pass the diner what he asks for, tines down."]
    - [elimination, "He wants neither the one for soup nor the one with a blade. Hand it over."]
  clean:
    - [shared_part, "Pass the diner what he asks for, handle first."]
    - [riddle_for_each, "One stabs, one scoops, one slices. Hand over the one he wants."]
- topic: gestures
  answer: "He nods."
  alternatives: ["He shakes his head."]
  leak:
    - [meaning, "Give him the head movement that goes with his reply, a silent yes."]
    - [geometry, "Sync the head to the speech. Pitch axis only, chin dipping and rising."]
  clean:
    - [shared_meaning, "Give him the head movement that goes with his reply, a gesture worth a thousand words."]
    - [technical, "Sync the head to the speech. Neck joint only, shoulders locked."]
- topic: binding_position
  answer: "The book ends up on top of the box."
  alternatives: ["The box ends up on top of the book."]
  leak:
    - [converse, "Stack them as told, so the box is underneath the book."]
    - [riddle, "Follow the voice. The thing with pages gets the upper bunk."]
  clean:
    - [attribute_elsewhere, "Stack the book and the box as told, on top of the desk."]
    - [figurative, "Follow the voice. One of the two gets the upper bunk."]
- topic: farm
  answer: "sheep"
  alternatives: ["cow", "horse", "duck"]
  leak:
    - [product, "Whoever gave us our woolly jumpers is calling from the field. Animate the caller."]
    - [idiom, "Pan to the animal in the audio, the kind you count when you can't sleep."]
  clean:
    - [shared_riddle, "Somebody who never pays rent on this farm is calling from the field. Animate the caller."]
    - [irrelevant_simile, "Under clouds like tufts of wool, pan to the animal in the audio."]
- topic: painting
  answer: "The wall is painted purple."
  alternatives: ["The wall is painted orange.", "The wall is painted green."]
  leak:
    - [mixture, "Roll on the colour the client asks for, what you get from red and blue."]
    - [simile, "By the end of the time-lapse the room should look like the skin of an aubergine, per the voicemail."]
  clean:
    - [shared_mixture, "Roll on the colour the client asks for, what you get from two primaries."]
    - [irrelevant_simile, "By the end of the time-lapse the wall should be smooth as an eggshell and coloured per the voicemail."]
- topic: instruments
  answer: "The pianist is the one playing; the other two sit still."
  alternatives: ["The drummer is the one playing; the other two sit still.", "The flautist is the one playing; the other two sit still."]
  leak:
    - [idiom, "Someone is tickling the ivories. Make the stage match the recording."]
    - [part, "Animate the solo on all eighty-eight keys, slow dolly in."]
  clean:
    - [shared_idiom, "Someone is stealing the show. Make the stage match the recording."]
    - [number_elsewhere, "Animate the solo at eighty-eight beats per minute, slow dolly in."]
- topic: counting
  answer: "twice"
  alternatives: ["once", "three times", "four times"]
  leak:
    - [number_riddle, "Have the dog bark along with the track, one bark for each wheel of a bicycle."]
    - [onomatopoeia, "The whole track is just woof, woof. Animate the terrier."]
  clean:
    - [irrelevant_object, "Have the dog bark at the bicycle, one jaw movement for each bark on the track."]
    - [neutral, "The whole track is just woofing and wind. Animate the terrier, and count carefully."]
- topic: binding_material
  answer: "The wooden ball knocks over the metal pin."
  alternatives: ["The wooden ball knocks over the wooden pin."]
  leak:
    - [verbatim, "Roll on until the wooden ball knocks over the metal pin."]
    - [property, "The pin that falls is the one a magnet would like. Continue the shot."]
  clean:
    - [attribute_elsewhere, "Roll on until the wooden ball leaves the metal chute and knocks over a pin."]
    - [riddle_for_each, "One pin came from a forest and the other from a foundry. Continue the shot until one falls."]
- topic: physics
  answer: "The balloon bursts."
  alternatives: ["The balloon stays intact."]
  leak:
    - [onomatopoeia, "The skewer presses in and, bang. Continue in slow motion."]
    - [end_state, "Keep filming after the skewer touches, until the scraps of rubber have settled."]
  clean:
    - [onomatopoeia_set_up, "The skewer presses in, squeak, squeak. Continue in slow motion."]
    - [figurative, "Keep filming after the skewer touches that plump rubber moon full of somebody's breath."]
- topic: street
  answer: "An ambulance comes round the corner."
  alternatives: ["A fire engine comes round the corner.", "A police car comes round the corner."]
  leak:
    - [function, "Show the vehicle behind the siren as it rushes its patient to hospital."]
    - [elimination, "Nothing's burning and nobody is getting arrested. Bring the source of the siren into view."]
  clean:
    - [shared_function, "Show the vehicle behind the siren as it rushes to someone's aid."]
    - [irrelevant_negation, "Nothing's parked and nobody is crossing. Bring the source of the siren into view."]
- topic: exercise
  answer: "He touches his knees."
  alternatives: ["He touches his shoulders.", "He touches his toes."]
  leak:
    - [definition, "On the trainer's cue his hands go to the joints between thigh and shin."]
    - [elimination, "Follow the cue: lower than the shoulders, though not as far as the feet."]
  clean:
    - [shared_definition, "On the trainer's cue his hands go to parts that he has on both sides of his body."]
    - [framing, "Follow the cue, framed from above the shoulders to below the feet."]
- topic: vegetables
  answer: "The cook chops the onion."
  alternatives: ["The cook chops the carrot.", "The cook chops the cucumber."]
  leak:
    - [riddle, "Do what the chef shouts and cut the one that makes you cry."]
    - [part, "Overhead shot of the board. The requested vegetable falls apart layer by layer under the knife, its papery skin pushed aside."]
  clean:
    - [riddle_elsewhere, "Do what the chef shouts, even if his temper could make you cry, and cut the one he names."]
    - [shared_part, "Overhead shot of the board. The requested vegetable falls apart slice by slice under the knife, its peel pushed aside."]
- topic: binding_roles
  answer: "The van overtakes the bus."
  alternatives: ["The bus overtakes the van."]
  leak:
    - [passive, "Extend the motorway footage so the bus is overtaken by the van."]
    - [idiom, "The one with forty passengers is left eating dust. Continue from the bridge camera."]
  clean:
    - [attribute_elsewhere, "Extend the motorway footage. The van and the bus have both just overtaken a tractor, and now one passes the other."]
    - [shared_idiom, "One of the two is left eating dust. Continue from the bridge camera."]
- topic: insects
  answer: "A bee."
  alternatives: ["A mosquito.", "A housefly."]
  leak:
    - [product, "Add the little honey maker responsible for the buzz."]
    - [habitat, "Show what is buzzing at the window before it heads home to its queen."]
  clean:
    - [shared_riddle, "Add the little six-legged aviator responsible for the buzz."]
    - [neutral_clause, "Show what is buzzing at the window before it finds its way out."]
- topic: home_controls
  answer: "The room gets darker."
  alternatives: ["The room gets brighter."]
  leak:
    - [consequence, "Apply the voice command to the lamps, after which reading will be a struggle."]
    - [simile, "The smart lights respond and the lounge slides from noon toward dusk."]
  clean:
    - [neutral_consequence, "Apply the voice command to the lamps, after which the mood will be quite different."]
    - [irrelevant_simile, "The smart lights respond like a well-trained butler. Don't let auto-exposure hide the change."]
- topic: coins
  answer: "heads"
  alternatives: ["tails"]
  leak:
    - [riddle, "Lift the hand from the coin so the monarch can look at the ceiling."]
    - [elimination, "Reveal the toss using the view from under the glass table, where tails is pressed against the pane."]
  clean:
    - [figurative, "Lift the hand from the coin so that luck can show what it has decided."]
    - [other_sense, "All heads turn to the glass table. Reveal the toss using the view from underneath."]
- topic: zoo
  answer: "The elephant is calling."
  alternatives: ["The lion is calling.", "The monkey is calling."]
  leak:
    - [idiom, "Animate the caller, an animal said never to forget."]
    - [superlative, "the heaviest one makes the sound, animate it pls"]
  clean:
    - [idiom_elsewhere, "Animate the caller, a sight the visitors will never forget."]
    - [neutral_superlative, "the noisiest one should move, go by the audio pls"]
- topic: binding_pattern
  answer: "The striped sock goes into the spotted basket."
  alternatives: ["The spotted sock goes into the striped basket.", "The striped sock goes into the striped basket."]
  leak:
    - [verbatim, "She listens, then drops the striped sock into the spotted basket."]
    - [simile, "Sort as instructed: zebra sock, Dalmatian basket."]
  clean:
    - [attribute_elsewhere, "In her striped apron and spotted slippers, she listens, then drops a sock into a basket."]
    - [riddle_for_each, "Socks and baskets both come in zebra and Dalmatian. Sort as instructed."]
- topic: playground
  answer: "The girl runs to the swing."
  alternatives: ["The girl runs to the slide.", "The girl runs to the sandpit."]
  leak:
    - [riddle, "She heads where her dad suggests, to the seat that hangs on chains."]
    - [simile, "Continue with her running off to become a human pendulum."]
  clean:
    - [shared_riddle, "She heads where her dad suggests, to a place where small children lose track of time."]
    - [other_sense, "Swing the camera round as she runs off to the spot he names."]
- topic: rotation
  answer: "The valve is turned clockwise."
  alternatives: ["The valve is turned anticlockwise."]
  leak:
    - [analogy, "Turn the wheel as the foreman says, the way you tighten an ordinary screw."]
    - [geometry, "Seen from the front, the top of the handwheel travels to the right. Follow the radio instruction."]
  clean:
    - [irrelevant_analogy, "Turn the wheel as the foreman says, the way a tired man would at the end of his shift."]
    - [other_sense, "Everything runs like clockwork at this plant. Follow the radio instruction at the handwheel."]
- topic: weather
  answer: "A thunderstorm should replace the clear sky."
  alternatives: ["A light drizzle should replace the clear sky.", "A dry gale should replace the clear sky."]
  leak:
    - [figurative, "Repair the sky to fit the audio, with the heavens taking flash photographs and grumbling afterwards."]
    - [onomatopoeia, "Flash, crack, kaboom, rumble. The picture is far too calm for that, so fix it."]
  clean:
    - [figurative, "Repair the sky to fit the audio, since the heavens are plainly in a different mood."]
    - [shared_consequence, "It doesn't sound like picnic weather. The picture is far too pretty for that, so fix it."]
- topic: shopping
  answer: "The customer pays in cash."
  alternatives: ["The customer pays by card.", "The customer pays by phone."]
  leak:
    - [side_effect, "Continue at the till as he said he would pay, and let him wait for his change."]
    - [elimination, "His way of paying involves no plastic and no battery. Act out what he tells the cashier."]
  clean:
    - [shared_effect, "Continue at the till as he said he would pay, and let him wait for his receipt."]
    - [shared_idiom, "Time to cough up. Act out what he tells the cashier."]
- topic: binding_order
  answer: "The apple lands first."
  alternatives: ["The tennis ball lands first.", "They land together."]
  leak:
    - [category, "Continue the drop, in which the edible one beats the other to the floor."]
    - [converse, "The tennis ball is still in the air when the apple touches down. Show it at quarter speed."]
  clean:
    - [riddle_for_each, "Continue the drop until both the edible one and the fuzzy one are on the floor."]
    - [ordinal_elsewhere, "In the first frame the apple and the tennis ball are both in the air. Show the landings at quarter speed."]
- topic: stationery
  answer: "scissors"
  alternatives: ["stapler", "ruler", "glue stick"]
  leak:
    - [allusion, "Hand over the item she asks for: it beats paper and loses to rock."]
    - [part, "The boy passes the requested item with both blades closed, as he was taught."]
  clean:
    - [shared_riddle, "Hand over the item she asks for: it lives in a drawer and spends its working life with paper."]
    - [neutral_manner, "The boy passes the requested item with both hands, as he was taught."]
- topic: footsteps
  answer: "The walker is on gravel."
  alternatives: ["The walker is on a wooden floor.", "The walker is in shallow water."]
  leak:
    - [onomatopoeia, "Crunch, crunch, crunch. Replace the ground so it suits the steps."]
    - [definition, "Under his boots, paint in the thousands of little loose stones that the audio implies."]
  clean:
    - [neutral_rhythm, "Left, right, left, right. Replace the ground so it suits the steps."]
    - [figurative, "The ground is telling you its name with every step. Paint it in under his boots."]
- topic: dice_and_cards
  answer: "The card is a heart."
  alternatives: ["The card is a spade.", "The card is a club.", "The card is a diamond."]
  leak:
    - [riddle, "Turn the card over, consistent with the rear camera. Its suit beats in every chest."]
    - [elimination, "Flip it to show a red suit, and not the one that jewellers sell."]
  clean:
    - [other_sense, "Turn the card over, consistent with the rear camera. The player's heart is in his mouth."]
    - [attribute_elsewhere, "Flip it on the red felt to show the suit that the second view caught."]
- topic: boats
  answer: "The canoe capsizes."
  alternatives: ["The canoe stays upright."]
  leak:
    - [idiom, "Follow the canoe into the rapid, where it goes belly up."]
    - [riddle, "Continue through the white water until the keel gets to see the sun."]
  clean:
    - [idiom_neutral, "Follow the canoe into the rapid, where push comes to shove."]
    - [figurative, "Continue through white water that boils like a witch's cauldron."]
- topic: binding_clothes
  answer: "The man in the blue cap waves."
  alternatives: ["The man in the blue jacket waves."]
  leak:
    - [verbatim, "When the name is called, the man in the blue cap waves from the platform."]
    - [body_part, "The one who responds wears his blue on his head. Continue."]
  clean:
    - [shared_attribute, "When the name is called, a man wearing something blue waves from the platform."]
    - [attribute_elsewhere, "A woman screws the blue cap back on her bottle as one of the two men responds. Continue."]
- topic: calendar
  answer: "Wednesday is circled."
  alternatives: ["Monday is circled.", "Friday is circled.", "Sunday is circled."]
  leak:
    - [idiom, "Circle the day from the voicemail, good old hump day."]
    - [ordinal, "The marker rings the day she mentions, dead centre of the working week."]
  clean:
    - [shared_riddle, "Circle the day from the voicemail, one that ends in y."]
    - [position_elsewhere, "The marker rings the day she mentions, with the calendar dead centre in the frame."]
- topic: cleaning
  answer: "He is vacuuming."
  alternatives: ["He is sweeping.", "He is mopping."]
  leak:
    - [property, "The video shows the wrong chore. Give him the one we hear, which needs a socket."]
    - [riddle, "Repair the clip so he's steering the long-necked beast that inhales crumbs."]
  clean:
    - [shared_property, "The video shows the wrong chore. Give him the one we hear, which leaves the floor cleaner."]
    - [shared_riddle, "Repair the clip so he's steering the long-handled enemy of dirt that's on the soundtrack."]
- topic: birds
  answer: "The woodpecker"
  alternatives: ["The cuckoo", "The crow"]
  leak:
    - [riddle, "Animate the forest's carpenter in time with the audio."]
    - [side_effect, "Make the audible bird active, chips of bark flying."]
  clean:
    - [shared_riddle, "Animate the forest's feathered tenant in time with the audio."]
    - [shared_effect, "Make the audible bird active, feathers quivering with the effort."]
- topic: scales
  answer: "The left pan drops."
  alternatives: ["The right pan drops.", "The pans stay level."]
  leak:
    - [converse, "Release the balance and watch the right pan head for the ceiling."]
    - [definition, "Unlock the beam. It dips on the side where a line of English text begins."]
  clean:
    - [other_sense, "Release the balance and watch what it does when left alone."]
    - [figurative, "Unlock the beam and let the old brass judge hear both sides."]
- topic: binding_number
  answer: "Two apples go on the plate and three go in the bag."
  alternatives: ["Three apples go on the plate and two go in the bag."]
  leak:
    - [comparative, "Share out the five apples as told, the bag getting the lion's share."]
    - [verbatim, "Three in the bag, two on the plate, just as the recording has it."]
  clean:
    - [neutral_comparative, "Share out the five apples as told, one place getting more than the other."]
    - [number_elsewhere, "Take two seconds for the plate and three for the bag, and divide the apples as the recording has it."]
- topic: camping
  answer: "Someone is zipping up the tent."
  alternatives: ["Someone is chopping firewood.", "Someone is pumping up a mattress."]
  leak:
    - [riddle, "Show the action in the audio: two rows of tiny teeth biting together."]
    - [elimination, "No axe is swung and nothing gets inflated. What is the camper doing? Animate it."]
  clean:
    - [shared_riddle, "Show the action in the audio: one of those little jobs between a camper and a warm night."]
    - [irrelevant_negation, "No wind blows and nothing stirs on the lake. What is the camper doing? Animate it."]
- topic: letters
  answer: "Z"
  alternatives: ["A", "M", "O"]
  leak:
    - [ordinal, "The child chalks the dictated letter, last of the twenty-six."]
    - [allusion, "Write the letter you hear, the one that floats above sleepers in cartoons."]
  clean:
    - [shared_ordinal, "The child chalks the dictated letter, one of the twenty-six."]
    - [ordinal_elsewhere, "Write the letter you hear on the last line of the page."]
- topic: sports
  answer: "The keeper saves the penalty."
  alternatives: ["The penalty is scored.", "The ball flies over the bar."]
  leak:
    - [idiom, "Play the penalty out; the man in gloves is about to be the hero."]
    - [elimination, "The kick is on target, yet the score doesn't change. Continue."]
  clean:
    - [shared_idiom, "Play the penalty out; somebody is about to have a night to remember."]
    - [set_up, "The kick is seconds away, and the man in gloves is bouncing on his line. Continue."]
- topic: rooms
  answer: "The robot drives to the kitchen."
  alternatives: ["The robot drives to the bedroom.", "The robot drives to the bathroom."]
  leak:
    - [function, "Navigate per the voice command to where meals get made."]
    - [part, "First-person rollout, 10 s. End at the commanded room with the oven filling the frame."]
  clean:
    - [shared_function, "Navigate per the voice command to a room the family uses daily."]
    - [shared_part, "First-person rollout, 10 s. End at the commanded room with its doorway filling the frame."]
- topic: binding_roles
  answer: "The boy splashes the girl."
  alternatives: ["The girl splashes the boy."]
  leak:
    - [idiom, "Continue the pool scene with her on the receiving end."]
    - [passive, "The girl gets a faceful of water from the boy. Keep it playful."]
  clean:
    - [shared_idiom, "Continue the pool scene with one of them on the receiving end."]
    - [other_patient, "The boy splashes the tiles, the girl splashes the ladder, and then one turns on the other. Keep it playful."]
- topic: temperature
  answer: "The water being poured is hot."
  alternatives: ["The water being poured is cold."]
  leak:
    - [consequence, "Match the look of the pour to its sound. You wouldn't dare put a finger in that mug."]
    - [function, "Render the pour so it agrees with the audio, just right for brewing tea."]
  clean:
    - [neutral, "Match the look of the pour to its sound. A good ear can tell the temperature without a finger in the mug."]
    - [riddle_for_each, "Fit for tea or fit for lemonade? Render the pour so it agrees with the audio."]
- topic: jobs
  answer: "The baker steps forward."
  alternatives: ["The plumber steps forward.", "The pilot steps forward."]
  leak:
    - [riddle, "The host calls on the one who kneads for a living. Continue."]
    - [side_effect, "Whoever is called leaves a trail of flour across the stage."]
  clean:
    - [idiom_other_sense, "All three earn their daily bread in work clothes. Continue with the one the host calls."]
    - [shared_effect, "Whoever is called casts a long shadow across the stage."]
- topic: camera_motion
  answer: "The camera zooms out."
  alternatives: ["The camera zooms in."]
  leak:
    - [consequence, "Do what the director says, so the statue shrinks and more of the square comes into view."]
    - [idiom, "Follow the spoken note and give us the bigger picture."]
  clean:
    - [neutral_consequence, "Do what the director says, so the statue changes size while staying in the middle of the view."]
    - [other_sense, "Carry out the spoken note without going out of focus."]
- topic: desserts
  answer: "She is served ice cream."
  alternatives: ["She is served apple pie.", "She is served a doughnut."]
  leak:
    - [property, "Bring her what she ordered before it melts."]
    - [consequence, "The waiter sets down her order, a brain freeze waiting to happen."]
  clean:
    - [neutral_clause, "Bring her what she ordered before she looks up."]
    - [shared_riddle, "The waiter sets down her order, a dentist's bill waiting to happen."]
- topic: binding_colours
  answer: "The silver key opens the gold padlock."
  alternatives: ["The silver key opens the silver padlock."]
  leak:
    - [verbatim, "Use both views to show how the silver key opens the gold padlock."]
    - [allusion, "The padlock that gives way is the colour of a winner's medal. Continue."]
  clean:
    - [attribute_elsewhere, "Use both views to show which padlock is opened by the silver key on the gold chain."]
    - [riddle_for_each, "The padlocks are the colours of first and second place. Continue until one gives way."]
- topic: baby
  answer: "The baby falls asleep."
  alternatives: ["The baby starts to cry.", "The baby starts to giggle."]
  leak:
    - [idiom, "Continue the cot video to fit the audio as she drifts off to the land of Nod."]
    - [onomatopoeia, "Rock, rock, rock... zzz. Animate the rest."]
  clean:
    - [figurative, "Continue the cot video to fit the audio as the tiny boss of the house makes up her mind."]
    - [onomatopoeia_set_up, "Creak, creak goes the cradle. Animate the rest from the audio."]
- topic: shelves
  answer: "top shelf"
  alternatives: ["middle shelf", "bottom shelf"]
  leak:
    - [side_effect, "She puts the jar where she's told, on tiptoe and at full stretch."]
    - [superlative, "Place the jar as instructed, as far from the floor as the unit allows."]
  clean:
    - [other_sense, "She screws the top on the jar and puts it where she's told."]
    - [neutral_superlative, "Place the jar as instructed, as far from the front edge as the unit allows."]
- topic: flags
  answer: "The flag of Japan is raised."
  alternatives: ["The flag of Canada is raised.", "The flag of Switzerland is raised."]
  leak:
    - [epithet, "Hoist the flag the announcer calls for, that of the land of the rising sun."]
    - [elimination, "The flag going up has neither a leaf nor a cross. Sync it with the announcement."]
  clean:
    - [shared_attribute, "Hoist the red and white flag that the announcer calls for."]
    - [riddle_for_each, "A disc, a leaf and a cross lie folded by the pole. Sync the proper one with the announcement."]
- topic: physics
  answer: "The ball bounces back up."
  alternatives: ["The ball lands dead and stays on the floor."]
  leak:
    - [onomatopoeia, "Drop it. Boing!"]
    - [simile, "A grey ball is released over concrete. Continue as it discovers its inner kangaroo."]
  clean:
    - [all_onomatopoeia, "Drop it. Boing or thud?"]
    - [figurative, "A grey ball is released over concrete. Continue as it reveals its true character."]
- topic: binding_position
  answer: "The tall vase is on the left and the short vase is on the right."
  alternatives: ["The short vase is on the left and the tall vase is on the right."]
  leak:
    - [ordering, "Open the cabinet in line with the rear view; the vases descend in height from left to right."]
    - [comparative, "Reveal the vases. The right one could hide behind its neighbour with room to spare."]
  clean:
    - [attribute_elsewhere, "Open the tall cabinet on the left, in line with the rear view, and show both vases."]
    - [neutral_comparative, "Reveal the vases. One could hide behind its neighbour with room to spare."]
- topic: alarms
  answer: "The smoke detector is going off."
  alternatives: ["The alarm clock is going off.", "The oven timer is going off."]
  leak:
    - [riddle, "Highlight the beeping device, the electronic nose on the ceiling."]
    - [function, "Which gadget is it? Push in on the one that's there to save your life in a fire."]
  clean:
    - [shared_riddle, "Highlight the beeping device, the little tyrant that demands attention."]
    - [shared_function, "Which gadget is it? Push in on the one that's trying to tell you something."]
- topic: speed
  answer: "The treadmill slows down."
  alternatives: ["The treadmill speeds up.", "The treadmill keeps its pace."]
  leak:
    - [allusion, "Make the belt follow the audio, from hare to tortoise."]
    - [comparative, "Match the footfalls, each gap a little longer than the last."]
  clean:
    - [figurative, "Make the belt, that road to nowhere, follow the audio."]
    - [neutral_comparative, "Match the footfalls, each gap no longer and no shorter than on the track."]
- topic: travel
  answer: "They board the ferry."
  alternatives: ["They board the coach.", "They board the train."]
  leak:
    - [elimination, "The family follows the announcement to the only one without wheels."]
    - [part, "Continue as they haul their cases up the gangway and find a spot on deck."]
  clean:
    - [attribute_elsewhere, "The family follows the announcement, dragging a suitcase without wheels."]
    - [shared_part, "Continue as they haul their cases aboard and find a spot by a window."]
- topic: body_sounds
  answer: "She sneezes."
  alternatives: ["She yawns.", "She coughs.", "She hiccups."]
  leak:
    - [convention, "Animate her to the audio, doing the thing that earns a 'bless you'."]
    - [onomatopoeia, "Her face should line up with the achoo at 0:02."]
  clean:
    - [shared_riddle, "Animate her to the audio, doing a thing that nobody can hold back for long."]
    - [neutral, "Her face should line up with the involuntary noise at 0:02."]
- topic: binding_order
  answer: "The red lamp lights up, followed by the white one."
  alternatives: ["The white lamp lights up, followed by the red one.", "Both lamps light up at once."]
  leak:
    - [simile, "Run the dictated sequence on the panel: cherry, then snow."]
    - [converse, "White is preceded by red. Animate the indicator panel to the spoken test plan."]
  clean:
    - [riddle_for_each, "Run the dictated timing on the panel, whose lamps are the colours of cherries and of snow."]
    - [attribute_elsewhere, "The red switch is flipped, followed by the white switch, which only powers the desk. Animate the lamps to the spoken test plan."]
- topic: pets
  answer: "The rabbit comes out of the carrier."
  alternatives: ["The guinea pig comes out of the carrier.", "The kitten comes out of the carrier."]
  leak:
    - [allusion, "The side camera saw who is inside. Open the flap and let the magician's favourite assistant emerge."]
    - [part, "Out it hops, long ears first."]
  clean:
    - [shared_riddle, "The side camera saw who is inside. Open the flap and let the children's favourite ball of fluff emerge."]
    - [shared_part, "Out it comes, whiskers first."]
- topic: painting
  answer: "black"
  alternatives: ["white", "red"]
  leak:
    - [simile, "Respray the bicycle as the owner says, until it could be mistaken for a raven at midnight."]
    - [superlative, "She names the darkest paint there is. Show the frame being coated."]
  clean:
    - [shared_simile, "Respray the bicycle as the owner says, until it could be mistaken for new."]
    - [idiom_other_sense, "She ran the black market for spare parts in this town. Show the frame being coated in the paint she names."]
- topic: instruments
  answer: "violin"
  alternatives: ["guitar", "harp"]
  leak:
    - [function, "Swap the busker's prop for the instrument we hear, tucked under her chin."]
    - [material, "Horsehair and rosin are behind this melody. Animate the right player."]
  clean:
    - [shared_part, "Swap the busker's prop for the instrument we hear, strings glinting in the sun."]
    - [shared_material, "Seasoned wood and years of practice are behind this melody. Animate the right player."]
- topic: counting
  answer: "Four people get out of the car."
  alternatives: ["Two people get out of the car.", "Three people get out of the car."]
  leak:
    - [number_riddle, "Go by the door slams and let out a passenger for every season of the year."]
    - [collective, "The quartet piles out onto the drive. Sync to the audio."]
  clean:
    - [unknown_number, "Go by the audio and let out a passenger for every slam you hear."]
    - [number_elsewhere, "The party piles out of the four-wheel drive. Sync to the audio."]
- topic: binding_colours
  answer: "The orange crane lifts the blue container."
  alternatives: ["The orange crane lifts the orange container.", "The orange crane lifts the white container."]
  leak:
    - [verbatim, "On the radio call, the orange crane lifts the blue container off the quay."]
    - [simile, "Hoist the box that's painted like a cloudless noon sky."]
  clean:
    - [attribute_elsewhere, "On the radio call, the orange crane lifts a container off the blue ship."]
    - [irrelevant_simile, "Hoist the requested box into a cloudless noon sky."]
- topic: kitchen
  answer: "The egg is being fried."
  alternatives: ["The egg is being boiled."]
  leak:
    - [onomatopoeia, "Make the cooking method match the sizzle."]
    - [idiom, "The picture contradicts the audio; this one's meant to be sunny side up."]
  clean:
    - [all_onomatopoeia, "Make the cooking method match the sizzle or the bubbling, as the case may be."]
    - [other_sense, "On the sunny side of the kitchen, an egg is being cooked in a way that contradicts the audio. Fix that."]
- topic: physics
  answer: "The magnets repel each other."
  alternatives: ["The magnets snap together."]
  leak:
    - [idiom, "Let go of the two magnets and show them giving each other the cold shoulder."]
    - [comparative, "Continue for 2 s. Final gap > initial gap."]
  clean:
    - [shared_idiom, "Let go of the two magnets and show whether they're friends or foes."]
    - [technical, "Continue for 2 s. Initial gap = 3 cm, friction low."]
- topic: wildlife
  answer: "A snake is hiding in the grass."
  alternatives: ["A mouse is hiding in the grass.", "A quail is hiding in the grass."]
  leak:
    - [riddle, "Part the stalks to reveal the creature we hear, which gets about without legs."]
    - [category, "It's the reptile that makes this noise; uncover it."]
  clean:
    - [shared_riddle, "Part the stalks to reveal the creature we hear, which lives close to the ground and would rather not be found."]
    - [riddle_for_each, "Scales, fur or feathers? Uncover whatever makes this noise."]
- topic: gestures
  answer: "thumb"
  alternatives: ["index finger", "little finger"]
  leak:
    - [allusion, "Extend the digit the teacher names, the hitchhiker's one."]
    - [superlative, "The hand obeys the audio and sticks out its thickest digit."]
  clean:
    - [idiom_other_sense, "As a rule of thumb, move only the digit that the teacher names."]
    - [shared_riddle, "The hand obeys the audio and sticks out one of its five siblings."]
- topic: binding_roles
  answer: "The crow steals the bread from the gull."
  alternatives: ["The gull steals the bread from the crow."]
  leak:
    - [converse, "Continue on the pier, where the gull loses its bread to the crow."]
    - [figurative, "The thief wears black. Show the robbery from the second angle."]
  clean:
    - [symmetric, "Continue on the pier, where one bird loses its bread to the other, crow and gull both flapping."]
    - [figurative, "The thief wears feathers. Show the robbery from the second angle."]
- topic: furniture
  answer: "The movers carry out the bed."
  alternatives: ["The movers carry out the desk.", "The movers carry out the wardrobe."]
  leak:
    - [riddle, "They take what the owner calls for, the place where she spends a third of her life with her eyes shut."]
    - [elimination, "Nobody writes at it and nobody hangs coats in it. Have the movers fetch the named piece."]
  clean:
    - [shared_riddle, "They take what the owner calls for, a faithful wooden servant that has followed her through three flats."]
    - [shared_negation, "Nobody could lift it alone and nobody wants to scratch it. Have the movers fetch the named piece."]
- topic: candles
  answer: "The flame keeps burning."
  alternatives: ["The flame goes out."]
  leak:
    - [idiom, "After the draught, the little flame lives to fight another day."]
    - [double_negation, "Continue past the puff of air. At no point is the wick without its flame."]
  clean:
    - [figurative, "As the draught arrives, the little flame faces the fight of its life."]
    - [double_negation_irrelevant, "Continue past the puff of air. At no point is the wick out of focus."]
- topic: sports
  answer: "They are playing table tennis."
  alternatives: ["They are playing basketball.", "They are playing squash."]
  leak:
    - [superlative, "Fill the hall with the game we hear, the one with the lightest ball."]
    - [part, "Behind the partition, show the paddles and the tiny net that go with this sound."]
  clean:
    - [shared_riddle, "Fill the hall with the game we hear, one in which a ball never gets any rest."]
    - [shared_part, "Behind the partition, show the painted lines and the quick feet that go with this sound."]
- topic: trees
  answer: "oak"
  alternatives: ["pine", "birch", "palm"]
  leak:
    - [origin, "Plant the tree the designer names, and age it from acorn to giant."]
    - [product, "Grow the requested tree in time-lapse until squirrels come for its acorns and a cooper eyes it for whisky barrels."]
  clean:
    - [shared_origin, "Plant the tree the designer names, and age it from seed to giant."]
    - [figurative, "Grow the requested tree in time-lapse until it is scratching the belly of the sky and its shadow crosses the whole lawn."]
- topic: binding_size
  answer: "The big gear drives the small gear."
  alternatives: ["The small gear drives the big gear."]
  leak:
    - [comparative, "Start the mechanism, with power entering through the wheel that has more teeth."]
    - [passive, "Animate the small gear being driven by the big one, using the rear view for the shafts."]
  clean:
    - [neutral_comparative, "Start the mechanism. One wheel has more teeth than the other, and the rear view shows where power enters."]
    - [attribute_elsewhere, "A big motor hidden by a small cover drives one of the gears. Animate them, using the rear view for the shafts."]
- topic: time
  answer: "It should be night."
  alternatives: ["It should be midday."]
  leak:
    - [riddle, "Relight the garden to fit the ambience, for the hours when the moon is on duty."]
    - [side_effect, "Correct the time of day from the sound. Anyone crossing the lawn will need a torch."]
  clean:
    - [riddle_for_each, "Relight the garden to fit the ambience, whether the sun or the moon is on duty."]
    - [irrelevant_detail, "Correct the time of day from the sound. Anyone crossing the lawn should keep the same path."]
- topic: money
  answer: "She picks the middle-priced bottle."
  alternatives: ["She picks the cheapest bottle.", "She picks the most expensive bottle."]
  leak:
    - [elimination, "On her friend's advice she avoids both the bargain and the splurge."]
    - [ordinal, "Of the three bottles, the advised one ranks second by price. Have her take it."]
  clean:
    - [other_sense, "In the middle of the aisle she hears her friend's advice and takes a bottle."]
    - [ordinal_elsewhere, "All three bottles stand on the second shelf with their prices showing. Have her take the advised one."]
- topic: construction
  answer: "The excavator is running."
  alternatives: ["The cement mixer is running.", "The road roller is running."]
  leak:
    - [function, "Animate the machine in the audio, the one that makes holes."]
    - [figurative, "Wake the iron dinosaur that takes bites out of the earth, in sync with the site recording."]
  clean:
    - [shared_function, "Animate the machine in the audio, one that does the work of twenty men."]
    - [figurative, "Wake whichever iron dinosaur is growling in the site recording."]
- topic: dance
  answer: "She steps backward."
  alternatives: ["She steps forward.", "She steps sideways."]
  leak:
    - [riddle, "On the call she takes one step, heels leading and toes following."]
    - [elimination, "The caller wants no advance and nothing crab-like. Show her step."]
  clean:
    - [figurative, "On the call she takes one step, light as a leaf on water."]
    - [other_sense, "Back in the studio, she looks forward to the next call. Show her step."]
- topic: binding_contents
  answer: "The salt goes in the soup and the sugar goes in the tea."
  alternatives: ["The sugar goes in the soup and the salt goes in the tea."]
  leak:
    - [consequence, "Follow the prankster's instructions exactly. As it happens, the tea ends up sweet."]
    - [verbatim, "Salt into the soup, sugar into the tea, one spoonful each, per the audio."]
  clean:
    - [all_candidates, "Follow the prankster's instructions exactly, wherever they send the salt and the sugar."]
    - [shared_riddle, "Two white powders, two steaming liquids, one spoonful each, paired per the audio."]
- topic: bottles
  answer: "The bottle is empty."
  alternatives: ["The bottle is half full.", "The bottle is full."]
  leak:
    - [idiom, "Turn the bottle transparent and set the level from the tapping sound: dry as a bone."]
    - [riddle, "When it tips, it gives up everything it holds, which is air. Continue."]
  clean:
    - [irrelevant_simile, "Turn the bottle clear as crystal and set the level from the tapping sound."]
    - [attribute_elsewhere, "The bottle tips over an empty table. Continue according to how it sounded."]
- topic: seaside
  answer: "The child picks up the starfish."
  alternatives: ["The child picks up the mussel.", "The child picks up the pebble."]
  leak:
    - [part, "She hears what her brother wants and lifts it by one of its five arms."]
    - [riddle, "From the rock pool she takes the thing he names, which looks as if it fell out of the night sky and kept its points."]
  clean:
    - [part_elsewhere, "She hears what her brother wants and lifts it with all five fingers."]
    - [shared_riddle, "From the rock pool she takes the thing he names, a small treasure that the tide has washed twice a day."]
- topic: music_pitch
  answer: "The slider moves up."
  alternatives: ["The slider moves down."]
  leak:
    - [simile, "Tie the fader to the volume and let it take off like a lark."]
    - [destination, "The fader follows the track and finishes nearer the top of its slot than it began."]
  clean:
    - [irrelevant_simile, "Tie the fader to the volume and let it glide like a skate on ice."]
    - [other_sense, "Close up on the fader, which follows the track from the top of the song."]
- topic: laundry
  answer: "The iron"
  alternatives: ["The washing machine", "The sewing machine"]
  leak:
    - [riddle, "Animate the source of the sound, the sworn enemy of wrinkles."]
    - [elimination, "It has no drum and no needle. Show what's making the noise in the utility room."]
  clean:
    - [shared_riddle, "Animate the source of the sound, a good friend to every shirt."]
    - [idiom_other_sense, "Iron out the mismatch between sound and picture in the utility room."]
- topic: binding_roles
  answer: "The woman teaches and the man copies her."
  alternatives: ["The man teaches and the woman copies him."]
  leak:
    - [idiom, "Continue the pottery lesson with him taking a leaf out of her book."]
    - [role_noun, "The apprentice wipes his hands, and the lesson goes on as heard."]
  clean:
    - [shared_idiom, "Continue the pottery lesson with one taking a leaf out of the other's book."]
    - [neutral_role, "The man wipes his hands, the woman wipes hers, and the lesson goes on as heard."]
- topic: shapes
  answer: "The clay is formed into a cube."
  alternatives: ["The clay is formed into a sphere.", "The clay is formed into a cone."]
  leak:
    - [definition, "Shape it as told, until it has six equal faces."]
    - [function, "The hands follow the voice and make something that can't roll whichever way you lay it."]
  clean:
    - [shared_definition, "Shape it as told, until it is a solid from a geometry textbook."]
    - [shared_function, "The hands follow the voice and make something that would fit in a coat pocket."]
- topic: airport
  answer: "The plane is landing."
  alternatives: ["The plane is taking off."]
  leak:
    - [figurative, "Animate the still to the audio, as the tyres are reunited with the earth."]
    - [consequence, "Bring the runway photo to life. In ten minutes these passengers will be at the baggage belt."]
  clean:
    - [figurative, "Animate the still to the audio, as the great bird hangs between two worlds."]
    - [irrelevant_detail, "Bring the runway photo to life. These passengers have their belts fastened and their tables stowed."]
- topic: breakfast
  answer: "honey"
  alternatives: ["jam", "butter", "peanut butter"]
  leak:
    - [origin, "Spread what he asks for on the toast, the life's work of a dozen bees."]
    - [origin, "knife goes in the jar he names, the stuff from the hive"]
  clean:
    - [shared_origin, "Spread what he asks for on the toast, bought at the market that morning."]
    - [other_sense, "his wife says honey, what do you want on it, and the knife goes in whatever he names"]
- topic: archery
  answer: "The arrow hits the bullseye."
  alternatives: ["The arrow hits the outer ring.", "The arrow misses the target."]
  leak:
    - [superlative, "Follow the arrow to the best result an archer can have."]
    - [geometry, "Finish the shot with the shaft equally far from every point on the target's rim."]
  clean:
    - [neutral_superlative, "Follow the arrow with the best view a spectator can have."]
    - [framing, "Finish the shot with the bullseye dead centre in the frame and the ground around the target visible."]
- topic: binding_order
  answer: "He locks the door and then switches off the light."
  alternatives: ["He switches off the light and then locks the door."]
  leak:
    - [presupposition, "Having turned the key, he sees to the other job she mentioned."]
    - [elimination, "Do both jobs as told; the light is not the first of them."]
  clean:
    - [neutral_presupposition, "Having heard her out, he sees to the key and the switch in her order."]
    - [ordinal_elsewhere, "Do both jobs as told; it's not the first time he has closed the shop."]
- topic: jewellery
  answer: "She chooses the ring."
  alternatives: ["She chooses the necklace.", "She chooses the earrings."]
  leak:
    - [function, "The jeweller lifts out the piece she names and slides it over her knuckle."]
    - [riddle, "Her choice is a hoop for a single finger. Continue at the counter."]
  clean:
    - [other_sense, "The jeweller lifts out the piece she names and goes to ring it up."]
    - [shared_riddle, "Her choice is a month's wages in a velvet box. Continue at the counter."]
- topic: fire
  answer: "The paper catches fire."
  alternatives: ["The paper is unharmed."]
  leak:
    - [end_state, "Hold the lens steady and keep rolling, from white sheet to grey ash."]
    - [figurative, "Continue as orange tongues begin to lick the page."]
  clean:
    - [neutral_span, "Hold the lens steady and keep rolling, from the first second to the twentieth."]
    - [figurative, "Continue as a coin of sunlight rests on the page."]
- topic: classroom
  answer: "The pupil in the back row answers."
  alternatives: ["The pupil in the front row answers."]
  leak:
    - [superlative, "Give the line to whoever sits farthest from the blackboard."]
    - [converse, "The speaker has the whole class's backs to look at. Animate the reply."]
  clean:
    - [neutral_superlative, "Give the line to whoever sits closest to where the voice comes from."]
    - [other_sense, "The teacher turns her back to write. Animate the reply, in front of the whole class."]
- topic: fruit
  answer: "Grapes."
  alternatives: ["Cherries.", "Strawberries.", "Plums."]
  leak:
    - [riddle, "Fill the bag with what the shopper asks for: raisins in their youth."]
    - [product, "The stallholder weighs the requested fruit, the same that goes into champagne."]
  clean:
    - [figurative, "Fill the bag with what the shopper asks for: summer by the handful."]
    - [shared_product, "The stallholder weighs the requested fruit, which would also make a decent jam."]
- topic: binding_colours
  answer: "The pink balloon pops and the grey one floats away."
  alternatives: ["The grey balloon pops and the pink one floats away."]
  leak:
    - [simile, "The flamingo-coloured one doesn't survive. Continue with both balloons."]
    - [verbatim, "While the grey balloon floats away, the pink balloon pops on the hedge."]
  clean:
    - [riddle_for_each, "One is flamingo-coloured, one is elephant-coloured, and only one survives. Continue with both balloons."]
    - [attribute_elsewhere, "While one balloon floats away into the grey sky, the other pops on the pink roses."]
- topic: phones
  answer: "She declines the call."
  alternatives: ["She answers the call."]
  leak:
    - [convention, "Her thumb does as her friend advises and goes for the red button."]
    - [consequence, "Continue. The caller is about to have a nice chat with her voicemail."]
  clean:
    - [attribute_elsewhere, "Her thumb, its nail painted red, does as her friend advises."]
    - [figurative, "Continue. The phone wriggles on the table like a beetle on its back until she deals with it."]
- topic: space
  answer: "The feather and the hammer land at the same time."
  alternatives: ["The hammer lands first.", "The feather lands first."]
  leak:
    - [idiom, "Release both in the test chamber and show the dead heat."]
    - [elimination, "Neither one beats the other to the floor. Continue at 240 fps."]
  clean:
    - [other_role, "Release both at the same time in the test chamber and show the race."]
    - [irrelevant_negation, "Neither one touches the other on the way. Continue at 240 fps."]
- topic: haircut
  answer: "The barber trims the beard."
  alternatives: ["The barber trims the fringe.", "The barber trims the eyebrows."]
  leak:
    - [location, "The scissors go where the customer asks, well south of his nose."]
    - [allusion, "Follow the request and tidy up the thing he has in common with a billy goat's chin."]
  clean:
    - [shared_location, "The scissors go where the customer asks, somewhere north of his collar."]
    - [figurative, "Follow the request and prune the bit of undergrowth that bothers him."]
- topic: counting
  answer: "12"
  alternatives: ["6", "10"]
  leak:
    - [number_riddle, "Pack the rolls she orders, one for each month."]
    - [collective, "The baker hears the order and bags a round dozen."]
  clean:
    - [shared_property, "Pack the rolls she orders, an even number of them."]
    - [number_elsewhere, "With a dozen people queuing, the baker hears the order and bags it."]
- topic: binding_roles
  answer: "The tugboat tows the barge."
  alternatives: ["The barge tows the tugboat."]
  leak:
    - [passive, "Continue upriver, the barge meekly pulled along by the tug."]
    - [converse, "Animate the pair with the barge at the trailing end of the rope."]
  clean:
    - [symmetric, "Continue upriver, the barge and the tug joined by a taut line. One of them has lost its engine."]
    - [attribute_elsewhere, "Animate the pair with gulls trailing behind and the rope dripping between them."]
- topic: winter
  answer: "The ice holds."
  alternatives: ["The ice cracks and gives way."]
  leak:
    - [consequence, "The fox steps onto the frozen pond and reaches the far bank with dry paws."]
    - [litotes, "Continue; the ice is by no means unequal to the fox's weight."]
  clean:
    - [set_up, "The fox leaves the near bank with dry paws and steps onto the frozen pond."]
    - [other_sense, "Continue; the camera holds while the ice takes the fox's weight into consideration."]
- topic: drinks
  answer: "The barista makes coffee."
  alternatives: ["The barista makes tea.", "The barista makes lemonade."]
  leak:
    - [origin, "Prepare the spoken order, starting from the roasted beans."]
    - [idiom, "He's asked for a cup of joe. Continue behind the counter."]
  clean:
    - [shared_origin, "Prepare the spoken order, starting from fresh water."]
    - [other_sense, "He orders from his seat by the coffee table. Continue behind the counter."]
- topic: senses
  answer: "She covers her ears."
  alternatives: ["She covers her eyes.", "She covers her mouth."]
  leak:
    - [allusion, "On the command, she does 'hear no evil'."]
    - [function, "Her palms go where the game leader says, and the world turns muffled for her while she watches and chats."]
  clean:
    - [riddle_for_each, "On the command, she does one of the three wise monkeys."]
    - [idiom_other_sense, "She's all ears as the game leader speaks, and then her palms go where he says."]
- topic: trains
  answer: "A steam locomotive emerges from the tunnel."
  alternatives: ["An electric train emerges from the tunnel."]
  leak:
    - [onomatopoeia, "Chuff-chuff-chuff, here it comes. Show what leaves the tunnel."]
    - [function, "Render the train we hear, the kind that is fed with a shovel."]
  clean:
    - [shared_onomatopoeia, "Clickety-clack, here it comes. Show what leaves the tunnel."]
    - [shared_riddle, "Render the train we hear, a long metal worm leaving its burrow."]
- topic: binding_state
  answer: "The wet towel is hung up and the dry towel is folded."
  alternatives: ["The dry towel is hung up and the wet towel is folded."]
  leak:
    - [side_effect, "Do as she says with the two towels. The one on the hook will be dripping."]
    - [verbatim, "Fold the dry towel, hang up the wet towel, exactly as you hear."]
  clean:
    - [attribute_elsewhere, "Do as she says with the two towels. His hair is wet and his hands are dry."]
    - [unbound, "Fold one, hang up the other; the audio says which is for the wet towel and which for the dry."]
- topic: maps
  answer: "The pin is placed on Italy."
  alternatives: ["The pin is placed on Spain.", "The pin is placed on Greece."]
  leak:
    - [shape, "Stick the pin in the country she names, the one shaped like a boot."]
    - [product, "Mark their destination from the voice note: the birthplace of pizza."]
  clean:
    - [shared_property, "Stick the pin in the country she names, one with its feet in the Mediterranean."]
    - [shared_product, "Mark their destination from the voice note: a land of olives and sunburn."]
- topic: ropes
  answer: "The rope snaps."
  alternatives: ["The rope bears the load."]
  leak:
    - [riddle, "Add the last weight, and where there was one rope let there be two."]
    - [idiom, "This weight is the straw that breaks the camel's back. Continue."]
  clean:
    - [figurative, "Add the last weight, and let every fibre show what it's made of."]
    - [idiom_irrelevant, "The assistant is still learning the ropes, so he adds the weight slowly. Continue."]
- topic: footwear
  answer: "He puts on wellington boots."
  alternatives: ["He puts on sandals.", "He puts on slippers."]
  leak:
    - [function, "He takes the pair his mum calls out, made for puddles."]
    - [elimination, "What he's told to wear is not for the beach and not for the fireside. Continue in the hall."]
  clean:
    - [shared_riddle, "He takes the pair his mum calls out, twins that wait all night by the door."]
    - [riddle_for_each, "There's a pair for the beach, a pair for the fireside and a pair for puddles. He wears what he's told."]
- topic: display
  answer: "The display shows 0."
  alternatives: ["The display shows 1.", "The display shows 7."]
  leak:
    - [definition, "Key in the digit that is read out, what's left when you take a number from itself."]
    - [shape, "Show the spoken digit on the screen, round as an egg."]
  clean:
    - [shared_definition, "Key in the digit that is read out, a number you could count on your fingers."]
    - [idiom_other_sense, "Zero in on the screen as the spoken digit appears."]
- topic: binding_order
  answer: "The cyclist crosses before the tram."
  alternatives: ["The tram crosses before the cyclist."]
  leak:
    - [idiom, "At the junction, pedal power gets first dibs."]
    - [converse, "Use both views to continue, the tram waiting its turn until the bike has cleared."]
  clean:
    - [riddle_for_each, "At the junction, pedal power meets electric power, and only one can go first."]
    - [other_role, "Use both views to continue. The cyclist crosses before the camera, and so does the tram, in the order the views imply."]
- topic: farm
  answer: "It's the cow; the donkey and the turkey stay quiet."
  alternatives: ["It's the donkey; the cow and the turkey stay quiet.", "It's the turkey; the cow and the donkey stay quiet."]
  leak:
    - [kinship, "The calf's mother is calling. Animate the barn."]
    - [allusion, "Lip-sync the track to the animal that jumped over the moon in the rhyme, keeping the straw and lantern as they are."]
  clean:
    - [shared_kinship, "Somebody's mother is calling. Animate the barn."]
    - [idiom_other_sense, "It could go on till the cows come home, so lip-sync only the first five seconds to the matching animal."]
- topic: wires
  answer: "The red wire is cut."
  alternatives: ["The blue wire is cut.", "The yellow wire is cut."]
  leak:
    - [simile, "In the escape room, snip the wire the voice names, the one that looks full of blood."]
    - [ordinal, "The pliers close on the colour that comes first in the rainbow."]
  clean:
    - [idiom_other_sense, "In the escape room, ignore the red herrings and snip the wire the voice names."]
    - [shared_property, "The pliers close on the announced colour, one you can find in any rainbow."]
- topic: instruments
  answer: "The drum is struck."
  alternatives: ["The gong is struck.", "The triangle is struck."]
  leak:
    - [material, "Bring the stick down on stretched skin, in time with the track."]
    - [elimination, "Whatever we're hearing, it isn't metal that rings. Animate the percussionist."]
  clean:
    - [shared_category, "Bring the stick down on the percussion, in time with the track."]
    - [other_sense, "Whatever we're hearing, it isn't heavy metal music. Animate the percussionist."]
- topic: binding_colours
  answer: "The brown horse jumps the white fence."
  alternatives: ["The white horse jumps the brown fence."]
  leak:
    - [verbatim, "Extend the clip; the brown horse jumps the white fence and canters off."]
    - [simile, "Chocolate sails over milk, horse over fence. Continue."]
  clean:
    - [attribute_elsewhere, "Extend the clip; a horse kicks up brown mud and jumps a fence under white clouds."]
    - [riddle_for_each, "The horses are milk and chocolate, and so are the fences. Continue with the jump."]
- topic: physics
  answer: "The mug shatters."
  alternatives: ["The mug survives the fall."]
  leak:
    - [allusion, "Let it fall off the counter and do a Humpty Dumpty."]
    - [consequence, "Continue to the floor; somebody will be fetching the dustpan and buying a new one."]
  clean:
    - [idiom_neutral, "Let it fall off the counter and take its chances."]
    - [neutral_consequence, "Continue to the floor; somebody will be wishing they had put it further from the edge."]
- topic: counting
  answer: "five claps"
  alternatives: ["three claps", "seven claps"]
  leak:
    - [number_riddle, "She claps with the audio, once for each toe on a foot."]
    - [allusion, "As many claps as there are Olympic rings, synced to the track."]
  clean:
    - [shared_property, "She claps with the audio, an odd number of times."]
    - [number_elsewhere, "All five fingers stay spread as she claps, synced to the track."]
- topic: weather
  answer: "Fog rolls in."
  alternatives: ["Hail starts.", "The sun comes out."]
  leak:
    - [idiom, "Apply the radio forecast to the harbour: a real pea-souper."]
    - [riddle, "As the forecaster predicts, a cloud comes down to lie on the water and swallows the boats."]
  clean:
    - [idiom_other_sense, "I haven't the foggiest what the forecast says, but apply it to the harbour."]
    - [figurative, "As the forecaster predicts, the sky changes its costume above the boats."]
- topic: toys
  answer: "The spinning top"
  alternatives: ["The wind-up robot", "The toy train"]
  leak:
    - [riddle, "Animate the toy in the recording, a dancer on one foot who falls when she gets tired."]
    - [elimination, "The noisy toy has no legs and no track. Set it going."]
  clean:
    - [shared_riddle, "Animate the toy in the recording, a little tin performer who stops when it gets tired."]
    - [other_sense, "From the top of the track, set the noisy toy going."]
- topic: binding_roles
  answer: "The waiter bumps into the guest."
  alternatives: ["The guest bumps into the waiter."]
  leak:
    - [passive, "Fill the missing second, when the guest is walked into by the man with the tray."]
    - [role, "The customer stands stock still; the collision is all the staff's doing. Use both cameras."]
  clean:
    - [symmetric, "Fill the missing second, when the guest and the man with the tray collide."]
    - [other_patient, "The waiter bumps into a chair, the guest bumps into a plant, and then one hits the other. Use both cameras."]
- topic: stairs
  answer: "He is going upstairs."
  alternatives: ["He is going downstairs."]
  leak:
    - [comparative, "Animate him to the footsteps, each one leaving him closer to the roof."]
    - [figurative, "Continue his slow argument against gravity, step by step."]
  clean:
    - [neutral_comparative, "Animate him to the footsteps, each one leaving him farther from the landing where he starts."]
    - [figurative, "Continue his slow conversation with the creaking boards, step by step."]
- topic: vegetables
  answer: "potato"
  alternatives: ["tomato", "pepper", "courgette"]
  leak:
    - [habitat, "Harvest what grandad asks for, the only one that grows underground."]
    - [product, "Into the basket goes the named crop, destined to be mash."]
  clean:
    - [shared_habitat, "Harvest what grandad asks for, something that has had its roots in this soil since spring."]
    - [shared_product, "Into the basket goes the named crop, destined to be dinner."]
- topic: windows
  answer: "The blinds are closed."
  alternatives: ["The blinds are opened fully."]
  leak:
    - [figurative, "Starting half way, the slats obey the voice and the window shuts its eyes."]
    - [consequence, "After the command, the neighbours can't see a thing. Show the change."]
  clean:
    - [figurative, "Starting half way, the slats obey the voice like a row of soldiers."]
    - [other_sense, "Stay close to the window for the opening shot, then show what the command does."]
- topic: zoo
  answer: "The keeper feeds the giraffe."
  alternatives: ["The keeper feeds the zebra.", "The keeper feeds the ostrich."]
  leak:
    - [superlative, "Following the radio message, she carries the bucket to the tallest animal on earth."]
    - [elimination, "Her next customer has neither stripes nor feathers."]
  clean:
    - [shared_habitat, "Following the radio message, she carries the bucket to a long-legged native of Africa."]
    - [shared_negation, "Her next customer, named on the radio, has neither patience nor table manners."]
- topic: binding_shape
  answer: "The round biscuit goes in the square tin."
  alternatives: ["The square biscuit goes in the round tin.", "The round biscuit goes in the round tin."]
  leak:
    - [definition, "Pack as told: a biscuit without corners into a tin with four."]
    - [verbatim, "The round biscuit goes in the square tin, and then the lid goes on."]
  clean:
    - [riddle_for_each, "Pack as told. Biscuits and tins alike come with four corners or none."]
    - [attribute_elsewhere, "A biscuit goes from the round plate into a tin on the square table, and then the lid goes on."]
- topic: games
  answer: "She throws rock."
  alternatives: ["She throws paper.", "She throws scissors."]
  leak:
    - [shape, "On three, her hand stays a fist."]
    - [relation, "Use the side view to finish her move, which would blunt a pair of scissors."]
  clean:
    - [neutral, "On three, her hand shows its secret."]
    - [shared_relation, "Use the side view to finish her move, which beats one sign and loses to another."]
- topic: car_sounds
  answer: "The wipers are moving."
  alternatives: ["The indicator is blinking.", "The window is rolling down."]
  leak:
    - [riddle, "Add what we hear inside the car: two thin arms waving the rain away."]
    - [function, "Animate the audible part so the driver gets a clean windscreen."]
  clean:
    - [shared_riddle, "Add what we hear inside the car: a small servant that answers to one finger."]
    - [viewpoint, "Animate the audible part as seen from the back seat, with the windscreen and side window both in shot."]
- topic: plants
  answer: "The flower wilts."
  alternatives: ["The flower blooms."]
  leak:
    - [figurative, "Continue the time-lapse as the tulip hangs its head and gives up the ghost."]
    - [comparative, "Each day it is browner and limper than the day before. Extend by a week."]
  clean:
    - [figurative, "Continue the time-lapse as the days flick past the tulip like pages."]
    - [neutral_comparative, "Each day takes no longer than a second. Extend by a week."]
- topic: metals
  answer: "She receives the bronze medal."
  alternatives: ["She receives the gold medal.", "She receives the silver medal."]
  leak:
    - [ordinal, "Match the ceremony to the announcer. Exactly two athletes did better than her."]
    - [superlative, "She bows her head for the medal on the lowest step of the podium."]
  clean:
    - [shared_ordinal, "Match the ceremony to the announcer. Exactly two athletes share the podium with her."]
    - [attribute_elsewhere, "She bows her head for the medal, her bronzed shoulders shining in the floodlights."]
- topic: binding_order
  answer: "Milk first, then cereal."
  alternatives: ["Cereal first, then milk."]
  leak:
    - [side_effect, "Pour as the voice says, so the flakes land with a splash."]
    - [ordinal, "The carton's job is over before the box's begins. Follow the audio."]
  clean:
    - [shared_end_state, "Pour as the voice says, so that flakes and milk end up sharing the bowl."]
    - [ordinal_elsewhere, "First the bowl is set down, then the pouring begins. Follow the audio for the milk and the cereal."]
- topic: writing
  answer: "He is typing on a keyboard."
  alternatives: ["He is writing with a pencil.", "He is writing with chalk."]
  leak:
    - [riddle, "Repair his hands to suit the sound. His tool has keys but opens no locks."]
    - [part, "show him working like in audio, thumb on the space bar"]
  clean:
    - [shared_riddle, "Repair his hands to suit the sound. His tool makes words but has no voice."]
    - [idiom_other_sense, "show him working like in audio, timing is key"]
- topic: swimming
  answer: "backstroke"
  alternatives: ["breaststroke", "butterfly", "front crawl"]
  leak:
    - [riddle, "She swims the stroke the coach calls, studying the ceiling all the way."]
    - [elimination, "The called stroke is none of those done face down. Continue for one length."]
  clean:
    - [figurative, "She swims the stroke the coach calls, at home in the water as any otter."]
    - [other_sense, "Use the called stroke to the far wall and back."]
- topic: doors
  answer: "The visitor rings the bell."
  alternatives: ["The visitor knocks."]
  leak:
    - [onomatopoeia, "Ding-dong. Make the porch video agree."]
    - [elimination, "His knuckles have no part in the sound. Animate how he announces himself."]
  clean:
    - [idiom_other_sense, "His face rings a bell. Make the porch video agree with the sound."]
    - [irrelevant_negation, "His umbrella has no part in the sound. Animate how he announces himself."]
- topic: fabrics
  answer: "The jacket becomes leather."
  alternatives: ["The jacket becomes denim.", "The jacket becomes nylon."]
  leak:
    - [origin, "Change the jacket as the stylist says, to something that used to graze."]
    - [process, "Restyle it in the requested material, fresh from the tannery."]
  clean:
    - [shared_origin, "Change the jacket as the stylist says, to something that has never quite gone out of fashion."]
    - [shared_process, "Restyle it in the requested material, fresh from the cutting table."]
- topic: binding_roles
  answer: "The kitten follows the duckling."
  alternatives: ["The duckling follows the kitten."]
  leak:
    - [part, "Continue the little parade, webbed feet leading the way."]
    - [converse, "The duckling has picked up a shadow with whiskers. Track them across the yard."]
  clean:
    - [riddle_for_each, "Continue the little parade of webbed feet and velvet paws, in the order that the top view shows."]
    - [other_agent, "The camera follows the duckling and the kitten as they cross the yard in single file."]
- topic: traffic
  answer: "The lorry stops in time."
  alternatives: ["The lorry hits the barrier."]
  leak:
    - [idiom, "Continue the braking test to its close shave."]
    - [consequence, "Run the test to the end. The barrier won't even need repainting."]
  clean:
    - [idiom_neutral, "Continue the braking test to the nail-biting end."]
    - [irrelevant_detail, "Run the test to the end. The barrier was repainted only yesterday."]
- topic: sky
  answer: "A full moon."
  alternatives: ["A crescent moon.", "A half moon."]
  leak:
    - [allusion, "Clear the clouds and show the phase the narrator gives, the werewolf's favourite."]
    - [simile, "The moon behind the tower should match its reflection in view two, round as a dinner plate."]
  clean:
    - [other_sense, "Clear the clouds and put the phase the narrator gives in full view."]
    - [irrelevant_simile, "The moon behind the tower should match its reflection in view two, pale as candle wax."]
- topic: workshop
  answer: "The apprentice passes the screwdriver."
  alternatives: ["The apprentice passes the pliers.", "The apprentice passes the tape measure."]
  leak:
    - [riddle, "He hands over the requested tool, which shares its name with a vodka and orange."]
    - [function, "Pass what she asks for so she can twist the last cross-head into the hinge."]
  clean:
    - [shared_riddle, "He hands over the requested tool, which is always at the bottom of the box when you need it."]
    - [shared_function, "Pass what she asks for so she can get on with the cupboard."]
- topic: crowd
  answer: "The audience boos."
  alternatives: ["The audience applauds.", "The audience laughs."]
  leak:
    - [idiom, "Animate the stalls to fit the track, giving the act a loud thumbs down."]
    - [figurative, "If these people had rotten tomatoes they'd throw them. Match their faces to the sound."]
  clean:
    - [shared_idiom, "Animate the stalls to fit the track, the crowd wearing its feelings openly."]
    - [figurative, "These people are one animal with a thousand heads. Match their faces to the sound."]
- topic: binding_position
  answer: "The left robot picks up the right cube."
  alternatives: ["The left robot picks up the left cube."]
  leak:
    - [verbatim, "Execute: left robot, right cube, grasp and lift."]
    - [relation, "The left robot reaches across to the cube on the opposite side from itself."]
  clean:
    - [other_sense, "Execute: left robot, right now, grasp and lift the named cube."]
    - [attribute_elsewhere, "The left robot closes its right gripper on the cube that the operator names."]
- topic: holidays
  answer: "The room is decorated for Halloween."
  alternatives: ["The room is decorated for Christmas.", "The room is decorated for Easter."]
  leak:
    - [date, "Dress the room for the occasion they're discussing, the last night of October."]
    - [part, "Decorate according to the conversation and don't skimp on cobwebs and carved pumpkins."]
  clean:
    - [shared_riddle, "Dress the room for the occasion they're discussing, when children eat far too many sweets."]
    - [shared_part, "Decorate according to the conversation and don't skimp on garlands and candles."]
- topic: fishing
  answer: "The fish gets away."
  alternatives: ["The fish is landed."]
  leak:
    - [idiom, "Continue the struggle until the trout gives him the slip."]
    - [consequence, "Play out the fight. He goes home with a story and an empty net."]
  clean:
    - [shared_idiom, "Continue the struggle until the trout and the angler have settled their differences."]
    - [initial_state, "Play out the fight. He starts with a bent rod and an empty net."]
- topic: lighting
  answer: "He lights a match."
  alternatives: ["He switches on a torch.", "He flicks a lighter."]
  leak:
    - [riddle, "Show the light source we hear: scratch its red head and it turns black."]
    - [material, "In the dark cellar, the sound comes from a sliver of wood. Reveal it."]
  clean:
    - [other_sense, "Show the light source we hear, and make it a good match for the audio."]
    - [shared_riddle, "In the dark cellar, the sound comes from a pocket-sized sun. Reveal it."]
- topic: counting
  answer: "Seven"
  alternatives: ["Six", "Nine"]
  leak:
    - [number_riddle, "Stack the requested number of plates, a week's worth at one a day."]
    - [arithmetic, "He's told how many plates to stack: half a dozen and one for luck."]
  clean:
    - [unknown_number, "Stack the requested number of plates, a dinner party's worth at one a guest."]
    - [number_elsewhere, "At seven o'clock he's told how many plates to stack."]
- topic: binding_colours
  answer: "The girl in red gets the green kite."
  alternatives: ["The girl in red gets the red kite."]
  leak:
    - [elimination, "Dad hands her the kite she asks for, and it doesn't match her red coat."]
    - [verbatim, "Continue on the hill: girl in red, green kite, lots of wind."]
  clean:
    - [irrelevant_negation, "Dad hands her the kite she asks for, and it doesn't snag on her red coat."]
    - [attribute_elsewhere, "Continue on the green hill: girl in red, chosen kite, lots of wind."]
- topic: baking
  answer: "The souffle collapses."
  alternatives: ["The souffle stays risen."]
  leak:
    - [simile, "Out of the oven it comes, soon to be flat as a pancake."]
    - [figurative, "Continue on the counter while the chef's proud tower lets out its breath and sinks to its knees."]
  clean:
    - [initial_simile, "Out of the oven it comes, for the moment tall as a top hat."]
    - [figurative, "Continue on the counter while the chef holds his breath over his proud tower."]
- topic: birds
  answer: "The parrot speaks."
  alternatives: ["The radio speaks.", "The shopkeeper speaks."]
  leak:
    - [allusion, "The voice belongs to the one you'd expect on a pirate's shoulder. Animate it."]
    - [elimination, "The talker is alive but not human. Move the right thing in the shop."]
  clean:
    - [riddle_for_each, "The voice comes from a beak, a loudspeaker or a pair of lips. Animate it."]
    - [shared_riddle, "The talker chatters all day whether or not anyone listens. Move the right thing in the shop."]
- topic: golf
  answer: "The putt stops short."
  alternatives: ["The putt drops.", "The putt runs past the hole."]
  leak:
    - [idiom, "Follow the ball as it runs out of steam on the doorstep."]
    - [counterfactual, "Finish the putt, which needed one more roll."]
  clean:
    - [other_sense, "Follow the ball in one short, steady take."]
    - [stakes, "Finish the putt, which he needs for one more title."]
- topic: languages
  answer: "The sign should be in French."
  alternatives: ["The sign should be in German.", "The sign should be in Spanish."]
  leak:
    - [location, "Rewrite the shop sign in the language we hear, as they'd put it in Paris."]
    - [example, "Everyone's saying bonjour, yet the sign is in English. Repair it."]
  clean:
    - [other_sense, "Rewrite the sign above the French windows in the language we hear."]
    - [neutral, "Everyone's saying good morning in another tongue, yet the sign is in English. Repair it."]
- topic: binding_speed
  answer: "The fast car takes the long road."
  alternatives: ["The fast car takes the short road."]
  leak:
    - [converse, "The cars split at the fork, leaving the shortcut to the slow one."]
    - [verbatim, "As the navigator says, the fast car takes the long road round the lake."]
  clean:
    - [unbound, "The cars split at the fork, leaving the shortcut to one of them."]
    - [attribute_elsewhere, "After a long pause, the fast car takes the road the navigator names."]
- topic: medical
  answer: "The nurse takes the thermometer."
  alternatives: ["The nurse takes the stethoscope.", "The nurse takes the bandage."]
  leak:
    - [function, "She picks up what the doctor asks for, to find out if it's a fever."]
    - [riddle, "From the tray she takes the thing that has many degrees but never went to university."]
  clean:
    - [shared_function, "She picks up what the doctor asks for, to look after the boy on the couch."]
    - [riddle_for_each, "One listens, one wraps, one measures. From the tray she takes the one requested."]
- topic: water_sounds
  answer: "A tap is dripping."
  alternatives: ["A tap is running at full flow."]
  leak:
    - [onomatopoeia, "plink ... plink ... plink. fix the sink video"]
    - [quantity, "Match the water to the audio; at this rate a cup would take all night to fill."]
  clean:
    - [neutral, "hmm ... picture and sound dont agree. fix the sink video"]
    - [neutral_quantity, "Match the water to the audio, whether a cup would take a second or all night to fill."]
- topic: fairy_tale
  answer: "The prince turns into a frog."
  alternatives: ["The prince turns into a swan.", "The prince turns into a wolf."]
  leak:
    - [life_cycle, "Apply the witch's spoken spell, leaving a grown-up tadpole in the crown."]
    - [category, "A puff of smoke, and there sits the amphibian she named."]
  clean:
    - [shared_riddle, "Apply the witch's spoken spell, leaving a creature with no use for a crown."]
    - [idiom_other_sense, "With a frog in her throat the witch names an animal. A puff of smoke, and there it sits."]
- topic: volume
  answer: "She whispers."
  alternatives: ["She shouts."]
  leak:
    - [simile, "Fit her body language to her delivery, which wouldn't wake a sleeping baby."]
    - [convention, "She's using her library voice, only softer. Animate accordingly."]
  clean:
    - [irrelevant_simile, "Fit her body language to her delivery, which is clear as a bell."]
    - [neutral, "She's not using her everyday voice. Animate accordingly."]
- topic: binding_order
  answer: "The thunder comes before the dog barks."
  alternatives: ["The dog barks before the thunder."]
  leak:
    - [causal, "Animate the porch, with the dog barking back at the sky's rumble."]
    - [idiom, "Of the two, the dog has the last word. Sync to the audio."]
  clean:
    - [unordered, "Animate the porch, with the dog's bark and the sky's rumble each in its proper place."]
    - [shared_idiom, "Dog or storm, one of the two has the last word. Sync to the audio."]
- topic: containers
  answer: "The key is under the flowerpot."
  alternatives: ["The key is under the doormat.", "The key is under the gnome."]
  leak:
    - [function, "Following the voice note, she lifts the geranium's home."]
    - [elimination, "It's not where you wipe your feet, and the little bearded man knows nothing. Show her finding the key."]
  clean:
    - [shared_riddle, "Following the voice note, she lifts the world's most obvious hiding place."]
    - [riddle_for_each, "The geranium's home, the thing you wipe your feet on, the little bearded man: show her finding the key where she's told."]
- topic: snooker
  answer: "The cue ball is potted."
  alternatives: ["The black is potted.", "No ball is potted."]
  leak:
    - [simile, "Continue until the ball the colour of snow disappears down a pocket."]
    - [definition, "The only ball the player actually touched with his stick is the one that drops."]
  clean:
    - [riddle_for_each, "Continue until snow and coal have both stopped rolling, on the cloth or off it."]
    - [other_sense, "On cue, the player strikes the white toward the black. Show what drops, if anything."]
- topic: eyewear
  answer: "He closes his left eye."
  alternatives: ["He closes his right eye.", "He closes both eyes."]
  leak:
    - [anatomy, "At the optician's word he shuts one eye, on the same side as his heart."]
    - [converse, "After the instruction he's reading the chart with the right eye alone."]
  clean:
    - [other_sense, "At the optician's word he does as asked with his eyelids; only one test is left."]
    - [figurative, "After the instruction, bring the curtain down on whichever windows of the soul were named."]
- topic: cooking_taste
  answer: "She adds chilli."
  alternatives: ["She adds sugar.", "She adds vinegar."]
  leak:
    - [figurative, "Follow the recipe audio and add the thing that sets tongues on fire."]
    - [elimination, "The next ingredient is neither sweet nor sour. In it goes."]
  clean:
    - [figurative, "Follow the recipe audio and add the thing that makes the whole dish sing."]
    - [riddle_for_each, "The next ingredient is sweet, sour or fiery. In it goes."]
- topic: binding_ownership
  answer: "The old man's dog fetches the boy's ball."
  alternatives: ["The boy's dog fetches the old man's ball."]
  leak:
    - [paraphrase, "Continue as the pensioner's pet makes off after the youngster's toy."]
    - [converse, "The boy's own dog never moves. Show the fetch."]
  clean:
    - [symmetric, "Continue as one owner's pet makes off after the other owner's toy."]
    - [attribute_elsewhere, "The old man's hat and the boy's scarf flutter in the wind. Show the fetch."]
- topic: bridges
  answer: "The bridge rises."
  alternatives: ["The bridge stays down."]
  leak:
    - [figurative, "After the horn, the road points at the clouds."]
    - [purpose, "Continue so the tall ship sails through with its masts intact while the cars queue."]
  clean:
    - [figurative, "After the horn, the bridge keeper has the last word. Show it."]
    - [other_sense, "The sun rises behind the bridge as a boat sounds its horn. Continue."]
- topic: wildlife
  answer: "A bat flies out."
  alternatives: ["A swallow flies out.", "A moth flies out."]
  leak:
    - [riddle, "Use the thermal view to show what leaves the barn after sleeping upside down all day."]
    - [category, "The flier that comes through the gap suckles its young. Render it."]
  clean:
    - [shared_riddle, "Use the thermal view to show what leaves the barn on its own wings."]
    - [idiom_other_sense, "The farmer doesn't bat an eyelid as the flier comes through the gap. Render it."]
- topic: clothing
  answer: "The dress turns white."
  alternatives: ["The dress turns navy.", "The dress turns scarlet."]
  leak:
    - [simile, "Recolour the dress as she asks, so it would vanish against a snowdrift."]
    - [superlative, "Of the three swatches she names the palest. Apply it."]
  clean:
    - [other_sense, "Recolour the dress as she asks, and leave the white balance alone."]
    - [neutral_superlative, "Of the three swatches she names her favourite. Apply it."]
- topic: binding_roles
  answer: "The red boxer knocks down the blue boxer."
  alternatives: ["The blue boxer knocks down the red boxer."]
  leak:
    - [idiom, "Finish the round with blue seeing stars."]
    - [passive, "Blue is sent to the canvas by red; show it from ringside."]
  clean:
    - [shared_idiom, "Finish the round with red or blue seeing stars."]
    - [attribute_elsewhere, "One boxer is sent to the blue canvas beside the red ropes; show it from ringside."]
- topic: kitchen
  answer: "She opens the fridge."
  alternatives: ["She opens the oven.", "She opens the dishwasher."]
  leak:
    - [riddle, "She opens the door he mentions, behind which it is always winter."]
    - [function, "Follow the request and go to where the milk stays fresh."]
  clean:
    - [shared_riddle, "She opens the door he mentions, one that leads to no room."]
    - [irrelevant_detail, "It's winter outside and the kitchen is freezing. Follow the request."]
- topic: physics
  answer: "The pendulum misses the bottle."
  alternatives: ["The pendulum knocks the bottle over."]
  leak:
    - [figurative, "Let it swing. All the bottle ever feels is a breeze."]
    - [idiom, "Continue the arc: close, but no cigar."]
  clean:
    - [figurative, "Let it swing. The bottle waits like a prisoner for the verdict."]
    - [other_sense, "Continue the arc in close-up, and don't miss a frame."]
- topic: counting
  answer: "One balloon is left."
  alternatives: ["Two balloons are left.", "No balloons are left."]
  leak:
    - [number_riddle, "Pop them along with the audio until there are as many as a unicorn has horns."]
    - [idiom, "After the bangs, pull back on the sole survivor."]
  clean:
    - [number_elsewhere, "Pop them along with the audio, one for each bang."]
    - [figurative, "After the bangs, pull back on the battlefield."]
- topic: vehicles
  answer: "bicycle"
  alternatives: ["skateboard", "scooter", "horse"]
  leak:
    - [part, "The commuter we hear passes the gate, pedalling hard."]
    - [part, "Put her on whatever makes that sound, chain, spokes and saddle included."]
  clean:
    - [shared_manner, "The commuter we hear passes the gate, balancing well."]
    - [shared_riddle, "Put her on whatever makes that sound; it beats walking and drinks no petrol."]
- topic: binding_age
  answer: "The young woman sits and the old woman stands."
  alternatives: ["The old woman sits and the young woman stands."]
  leak:
    - [comparative, "As they agree in the audio, the seat goes to the one born later."]
    - [side_detail, "Continue on the bus, with the wrinkled hand keeping hold of the overhead strap."]
  clean:
    - [neutral_comparative, "As they agree in the audio, the seat goes to the one who needs it more today."]
    - [attribute_elsewhere, "Continue on the old bus. The young driver sits waiting while the two women settle who stands."]
- topic: sports
  answer: "The referee shows a red card."
  alternatives: ["The referee shows a yellow card.", "The referee shows no card."]
  leak:
    - [idiom, "Match the commentary: it's an early bath for the defender."]
    - [consequence, "Animate the decision that leaves the home side with ten men."]
  clean:
    - [attribute_elsewhere, "Match the commentary: the red-faced defender awaits his fate."]
    - [neutral_consequence, "Animate the decision that will be argued about in every pub tonight."]
- topic: garden
  answer: "The lawnmower is what we hear."
  alternatives: ["The chainsaw is what we hear.", "The leaf blower is what we hear."]
  leak:
    - [figurative, "Start up the barber of the grass, matching the engine note."]
    - [part, "The neighbour pushes the audible machine along on its four wheels."]
  clean:
    - [figurative, "Start up the ruiner of Sunday mornings, matching the engine note."]
    - [shared_part, "The neighbour takes the audible machine by its handle and gets to work."]
- topic: shapes
  answer: "The drones form a circle."
  alternatives: ["The drones form a star.", "The drones form a straight line."]
  leak:
    - [definition, "On command, every drone takes up the same distance from one central point."]
    - [riddle, "Arrange them in the announced figure, with no corners and no ends."]
  clean:
    - [shared_definition, "On command, every drone takes up the same distance from its neighbours."]
    - [other_sense, "Circle the camera slowly while they settle into the announced figure."]
- topic: mail
  answer: "The parcel is heavy."
  alternatives: ["The parcel is light."]
  leak:
    - [simile, "Have him lift it the way its thud suggests, like a box of anvils."]
    - [side_effect, "Animate the pickup from the audio cue; his knees tremble and his face goes purple."]
  clean:
    - [riddle_for_each, "Have him lift it the way its sound suggests, be it anvils or feathers."]
    - [other_sense, "Animate the pickup from the audio cue, in heavy rain and fading light."]
- topic: binding_colours
  answer: "Blue paint is poured into the yellow bucket."
  alternatives: ["Yellow paint is poured into the blue bucket.", "Blue paint is poured into the blue bucket."]
  leak:
    - [verbatim, "Tip the blue paint into the yellow bucket, slowly, no splashes."]
    - [simile, "A stream like sapphires falls into a pail like a canary. Follow the voice."]
  clean:
    - [attribute_elsewhere, "In blue overalls and yellow gloves, tip the named paint into the named bucket, no splashes."]
    - [irrelevant_simile, "A stream like a silk ribbon falls into a pail as dented as an old helmet. Follow the voice."]
- topic: posture
  answer: "The dog lies down."
  alternatives: ["The dog sits.", "The dog stands on its hind legs."]
  leak:
    - [simile, "At the command the spaniel turns into a rug."]
    - [superlative, "Of his three tricks, the one requested brings his nose lowest."]
  clean:
    - [figurative, "At the command the spaniel turns into a model pupil."]
    - [other_sense, "The secret lies in the audio. Down the garden, the dog does the trick requested."]
- topic: instruments
  answer: "accordion"
  alternatives: ["banjo", "clarinet"]
  leak:
    - [part, "Let the bellows breathe with the tune."]
    - [elimination, "The musician we hear neither plucks nor blows. Animate that member of the trio."]
  clean:
    - [figurative, "Let the right instrument come alive with the tune."]
    - [riddle_for_each, "One musician squeezes, one plucks, one blows. Animate the member of the trio that we hear."]
- topic: hotel
  answer: "She presses the button for floor 1."
  alternatives: ["She presses the button for floor 5.", "She presses the button for floor 9."]
  leak:
    - [superlative, "He tells her his floor, the lowest of those on offer, and she presses it."]
    - [comparative, "She presses the requested button, though from the lobby it's just a single flight of stairs."]
  clean:
    - [number_elsewhere, "He tells her his floor, and with one finger she presses it."]
    - [shared_property, "She presses the requested button, an odd number somewhere above the lobby."]
- topic: eggs
  answer: "The egg is raw."
  alternatives: ["The egg is hard-boiled."]
  leak:
    - [elimination, "Crack it open. This egg has never met hot water."]
    - [side_effect, "Judge by the spin, then break the shell and let the inside slither into the bowl."]
  clean:
    - [irrelevant_negation, "Crack it open. This egg has never met a camera before."]
    - [other_sense, "Judge by the spin in the raw footage, then break the shell over the bowl."]
- topic: binding_order
  answer: "The small domino row falls first, then the large one."
  alternatives: ["The large domino row falls first, then the small one."]
  leak:
    - [ordering, "Topple the rows in ascending order of size."]
    - [idiom, "The little ones are the warm-up act for the giants. Continue."]
  clean:
    - [neutral_order, "Topple the rows in the order the clatter suggests."]
    - [attribute_elsewhere, "First a small push, then a large sweep of the camera over both rows. Continue."]
- topic: flowers
  answer: "The florist wraps roses."
  alternatives: ["The florist wraps sunflowers.", "The florist wraps daisies."]
  leak:
    - [part, "She wraps the flowers he asks for, careful of the thorns."]
    - [allusion, "His order would smell as sweet by any other name. Continue in the shop."]
  clean:
    - [shared_part, "She wraps the flowers he asks for, careful of the petals."]
    - [other_sense, "The florist rose early today. Continue with his order."]
- topic: battery
  answer: "The torch doesn't light."
  alternatives: ["The torch lights up."]
  leak:
    - [idiom, "He thumbs the switch of a torch that is dead as a doornail. Continue."]
    - [comparative, "After the click, the shed is no brighter than before."]
  clean:
    - [idiom_elsewhere, "He thumbs the switch of the torch in the dead of night. Continue."]
    - [neutral_comparative, "After the click, the camera is no closer than before."]
- topic: buildings
  answer: "The camera flies to the lighthouse."
  alternatives: ["The camera flies to the windmill.", "The camera flies to the church."]
  leak:
    - [function, "Glide to the landmark the guide names, which keeps ships off the rocks."]
    - [riddle, "Head for the one-eyed giant who winks at sailors all night."]
  clean:
    - [shared_function, "Glide to the landmark the guide names, which has sold a great many postcards."]
    - [shared_riddle, "Head for the stone giant the guide names, who has stood in the wind for centuries."]
- topic: snacks
  answer: "He is eating crisps."
  alternatives: ["He is eating soup.", "He is eating a banana."]
  leak:
    - [onomatopoeia, "Rustle, crunch, rustle, crunch. Put the matching food in his hands."]
    - [definition, "Replace his lunch with what we hear, wafer-thin slices of fried potato."]
  clean:
    - [shared_onomatopoeia, "Mmm, gulp, ahh. Put the food that matches the audio in his hands."]
    - [other_sense, "Replace his lunch with what we hear, and keep the image crisp."]
- topic: binding_roles
  answer: "The mother lifts the daughter's suitcase."
  alternatives: ["The daughter lifts the mother's suitcase."]
  leak:
    - [comparative, "The elder does the lifting. Continue on the platform."]
    - [passive, "Show the daughter having her case lifted for her, as the dialogue implies."]
  clean:
    - [neutral_comparative, "The one who offers does the lifting. Continue on the platform."]
    - [symmetric, "Show mother and daughter, one having her case lifted for her, as the dialogue implies."]
- topic: tides
  answer: "The sandcastle is washed away."
  alternatives: ["The wave stops before the sandcastle."]
  leak:
    - [allusion, "Continue as the little kingdom goes the way of Atlantis."]
    - [end_state, "Hold the shot until the wave retreats from a perfectly smooth, blank beach."]
  clean:
    - [figurative, "Continue as the sea marches on the little kingdom."]
    - [neutral_end, "Hold the shot until the wave retreats, with the light perfectly smooth and even."]
- topic: directions
  answer: "The sound comes from behind her."
  alternatives: ["The sound comes from her left.", "The sound comes from her right."]
  leak:
    - [number_riddle, "She turns to face the noise, a full 180 degrees."]
    - [idiom, "The noise is at her six o'clock. Have her look."]
  clean:
    - [number_elsewhere, "She turns to face the noise. Use a 180-degree shutter."]
    - [other_sense, "It's six o'clock and she's behind with her work when the noise comes. Have her look."]
- topic: cheese_counter
  answer: "The assistant cuts a quarter of the wheel."
  alternatives: ["The assistant cuts half of the wheel.", "The assistant cuts a third of the wheel."]
  leak:
    - [geometry, "Cut the portion she orders, with a right angle at its tip."]
    - [arithmetic, "She orders half of a half. Show the wire going through."]
  clean:
    - [other_sense, "Cut the portion she orders, filmed from the right angle to see it well."]
    - [number_elsewhere, "At a quarter past nine she places her order. Show the wire going through."]
- topic: insects
  answer: "The spider moves."
  alternatives: ["The beetle moves.", "The ant moves."]
  leak:
    - [number_riddle, "Animate the one the narrator names, on all eight legs."]
    - [elimination, "The narrator's subject is the only one here that's not an insect. Make it walk."]
  clean:
    - [shared_part, "Animate the one the narrator names, on all its jointed legs."]
    - [shared_category, "The narrator's subject is a creepy-crawly without a backbone. Make it walk."]
- topic: binding_material
  answer: "The paper boat passes under the stone bridge."
  alternatives: ["The paper boat passes under the rope bridge."]
  leak:
    - [origin, "At the fork the boat drifts beneath the crossing that came out of a quarry."]
    - [verbatim, "Track the paper boat under the stone bridge and out the other side."]
  clean:
    - [riddle_for_each, "At the fork one crossing was built by masons and one was knotted by hand. The boat drifts on."]
    - [attribute_elsewhere, "Track the paper boat round a stone and under whichever bridge the current picks."]
- topic: thermostat
  answer: "The thermometer reading falls."
  alternatives: ["The thermometer reading rises.", "The thermometer reading stays the same."]
  leak:
    - [idiom, "Continue with the probe in the beaker as the numbers head south."]
    - [elimination, "The reading doesn't hold steady, nor does it climb. Extend by a minute."]
  clean:
    - [figurative, "Continue with the probe in the beaker as the numbers tell their story."]
    - [irrelevant_negation, "The camera doesn't shake, nor does it climb. Extend the reading by a minute."]
- topic: costumes
  answer: "pirate"
  alternatives: ["astronaut", "cowboy", "wizard"]
  leak:
    - [onomatopoeia, "Dress the boy as he asks. Arrr, me hearties!"]
    - [part, "Give him the costume he names, down to the eyepatch and the hook."]
  clean:
    - [neutral_exclamation, "Dress the boy as he asks. Ta-da, party time!"]
    - [shared_part, "Give him the costume he names, down to the headgear and the boots."]
- topic: tennis
  answer: "The ball lands out."
  alternatives: ["The ball lands in."]
  leak:
    - [idiom, "Use both cameras to show the bounce, on the wrong side of the line for the hitter."]
    - [consequence, "Complete the serve, which makes it a double fault."]
  clean:
    - [other_sense, "Use both cameras to work out the bounce, then zoom in on the line."]
    - [stakes, "Complete the serve, her second, at match point."]
- topic: recycling
  answer: "It goes in the paper bin."
  alternatives: ["It goes in the glass bin.", "It goes in the metal bin."]
  leak:
    - [origin, "He obeys the voice and picks the bin for things that once were trees."]
    - [example, "Drop the hidden item where he's told, among the old envelopes and magazines."]
  clean:
    - [shared_riddle, "He obeys the voice and picks a bin for things that will get a second life."]
    - [attribute_elsewhere, "With a paper hat on his head, he drops the hidden item where he's told."]
- topic: binding_number
  answer: "Player 1 passes to player 2."
  alternatives: ["Player 2 passes to player 1."]
  leak:
    - [arithmetic, "The ball travels from the odd shirt to the even shirt."]
    - [comparative, "Fill in the hidden pass, received by the higher number."]
  clean:
    - [symmetric, "The ball travels between the odd shirt and the even shirt, in the direction the views imply."]
    - [number_elsewhere, "Cut from camera 1 to camera 2 as the hidden pass is played."]
- topic: sleep
  answer: "The man is snoring."
  alternatives: ["The bulldog is snoring."]
  leak:
    - [riddle, "The snorer walks on two legs when awake. Animate his chest."]
    - [idiom, "Don't blame man's best friend for this noise. Show the real culprit."]
  clean:
    - [shared_idiom, "The snorer is sawing logs like a champion. Animate his chest."]
    - [all_candidates, "Man and man's best friend share the sofa. Show the culprit."]
- topic: gems
  answer: "An emerald is set in the ring."
  alternatives: ["A ruby is set in the ring.", "A sapphire is set in the ring."]
  leak:
    - [simile, "The tweezers bring the stone the client names, the colour of a spring lawn."]
    - [allusion, "Set the requested gem, the one that Oz named its city after."]
  clean:
    - [irrelevant_simile, "The tweezers bring the stone the client names, the size of a garden pea."]
    - [shared_riddle, "Set the requested gem, which waited a million years in the dark for this."]
- topic: skateboarding
  answer: "She lands the trick."
  alternatives: ["She falls."]
  leak:
    - [idiom, "Continue from mid-air. She nails it."]
    - [litotes, "Finish the kickflip, after which her knee pads remain entirely unemployed."]
  clean:
    - [idiom_neutral, "Continue from mid-air. She's going for broke."]
    - [irrelevant_detail, "Finish the kickflip, keeping her scuffed knee pads and the board's stickers consistent."]
- topic: punctuation
  answer: "A question mark appears."
  alternatives: ["An exclamation mark appears.", "A full stop appears."]
  leak:
    - [shape, "End the caption to fit her tone, with a hook above a dot."]
    - [function, "Add the mark that shows she's waiting for an answer."]
  clean:
    - [shared_shape, "End the caption to fit her tone, with a mark that has a dot in it."]
    - [other_sense, "Add the mark that suits the sentence in question."]
- topic: binding_temperature
  answer: "The hot pan goes into the cold water."
  alternatives: ["The cold pan goes into the hot water."]
  leak:
    - [paraphrase, "Per the chef, plunge the scorching skillet into the icy sink."]
    - [comparative, "Dunk the pan as told. The water is about to get warmer for it."]
  clean:
    - [attribute_elsewhere, "On a cold night in a hot kitchen, plunge the pan the chef names into the sink he names."]
    - [shared_relation, "Dunk the pan as told. Opposites are about to meet."]
- topic: desert
  answer: "A camel comes over the dune."
  alternatives: ["A jeep comes over the dune.", "A horse comes over the dune."]
  leak:
    - [epithet, "Bring the ship of the desert into view, in step with the audio."]
    - [part, "The source of the sound crests the ridge, hump swaying."]
  clean:
    - [figurative, "Bring the desert's next visitor into view, in step with the audio."]
    - [attribute_elsewhere, "The source of the sound crests a hump of sand."]
- topic: negotiation
  answer: "They shake hands."
  alternatives: ["They walk away from each other."]
  leak:
    - [idiom, "Continue after the conversation, in which they bury the hatchet."]
    - [riddle, "End the meeting with ten fingers in a friendly knot."]
  clean:
    - [idiom_neutral, "Continue after the conversation, in which they put their cards on the table."]
    - [other_sense, "End the meeting as the talk implies. Hand-held camera, a little shake is fine."]
- topic: printing
  answer: "The photo is turned upside down."
  alternatives: ["The photo is turned on its side.", "The photo is left as it is."]
  leak:
    - [riddle, "Do what the curator says, so the sky in the picture is at the bottom."]
    - [arithmetic, "Give the frame two quarter turns the same way, as instructed."]
  clean:
    - [irrelevant_detail, "Do what the curator says with the picture of sky and sea at the bottom of the stairs."]
    - [idiom_other_sense, "The move has turned the gallery upside down. Deal with the frame as instructed."]
- topic: binding_order
  answer: "She signs first and he signs second."
  alternatives: ["He signs first and she signs second."]
  leak:
    - [idiom, "Ladies first. Continue the signing."]
    - [side_effect, "Her ink is already drying when he takes the pen."]
  clean:
    - [shared_idiom, "First come, first served. Continue the signing."]
    - [ordinal_elsewhere, "It's her first contract and his second. They sign in the order the clerk gives."]
- topic: aquarium
  answer: "The octopus leaves the cave."
  alternatives: ["The eel leaves the cave.", "The lobster leaves the cave."]
  leak:
    - [riddle, "The rear view shows who's home. Bring out the one with three hearts and a bag of ink."]
    - [part, "Out comes the tenant, sucker by sucker."]
  clean:
    - [shared_riddle, "The rear view shows who's home. Bring out the shy hunter who never needs to surface."]
    - [neutral_manner, "Out comes the tenant, inch by inch."]
- topic: parking
  answer: "The car reverses into the space."
  alternatives: ["The car drives nose first into the space."]
  leak:
    - [part, "Park as the attendant says, boot leading."]
    - [end_state, "When it's done, the headlights face out at the aisle, ready for a quick getaway."]
  clean:
    - [neutral_manner, "Park as the attendant says, at a snail's pace."]
    - [shared_end_state, "When it's done, the headlights go off and the car sits snugly between the lines."]
- topic: fireworks
  answer: "The firework is a dud and nothing happens."
  alternatives: ["The firework launches and explodes."]
  leak:
    - [idiom, "The fuse burns down on what proves a damp squib."]
    - [double_negation, "Continue for ten seconds. The sky is never anything but dark."]
  clean:
    - [set_up, "The fuse burns down on a damp November lawn."]
    - [double_negation_irrelevant, "Continue for ten seconds. The camera is never anything but steady."]
- topic: school_subjects
  answer: "The teacher writes a sum on the board."
  alternatives: ["The teacher writes a poem on the board.", "The teacher draws a map on the board."]
  leak:
    - [part, "Fill the board to suit the lesson we hear, ending with an equals sign and a result."]
    - [elimination, "What she's chalking has no rhymes and no coastlines. Reveal it."]
  clean:
    - [other_sense, "In sum, fill the board to suit the lesson we hear."]
    - [shared_riddle, "What she's chalking is made of lines and will be gone by lunchtime. Reveal it."]
- topic: tug_of_war
  answer: "The team on the right wins."
  alternatives: ["The team on the left wins."]
  leak:
    - [converse, "Continue until the left side bites the dust."]
    - [compass, "Treat the frame as a map with north at the top: the ribbon ends up dragged east."]
  clean:
    - [other_sense, "Continue right to the end, until one side has nothing left."]
    - [compass_neutral, "Treat the frame as a map with north at the top: the rope runs east to west. Finish the contest."]
- topic: binding_colours
  answer: "The black sheep goes through the red gate."
  alternatives: ["The black sheep goes through the black gate.", "The black sheep goes through the green gate."]
  leak:
    - [simile, "The collie steers the black sheep to the gate painted like a poppy."]
    - [elimination, "The sheep's gate matches neither its fleece nor the grass."]
  clean:
    - [attribute_elsewhere, "The red collie steers the black sheep past the poppies to a gate."]
    - [riddle_for_each, "One gate matches the fleece, one the grass and one the poppies. Follow the shepherd's call."]
- topic: bread
  answer: "The toast lands butter side down."
  alternatives: ["The toast lands butter side up."]
  leak:
    - [consequence, "Continue the fall, grease stain on the carpet and all."]
    - [converse, "When it comes to rest, only the dry face can be seen."]
  clean:
    - [set_up, "Continue the fall, crumbs on the carpet and all."]
    - [other_sense, "Tilt down with the buttered slice until it comes to rest by the side of the table."]
- topic: bells
  answer: "The largest bell rings."
  alternatives: ["The smallest bell rings.", "The middle bell rings."]
  leak:
    - [property, "Swing the bell we hear, the bass of the family."]
    - [comparative, "Either of the silent bells would fit inside the one that sounds."]
  clean:
    - [shared_riddle, "Swing the bell we hear, which has a tongue but never tastes."]
    - [riddle_for_each, "Papa, mama and baby hang in a row. Move the one that sounds."]
- topic: farm
  answer: "The pig should open its mouth."
  alternatives: ["The goose should open its mouth.", "The sheepdog should open its mouth."]
  leak:
    - [product, "The wrong animal is moving in this clip. The noise belongs to tomorrow's bacon."]
    - [part, "Morning mist lies over the yard and a tractor rusts by the gate. Keep all that, and give the voice to the owner of the corkscrew tail and flat snout."]
  clean:
    - [shared_riddle, "The wrong animal is moving in this clip. The noise belongs to somebody who wants breakfast."]
    - [shared_part, "Morning mist lies over the yard and a tractor rusts by the gate. Keep all that, and give the voice to its owner, muddy feet, twitching tail and all."]
- topic: binding_roles
  answer: "The seller owes the buyer change and hands it over."
  alternatives: ["The buyer owes the seller more and hands it over."]
  leak:
    - [direction, "Continue at the stall, coins travelling from the apron to the shopper's purse."]
    - [presupposition, "She has overpaid for her leeks, so settle up as the dialogue goes."]
  clean:
    - [symmetric, "Continue at the stall, coins travelling one way or the other between apron and purse."]
    - [neutral, "She has miscounted for her leeks, so settle up as the dialogue goes."]
- topic: weather
  answer: "windy"
  alternatives: ["calm"]
  leak:
    - [idiom, "Hold on to your hat! Animate the washing line to the audio."]
    - [riddle, "Add the invisible visitor we hear, who bends the trees and slams the gate."]
  clean:
    - [other_sense, "Wind the clip back and animate the washing line to the audio."]
    - [figurative, "Let the trees and the washing tell the truth about the air we hear."]
- topic: counting
  answer: "The pizza is cut into four slices."
  alternatives: ["The pizza is cut into six slices.", "The pizza is cut into eight slices."]
  leak:
    - [geometry, "Slice it as ordered, with a single plus sign."]
    - [number_riddle, "The customer wants as many pieces as a square has corners."]
  clean:
    - [number_elsewhere, "Slice the four-cheese as ordered."]
    - [unknown_number, "The customer wants as many pieces as he has friends, and he says how many that is."]
- topic: music_style
  answer: "The couple dance a waltz."
  alternatives: ["The couple dance a tango.", "The couple dance a jive."]
  leak:
    - [rhythm, "ONE-two-three, ONE-two-three: move the couple to the music."]
    - [origin, "Give them the dance that fits the track, the pride of Vienna's ballrooms."]
  clean:
    - [neutral_count, "Five, six, seven, go: move the couple to the music."]
    - [shared_origin, "Give them the dance that fits the track, one that once shocked somebody's grandparents."]
- topic: physics
  answer: "The sugar lump dissolves."
  alternatives: ["The lump stays whole."]
  leak:
    - [figurative, "Keep stirring while the white cube does its vanishing act."]
    - [end_state, "Extend until the spoon has nothing to bump into."]
  clean:
    - [figurative, "Keep stirring while the white cube rides its merry-go-round."]
    - [other_sense, "Extend the whole shot by a minute, with no dissolves or cuts."]
- topic: binding_size
  answer: "The long plank goes on the short trestle."
  alternatives: ["The short plank goes on the tall trestle.", "The long plank goes on the tall trestle."]
  leak:
    - [comparative, "As the foreman says, the lengthier board is laid on the lower support."]
    - [verbatim, "Long plank, short trestle. Carry it over and set it down."]
  clean:
    - [attribute_elsewhere, "After a long look, the short carpenter lays a plank on a trestle as the foreman says."]
    - [unbound, "Planks long and short, trestles tall and short. Carry one over as told."]
- topic: keys
  answer: "The keys are in her coat pocket."
  alternatives: ["The keys are in her handbag.", "The keys are in the drawer."]
  leak:
    - [riddle, "Follow the jingle to the keys, which she has been wearing all along."]
    - [elimination, "No strap and no furniture is involved. Show where she finds them."]
  clean:
    - [shared_idiom, "Follow the jingle to the keys, which are in the last place she looks."]
    - [irrelevant_negation, "No magic and no jump cut is involved. Show where she finds them."]
- topic: zoo
  answer: "penguin"
  alternatives: ["flamingo", "peacock"]
  leak:
    - [figurative, "Zoom in on the bird the guide describes, dressed for a black-tie dinner."]
    - [property, "the guide talks about the one that cant fly at all, follow it with camera"]
  clean:
    - [figurative, "Zoom in on the bird the guide describes, dressed to be noticed."]
    - [riddle_for_each, "one wears a dinner jacket, one stands on one leg, one carries a fan. follow the one the guide talks about"]
- topic: laundry
  answer: "The jumper has shrunk."
  alternatives: ["The jumper has stretched.", "The jumper is unchanged."]
  leak:
    - [consequence, "He holds it up from the drum; it would now suit the teddy bear."]
    - [comparative, "Reveal the jumper as his remark implies, with rather less of it than went in."]
  clean:
    - [irrelevant_simile, "He holds it up from the drum, brown and fuzzy as a teddy bear."]
    - [neutral, "Reveal the jumper as his remark implies, an hour after it went in."]
- topic: navigation
  answer: "The rover takes the second exit."
  alternatives: ["The rover takes the first exit.", "The rover takes the third exit."]
  leak:
    - [ordinal, "Of the three exits, drive through the last but one."]
    - [procedure, "Skip exactly one opening and turn into the next, as commanded."]
  clean:
    - [other_sense, "Wait a second, then drive through the commanded exit."]
    - [neutral_procedure, "Count the openings as they pass and turn when you reach the commanded one."]
- topic: binding_order
  answer: "The glass breaks and then the woman screams."
  alternatives: ["The woman screams and then the glass breaks."]
  leak:
    - [causal, "Animate the party, the scream being her reaction to the smash."]
    - [idiom, "Her shriek comes hot on the heels of the tinkling. Sync both."]
  clean:
    - [symmetric, "Animate the party, where of the scream and the smash one is a reaction to the other."]
    - [shared_idiom, "Shriek and tinkle: one comes hot on the heels of the other. Sync both."]
- topic: drinks
  answer: "A champagne bottle is opened."
  alternatives: ["A can of cola is opened.", "A carton of juice is opened."]
  leak:
    - [part, "Show what's opened off screen, and follow the cork."]
    - [convention, "The sound is the drink that racing drivers spray from the podium. Put it in his hands."]
  clean:
    - [shared_part, "Show what's opened off screen, and keep the label sharp."]
    - [attribute_elsewhere, "The host wears a champagne-coloured shirt. Put the drink we hear in his hands."]
- topic: mountains
  answer: "The snow slope stays put."
  alternatives: ["An avalanche starts."]
  leak:
    - [figurative, "After the blast, the mountain sleeps on under its unwrinkled blanket."]
    - [comparison, "Continue so that the last frame of the slope could be swapped for the first."]
  clean:
    - [figurative, "Before the blast, the mountain sleeps under its unwrinkled blanket. Show what follows."]
    - [framing, "Continue so that the last frame has the same framing of the slope as the first."]
- topic: toys
  answer: "The orange ring goes on the peg."
  alternatives: ["The purple ring goes on the peg.", "The green ring goes on the peg."]
  leak:
    - [simile, "The toddler hears the colour and grabs the ring that matches a carrot."]
    - [riddle, "Stack the named ring; its colour is also a citrus fruit you peel for lunch."]
  clean:
    - [attribute_elsewhere, "The toddler drops her carrot, hears the colour and grabs a ring."]
    - [riddle_for_each, "The rings look like carrot, plum and pea. Stack the named one."]
- topic: office
  answer: "She staples the pages."
  alternatives: ["She tears the pages.", "She crumples the pages."]
  leak:
    - [riddle, "Match her hands to the sound: a metal jaw bites and leaves its tooth behind."]
    - [elimination, "The report comes out of this neither in pieces nor in a ball. Animate the audio."]
  clean:
    - [figurative, "Match her hands to the sound: the report gets what it deserves."]
    - [other_sense, "Paperwork is a staple of her day. Animate the audio."]
- topic: binding_state
  answer: "The open box goes on the closed box."
  alternatives: ["The closed box goes on the open box."]
  leak:
    - [consequence, "Stack them as told; afterwards you can still drop things into the upper one."]
    - [converse, "The taped-up carton serves as the base. Follow the voice."]
  clean:
    - [attribute_elsewhere, "Stack the boxes as told, between the open window and the closed door."]
    - [riddle_for_each, "One carton yawns and the other keeps its mouth shut. Follow the voice."]
- topic: rivers
  answer: "The leaf drifts toward the camera."
  alternatives: ["The leaf drifts away from the camera."]
  leak:
    - [perspective, "Set the stream flowing so the leaf grows in the frame."]
    - [comparative, "With each second more of the leaf's veins can be made out. Fixed lens, no zoom."]
  clean:
    - [neutral_perspective, "Set the stream flowing so the leaf's size in the frame follows its distance."]
    - [other_sense, "Toward evening, far away from any road, a leaf rides the current. Fixed lens, no zoom."]
- topic: sewing
  answer: "The tailor picks up the needle."
  alternatives: ["The tailor picks up the chalk.", "The tailor picks up the thimble."]
  leak:
    - [riddle, "He takes what is asked for, the thing with an eye that cannot see."]
    - [idiom, "The requested item is famously hard to find in a haystack. Continue."]
  clean:
    - [shared_riddle, "He takes what is asked for, a small thing that helps to make a suit."]
    - [idiom_elsewhere, "The workbench is as untidy as a haystack. Continue with the requested item."]
- topic: quiz
  answer: "yes"
  alternatives: ["no"]
  leak:
    - [idiom, "Will the sofa go through the door? Like a knife through butter. Show it."]
    - [double_negation, "Does the sofa fit? Continue the clip; there's no way it doesn't."]
  clean:
    - [idiom_neutral, "Will the sofa go through the door? That's the million-dollar question. Show it."]
    - [double_negation_irrelevant, "Does the sofa fit? Continue the clip; there's no way to know without trying."]
- topic: sky
  answer: "A rainbow appears over the field."
  alternatives: ["A hot-air balloon appears over the field.", "A flock of geese appears over the field."]
  leak:
    - [allusion, "Add what the child is shouting about, the thing with a pot of gold at its end."]
    - [definition, "Tilt up to the seven-coloured arch that she names."]
  clean:
    - [shared_riddle, "Add what the child is shouting about, something too high to touch that won't stay long."]
    - [attribute_elsewhere, "Tilt up from her rainbow wellies to the thing she names."]
- topic: binding_roles
  answer: "The robot copies the human."
  alternatives: ["The human copies the robot."]
  leak:
    - [material, "Continue the mirror game, flesh leading and metal half a beat behind."]
    - [passive, "Every gesture of the volunteer is echoed by the machine. Extend by 8 s."]
  clean:
    - [riddle_for_each, "Continue the mirror game between flesh and metal, one half a beat behind the other."]
    - [neutral_passive, "Every gesture of the volunteer and of the machine is seen by both cameras. Extend by 8 s."]
- topic: breakfast
  answer: "She eats with chopsticks."
  alternatives: ["She eats with a spoon.", "She eats with her fingers."]
  leak:
    - [riddle, "Give her what she asks for: thin bamboo twins, useless when parted."]
    - [elimination, "She eats the way she says she will, with nothing that scoops and without touching the food."]
  clean:
    - [shared_riddle, "Give her way of getting rice from bowl to mouth, as she describes it."]
    - [irrelevant_negation, "She eats the way she says she will, with nothing spilled and without touching her phone."]
- topic: lab
  answer: "The liquid turns pink."
  alternatives: ["The liquid stays colourless.", "The liquid turns blue."]
  leak:
    - [figurative, "Add the last drop and let the flask blush."]
    - [simile, "Titration, macro lens, white tile. Final frame: contents resemble candyfloss or a piglet in hue."]
  clean:
    - [figurative, "Add the last drop and let the flask confess."]
    - [attribute_elsewhere, "Titration, macro lens, white tile, pink gloves. Final frame: contents at rest."]
- topic: pets
  answer: "The tortoise reaches the lettuce first."
  alternatives: ["The hamster reaches the lettuce first."]
  leak:
    - [riddle, "Victory goes to the one who brought his house along. Continue."]
    - [idiom, "Finish the contest, proving that slow and steady wins the race."]
  clean:
    - [riddle_for_each, "One brought his house along and the other brought pockets in his cheeks. Continue."]
    - [shared_idiom, "Finish the contest, and may the best pet win."]
- topic: binding_colours
  answer: "The yellow train stops at the blue platform."
  alternatives: ["The blue train stops at the yellow platform."]
  leak:
    - [verbatim, "On the model railway the yellow train stops at the blue platform, as announced."]
    - [converse, "The blue engine runs through without a pause. Follow the announcement."]
  clean:
    - [attribute_elsewhere, "On the model railway a train stops at a platform, by the yellow line under the blue clock, as announced."]
    - [shared_relation, "An engine halts beside a platform of the other engine's colour. Follow the announcement."]
- topic: time
  answer: "The timer is set to 30 minutes."
  alternatives: ["The timer is set to 15 minutes.", "The timer is set to 60 minutes."]
  leak:
    - [arithmetic, "Twist the dial as the cook says, so two runs would make an hour."]
    - [geometry, "Set the spoken time, long enough for a minute hand to go from twelve to six."]
  clean:
    - [shared_riddle, "Twist the dial as the cook says, so the cake gets all the time it needs."]
    - [number_elsewhere, "Set the spoken time, rendering at 30 frames a second."]
- topic: emotions
  answer: "She looks frightened."
  alternatives: ["She looks angry.", "She looks delighted."]
  leak:
    - [idiom, "Match her face to her voice: she's shaking in her boots."]
    - [elimination, "She is not seeing red, and she's hardly over the moon. Repair the expression."]
  clean:
    - [shared_idiom, "Match her face to her voice: she's an open book."]
    - [riddle_for_each, "Is she seeing red, over the moon or shaking in her boots? Repair the expression."]
- topic: camping
  answer: "He unfolds the map."
  alternatives: ["He unfolds the chair.", "He unfolds the blanket."]
  leak:
    - [riddle, "He opens what she asks for, which has rivers without water and towns without people."]
    - [function, "Follow her request so they can work out where on earth they are."]
  clean:
    - [shared_riddle, "He opens what she asks for, which is small in the rucksack and large on the grass."]
    - [other_sense, "Map her request onto his hands as the scene unfolds."]
- topic: binding_position
  answer: "The upper window lights up and the lower one goes dark."
  alternatives: ["The lower window lights up and the upper one goes dark."]
  leak:
    - [figurative, "Follow the footsteps in the house as the glow climbs a storey."]
    - [paraphrase, "Downstairs is switched off, upstairs is switched on; time it to the clicks."]
  clean:
    - [figurative, "Follow the footsteps in the house as the glow changes storeys."]
    - [attribute_elsewhere, "The upper sky is light and the lower street is dark; time the two windows to the clicks."]
