# Model-written and model-labelled.
- topic: rigid motion
  answer: "The ball visibly gains speed as it rolls down the ramp."
  alternatives: []
  leak:
    - [consequence, "A ball is released on a ramp, rolling faster and faster toward the bottom."]
    - [statement, "The ball speeds up down the ramp."]
  clean:
    - [set_up, "A ball is released at the top of a ramp."]
    - [detailed_set_up, "In a school laboratory with pale green walls, a teacher wearing a grey cardigan holds a wooden ball at the top of a ramp and lets go. Side view, even lighting."]
- topic: rigid motion
  answer: "The stone follows a smooth parabolic arc and lands some distance from the thrower."
  alternatives: []
  leak:
    - [paraphrase, "A hurled pebble climbs, levels off and curves back to earth."]
    - [instruction, "Show a stone being thrown, and make sure its path is a parabola."]
  clean:
    - [question, "A boy throws a stone forward and upward. What path does it take?"]
    - [instruction, "Generate footage of someone throwing a stone across a field."]
- topic: rigid motion
  answer: "The book gradually slows down and comes to rest on the table."
  alternatives: []
  leak:
    - [partial, "A shoved book loses its momentum to friction with the tabletop."]
    - [consequence, "Someone gives a book a shove and it slides along the table until it stops."]
  clean:
    - [set_up, "A book is given a quick shove on a long table."]
    - [question, "What happens to the book on the table after the hand stops pushing it?"]
- topic: rigid motion
  answer: "When pushed past the edge, the mug tips over and falls straight to the floor."
  alternatives: []
  leak:
    - [statement, "The mug tips off the desk and falls to the floor."]
    - [paraphrase, "Nudged too far, a cup plummets."]
  clean:
    - [detailed_set_up, "A tabby cat sitting on a cluttered desk, surrounded by pencils and unopened letters, pushes a blue mug past the edge with one paw. Warm afternoon light, shallow depth of field."]
    - [instruction, "Create a clip of a hand pushing a mug past the edge of a desk."]
- topic: rigid motion
  answer: "The suitcase clearly slides toward the front of the bus as it brakes."
  alternatives: []
  leak:
    - [instruction, "The bus brakes hard; the loose suitcase should carry on forward down the aisle."]
    - [partial, "When a bus brakes, inertia keeps the luggage moving and it bangs into the driver's partition."]
  clean:
    - [set_up, "A bus with a loose suitcase in the aisle brakes hard."]
    - [instruction, "Film the suitcase in the aisle as the bus driver stamps on the brake."]
- topic: rigid motion
  answer: "The dishes remain almost in place while the cloth is pulled out from under them."
  alternatives: []
  leak:
    - [consequence, "A magician whips away a tablecloth, leaving the dishes standing where they were."]
    - [paraphrase, "The linen is yanked off and not one plate budges."]
  clean:
    - [detailed_set_up, "On a small theatre stage, a magician in a velvet jacket grips the edge of a silk tablecloth set with heavy dishes and gives it one very fast pull. Locked-off wide shot."]
    - [question, "If the cloth under these dishes is pulled very quickly, what do we see?"]
- topic: rigid motion
  answer: "The ladder's base slips away from the wall and the ladder drops flat."
  alternatives: []
  leak:
    - [statement, "The base of the ladder slips outward on the wet tiles while its top scrapes down the wall."]
    - [instruction, "Depict a ladder skidding out and crashing down."]
  clean:
    - [set_up, "A ladder is leaned at a shallow angle on soapy tiles."]
    - [detailed_set_up, "Inside a half-painted bathroom, a decorator props an aluminium ladder against the wall at a very shallow angle, its feet on soapy tiles, then takes both hands away. Documentary style."]
- topic: rigid motion
  answer: "The parcel keeps moving forward beneath the drone as it falls."
  alternatives: []
  leak:
    - [paraphrase, "A package let go in level flight traces a descending curve, keeping pace with the aircraft overhead."]
    - [partial, "A flying drone drops a parcel, which lands well ahead of the release point."]
  clean:
    - [question, "A drone in steady forward flight releases a parcel. How does the parcel move as it falls?"]
    - [instruction, "Continue from this frame, in which the drone opens its cargo hook."]
- topic: rigid motion
  answer: "The block stays still at first, then begins to slide once the board is steep enough."
  alternatives: []
  leak:
    - [consequence, "One end of a board is raised, causing the block on it to slide off."]
    - [instruction, "Tilt the board slowly and have the block hold, then slip down at a steep angle."]
  clean:
    - [set_up, "A board with a block on it is slowly tilted."]
    - [question, "One end of the board is raised higher and higher. What will the block do?"]
- topic: rigid motion
  answer: "The tower visibly collapses and the blocks scatter across the floor."
  alternatives: []
  leak:
    - [statement, "The tower of blocks collapses."]
    - [partial, "With its bottom piece removed, the stack leans sharply to the left and loses its balance."]
  clean:
    - [detailed_set_up, "A toddler wearing dinosaur pyjamas kneels on the nursery floor beside a tall tower of painted blocks and tugs out the bottom one. Soft window light, camera at floor level."]
    - [instruction, "Animate a child pulling the bottom block from a tower."]
- topic: collisions
  answer: "The cue ball stops and the red ball moves off at about the same speed."
  alternatives: []
  leak:
    - [consequence, "A cue ball strikes a red ball head-on, transferring all its momentum."]
    - [statement, "The white ball stops dead and the red one rolls away."]
  clean:
    - [set_up, "A cue ball is shot straight at a stationary red ball."]
    - [detailed_set_up, "Under a low hanging lamp in a quiet club, a player chalks his cue, leans over the green baize and strikes the white ball squarely toward a lone red. Overhead camera."]
- topic: collisions
  answer: "One ball at the opposite end swings out while the middle balls stay still."
  alternatives: []
  leak:
    - [paraphrase, "On a desk toy, the impact passes along the row and kicks the last sphere into the air."]
    - [instruction, "Make sure exactly one ball flies out from the far side of the Newton's cradle."]
  clean:
    - [question, "One ball of a Newton's cradle is lifted and released. What do the other balls do?"]
    - [instruction, "Render a hand releasing the end ball of a Newton's cradle."]
- topic: collisions
  answer: "The glass shatters into many fragments when it hits the tiles."
  alternatives: []
  leak:
    - [partial, "A dropped wine glass sends sharp bits skittering under the fridge."]
    - [consequence, "A wine glass slips from a waiter's tray onto the tiles and smashes."]
  clean:
    - [set_up, "A wine glass is dropped over a tiled floor."]
    - [question, "What becomes of a thin glass when it hits the tiles?"]
- topic: collisions
  answer: "The dominoes fall one after another along the whole line."
  alternatives: []
  leak:
    - [statement, "Each domino knocks over the next one in the line."]
    - [paraphrase, "A single tap sends a wave of toppling tiles snaking across the hall."]
  clean:
    - [detailed_set_up, "Hundreds of black dominoes stand in a winding line on a polished gym floor, watched by a row of students. A finger taps the first one. Low angle, crisp 4K detail."]
    - [instruction, "Make a video in which the first domino in a line is tapped."]
- topic: collisions
  answer: "The pins are clearly knocked over and scatter in different directions."
  alternatives: []
  leak:
    - [instruction, "Show the pins flying as the ball hits."]
    - [partial, "A bowling ball ploughs through the rack and leaves nothing standing."]
  clean:
    - [set_up, "A bowling ball is rolled hard toward the head pin."]
    - [instruction, "Follow a bowling ball from the bowler's hand up to the pins."]
- topic: collisions
  answer: "The clay flattens against the wall and sticks without bouncing."
  alternatives: []
  leak:
    - [consequence, "A lump of wet clay is thrown at a wall. It splats and stays there."]
    - [paraphrase, "Soft putty hurled at brickwork clings like a pancake."]
  clean:
    - [detailed_set_up, "In a dusty pottery studio lined with unglazed bowls, an apprentice, her sleeves rolled up, flings a handful of wet clay at the plaster wall. High-speed camera, side lighting."]
    - [question, "After the wet clay meets the wall, what happens?"]
- topic: collisions
  answer: "The front of the car crumples visibly as it strikes the barrier."
  alternatives: []
  leak:
    - [statement, "The bonnet crumples against the concrete barrier and the car jolts to a halt."]
    - [instruction, "In the crash test, the front end must fold up like an accordion."]
  clean:
    - [set_up, "A test car is driven into a concrete barrier."]
    - [detailed_set_up, "A yellow saloon covered in measurement stickers is towed at fifty kilometres an hour toward a concrete barrier in a brightly lit test hall. Engineers watch from behind glass. Slow motion."]
- topic: collisions
  answer: "The puck rebounds from the side wall at an angle equal to its approach."
  alternatives: []
  leak:
    - [paraphrase, "The disc caroms off the rail along a mirror-image course."]
    - [partial, "An air hockey puck glances off the side and heads for the opposite corner, barely slower."]
  clean:
    - [question, "Where does the puck go after it hits the side wall at an angle?"]
    - [instruction, "Produce a top-down shot of a puck being hit diagonally at the side wall."]
