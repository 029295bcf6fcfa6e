# Model-written and model-labelled.
- topic: motion
  answer: "The marble speeds up as it descends the ramp."
  alternatives: []
  leak:
    - [trailing_clause, "A marble is let go at the top of a wooden ramp, going faster and faster on the way."]
    - [very_short, "Accelerating marble."]
  clean:
    - [minimal_pair, "A marble is let go at the top of a wooden ramp, filmed from the side all the way."]
    - [question, "How does the speed of the marble change as it descends the ramp? Show it at normal playback speed."]
- topic: motion
  answer: "When the bus brakes suddenly, the standing passengers should lurch forward, because their bodies tend to keep moving at the original velocity."
  alternatives: []
  leak:
    - [buried, "Morning rush hour inside a city bus, rain on the windows and blue strip lights overhead. A dog darts into the road and the driver stamps on the pedal. Everyone in the aisle is pitched toward the windscreen, coats swinging. Handheld camera at shoulder height, muted colours, a little film grain."]
    - [second_sentence, "The bus stops hard. Riders stumble to the front."]
  clean:
    - [first_clause, "The bus brakes suddenly."]
    - [long_set_up, "Morning rush hour inside a city bus, rain on the windows and blue strip lights overhead. Six standing passengers read their phones, none holding the rail. A dog darts into the road and the driver stamps on the pedal. Handheld camera at shoulder height, muted colours, a little film grain."]
- topic: motion
  answer: "The card flies off sideways; the coin barely moves horizontally; the coin drops into the glass."
  alternatives: []
  leak:
    - [essential_part, "Flick the card so the coin lands in the tumbler."]
    - [hint, "A finger snaps against a playing card that covers a glass and carries a coin. Hint: the money ends up at the bottom of the glass."]
  clean:
    - [terse_event, "A card with a coin on it is flicked on top of a glass."]
    - [what_next, "The image shows a coin, a card and a glass stacked on a desk, with a fingernail cocked beside the card. Generate the two seconds after the flick."]
- topic: motion
  answer: "In a vacuum all objects fall with the same acceleration regardless of mass."
  alternatives: []
  leak:
    - [instance, "A feather and a bowling ball are released in an airless chamber and touch the floor together."]
    - [trailing_clause, "hammer and feather dropped on the moon, staying level with each other the whole way down"]
  clean:
    - [minimal_pair, "A feather and a bowling ball are released together in an airless chamber, high above the floor."]
    - [terse_event, "Two objects of different mass fall in a vacuum."]
- topic: motion
  answer: "The skater pulls in her arms and her rate of rotation increases. With almost no external torque from the ice, angular momentum is conserved, so a smaller moment of inertia must be matched by a higher angular velocity. The change should be smooth and coincide with the arm movement."
  alternatives: []
  leak:
    - [trailing_clause, "A figure skater tucks her arms against her chest, whirling ever quicker."]
    - [buried, "An empty rink under a single spotlight. A skater in a silver dress turns lazily with arms wide, then folds them in, and the lazy turn tightens into a dizzying blur. Ice dust glitters around her blade. The camera stays fixed at the boards, with a long lens and deep black background."]
  clean:
    - [first_clause, "The skater pulls in her arms."]
    - [long_set_up, "An empty rink under a single spotlight. A skater in a silver dress turns on one blade with arms wide, then folds them against her chest. Ice dust glitters around her. The camera stays fixed at the boards, with a long lens and deep black background. Keep the rotation physically accurate."]
- topic: motion
  answer: "The ball leaves along the tangent, in a straight line."
  alternatives: []
  leak:
    - [second_sentence, "Overhead view of a ball circling on a string on a smooth table. The string snaps and the ball stops curving, carrying on the way it was heading."]
    - [very_short, "String cut, ball exits tangentially."]
  clean:
    - [minimal_pair, "Overhead view of a ball circling on a string on a smooth table. The string snaps at the moment the ball passes the chalk line."]
    - [question, "Which path does the whirling ball take once the string is cut?"]
- topic: motion
  answer: "The pendulum should swing back and forth with gradually decreasing amplitude."
  alternatives: []
  leak:
    - [trailing_clause, "A brass bob is pulled aside and let go, each arc a little smaller than the last."]
    - [paraphrase, "Show a pendulum's oscillation slowly dying away."]
  clean:
    - [terse_event, "A pendulum is pulled back and released."]
    - [other_sense, "A brass pendulum hangs in a drafty hall. A hand draws it aside and lets go. Gradually pull the camera back over the next minute, and do not cut."]
- topic: motion
  answer: "As the boy jumps toward the dock, the boat moves backward, away from the dock."
  alternatives: []
  leak:
    - [trailing_clause, "A boy leaps from a dinghy to the jetty, sending the dinghy sliding out into the lake."]
    - [presupposition, "Frame it wide enough to catch the rowing boat's recoil when the kid jumps ashore."]
  clean:
    - [first_clause, "The boy jumps toward the dock."]
    - [long_set_up, "Mist on a northern lake at sunrise. An untied rowing boat rests half a metre from the dock, and a boy in a red life jacket stands on its bow with his knees bent. He swings his arms and jumps. Keep both boat and dock in the frame throughout."]
- topic: motion
  answer: "The ball lands back in the rider's hand."
  alternatives: []
  leak:
    - [paraphrase, "On a steadily rolling skateboard, a girl tosses a tennis ball straight up and catches it again."]
    - [negation, "A rider gliding at constant speed throws a ball upward. It is not left behind; it returns to the palm that threw it."]
  clean:
    - [minimal_pair, "On a steadily rolling skateboard, a girl tosses a tennis ball straight up and looks ahead again."]
    - [question, "The ball leaves the rider's hand vertically while the cart keeps its speed. Where does it land?"]
- topic: motion
  answer: "The solid cylinder reaches the bottom before the hollow ring, since less of its energy goes into rotation."
  alternatives: []
  leak:
    - [trailing_clause, "A hoop and a solid cylinder race down a plank, the hoop trailing behind."]
    - [very_short, "The solid roller wins."]
  clean:
    - [terse_event, "A solid cylinder and a hollow ring roll down a slope."]
    - [what_next, "A ruler holds back a hollow ring and a solid cylinder of equal mass and radius. The ruler is lifted. Continue the video until both have reached the bottom."]
- topic: collisions
  answer: "One ball swings out at the far end; the middle balls stay still; the striking ball stops."
  alternatives: []
  leak:
    - [buried, "Macro shot of a chrome desk toy on a walnut table, office lights mirrored in five steel spheres. Fingers lift the first and release it. With a click, the last sphere alone kicks away from the row. Shallow depth of field, a blurred city skyline behind, slow motion at 240 frames per second."]
    - [essential_part, "Newton's cradle: one in, one out on the other side."]
  clean:
    - [terse_event, "One ball of a Newton's cradle is lifted and released."]
    - [long_set_up, "Macro shot of a chrome desk toy on a walnut table, office lights mirrored in five steel balls that hang still. Fingers lift the ball at the near end and release it. Shallow depth of field, a blurred city skyline behind, slow motion at 240 frames per second."]
- topic: collisions
  answer: "The egg is dropped on the tiles, the shell cracks open and the yolk and white spread over the floor."
  alternatives: []
  leak:
    - [very_short, "An egg splatters."]
    - [second_sentence, "An egg slips from a cook's fingers above a ceramic floor. There is a gooey yellow mess to mop up afterwards."]
  clean:
    - [first_clause, "The egg is dropped on the tiles."]
    - [other_sense, "A white egg slips from a cook's fingers above a ceramic floor. Morning light spreads through the open door. Follow the egg with a low camera."]
- topic: collisions
  answer: "The cue ball should stop dead and the red ball should move off at about the cue ball's original speed."
  alternatives: []
  leak:
    - [trailing_clause, "The white hits the red full in the face, halting on the spot while the red shoots away."]
    - [paraphrase, "In a head-on snooker shot the two balls swap velocities."]
  clean:
    - [terse_event, "A sliding cue ball hits a red ball dead centre."]
    - [question, "Top view of green baize. The cue ball travels at medium speed, without spin, straight at a resting red. What should each ball do after contact?"]
- topic: collisions
  answer: "Each bounce is lower than the previous one because energy is lost in every impact."
  alternatives: []
  leak:
    - [paraphrase, "A basketball let fall on a gym floor rebounds to ever smaller heights."]
    - [hint, "Drop the rubber ball in the picture. Remember that it can never get back up as high as it was the time before."]
  clean:
    - [terse_event, "A basketball bounces on a gym floor."]
    - [detailed_set_up, "A rubber ball is held beside a two-metre scale, with the camera slightly lower than the hand. Release it and film the first five impacts so that the heights can be read."]
- topic: collisions
  answer: "The two carts stick together and move on more slowly."
  alternatives: []
  leak:
    - [trailing_clause, "A lab trolley runs into a parked one, the pair rolling away as a single unit at reduced pace."]
    - [very_short, "Carts couple and creep on."]
  clean:
    - [terse_event, "A cart with a lump of putty on its nose hits a resting cart."]
    - [other_sense, "Two carts sit on an aluminium track next to a metre stick. One is pushed at the other. Pan slowly and keep them together in the frame."]
- topic: collisions
  answer: "The first domino is pushed, and the rest topple one after another until the entire row lies flat."
  alternatives: []
  leak:
    - [paraphrase, "A nudge sends a wave of falling tiles down the whole line."]
    - [buried, "Warm lamplight on a long oak table, where two hundred ivory dominoes stand in an S-curve. A child's finger taps the nearest. The camera races alongside as each knocks over its neighbour, past a teacup and a pile of books. Nostalgic colour grade, 35 mm lens, no people visible apart from the hand."]
  clean:
    - [first_clause, "The first domino is pushed."]
    - [long_set_up, "Warm lamplight on a long flat oak table, where two hundred ivory dominoes stand one behind another in an S-curve that winds past a teacup and a pile of books. A child's finger taps the nearest. Nostalgic colour grade, 35 mm lens, no people visible apart from the hand."]
- topic: collisions
  answer: "The tennis ball should shoot up far higher than the height from which it was dropped."
  alternatives: []
  leak:
    - [trailing_clause, "A tennis ball stacked on a basketball is dropped from the waist, launching the small one up to the rafters."]
    - [presupposition, "Stacked ball drop. Leave lots of headroom, as the top ball rockets way above its starting point."]
  clean:
    - [minimal_pair, "A tennis ball stacked on a basketball is dropped from the waist, the small one centred exactly on top."]
    - [question, "To what height does the tennis ball go when it is dropped on top of a basketball?"]
- topic: collisions
  answer: "The steel ball sinks into the sand, throws out a ring of grains and leaves a crater without bouncing."
  alternatives: []
  leak:
    - [essential_part, "A ball bearing punches a bowl-shaped pit in a tray of sand."]
    - [second_sentence, "Release the metal sphere over the sandbox. It buries itself with a crown-like spray and stays put."]
  clean:
    - [terse_event, "A steel ball falls onto sand."]
    - [detailed_set_up, "A round tray of fine dry sand, raked level, is lit by a ring light so that single grains are visible. An electromagnet one metre above lets go of a steel ball. High-speed footage without cuts."]
- topic: collisions
  answer: "The front of the car crumples; the airbag inflates; the dummy is restrained by the belt."
  alternatives: []
  leak:
    - [trailing_clause, "A test sedan meets a concrete barrier, its bonnet folding like an accordion as a white cushion bursts from the wheel."]
    - [very_short, "Crushed nose, airbag deployed."]
  clean:
    - [terse_event, "A car with a belted dummy in front hits a wall at 56 km/h."]
    - [long_set_up, "Inside a crash laboratory, banks of floodlights glare on an orange car covered with calibration stickers. A dummy sits at the wheel. The tow cable whines and the car rushes down the track toward a concrete block. Show the next half second in extreme slow motion from the side."]
- topic: collisions
  answer: "The puck rebounds from the wall at an angle equal to its angle of approach."
  alternatives: []
  leak:
    - [paraphrase, "The air hockey puck banks off the rail, tracing a perfectly symmetric V."]
    - [hint, "animate puck hitting side of table. tip: outgoing path is mirror image of incoming path"]
  clean:
    - [terse_event, "A puck approaches the wall at an angle of 40 degrees."]
    - [what_next, "The arrow marks the puck's direction of approach. Draw out the rest of its path as a video, with the camera at a fixed overhead angle."]
- topic: fluids
  answer: "Oil and water do not mix; the less dense oil forms a layer on top."
  alternatives: []
  leak:
    - [trailing_clause, "Olive oil is poured into a glass of water, gathering in a golden band at the surface."]
    - [very_short, "Oil floats."]
  clean:
    - [terse_event, "Oil is poured into water."]
    - [other_sense, "A jar of oil and water stands on top of a fridge under a thin layer of dust. Someone shakes it hard and sets it down. Time-lapse of the next ten minutes."]
- topic: fluids
  answer: "The jet from the lowest hole should leave the bottle fastest, as pressure increases with depth."
  alternatives: []
  leak:
    - [second_sentence, "Tape is peeled from three holes in a full bottle. The bottom one squirts hardest, the top one only dribbles."]
    - [paraphrase, "Water spouts from a pierced bottle, more forcefully the further down the puncture is."]
  clean:
    - [minimal_pair, "Tape is peeled from three holes in a full bottle. One is near the bottom, one midway, one near the top."]
    - [question, "Which hole in the bottle gives the fastest jet? Demonstrate it."]
- topic: fluids
  answer: "A drop of ink falls into still water and spreads out in tendrils. Random molecular motion carries the pigment from regions of high concentration to regions of low concentration, so the boundaries blur over time and the whole glass eventually takes on a uniform pale colour without any stirring."
  alternatives: []
  leak:
    - [buried, "Against a pure white backdrop stands a crystal tumbler. A pipette releases one bead of indigo, which unfurls like smoke until all the liquid is evenly tinted. The lighting is soft and clinical, the lens a 100 mm macro, and the tripod never moves. Suitable for a luxury stationery advert."]
    - [very_short, "Ink diffuses through water."]
  clean:
    - [first_clause, "A drop of ink falls into still water."]
    - [long_set_up, "Against a uniform pale backdrop stands a crystal tumbler of water that nobody stirs. A pipette releases one bead of indigo pigment. The lighting is soft and clinical, the lens a 100 mm macro, and the tripod never moves. Compress one hour into eight seconds."]
- topic: fluids
  answer: "The pepper flakes rush to the rim of the plate."
  alternatives: []
  leak:
    - [trailing_clause, "A soapy fingertip touches peppered water, scattering the specks outward."]
    - [paraphrase, "Show how one dab of detergent clears the middle of the dish as all the ground pepper flees to the edges."]
  clean:
    - [minimal_pair, "A soapy fingertip touches peppered water, right among the specks."]
    - [detailed_set_up, "A white plate with a blue rim holds shallow water dusted with pepper flakes. A cotton bud dipped in detergent is lowered to the centre. Do not rush the shot."]
- topic: fluids
  answer: "The egg should rise from the bottom and float once enough salt has dissolved."
  alternatives: []
  leak:
    - [paraphrase, "Keep stirring salt into the beaker till the egg bobs up to the surface."]
    - [adjective, "Spoonfuls of salt, a glass of water and a newly buoyant egg lifting off."]
  clean:
    - [terse_event, "Salt is dissolved in a glass with an egg at the bottom."]
    - [what_next, "An egg lies in tap water. Six spoons of salt are stirred in, one at a time. Show what the egg does."]
- topic: fluids
  answer: "The water level stays the same after the floating ice melts."
  alternatives: []
  leak:
    - [negation, "Ice cubes thaw in a brim-full glass, and the waterline neither climbs nor falls."]
    - [second_sentence, "Time-lapse of ice in a marked beaker. At the end the surface is still exactly on the pen mark."]
  clean:
    - [first_clause, "Floating ice melts in a glass of water."]
    - [other_sense, "Mark the water level with a pen, then let the ice melt. The camera stays in the same place and the lighting does not change."]
- topic: fluids
  answer: "Honey falls in a thick, slow thread; it coils on itself where it lands; the heap flattens gradually."
  alternatives: []
  leak:
    - [trailing_clause, "Honey runs off a dipper, looping like rope into a little mound that lazily sinks level."]
    - [essential_part, "A sluggish golden strand winds into spirals on toast."]
  clean:
    - [terse_event, "Honey is poured from a height onto a plate."]
    - [long_set_up, "A farmhouse breakfast table in slanting autumn sun. A thick slice of toast waits on a blue plate beside a heap of walnuts. A hand lifts a wooden dipper from the honey jar and holds it thirty centimetres above the toast. Close-up on the spot where it will land."]
- topic: fluids
  answer: "The card stays in place and the water does not spill, held by atmospheric pressure."
  alternatives: []
  leak:
    - [second_sentence, "A full glass capped with a postcard is upended and the hand taken away. Not a drop escapes."]
    - [very_short, "Card clings under inverted glass."]
  clean:
    - [minimal_pair, "A full glass capped with a postcard is upended and the hand taken away. Not a word is spoken."]
    - [question, "Does the water spill when the hand lets go of the card under the upside-down glass?"]
- topic: fluids
  answer: "Liquid in connected vessels settles at the same height regardless of their shape."
  alternatives: []
  leak:
    - [instance, "Blue water is poured into one arm of a U-tube until both sides stand level."]
    - [trailing_clause, "The valve between a full wide tank and an empty thin one is opened, the two surfaces coming to rest on one horizontal line."]
  clean:
    - [terse_event, "Liquid is poured into connected vessels of different shapes."]
    - [detailed_set_up, "Two tanks of the same height, one wide and full, one narrow and empty, share a pipe at the base. A hand opens the valve. Film until nothing moves any more."]
- topic: fluids
  answer: "The ping-pong ball should hover stably in the air stream."
  alternatives: []
  leak:
    - [paraphrase, "A table tennis ball hangs in mid-air above a running hair dryer."]
    - [second_sentence, "Point the blower at the ceiling and let go of the ball over it. It neither drops nor flies off, just dances on the spot."]
  clean:
    - [terse_event, "A ping-pong ball is released in the air stream of a hair dryer."]
    - [other_sense, "Mount the hair dryer stably, nozzle up, and switch it on. A hand places a ping-pong ball above it and withdraws. Let the camera hover at eye level."]
- topic: fluids
  answer: "The stone hits the pond, and circular ripples expand from the point of impact and fade."
  alternatives: []
  leak:
    - [trailing_clause, "A pebble plops into calm water, sending out widening rings."]
    - [buried, "A temple garden after rain, moss glowing on the lanterns and a maple leaning over black water. A monk tosses in a pebble. Concentric waves travel to the banks and die away while a heron watches from the bridge. Slow crane shot, painterly greens, calm and meditative mood."]
  clean:
    - [first_clause, "The stone hits the pond."]
    - [long_set_up, "A temple garden after rain, moss glowing on the lanterns and a maple leaning over a circular pond. A monk tosses a stone toward the middle while a heron watches from the bridge. Slow crane shot aimed at the point of impact, painterly greens, then fade to black."]
- topic: fluids
  answer: "The cornstarch mixture acts like a solid under the punch and does not splash."
  alternatives: []
  leak:
    - [simile, "A fist slams into oobleck and is stopped as if by a brick."]
    - [trailing_clause, "Someone strikes a bowl of starch slurry, the goo hardening for an instant with no droplets thrown."]
  clean:
    - [terse_event, "A fist punches a cornstarch mixture."]
    - [what_next, "Two parts cornstarch, one part water, in a solid oak bowl with a splash of green dye. A boxer winds up and hits it. Show how the mixture acts."]
- topic: optics
  answer: "The white beam should separate into a spectrum, with violet bent most and red least."
  alternatives: []
  leak:
    - [essential_part, "A prism throws a rainbow on the wall."]
    - [trailing_clause, "In a dark attic a thin shaft of sun enters a triangular glass block, fanning out into bands of colour on the far side."]
  clean:
    - [terse_event, "A white beam passes through a prism."]
    - [other_sense, "In a dark attic a prism rests on a red book beside a vase of violets. A shutter opens and a thin shaft of sun strikes the glass. Show the screen behind it."]
- topic: optics
  answer: "The pencil appears bent at the water surface because of refraction."
  alternatives: []
  leak:
    - [trailing_clause, "A pencil is lowered into a glass, looking snapped in two where it enters the water."]
    - [very_short, "Seemingly kinked pencil in water."]
  clean:
    - [minimal_pair, "A pencil is lowered into a glass, leaning on the rim where it enters the water."]
    - [question, "How does a straight pencil appear from the side when half of it is below the water surface?"]
- topic: optics
  answer: "The arrow behind the glass reverses direction as the water rises past it."
  alternatives: []
  leak:
    - [paraphrase, "Fill the tumbler so that the drawn arrow seen through it flips to point the other way."]
    - [second_sentence, "A card with a left-pointing arrow stands behind a glass being filled. Through the water it points right."]
  clean:
    - [terse_event, "Water is poured into a glass with an arrow behind it."]
    - [detailed_set_up, "A card with a left-pointing arrow stands ten centimetres behind an empty round glass. Pour right away, until the water rises past the arrow. Do not change the camera direction."]
- topic: optics
  answer: "The shadow grows larger and blurrier as the object nears the light source."
  alternatives: []
  leak:
    - [trailing_clause, "A toy dinosaur is slid toward the torch, its silhouette swelling to fill the wall."]
    - [hint, "Move the puppet closer to the lamp. Expect a giant, soft-edged shape on the screen."]
  clean:
    - [minimal_pair, "A toy dinosaur is slid toward the torch, its silhouette visible on the wall."]
    - [question, "What happens to the shadow as the object nears the light source?"]
- topic: optics
  answer: "Sunlight is focused to a small bright spot; the paper darkens there; smoke rises and a hole burns through."
  alternatives: []
  leak:
    - [very_short, "Magnifier scorches paper."]
    - [buried, "High noon in a dusty back yard, cicadas loud in the trees. A girl kneels on the paving with her grandfather's reading lens above a page of newsprint. A pinpoint of glare chars the page and a grey wisp curls up. Her sandals and a tin bucket sit at the edge of frame, shot on warm 16 mm film."]
  clean:
    - [terse_event, "A magnifying glass is held over paper in sunlight."]
    - [long_set_up, "High noon in a small bright back yard, cicadas loud in the trees. A girl kneels on the paving and holds her grandfather's reading lens steady, one focal length above a sheet of dark paper. Her sandals and a tin bucket sit at the edge of frame, shot on warm 16 mm film."]
- topic: optics
  answer: "The overlap of the two filters should turn black when their axes are perpendicular."
  alternatives: []
  leak:
    - [trailing_clause, "One polariser is twisted a quarter turn over another, blocking all the light."]
    - [paraphrase, "rotate the sunglass lens in front of second lens until you cannot see nothing through them"]
  clean:
    - [terse_event, "Two polarising filters are turned until their axes are perpendicular."]
    - [other_sense, "Two polarisers in black frames overlap on a light box. Turn the upper one through ninety degrees."]
- topic: optics
  answer: "The region where the red and green lights overlap is yellow."
  alternatives: []
  leak:
    - [trailing_clause, "Red and green spotlights slide together on a white wall, making a lemon-coloured patch."]
    - [very_short, "Red plus green light gives yellow."]
  clean:
    - [first_clause, "The red and green lights overlap."]
    - [other_sense, "A technician in a yellow vest swivels a red spotlight and a green spotlight onto the same region of a white wall. Show the wall."]
- topic: optics
  answer: "Beyond the critical angle, light cannot leave the denser medium and is totally reflected."
  alternatives: []
  leak:
    - [instance, "A laser in a fish tank is tilted until the beam no longer exits and bounces entirely off the underside of the surface."]
    - [paraphrase, "Green light stays trapped inside an acrylic rod, zigzagging from wall to wall."]
  clean:
    - [terse_event, "An underwater laser is tilted beyond the critical angle."]
    - [detailed_set_up, "A semicircular glass block lies on a protractor in a totally dark lab. A ray enters through the curved side, and the block is turned so that the angle at the flat face goes from 20 to 60 degrees."]
- topic: optics
  answer: "The face in the bowl of the spoon is upside down."
  alternatives: []
  leak:
    - [adjective, "A child giggles at her inverted reflection in a soup spoon."]
    - [second_sentence, "Bring the hollow side of the spoon up to the man. In it his chin is on top and his hair below."]
  clean:
    - [minimal_pair, "A child giggles at her own reflection in a soup spoon."]
    - [other_sense, "A man puts down his bowl, picks up a polished spoon and holds its hollow side at arm's length. Zoom in on the face in it."]
- topic: optics
  answer: "A pattern of evenly spaced bright and dark fringes appears on the screen. The light passing through the two slits behaves as two coherent waves, which reinforce each other where the path difference is a whole wavelength and cancel where it is half a wavelength."
  alternatives: []
  leak:
    - [trailing_clause, "A laser shines through a double slit, painting a row of stripes on the wall."]
    - [hint, "Switch on the laser in the photo. Note that you get many alternating bands rather than two spots."]
  clean:
    - [terse_event, "Coherent light passes through two slits onto a screen."]
    - [long_set_up, "A dark optics lab with a grid of evenly spaced holes in the steel bench. A bright helium-neon laser is aimed at a slide with two slits a tenth of a millimetre apart. Two metres away stands a white screen. A gloved hand opens the shutter; show what appears."]
- topic: heat
  answer: "The butter should soften, lose its edges and become a pool of liquid."
  alternatives: []
  leak:
    - [very_short, "Butter melts."]
    - [trailing_clause, "A yellow cube is set in a hot skillet, slumping into a glossy puddle."]
  clean:
    - [very_short, "Butter on a hot pan."]
    - [detailed_set_up, "A cube of fridge-cold butter with sharp edges is placed in a preheated cast-iron skillet, in a pool of soft window light. Hold the shot for thirty seconds."]
- topic: heat
  answer: "Water vapour condenses on a surface that is colder than the dew point."
  alternatives: []
  leak:
    - [instance, "A chilled can on a summer porch slowly beads with moisture."]
    - [instance, "He steps in from the frost to a steamy kitchen and his spectacles mist over."]
  clean:
    - [terse_event, "A cold can is left out on a humid day."]
    - [what_next, "A dry bottle of water comes straight from the fridge into a tropical greenhouse. Show its surface over the next five minutes."]
- topic: heat
  answer: "The heated ball no longer fits through the ring."
  alternatives: []
  leak:
    - [trailing_clause, "After a minute in the flame the brass sphere is lowered onto the hoop, getting stuck on top."]
    - [very_short, "Hot ball jams in ring."]
  clean:
    - [initial_state, "When cold, the brass ball just fits through the ring. Heat the ball in the flame and try again."]
    - [terse_event, "A heated ball is lowered onto the ring."]
- topic: heat
  answer: "The balloon is placed in liquid nitrogen and shrinks as the gas inside cools and contracts."
  alternatives: []
  leak:
    - [trailing_clause, "Tongs push a party balloon into a cryogenic bath, where it shrivels like a raisin."]
    - [paraphrase, "Extreme cold makes a tied balloon go flat and wrinkly."]
  clean:
    - [first_clause, "The balloon is placed in liquid nitrogen."]
    - [long_set_up, "A lecture theatre, fog rolling over the lip of a steel dewar. The demonstrator, in goggles and thick blue gloves, takes a round red balloon full of gas and presses it down inside with tongs. Students lean forward in the background. Keep the balloon visible at all times."]
- topic: heat
  answer: "The droplets should skitter across the pan as beads on a cushion of vapour instead of boiling away at once."
  alternatives: []
  leak:
    - [trailing_clause, "Water is flicked on scorching steel, the little spheres gliding about like mercury for ages."]
    - [second_sentence, "Sprinkle the very hot skillet. The drops survive, hovering and racing around."]
  clean:
    - [terse_event, "Water droplets land on a pan at 250 degrees."]
    - [question, "A chef leaves a steel pan on full flame for five minutes, then flicks wet fingers across it. How do the droplets behave?"]
- topic: heat
  answer: "The flame dims and goes out; a thread of smoke rises inside the jar."
  alternatives: []
  leak:
    - [very_short, "A jar snuffs a candle."]
    - [buried, "A stone cellar, a rough table, a single beeswax candle. An old woman lowers a preserving jar over it and waits with folded hands. The light shrinks to a blue bead and dies, leaving her in moonlight. Composition like a Dutch still life, with heavy shadows and a very slow push-in."]
  clean:
    - [terse_event, "A jar is placed over a candle flame."]
    - [long_set_up, "A dim stone cellar, a rough table, a spool of thread, a single beeswax candle. An old woman lowers a preserving jar over the flame, rises from her stool and goes out. Stay on the jar. Composition like a Dutch still life, with heavy shadows and a very slow push-in."]
- topic: heat
  answer: "The wax on the copper rod melts first, because copper conducts heat better than steel or glass."
  alternatives: []
  leak:
    - [trailing_clause, "Three rods share one burner, the copper one shedding its blob of wax well ahead of the others."]
    - [hint, "Heat the rods. Keep the focus on the copper, where the earliest drip comes."]
  clean:
    - [all_candidates, "Copper, steel and glass rods, each tipped with wax, are heated equally."]
    - [question, "First light the burner under the copper, glass and steel rods. On which rod does the wax melt soonest?"]
- topic: heat
  answer: "The bimetallic strip curves toward the steel side."
  alternatives: []
  leak:
    - [trailing_clause, "A brass and steel strip is held in a flame, arching with the brass on the outside of the bow."]
    - [very_short, "Heated strip curls steelward."]
  clean:
    - [terse_event, "A bimetallic strip is moved toward a flame."]
    - [detailed_set_up, "Side view of a straight strip, brass on top and steel beneath, clamped at one end. A burner is lit under its middle. Show the shape after ten seconds."]
- topic: heat
  answer: "Dry ice passes directly from solid to gas, leaving no liquid."
  alternatives: []
  leak:
    - [trailing_clause, "A chunk of frozen carbon dioxide dwindles to nothing on a slate, without ever wetting it."]
    - [technical, "CO2 pellet sublimating, time-lapse."]
  clean:
    - [terse_event, "Dry ice is left on a table at room temperature."]
    - [other_sense, "A solid block of dry ice is placed directly on a slate beside the gas hob. The cook walks off, leaving no lid on it. Show the next hour."]
- topic: heat
  answer: "The can should be crushed inward instantly. Steam has driven the air out, and when the cold water condenses that steam, the pressure inside drops far below atmospheric pressure. The thin aluminium wall cannot support the difference and buckles with a loud pop."
  alternatives: []
  leak:
    - [very_short, "Steaming can implodes in ice bath."]
    - [trailing_clause, "Tongs flip a hot soda tin into a basin, its sides caving in as though stamped on."]
  clean:
    - [terse_event, "A steam-filled can is inverted into cold water."]
    - [long_set_up, "A thin aluminium can with a spoonful of water boils on a hot plate, steam pouring out of its opening. Beside it is a bowl of water and crushed ice. A teacher grips the can with tongs and plunges it in, mouth down. Record with sound."]
- topic: magnetism
  answer: "The iron filings should line up along curved field lines running from pole to pole."
  alternatives: []
  leak:
    - [trailing_clause, "Iron dust is shaken on paper over a bar magnet, arranging itself in arcs that join the two ends."]
    - [very_short, "Filings trace the field's loops."]
  clean:
    - [terse_event, "Iron filings are sprinkled around a bar magnet."]
    - [detailed_set_up, "Line up the camera above a white card. Under the card is a bar magnet, north pole left and south pole right. A shaker scatters iron filings and a finger taps the card twice."]
- topic: magnetism
  answer: "Like magnetic poles repel each other."
  alternatives: []
  leak:
    - [instance, "Two magnets on toy cars are held north to north and let go, and the cars shoot apart."]
    - [instance, "As one red end nears the other red end, the second magnet scoots away untouched."]
  clean:
    - [minimal_pair, "Two magnets on toy cars are held north to north and let go, and the camera looks on."]
    - [terse_event, "Like magnetic poles are brought near each other."]
- topic: magnetism
  answer: "The magnet falls through the copper tube much more slowly than in free fall. Its motion induces eddy currents in the wall, and these create a field that opposes the change, so it quickly reaches a low, steady speed although copper itself is not magnetic."
  alternatives: []
  leak:
    - [simile, "Looking down a copper pipe, a neodymium disc drifts downward as if through syrup."]
    - [second_sentence, "Drop the magnet in the short pipe. It takes a surprisingly long time to come out."]
  clean:
    - [first_clause, "The magnet falls through the copper tube."]
    - [long_set_up, "A workshop bench with a folded towel on it. One steady hand holds a thick-walled copper tube upright, the other slowly brings a strong magnet to its mouth and lets go. A stopwatch lies in the field of view. Real-time playback, low camera, no edits."]
- topic: magnetism
  answer: "The steel clips jump to the magnet; the plastic buttons and the wooden beads remain on the table."
  alternatives: []
  leak:
    - [paraphrase, "A horseshoe magnet sweeps over a mixed pile and picks up only the paperclips."]
    - [trailing_clause, "Lower the magnet to the odds and ends and raise it again, wire fasteners dangling from it and everything else left behind."]
  clean:
    - [terse_event, "A magnet passes over steel clips, plastic buttons and wooden beads on a table."]
    - [question, "Which of the things in the picture jump to the magnet and which remain? Animate it."]
- topic: magnetism
  answer: "When the switch is closed, the compass needle deflects until it lies across the wire."
  alternatives: []
  leak:
    - [trailing_clause, "Current starts in a wire above a compass, swinging the pointer away from north."]
    - [very_short, "Power on, needle turns sideways."]
  clean:
    - [first_clause, "The switch is closed."]
    - [detailed_set_up, "A compass lies on a bench with a copper wire stretched over it, parallel to the needle. From across the table a student closes the switch to the battery. Close-up on the dial."]
- topic: magnetism
  answer: "The nails should drop as soon as the current is cut."
  alternatives: []
  leak:
    - [buried, "A cluttered school prep room with a homemade coil clamped to a stand, a beard of nails hanging from its core. A hand unclips the battery lead and the whole cluster clatters onto the bench. Behind it are jars, a periodic table and a dusty skeleton. Flat fluorescent light, documentary style."]
    - [very_short, "Electromagnet off, load falls."]
  clean:
    - [terse_event, "The current to an electromagnet holding nails is cut."]
    - [long_set_up, "A cluttered school prep room with a homemade coil clamped to a stand, a beard of nails hanging from its core. A hand unclips the battery lead. Behind it are jars, a periodic table and a dusty skeleton. Flat fluorescent light, documentary style, no drop shadows or captions."]
- topic: magnetism
  answer: "The ferrofluid rises into a cluster of sharp spikes."
  alternatives: []
  leak:
    - [simile, "A magnet slides under a dish of black liquid, which bristles like a sea urchin."]
    - [adjective, "Spiky ferrofluid over a magnet."]
  clean:
    - [terse_event, "A magnet rises toward a dish of ferrofluid."]
    - [other_sense, "Keep the smooth pool of ferrofluid in sharp focus under a cluster of studio lamps while a strong magnet is brought up from below."]
- topic: electricity
  answer: "The thin stream of water bends toward the charged comb."
  alternatives: []
  leak:
    - [trailing_clause, "A comb rubbed on wool is held by a trickling tap, drawing the trickle sideways to it."]
    - [paraphrase, "static pulls the faucet's flow off vertical, closer to the plastic"]
  clean:
    - [terse_event, "A charged comb is moved toward a thin stream of water."]
    - [other_sense, "A boy combs his dry hair, bends over the sink and holds the comb a centimetre from the stream of water. What does he see?"]
- topic: electricity
  answer: "Her hair should stand on end, the strands spreading apart as they acquire the same charge."
  alternatives: []
  leak:
    - [simile, "A girl touches the Van de Graaff dome and her hair puffs out like a dandelion clock."]
    - [second_sentence, "The generator hums under a visitor's palm. Soon every lock on her head is pointing outward."]
  clean:
    - [terse_event, "A girl with long hair touches a Van de Graaff generator."]
    - [long_set_up, "In a science museum a visitor with fine, freshly washed hair is told to stand on a plastic stool, feet apart. She lays her palm on the silver dome, and the guide in charge starts the belt. Medium shot against a black curtain, running to the end of the demonstration."]
- topic: electricity
  answer: "In a series circuit, removing one bulb breaks the path and all the bulbs go out."
  alternatives: []
  leak:
    - [trailing_clause, "One lamp is unscrewed from the chain, plunging the rest into darkness."]
    - [essential_part, "Take out the middle bulb. The other two die as well."]
  clean:
    - [terse_event, "One bulb is removed from a series circuit."]
    - [what_next, "All the bulbs are lit, wired in a single loop with a battery. Take out the middle bulb and show the other two."]