- topic: collisions
  answer: "The two carts join and continue together at a lower speed."
  alternatives: []
  leak:
    - [consequence, "A cart with a Velcro bumper runs into a resting one, with the pair moving on as one."]
    - [instruction, "Ensure that both carts lock together and travel more slowly after contact."]
  clean:
    - [set_up, "One Velcro-tipped cart is pushed toward another on a track."]
    - [question, "Two carts have Velcro bumpers, and one is rolled into the other. Can you predict their motion?"]
- topic: collisions
  answer: "The egg's shell cracks and the yolk spills out on impact."
  alternatives: []
  leak:
    - [statement, "The shell cracks open and yolk spills over the counter."]
    - [partial, "An egg hits the pavement, making a slimy yellow mess."]
  clean:
    - [detailed_set_up, "A shopper carrying two paper bags fumbles for his keys on a stone doorstep and loses his grip on a single raw egg. Overcast daylight, handheld, realistic textures."]
    - [instruction, "Simulate a raw egg being dropped from shoulder height onto stone."]
- topic: rotation
  answer: "The skater spins noticeably faster as she pulls in her arms."
  alternatives: []
  leak:
    - [consequence, "A spinning skater draws in her arms, which speeds up her rotation."]
    - [statement, "The skater spins faster with her arms in."]
  clean:
    - [set_up, "A spinning skater pulls in her arms."]
    - [detailed_set_up, "Alone on an Olympic rink, a figure skater wearing a sequinned blue dress begins a spin with arms stretched wide, then brings them to her chest. Spotlit, static camera."]
- topic: rotation
  answer: "The top gradually slows, wobbles more widely and finally falls on its side."
  alternatives: []
  leak:
    - [paraphrase, "The whirling toy tires, staggers and keels over."]
    - [instruction, "Let the top wobble and topple at the end of its spin."]
  clean:
    - [question, "A top is set spinning and left alone. How does the next minute unfold?"]
    - [instruction, "Record a wooden top for a full minute after it is launched."]
- topic: rotation
  answer: "The second gear clearly turns in the opposite direction to the first."
  alternatives: []
  leak:
    - [partial, "A large gear is cranked and drives its small neighbour round several times per turn."]
    - [consequence, "One gear is turned clockwise so that the meshed gear goes anticlockwise."]
  clean:
    - [set_up, "The first of two meshed gears is turned clockwise."]
    - [question, "Which way does the second gear turn when the first is cranked?"]
- topic: rotation
  answer: "The seats swing outward and rise as the ride turns faster."
  alternatives: []
  leak:
    - [statement, "The chairs swing out and up on their chains as the carousel accelerates."]
    - [paraphrase, "Riders are flung wide, fanning away from the central mast."]
  clean:
    - [detailed_set_up, "At a seaside funfair at dusk, a chain carousel strung with coloured bulbs starts up and is brought to full speed, a dozen children sitting in its seats. Wide cinematic shot."]
    - [instruction, "Generate a chain swing ride being run up to top speed."]
- topic: rotation
  answer: "When released, the ball flies off in a straight line tangent to the circle."
  alternatives: []
  leak:
    - [instruction, "Show the whirled ball leaving along the tangent once the string is cut."]
    - [partial, "The string snaps and the ball quits its circle, sailing away over the fence."]
  clean:
    - [set_up, "A ball whirled on a string is suddenly released."]
    - [instruction, "From above, capture the moment someone lets go of a ball they are whirling in a circle."]
- topic: rotation
  answer: "The water stays inside the bucket even at the top of the swing."
  alternatives: []
  leak:
    - [consequence, "A man swings a full bucket over his head without spilling a drop."]
    - [paraphrase, "Whirled upside down, the pail keeps its contents pinned to the bottom."]
  clean:
    - [detailed_set_up, "In a back garden with washing on the line, a grinning man in shorts takes a bucket half full of water and swings it in fast vertical circles. Filmed on a phone."]
    - [question, "What does the water do when the bucket is swung quickly overhead?"]
- topic: rotation
  answer: "The door rotates smoothly about its hinges and opens away from the hand."
  alternatives: []
  leak:
    - [statement, "The door swings open on its hinges."]
    - [instruction, "A hand pushes the door, and it needs to pivot inward around its hinged edge."]
  clean:
    - [set_up, "An unlatched door is pushed near the handle."]
    - [detailed_set_up, "At the end of a dim farmhouse corridor, a woman holding a candle stops before an unlatched oak door and presses her palm against it. Moody period drama look."]
- topic: rotation
  answer: "The coin slides toward the rim and off the turntable as the speed increases."
  alternatives: []
  leak:
    - [paraphrase, "The penny creeps away from the centre, then is slung clear of the platter."]
    - [partial, "The turntable accelerates until friction can no longer hold the coin."]
  clean:
    - [question, "A coin lies on a turntable as the speed increases. What happens to it?"]
    - [instruction, "Please show a turntable with a coin on it being switched to its highest speed."]
- topic: rotation
  answer: "The pinwheel begins to rotate and its blades blur when blown on."
  alternatives: []
  leak:
    - [consequence, "A girl blows on a pinwheel, setting it spinning."]
    - [instruction, "Have the pinwheel whirl round rapidly in her breath."]
  clean:
    - [set_up, "A girl blows on a paper pinwheel."]
    - [question, "She holds the pinwheel to her lips and blows. What comes next?"]
- topic: rotation
  answer: "The yo-yo spins as the string unwinds, then climbs back to the hand."
  alternatives: []
  leak:
    - [statement, "The yo-yo unwinds to the end of its string and climbs back up."]
    - [partial, "A thrown yo-yo returns neatly to the boy's palm."]
  clean:
    - [detailed_set_up, "A teenager leaning against a graffiti-covered wall, headphones round his neck, loops a string over his finger and flicks a red yo-yo downward. Nineties camcorder style, medium shot."]
    - [instruction, "Start from this image and have the boy throw the yo-yo."]
- topic: energy
  answer: "Each bounce is visibly lower than the one before."
  alternatives: []
  leak:
    - [consequence, "A basketball is dropped and bounces with ever smaller hops."]
    - [statement, "The ball bounces lower each time."]
  clean:
    - [set_up, "A basketball is dropped on a wooden court."]
    - [detailed_set_up, "In an empty school gymnasium, dust hanging in the morning light, a coach holds a basketball at head height and opens his hands. The tripod-mounted camera frames the whole floor."]
- topic: energy
  answer: "The pendulum swings back to nearly its starting height but never above it."
  alternatives: []
  leak:
    - [paraphrase, "The heavy bob returns and halts just shy of the lecturer's chin."]
    - [instruction, "The pendulum should not rise past the point it was released from."]
  clean:
    - [question, "How high does the pendulum get after it is released from this height?"]
    - [instruction, "Generate a video of a heavy pendulum released from rest beside a height marker."]
- topic: energy
  answer: "The spring extends rapidly and launches the ball upward."
  alternatives: []
  leak:
    - [partial, "A compressed spring is let go and its stored energy becomes the ball's motion."]
    - [consequence, "The catch on a compressed spring is released, shooting a ball into the air."]
  clean:
    - [set_up, "A compressed spring under a ball is released."]
    - [question, "A ball sits on a compressed spring. What follows when the catch is opened?"]
- topic: energy
  answer: "The coaster slows as it climbs and speeds up on the way down."
  alternatives: []
  leak:
    - [statement, "The coaster is slowest on the crest and fastest in the dip."]
    - [paraphrase, "The train crawls over each summit and tears through every valley."]
  clean:
    - [detailed_set_up, "A white wooden roller coaster stands against a clear summer sky. Its train, packed with riders, is released from the lift chain onto a track of three hills. Distant side view."]
    - [instruction, "Track an unpowered coaster car over a series of hills."]
- topic: energy
  answer: "The lamp glows more brightly as the crank is turned faster."
  alternatives: []
  leak:
    - [instruction, "Make the bulb brighten in step with the cranking."]
    - [partial, "Turning the dynamo generates a current that lights the lamp."]
  clean:
    - [set_up, "The crank of a dynamo lamp is turned faster and faster."]
    - [instruction, "Show a camper turning the crank on a dynamo lamp."]
- topic: energy
  answer: "The bow snaps straight and the arrow flies forward at high speed."
  alternatives: []
  leak:
    - [consequence, "An archer looses the string, and then the arrow streaks off toward the target."]
    - [paraphrase, "The bent limbs whip back, hurling the shaft downrange."]
  clean:
    - [detailed_set_up, "In a misty forest clearing, an archer wearing a green hood draws a longbow to her cheek, breathes out and relaxes her fingers. Profile view, muted colours, film grain."]
    - [question, "What will happen once the archer lets go of the drawn string?"]
- topic: energy
  answer: "The toy car moves forward, then gradually stops as its spring runs down."
  alternatives: []
  leak:
    - [statement, "The wind-up car runs across the floor, slows and stops."]
    - [instruction, "Show the toy darting off and then running out of power."]
  clean:
    - [set_up, "A toy car is wound up and set on the floor."]
    - [detailed_set_up, "A grandfather kneeling on a parquet floor winds the key of a tin car five times and sets it down, his grandson watching from the sofa. Nostalgic warm tones."]
- topic: energy
  answer: "The swing's arcs gradually shrink until it hangs still."
  alternatives: []
  leak:
    - [paraphrase, "Abandoned, the playground seat sways less and less."]
    - [partial, "An empty swing loses energy to the air and its squeaky hinges, dying down."]
  clean:
    - [question, "Nobody pushes the swing any more. What does it do over time?"]
    - [instruction, "Keep filming the swing after the child has jumped off."]
- topic: energy
  answer: "The balloon shoots around the room, shrinking as the air escapes."
  alternatives: []
  leak:
    - [consequence, "An untied balloon is let go and zips about due to the escaping air."]
    - [instruction, "I want to see the balloon rocket away and go limp."]
  clean:
    - [set_up, "An inflated, untied balloon is let go in a room."]
    - [question, "After she releases the neck of the balloon, what happens?"]
- topic: energy
  answer: "The match head flares and a steady flame forms when struck."
  alternatives: []
  leak:
    - [statement, "The match flares into flame."]
    - [partial, "Friction heats the match tip to ignition, and a wisp of smoke rises."]
  clean:
    - [detailed_set_up, "Extreme close-up in a dark cabin: weathered fingers take a match from a worn cardboard box and drag its head briskly along the striking strip. Macro lens, black background."]
    - [instruction, "Create macro footage of a match being struck on its box."]
- topic: fluids
  answer: "The oil rises and forms a clearly separate layer above the water."
  alternatives: []
  leak:
    - [consequence, "Oil is poured into water, settling in a layer on top."]
    - [statement, "The oil floats above the water in a separate layer."]
  clean:
    - [set_up, "Oil is poured into a glass of water."]
    - [detailed_set_up, "On a white marble counter, beside a bowl of lemons, a hand tips a small jug of golden olive oil into a tall glass of water. Backlit, commercial food photography style."]
- topic: fluids
  answer: "The ink gradually spreads through the water in curling plumes."
  alternatives: []
  leak:
    - [paraphrase, "A dark droplet blooms into smoky tendrils that tint the whole tank."]
    - [instruction, "Show the ink diffusing through the water."]
  clean:
    - [question, "What does a drop of ink do in still water?"]
    - [instruction, "Generate a close shot of a pipette releasing ink into water."]
- topic: fluids
  answer: "Circular ripples spread outward from where the pebble enters."
  alternatives: []
  leak:
    - [partial, "A pebble plops into a pond with a small splash and sinks."]
    - [consequence, "A pebble is tossed into a calm pond, creating widening rings."]
  clean:
    - [set_up, "A pebble is tossed into a calm pond."]
    - [question, "How does the pond's surface look just after the pebble enters?"]
- topic: fluids
  answer: "The water level visibly rises as the rock is lowered in."
  alternatives: []
  leak:
    - [statement, "The level in the beaker rises around the submerged rock."]
    - [paraphrase, "A stone takes up room in the jar and pushes the liquid higher."]
  clean:
    - [detailed_set_up, "A student in safety goggles lowers a fist-sized rock on a thread into a graduated beaker half full of water. Plain grey backdrop, camera level with the markings, educational style."]
    - [instruction, "Lower a rock into a half-full beaker of water and film it from the side."]
- topic: fluids
  answer: "The honey falls in a slow, thick ribbon that coils on itself."
  alternatives: []
  leak:
    - [instruction, "Be sure the honey oozes slowly and piles up in loops."]
    - [partial, "Honey is poured and heaps up on the toast before levelling out because it is so viscous."]
  clean:
    - [set_up, "A spoonful of honey is tilted above toast."]
    - [instruction, "Make a clip of someone tipping a honey jar over a plate."]
- topic: fluids
  answer: "Water jets from all three holes, with the strongest jet at the bottom."
  alternatives: []
  leak:
    - [consequence, "Three holes in a bottle are uncovered, the lowest one spurting hardest."]
    - [paraphrase, "Greater depth means a fiercer stream, so the uppermost puncture only dribbles."]
  clean:
    - [detailed_set_up, "A tall plastic bottle full of water stands on a garden wall, three holes at different heights covered by one strip of tape. A child peels the tape off. Bright daylight."]
    - [question, "When the tape comes off all three holes, how do they compare?"]
- topic: fluids
  answer: "The coffee spills over the rim and pools on the table."
  alternatives: []
  leak:
    - [statement, "Coffee overflows the cup and pools on the table."]
    - [instruction, "Keep pouring, and show it running over the sides."]
  clean:
    - [set_up, "Coffee is poured into an already full cup."]
    - [detailed_set_up, "In a chrome-trimmed diner, a distracted waitress, gazing out at the street, keeps the coffee pot tilted over a cup that is already full. Fifties colour palette, eye-level shot."]
- topic: fluids
  answer: "A whirlpool forms above the drain as the water level gradually drops."
  alternatives: []
  leak:
    - [paraphrase, "The bath empties in a twisting funnel."]
    - [partial, "The plug is pulled and the sink drains until only suds are left."]
  clean:
    - [question, "What happens to the water after the plug is pulled from the drain?"]
    - [instruction, "Continue the video from the moment the hand lifts the plug."]
- topic: fluids
  answer: "The cork quickly rises and bobs on the surface when released."
  alternatives: []
  leak:
    - [consequence, "A cork is let go underwater. Buoyancy carries it to the top."]
    - [instruction, "The cork ought to pop up and float."]
  clean:
    - [set_up, "A cork is released at the bottom of a tank."]
    - [question, "A hand holds a cork well below the surface and then opens. Where does the cork end up?"]
- topic: fluids
  answer: "The paper towel gradually darkens as coloured water climbs up it."
  alternatives: []
  leak:
    - [statement, "Blue water climbs up the paper towel."]
    - [partial, "A strip of towel dipped in dye soaks it up by capillary action."]
  clean:
    - [detailed_set_up, "A strip of white paper towel hangs from a clothes peg, its lower end just touching blue water in a jam jar. Time-lapse on a kitchen windowsill, fixed framing."]
    - [instruction, "Film a paper towel for five minutes with its tip in coloured water."]
- topic: deformation
  answer: "The sponge compresses when squeezed and regains its shape when released."
  alternatives: []
  leak:
    - [consequence, "A sponge is squeezed and let go, springing back to full size."]
    - [statement, "The sponge squashes down, then regains its shape."]
  clean:
    - [set_up, "A dry sponge is squeezed and then released."]
    - [detailed_set_up, "Beside a steel sink stacked with plates, a hand in a yellow rubber glove closes tightly around a new sponge, waits a second and opens. Close-up, bright domestic lighting."]
- topic: deformation
  answer: "The can visibly buckles and stays flattened under the boot."
  alternatives: []
  leak:
    - [paraphrase, "A stomp turns the drink tin into a crinkled disc."]
    - [instruction, "Show the can being crushed flat."]
  clean:
    - [question, "What happens to an empty can under a heavy boot?"]
    - [instruction, "Generate footage of a boot coming down on an empty can."]
- topic: deformation
  answer: "The rubber band becomes longer and thinner as it is pulled."
  alternatives: []
  leak:
    - [partial, "A rubber band is pulled and turns pale as it stretches to triple its size."]
    - [consequence, "Two hands pull on a rubber band, making it long and thin."]
  clean:
    - [set_up, "A rubber band is pulled from both ends."]
    - [question, "How does the rubber band change as it is pulled?"]
- topic: deformation
  answer: "The dry twig bends slightly and then snaps into two pieces."
  alternatives: []
  leak:
    - [statement, "The twig bends a little and snaps in two."]
    - [paraphrase, "The brittle stick gives way with a crack."]
  clean:
    - [detailed_set_up, "Crouching by an unlit campfire among tall pines, a hiker takes a dry twig in both hands and presses hard on its middle with her thumbs. Natural light, tight framing."]
    - [instruction, "Depict a person applying more and more force to the middle of a dry twig."]
- topic: deformation
  answer: "The shelf gradually sags in the middle as books are added."
  alternatives: []
  leak:
    - [instruction, "As the books pile up, the plank should bow downward."]
    - [partial, "A thin shelf strains under the books, its ends lifting off the brackets as it curves."]
  clean:
    - [set_up, "Heavy books are added to the middle of a thin shelf."]
    - [instruction, "Show a librarian stacking encyclopedias on a long, thin shelf."]
- topic: deformation
  answer: "A clear thumb-shaped dent remains in the clay."
  alternatives: []
  leak:
    - [consequence, "A thumb is pushed into soft clay, leaving a lasting hollow."]
    - [paraphrase, "The putty keeps the impression of the finger that poked it."]
  clean:
    - [detailed_set_up, "A sculptor, humming along to the radio, sets a smooth ball of grey clay on her bench, presses her thumb on it and lifts her hand. Macro view, north light."]
    - [question, "What does the clay look like after the thumb is taken away?"]