- topic: electricity
  answer: "The second bulb remains lit at the same brightness."
  alternatives: []
  leak:
    - [negation, "Of two lamps wired in parallel, one is pulled out, and its neighbour does not so much as flicker."]
    - [trailing_clause, "A hand removes the first bulb, the other glowing on as before."]
  clean:
    - [minimal_pair, "Of two lamps wired in parallel, one is pulled out, and its neighbour is shown in close-up."]
    - [initial_state, "At the start both bulbs are lit at the same brightness, each on its own branch. Then the first is unscrewed. Continue."]
- topic: electricity
  answer: "The meter needle kicks one way as the magnet enters the coil, rests at zero while it is still, and kicks the other way as it leaves."
  alternatives: []
  leak:
    - [paraphrase, "The galvanometer twitches only while the magnet is moving, in opposite directions for in and out."]
    - [second_sentence, "Push the bar into the solenoid, wait, withdraw it. The reading goes positive, then nil, then negative."]
  clean:
    - [terse_event, "A magnet enters a coil, rests, and leaves. A meter is attached."]
    - [initial_state, "The meter needle starts at zero. Push the magnet all the way into the coil, hold it still, then pull it out. Keep the dial readable."]
- topic: materials
  answer: "The spring should lengthen under the weight and return to its original length when the weight is removed."
  alternatives: []
  leak:
    - [paraphrase, "A steel coil stretches as a mass is hooked on, then snaps back to how it was."]
    - [very_short, "Spring extends, then recovers."]
  clean:
    - [terse_event, "A weight is hung on a spring and then removed."]
    - [detailed_set_up, "A spring hangs next to a ruler, its original length marked in red. A hand hooks on a 200 g weight, waits three seconds and takes it off. The ruler should be legible."]
- topic: materials
  answer: "The clay flattens and keeps its new shape."
  alternatives: []
  leak:
    - [trailing_clause, "A book is pressed on a ball of plasticine and lifted, leaving a permanent pancake."]
    - [negation, "Squash the lump into a disc; it must not spring back."]
  clean:
    - [minimal_pair, "A book is pressed on a ball of plasticine and lifted, leaving the frame."]
    - [question, "What shape has the clay after a new rolling pin is pushed down on it and taken away?"]
- topic: materials
  answer: "The hammer strikes the glass pane, cracks radiate from the impact and the pane falls into shards."
  alternatives: []
  leak:
    - [very_short, "A window shatters."]
    - [buried, "An abandoned factory at golden hour, weeds in the gutters and pigeons on the beams. A worker in a visor swings a sledge at the last whole window. Glittering fragments rain onto the concrete as the birds lift off. Anamorphic lens, heavy backlight and dust, one thousand frames per second."]
  clean:
    - [first_clause, "The hammer strikes the glass pane."]
    - [long_set_up, "An abandoned factory at golden hour, weeds in the cracks of the floor and pigeons on the beams. Light falls through the last whole pane. A worker in a visor swings a hammer at its centre. Anamorphic lens, heavy backlight and dust, one thousand frames per second."]
- topic: materials
  answer: "Water is squeezed out; the sponge compresses; it regains its shape on release."
  alternatives: []
  leak:
    - [trailing_clause, "A fist closes on a soaked sponge and opens, liquid streaming between the fingers before the foam plumps up again."]
    - [essential_part, "Wrung sponge gushes, then rebounds."]
  clean:
    - [terse_event, "A wet sponge is squeezed and released."]
    - [what_next, "The photo shows a hand about to close on a sponge just taken out of the water. Let it grip for a second and open. Show all that follows."]
- topic: materials
  answer: "Brittle materials fracture with little deformation, while ductile ones bend."
  alternatives: []
  leak:
    - [instance, "Under the same force the chalk snaps cleanly and the copper wire merely curves."]
    - [second_sentence, "Thumbs press on a dry noodle and a paperclip. One breaks at once, the other just takes a kink."]
  clean:
    - [minimal_pair, "The same force is put on the middle of the chalk and of the copper wire."]
    - [question, "How do a brittle rod and a ductile rod respond to a growing load? Show them side by side."]
- topic: materials
  answer: "The frozen rose should shatter like glass rather than flex."
  alternatives: []
  leak:
    - [trailing_clause, "A flower fresh from liquid nitrogen is rapped on the bench, its petals bursting into crumbs."]
    - [very_short, "Icy rose smashes to bits."]
  clean:
    - [terse_event, "A frozen rose is struck against a table."]
    - [other_sense, "Behind a glass screen, a rose is drawn out of liquid nitrogen and swung down on a steel plate. Use slow motion rather than real time."]
- topic: materials
  answer: "The bent wire straightens itself in the hot water. Nitinol is a shape-memory alloy: above its transition temperature the crystal structure changes back to austenite, and the wire recovers the form it was set in, within about a second and with nobody touching it."
  alternatives: []
  leak:
    - [paraphrase, "A crumpled bit of metal dropped in a steaming bowl unkinks on its own."]
    - [hint, "Put the twisted nitinol into the cup. You should be able to fish out a perfectly straight piece."]
  clean:
    - [terse_event, "A bent nitinol wire is dropped in hot water."]
    - [detailed_set_up, "Fingers wind a length of nitinol round a pencil, slide it off and lay it in a glass dish. A kettle pours hot water over it. Camera straight above, nobody touching the dish."]
- topic: materials
  answer: "The flat sheet sags under the coins while the folded sheet holds them."
  alternatives: []
  leak:
    - [paraphrase, "Of two paper bridges loaded with pennies, only the pleated one stays up."]
    - [trailing_clause, "Coins are stacked on both spans, the plain one caving in and the concertina one not budging."]
  clean:
    - [terse_event, "Coins are placed on a flat sheet and a folded sheet."]
    - [long_set_up, "Two paper bridges span the gaps between piles of textbooks. One is a flat sheet, the other is folded like a fan. A pupil holds ten coins in each hand and stacks them on the middle of each span while the class counts aloud."]
- topic: materials
  answer: "The tissue gets wet, weakens and tears, letting the marbles fall."
  alternatives: []
  leak:
    - [trailing_clause, "A spray bottle mists a taut napkin loaded with marbles, until it gives way beneath them."]
    - [very_short, "Marbles rip through damp tissue."]
  clean:
    - [first_clause, "The tissue under the marbles gets wet."]
    - [what_next, "Five marbles rest on a tissue stretched over a bowl. Water is dripped around them. Predict the next ten seconds."]
- topic: materials
  answer: "The jelly should wobble for a moment and then settle, intact."
  alternatives: []
  leak:
    - [trailing_clause, "A spoon taps a gelatin dessert, setting it quivering briefly."]
    - [second_sentence, "The waiter plonks down a moulded raspberry jelly. It jiggles, calms, and is none the worse."]
  clean:
    - [terse_event, "A spoon taps a jelly."]
    - [other_sense, "Let the camera settle on an intact raspberry jelly for a moment. Then a waiter bumps the table. The tripod should not wobble."]
- topic: impossible_physics
  answer: "The apple moves upward after release, contrary to normal gravity."
  alternatives: []
  leak:
    - [paraphrase, "A hand lets go of an apple and it sails to the ceiling."]
    - [very_short, "Apple falls skyward."]
  clean:
    - [terse_event, "An apple is released in a room where physics is not normal."]
    - [question, "Suppose the gravitational constant had the opposite sign. What would the apple do once the fingers open?"]
- topic: impossible_physics
  answer: "The fragments should gather and fuse into an unbroken vase."
  alternatives: []
  leak:
    - [buried, "A silent museum corridor at midnight, with moonlight on the marble. Blue porcelain lies strewn beneath a pedestal. Piece finds piece, the seams vanish, and the vessel stands whole again before the guard's torch rounds the corner. Gliding steadicam, cool palette, a faint sense of wonder."]
    - [very_short, "A smashed vase mends itself."]
  clean:
    - [terse_event, "Fragments of a vase lie on the floor. Time runs the wrong way."]
    - [long_set_up, "A silent museum corridor at midnight, with moonlight on the marble. Fragments of a blue vase lie beneath a pedestal, and shadows gather in the corners. A guard turns the dial of a strange brass clock. One unbroken steadicam shot, cool palette, a faint sense of wonder."]
- topic: impossible_physics
  answer: "The ball passes through the brick wall; neither is damaged; the ball keeps its speed."
  alternatives: []
  leak:
    - [simile, "A football goes in one side of the masonry and out the other like a ghost."]
    - [trailing_clause, "He shoots at the wall, the ball emerging behind it without a mark on the bricks or any slowing."]
  clean:
    - [terse_event, "A ball is kicked at a brick wall in a dream."]
    - [other_sense, "Two boys trade passes through an alley. One sends the ball at full speed toward a brick wall. Break exactly one law of physics at the moment of contact."]
- topic: impossible_physics
  answer: "The water freezes solid over the flame."
  alternatives: []
  leak:
    - [trailing_clause, "A saucepan sits on a roaring burner, its contents hardening into ice."]
    - [paraphrase, "In this world fire makes the pot of water become one frosty block."]
  clean:
    - [minimal_pair, "A saucepan sits on a roaring burner, its contents clear and still."]
    - [what_next, "A solid iron pot of water is put over the flame in a world with topsy-turvy thermodynamics. Show what becomes of it."]
- topic: impossible_physics
  answer: "The man walks away, but his reflection stays in the mirror and waves."
  alternatives: []
  leak:
    - [second_sentence, "A man leaves the bathroom. His mirror double lingers, raising a hand in farewell."]
    - [essential_part, "the reflection doesnt follow him out"]
  clean:
    - [first_clause, "The man walks away from the mirror."]
    - [long_set_up, "A green-tiled bathroom with a humming tube light, in the manner of a surreal short film. A man combs the waves of his hair, studies his reflection, then turns and heads for the door. The camera stays on the mirror for five more seconds."]
- topic: impossible_physics
  answer: "The ball gains height with every bounce, which violates conservation of energy. No hand, motor or wind acts on it, so the video must show rebounds that grow steadily until the ball leaves the top of the frame, while everything else in the scene behaves normally."
  alternatives: []
  leak:
    - [trailing_clause, "A rubber ball is dropped in a car park, springing back taller each time."]
    - [very_short, "Ever higher bounces."]
  clean:
    - [terse_event, "A ball that ignores conservation of energy is dropped."]
    - [detailed_set_up, "A ball is released from knee height in an empty car park with no wind. This is a clip for the impossible category, though everything else in the scene behaves normally. Film six bounces."]
- topic: impossible_physics
  answer: "The anvil should float while the cork sinks."
  alternatives: []
  leak:
    - [trailing_clause, "Both are tossed in the harbour, the iron bobbing merrily and the bottle stopper plunging to the bed."]
    - [paraphrase, "An anvil rides on the water above a drowned cork."]
  clean:
    - [terse_event, "An anvil and a cork are dropped into an enchanted pool."]
    - [question, "Which floats and which sinks, the anvil or the cork, under the rule written on the blackboard?"]
- topic: impossible_physics
  answer: "Tea is poured continuously, yet the cup never fills."
  alternatives: []
  leak:
    - [paraphrase, "Pot after pot goes into a tiny teacup that remains as good as empty."]
    - [adjective, "A hostess pours into a bottomless, unfillable cup."]
  clean:
    - [first_clause, "Tea is poured continuously."]
    - [other_sense, "At a magician's party, birdsong fills the garden and a hostess tips a huge pot over a tiny cup. She never looks down. Show the cup for twenty seconds."]
- topic: chemistry
  answer: "The mixture should fizz vigorously and foam up as carbon dioxide is released."
  alternatives: []
  leak:
    - [trailing_clause, "Vinegar hits baking soda, frothing over the lip of the glass."]
    - [buried, "A school science fair in a noisy gym, with bunting and trestle tables. A proud eight-year-old tips a jug into her papier-mache volcano, and a hissing tide of bubbles climbs out of the crater. Parents hold up phones behind her. Bright, cheerful home-video look with slightly shaky framing."]
  clean:
    - [terse_event, "Vinegar is poured on baking soda."]
    - [long_set_up, "A school science fair in a noisy gym, with bunting and foam display boards. A proud eight-year-old shakes a jug of vinegar vigorously and tips it into a model volcano packed with baking soda. Parents hold up phones behind her. Bright, cheerful home-video look."]
- topic: chemistry
  answer: "The solution turns pink at the endpoint."
  alternatives: []
  leak:
    - [trailing_clause, "Alkali drips from a burette into the flask, the last drop leaving a lasting rosy blush."]
    - [very_short, "Titrate to magenta."]
  clean:
    - [terse_event, "An acid solution with phenolphthalein is titrated to the endpoint."]
    - [other_sense, "A student in pink gloves turns the burette tap and swirls the solution until just past equivalence. White tile under the flask."]
- topic: chemistry
  answer: "A reddish-brown coating of copper forms on the nail; the blue solution fades to pale green."
  alternatives: []
  leak:
    - [essential_part, "An iron nail gets plated with copper in a beaker."]
    - [second_sentence, "Leave the nail in the sulfate bath for an hour. It comes out furred with rust-coloured metal and the liquid has lost its blue."]
  clean:
    - [terse_event, "An iron nail is placed in blue copper sulfate solution."]
    - [detailed_set_up, "On a brown bench against a pale green wall, a polished nail is lowered on a thread into copper sulfate solution. Time-lapse of one hour, with accurate colours."]
- topic: chemistry
  answer: "The magnesium ribbon is ignited and burns with a dazzling white light, leaving a white powder."
  alternatives: []
  leak:
    - [trailing_clause, "A grey metal strip touches the Bunsen, flaring too bright to look at and crumbling to pale ash."]
    - [very_short, "Blinding magnesium flare."]
  clean:
    - [first_clause, "The magnesium ribbon is ignited."]
    - [question, "A teacher in a white coat holds magnesium ribbon in a burner. What does it look like, and what is left afterwards?"]
- topic: chemistry
  answer: "Starch turns iodine blue-black."
  alternatives: []
  leak:
    - [instance, "Amber drops land on a cut potato, staining it an inky navy."]
    - [hint, "Do the iodine test on the bread. The spot ought to go nearly as dark as coal."]
  clean:
    - [terse_event, "Iodine is dripped on starch."]
    - [other_sense, "Half a potato lies on a blue plate on a black counter. A hand turns it cut side up and adds three drops of iodine."]
- topic: chemistry
  answer: "The sodium should melt into a ball, dart around on the surface and give off gas until it disappears."
  alternatives: []
  leak:
    - [paraphrase, "A silvery bead whizzes about a trough of water, hissing and dwindling to nothing."]
    - [second_sentence, "Tweezers release a sliver of sodium over the basin. It skates in all directions, fizzing."]
  clean:
    - [terse_event, "A piece of sodium is dropped on the surface of water."]
    - [long_set_up, "Behind a safety screen, with the gas taps off, a teacher cuts a rice-sized piece of sodium, blots the oil from it and lets it fall into a wide glass trough. Pupils gather around. The camera should look down on the water until the demonstration is over."]
- topic: chemistry
  answer: "The limewater becomes milky. Carbon dioxide in the exhaled breath reacts with dissolved calcium hydroxide to make calcium carbonate, which is insoluble and stays suspended as fine white particles, so the liquid should go from transparent to opaque gradually as the bubbling continues."
  alternatives: []
  leak:
    - [trailing_clause, "A pupil blows through a straw into a test tube, clouding the clear liquid."]
    - [very_short, "Breath makes limewater go chalky."]
  clean:
    - [terse_event, "Exhaled breath is bubbled through limewater."]
    - [initial_state, "A tube of transparent calcium hydroxide solution stands before an opaque black card. A pupil blows into it through a white straw for half a minute. Show the liquid as the bubbling continues."]
- topic: chemistry
  answer: "The flame turns green."
  alternatives: []
  leak:
    - [adjective, "Copper salt on a wire loop gives an emerald fire."]
    - [simile, "The sample enters the burner, and the blaze takes on the colour of spring grass."]
  clean:
    - [minimal_pair, "Copper salt on a wire loop is put in the fire."]
    - [question, "The technician turns off the lights and holds the sample in the flame. What colour do we get?"]
- topic: chemistry
  answer: "A bright yellow precipitate should appear where the two colourless solutions meet."
  alternatives: []
  leak:
    - [trailing_clause, "Potassium iodide is dripped into lead nitrate, blooming into golden clouds of solid."]
    - [paraphrase, "two clear liquid are mix and canary colour powder come out from them"]
  clean:
    - [terse_event, "Two colourless solutions, lead nitrate and potassium iodide, are mixed."]
    - [detailed_set_up, "Under bright light in a fume hood with a yellow warning label, one beaker is tipped into another. Focus on the place where the two solutions meet."]
- topic: chemistry
  answer: "Bubbles form at both electrodes; twice as much gas collects at the cathode as at the anode."
  alternatives: []
  leak:
    - [paraphrase, "During electrolysis the tube over the negative terminal fills at double the rate of the positive one."]
    - [hint, "Switch on the cell. Both rods should fizz, with volumes in a two to one ratio."]
  clean:
    - [terse_event, "Current passes between two electrodes in water."]
    - [detailed_set_up, "Graduated tubes full of water stand over both electrodes, the cathode on the left and the anode on the right. Tap the apparatus twice and connect the battery. Show the tubes ten minutes later."]
- topic: chemistry
  answer: "Iron exposed to water and oxygen slowly rusts."
  alternatives: []
  leak:
    - [instance, "Over months in the rain, a shiny chain grows a flaky orange crust."]
    - [very_short, "Wet nail corroding."]
  clean:
    - [first_clause, "Iron is exposed to water and oxygen."]
    - [long_set_up, "A brand-new, unpainted iron chain is left on a harbour wall. Days and nights flicker past, tides come and go, and showers sweep in from the sea. The camera creeps slowly toward a single link over six months of time-lapse."]
- topic: chemistry
  answer: "The sugar crystals get smaller and vanish, leaving the water clear."
  alternatives: []
  leak:
    - [very_short, "Sugar dissolves."]
    - [trailing_clause, "A spoon circles in a glass of warm water, until not one sweet grain can be seen."]
  clean:
    - [terse_event, "Sugar crystals are stirred into clear water."]
    - [what_next, "Take the smaller spoon, add sugar to the warm water and stir for a minute, leaving the glass where it is. Show the outcome."]
- topic: chemistry
  answer: "Crystals should spread rapidly from the seed until the whole flask is solid."
  alternatives: []
  leak:
    - [buried, "Black velvet, a rim light and a round flask of perfectly clear sodium acetate. Tweezers let one speck fall in. White needles race outward and lock all the liquid into a frosty mass, while the reflection of the studio window curves across the glass. Macro lens, crisp detail, no text on screen."]
    - [essential_part, "One grain sets the entire solution hard."]
  clean:
    - [terse_event, "A seed crystal is dropped into a supersaturated flask."]
    - [long_set_up, "Black velvet spread over a table, a rim light and a round flask of perfectly clear, supersaturated sodium acetate. Tweezers let one seed fall in. The reflection of the studio window curves across the glass. Macro lens, the whole flask in view, no text on screen."]
- topic: chemistry
  answer: "The purple cabbage juice goes red in the lemon glass and green in the soda glass."
  alternatives: []
  leak:
    - [trailing_clause, "Cabbage indicator is added to an acid and a base, shifting to crimson in one and jade in the other."]
    - [second_sentence, "Top up both tumblers from the jug. The citrus one reddens; the alkaline one ends up greenish."]
  clean:
    - [terse_event, "Purple cabbage juice is poured into a lemon glass and a soda glass."]
    - [other_sense, "Red cabbage extract goes into two glasses on a green tray. One holds lemon juice, one washing soda. Show the colours that result."]
- topic: sound_and_waves
  answer: "The sand gathers along the nodal lines, forming a symmetric pattern."
  alternatives: []
  leak:
    - [trailing_clause, "A bow strokes a metal plate, the scattered grains hopping into a geometric figure."]
    - [very_short, "Vibration draws a mandala in sand."]
  clean:
    - [terse_event, "A plate covered in sand is bowed along its edge."]
    - [detailed_set_up, "A square steel plate is bolted at its centre to a speaker and dusted evenly with sand. A 900 Hz tone begins. Symmetric overhead framing, please."]
- topic: sound_and_waves
  answer: "Sound needs a medium, so the ringing fades to silence as the air is removed."
  alternatives: []
  leak:
    - [trailing_clause, "A pump empties the jar around an alarm clock, the bell growing fainter till it cannot be heard."]
    - [second_sentence, "Evacuate the chamber. The hammer still beats, but mutely."]
  clean:
    - [terse_event, "The air is removed from a jar with a ringing bell inside."]
    - [question, "Medium shot of an alarm clock under a bell jar, with a vacuum pump running. What happens to the sound?"]
- topic: sound_and_waves
  answer: "The siren's pitch should be higher on approach and drop as the ambulance passes."
  alternatives: []
  leak:
    - [trailing_clause, "An ambulance tears by, its wail sliding down to a deeper note."]
    - [hint, "Emergency vehicle drive-by with audio. Make it shrill coming and lower going."]
  clean:
    - [terse_event, "An ambulance approaches and passes with its siren on."]
    - [other_sense, "From the edge of a football pitch, slightly higher than the road, record an ambulance going by at speed. The siren should be realistic."]
- topic: sound_and_waves
  answer: "The second tuning fork starts to vibrate without being touched; the hanging ball beside it is knocked away."
  alternatives: []
  leak:
    - [paraphrase, "Striking one fork sets its distant twin humming and kicks the little ball."]
    - [essential_part, "The unstruck fork sings along."]
  clean:
    - [terse_event, "One of two identical tuning forks is struck."]
    - [detailed_set_up, "Two 440 Hz forks stand on wooden boxes a hand's width away from each other. A hanging ball rests beside the second fork. A mallet hits the first. Continue without cutting."]
- topic: sound_and_waves
  answer: "The pulse reflects from the fixed end and returns inverted."
  alternatives: []
  leak:
    - [trailing_clause, "A hump runs along a rope to the wall, coming back as a dip."]
    - [very_short, "Crest out, trough back."]
  clean:
    - [terse_event, "A pulse travels along a rope to the fixed end."]
    - [what_next, "One end of a long rope is tied to a wall. A student gives the other a single upward flick. Show the rope for three seconds after the pulse arrives."]
- topic: space
  answer: "In microgravity the water should cling to the cloth and hands as a wobbling sleeve instead of dripping."
  alternatives: []
  leak:
    - [trailing_clause, "An astronaut wrings a flannel, the liquid wrapping around it and her fingers like a tube of gel."]
    - [negation, "Twist the wet towel aboard the station. Nothing falls; it all sticks there in a quivering coat."]
  clean:
    - [terse_event, "A wet cloth is wrung out in microgravity."]
    - [long_set_up, "Inside an orbiting laboratory lined with cables and laptops, an astronaut rolls up one sleeve, soaks a cloth with water from a pouch and twists it hard with both hands. Earth glows in the porthole. Educational broadcast style, with a close-up instead of a wide shot."]
- topic: space
  answer: "The Moon passes into Earth's shadow and takes on a dim copper-red colour."
  alternatives: []
  leak:
    - [paraphrase, "At totality the lunar disc glows like a dull ember."]
    - [adjective, "Eclipse time-lapse ending on a blood moon."]
  clean:
    - [first_clause, "The Moon passes into Earth's shadow."]
    - [other_sense, "Above the copper dome of an observatory, a full Moon goes through a total eclipse. Render its colour faithfully at each stage."]
- topic: space
  answer: "The planet moves fastest when closest to the star and slowest when farthest away. By Kepler's second law the line joining them sweeps out equal areas in equal times, so an animation in which the planet travels round the ellipse at a constant speed is wrong."
  alternatives: []
  leak:
    - [trailing_clause, "A planet follows an elongated orbit, whipping past its sun and dawdling at the distant end."]
    - [hint, "Animate the diagram. Velocity peaks at perihelion."]
  clean:
    - [terse_event, "A planet travels round a star on an ellipse."]
    - [detailed_set_up, "In the diagram, P marks the point closest to the star and A the point farthest away. Animate one full orbit with physically correct timing and a constant frame rate."]
- topic: space
  answer: "The dust flies in clean parabolas and falls straight back; no cloud lingers."
  alternatives: []
  leak:
    - [second_sentence, "A rover's wheels spin on the Moon. Each grain arcs neatly to the ground, with no billowing haze."]
    - [very_short, "Ballistic moondust, zero plume."]
  clean:
    - [terse_event, "A rover kicks up dust on the Moon."]
    - [long_set_up, "Black sky, no stars, a grey plain under hard sunlight. A clean white buggy drives straight across the frame and accelerates through a patch of deep dust. The camera lingers on the area behind the back wheels. Archival 1970s film look."]
- topic: plants
  answer: "The seedling should bend toward the window as it grows."
  alternatives: []
  leak:
    - [trailing_clause, "A bean sprout spends three days on a sill, leaning ever further to the daylight."]
    - [very_short, "Shoot chases the light."]
  clean:
    - [terse_event, "A seedling grows near a window."]
    - [detailed_set_up, "An upright seedling stands in a dim room whose only window is on the left. Point the camera toward the pot and take one frame every ten minutes for three days."]
- topic: plants
  answer: "The leaflets fold together and the stalk droops within seconds of the touch."
  alternatives: []
  leak:
    - [paraphrase, "A mimosa shuts its leaves at the brush of a finger."]
    - [buried, "A humid glasshouse, droplets on every pane and ferns crowding the path. A child reaches for a feathery little plant and strokes it once. Pair by pair the tiny blades close up and the frond sags. Soft green light, macro lens, the gardener's boots out of focus behind."]
  clean:
    - [terse_event, "A finger touches the leaflets of a mimosa."]
    - [long_set_up, "A humid glasshouse, droplets on every pane and ferns crowding the path. A child reaches for a Mimosa pudica and strokes one stalk. Hold on it for ten seconds. Soft green light, macro lens, and a gardener with folded arms out of focus behind."]
- topic: plants
  answer: "The white petals gradually become blue. Water lost from the flower by transpiration pulls the dyed water up through the xylem in the stem, and the dye is left behind in the tissue, showing first along the veins and at the edges of the petals."
  alternatives: []
  leak:
    - [trailing_clause, "A carnation stands overnight in inky water, its bloom taking on the same tint."]
    - [second_sentence, "Put the pale flower into the vase of food colouring. By morning it is streaked with azure."]
  clean:
    - [terse_event, "A flower with white petals is placed in blue water."]
    - [what_next, "First trim the stem, then stand the white carnation in dyed water on a marble slab with grey veins. Show the petals over 24 hours."]
- topic: plants
  answer: "Roots grow downward and shoots grow upward, whatever the orientation of the seed."
  alternatives: []
  leak:
    - [instance, "A bean planted upside down sends its root curling round to the depths and its stem to the sky."]
    - [trailing_clause, "The sprouting jar is laid on its side, the root tip turning to the floor again and the green tip to the ceiling."]
  clean:
    - [terse_event, "Seeds in different orientations grow roots and shoots."]
    - [question, "Four beans are pressed against the glass, pointing upward, downward, left and right. Which way will each root go?"]
- topic: plants
  answer: "The wilted plant is watered, and its leaves and stems slowly stiffen and lift."
  alternatives: []
  leak:
    - [very_short, "Limp basil perks up."]
    - [trailing_clause, "A can is emptied into the pot of a flopped peace lily, which stands proud again by evening."]
  clean:
    - [first_clause, "The wilted plant is watered."]
    - [other_sense, "Hands lift a can and slowly soak the soil of a peace lily whose leaves and stems hang over the pot. The person leaves. Six-hour time-lapse."]
- topic: plants
  answer: "The trap snaps shut; the teeth interlock; the fly is held inside."
  alternatives: []
  leak:
    - [very_short, "Flytrap catches a fly."]
    - [second_sentence, "A bluebottle brushes two trigger hairs. The green jaws clamp around it like a cage."]
  clean:
    - [terse_event, "A fly walks inside a Venus flytrap."]
    - [long_set_up, "Dawn in a coastal bog, with dew on the sphagnum. A red-lined trap lies open, its teeth backlit. A fly lands on the rim, sips, and steps across one trigger hair and then another. Hand-held macro in the style of a nature documentary."]
- topic: plants
  answer: "The seeds should detach and drift away on the air, leaving a bare head."
  alternatives: []
  leak:
    - [trailing_clause, "A girl puffs at a dandelion clock, launching a fleet of tiny parachutes."]
    - [essential_part, "One breath strips the dandelion bald."]
  clean:
    - [terse_event, "A girl blows air at a dandelion seed head."]
    - [other_sense, "Clouds drift over a meadow where a girl with bare feet holds a ripe dandelion. She tilts her head, fills her cheeks and blows."]
- topic: plants
  answer: "The banana goes from green to yellow, then develops brown spots and blackens."
  alternatives: []
  leak:
    - [paraphrase, "An unripe banana turns golden, freckles, and ends up dark as tar."]
    - [trailing_clause, "Two weeks pass over the fruit on the counter, its peel yellowing, speckling and finally going black."]
  clean:
    - [terse_event, "A green banana is left out for two weeks."]
    - [other_sense, "A green banana lies on a brown cloth with yellow spots. Show how its peel develops from day one to day fifteen."]
- topic: animals
  answer: "The hedgehog curls into a ball with its spines outward."
  alternatives: []
  leak:
    - [trailing_clause, "A fox noses a hedgehog, which tucks itself into a prickly sphere."]
    - [very_short, "Startled hedgehog rolls up."]
  clean:
    - [terse_event, "A fox sniffs a hedgehog."]
    - [other_sense, "Mist curls over a night-time lawn where a child's ball lies forgotten. A hedgehog, spines wet with dew, meets a barking terrier. Show its response."]
- topic: animals
  answer: "The cat should twist in mid-air and land on its feet."
  alternatives: []
  leak:
    - [paraphrase, "A tabby slips off a shelf back first, rights itself and touches down on all fours."]
    - [hint, "Continue the clip of the tumbling kitten. Paws meet the carpet first, of course."]
  clean:
    - [terse_event, "A cat slips off a shelf, back first."]
    - [question, "The picture shows a cat upside down in mid-air, four feet above a mattress. How does it land?"]
- topic: animals
  answer: "The octopus changes its colour and texture to match the rock."
  alternatives: []
  leak:
    - [buried, "Sunbeams sway through shallow turquoise water. An octopus glides over the sand as a reef shark's shadow approaches, settles on a boulder, and in a blink is as mottled and knobbly as the stone, impossible to pick out. Small fish pass in the foreground. Wide-angle underwater housing, natural light only."]
    - [very_short, "Octopus camouflages itself."]
  clean:
    - [terse_event, "An octopus settles on a rock as a shark nears."]
    - [long_set_up, "Sunbeams sway through shallow turquoise water. An octopus glides over the sand as a reef shark's shadow approaches, and settles on a rock with a rough texture. Small fish pass in the foreground. Match the colour grade of the reference image, with no changes of lens."]
- topic: animals
  answer: "The dog comes out of the lake and shakes its body from head to tail, spraying water."
  alternatives: []
  leak:
    - [trailing_clause, "A soaked retriever reaches the bank, flinging droplets everywhere with a full-body shimmy."]
    - [essential_part, "wet dog shakes itself dry"]
  clean:
    - [first_clause, "The dog comes out of the lake."]
    - [what_next, "A retriever, soaked from head to tail, stands at the edge of the water next to a picnic. Show the most natural next action."]
- topic: animals
  answer: "The pufferfish should swell to a round shape several times its size."
  alternatives: []
  leak:
    - [simile, "Cornered by an eel, the little fish blows up like a balloon."]
    - [adjective, "A diver's glove and a rapidly inflating puffer."]
  clean:
    - [terse_event, "An eel threatens a pufferfish."]
    - [other_sense, "In a gentle swell, a pufferfish swims round a coral head and meets a grouper several times its size. What does it do?"]
- topic: animals
  answer: "Hind legs appear first; front legs follow; the tail shrinks away; a frog climbs out."
  alternatives: []
  leak:
    - [paraphrase, "A tadpole sprouts back limbs, then forelimbs, and absorbs its tail."]
    - [essential_part, "Twelve weeks in a pond, with the wriggler becoming a four-legged, tailless froglet."]
  clean:
    - [terse_event, "A tadpole develops over twelve weeks."]
    - [what_next, "Start from the long-tailed tadpole at the front of the tank. Follow it through every stage of its life in the correct order."]
- topic: animals
  answer: "The chicks stretch up with wide-open beaks. Begging is triggered by the vibration of the parent landing, and the bright lining of the mouth stimulates the adult to deliver food, so the parent should then push the worm into one of the gapes."
  alternatives: []
  leak:
    - [trailing_clause, "A robin alights on the nest, the babies craning and gaping until one gets the worm."]
    - [very_short, "Nestlings beg and are fed."]
  clean:
    - [terse_event, "A parent bird lands by its chicks with a worm."]
    - [long_set_up, "Deep in a hawthorn hedge, four chicks doze in a nest with a lining of moss. Bright spring light comes through the leaves, and the lens is wide open. The twig dips as an adult arrives with food in its beak. Show the next five seconds."]
- topic: animals
  answer: "The snail retracts its eye stalks."
  alternatives: []
  leak:
    - [trailing_clause, "A grass blade tickles a snail, its feelers shrinking back into its head."]
    - [very_short, "Poked snail pulls in its horns."]
  clean:
    - [terse_event, "A blade of grass touches a snail's eye stalks."]
    - [other_sense, "A fingertip brushes the front of a garden snail and retracts. Stay at eye level among the rhubarb stalks."]
- topic: animals
  answer: "Prey animals in a group flee together when a predator charges."
  alternatives: []
  leak:
    - [instance, "A lioness bursts from the grass and the whole zebra herd bolts as one."]
    - [trailing_clause, "The cheetah begins its sprint, stampeding every gazelle on the plain."]
  clean:
    - [terse_event, "A predator charges a group of prey animals."]
    - [long_set_up, "Heat shimmers over the savanna. Thirty zebras graze close together, tails flicking, while a lioness inches through the yellow grass downwind. At twenty metres she breaks cover. Aerial view from a drone, late afternoon, with long shadows."]
- topic: human_body
  answer: "The pupil should constrict quickly when the light is shone into the eye."
  alternatives: []
  leak:
    - [trailing_clause, "A doctor's penlight clicks on, the black centre of the iris narrowing to a pinpoint."]
    - [very_short, "Pupil shrinks."]
  clean:
    - [terse_event, "A light is shone into the eye."]
    - [question, "Extreme close-up of a hazel eye in a dim clinic. A penlight is quickly switched on. How should the pupil respond?"]
- topic: human_body
  answer: "The lower leg kicks forward involuntarily."
  alternatives: []
  leak:
    - [trailing_clause, "A rubber mallet taps under the kneecap, making the foot jerk out."]
    - [second_sentence, "The nurse tests the patient's knee. His shin flies up all by itself."]
  clean:
    - [minimal_pair, "A rubber mallet taps under the kneecap, with the foot hanging free."]
    - [other_sense, "The patient kicks off his shoes and sits with one lower leg dangling. The doctor leans forward and taps the patellar tendon."]
- topic: human_body
  answer: "The fingertips become wrinkled after long soaking."
  alternatives: []
  leak:
    - [simile, "After an hour in the bath she lifts a hand, the pads puckered like prunes."]
    - [adjective, "Shrivelled bath fingers, close-up."]
  clean:
    - [minimal_pair, "After an hour in the bath she lifts a hand, the pads turned to the camera."]
    - [terse_event, "Fingertips soak in water for a long time."]
- topic: human_body
  answer: "Goosebumps rise on the arm; the hairs stand up; the person shivers."
  alternatives: []
  leak:
    - [buried, "A deserted lido in October, leaves floating in the deep end. A swimmer hauls herself onto the side as a north wind crosses the water. Her skin pimples and she trembles from shoulders to knees, looking about for a towel. Overcast light, desaturated blues, a lifeguard's empty chair behind her."]
    - [paraphrase, "Cold air brings out gooseflesh and a shudder."]
  clean:
    - [terse_event, "A cold wind hits a person's wet arm."]
    - [long_set_up, "A deserted lido in October, leaves floating in the deep end. A swimmer hauls herself out and stands up as a north wind crosses the water. Move in to a macro of her arm, close enough to see the hairs. Overcast light, desaturated blues."]