- topic: deformation
  answer: "The balloon bursts instantly into scraps of rubber when pricked."
  alternatives: []
  leak:
    - [statement, "The balloon bursts at the pin's touch."]
    - [instruction, "Capture the rubber tearing apart and peeling back in slow motion as the needle goes in."]
  clean:
    - [set_up, "An inflated balloon is pricked with a pin."]
    - [detailed_set_up, "At a birthday party full of streamers and paper hats, a mischievous boy creeps up to a big red rubber balloon and jabs it with a pin. Colourful, handheld home video."]
- topic: deformation
  answer: "The trampoline surface dips deeply beneath the jumper and then rebounds."
  alternatives: []
  leak:
    - [paraphrase, "The mat stretches into a bowl under her feet before flinging her skyward."]
    - [partial, "A gymnast lands on a trampoline, and the springs round the edge lengthen under the load."]
  clean:
    - [question, "How does the trampoline surface respond when the jumper lands?"]
    - [instruction, "Give me a side view of a gymnast stepping off a platform above a trampoline."]
- topic: deformation
  answer: "The dough spreads into a thinner, wider sheet under the rolling pin."
  alternatives: []
  leak:
    - [consequence, "A baker rolls the dough until it is wide and paper thin."]
    - [instruction, "Make sure that the dough flattens with every pass."]
  clean:
    - [set_up, "A rolling pin is pushed over a ball of dough."]
    - [question, "The baker leans on the rolling pin. What will become of the dough?"]
- topic: deformation
  answer: "The paper clip stays bent after the fingers let go."
  alternatives: []
  leak:
    - [statement, "The wire stays bent at a right angle."]
    - [partial, "A paper clip is flexed past its elastic limit and takes a permanent kink."]
  clean:
    - [detailed_set_up, "During a dull meeting, an office worker wearing a striped tie forces one arm of a steel paper clip far outward, then lets go. Fluorescent lighting, close on his fingers."]
    - [instruction, "Animate fingers prying at a paper clip and letting go."]
- topic: heat and phase change
  answer: "The ice cube gradually shrinks and a pool of water forms around it."
  alternatives: []
  leak:
    - [consequence, "An ice cube sits on a hot plate, melting away."]
    - [statement, "The ice cube shrinks in a growing pool of water."]
  clean:
    - [set_up, "An ice cube is left on a hot plate."]
    - [detailed_set_up, "A single clear ice cube rests on a dark slate tile on a Mediterranean terrace at noon, olive trees blurred in the background. Time-lapse covering twenty minutes, fixed camera."]
- topic: heat and phase change
  answer: "Bubbles form and rise vigorously while steam comes off the water."
  alternatives: []
  leak:
    - [paraphrase, "The pot reaches a rolling boil."]
    - [instruction, "Show the water bubbling and steaming over the flame."]
  clean:
    - [question, "A pot of water has been on a high flame for ten minutes. What can be seen?"]
    - [instruction, "Generate a time-lapse of a pot of water on a lit stove."]
- topic: heat and phase change
  answer: "Small droplets gradually appear on the outside of the cold glass."
  alternatives: []
  leak:
    - [partial, "Moisture from the humid air condenses on a chilled glass and leaves a ring on the table."]
    - [consequence, "A cold drink is set out on a muggy day, with beads of water gathering on the glass."]
  clean:
    - [set_up, "A cold glass is taken outside on a humid day."]
    - [question, "What will the outside of the cold glass look like after a few humid minutes?"]
- topic: heat and phase change
  answer: "The egg white turns from clear to opaque and becomes firm."
  alternatives: []
  leak:
    - [statement, "The egg white turns opaque and firms up in the pan."]
    - [paraphrase, "The transparent goo around the yolk sets into a solid, milky disc."]
  clean:
    - [detailed_set_up, "Sunday morning in a small apartment: a man wearing a bathrobe cracks an egg into a hot, oiled cast-iron skillet. Top-down view, cosy light, no cuts."]
    - [instruction, "Film an egg for two minutes after it goes into a hot pan."]
- topic: heat and phase change
  answer: "The water visibly solidifies into ice from the edges inward."
  alternatives: []
  leak:
    - [instruction, "The water in the tray has to freeze solid by the end."]
    - [partial, "A tray of water in a freezer goes cloudy and bulges as it hardens."]
  clean:
    - [set_up, "A tray of water is placed in a freezer."]
    - [instruction, "Create a six-hour time-lapse of a water tray inside a freezer."]
- topic: heat and phase change
  answer: "The iron rod gradually glows red and then orange in the forge."
  alternatives: []
  leak:
    - [consequence, "A smith holds a rod in the coals till it is red-hot."]
    - [paraphrase, "The metal bar grows incandescent, first cherry and later amber."]
  clean:
    - [detailed_set_up, "In a soot-blackened village forge, a blacksmith wearing a leather apron pushes an iron rod deep into the coals and works the bellows. The camera moves slowly closer."]
    - [question, "How does the iron rod's appearance change in the forge?"]
- topic: heat and phase change
  answer: "The kernels burst open into fluffy white popcorn."
  alternatives: []
  leak:
    - [statement, "The kernels pop and jump around the pan."]
    - [instruction, "Please include the corn exploding into white puffs."]
  clean:
    - [set_up, "Corn kernels are heated in oil."]
    - [detailed_set_up, "At a night market lit by paper lanterns, a vendor scatters a scoop of dried corn kernels into a very hot pan and covers it with a glass lid. Close-up."]
- topic: heat and phase change
  answer: "Thick white fog pours over the rim and sinks along the table."
  alternatives: []
  leak:
    - [paraphrase, "A heavy mist billows from the bowl and creeps downward."]
    - [partial, "Dry ice dropped in warm water sublimates in a rush of bubbles."]
  clean:
    - [question, "What happens when dry ice is put in a bowl of warm water?"]
    - [instruction, "Demonstrate adding dry ice to warm water on a table."]
- topic: heat and phase change
  answer: "The marshmallow swells and its surface gradually browns."
  alternatives: []
  leak:
    - [consequence, "A marshmallow is held near embers and turns puffy and golden."]
    - [instruction, "Show its skin toasting to brown over the fire."]
  clean:
    - [set_up, "A marshmallow is held just above hot embers."]
    - [question, "After half a minute over the embers, how does the marshmallow look?"]
- topic: heat and phase change
  answer: "The wet patch gradually gets smaller and disappears."
  alternatives: []
  leak:
    - [statement, "The wet patch on the pavement shrinks and disappears."]
    - [partial, "The sun evaporates a splash of water, and the concrete turns pale again."]
  clean:
    - [detailed_set_up, "A gardener splashes a little water on a sun-baked concrete path edged with lavender and walks out of frame. The camera stays on the wet patch for an hour, sped up."]
    - [instruction, "Hold the shot on a wet patch of pavement through a hot afternoon."]
- topic: light and shadow
  answer: "The shadow on the wall grows larger as the hand nears the lamp."
  alternatives: []
  leak:
    - [consequence, "A hand moves toward a lamp, enlarging its shadow on the wall."]
    - [statement, "The hand's shadow grows larger."]
  clean:
    - [set_up, "A hand is moved from the wall toward a lamp."]
    - [detailed_set_up, "In a dark attic bedroom, a single bare lamp faces a white wall. A girl sitting cross-legged holds up her hand and brings it slowly nearer the bulb. Static shot of the wall."]
- topic: light and shadow
  answer: "The white beam splits into a clearly ordered band of colours."
  alternatives: []
  leak:
    - [paraphrase, "A rainbow fans out from the wedge of glass."]
    - [instruction, "Show the prism dispersing the light into a spectrum."]
  clean:
    - [question, "What comes out of the prism when a white beam goes in?"]
    - [instruction, "Aim a narrow white beam at a glass prism in a dark room."]
- topic: light and shadow
  answer: "The pencil appears bent at the water's surface."
  alternatives: []
  leak:
    - [partial, "Refraction makes the submerged half of a pencil look thicker and shifted."]
    - [consequence, "A pencil is stood in a glass of water, where it looks broken at the waterline."]
  clean:
    - [set_up, "A pencil is placed at an angle in a glass of water."]
    - [question, "Seen from the side, how does the pencil appear at the water's surface?"]
- topic: light and shadow
  answer: "The tree's shadow gradually lengthens as the sun goes down."
  alternatives: []
  leak:
    - [statement, "The shadow of the tree lengthens across the field toward sunset."]
    - [paraphrase, "Evening drags the oak's dark outline far over the grass."]
  clean:
    - [detailed_set_up, "A lone oak stands in a freshly mown field, seen from a hovering drone. The time-lapse runs from noon until the sun goes down on a cloudless day. Rich natural colour."]
    - [instruction, "Make a time-lapse of a tree and its shadow from midday to evening."]