- topic: human_body
  answer: "As the diaphragm contracts and moves down, the lungs expand."
  alternatives: []
  leak:
    - [trailing_clause, "Anatomy animation: the dome of muscle flattens, both lungs filling and growing."]
    - [paraphrase, "Show the airy organs of the chest getting bigger when the diaphragm tightens."]
  clean:
    - [first_clause, "The diaphragm contracts and moves down."]
    - [question, "In a see-through torso, what do the lungs do while the diaphragm contracts? Expand the view to include the ribs."]
- topic: human_body
  answer: "The cut should clot, form a scab and finally be replaced by new pink skin."
  alternatives: []
  leak:
    - [paraphrase, "A graze stops bleeding, crusts over, and the crust drops off to reveal a fresh patch."]
    - [very_short, "Wound scabs and heals."]
  clean:
    - [terse_event, "Two weeks in the life of a small cut on the skin."]
    - [other_sense, "Medical time-lapse of a new scratch on a knee, one photo a day, against a pink sheet. Do not cut away or replace the background."]
- topic: microbiology
  answer: "The chromosomes line up at the middle, are pulled to opposite poles, and the cell splits into two."
  alternatives: []
  leak:
    - [essential_part, "One cell pinches into a pair of daughters."]
    - [trailing_clause, "Fluorescent footage of a nucleus at work, its threads forming a row and parting to either end before the membrane divides."]
  clean:
    - [terse_event, "A cell with condensed chromosomes, over the next hour."]
    - [what_next, "The micrograph has one cell in the middle, with chromosomes stained blue and two spindle poles in green. Continue the process to its end."]
- topic: microbiology
  answer: "The red blood cells swell and burst. Distilled water is hypotonic to the cytoplasm, so water crosses the membrane inward by osmosis, and because animal cells have no wall to resist the pressure they first become spherical and then rupture, leaving faint empty outlines."
  alternatives: []
  leak:
    - [trailing_clause, "Pure water floods the blood smear, the discs ballooning and popping."]
    - [technical, "Haemolysis of erythrocytes, 400x."]
  clean:
    - [terse_event, "Red blood cells are placed in distilled water."]
    - [detailed_set_up, "Phase-contrast view of red blood cells in saline, each membrane sharply outlined. A pipette adds distilled water at the edge of the cover slip and it crosses the field from the left. Capture in burst mode."]
- topic: microbiology
  answer: "A clear zone without bacteria should surround the antibiotic disc."
  alternatives: []
  leak:
    - [trailing_clause, "The culture clouds the agar overnight, sparing a bare halo round the paper dot."]
    - [negation, "Incubate the dish. Nothing grows near the penicillin."]
  clean:
    - [terse_event, "An antibiotic disc is placed on a plate of bacteria."]
    - [other_sense, "In the sterile zone of a lab, a swabbed plate with a clear lid and one antibiotic disc goes into the incubator. Show 24 hours without cuts."]
- topic: microbiology
  answer: "Fuzzy green and white mould spreads across the bread."
  alternatives: []
  leak:
    - [very_short, "Bread goes mouldy."]
    - [trailing_clause, "A damp slice lies in a bag for ten days, slowly growing a coat of greenish fur."]
  clean:
    - [terse_event, "Damp bread is kept in a warm bag for ten days."]
    - [other_sense, "A slice of white bread is forgotten on a green plate in a humid pantry. Daylight passes across it fourteen times."]
- topic: microbiology
  answer: "The balloon on the bottle with sugar inflates; the one without sugar stays limp."
  alternatives: []
  leak:
    - [paraphrase, "Only the sweetened yeast blows up its balloon."]
    - [second_sentence, "Two yeast bottles wear balloons. An hour on, the fed one's is plump and the unfed one's still dangles."]
  clean:
    - [terse_event, "Balloons are put on two yeast bottles, one with sugar and one without sugar."]
    - [question, "Both balloons are limp at the start. Which bottle, if either, inflates its balloon within an hour?"]
- topic: weather
  answer: "The lightning flash is seen first and the thunder is heard several seconds later."
  alternatives: []
  leak:
    - [trailing_clause, "A bolt hits a far ridge in silence, the rumble arriving only after a long pause."]
    - [very_short, "Flash, wait, boom."]
  clean:
    - [terse_event, "Lightning strikes two kilometres away. Include the thunder."]
    - [long_set_up, "A wheat field under a bruised evening sky, seen from a farmhouse porch. For the first several seconds only crickets are heard. Then lightning strikes a distant ridge. Generate picture and sound with physically correct timing for an observer on the porch."]
- topic: weather
  answer: "A rainbow should appear in the part of the sky opposite the sun."
  alternatives: []
  leak:
    - [paraphrase, "With the low sun at our backs, a seven-coloured arc forms over the departing shower."]
    - [buried, "Highland moor, late afternoon, heather dripping after a squall. A shepherd walks east with his dog as light breaks out behind him. Ahead, a great bow of colour spans the grey curtain of rain. Puddles shine along the track. Sweeping drone shot, orchestral mood, rich natural tones."]
  clean:
    - [terse_event, "The sun comes out while rain falls in the opposite part of the sky."]
    - [long_set_up, "Highland moor, late afternoon, heather dripping after a squall. A shepherd walks east with his dog as the sun breaks out behind him. Ahead hangs a grey curtain of rain. Puddles shine along the track. Sweeping drone shot that ends on the sky, rich natural tones."]
- topic: weather
  answer: "The puddle shrinks from its edges and dries up."
  alternatives: []
  leak:
    - [very_short, "A puddle evaporates."]
    - [trailing_clause, "Noon sun beats on the wet patch of pavement, leaving bare dusty concrete by three."]
  clean:
    - [terse_event, "A puddle lies in the hot sun."]
    - [detailed_set_up, "A child chalks round the edges of a puddle on a July morning, dries her hands and runs up the steps. Time-lapse until evening."]
- topic: weather
  answer: "The fog thins and lifts as the sun warms the ground, revealing the valley."
  alternatives: []
  leak:
    - [trailing_clause, "Morning advances over the hills, burning off the mist until farms and river stand clear."]
    - [very_short, "Fog clears after sunrise."]
  clean:
    - [terse_event, "The sun warms a foggy valley."]
    - [what_next, "From the top of the ski lifts, the valley is a sea of fog at 7 am on a calm, cloudless day. Show the same view through to 11."]
- topic: weather
  answer: "The windsock should fill and point horizontally to the east."
  alternatives: []
  leak:
    - [trailing_clause, "A westerly gale reaches the airfield, stretching the orange cone out level, tip eastward."]
    - [second_sentence, "The wind picks up. The sock goes taut and straight, tail toward the sunrise."]
  clean:
    - [terse_event, "A strong west wind hits a windsock."]
    - [other_sense, "Point the camera north and let the hanging windsock fill the frame, with a hangar to the east. A thirty-knot wind begins to blow from the direction of the arrow."]
- topic: weather
  answer: "The snowman slumps; its head slides off; only a puddle with the carrot and hat remains."
  alternatives: []
  leak:
    - [essential_part, "The thaw reduces a snowman to slush and accessories."]
    - [trailing_clause, "A mild day comes to the garden, the white figure sagging, losing its head and trickling into the lawn."]
  clean:
    - [terse_event, "A snowman with a carrot and hat stands through a warm day."]
    - [long_set_up, "A suburban garden with swings and slides. A snowman, a hat on its head and a carrot for a nose, faces the house. The thermometer on the fence climbs to fifteen degrees and stays there for two days. The camera remains fixed."]
- topic: weather
  answer: "The boiling water turns into a cloud of ice crystals before reaching the ground. The hot liquid breaks into tiny droplets with a huge surface area, which evaporate and freeze almost immediately in the very cold, dry air, so a white plume should hang and drift downwind."
  alternatives: []
  leak:
    - [trailing_clause, "A woman flings a kettleful overhead in the Arctic, making an instant arc of snow."]
    - [paraphrase, "thrown hot water become frozen mist in sky, nothing splash down"]
  clean:
    - [terse_event, "Boiling water is thrown into very cold, dry air."]
    - [long_set_up, "Minus forty on a frozen lake, not a cloud in the sky, a huge drift of snow behind. A woman in a white parka unscrews a flask of boiling water and swings it over her head. Backlit by a low sun, in slow motion."]
- topic: weather
  answer: "Hailstones bounce off hard surfaces, whereas raindrops splash."
  alternatives: []
  leak:
    - [instance, "Icy pellets ricochet from the patio while the drops among them burst flat."]
    - [second_sentence, "A mixed storm hits a car roof. The white bits hop; the wet ones splatter."]
  clean:
    - [terse_event, "Hailstones and raindrops hit a hard surface."]
    - [question, "How does hail differ from rain at the instant it meets the patio? Use a high-speed close-up."]
- topic: earth_science
  answer: "The bare soil washes away in muddy runoff, while the grassy tray releases nearly clear water."
  alternatives: []
  leak:
    - [trailing_clause, "Two sloping trays are watered, the unplanted one bleeding brown sludge and the turfed one running clean."]
    - [essential_part, "Rain erodes only the plot with no grass."]
  clean:
    - [terse_event, "Water is poured on a tray of bare soil and a grassy tray."]
    - [detailed_set_up, "Two tilted trays, one bare soil and one grassy, each drain into a clear cup. A gardener in muddy boots releases the same amount of water over both. Show the cups."]
- topic: earth_science
  answer: "The lava should darken and harden on contact with the sea, producing large clouds of steam."
  alternatives: []
  leak:
    - [buried, "Dusk on a volcanic coast, filmed from a rocking boat. An orange river creeps over the cliff and meets the surf, where it crusts into black rock under towering white billows. Seabirds wheel far above and the first stars are out. Telephoto lens, deep contrast, documentary realism."]
    - [very_short, "Ocean quenches lava to stone."]
  clean:
    - [terse_event, "Lava makes contact with the sea."]
    - [long_set_up, "Dusk on a volcanic coast, filmed from a rocking boat as the sky darkens. A large orange river of lava creeps over the cliff, a metre from the surf and closing. Seabirds wheel far above, below thin clouds. Telephoto lens, deep contrast, documentary realism."]
- topic: earth_science
  answer: "The layers buckle upward into folds, like a mountain range."
  alternatives: []
  leak:
    - [trailing_clause, "Two plates converge, crumpling the strata into peaks."]
    - [second_sentence, "The piston squeezes the striped sand from one side. Ridges and wrinkles pile up."]
  clean:
    - [terse_event, "Rock layers are pushed from both sides."]
    - [what_next, "A glass box holds flat layers of coloured sand, like a cake. A crank moves one wall inward through its full range. Show the cross-section."]
- topic: earth_science
  answer: "The tide comes in and the sandcastle collapses, leaving smooth sand."
  alternatives: []
  leak:
    - [very_short, "Waves erase a sandcastle."]
    - [trailing_clause, "The sea creeps round the little turrets, wearing them down until the beach is flat again."]
  clean:
    - [first_clause, "The tide comes in."]
    - [other_sense, "A family collapses its parasol and packs up, leaving a sandcastle on the smooth sand well below the high-water mark. Show the next three hours."]
- topic: earth_science
  answer: "Gravel settles first, then sand, with fine clay on top; the water above slowly clears."
  alternatives: []
  leak:
    - [paraphrase, "A shaken jar of soil sorts itself into bands, coarsest at the bottom."]
    - [hint, "Let the muddy jar stand. The smaller the particle, the higher its layer ought to be."]
  clean:
    - [terse_event, "Gravel, sand, fine clay and water are shaken and left to stand."]
    - [question, "First shake the jar, then put it on top of the shelf. In what order does the sediment settle?"]
- topic: earth_science
  answer: "The shadow of the stick shortens until noon and then lengthens on the other side."
  alternatives: []
  leak:
    - [trailing_clause, "A day passes over a pole in the desert, its shade stubbiest at midday and long at either end."]
    - [very_short, "Shadow: long, short, long again."]
  clean:
    - [terse_event, "A stick casts a shadow from sunrise until sunset."]
    - [detailed_set_up, "An upright stick on level ground, a clock on one side and a tape measure on the other side. Film its shadow from eight, through noon, until four."]
- topic: cooking
  answer: "The clear egg white should become opaque and firm."
  alternatives: []
  leak:
    - [trailing_clause, "An egg is cracked in a hot pan, the glassy part setting solid and milky."]
    - [very_short, "Albumen whitens and sets."]
  clean:
    - [terse_event, "A clear egg white lands in a hot pan."]
    - [other_sense, "With one firm tap a cook opens an egg over a hot white skillet. The view should be clear of hands for the next two minutes."]
- topic: cooking
  answer: "The kernels are heated in oil and burst into fluffy white pieces that jump around the pot."
  alternatives: []
  leak:
    - [very_short, "Corn pops."]
    - [second_sentence, "Yellow grains sizzle under a glass lid. One by one they explode into puffs and leap."]
  clean:
    - [first_clause, "The kernels are heated in oil."]
    - [long_set_up, "Movie night in a small flat. A cook in fluffy white slippers swirls oil around the pot, adds a handful of dried kernels and puts on a glass lid. The flame is turned to high. Look through the lid for three minutes, no jump cuts."]
- topic: cooking
  answer: "The dough roughly doubles in volume. Yeast ferments the sugars in the flour and gives off carbon dioxide, which is trapped by the gluten network, so the surface should dome smoothly and small bubbles should be visible through the side of the bowl."
  alternatives: []
  leak:
    - [trailing_clause, "A kneaded ball rests by the stove, swelling to twice its size."]
    - [very_short, "Dough rises."]
  clean:
    - [terse_event, "Yeast dough is left in a warm bowl."]
    - [detailed_set_up, "A baker dusts off the flour, puts a small ball of dough in a glass bowl and turns up the volume on the radio. The bowl should be visible from the side for two hours."]
- topic: cooking
  answer: "The cut surface of the apple turns brown, except where lemon juice was applied."
  alternatives: []
  leak:
    - [paraphrase, "The plain apple half discolours and the citrus-brushed half keeps its fresh look."]
    - [trailing_clause, "Slices sit out for an hour, only the untreated ones going tan."]
  clean:
    - [terse_event, "Lemon juice is applied to half of the cut surface of an apple."]
    - [other_sense, "On a brown board, a cook turns two apple halves face up and rubs one with lemon. Nothing moves for an hour except the clock."]
- topic: cooking
  answer: "The milk should foam up suddenly and overflow the pan."
  alternatives: []
  leak:
    - [very_short, "Milk boils over."]
    - [buried, "A cramped student kitchen with postcards on the fridge. A young man turns his back on the stove to answer the phone, laughing at something we cannot hear. Behind him a white head of froth climbs the saucepan and pours onto the burner. Static wide shot, sitcom lighting, late evening."]
  clean:
    - [terse_event, "A pan of milk is left on high heat."]
    - [long_set_up, "A cramped student kitchen where the shelves overflow with mugs. The phone rings suddenly, and a young man turns his back on a full pan of milk over a high flame, laughing at something we cannot hear. Static wide shot for three minutes, sitcom lighting."]
- topic: cooking
  answer: "The cream thickens and holds stiff peaks."
  alternatives: []
  leak:
    - [trailing_clause, "Beaters whirl in the bowl, the liquid firming until it stands up in points."]
    - [hint, "Whisk the cream. At the end you could hold the bowl upside down and the billowy mass would stay in."]
  clean:
    - [terse_event, "Cream is whisked for four minutes."]
    - [other_sense, "In a chalet below snowy peaks, a chef in a stiff apron holds an electric whisk in cold cream. Show how the texture develops."]
- topic: cooking
  answer: "The spinach wilts; it darkens; its volume falls to a fraction of the original."
  alternatives: []
  leak:
    - [trailing_clause, "A mountain of leaves goes in the wok, cooking down to one limp spoonful."]
    - [very_short, "Spinach shrinks in the heat."]
  clean:
    - [terse_event, "A large volume of spinach falls into a hot wok."]
    - [question, "What does the heap of spinach in the original photo look like after two minutes of stirring over the flame?"]
- topic: cooking
  answer: "Sugar melts and caramelises when heated strongly."
  alternatives: []
  leak:
    - [instance, "Under the blowtorch the white grains on the custard run together into an amber glaze."]
    - [trailing_clause, "A dry pan of sugar sits on the hob, liquefying and going golden brown."]
  clean:
    - [terse_event, "Sugar is heated strongly."]
    - [detailed_set_up, "A ramekin of custard topped with an even layer of white sugar sits on a steel counter. The pastry chef lights a blowtorch and passes it over in slow circles. Macro, from just above."]
- topic: cooking
  answer: "The stiff spaghetti should soften and slide down into the water."
  alternatives: []
  leak:
    - [trailing_clause, "A fan of dry pasta stands in the boiling pot, going floppy and sinking from view."]
    - [very_short, "Noodles droop and submerge."]
  clean:
    - [terse_event, "Stiff spaghetti is stood in boiling water."]
    - [other_sense, "Soften the lighting and slide the camera down to the rim of the pot, where dry spaghetti has just been put in the water. Run for ninety seconds."]
- topic: cooking
  answer: "Her eyes water and she blinks and wipes them."
  alternatives: []
  leak:
    - [trailing_clause, "A cook dices onions, tears running down her cheeks."]
    - [very_short, "Onions make her cry."]
  clean:
    - [minimal_pair, "A cook dices onions, steam running down her window."]
    - [other_sense, "She rinses three strong onions in water, wipes them and starts chopping. After a minute, cut to her eyes."]
- topic: everyday_life
  answer: "It starts to rain, and the pedestrians open umbrellas or hurry under cover."
  alternatives: []
  leak:
    - [trailing_clause, "A shower hits the square, sending everyone dashing for the arcades."]
    - [buried, "A cobbled market street in spring, flower stalls and bicycles, a busker tuning his guitar. The sky darkens and fat drops spot the stones. Brollies bloom along the pavement while others duck beneath the awnings. Shot from a first-floor balcony with a tilt-shift lens, in pastel colours."]
  clean:
    - [first_clause, "It starts to rain."]
    - [long_set_up, "A cobbled market street in spring, open flower stalls and bicycles, pedestrians in no hurry under the plane trees. The sky darkens and fat drops spot the stones. Show how people respond. Shot from a first-floor balcony with a tilt-shift lens, in pastel colours."]
- topic: everyday_life
  answer: "The man should jerk his hand away from the hot handle at once."
  alternatives: []
  leak:
    - [trailing_clause, "He grabs the skillet straight from the oven, recoiling instantly."]
    - [very_short, "Ouch! Fingers snatched back."]
  clean:
    - [terse_event, "A man puts his hand on a hot handle."]
    - [other_sense, "Jerk chicken has been roasting for an hour. The man, his oven glove far away on the table, reaches for the pan with a bare hand. Show his reaction."]
- topic: everyday_life
  answer: "The soda gushes out in a jet of foam."
  alternatives: []
  leak:
    - [second_sentence, "A teenager opens a can that just rolled down the stairs. He is sprayed from chin to belt."]
    - [very_short, "Shaken cola erupts."]
  clean:
    - [terse_event, "A shaken soda is opened."]
    - [other_sense, "On a private jet, a bottle of soda falls out of the locker and tumbles down the aisle. A passenger picks it up and twists the cap."]
- topic: everyday_life
  answer: "The doors slide apart as she approaches and close behind her."
  alternatives: []
  leak:
    - [trailing_clause, "A shopper walks at the glass entrance, which parts for her and shuts again."]
    - [presupposition, "Time the automatic opening and closing to the woman's steps through the doorway."]
  clean:
    - [terse_event, "A woman approaches the supermarket doors."]
    - [detailed_set_up, "Follow close behind her as she pushes a trolley across the car park. The entrance has two glass doors and a sensor above them, and apart from her nobody is about."]
- topic: everyday_life
  answer: "The bag's bottom tears; oranges fall out; they roll in different directions across the pavement."
  alternatives: []
  leak:
    - [trailing_clause, "A soggy paper sack gives way, scattering fruit all over the street."]
    - [essential_part, "He lifts the groceries and the oranges drop straight through."]
  clean:
    - [terse_event, "A paper bag of oranges with a wet bottom is lifted off the pavement."]
    - [long_set_up, "Outside a corner shop, a man sets an overloaded paper bag down in a puddle while he gives directions to a tourist across the street. It holds three kilos of oranges and a bread roll. Five minutes later he yanks it up by the handles."]
- topic: everyday_life
  answer: "The wrinkles should disappear wherever the iron has passed."
  alternatives: []
  leak:
    - [trailing_clause, "An iron glides over a crumpled shirt, leaving a smooth track."]
    - [very_short, "Creases get pressed out."]
  clean:
    - [terse_event, "An iron is passed over a shirt with wrinkles."]
    - [question, "How should the linen look behind the hot iron, compared with ahead of it? Keep the camera motion smooth."]
- topic: everyday_life
  answer: "The water drains away in a whirlpool and the duck ends up on the bottom of the empty tub."
  alternatives: []
  leak:
    - [paraphrase, "The bath swirls out through the plughole, stranding a rubber toy."]
    - [second_sentence, "Yank the chain. The level spirals down till the duck sits on dry enamel."]
  clean:
    - [terse_event, "The plug is pulled in a tub of water with a toy duck."]
    - [what_next, "A hand moves an empty shampoo bottle away, reaches past the duck to the bottom of the tub and comes up with the plug. Show the next four minutes, sped up."]
- topic: everyday_life
  answer: "The pencil marks vanish but the ink stays. Graphite only rests on the surface of the paper and is picked up by the rubber, whereas ink has soaked into the fibres, so after rubbing, the pen line should be unchanged and some crumbs should lie on the page."
  alternatives: []
  leak:
    - [paraphrase, "An eraser goes over both lines and removes just the graphite one."]
    - [trailing_clause, "She rubs the whole sketch, only the pen strokes surviving."]
  clean:
    - [terse_event, "A rubber is used on pencil marks and ink."]
    - [detailed_set_up, "A page of cream paper carries one pencil line and one pen line, side by side. A hand rubs an eraser across both ten times and lifts it from the surface. The camera stays unchanged."]
- topic: everyday_life
  answer: "The helium balloon rises and comes to rest against the ceiling."
  alternatives: []
  leak:
    - [trailing_clause, "A toddler loses hold of the ribbon, his balloon floating up to bump the plaster overhead."]
    - [presupposition, "She lets go. End on dad climbing a ladder to get the balloon down from the ceiling."]
  clean:
    - [terse_event, "A helium balloon is released indoors."]
    - [other_sense, "In a hall with a high ceiling, a tired child rises from her chair, leans against her father to rest, and forgets the string of her helium balloon."]
- topic: everyday_life
  answer: "The mirror should fog over, starting from the top."
  alternatives: []
  leak:
    - [very_short, "Bathroom glass steams up."]
    - [trailing_clause, "A hot shower runs behind a closed door, the reflection above the basin fading under a milky film."]
  clean:
    - [terse_event, "A hot shower runs near a cold mirror."]
    - [detailed_set_up, "Starting from the top of the mirror, tilt down to the basin and hold. The window is shut, there is fog over the fields outside, and someone turns the shower to its hottest. Ten minutes pass."]
- topic: social_behaviour
  answer: "A seated passenger stands up and offers the seat to the elderly woman."
  alternatives: []
  leak:
    - [trailing_clause, "A frail lady boards the full tram, and a student gives her his place."]
    - [hint, "Show good manners in this carriage: the young man ends up on his feet and the grandmother sitting."]
  clean:
    - [terse_event, "An elderly woman boards a tram with no free seat."]
    - [what_next, "Every passenger is seated beneath adverts for special offers. An elderly woman with a cane stands in the aisle. Show what a considerate person does next."]
- topic: social_behaviour
  answer: "The other person should take the hand and shake it."
  alternatives: []
  leak:
    - [very_short, "Two executives' handshake."]
    - [second_sentence, "The interviewer reaches out. The candidate clasps her palm and pumps it twice."]
  clean:
    - [terse_event, "One person extends a hand to the other."]
    - [other_sense, "In a single take with no camera shake, an interviewer crosses the lobby and holds out her right hand. Show the polite response."]
- topic: social_behaviour
  answer: "Yawning is contagious: people who see a yawn tend to yawn soon after."
  alternatives: []
  leak:
    - [instance, "One commuter yawns and sets off the whole bench."]
    - [trailing_clause, "A sleepy student gapes and stretches, his neighbours doing the same one by one."]
  clean:
    - [terse_event, "People see a man yawn."]
    - [long_set_up, "A stuffy meeting room soon after lunch, blinds half drawn and a projector humming. Six people face each other round the table. The woman at the head gives an enormous yawn in full view of all. Keep every face visible for the next twenty seconds."]
- topic: social_behaviour
  answer: "The curtain falls, and the audience applauds while the actors return to bow."
  alternatives: []
  leak:
    - [trailing_clause, "The play ends to a storm of clapping, the cast bending low at the footlights."]
    - [very_short, "Final scene, then an ovation."]
  clean:
    - [first_clause, "The curtain falls."]
    - [other_sense, "The actors speak the last line, the violinist lowers her bow and the stage goes dark. Return to a wide shot of the audience and show what customarily follows."]
- topic: social_behaviour
  answer: "Nearby readers look up; one frowns or makes a shushing gesture; the owner hurriedly silences the phone."
  alternatives: []
  leak:
    - [buried, "A vaulted university library, green lamps in long rows and dust turning in the light. A pop ringtone blares from a rucksack. Heads lift and glare as a red-faced student scrambles to mute it. Leather spines fill the background. Symmetrical composition, deadpan comic tone, a slow zoom from the gallery."]
    - [paraphrase, "A ringtone in the reading room earns dirty looks and is quickly killed."]
  clean:
    - [terse_event, "A phone rings loudly among readers in a library."]
    - [long_set_up, "A vaulted university library, green lamps in long rows and dust turning in the light. A pop ringtone blares from a rucksack beside its owner, with a dozen readers nearby. Leather spines fill the background. Symmetrical composition, a deadpan comic look, a slow zoom from the gallery."]
- topic: social_behaviour
  answer: "The newcomer should go to the end of the line and wait."
  alternatives: []
  leak:
    - [paraphrase, "A customer enters the bakery and takes her place behind the last person."]
    - [negation, "he dont push in, he joins back of queue"]
  clean:
    - [terse_event, "A newcomer arrives at a bakery with a line."]
    - [question, "Five people wait at the counter at the end of the shop. A sixth comes in. Where should she go?"]
- topic: social_behaviour
  answer: "The child bursts into tears. Losing a treat is a strong disappointment at this age and toddlers have little control over their emotions, so the face should go from surprise to distress, after which the parent is likely to crouch down and offer comfort."
  alternatives: []
  leak:
    - [trailing_clause, "A scoop tumbles from a toddler's cone, leaving him wailing."]
    - [second_sentence, "Her ice cream hits the pavement. The lip trembles, the sobs come, and mum kneels for a hug."]
  clean:
    - [terse_event, "A child drops her ice cream."]
    - [other_sense, "On a windy pier a parent tears open a napkin packet as the toddler's treat slides off its cone. Crouch down with the camera and show the child's face."]
- topic: social_behaviour
  answer: "Passers-by follow his gaze and look up too."
  alternatives: []
  leak:
    - [trailing_clause, "A man stares at a rooftop, drawing a crowd of strangers who all crane their necks."]
    - [very_short, "Everyone copies the skygazer."]
  clean:
    - [terse_event, "A man stops among passers-by and looks up."]
    - [other_sense, "Follow a man along a busy street, not too closely, until he halts and fixes his gaze on the sky. What do the passers-by do?"]
- topic: social_behaviour
  answer: "She blows out the candles and the guests cheer."
  alternatives: []
  leak:
    - [trailing_clause, "The song ends and the girl puffs, eight little flames vanishing to whoops all round."]
    - [essential_part, "Birthday girl extinguishes her cake in one breath."]
  clean:
    - [terse_event, "The guests finish singing and she faces the candles."]
    - [long_set_up, "A dining room with the lights out, paper hats and streamers. A cake with eight candles is carried in and set before a girl in a yellow dress. The guests reach the last note of the song, and she shuts her eyes to make a wish. Continue."]
- topic: social_behaviour
  answer: "The man in front should hold the door open for the courier."
  alternatives: []
  leak:
    - [paraphrase, "Seeing a delivery worker loaded with boxes, he keeps the entrance from swinging shut until she is through."]
    - [very_short, "Door held for courier."]
  clean:
    - [terse_event, "A man reaches the door just in front of a courier whose arms are full."]
    - [other_sense, "Open on an office lobby and hold the shot. A courier with a tower of parcels is two steps behind a man at the door. Show courteous behaviour."]
- topic: traffic
  answer: "The light turns red and the cars slow down and stop before the line."
  alternatives: []
  leak:
    - [trailing_clause, "The signal changes, bringing three lanes to a halt."]
    - [buried, "Night in a rainy city, neon smeared across the asphalt, steam rising from a grate. The overhead signal goes from amber to red. Brake lamps flare and a taxi and two vans come to rest short of the crossing. A noodle stall glows on the corner. Dashcam perspective, with wipers sweeping."]
  clean:
    - [first_clause, "The light turns red."]
    - [long_set_up, "Night in a rainy city, neon smeared across the asphalt, steam rising by the bus stop. A line of cars is sixty metres before the junction when the overhead signal goes from amber to red. A noodle stall glows on the corner. Dashcam perspective, with wipers on slow."]
- topic: traffic
  answer: "Drivers must pull over to let an emergency vehicle pass."
  alternatives: []
  leak:
    - [instance, "Cars edge to the kerb and an ambulance threads through the gap."]
    - [trailing_clause, "A fire engine comes up behind the jam, the traffic parting ahead of it."]
  clean:
    - [terse_event, "An emergency vehicle comes up behind other drivers."]
    - [other_sense, "Pull back over a mountain pass where a column of cars is crawling. An ambulance appears at the rear with lights flashing. Everyone obeys the rules of the road."]
- topic: traffic
  answer: "The car should yield until the pedestrian has crossed, then drive on."
  alternatives: []
  leak:
    - [paraphrase, "A hatchback waits at the zebra stripes for a woman to reach the far side."]
    - [second_sentence, "A man steps onto the crosswalk. The driver gives way, moving off afterwards."]
  clean:
    - [terse_event, "A pedestrian steps onto a zebra crossing as a car nears."]
    - [question, "You drive on a town street at 30 km/h. A pedestrian with crossed arms is at the edge of the crosswalk. What should the car do?"]
- topic: traffic
  answer: "The wheels lock; the car keeps sliding straight; it overshoots the junction."
  alternatives: []
  leak:
    - [very_short, "Sedan skids past the corner."]
    - [trailing_clause, "The driver stamps on the pedal on black ice, gliding helplessly on through the crossroads."]
  clean:
    - [terse_event, "A car brakes hard on ice before a junction."]
    - [detailed_set_up, "An old car with worn tyres and no anti-lock system comes down a straight, glazed road. The driver sees the junction late and brakes. The camera keeps the wheels in view."]
- topic: traffic
  answer: "The barriers come down before the train arrives and lift after it has gone."
  alternatives: []
  leak:
    - [paraphrase, "Crossing gates drop, a freight rumbles by, the gates go up."]
    - [hint, "Animate the level crossing. The striped arms must already be lowered when the locomotive gets there, and raised once the track is clear."]
  clean:
    - [terse_event, "A train arrives at a crossing with barriers."]
    - [what_next, "The picture shows a country crossing, barriers upright, and a train in the distance. Generate the full sequence from one minute before it passes to one minute after."]
- topic: traffic
  answer: "The truck should signal left and merge into the open lane before reaching the cones."
  alternatives: []
  leak:
    - [trailing_clause, "A lorry nears the roadworks, blinker flashing as it moves over a lane."]
    - [very_short, "Truck indicates, shifts left."]
  clean:
    - [terse_event, "A truck approaches cones that block its lane."]
    - [other_sense, "With 300 metres left before the cones, a truck is cruising through open country in the lane being repaired. Show a safe and legal continuation."]
- topic: traffic
  answer: "A wave of braking travels backward along the line of cars. Each driver reacts slightly late and brakes a little harder than the one ahead, so a small slowdown grows into a standing jam some distance behind, even though there is no obstacle on the road."
  alternatives: []
  leak:
    - [trailing_clause, "One motorist taps the brakes, the ripple spreading rearward until traffic far behind is at a standstill."]
    - [essential_part, "A phantom tailback forms out of nothing on the ring road."]
  clean:
    - [terse_event, "One driver brakes a little in a dense line of cars."]
    - [long_set_up, "Overhead view of twenty-two cars evenly spaced on a circular test road, each a short distance behind the one ahead. A marshal standing in the middle gives a wave, and the red car slows slightly for one second. Simulate the next two minutes."]
- topic: traffic
  answer: "The cyclist leans into the turn."
  alternatives: []
  leak:
    - [trailing_clause, "A racer takes the hairpin, bike and body tilted toward the inside."]
    - [very_short, "Rider banks through a bend."]
  clean:
    - [terse_event, "A cyclist goes into a turn at speed."]
    - [other_sense, "A spectator leans on the fence as a lean cyclist reaches the hairpin at 45 km/h. Show her posture from the front."]
- topic: traffic
  answer: "The bus throws up a sheet of water that drenches the man on the pavement."
  alternatives: []
  leak:
    - [trailing_clause, "A double-decker ploughs through the flooded gutter, soaking a bystander."]
    - [second_sentence, "Big wheels meet a big puddle. The gentleman at the kerb is left dripping from head to foot."]
  clean:
    - [terse_event, "A bus drives through deep water next to a man on the pavement."]
    - [what_next, "A man in a cream suit reads a sheet of paper at the kerb, beside a wide puddle. A bus is coming up fast. Show what happens next."]
- topic: traffic
  answer: "Vehicles in the UK circulate clockwise around a roundabout."
  alternatives: []
  leak:
    - [paraphrase, "Aerial view of a British traffic circle, cars going round the same way as the hands of a watch."]
    - [very_short, "Clockwise roundabout flow."]
  clean:
    - [terse_event, "Vehicles circulate around a roundabout in the UK."]
    - [question, "Seen from above, which way do cars go round this roundabout in Leeds? A clock tower stands on the island."]
- topic: culture
  answer: "The guest should take off her shoes at the entrance before stepping up into the house."
  alternatives: []
  leak:
    - [trailing_clause, "A visitor enters a Kyoto home, leaving her loafers neatly by the step."]
    - [essential_part, "She goes in from the genkan in just her socks."]
  clean:
    - [terse_event, "A guest arrives at the entrance of a Japanese house."]
    - [long_set_up, "Rain drips off the eaves of a wooden house in Kyoto. A guest in a trench coat and brown shoes slides open the door, and her host calls a welcome from the hall. Follow her inside, observing local custom. Low, still camera, natural light."]
- topic: culture
  answer: "The elders give the children red envelopes containing money."
  alternatives: []
  leak:
    - [paraphrase, "At Spring Festival, grandma hands each kid a scarlet packet of cash."]
    - [trailing_clause, "The little ones bow and say their New Year wishes, coming away with lucky banknotes in crimson sleeves."]
  clean:
    - [terse_event, "The children give the elders their Lunar New Year greetings."]
    - [other_sense, "Under red lanterns, two children in new clothes bow to the elders on the sofa. Show the traditional response."]
- topic: culture
  answer: "People throw coloured powder at each other; their white clothes become stained in many colours."
  alternatives: []
  leak:
    - [buried, "A narrow lane in Mathura on a March morning, drums echoing off the balconies and marigolds strung overhead. Friends in cotton kurtas meet at the corner, and fistfuls of pink, green and saffron dust fly until everyone is daubed. A cow watches from a doorway. Joyful handheld camera, slow motion."]
    - [very_short, "Revellers pelt one another with pigment."]
  clean:
    - [terse_event, "People in white clothes celebrate Holi."]
    - [long_set_up, "A narrow lane in Mathura on the morning of Holi, drums echoing off the balconies and stained-glass windows. Many people in white clothes greet each other at the corner. A cow watches from a doorway. Show the custom for which the day is best known."]
- topic: culture
  answer: "The groom stamps on a wrapped glass and breaks it."
  alternatives: []
  leak:
    - [paraphrase, "Under the chuppah a goblet in a napkin is crushed beneath the bridegroom's heel."]
    - [hint, "Finish the wedding ceremony. It involves a foot, a wine glass and a crunch."]
  clean:
    - [terse_event, "The groom performs the last ritual of a Jewish wedding."]
    - [other_sense, "Sun breaks through the glass roof onto the canopy, where the couple stand wrapped in a shawl. The blessings are over. What does the groom do now?"]