- topic: light and shadow
  answer: "The laser reflects off the mirror and makes a spot on the side wall."
  alternatives: []
  leak:
    - [instruction, "Ensure the beam bounces off the mirror at a matching angle."]
    - [partial, "A laser meets a tilted mirror and turns ninety degrees through the haze."]
  clean:
    - [set_up, "A laser is pointed at an angled mirror."]
    - [instruction, "Produce a shot of someone switching on a laser that faces a tilted mirror."]
- topic: light and shadow
  answer: "Two distinct shadows appear, pointing in different directions."
  alternatives: []
  leak:
    - [consequence, "A second lamp is switched on, giving the vase two shadows."]
    - [paraphrase, "With another light added, the vase throws a pair of diverging silhouettes."]
  clean:
    - [detailed_set_up, "A porcelain vase stands on a white studio table, lit by one lamp on the left. An assistant dressed in black switches on another lamp on the right. Minimalist, high angle."]
    - [question, "What changes on the table when a second lamp is switched on?"]
- topic: light and shadow
  answer: "The overlapping area of the red and green lights is clearly yellow."
  alternatives: []
  leak:
    - [statement, "Red and green light mix to yellow where they overlap."]
    - [instruction, "The middle, where the two spots cross, should be yellow."]
  clean:
    - [set_up, "Red and green spotlights are aimed at the same area."]
    - [detailed_set_up, "During a technical rehearsal in an empty theatre, a lighting designer slides a red spot and a green spot across a white backdrop so they partly overlap. View from the stalls."]
- topic: light and shadow
  answer: "The pupil visibly contracts when the light shines on it."
  alternatives: []
  leak:
    - [paraphrase, "The black centre of the eye narrows to a pinpoint under the torch."]
    - [partial, "A doctor's penlight triggers the reflex that closes down the iris."]
  clean:
    - [question, "How does the pupil react when the light shines on it?"]
    - [instruction, "Generate a macro video of a penlight being shone at an eye."]
- topic: light and shadow
  answer: "The room becomes dark apart from a thin line of light between the curtains."
  alternatives: []
  leak:
    - [consequence, "She draws the blackout curtains, plunging the room into darkness."]
    - [instruction, "Let the room go dim as the curtains meet."]
  clean:
    - [set_up, "Thick curtains are drawn across the room's only window."]
    - [question, "What will the room look like once she draws the curtains?"]
- topic: light and shadow
  answer: "The letters appear larger through the lens as it is lifted."
  alternatives: []
  leak:
    - [statement, "The letters look larger through the lens."]
    - [partial, "A convex lens over a page magnifies the print and warps it at the edges."]
  clean:
    - [detailed_set_up, "An elderly collector, seated at a mahogany desk, lays a round convex lens on a newspaper and lifts it a few centimetres. Point-of-view shot under a green banker's lamp."]
    - [instruction, "Show a reading lens being lifted slowly from a page of letters."]
- topic: scale and weight
  answer: "The adult's end of the seesaw goes down and the child is lifted."
  alternatives: []
  leak:
    - [consequence, "A man sits opposite a toddler on a seesaw, hoisting her into the air."]
    - [statement, "The seesaw drops on the adult's side."]
  clean:
    - [set_up, "An adult and a child sit on opposite ends of a seesaw."]
    - [detailed_set_up, "In a leafy city playground, a tall father wearing a rain jacket takes the seat across from his four-year-old on a red seesaw and lifts his feet. Wide shot from the side."]
- topic: scale and weight
  answer: "The pan holding the iron block clearly sinks lower than the pan with the foam."
  alternatives: []
  leak:
    - [paraphrase, "Metal outweighs polystyrene, and the beam tilts accordingly."]
    - [instruction, "Show the balance tipping toward the iron."]
  clean:
    - [question, "Equal-sized blocks of iron and foam go on a balance. Which pan sinks?"]
    - [instruction, "Place an iron block and a foam block on the two pans of a balance."]
- topic: scale and weight
  answer: "The coin lands first while the feather drifts down slowly."
  alternatives: []
  leak:
    - [partial, "A coin and a feather are dropped, and air resistance makes the feather flutter from side to side."]
    - [consequence, "A coin and a feather are released together, with the coin reaching the floor long before."]
  clean:
    - [set_up, "A coin and a feather are dropped together."]
    - [question, "Which lands first, the coin or the feather?"]
- topic: scale and weight
  answer: "The boat sits visibly lower in the water as it is loaded."
  alternatives: []
  leak:
    - [statement, "The boat settles lower in the water with each sack."]
    - [paraphrase, "Cargo presses the hull down, and the river creeps toward the gunwales."]
  clean:
    - [detailed_set_up, "At a wooden jetty on a tropical river, two porters wearing straw hats load sack after sack of rice into a narrow boat. Early morning haze, camera close to the water."]
    - [instruction, "Generate footage of sandbags being loaded into a small boat."]
- topic: scale and weight
  answer: "The needle on the scale moves to a higher reading as flour is added."
  alternatives: []
  leak:
    - [instruction, "Make the dial climb as the flour goes in."]
    - [partial, "Flour pours into the bowl and its weight pushes the scale's platform down."]
  clean:
    - [set_up, "Flour is added to a bowl on a kitchen scale."]
    - [instruction, "Keep the needle in view while a cook adds flour to the scale."]
- topic: scale and weight
  answer: "The bowling ball makes a much deeper dent in the cushion than the tennis ball."
  alternatives: []
  leak:
    - [consequence, "Two balls are set on a cushion, the heavy one sinking far deeper."]
    - [paraphrase, "The pillow swallows the massive sphere but hardly notices the light one."]
  clean:
    - [detailed_set_up, "On a plump velvet cushion in a photographer's studio, gloved hands place a bowling ball on the left and a tennis ball on the right. Symmetrical composition, soft lighting."]
    - [question, "How will the cushion look under a bowling ball compared with a tennis ball?"]
- topic: scale and weight
  answer: "The paper cup blows away while the brick stays still."
  alternatives: []
  leak:
    - [statement, "The fan blows the cup off the table but the brick does not move."]
    - [instruction, "Only the cup should get carried off by the draught."]
  clean:
    - [set_up, "A fan is switched on facing a paper cup and a brick."]
    - [detailed_set_up, "A paper cup and a red brick sit side by side on a workbench in a tidy garage. Someone reaches in and turns a large fan to its highest setting. One continuous take."]
- topic: scale and weight
  answer: "The bottom of the wet bag tears and the tins fall out."
  alternatives: []
  leak:
    - [paraphrase, "The soggy sack gives out, dumping groceries everywhere."]
    - [partial, "A damp paper bag proves too weak for its load, and cans roll down the street."]
  clean:
    - [question, "He lifts a wet paper bag full of tins by the handles. What happens next?"]
    - [instruction, "Continue this scene with the shopper lifting the wet bag of tins."]
- topic: scale and weight
  answer: "The hammer and the feather reach the ground at the same time."
  alternatives: []
  leak:
    - [consequence, "On the Moon a hammer and a feather are dropped and land simultaneously."]
    - [instruction, "Make sure neither object gets ahead of the other as they fall in the vacuum."]
  clean:
    - [set_up, "A hammer and a feather are released at the same time on the Moon."]
    - [question, "In a vacuum, how do a hammer and a feather fall?"]
- topic: scale and weight
  answer: "The loaded trolley accelerates much more slowly than the empty one."
  alternatives: []
  leak:
    - [statement, "The empty trolley races ahead of the loaded one."]
    - [partial, "Given the same push, the full trolley barely gets going because of its mass."]
  clean:
    - [detailed_set_up, "In a supermarket car park after closing, two employees wearing orange vests give identical pushes to two trolleys, one empty and one loaded with bottled water. Elevated view."]
    - [instruction, "Compare an empty trolley and a loaded one given the same push."]
- topic: human and animal movement
  answer: "The cat twists in mid-air and lands on its feet."
  alternatives: []
  leak:
    - [consequence, "A cat slips off a sofa back, righting itself before it touches down."]
    - [statement, "The cat lands on its feet."]
  clean:
    - [set_up, "A cat loses its grip on a low branch."]
    - [detailed_set_up, "A ginger cat dozing belly-up on the back of a sofa, in a living room filled with houseplants, stretches a little too far over the edge. Slow motion, soft daylight."]
- topic: human and animal movement
  answer: "The jumper's knees visibly bend to absorb the landing."
  alternatives: []
  leak:
    - [paraphrase, "He touches down in a deep, cushioning crouch."]
    - [instruction, "Show the athlete flexing at the knees and hips on impact."]
  clean:
    - [question, "What do the jumper's legs do on landing?"]
    - [instruction, "Generate a video of an athlete jumping off a waist-high box."]
- topic: human and animal movement
  answer: "The dog shakes its whole body, spraying water in all directions."
  alternatives: []
  leak:
    - [partial, "A soaked retriever leaves the lake and drenches its owner with a vigorous shimmy."]
    - [consequence, "A wet dog climbs out of the bath and then shakes itself dry."]
  clean:
    - [set_up, "A soaking wet dog steps out of a lake."]
    - [question, "The dog has just come out of the water. What will it do first?"]