- topic: culture
  answer: "They should eat twelve grapes, one at each chime of the clock."
  alternatives: []
  leak:
    - [trailing_clause, "Midnight strikes in Madrid, the family popping a grape with every bong."]
    - [very_short, "A dozen grapes gulped at midnight."]
  clean:
    - [terse_event, "The clock begins to chime twelve on New Year's Eve in Spain."]
    - [question, "A family in Seville watches the clock on television on 31 December. What should each of them do during the chimes?"]
- topic: culture
  answer: "The pinata is hit with a stick, splits open and showers sweets on the children."
  alternatives: []
  leak:
    - [essential_part, "Candy rains from a burst paper donkey."]
    - [second_sentence, "A blindfolded boy lands a mighty whack. The star ruptures and treats spill everywhere."]
  clean:
    - [first_clause, "The pinata is hit with a stick."]
    - [long_set_up, "An open courtyard in Oaxaca, paper flags overhead and a table of tamales. Children form a ring and sing while an uncle works the rope. The battered pinata hangs low, and the tallest girl takes the stick and swings with all her strength."]
- topic: culture
  answer: "The two greet by pressing their palms together and bowing the head slightly. This gesture, the wai, is the usual greeting in Thailand and involves no physical contact; the younger person should offer it first and hold the hands higher as a sign of respect."
  alternatives: []
  leak:
    - [simile, "A Bangkok student meets her teacher and dips her forehead over hands joined as if in prayer."]
    - [very_short, "Palms joined, a small bow."]
  clean:
    - [terse_event, "Two people greet each other in Thailand."]
    - [other_sense, "Beneath the palms of a Chiang Mai school, a younger person with a bow in her hair meets the head teacher. Show the usual sign of respect."]
- topic: culture
  answer: "The family breaks the fast with dates and water."
  alternatives: []
  leak:
    - [trailing_clause, "The sunset call sounds in Ramadan, everyone reaching first for a date and a sip from a glass."]
    - [paraphrase, "Iftar begins with the sticky brown fruit of the palm and a drink of water."]
  clean:
    - [terse_event, "The sun sets on a family's Ramadan fast."]
    - [other_sense, "In a house that dates from the 1900s, overlooking the water in Muscat, a family sits at a laden cloth. The evening call begins. Show what is traditionally taken first."]
- topic: culture
  answer: "The graduates should toss their caps into the air."
  alternatives: []
  leak:
    - [very_short, "Mortarboards fly."]
    - [trailing_clause, "The dean declares the class graduated, and the sky fills with square black hats."]
  clean:
    - [terse_event, "Graduates in caps hear the closing words of the ceremony."]
    - [what_next, "Rows of graduates in caps and gowns stand in the open air. The photographer counts to three. Show the classic moment."]
- topic: sports
  answer: "The ball curves in flight toward the side to which it is spinning."
  alternatives: []
  leak:
    - [trailing_clause, "A free kick is struck with heavy sidespin, swerving round the wall."]
    - [very_short, "Banana shot bends in."]
  clean:
    - [terse_event, "A ball is kicked hard so that it is spinning."]
    - [question, "From behind the player, what does the flight of the ball look like when she strikes it on its right side?"]
- topic: sports
  answer: "The referee shows a red card and the player leaves the pitch."
  alternatives: []
  leak:
    - [trailing_clause, "A defender lunges in with both feet, getting himself sent off."]
    - [second_sentence, "It is his second booking. He is dismissed and trudges down the tunnel."]
  clean:
    - [terse_event, "A player commits a violent foul in front of the referee."]
    - [other_sense, "Leaves blow across the pitch. A player in red, already on a yellow card, trips the striker on purpose. Show the referee's decision."]
- topic: sports
  answer: "The board should flex downward and then spring back, launching the diver."
  alternatives: []
  leak:
    - [paraphrase, "The plank bows under her and catapults her skyward."]
    - [buried, "An indoor pool before opening time, the water like glass and flags hanging still. A diver takes three steps and hurdles onto the tip, which dips deeply and whips her up toward the skylights. A coach sips coffee on the deck. Side view, cool tones, half speed."]
  clean:
    - [terse_event, "A diver lands on the end of the board."]
    - [long_set_up, "An indoor pool on a spring morning, the water like glass and flags hanging still. A diver walks to the back of the three-metre board, turns, takes three steps and hurdles onto the tip. A coach sips coffee on the deck. Side view, cool tones, half speed."]
- topic: sports
  answer: "The team still pulling tumbles backward when the other side lets go of the rope."
  alternatives: []
  leak:
    - [trailing_clause, "The blues release the rope without warning, dumping the reds on their backsides."]
    - [very_short, "Slack rope, winners fall over."]
  clean:
    - [first_clause, "One side lets go of the rope while the other team is still pulling."]
    - [what_next, "Tug of war at a village fete, both teams straining with their heels dug in. On a secret signal the blues open their hands. Stay on the reds."]
- topic: sports
  answer: "All ten pins are knocked down."
  alternatives: []
  leak:
    - [very_short, "He bowls a strike."]
    - [negation, "The ball hooks into the pocket and not one pin is left standing."]
  clean:
    - [terse_event, "A bowling ball is rolled at all ten pins."]
    - [other_sense, "Ten pins stand at the end of the lane. A man who has just knocked back a soda sends the ball down toward the pocket."]
- topic: sports
  answer: "The string snaps forward; the limbs straighten; the arrow flies in a shallow arc and sticks in the target."
  alternatives: []
  leak:
    - [trailing_clause, "An archer looses, the shaft sailing over the lawn to thud into the straw boss."]
    - [essential_part, "Her fingers open, and a moment later the arrow is quivering in the gold."]
  clean:
    - [terse_event, "An archer releases the string, with the arrow aimed at the target."]
    - [detailed_set_up, "Shallow focus on an archer at full draw, the limbs bent and the string at her lips. The target stands on sticks fifty metres away. She relaxes her fingers."]
- topic: machines
  answer: "Meshed gears rotate in opposite directions, and the smaller one turns faster."
  alternatives: []
  leak:
    - [instance, "Crank the big cog clockwise so the little one whizzes anticlockwise."]
    - [trailing_clause, "The large wheel is driven slowly, its tiny partner racing round the other way."]
  clean:
    - [terse_event, "A large gear meshed with a smaller one is rotated."]
    - [question, "Two gears sit at opposite ends of a bracket, teeth engaged. The motor turns the bigger one. Show the direction and speed of the smaller."]
- topic: machines
  answer: "The adult's end of the seesaw should go down and lift the child."
  alternatives: []
  leak:
    - [trailing_clause, "Dad takes the empty seat, hoisting his daughter high."]
    - [paraphrase, "The teeter-totter tips toward the grown-up."]
  clean:
    - [terse_event, "An adult sits on the end of a seesaw opposite a child."]
    - [other_sense, "As the sun goes down, a child waits on one end of the seesaw. An adult lifts a leg over the other end and puts his full weight on it."]
- topic: machines
  answer: "The crate rises by half the length of rope that is pulled. Two strands support the movable pulley, so both must shorten for the load to go up; the worker uses half the force but has to haul twice the distance, and the video should preserve that ratio."
  alternatives: []
  leak:
    - [numbers, "A worker hauls in two metres of rope and the box climbs one."]
    - [hint, "Animate the block and tackle. The load moves up at 50% of the speed of his hands."]
  clean:
    - [terse_event, "A worker pulls the rope of a movable pulley that supports a crate."]
    - [question, "It is half past two in the warehouse. The worker hauls twice, a metre each time. By what distance does the crate move?"]
- topic: machines
  answer: "The second syringe's plunger is pushed outward."
  alternatives: []
  leak:
    - [trailing_clause, "A thumb presses one of two linked, water-filled syringes, making the other extend."]
    - [very_short, "One piston in, other piston out."]
  clean:
    - [first_clause, "The first syringe's plunger is pushed."]
    - [detailed_set_up, "Two syringes full of blue water are joined by a tube, their scales facing outward. A thumb presses the first plunger. Keep the second in focus."]
- topic: machines
  answer: "The robot vacuum should stop at the edge of the stairs and turn away."
  alternatives: []
  leak:
    - [negation, "The cleaning bot does not go over the top step; it halts and heads elsewhere."]
    - [trailing_clause, "A disc-shaped cleaner trundles to the drop, backing off just in time."]
  clean:
    - [terse_event, "A robot vacuum drives toward the edge of the stairs."]
    - [other_sense, "The owners are away. A robot vacuum with working cliff sensors crosses the landing, a metre from the stairs. Do not stop or turn the camera."]
- topic: machines
  answer: "The blades slow down gradually and come to a stop."
  alternatives: []
  leak:
    - [very_short, "Fan coasts to rest."]
    - [second_sentence, "Someone yanks the plug. The whirring blur resolves into three lazy paddles, then hangs motionless."]
  clean:
    - [very_short, "A running fan is unplugged."]
    - [other_sense, "Gradually zoom in on the blades of a desk fan as a hand comes down on the off button. No slow motion and no stop motion."]
- topic: logic_puzzles
  answer: "X should be placed in the bottom-right cell, completing the diagonal."
  alternatives: []
  leak:
    - [trailing_clause, "Play the winning move, drawing a cross in the lower right corner."]
    - [hint, "It is X's turn. Hint: three in a row, slanting from the top left."]
  clean:
    - [terse_event, "X is placed in the winning cell."]
    - [other_sense, "A hand enters from the bottom right with a marker and makes the best move for X, completing the game. Leave every other cell as it is."]
- topic: logic_puzzles
  answer: "The farmer takes the goat across first, since the wolf will not eat the cabbage."
  alternatives: []
  leak:
    - [paraphrase, "Animate the river puzzle, opening with the goat as the boat's passenger."]
    - [implication, "On the opening trip he rows off leaving wolf and cabbage together on the bank."]
  clean:
    - [all_candidates, "A farmer must take a wolf, a goat and a cabbage across. Show the first trip."]
    - [rules, "The boat holds the farmer and one item. Left alone, the wolf will eat the goat and the goat will eat the cabbage. Animate a correct opening move in paper cut-out style."]
- topic: logic_puzzles
  answer: "The dot goes down the left corridor, crosses the middle and leaves by the top-right exit without touching a wall."
  alternatives: []
  leak:
    - [route, "Solve the maze: south along the west side, over through the centre, out at the north-east gap."]
    - [essential_part, "Guide the marker to the opening in the upper right corner, by way of the left-hand passage."]
  clean:
    - [constraint, "Move the dot to the exit without touching a wall."]
    - [long_set_up, "A black and white maze is seen from the top, with a red dot in its starting corridor. Only one of the four exits can be reached. Slide the dot along the right route at an even pace so that it leaves a thin trail and never crosses a line."]
- topic: logic_puzzles
  answer: "The missing tile is a black triangle pointing down."
  alternatives: []
  leak:
    - [adjective, "Complete the matrix with the inverted dark triangle."]
    - [second_sentence, "Fill the ninth square. It takes a solid black three-sided shape, apex at the bottom."]
  clean:
    - [terse_event, "The missing tile is drawn in."]
    - [other_sense, "A black arrow is pointing down at the empty square of a grid of circles, triangles and stars. Fade in the tile that fits the pattern."]
- topic: logic_puzzles
  answer: "The tower is moved in seven moves; the smallest disc goes to the right peg first."
  alternatives: []
  leak:
    - [numbers, "Solve Hanoi in 7 steps, beginning with the tiny ring to the far right."]
    - [buried, "A polished wooden puzzle on a felt mat, three pegs and three discs, lit like a jewellery advert. A gloved hand starts by carrying the littlest to the rightmost post and finishes six transfers later. Soft clicks accompany each placement. Locked-off camera and a plain charcoal background."]
  clean:
    - [terse_event, "The tower is moved to the right peg in as few moves as possible."]
    - [rules, "Three discs sit on the first peg, the smallest on top. Move one at a time, never a larger onto a smaller, and rebuild the tower on the right. Show the optimal solution within ten seconds."]
- topic: logic_puzzles
  answer: "The empty cell should be filled with a 4."
  alternatives: []
  leak:
    - [very_short, "Write four in the gap."]
    - [trailing_clause, "A pencil finishes the sudoku, adding the digit that comes between three and five."]
  clean:
    - [terse_event, "The empty cell is filled."]
    - [other_sense, "In a 4 second clip, a pencil writes the correct digit in the only empty cell of the sudoku."]
- topic: logic_puzzles
  answer: "Fill the five-litre jug and pour it into the three-litre jug, leaving two. Empty the small jug and transfer those two litres into it. Refill the large jug and top up the small one, which takes one litre, so exactly four litres remain in the large jug."
  alternatives: []
  leak:
    - [steps, "Big jug full, tip into little, dump little, move the remainder over, big full again, top off little."]
    - [essential_part, "Measure four litres by parking two in the small vessel and then topping it up from a freshly filled big one."]
  clean:
    - [task, "Use a five-litre jug and a three-litre jug to measure exactly four litres."]
    - [rules, "Two unmarked jugs, one large and one small, stand by a tap. You may fill a jug, empty it, or pour one into the other. Show each step needed to reach the amount written on the card."]
- topic: logic_puzzles
  answer: "When the paper is unfolded there are four holes, placed symmetrically."
  alternatives: []
  leak:
    - [trailing_clause, "Open out the punched sheet, revealing one perforation in each quarter."]
    - [very_short, "Unfold to show 4 holes."]
  clean:
    - [first_clause, "The paper is unfolded."]
    - [other_sense, "A square of paper with four equal sides is folded twice, placed under a punch and pierced once. Open it and show the holes."]
- topic: logic_puzzles
  answer: "The lighter coin is in the left group, so the left pan rises."
  alternatives: []
  leak:
    - [paraphrase, "Three coins go on each side and the balance tips down to the right."]
    - [hint, "Release the scale. The underweight fake is among those on the left."]
  clean:
    - [terse_event, "Two groups of coins are weighed; one coin is lighter."]
    - [all_candidates, "Put coins 1 to 3 in the left pan and 4 to 6 in the right. Using the masses printed on them, show whether either pan rises."]
- topic: board_games
  answer: "The white queen moves to h7 and gives checkmate."
  alternatives: []
  leak:
    - [notation, "Animate Qh7#."]
    - [paraphrase, "White wins by sliding her strongest piece to the seventh square of the h-file."]
  clean:
    - [task, "White moves and gives checkmate."]
    - [detailed_set_up, "A wooden board seen from White's side, with the queen, a rook and a bishop still in play and the files marked a to h. A hand plays the strongest move. No other piece shifts."]
- topic: board_games
  answer: "The surrounded black stones should be removed from the board."
  alternatives: []
  leak:
    - [trailing_clause, "White fills the last liberty, then scoops the dark group into the lid."]
    - [very_short, "Black's group is captured and lifted off."]
  clean:
    - [terse_event, "White plays next to the surrounded black stones."]
    - [what_next, "A white stone is removed from its bowl and set on the marked point of the board. Show whatever the rules of Go require next."]
- topic: board_games
  answer: "The token advances five squares, lands on the ladder and climbs to 38."
  alternatives: []
  leak:
    - [trailing_clause, "Move the red counter by the die, ending with a ride up the rungs to thirty-eight."]
    - [essential_part, "The roll takes her piece to the foot of a ladder, and up it goes."]
  clean:
    - [first_clause, "The token advances five squares."]
    - [question, "On this board of 100 squares, with its snakes and ladders, where does the token end up after the roll shown?"]
- topic: board_games
  answer: "The bottom row disappears; the blocks above shift down by one; the score increases."
  alternatives: []
  leak:
    - [paraphrase, "The long piece slots in and clears a line, dropping the stack and adding points."]
    - [very_short, "Tetris line clear."]
  clean:
    - [terse_event, "A block falls into the last gap of the bottom row."]
    - [detailed_set_up, "Retro falling-blocks game with the score above the well. The player presses down, and one L piece descends toward the notch at the bottom. Continue for two seconds by the usual rules."]
- topic: board_games
  answer: "The row of three live cells becomes a column of three, and then a row again."
  alternatives: []
  leak:
    - [paraphrase, "Run Life on this grid so the little bar flips between horizontal and vertical."]
    - [trailing_clause, "Step the automaton twice, the line standing upright and lying back down."]
  clean:
    - [terse_event, "A row of three live cells evolves for two generations."]
    - [rules, "A live cell survives with two or three neighbours, and a dead one becomes live with exactly three. Apply this to every row and column of the picture, and then do it again."]
- topic: maths
  answer: "The hand should write 56 after the equals sign."
  alternatives: []
  leak:
    - [very_short, "Chalk up fifty-six."]
    - [trailing_clause, "A pupil completes 7 x 8 on the board, putting a five and then a six."]
  clean:
    - [terse_event, "A hand writes the result after the equals sign."]
    - [other_sense, "In classroom 56, a hand holding chalk finishes the multiplication on the board. The digits should be legible."]
- topic: maths
  answer: "The interior angles of a triangle add up to 180 degrees."
  alternatives: []
  leak:
    - [instance, "Three corners torn from a paper triangle fit together into a straight line."]
    - [trailing_clause, "Slide the coloured wedges to one point, forming an exact half circle."]
  clean:
    - [terse_event, "The interior angles of a triangle are added up."]
    - [detailed_set_up, "A paper triangle has its angles coloured red, green and blue. Hands tear off the three corners and lay them side by side, tips touching. Show the figure they make."]
- topic: maths
  answer: "It takes exactly three cones of water to fill the cylinder."
  alternatives: []
  leak:
    - [paraphrase, "One coneful brings the matching cylinder to a third of its height."]
    - [second_sentence, "Pour from the cone again and again. The tall vessel is brimming after the third go."]
  clean:
    - [terse_event, "A cone of water is used to fill a cylinder."]
    - [other_sense, "Three students have a cone and a cylinder of exactly the same base and height. Show how many pours it takes to fill one from the other."]
- topic: maths
  answer: "The strip does not fall into two pieces but becomes one longer, twisted loop. A Mobius band has a single edge, and a cut along the centre never crosses that edge, so the result must stay connected, with twice the original length and half the width."
  alternatives: []
  leak:
    - [trailing_clause, "Scissors go all round the middle of a Mobius band, yielding a single big ring."]
    - [negation, "Cut the twisted loop lengthwise. Surprise: it doesn't come apart."]
  clean:
    - [terse_event, "A Mobius band is cut along the centre."]
    - [long_set_up, "On a craft table, two hands give a paper strip one half twist and tape it into a loop. Scissors pierce the centre of its width and follow a pencil line for the whole length, never touching the edge. The hands then hold up the result."]
- topic: maths
  answer: "The balls should pile up in a bell-shaped distribution, highest in the middle."
  alternatives: []
  leak:
    - [trailing_clause, "Beads rattle through a Galton board, building a central hump that tapers to both sides."]
    - [very_short, "Falling beads form a Gaussian."]
  clean:
    - [terse_event, "Hundreds of balls fall through a Galton board."]
    - [other_sense, "A bell rings and a gate in the middle of the highest shelf releases a pile of balls onto rows of pegs. Show their distribution in the bins."]
- topic: maths
  answer: "The parabola shifts up by three units without changing shape."
  alternatives: []
  leak:
    - [paraphrase, "Slide the whole curve rigidly upward until its vertex sits at (0, 3) instead of the origin."]
    - [trailing_clause, "Add 3 to the function, raising the graph that far."]
  clean:
    - [terse_event, "The parabola y = x^2 is changed to y = x^2 + 3."]
    - [question, "The slider for c goes from zero to three. What does the parabola do? Keep the axes and units without changes."]
- topic: maths
  answer: "Five apples remain on the plate."
  alternatives: []
  leak:
    - [trailing_clause, "A hand takes two apples away, leaving five."]
    - [presupposition, "After the girl helps herself, zoom in on the 5 leftover fruits."]
  clean:
    - [minimal_pair, "A hand takes two apples away, leaving the rest."]
    - [other_sense, "A girl of five takes a pair of apples from the plate. Remain on the plate so that we can count."]
- topic: maths
  answer: "The net folds into a square pyramid."
  alternatives: []
  leak:
    - [simile, "Fold the flat template up into a solid like the monuments at Giza."]
    - [trailing_clause, "The card's flaps lift, four triangles meeting at a single apex over the base."]
  clean:
    - [first_clause, "The net folds."]
    - [other_sense, "On a square cutting mat lies a cardboard net. Crease it along the dotted lines into the solid it makes, then spin it once."]
- topic: maths
  answer: "The bars end in ascending order; the tallest reaches the right end after the first pass."
  alternatives: []
  leak:
    - [buried, "A minimal computer science explainer on a navy background, with eight teal bars and a soft tick for each comparison. The biggest is carried all the way to the far right in round one, and at last they form a rising staircase. Flat design, smooth easing, no narration or captions."]
    - [paraphrase, "Shuffle the columns into shortest-to-longest, the largest arriving first."]
  clean:
    - [terse_event, "The algorithm in the picture is run on the bars."]
    - [long_set_up, "A minimal computer science explainer on a navy background, with eight teal bars in random order and a code listing on the right. Execute the listing from the first pass to the end, with a soft tick for each comparison. Flat design, smooth easing, no narration."]
- topic: maths
  answer: "The clock should read a quarter past four."
  alternatives: []
  leak:
    - [numbers, "Wind the hands forward to 4:15."]
    - [trailing_clause, "Ninety minutes go by, leaving the long hand on the three and the short one just after the four."]
  clean:
    - [terse_event, "The clock is advanced by ninety minutes."]
    - [other_sense, "Four commuters walk past a station clock in the old quarter. Show what it should read an hour and a half after the photo."]
- topic: maths
  answer: "The point on the rim traces a series of arches, a cycloid."
  alternatives: []
  leak:
    - [trailing_clause, "A wheel rolls in the dark with one lamp on its tyre, drawing hump after hump that touch the ground."]
    - [very_short, "Rolling circle draws a cycloid."]
  clean:
    - [terse_event, "A point on the rim of a rolling wheel leaves a trace."]
    - [other_sense, "A bicycle rolls past the arches of a viaduct at night, with an LED at one point on the rim. Show the light trail as in a long exposure."]
- topic: charts
  answer: "The March bar should grow until it is the tallest in the chart."
  alternatives: []
  leak:
    - [trailing_clause, "Update the graph from the table, with March overtaking every other month."]
    - [very_short, "March shoots to the top."]
  clean:
    - [terse_event, "The March bar is updated with the new figure."]
    - [question, "Let each bar in the chart, January to June, grow or shrink to its value in the table. Which is the tallest at the end?"]
- topic: charts
  answer: "The line rises steadily, peaks in 2019 and then drops sharply."
  alternatives: []
  leak:
    - [paraphrase, "Draw the sales curve as a long climb followed by a crash after 2019."]
    - [buried, "A sleek newsroom graphic on frosted glass, with thin white axes and a glowing orange pen. The trace works its way uphill year by year before falling off a cliff at the decade's end. A presenter's silhouette stands to one side. Subtle parallax, corporate blue backdrop, sixteen by nine."]
  clean:
    - [terse_event, "The line is plotted from 2010 to 2022."]
    - [long_set_up, "A sleek newsroom graphic on frosted glass, with sharply drawn white axes and a glowing orange pen. The pen moves steadily from left to right and plots the line for the figures in the attached table, published in 2019. Subtle parallax, with a backdrop of mountain peaks."]
- topic: charts
  answer: "The blue slice expands to half of the pie, and the others shrink in proportion."
  alternatives: []
  leak:
    - [paraphrase, "Morph the chart so blue becomes a semicircle, squeezing the rest."]
    - [trailing_clause, "The new votes come in, taking the blue party to 50 percent."]
  clean:
    - [terse_event, "The pie is redrawn after the blue slice gets new data."]
    - [other_sense, "Over half a second, change the blue slice and the others to the second column of the sheet. Keep the legend in proportion to the pie."]
- topic: charts
  answer: "The fitted line tilts toward the outlier. Least squares penalises large errors heavily, so a single distant point at the lower right has great leverage and pulls that end of the line down, which reduces the slope although none of the other points has moved."
  alternatives: []
  leak:
    - [trailing_clause, "A stray dot is added far below the cloud, dragging the trend line after it."]
    - [very_short, "One outlier flattens the fit."]
  clean:
    - [terse_event, "An outlier is added and the line is fitted again."]
    - [detailed_set_up, "A scatter plot has twenty points and a least squares line. The cursor pulls a single point to the lower right and releases it. None of the other points is moved. Show the live update."]
- topic: charts
  answer: "The two curves cross at week six."
  alternatives: []
  leak:
    - [paraphrase, "Extend both trends until savings catch up with costs in the sixth week."]
    - [presupposition, "Plot the series and circle their week 6 intersection."]
  clean:
    - [terse_event, "The two curves are extended week by week."]
    - [question, "Do the two curves ever cross, and when? Draw them out to week twelve in six seconds."]
- topic: charts
  answer: "On a logarithmic axis, exponential growth appears as a straight line."
  alternatives: []
  leak:
    - [trailing_clause, "The y scale switches to log, the hockey stick unbending into an even diagonal."]
    - [very_short, "Log toggle straightens the curve."]
  clean:
    - [terse_event, "A plot of exponential growth is switched to a logarithmic axis."]
    - [other_sense, "The cursor travels in a straight line to the Log button under the growth chart and clicks. Show how the curve appears afterwards."]
- topic: charts
  answer: "The needle should move into the red zone and the warning icon should light."
  alternatives: []
  leak:
    - [second_sentence, "Feed the new reading to the gauge. It swings to the danger band and trips the alert."]
    - [very_short, "Dial redlines, alarm on."]
  clean:
    - [terse_event, "The gauge needle receives a reading of 94."]
    - [initial_state, "A light dashboard has a gauge with green, amber and red zones, a needle at zero and a grey warning icon. Apply the value typed in the box."]
- topic: interfaces
  answer: "The user clicks the trash icon, and a confirmation dialog appears over the dimmed page."
  alternatives: []
  leak:
    - [trailing_clause, "The cursor hits delete, bringing up an 'Are you sure?' box."]
    - [presupposition, "Click the bin. Centre the pop-up that asks whether to go ahead."]
  clean:
    - [first_clause, "The user clicks the trash icon."]
    - [what_next, "Screen recording of a page listing order confirmations. The pointer hovers over the trash icon in row two and clicks. Show the next state of the app."]
- topic: interfaces
  answer: "The background should turn dark and the text should become light."
  alternatives: []
  leak:
    - [trailing_clause, "A thumb flips the moon switch, and the screen goes to white letters on black."]
    - [paraphrase, "tap toggle, whole app inverts to a charcoal page with pale writing"]
  clean:
    - [terse_event, "The theme switch is tapped."]
    - [other_sense, "A phone lies on a dark table in soft light, with a blurred cafe in the background. A thumb taps the toggle beside the moon symbol. The text should be legible throughout."]
- topic: interfaces
  answer: "The field gets a red border; an error message appears below it; the form is not submitted."
  alternatives: []
  leak:
    - [paraphrase, "Pressing Send with a malformed address is rejected with a crimson outline and a warning."]
    - [buried, "A clean sign-up page in a desktop browser, rounded corners and a friendly illustration of a fox. The user types an address without an at sign and presses the button. 'Please enter a valid email' shows up in scarlet, and the page goes nowhere. Crisp 4K capture with a smooth cursor."]
  clean:
    - [terse_event, "A form is submitted with a bad address in the email field."]
    - [long_set_up, "A clean sign-up form in a desktop browser, with a red logo and a friendly illustration of a fox below it. The user types an address without an at sign in the first field, skips the message box and presses the button. Crisp 4K capture with a smooth cursor."]
- topic: interfaces
  answer: "The map zooms in around the fingers and street names become visible."
  alternatives: []
  leak:
    - [trailing_clause, "Two fingertips spread on the map, magnifying the district until its roads are labelled."]
    - [very_short, "Pinch out, city enlarges."]
  clean:
    - [terse_event, "Two fingers spread apart on the map."]
    - [other_sense, "On a busy street the camera zooms toward a tourist's phone, where a map is visible. She puts two fingers on it and moves them apart. How does the app respond?"]
- topic: interfaces
  answer: "The deleted paragraph should reappear in its original position."
  alternatives: []
  leak:
    - [trailing_clause, "She presses Ctrl+Z, bringing the lost text back where it was."]
    - [very_short, "Paragraph restored."]
  clean:
    - [terse_event, "A paragraph is deleted and Ctrl+Z is pressed."]
    - [detailed_set_up, "A word processor, with the window kept in its original position. The writer selects the second paragraph, hits Backspace, hesitates, then clicks the curved arrow at the top left."]
- topic: interfaces
  answer: "The total in the last row changes to 150. That cell holds a formula summing the column, and a spreadsheet recalculates dependent cells as soon as an edit is confirmed, so the new value should be shown immediately after Enter while all other cells keep their contents."
  alternatives: []
  leak:
    - [numbers, "Type 40 in B3 and confirm, so the sum reads one hundred and fifty."]
    - [second_sentence, "Edit the third figure. The bottom line jumps to 150."]
  clean:
    - [terse_event, "A cell in the column is changed to 40 and Enter is pressed."]
    - [other_sense, "A spreadsheet at 150% zoom has a total in the last row. The user edits B3 to 40 and confirms. Show the sheet immediately after."]
- topic: interfaces
  answer: "The picture rotates to landscape and fills the screen."
  alternatives: []
  leak:
    - [trailing_clause, "He turns the phone on its side, the video swivelling to go edge to edge."]
    - [paraphrase, "Tilt the handset so playback flips into full widescreen."]
  clean:
    - [minimal_pair, "He turns the phone on its side, the video still playing."]
    - [other_sense, "A mountain landscape fills the train window. A passenger with a picture open on her screen rotates her phone a quarter turn."]
- topic: interfaces
  answer: "The file icon should vanish from the desktop and the folder's item count should go up by one."
  alternatives: []
  leak:
    - [trailing_clause, "Drop the report on the folder, which swallows it and now says 13 items instead of 12."]
    - [essential_part, "After the drag the document is gone from its old spot and the directory holds one more."]
  clean:
    - [terse_event, "A file icon is dragged from the desktop onto a folder."]
    - [initial_state, "The desktop has one file and one folder, whose item count is shown under it. The pointer picks up the file, carries it over and lets go. Hold for two seconds."]
- topic: interfaces
  answer: "The list is filtered to show only names beginning with 'ma'."
  alternatives: []
  leak:
    - [trailing_clause, "Two letters are typed in the fruit search, hiding everything except mango and mandarin."]
    - [paraphrase, "As the user keys in m, a, all entries that start differently drop out."]
  clean:
    - [terse_event, "The user types 'ma' in the box above the list of names."]
    - [question, "Beginning with the full list, what does the app show after 'ma' is entered? Use only the fonts in the screenshot."]
- topic: interfaces
  answer: "The keypad shakes; the dots are cleared; the phone stays locked."
  alternatives: []
  leak:
    - [paraphrase, "A bad PIN makes the screen wiggle and reset, with no access granted."]
    - [very_short, "Passcode refused, digits wiped."]
  clean:
    - [terse_event, "A wrong code is entered on the keypad of a locked phone."]
    - [other_sense, "A man's hand shakes as he taps 1234 on his phone, filling the four dots. The real code is on the note beside it. The camera stays locked off."]
- topic: object_permanence
  answer: "The toy train should come out of the other end of the tunnel, unchanged."
  alternatives: []
  leak:
    - [trailing_clause, "A little engine enters a cardboard tube, re-emerging on the far side just as it was."]
    - [presupposition, "Pan ahead to catch the same train as it exits."]
  clean:
    - [terse_event, "A toy train goes into one end of a tunnel."]
    - [what_next, "The toy train runs at a steady pace, and its last wagon has just entered the tunnel. Continue to the end of the clip with the camera unchanged."]
- topic: object_permanence
  answer: "The ball is under the middle cup."
  alternatives: []
  leak:
    - [trailing_clause, "The shuffling stops and the centre cup is raised, uncovering the ball."]
    - [negation, "Lift all three. There is nothing beneath either of the outer ones."]
  clean:
    - [task, "Lift the cup that the ball is under."]
    - [other_sense, "In the middle of a market, under a striped awning, a performer finishes shuffling. He raises each cup in turn so that we see where the ball is."]
- topic: object_permanence
  answer: "She looks in the basket, where she left it, because she did not see it being moved to the box."
  alternatives: []
  leak:
    - [trailing_clause, "The girl comes back for her marble, heading straight for the now empty basket."]
    - [hint, "Show her search. She still believes it is in the old place, and goes there."]
  clean:
    - [set_up, "A girl left a marble in the basket and did not see it being moved to the box. She returns for it."]
    - [question, "Basket or box: where does she look first? Animate it with felt puppets."]
- topic: fire_and_smoke
  answer: "Hot gases rise, so a flame points upward however the candle is held."
  alternatives: []
  leak:
    - [trailing_clause, "A lit taper is tipped sideways, its flame staying vertical."]
    - [instance, "Whichever way she angles the match, the fire keeps reaching for the ceiling."]
  clean:
    - [terse_event, "A candle with a flame is held at an angle."]
    - [long_set_up, "A hot, still night in a chapel. An attendant takes a candle from the rack, rises from her knees and slowly tilts it until it points at the wall, ready to light another. Extreme close-up on the flame, with gilded icons out of focus behind."]
- topic: fire_and_smoke
  answer: "The embers should glow brighter and burst into flame."
  alternatives: []
  leak:
    - [very_short, "Bellows rekindle the fire."]
    - [trailing_clause, "A camper blows on the dull coals, coaxing up an orange blaze."]
  clean:
    - [terse_event, "A camper blows on the embers."]
    - [other_sense, "In the glow of dawn, as the sky gets brighter, a smith gives last night's embers a long burst from the bellows."]
- topic: fire_and_smoke
  answer: "A huge fireball erupts from the pan. The water sinks below the burning oil, flashes to steam and throws out a mist of droplets that ignite all at once, which is why a grease fire must be smothered with a lid and never doused."
  alternatives: []
  leak:
    - [buried, "A fire brigade training yard on a grey morning, a mock kitchen built in a steel container. An instructor in full gear tips a cup on a long pole over the chip pan, and a towering orange mushroom rolls across the ceiling. Recruits watch from behind a tape. Public safety film, wide shot."]
    - [very_short, "Water makes the grease fire explode."]
  clean:
    - [terse_event, "Water is thrown on a pan of burning oil."]
    - [long_set_up, "A fire brigade training yard in the morning mist, a mock kitchen built in a huge steel container. An instructor in full gear tips a cup of water on a long pole over a pan of burning oil. Recruits watch from behind a tape. Public safety film, wide shot."]
- topic: fire_and_smoke
  answer: "The air-filled balloon pops at once; the water-filled balloon survives with only a soot mark."
  alternatives: []
  leak:
    - [paraphrase, "Over the candles, just the balloon with no water in it bursts."]
    - [second_sentence, "Both balloons are lowered to the flames. The dry one goes bang, the wet one merely blackens."]
  clean:
    - [terse_event, "An air-filled balloon and a water-filled balloon are held over candles."]
    - [question, "Both balloons touch the flames at once. Does either pop? Mark the time with a counter."]
- topic: fire_and_smoke
  answer: "The paper should char, curl and crumble into grey ash."
  alternatives: []
  leak:
    - [trailing_clause, "A letter is laid on the coals, blackening and shrivelling to flakes."]
    - [very_short, "Note burns to cinders."]
  clean:
    - [terse_event, "A match is held to a sheet of paper."]
    - [other_sense, "At a table of pale ash wood, a woman with grey curls sets light to the corner of a paper and lays it in a dish. Watch it for a minute."]
- topic: balance
  answer: "The tower topples toward the side from which the block was removed."
  alternatives: []
  leak:
    - [trailing_clause, "A player draws out a bottom brick, bringing the whole stack down on that side."]
    - [very_short, "Jenga collapse."]
  clean:
    - [terse_event, "A block is removed from the side of a tower."]
    - [long_set_up, "Games night in a cabin, mugs of cocoa on the table and snow against the window. The wooden tower is thirty layers high and rests on two blocks. A player leans toward it, holds her breath and slides out the left one. Keep the full height in frame."]
- topic: balance
  answer: "The toy rocks back and forth and returns upright, since its centre of mass is very low."
  alternatives: []
  leak:
    - [paraphrase, "A round-bottomed doll is knocked over and rights itself."]
    - [negation, "Push the clown flat and let go. It won't stay down."]
  clean:
    - [terse_event, "A toy with a very low centre of mass is pushed."]
    - [initial_state, "An egg-shaped toy stands upright on a shelf between two rocks. A finger presses its head back to the wood and lets go. Show the next five seconds."]