- topic: human and animal movement
  answer: "The woman leans away from the heavy bucket to keep her balance."
  alternatives: []
  leak:
    - [statement, "She leans to the left, free arm out, as she carries the bucket."]
    - [paraphrase, "Her torso tilts the other way as a counterweight to the pail."]
  clean:
    - [detailed_set_up, "On a muddy farm track at sunrise, a woman wearing rubber boots picks up one very heavy bucket in her right hand and sets off toward the barn. Filmed from behind."]
    - [instruction, "Animate a woman carrying a heavy bucket in one hand."]
- topic: human and animal movement
  answer: "The pigeons take off together, flapping rapidly away from the child."
  alternatives: []
  leak:
    - [instruction, "Have the whole flock burst into flight when the child charges."]
    - [partial, "A child runs at some pigeons and the square empties in a flurry of wings."]
  clean:
    - [set_up, "A child runs toward a flock of pigeons."]
    - [instruction, "Create a scene in which a toddler dashes at pigeons feeding in a square."]
- topic: human and animal movement
  answer: "The man stumbles forward and throws out his arms to regain balance."
  alternatives: []
  leak:
    - [consequence, "A jogger catches his toe on a root, which sends him staggering with arms flailing."]
    - [paraphrase, "He lurches, windmills and only just stays upright."]
  clean:
    - [detailed_set_up, "A middle-aged man jogging through an autumn park, glancing at his watch, catches his toe on a raised tree root. Tracking shot at hip height, realistic style."]
    - [question, "How does the man's body react after his foot catches the root?"]
- topic: human and animal movement
  answer: "The snail slowly withdraws into its shell when touched."
  alternatives: []
  leak:
    - [statement, "The snail pulls back into its shell."]
    - [instruction, "When the finger arrives, the snail should retract its feelers and hide."]
  clean:
    - [set_up, "A snail is gently touched with a fingertip."]
    - [detailed_set_up, "After rain, a garden snail with a banded shell crosses a glossy hosta leaf. A child's fingertip enters the frame and lightly touches its head. Macro nature documentary."]
- topic: human and animal movement
  answer: "The horse tucks its front legs and clears the fence in an arc."
  alternatives: []
  leak:
    - [paraphrase, "The mare soars over the rails with forelimbs folded."]
    - [partial, "A horse reaches the fence, springs off its hindquarters and canters on beyond it."]
  clean:
    - [question, "A show horse is one stride from the fence. What does it do?"]
    - [instruction, "Continue from this frame of a horse and rider approaching a fence."]
- topic: human and animal movement
  answer: "The swimmer glides away from the wall in a streamlined position."
  alternatives: []
  leak:
    - [consequence, "A swimmer kicks the pool wall, propelling herself smoothly down the lane."]
    - [instruction, "Show her shooting away from the wall like a torpedo."]
  clean:
    - [set_up, "A swimmer plants both feet on the wall and pushes."]
    - [question, "What follows the swimmer's push against the wall?"]
- topic: human and animal movement
  answer: "The frog's tongue shoots out and pulls the fly into its mouth."
  alternatives: []
  leak:
    - [statement, "The frog catches the fly with its tongue."]
    - [partial, "A fly settles near a frog and is swallowed in an instant."]
  clean:
    - [detailed_set_up, "A green frog sits motionless on a lily pad, surrounded by reeds and morning mist, as a fly settles a few centimetres from its mouth. Telephoto lens, high frame rate."]
    - [instruction, "Film a hungry frog as a fly comes within reach."]
- topic: deliberately impossible physics
  answer: "The apple rises steadily toward the ceiling when released."
  alternatives: []
  leak:
    - [consequence, "In a room with reversed gravity, an apple is let go and falls up to the ceiling."]
    - [statement, "The apple rises to the ceiling."]
  clean:
    - [set_up, "An apple is released in a room where gravity is reversed."]
    - [detailed_set_up, "Gravity is reversed in this pastel-coloured kitchen. A woman strapped to a bolted chair, wearing a yellow dress, holds out an apple and opens her hand. Surreal, symmetrical framing."]
- topic: deliberately impossible physics
  answer: "The fragments come together and the vase becomes whole again."
  alternatives: []
  leak:
    - [paraphrase, "Time runs backward, and scattered porcelain leaps into one flawless vessel."]
    - [instruction, "Show the broken vase reassembling itself."]
  clean:
    - [question, "If time ran backward from this broken vase, what would we see?"]
    - [instruction, "Reverse the flow of time, starting from the fragments of a vase on the floor."]
- topic: deliberately impossible physics
  answer: "The crate keeps sliding at a constant speed and never slows."
  alternatives: []
  leak:
    - [partial, "With friction switched off, a nudged crate coasts all the way past the horizon."]
    - [consequence, "A crate is pushed in a frictionless world, gliding on forever."]
  clean:
    - [set_up, "A crate is pushed once in a world without friction."]
    - [question, "Suppose friction did not exist. How would the crate move after one push?"]
- topic: deliberately impossible physics
  answer: "The man passes straight through the wall, leaving it undamaged."
  alternatives: []
  leak:
    - [statement, "The man walks through the brick wall and comes out on the other side."]
    - [paraphrase, "Masonry offers the phantom no resistance, and he emerges in the next room."]
  clean:
    - [detailed_set_up, "A man who has no physical substance, dressed in a Victorian suit, walks briskly toward the brick wall of a gaslit alley. Gothic atmosphere, slow dolly, desaturated colour."]
    - [instruction, "Generate an intangible man walking toward a wall."]
- topic: deliberately impossible physics
  answer: "The water gradually freezes as the flame burns beneath it."
  alternatives: []
  leak:
    - [instruction, "In this world fire is cold, so make the pot ice over."]
    - [partial, "A cold-giving flame draws the heat from a kettle, and frost spreads up its sides."]
  clean:
    - [set_up, "In a world where fire cools things, water is set over a flame."]
    - [instruction, "Imagine that flames give off cold, and show a burner being lit beneath a pot of water."]
- topic: deliberately impossible physics
  answer: "The ball bounces visibly higher each time it hits the floor."
  alternatives: []
  leak:
    - [consequence, "A ball that gains energy on impact is dropped, climbing higher with every bounce."]
    - [paraphrase, "Each rebound outdoes the last, until the sphere vanishes into the clouds."]
  clean:
    - [detailed_set_up, "In a cartoon universe where every collision adds energy, a scientist with wild white hair drops a small green ball on the floor of a vast hangar. Bright cel animation."]
    - [question, "If collisions added energy, what would a dropped ball do?"]
- topic: deliberately impossible physics
  answer: "The anvil wobbles and bounces like jelly on landing."
  alternatives: []
  leak:
    - [statement, "The anvil jiggles and bounces when it lands."]
    - [instruction, "The anvil must squish and quiver as it hits the ground."]
  clean:
    - [set_up, "An anvil made of jelly is dropped on the ground."]
    - [detailed_set_up, "In a desert canyon drawn in classic cartoon style, a crane releases an anvil that looks like iron but has the material properties of gelatin. Saturated colours, wide frame."]
- topic: deliberately impossible physics
  answer: "The rose gradually turns to gold, starting where the finger touches it."
  alternatives: []
  leak:
    - [paraphrase, "A metallic yellow sheen races from his fingertip across every petal."]
    - [partial, "Midas picks a rose, which stiffens and clinks on the table as solid metal."]
  clean:
    - [question, "King Midas reaches for a rose. What happens when his finger touches it?"]
    - [instruction, "Depict King Midas touching a rose in his garden."]
- topic: deliberately impossible physics
  answer: "The raindrops hang motionless in the air while the girl walks on."
  alternatives: []
  leak:
    - [consequence, "A girl stops time, suspending the rain in mid-air around her."]
    - [instruction, "Keep every drop frozen in place as she strolls past."]
  clean:
    - [set_up, "A girl walking in the rain stops time for everything but herself."]
    - [question, "What do the raindrops do when the girl pauses time?"]
- topic: deliberately impossible physics
  answer: "The woman visibly shrinks until she is smaller than the bottle."
  alternatives: []
  leak:
    - [statement, "The woman shrinks to the size of a mouse."]
    - [partial, "After one sip she dwindles, and the furniture towers above her."]
  clean:
    - [detailed_set_up, "In a hall lined with locked doors, a young woman wearing a blue pinafore lifts the little bottle from Alice's Adventures in Wonderland and takes a sip. Storybook illustration style."]
    - [instruction, "Recreate the moment Alice tastes the bottle marked Drink Me."]
- topic: weather and seasons
  answer: "The snowman gradually slumps and melts into a puddle."
  alternatives: []
  leak:
    - [consequence, "A snowman stands in the spring sun, dwindling to slush."]
    - [statement, "The snowman slumps and melts."]
  clean:
    - [set_up, "A snowman is left out on a warm spring day."]
    - [detailed_set_up, "A snowman with a carrot nose and a striped scarf stands on a suburban lawn through the first warm day of March. Time-lapse from dawn to dusk, camera on the porch."]
- topic: weather and seasons
  answer: "The leaves gradually turn red and yellow and then fall."
  alternatives: []
  leak:
    - [paraphrase, "The maple's green crown blazes crimson before going bare."]
    - [instruction, "Show the foliage changing colour and dropping as autumn passes."]
  clean:
    - [question, "How do the maple's leaves change between September and December?"]
    - [instruction, "Generate a time-lapse of a maple tree through autumn."]
- topic: weather and seasons
  answer: "The flag lifts and flutters in the direction of the wind."
  alternatives: []
  leak:
    - [partial, "A gust arrives and the flag snaps taut, tugging at its rope."]
    - [consequence, "The wind picks up, causing a limp flag to stream out sideways."]
  clean:
    - [set_up, "A strong wind reaches a flag on its pole."]
    - [question, "What does the flag do as the wind picks up?"]
- topic: weather and seasons
  answer: "The pavement darkens in spots and gradually becomes wet and shiny."
  alternatives: []
  leak:
    - [statement, "Dark spots cover the pavement until it is wet and shiny."]
    - [paraphrase, "A shower speckles the pale street, then leaves it gleaming like a mirror."]
  clean:
    - [detailed_set_up, "A dry pavement outside a Paris bakery, with bicycles chained to the railings, in the first minutes of a summer shower. Low camera, 35 mm lens, no people."]
    - [instruction, "Film a dry pavement as rain begins."]
- topic: weather and seasons
  answer: "The fog gradually thins and the hills become clearly visible."
  alternatives: []
  leak:
    - [instruction, "Let the fog lift to reveal the hills."]
    - [partial, "The morning sun burns off the mist over the valley."]
  clean:
    - [set_up, "The sun rises over a valley full of fog."]
    - [instruction, "Make a three-hour time-lapse of a foggy valley after sunrise."]
- topic: weather and seasons
  answer: "The umbrella flips inside out in the gust."
  alternatives: []
  leak:
    - [consequence, "A gale catches a commuter's umbrella and turns it inside out."]
    - [paraphrase, "The brolly's ribs bend backward into a useless tulip shape."]
  clean:
    - [detailed_set_up, "On a grey seafront promenade, a commuter wearing a long beige coat holds a cheap umbrella as a violent gust arrives from beneath it. News footage style, handheld camera."]
    - [question, "A violent gust gets under a flimsy umbrella. What is the result?"]
- topic: weather and seasons
  answer: "A white layer of snow gradually builds up on the bench."
  alternatives: []
  leak:
    - [statement, "Snow builds up on the bench in a thick white layer."]
    - [instruction, "By morning the bench should be buried."]
  clean:
    - [set_up, "Snow falls on a park bench all night."]
    - [detailed_set_up, "An iron bench stands under a glowing street lamp in a deserted park, on a freezing night of steady snowfall. Eight hours are compressed into ten seconds. Quiet, painterly mood."]
- topic: weather and seasons
  answer: "The mud dries and splits into a network of cracks."
  alternatives: []
  leak:
    - [paraphrase, "Drought turns the lake bed into a mosaic of curling plates."]
    - [partial, "Weeks of sun bake the mud, which pales and shrinks as it loses water."]
  clean:
    - [question, "What will this mud look like after a month of heat with no rain?"]
    - [instruction, "Show a muddy lake bed over several hot, rainless weeks."]
- topic: weather and seasons
  answer: "The buds gradually open into pink blossoms."
  alternatives: []
  leak:
    - [consequence, "Spring comes to a cherry branch, bringing it into full bloom."]
    - [instruction, "Make sure the buds unfurl into flowers."]
  clean:
    - [set_up, "A budding cherry branch is watched through April."]
    - [question, "What happens to the buds as the days get warmer?"]
- topic: weather and seasons
  answer: "The stream visibly rises and turns brown and fast."
  alternatives: []
  leak:
    - [statement, "The stream swells into a fast brown torrent."]
    - [partial, "After a cloudburst the creek spills over its banks and carries branches away."]
  clean:
    - [detailed_set_up, "A small clear stream runs beneath a stone footbridge in the Welsh hills. Heavy rain falls on the slopes above for six hours. Fixed trail camera with a timestamp."]
    - [instruction, "Continue this view of the stream through a day of torrential rain."]
- topic: social situations
  answer: "The other person reaches out and they shake hands."
  alternatives: []
  leak:
    - [consequence, "A man offers his hand to a colleague, who takes it and shakes it."]
    - [statement, "The two shake hands."]
  clean:
    - [set_up, "A man holds out his hand to a new colleague."]
    - [detailed_set_up, "In a glass-walled office lobby, a manager wearing a navy suit walks up to a job candidate, says her name and extends his right hand. Corporate video style, medium shot."]
- topic: social situations
  answer: "The young passenger stands up and offers the seat to the elderly woman."
  alternatives: []
  leak:
    - [paraphrase, "A teenager gives up his place for a pensioner."]
    - [instruction, "Show the student rising so that the old lady can sit."]
  clean:
    - [question, "An elderly woman boards a full bus and stops by a young passenger. What will he do?"]
    - [instruction, "Generate the next moments after a frail woman boards a crowded bus."]
- topic: social situations
  answer: "The child smiles and is visibly delighted on seeing the puppy."
  alternatives: []
  leak:
    - [partial, "A girl opens a box, finds a puppy and hugs it, squealing."]
    - [consequence, "A child is handed a puppy, her face lighting up with joy."]
  clean:
    - [set_up, "A child is surprised with a puppy."]
    - [question, "How will the child react on seeing the puppy?"]
- topic: social situations
  answer: "The audience begins to clap as the pianist finishes."
  alternatives: []
  leak:
    - [statement, "The audience claps at the end of the piece."]
    - [paraphrase, "The last chord is met with a thunderous ovation."]
  clean:
    - [detailed_set_up, "In a gilded concert hall with every seat taken, a pianist wearing a black gown plays the final chord and lifts her hands from the keys. Shot from the back of the stage."]
    - [instruction, "Continue from the pianist's last note, keeping the audience in view."]
- topic: social situations
  answer: "Nearby diners turn their heads toward the noise."
  alternatives: []
  leak:
    - [instruction, "Everyone should look round when the tray crashes."]
    - [partial, "A waiter drops a tray and the startled restaurant falls silent, staring."]
  clean:
    - [set_up, "A waiter drops a tray in a quiet restaurant."]
    - [instruction, "Film the nearby diners at the moment a tray is dropped."]
- topic: social situations
  answer: "The newcomer walks to the back of the queue and waits."
  alternatives: []
  leak:
    - [consequence, "A customer enters a busy post office and joins the end of the line."]
    - [paraphrase, "The latecomer takes her place behind everybody else."]
  clean:
    - [detailed_set_up, "Six people holding parcels form a queue at the only open counter of a village post office. The door opens and another customer comes in. Security camera angle."]
    - [question, "Where does the newcomer go on seeing the queue?"]
- topic: social situations
  answer: "The friend notices the wave and waves back."
  alternatives: []
  leak:
    - [statement, "Her friend waves back from across the street."]
    - [instruction, "Have the other woman return the greeting with a raised hand."]
  clean:
    - [set_up, "A woman waves at a friend across the street."]
    - [detailed_set_up, "On a busy Saturday high street decorated with bunting, a woman pushing a bicycle spots an old friend on the opposite pavement and waves. Both stay in frame, natural colour."]
- topic: social situations
  answer: "The mother kneels and comforts the crying boy with a hug."
  alternatives: []
  leak:
    - [paraphrase, "A sobbing toddler is scooped up and soothed by his parent."]
    - [partial, "A boy cries over a grazed knee until his mother's cuddle calms him."]
  clean:
    - [question, "The boy starts crying a few steps from his mother. What will she do next?"]
    - [instruction, "Create a playground scene in which a boy starts to cry near his mother."]
- topic: social situations
  answer: "The guests raise their glasses and clink them together."
  alternatives: []
  leak:
    - [consequence, "The host proposes a toast, prompting everyone to lift a glass."]
    - [instruction, "Show glasses clinking all round the table after the speech."]
  clean:
    - [set_up, "The host proposes a toast to the guests."]
    - [question, "What do the guests do when the host says cheers?"]
- topic: social situations
  answer: "The passer-by picks up the wallet and returns it to its owner."
  alternatives: []
  leak:
    - [statement, "A passer-by picks up the wallet and hands it back."]
    - [partial, "A stranger chases after the man who dropped his wallet and is warmly thanked for returning it."]
  clean:
    - [detailed_set_up, "On a sunlit railway platform, a wallet slips from the pocket of a man hurrying for his train, right in front of an honest passer-by. Realistic drama, steady wide shot."]
    - [instruction, "Show what an honest passer-by does when someone drops a wallet."]
- topic: everyday procedures
  answer: "The water gradually turns amber around the tea bag."
  alternatives: []
  leak:
    - [consequence, "A tea bag is put in hot water, staining it a deep brown."]
    - [statement, "The water turns amber as the tea steeps."]
  clean:
    - [set_up, "A tea bag is lowered into hot water."]
    - [detailed_set_up, "On a rainy afternoon, a woman wrapped in a knitted shawl sets a clear glass mug of hot water on her desk and adds a bag of black tea. Close-up, gentle focus."]
- topic: everyday procedures
  answer: "The wrinkles disappear where the iron passes over the shirt."
  alternatives: []
  leak:
    - [paraphrase, "A crumpled blouse comes out crisp and smooth from under the hot plate."]
    - [instruction, "Show the creases vanishing behind the iron."]
  clean:
    - [question, "How does the shirt look where the iron has passed?"]
    - [instruction, "Generate footage of a hot iron being run over a wrinkled shirt."]
- topic: everyday procedures
  answer: "The two sides of the jacket join as the slider moves up."
  alternatives: []
  leak:
    - [partial, "A zip is pulled and its teeth interlock one by one."]
    - [consequence, "He pulls the zipper up, closing the jacket to his chin."]
  clean:
    - [set_up, "The slider of a jacket's zip is pulled upward."]
    - [question, "What happens to the two sides of the jacket as the slider moves up?"]
- topic: everyday procedures
  answer: "The writing is removed and the board is left visibly clean."
  alternatives: []
  leak:
    - [statement, "The writing disappears under the eraser."]
    - [paraphrase, "One sweep of the felt pad and the equations are gone."]
  clean:
    - [detailed_set_up, "At the end of a maths lesson, a teacher with glasses pushed up on her head draws an eraser across a whiteboard covered in blue writing. Seen from the second row."]
    - [instruction, "Show a hand moving an eraser over the writing on a board."]
- topic: everyday procedures
  answer: "The tyre gradually inflates and becomes round and firm."
  alternatives: []
  leak:
    - [instruction, "The flat tyre should swell with each stroke of the pump."]
    - [partial, "A cyclist pumps away and the rim lifts off the ground as the pressure builds."]
  clean:
    - [set_up, "A pump is worked on a flat bicycle tyre."]
    - [instruction, "Make a video of a cyclist using a floor pump on a flat tyre."]
- topic: everyday procedures
  answer: "The cream thickens and forms stiff peaks as it is whisked."
  alternatives: []
  leak:
    - [consequence, "A chef whisks cream until it stands in peaks."]
    - [paraphrase, "Beating turns the runny liquid into a billowy mass that holds its shape."]
  clean:
    - [detailed_set_up, "In a spotless pastry kitchen, a chef wearing a tall white hat pours cold cream into a copper bowl and whisks it for several minutes. Overhead cookery show framing."]
    - [question, "What happens to cream as it is whisked for five minutes?"]
- topic: everyday procedures
  answer: "The screw gradually sinks into the wood as it is turned."
  alternatives: []
  leak:
    - [statement, "The screw goes deeper into the wood with every turn."]
    - [instruction, "Make sure the screw head ends up flush with the plank."]
  clean:
    - [set_up, "A screw in a pine board is turned clockwise."]
    - [detailed_set_up, "In a workshop with hand tools hanging on the wall, a carpenter fits her screwdriver to a brass screw standing in a pine board and twists clockwise. Macro, warm lamplight."]
- topic: everyday procedures
  answer: "The water drains through the holes while the pasta stays in the colander."
  alternatives: []
  leak:
    - [paraphrase, "The strainer catches the noodles and lets the liquid go."]
    - [partial, "Spaghetti is tipped into a colander, and the cooking water gushes away down the sink."]
  clean:
    - [question, "A pot of pasta and water is emptied into a colander. What goes where?"]
    - [instruction, "Film a cook tipping a pot of pasta into a colander."]
- topic: everyday procedures
  answer: "A white lather builds up as the hands are rubbed together."
  alternatives: []
  leak:
    - [consequence, "Wet, soapy hands are rubbed together, producing plenty of foam."]
    - [instruction, "Show suds forming between the fingers."]
  clean:
    - [set_up, "Wet hands are rubbed together with soap."]
    - [question, "What appears when soapy hands are rubbed together?"]
- topic: everyday procedures
  answer: "The toast pops up and is clearly golden brown."
  alternatives: []
  leak:
    - [statement, "Two golden slices pop up from the toaster."]
    - [partial, "The toaster's elements glow and brown the bread."]
  clean:
    - [detailed_set_up, "In a cramped student kitchen, someone still wearing pyjamas puts two slices of white bread in a chrome toaster, presses the lever and waits. The shot lasts three minutes, sped up."]
    - [instruction, "Continue for three minutes after the toaster's lever is pressed."]
- topic: logic and games
  answer: "The player places an X in the top right corner, completing the row."
  alternatives: []
  leak:
    - [consequence, "With two crosses in the top row, X moves and wins by filling the third square."]
    - [statement, "X completes the top row."]
  clean:
    - [set_up, "It is X's turn, with two crosses in the top row and one square free."]
    - [detailed_set_up, "A game of noughts and crosses is chalked on a school playground. The top row holds two crosses and an empty square, and the girl playing X picks up the chalk. Overhead view."]
- topic: logic and games
  answer: "The ball is revealed under the left cup."
  alternatives: []
  leak:
    - [paraphrase, "After the shuffle, lifting the leftmost beaker exposes the hidden sphere."]
    - [instruction, "Swap the cups and show that the ball is now on the left."]
  clean:
    - [question, "The ball starts under the middle cup, which is swapped with the left cup. Where is the ball?"]
    - [instruction, "Hide a ball under the middle cup, swap it with the left cup, then lift all three."]
- topic: logic and games
  answer: "The red disc falls to the lowest empty slot in the column."
  alternatives: []
  leak:
    - [partial, "A Connect Four counter rattles down and comes to rest on top of a yellow one."]
    - [consequence, "A red disc is put into the grid, dropping to the bottom of its column."]
  clean:
    - [set_up, "A red disc is released above an empty Connect Four column."]
    - [question, "Which slot will the red disc end up in?"]
- topic: logic and games
  answer: "The completed row disappears and the blocks above shift down."
  alternatives: []
  leak:
    - [statement, "The full row clears and the other blocks shift down."]
    - [paraphrase, "A finished Tetris line blinks out of existence, lowering the stack."]
  clean:
    - [detailed_set_up, "On the flickering screen of an old arcade cabinet, a long blue Tetris piece is steered into the only gap in the bottom row. Pixel art, scan lines, straight-on view."]
    - [instruction, "Continue this Tetris game as the piece enters the last gap in the row."]
- topic: logic and games
  answer: "Three apples clearly remain on the plate."
  alternatives: []
  leak:
    - [instruction, "Take two of the five apples away so the viewer sees three left."]
    - [partial, "Two of five apples are removed, and the remaining trio rolls to the middle of the plate."]
  clean:
    - [set_up, "Two apples are taken from a plate of five."]
    - [instruction, "Animate a hand removing two of the five apples on a plate."]
- topic: logic and games
  answer: "The player showing paper wins and celebrates."
  alternatives: []
  leak:
    - [consequence, "One child throws rock and the other paper, with paper taking the round."]
    - [paraphrase, "The flat hand beats the fist."]
  clean:
    - [detailed_set_up, "Two brothers sitting in the back of a camper van count to three over the last biscuit. One shows rock and the other shows paper. Light comic tone, two-shot."]
    - [question, "One player shows rock and the other paper. Who celebrates?"]
- topic: logic and games
  answer: "The token moves forward exactly four squares."
  alternatives: []
  leak:
    - [statement, "The token advances four squares along the board."]
    - [instruction, "After the roll, the piece should be moved four spaces."]
  clean:
    - [set_up, "A player rolls a four and reaches for her token."]
    - [detailed_set_up, "A family gathered round a coffee table plays a board game by the fire. The die shows four, and the youngest player takes hold of her green token. Close-up of the squares."]
- topic: logic and games
  answer: "The next shape shown is a circle, continuing the pattern."
  alternatives: []
  leak:
    - [paraphrase, "A round figure fills the blank at the end of the alternating series."]
    - [partial, "Circle, square, circle, square, and then another circle is drawn, in blue, at the far right."]
  clean:
    - [question, "Circle, square, circle, square: which shape is shown next?"]
    - [instruction, "Extend the pattern of shapes on the card by one step."]
- topic: logic and games
  answer: "The black piece is jumped and removed from the board."
  alternatives: []
  leak:
    - [consequence, "A red checker hops over a black one, capturing it."]
    - [instruction, "Show red leaping the black man and taking it off the board."]
  clean:
    - [set_up, "Red is to move, diagonally next to a black piece with a free square behind it."]
    - [question, "What is red's forced move on this checkers board?"]
- topic: logic and games
  answer: "The cube goes through the square hole and drops into the box."
  alternatives: []
  leak:
    - [statement, "The cube fits through the square hole."]
    - [partial, "A toddler finds the square opening, and the block clatters down inside the sorter."]
  clean:
    - [detailed_set_up, "A toddler wearing dungarees sits on a play mat, holding a wooden cube above a box with round, square and star-shaped holes. Bright, cheerful toy advertisement style."]
    - [instruction, "Show a child choosing the right hole for the cube."]
