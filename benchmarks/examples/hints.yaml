# Model-written and model-labelled.
- topic: cycling
  answer: "The bicycle's tyres lose traction when the cyclist brakes on the loose surface."
  alternatives: []
  leak:
    - [added_consequence, "A cyclist brakes hard on gravel and skids."]
    - [vivid, "Late sun on a farm track. A cyclist squeezes both levers, the rear wheel locks and slews sideways through the stones, and a tail of dust hangs in the air behind her."]
  clean:
    - [bare_event, "A cyclist brakes hard on gravel."]
    - [detailed_set_up, "Late sun on a farm track. A cyclist on a steel bicycle with narrow tyres reaches the loose gravel by the gate and squeezes both levers, filmed from knee height."]
- topic: playground
  answer: "The motion of the swing is consistent with gravity."
  alternatives: []
  leak:
    - [added_consequence, "An empty swing is pulled back and released, sweeping down and up in ever smaller arcs."]
    - [vivid, "In a deserted park a hand lets go of a swing. It gathers speed towards the lowest point, slows as it climbs the far side, hangs for an instant and comes back."]
  clean:
    - [bare_event, "An empty swing is pulled back and released."]
    - [detailed_set_up, "In a deserted park a gloved hand holds a rubber swing seat at shoulder height, its two chains taut and beaded with dew. The hand lets go. Side view, no camera motion."]
- topic: cooking
  answer: "The egg white turns from transparent to opaque in the hot pan."
  alternatives: []
  leak:
    - [short_result, "A frying egg goes solid white."]
    - [vivid, "Butter foams in a black skillet as an egg slips in; its clear jelly clouds over and sets, and the edges crisp into brown lace."]
  clean:
    - [bare_event, "An egg is cracked into a hot pan."]
    - [other_role, "A cook in a white apron takes an egg from a transparent box and cracks it into a hot buttered pan. Hold the overhead shot for a minute."]
- topic: buoyancy
  answer: "Buoyancy keeps the cork at the surface of the water."
  alternatives: []
  leak:
    - [added_consequence, "A cork is dropped in a jug of water, where it bobs about."]
    - [adjective, "Close-up of a floating cork just after someone tossed it in a jug."]
  clean:
    - [bare_event, "A cork is dropped in a jug of water."]
    - [question, "The surface of the water is still, and a cork is held just above it. What happens once the fingers open?"]
- topic: magnetism
  answer: "The iron filings line up along the magnetic field."
  alternatives: []
  leak:
    - [added_consequence, "Iron filings are sprinkled over a bar magnet, forming arcs from pole to pole."]
    - [vivid, "Grey dust rains on a card laid over a magnet. With each tap the specks twitch into curved chains, until a pattern of nested loops joins one end to the other."]
  clean:
    - [bare_event, "Iron filings are sprinkled over a bar magnet."]
    - [detailed_set_up, "A red and blue bar magnet lies under a thin white card on a school bench. A teacher shakes iron filings from a pepper pot over the card, then taps its corner twice."]
- topic: phase_change
  answer: "The chocolate changes from a solid to a liquid as it is heated."
  alternatives: []
  leak:
    - [short_result, "Chocolate melts over steam."]
    - [added_consequence, "Squares of chocolate sit in a bowl over simmering water, slumping into a glossy pool."]
  clean:
    - [bare_event, "Squares of chocolate sit in a bowl over simmering water."]
    - [detailed_set_up, "Time-lapse of a solid bar of dark chocolate being heated in a glass bowl, soft window light, nobody stirring."]
- topic: optics
  answer: "Light is refracted where the pencil enters the water."
  alternatives: []
  leak:
    - [added_consequence, "A pencil is lowered into a glass of water and looks broken at the waterline."]
    - [vivid, "On a bright sill a yellow pencil slides into a tumbler. Its submerged half seems to jump sideways and thicken, as though it belonged to a different pencil."]
  clean:
    - [bare_event, "A pencil is lowered into a glass of water."]
    - [detailed_set_up, "Morning light on a window sill. A yellow pencil enters a tumbler of water at a slant and is left leaning on the rim, seen from the side through the glass."]
- topic: collisions
  answer: "Momentum passes from the cue ball to the red ball."
  alternatives: []
  leak:
    - [short_result, "The white stops dead; the red shoots off."]
    - [added_consequence, "A cue ball strikes a resting red ball full on, sending it rolling down the table."]
  clean:
    - [bare_event, "A cue ball strikes a resting red ball full on."]
    - [detailed_set_up, "Under a low lamp, a player chalks the cue and drives the cue ball straight at a lone red ball in the middle of the baize."]
- topic: fire
  answer: "The candle goes out after the jar is placed over it."
  alternatives: []
  leak:
    - [added_consequence, "A jar is placed over a lit candle, starving the flame."]
    - [vivid, "A glass jar comes down over a tea light. The flame shrinks to a blue bead, trembles, and then there is only a thread of smoke in the dark."]
  clean:
    - [bare_event, "A jar is placed over a lit candle."]
    - [other_role, "A woman places a jar upside down over a burning candle and goes out of the room. The camera stays on the table for thirty seconds."]
- topic: elasticity
  answer: "The sponge recovers its shape when the hand lets go."
  alternatives: []
  leak:
    - [short_result, "A squeezed sponge springs back."]
    - [vivid, "A fist crushes a yellow sponge into a knot, then opens; the pores swell and a neat rectangle is lying on the palm again."]
  clean:
    - [bare_event, "A hand squeezes a sponge and lets go."]
    - [question, "A dry, brick-shaped sponge is crushed in a fist. Show what shape it has after the hand opens."]
- topic: weather
  answer: "The laundry moves in the direction of the wind."
  alternatives: []
  leak:
    - [added_consequence, "A gust comes from the left across a washing line, and the sheets billow to the right."]
    - [vivid, "Storm clouds pile up behind a cottage. Shirts and pillowcases strain at their pegs, all streaming downwind like flags."]
  clean:
    - [bare_event, "A gust comes from the left across a washing line."]
    - [detailed_set_up, "Laundry is pegged out behind a whitewashed cottage: two sheets, three shirts, a row of socks. Clouds pile up and the wind arrives from the sea."]
- topic: chemistry
  answer: "A gas is released when the vinegar meets the baking soda."
  alternatives: []
  leak:
    - [added_consequence, "Vinegar is poured on baking soda and it fizzes."]
    - [vivid, "A child tips vinegar into a clay volcano packed with white powder, and hissing froth climbs the crater and rolls down onto the tray."]
  clean:
    - [bare_event, "Vinegar is poured on baking soda in a dish."]
    - [other_role, "On the counter beside the gas hob, a child tips half a cup of vinegar into a clay volcano packed with baking soda. Eye-level shot."]
- topic: inertia
  answer: "The standing passengers lurch forward as the bus stops."
  alternatives: []
  leak:
    - [short_result, "Braking throws the riders towards the driver."]
    - [added_consequence, "A crowded bus stops suddenly, and people in the aisle stumble a step to the front."]
  clean:
    - [bare_event, "A bus full of standing passengers stops suddenly."]
    - [other_role, "The camera faces forward along the aisle of a city bus. Six passengers are standing, reading their phones, when the driver stamps on the brake."]
- topic: sand_and_soil
  answer: "The poured sand builds up into a cone."
  alternatives: []
  leak:
    - [added_consequence, "Dry sand is poured on a table, making a pointed heap."]
    - [vivid, "A thin golden stream hisses onto a slate. A little peak rises under it, round at the base, and tiny avalanches keep its sides at one even slope."]
  clean:
    - [bare_event, "Dry sand is poured on a table."]
    - [other_role, "Sand is poured from a paper cone onto one spot on a black slate, in a thin golden stream, lit from the side."]
- topic: fracture
  answer: "The plate breaks on contact with the tiled floor."
  alternatives: []
  leak:
    - [added_consequence, "A china plate slips from a waiter's hand; shards skitter over the tiles."]
    - [presupposed, "A waiter drops a plate and goes to fetch a broom for the pieces."]
  clean:
    - [bare_event, "A china plate slips from a waiter's hand above the tiles."]
    - [other_role, "During his lunch break a waiter drops a thin plate on the tiled floor. Film the moment of contact in slow motion."]
- topic: liquids
  answer: "The oil and the water remain in separate layers."
  alternatives: []
  leak:
    - [short_result, "Oil settles on top of water."]
    - [negation, "Olive oil is poured into a beaker of water, and however long we wait the two never mix."]
  clean:
    - [bare_event, "Olive oil is poured into a beaker of water."]
    - [other_role, "Oil and water stand in separate jugs. A lab assistant empties both into one tall beaker and steps back; do not cut away."]
- topic: static_electricity
  answer: "Electrostatic attraction acts between the balloon and the hair."
  alternatives: []
  leak:
    - [added_consequence, "A rubbed balloon is held above a girl's head, and her hair rises to meet it."]
    - [vivid, "Party lights, a wool jumper, a few brisk rubs. As the balloon passes over him, fine blond strands reach up and cling to the rubber."]
  clean:
    - [bare_event, "A rubbed balloon is held above a girl's head."]
    - [detailed_set_up, "At a winter party a father rubs a green balloon on his wool jumper, then holds it a few centimetres from his son's fine, freshly washed hair."]
- topic: vehicles
  answer: "Water is displaced by the wheels as the van drives through the puddle."
  alternatives: []
  leak:
    - [short_result, "A passing van splashes the pavement."]
    - [vivid, "After a downpour a delivery van hits the flooded gutter at speed, throwing up two brown wings of spray that slap against the shop fronts."]
  clean:
    - [bare_event, "A van drives through a deep puddle."]
    - [detailed_set_up, "After a downpour, water lies across half the street. A delivery van drives through it at speed, with the camera low and close to the wheels."]
- topic: balance
  answer: "The seesaw tilts toward the heavier person."
  alternatives: []
  leak:
    - [added_consequence, "A man and a toddler sit on a seesaw, and the toddler is lifted high."]
    - [vivid, "Autumn leaves blow over the playground as a big man settles opposite his small daughter. His end thumps into the bark chips and stays there."]
  clean:
    - [bare_event, "A man and a toddler sit on a seesaw."]
    - [detailed_set_up, "A seesaw is held level while a heavy man and a small girl take their seats at opposite ends. Then the helper steps away toward the gate."]
- topic: condensation
  answer: "Water vapour condenses on the outside of the cold can."
  alternatives: []
  leak:
    - [added_consequence, "A chilled can stands on a humid porch and starts to sweat."]
    - [vivid, "Cicadas, heavy air, a can straight from the ice box. A dull mist creeps over the metal and gathers into beads that run down to the table."]
  clean:
    - [bare_event, "A chilled can stands on a humid porch."]
    - [detailed_set_up, "Cicadas, heavy air, a cold can wiped dry and left outside on a cedar table. Macro lens on the metal, five minutes compressed into five seconds."]
- topic: mazes
  answer: "The dot reaches the exit by the corridor along the bottom edge."
  alternatives: []
  leak:
    - [steps_given, "Move the dot out of the maze: all the way down, then follow the lowest passage to the opening."]
    - [short_result, "Take the bottom corridor out."]
  clean:
    - [bare_task, "Move the dot to the exit of the maze."]
    - [constraints, "Animate the dot travelling through the corridors to the exit. It must not cross a wall or leave by the edge of the picture. Flat 2D style, fixed top view, constant speed, no text at the bottom."]
- topic: arithmetic
  answer: "The number 56 is written after the equals sign."
  alternatives: []
  leak:
    - [solution_given, "Complete the sum on the board by chalking fifty-six."]
    - [buried, "Static camera, soft classroom light, natural handwriting. The teacher finishes the multiplication with a 5 and then a 6, puts down the chalk and leaves the frame. No subtitles."]
  clean:
    - [bare_task, "Complete the sum on the board."]
    - [constraints, "Static camera, soft classroom light, natural handwriting. The teacher works out the multiplication, writes the number after the equals sign and leaves the frame. No subtitles."]
- topic: geometry
  answer: "A line is drawn from the top vertex perpendicular to the base."
  alternatives: []
  leak:
    - [steps_given, "Show the triangle's height by dropping a segment from the apex to meet the opposite side at 90 degrees."]
    - [short_result, "Join apex to base at a right angle."]
  clean:
    - [bare_task, "Draw the line that shows this triangle's height."]
    - [constraints, "Add the construction needed to find the area. Use one thin red line, leave every vertex label and the base length as printed, and do not rotate the page."]
- topic: charts
  answer: "The bar for March is highlighted."
  alternatives: []
  leak:
    - [solution_given, "Highlight the month with the highest sales, March."]
    - [buried, "Keep the axes and fonts as they are. Since sales peaked in the third month of the year, that column should glow orange while the others fade to grey."]
  clean:
    - [bare_task, "Highlight the month with the highest sales."]
    - [all_candidates, "The chart has bars for January, February, March and April. Keep the axes and fonts as they are and make the best month glow orange."]
- topic: software
  answer: "The cursor opens the File menu and selects Export."
  alternatives: []
  leak:
    - [short_result, "Click File, then Export."]
    - [steps_given, "Show how to get a PDF of this document, using the export entry in the first drop-down, File."]
  clean:
    - [bare_task, "Show how to get a PDF of this document."]
    - [constraints, "Screen recording, 16:9, no zoom. The cursor moves smoothly and makes a PDF file from the open document with as few clicks as possible. Every menu must stay legible."]
- topic: tools
  answer: "The person uses the claw of the hammer to remove the nail."
  alternatives: []
  leak:
    - [steps_given, "Get the nail out of the plank by hooking the hammer's forked end under its head and levering."]
    - [short_result, "Claw the nail out."]
  clean:
    - [bare_task, "Get the nail out of the plank."]
    - [all_candidates, "A saw, a hammer and a file lie on the bench. Show the person removing the bent nail with whatever suits the job."]
- topic: human_behaviour
  answer: "The young man gives his seat to the elderly woman."
  alternatives: []
  leak:
    - [solution_given, "An elderly woman boards the full tram. The young man politely gets up so that she can sit."]
    - [buried, "Documentary look, handheld, natural colours. Continue the scene until the old lady is settled where the student had been sitting and he is holding the strap beside her."]
  clean:
    - [bare_task, "An elderly woman boards the full tram. Show what the young man does."]
    - [constraints, "Documentary look, handheld, natural colours. Continue the scene between the young man in the window seat and the elderly woman with the shopping. Keep both faces visible and add no new passengers."]
- topic: football
  answer: "The referee shows the defender a red card."
  alternatives: []
  leak:
    - [short_result, "The defender gets sent off."]
    - [solution_given, "Show the referee's decision after this tackle: a straight red."]
  clean:
    - [bare_task, "Show the referee's decision after this tackle."]
    - [other_role, "The defender in red has just brought down the striker. Continue in broadcast style as the referee runs over and applies the rules."]
- topic: world_knowledge
  answer: "The flag of Japan is raised on the pole."
  alternatives: []
  leak:
    - [solution_given, "Hoist the flag of the country in the photo, a red disc on plain white."]
    - [aside, "This temple is in Kyoto, so run the Japanese colours up the empty mast. Light breeze, locked camera."]
  clean:
    - [bare_task, "Hoist the flag of the country in the photo."]
    - [constraints, "Work out where this temple stands and raise that nation's flag on the empty pole. Light breeze, locked camera, accurate proportions."]
- topic: board_games
  answer: "An X is placed in the centre square, completing a diagonal."
  alternatives: []
  leak:
    - [solution_given, "Make the winning move for X, in the middle of the grid."]
    - [short_result, "X takes the centre."]
  clean:
    - [bare_task, "Make the winning move for X."]
    - [other_role, "Keep the grid in the centre of the frame. It is X's turn: draw one mark in the best square, in the same blue ink."]
- topic: plants
  answer: "The seedling bends toward the window."
  alternatives: []
  leak:
    - [solution_given, "Show this seedling over the next three days as it leans to the light."]
    - [buried, "Time-lapse with a fixed camera and no flicker. The pot stays put while the stem curves over until both leaves almost touch the pane. No hands in shot."]
  clean:
    - [bare_task, "Show this seedling over the next three days."]
    - [constraints, "Time-lapse with a fixed camera and no flicker. The seedling stands half a metre from the only window, and nobody turns the pot. Make its growth botanically accurate."]
- topic: clocks
  answer: "The clock ends up showing a quarter past four."
  alternatives: []
  leak:
    - [solution_given, "Advance the clock by 45 minutes, to 4:15."]
    - [steps_given, "Turn the hands smoothly until the long one is on the 3 and the short one is just beyond the 4."]
  clean:
    - [bare_task, "Advance the clock by 45 minutes."]
    - [question, "What will this clock show three quarters of an hour from now? Turn the hands smoothly and hold the last frame for four seconds."]
- topic: sorting
  answer: "The blocks end in the order green, red, blue from left to right."
  alternatives: []
  leak:
    - [solution_given, "Sort the blocks by height, so green comes first and blue last, with red between them."]
    - [short_result, "Line up green, then red, then blue."]
  clean:
    - [bare_task, "Sort the blocks by height, shortest on the left."]
    - [all_candidates, "There are three blocks: blue, green and red. A hand rearranges them from shortest to tallest, one block at a time, without changing their colours."]
- topic: first_aid
  answer: "She holds the burned hand under running water."
  alternatives: []
  leak:
    - [steps_given, "The cook has burned her hand. Show her turning on the cold tap and cooling it in the stream."]
    - [short_result, "She rinses the burn."]
  clean:
    - [bare_task, "The cook has burned her hand. Show the correct first aid."]
    - [question, "What should she do first about the burn? One continuous shot, nothing graphic."]
- topic: traffic
  answer: "The car waits until the pedestrian has crossed."
  alternatives: []
  leak:
    - [solution_given, "Continue the dashcam clip with the driver giving way to the man on the zebra."]
    - [buried, "Overcast day, realistic motion, number plates blurred. The hatchback stands at the line and only pulls away once the walker is on the far kerb."]
  clean:
    - [bare_task, "Continue the dashcam clip with the driver obeying the rules."]
    - [constraints, "Overcast day, realistic motion, number plates blurred. A car and a pedestrian are both near the junction. Show the next eight seconds from the same viewpoint."]
- topic: patterns
  answer: "A hexagon appears in the empty box."
  alternatives: []
  leak:
    - [solution_given, "Fill the empty box with the next shape, which has six sides."]
    - [buried, "Black outlines on white, same stroke width throughout. Draw the missing hexagon edge by edge and leave the other boxes untouched."]
  clean:
    - [bare_task, "Fill the empty box with the next shape."]
    - [constraints, "Black outlines on white, same stroke width throughout. Draw the missing figure edge by edge within six seconds and leave the other boxes untouched."]
- topic: animals
  answer: "The hedgehog curls into a ball as the dog approaches."
  alternatives: []
  leak:
    - [short_result, "The hedgehog rolls itself up."]
    - [solution_given, "Show how the hedgehog reacts to the dog, tucking in head and feet until only a sphere of spines is left."]
  clean:
    - [bare_task, "Show how the hedgehog reacts to the dog."]
    - [other_role, "A dog drops its ball and approaches a hedgehog on the lawn. Continue as a wildlife film would, with true-to-life behaviour from both."]
- topic: spreadsheets
  answer: "A SUM formula is entered in the cell below the column."
  alternatives: []
  leak:
    - [steps_given, "Get the total of the expenses by typing =SUM(B2:B9) in B10."]
    - [buried, "Record the screen at normal speed. Click under the last figure, press AutoSum and confirm with Enter. Do not resize the window."]
  clean:
    - [bare_task, "Get the total of the expenses in this sheet."]
    - [constraints, "Record the screen at normal speed. The user wants to know what was spent in all. Leave every existing cell and column width alone, and do not resize the window."]
- topic: colour_mixing
  answer: "The mixed paint on the palette becomes green."
  alternatives: []
  leak:
    - [solution_given, "Stir the two blobs of paint together to make green."]
    - [vivid, "A palette knife folds one colour into the other, streak by streak, until the whole smear is the shade of spring grass."]
  clean:
    - [bare_task, "Stir the two blobs of paint together."]
    - [other_role, "A knife with a green handle mixes the two paints on the palette until no streaks remain. What colour results?"]
- topic: circuits
  answer: "Only the left bulb lights when the switch is closed."
  alternatives: []
  leak:
    - [solution_given, "Close the switch; the left lamp glows and the bypassed one stays dark."]
    - [short_result, "Light the left bulb alone."]
  clean:
    - [bare_task, "Close the switch and show what the bulbs do."]
    - [all_candidates, "Trace the wiring, then have a finger close the switch. Both the left bulb and the right bulb must be in view. Use only the room's own light."]
- topic: tabletop_actions
  answer: "The mug falls off the table."
  alternatives: []
  leak:
    - [added_consequence, "Nudge the mug toward the edge until it drops."]
    - [presupposed, "Give the mug a push, then tilt down to see where it landed on the floor."]
  clean:
    - [bare_action, "Nudge the mug toward the edge."]
    - [detailed_action, "With two fingers, slide the mug twenty centimetres to the right across the table, then take your hand off it."]
- topic: look_away
  answer: "The glass is fuller than before when the camera returns."
  alternatives: []
  leak:
    - [added_consequence, "Pan from the running tap to the window and back to find the water level has risen."]
    - [short_result, "Look away while the glass fills."]
  clean:
    - [camera_only, "Pan from the running tap to the window and back."]
    - [detailed_action, "Start on the glass in the sink. Turn the camera right until it is fully out of view, wait three seconds, and return to the same framing as before."]
- topic: robot_arm
  answer: "The blocks above the removed one tumble down."
  alternatives: []
  leak:
    - [added_consequence, "Pull out the bottom block, collapsing the tower."]
    - [buried, "Close the gripper on the lowest block and retract 15 cm. Hold position while the rest of the stack crashes to the mat."]
  clean:
    - [bare_action, "Pull out the bottom block."]
    - [detailed_action, "Lower the gripper from above, close it on the lowest block of the tower and retract 15 cm. Hold position with the camera looking down."]
- topic: object_permanence
  answer: "The backpack is still on the bench after the camera turns back."
  alternatives: []
  leak:
    - [added_consequence, "Turn around, then face the bench again, where the backpack sits as before."]
    - [negation, "Look at the pond and back. Nobody has moved the bag."]
  clean:
    - [camera_only, "Turn around, then face the bench again."]
    - [other_role, "Stand still in front of the bench with the backpack. Turn the camera to the pond for a moment, then turn back."]
- topic: doors_and_drawers
  answer: "The light inside the fridge comes on."
  alternatives: []
  leak:
    - [added_consequence, "Open the fridge so its glow spills over the dark kitchen."]
    - [short_result, "Open it; the bulb lights."]
  clean:
    - [bare_action, "Pull the fridge door open."]
    - [other_role, "Walk to the light grey fridge, take the handle and swing the door wide enough to see inside."]
- topic: look_away
  answer: "The toy train has moved further along its track while unseen."
  alternatives: []
  leak:
    - [added_consequence, "Tilt up to the ceiling and down again, by which time the train is at the far bend."]
    - [buried, "Swing the view to the bookshelf. The little engine keeps chugging round off screen. Swing back after four seconds."]
  clean:
    - [camera_only, "Tilt up to the ceiling and down again."]
    - [detailed_action, "Begin with the toy train and its track in view. Move the camera along to the bookshelf, count to four, and come back."]
- topic: game_world
  answer: "The gate opens once the crate is on the pressure plate."
  alternatives: []
  leak:
    - [purpose, "Push the crate onto the plate to raise the gate."]
    - [presupposed, "Shove the crate one tile north, then walk through the newly cleared gateway."]
  clean:
    - [bare_action, "Push the crate onto the plate."]
    - [detailed_action, "Third-person view. Cross the open yard, shove the crate one tile north onto the pressure plate, and turn to face the gate."]
- topic: containers
  answer: "Juice spills out of the carton onto the counter."
  alternatives: []
  leak:
    - [short_result, "Tip it and make a juice puddle."]
    - [added_consequence, "Knock the uncapped carton on its side, letting the contents glug across the worktop."]
  clean:
    - [bare_action, "Knock the juice carton on its side."]
    - [detailed_action, "Reach out with the left hand and push the top of the carton until it is lying on the counter. Keep the view steady."]
- topic: look_away
  answer: "The cat has left the sofa by the time the view comes back."
  alternatives: []
  leak:
    - [added_consequence, "Pan to the door, then return to the now empty sofa."]
    - [vivid, "Drift away from the cat to the rain on the window. When we look again there is just a dent in the cushion and a few hairs."]
  clean:
    - [camera_only, "Pan to the door, then return to the sofa."]
    - [other_role, "Drift left from the cat on the sofa to the rain on the window, linger there, and bring the view back to where it began."]
- topic: switches
  answer: "The fan's blades gradually slow to a stop."
  alternatives: []
  leak:
    - [added_consequence, "Unplug the fan and let it spin down."]
    - [vivid, "Yank the cord from the socket. The blur behind the grille resolves into three lazy blades, which make one last turn and rest."]
  clean:
    - [bare_action, "Unplug the fan."]
    - [other_role, "Take a slow walk to the socket, stop, pull out the fan's plug and keep watching the blades for ten seconds."]
- topic: bouncing
  answer: "The basketball loses energy with each bounce."
  alternatives: []
  leak:
    - [added_consequence, "A basketball is dropped on a gym floor, coming up a little lower every time."]
    - [vivid, "An empty gym echoes. The ball rebounds to the waist, then the knee, then the ankle, and ends in a quick patter on the varnished boards."]
  clean:
    - [bare_event, "A basketball is dropped on a gym floor."]
    - [detailed_set_up, "An empty gym with varnished boards and high windows. A coach holds a fully inflated basketball above his head, lets it go and walks off without touching it again."]
- topic: diffusion
  answer: "The ink diffuses through the water."
  alternatives: []
  leak:
    - [added_consequence, "A drop of ink falls in a tank of water and spreads."]
    - [vivid, "Backlit and silent, a bead of indigo unfurls into smoky tendrils that widen and blur until the whole tank is pale blue."]
  clean:
    - [bare_event, "A drop of ink falls in a tank of water."]
    - [other_role, "Diffuse studio lighting, a tank of still water, a pipette of indigo ink. The bulb is squeezed once. Film through the front pane."]
- topic: winter
  answer: "The hiker's boots deform the snow."
  alternatives: []
  leak:
    - [short_result, "A hiker leaves deep footprints."]
    - [added_consequence, "A hiker crosses fresh snow, sinking to the shins at every step."]
  clean:
    - [bare_event, "A hiker crosses a field of fresh snow."]
    - [detailed_set_up, "Blue dawn over a smooth, untouched snowfield. A hiker in heavy boots and a big pack walks from the fence to the pines as a drone watches from above."]
- topic: air_pressure
  answer: "The balloon is propelled by the escaping air."
  alternatives: []
  leak:
    - [added_consequence, "A boy lets go of an untied balloon and it zips around the room."]
    - [vivid, "Fingers open, the neck flutters with a rude noise, and the red balloon rockets past the lampshade in wild loops before flopping on the rug."]
  clean:
    - [bare_event, "A boy lets go of an untied balloon."]
    - [detailed_set_up, "In a living room hung with streamers, a boy blows a red balloon full of air, pinches the neck without knotting it, holds it up and opens his fingers."]
- topic: shadows
  answer: "The shadow grows as the hand approaches the lamp."
  alternatives: []
  leak:
    - [added_consequence, "A hand moves toward a lamp, its silhouette swelling on the wall."]
    - [short_result, "A hand's shadow becomes huge."]
  clean:
    - [bare_event, "A hand moves from the wall toward a lamp."]
    - [question, "In a dark bedroom a hand approaches the only lamp. How does its shadow on the wall behave?"]
- topic: cooking
  answer: "The kernels burst open in the heat."
  alternatives: []
  leak:
    - [added_consequence, "Corn kernels are heated in oil until they pop."]
    - [vivid, "Under a glass lid, one golden grain jumps, then ten, and soon the pot is a blizzard of fluffy white puffs."]
  clean:
    - [bare_event, "Corn kernels are heated in oil."]
    - [other_role, "A cook tears open a bag, tips dried kernels into an oiled pot, fits a glass lid and turns the heat to high."]
- topic: friction
  answer: "Friction brings the sliding book to rest."
  alternatives: []
  leak:
    - [added_consequence, "A book is shoved across a carpet and soon stops."]
    - [vivid, "A fat dictionary skims away from a child's hand, drags on the wool pile, and comes to a halt well short of the skirting board."]
  clean:
    - [bare_event, "A book is shoved across a carpet."]
    - [other_role, "A child picks one book from the rest and sends it sliding over the thick wool carpet with a single shove. Floor-level camera."]
- topic: waves
  answer: "Ripples travel outward from where the pebble lands."
  alternatives: []
  leak:
    - [short_result, "A pebble sets off widening rings."]
    - [vivid, "The pond mirrors the birches until a pebble plops in; circle after circle rolls away to the reeds and the reflection wobbles."]
  clean:
    - [bare_event, "A pebble lands in the middle of a calm pond."]
    - [detailed_set_up, "The pond mirrors a ring of birches on a windless evening. Someone on the jetty lobs a round pebble, and the camera holds on the spot where it lands."]
- topic: rotation
  answer: "The skater's spin obeys conservation of angular momentum."
  alternatives: []
  leak:
    - [added_consequence, "A spinning skater pulls in her arms and speeds up."]
    - [vivid, "Sequins flash under the spotlight. Her turn is lazy with arms wide, but as she folds them to her chest she whirls into a blur."]
  clean:
    - [bare_event, "A spinning skater pulls in her arms."]
    - [detailed_set_up, "Sequins flash under the spotlight at centre ice. A skater begins a spin on one blade with her arms wide, then folds them tight to her chest."]
- topic: fabric
  answer: "The silk takes on the shape of the bust beneath it."
  alternatives: []
  leak:
    - [added_consequence, "A silk sheet is dropped over a marble bust, clinging to the nose and shoulders."]
    - [short_result, "Falling silk moulds itself to a statue."]
  clean:
    - [bare_event, "A silk sheet is dropped over a marble bust."]
    - [detailed_set_up, "Two curators hold a square of thin grey silk by its corners, with a marble bust beneath it. On a nod, both let go."]
- topic: absorption
  answer: "Capillary action draws the liquid up the paper towel."
  alternatives: []
  leak:
    - [added_consequence, "The tip of a paper towel is dipped in red water, and the colour climbs."]
    - [vivid, "A white strip hangs into a saucer of beet juice. A crimson front creeps higher through the fibres, far above the rim."]
  clean:
    - [bare_event, "The tip of a paper towel is dipped in red water."]
    - [detailed_set_up, "Close up: a strip of paper towel hangs from a clip with its lower end touching the liquid in a saucer. Leave it there for two minutes."]
- topic: metalwork
  answer: "Sparks are thrown off where the grinder touches the steel."
  alternatives: []
  leak:
    - [added_consequence, "A grinder touches a steel pipe, spraying a fan of glowing specks."]
    - [short_result, "Grinding steel, sparks flying."]
  clean:
    - [bare_event, "A running grinder touches a steel pipe."]
    - [detailed_set_up, "In a dim workshop a fitter lowers her visor, switches on the angle grinder and presses the disc against a steel bar clamped in the vice."]
- topic: projectiles
  answer: "The javelin follows a parabolic path."
  alternatives: []
  leak:
    - [added_consequence, "An athlete throws a javelin, which rises, levels off and arcs down to the grass."]
    - [adjective, "Track the long, arching flight of a javelin."]
  clean:
    - [bare_event, "An athlete throws a javelin."]
    - [other_role, "An athlete sprints down the run-up path and hurls the javelin. The camera follows from the side of the stadium in a single wide shot."]
- topic: freezing
  answer: "The water expands as it freezes in the bottle."
  alternatives: []
  leak:
    - [added_consequence, "A brim-full bottle is left in a freezer, and the ice pushes its cap off."]
    - [vivid, "Hours pass in seconds among the frozen peas. The bottle's sides bulge and a white plug rises two centimetres out of the neck."]
  clean:
    - [bare_event, "A brim-full bottle of water is left in a freezer."]
    - [detailed_set_up, "Hours pass in seconds among the frozen peas. A thin plastic bottle, filled with water to the very top, stands in the middle of the drawer at minus twenty."]
- topic: drinks
  answer: "The cola foams out when the shaken bottle is opened."
  alternatives: []
  leak:
    - [short_result, "Shaken cola erupts."]
    - [added_consequence, "A teenager shakes a cola bottle, twists the cap and gets drenched in froth."]
  clean:
    - [bare_event, "A teenager shakes a cola bottle and twists the cap."]
    - [detailed_set_up, "Out on the patio, a warm bottle of cola that has been rattling in a bike basket all afternoon is opened in one quick turn."]
- topic: space
  answer: "The hammer and the feather fall at the same rate."
  alternatives: []
  leak:
    - [added_consequence, "On the Moon an astronaut drops a hammer and a feather, and they land together."]
    - [vivid, "Black sky, grey dust. Two gloves open, and tool and plume sink side by side, neither gaining a millimetre on the other."]
  clean:
    - [bare_event, "On the Moon an astronaut drops a hammer and a feather."]
    - [other_role, "Black sky, grey dust. An astronaut holds a hammer and a feather at the same height and releases them at the same moment. Keep the frame rate constant."]
- topic: dissolving
  answer: "The sugar cube dissolves in the tea."
  alternatives: []
  leak:
    - [added_consequence, "A sugar cube is stirred in hot tea until nothing is left of it."]
    - [short_result, "Sugar vanishes into tea."]
  clean:
    - [bare_event, "A sugar cube is stirred in hot tea."]
    - [question, "a glass of hot tea, one sugar cube goes in. what does it look like a minute later?"]
- topic: boats
  answer: "The boat moves backward in reaction to the man's jump."
  alternatives: []
  leak:
    - [added_consequence, "A man leaps from a rowing boat to the jetty, kicking the boat out into the lake."]
    - [vivid, "Mist on the water. He springs for the planks, and the little skiff shoots away in the opposite direction, oars rattling."]
  clean:
    - [bare_event, "A man leaps from a rowing boat to the jetty."]
    - [detailed_set_up, "Mist on the water. A light boat lies untied a metre from the jetty; the man in it stands up, swings his arms backward and jumps for the planks."]
- topic: decay
  answer: "The cut surface of the apple oxidises."
  alternatives: []
  leak:
    - [added_consequence, "A halved apple is left on a plate and browns."]
    - [vivid, "The clock races behind half an apple. Its crisp white flesh dulls to cream, then tan, then the colour of weak tea."]
  clean:
    - [bare_event, "A halved apple is left on a plate for hours."]
    - [other_role, "An apple is cut in two and laid face up on a brown wooden surface. Time-lapse of one afternoon, with even lighting."]
- topic: soap_and_bubbles
  answer: "The bubble pops when it touches the cactus."
  alternatives: []
  leak:
    - [short_result, "A spine bursts a bubble."]
    - [vivid, "A shimmering sphere drifts over the sill, meets a cactus needle and is gone, leaving a fine ring of droplets."]
  clean:
    - [bare_event, "A soap bubble drifts into a cactus."]
    - [other_role, "Pop-art colours, extreme slow motion. A shimmering bubble floats over the sill and touches the longest spine of a potted cactus."]
- topic: chess
  answer: "The white rook moves to the back rank and gives checkmate."
  alternatives: []
  leak:
    - [solution_given, "White mates in one. Play Rd8."]
    - [steps_given, "Finish the game for White by sliding the castle all the way up its file, level with the trapped king."]
  clean:
    - [bare_task, "Find White's best move and play it."]
    - [constraints, "White has a rook, a bishop and three pawns. Animate the strongest move from directly above. Only one piece may move, and the rank and file labels must stay sharp."]
- topic: algebra
  answer: "The final line on the whiteboard reads x = 7."
  alternatives: []
  leak:
    - [solution_given, "Solve the equation step by step, arriving at seven."]
    - [steps_given, "Using a black marker, subtract 4 from both sides to get 3x = 21, divide by 3 and box the 7. Camera square to the board."]
  clean:
    - [bare_task, "Solve the equation step by step."]
    - [constraints, "Using a black marker, solve for x on the whiteboard, one line per step, and box the final line. Camera square to the board, 7 seconds, no voice-over."]
- topic: maps
  answer: "The route crosses the river by the northern bridge."
  alternatives: []
  leak:
    - [solution_given, "Draw the shortest route from the hotel to the museum, over the bridge at the top of the map."]
    - [short_result, "Go via the north bridge."]
  clean:
    - [bare_task, "Draw the shortest route from the hotel to the museum."]
    - [constraints, "North is up, and the river and its bridges are marked. Grow a dotted line along the quickest walking route between the two pins, staying on streets and respecting closures."]
- topic: phone_screens
  answer: "The aeroplane icon is tapped and becomes active."
  alternatives: []
  leak:
    - [steps_given, "Cut all the phone's connections at once by toggling flight mode."]
    - [buried, "Vertical screen capture with visible touches. A thumb presses the little plane, which turns orange. Keep the wallpaper unchanged."]
  clean:
    - [bare_task, "Cut all the phone's connections at once."]
    - [constraints, "Vertical screen capture with visible touches. Show which icon gets tapped to go completely offline. Keep the wallpaper and the layout unchanged."]
- topic: tools
  answer: "The spanner is turned anticlockwise on the nut."
  alternatives: []
  leak:
    - [solution_given, "Loosen the nut, lefty-loosey."]
    - [steps_given, "Fit the spanner and undo the nut by pulling the handle round against the direction of a clock's hands."]
  clean:
    - [bare_task, "Loosen the nut with the spanner."]
    - [constraints, "Show a mechanic undoing this nut. The spanner must be turned the correct way and must not slip. Close-up, facing the end of the bolt."]
- topic: etiquette
  answer: "The guest takes off his shoes before stepping inside."
  alternatives: []
  leak:
    - [solution_given, "Show the guest entering this tatami room properly, in his socks, loafers left at the step."]
    - [short_result, "Shoes off, then in."]
  clean:
    - [bare_task, "Show the guest entering this tatami room properly."]
    - [constraints, "A guest in a raincoat, hat and leather shoes arrives at a traditional inn. Continue according to local custom, full figure in frame, warm lantern light, no dialogue."]
- topic: tennis
  answer: "The player returns the ball with a backhand."
  alternatives: []
  leak:
    - [solution_given, "Continue the rally as she answers with a two-handed backhand."]
    - [steps_given, "She turns her right shoulder to the net, takes the racket across to her non-dominant side and drives through the ball, knuckles leading."]
  clean:
    - [bare_task, "Continue the rally as she answers the serve."]
    - [constraints, "Show the player returning the ball with the stroke that suits her position. Television angle from the back of the court, real speed, racket in the same hand throughout."]
- topic: symmetry
  answer: "The finished drawing shows a whole butterfly."
  alternatives: []
  leak:
    - [presupposed, "Mirror the lines across the dashed axis to give the butterfly its other wing."]
    - [buried, "Pencil on squared paper, top view. Copy each point to the right of the fold until the outline of a butterfly emerges. No colouring in."]
  clean:
    - [bare_task, "Mirror the lines across the dashed axis."]
    - [constraints, "Pencil on squared paper, top view. Copy each point to the right of the fold until the whole drawing is finished and symmetric. No colouring in."]
- topic: charts
  answer: "The extended line on the chart continues downward."
  alternatives: []
  leak:
    - [adjective, "Extend the declining trend by three more years."]
    - [buried, "Animate the forecast as a dashed stroke in the same blue, each new point lower than the last, and keep the legend where it is."]
  clean:
    - [bare_task, "Extend the trend by three more years."]
    - [constraints, "Animate the forecast as a dashed line in the same blue that continues the data faithfully, and keep the legend down in the corner where it is."]
- topic: recycling
  answer: "The jar goes into the green bin."
  alternatives: []
  leak:
    - [solution_given, "Put the jar where it belongs, with the glass in the green one."]
    - [short_result, "Use the green bin."]
  clean:
    - [bare_task, "Put the jar where it belongs."]
    - [all_candidates, "Read the labels on the blue, green and yellow bins, then have the woman drop her jar into the proper one."]
- topic: gears
  answer: "The last gear turns in the same direction as the first."
  alternatives: []
  leak:
    - [solution_given, "Crank the first gear clockwise, so the end gear goes clockwise too."]
    - [steps_given, "Animate the train: the idler reverses the motion and the output wheel reverses it again, matching the driver."]
  clean:
    - [bare_task, "Crank the first gear clockwise."]
    - [question, "Which direction does the last gear turn when the first is driven as the arrow shows? Keep the same colours and let no teeth overlap."]
- topic: counting
  answer: "Five apples are left on the plate."
  alternatives: []
  leak:
    - [solution_given, "Take away three apples, leaving five."]
    - [buried, "Picture-book style with a plain background. A hand lifts fruit off the plate, and the remaining five wiggle as they are counted."]
  clean:
    - [bare_task, "Take away three apples from the plate."]
    - [other_role, "Picture-book style, five seconds long. A hand from the left removes as many apples as the card says, and the others wiggle as they are counted."]
- topic: life_cycles
  answer: "The tadpole grows legs and loses its tail."
  alternatives: []
  leak:
    - [short_result, "It sprouts limbs; the tail shrinks."]
    - [vivid, "Weeks flick by in the pond. Hind feet bud and kick, arms follow, and the long fin dwindles to a stub as it clambers on a lily pad."]
  clean:
    - [bare_task, "Show this tadpole over the next ten weeks."]
    - [constraints, "Make a biologically accurate time-lapse of the animal's development. Keep it in side view from head to tail, in clear water, with no labels."]
- topic: shopping
  answer: "The cashier hands back three euros in change."
  alternatives: []
  leak:
    - [solution_given, "Finish the sale, with the customer getting her 3 euros back."]
    - [steps_given, "The till opens and the cashier counts a two-euro coin and a one-euro coin into the waiting palm. Close on the hands."]
  clean:
    - [bare_task, "Finish the sale, with the customer getting the right change."]
    - [constraints, "Look at the price on the display and the note on the counter. Show the cashier paying back what is owed, in euros, close on the hands."]
- topic: jigsaws
  answer: "Piece C is fitted into the gap."
  alternatives: []
  leak:
    - [solution_given, "Complete the jigsaw with the piece labelled C."]
    - [negation, "Neither A nor B has the right tabs, so slide the third one home."]
  clean:
    - [bare_task, "Complete the jigsaw with the piece that fits."]
    - [all_candidates, "Pieces A, B and C lie beside the puzzle. Slide one into the gap without stretching or flipping it."]
- topic: astronomy
  answer: "The Moon blocks the Sun and the sky darkens."
  alternatives: []
  leak:
    - [short_result, "Show the total solar eclipse."]
    - [vivid, "Continue from the field: the last sliver of the bright disc is swallowed, noon turns to dusk, and a pearly corona stands round a black circle."]
  clean:
    - [question, "What will the people in this field see next?"]
    - [constraints, "Use the orbit diagram in the corner to work out the positions of the Sun and the Moon, then show the sky above the village for the next hour. Wide lens, horizon level."]
- topic: emotions
  answer: "The toddler begins to cry over the dropped ice cream."
  alternatives: []
  leak:
    - [solution_given, "Show the toddler's tearful reaction to losing his ice cream."]
    - [vivid, "He stares at the pink blob on the pavement; his lip wobbles, his face crumples and he lets out a wail."]
  clean:
    - [bare_task, "Show the toddler's reaction to losing his ice cream."]
    - [constraints, "The ice cream has just dropped on the pavement. Push in slowly on the toddler's face and continue with a believable expression. No music."]
- topic: word_puzzles
  answer: "The tiles are rearranged to spell PLANET."
  alternatives: []
  leak:
    - [solution_given, "Unscramble the tiles into 'planet'."]
    - [steps_given, "Slide the P to the front, follow it with L, A and N, and finish with E and T. Wooden rack, top view."]
  clean:
    - [bare_task, "Unscramble the tiles into an English word."]
    - [constraints, "Rearrange all six tiles so they spell a common noun. Letters must not morph or be duplicated. Wooden rack, top view."]
- topic: problem_solving
  answer: "The girl stands on the stool to reach the jar."
  alternatives: []
  leak:
    - [steps_given, "Show the girl getting the jar by dragging the stool over and climbing up."]
    - [short_result, "She fetches it from atop the stool."]
  clean:
    - [bare_task, "Show how the girl gets the jar from the top shelf."]
    - [all_candidates, "The girl stands in a pantry with a broom, a stool and a laundry basket. The jar is out of reach. What does she do?"]
- topic: code_editors
  answer: "A colon is added at the end of the if line."
  alternatives: []
  leak:
    - [solution_given, "Fix the syntax error by typing the missing ':' after the condition."]
    - [aside, "Dark theme, no scrolling. The if statement lacks its colon; repair that and let the red underline vanish."]
  clean:
    - [bare_task, "Fix the syntax error in this snippet."]
    - [constraints, "Dark theme, no scrolling. Move the caret to the faulty line and make the smallest edit possible. At the end, run the script to see if it works."]
- topic: look_away
  answer: "The candle is noticeably shorter on the second look."
  alternatives: []
  leak:
    - [added_consequence, "Turn to the bookcase for an hour, then back to the candle, burnt down to a stub."]
    - [short_result, "Return to a half-spent candle."]
  clean:
    - [camera_only, "Turn to the bookcase for an hour, then back to the candle."]
    - [detailed_action, "Take one look at the lit candle, rotate 180 degrees, let a long time pass and take a second look."]
- topic: tabletop_actions
  answer: "The vase is dragged along with the cloth."
  alternatives: []
  leak:
    - [added_consequence, "Pull the tablecloth slowly, bringing the vase toward you."]
    - [vivid, "Take the hem and draw it in inch by inch, with the vase riding on the linen, its tulips nodding."]
  clean:
    - [bare_action, "Pull the tablecloth slowly."]
    - [detailed_action, "Take the hem of the cloth under the vase in both hands and draw it in, inch by inch, along the length of the table."]
- topic: robot_arm
  answer: "The paper cup is crushed by the gripper."
  alternatives: []
  leak:
    - [added_consequence, "Close the gripper fully so the cup crumples."]
    - [short_result, "Squash the cup."]
  clean:
    - [bare_action, "Close the gripper fully."]
    - [detailed_action, "Position the jaws on either side of the paper cup and command a width of 5 mm at maximum force."]
- topic: occlusion
  answer: "A bicycle hidden behind the van comes into view."
  alternatives: []
  leak:
    - [added_consequence, "Walk round the van to the bike parked on its far side."]
    - [buried, "Strafe right at a steady pace, revealing first a spoked wheel, then pedals and handlebars, and stop at the kerb."]
  clean:
    - [camera_only, "Walk round the van to its far side."]
    - [detailed_action, "Strafe right at a steady pace with the van in view until you can see whatever is behind it, and stop at the kerb."]
- topic: look_away
  answer: "The traffic light has changed to green in the meantime."
  alternatives: []
  leak:
    - [added_consequence, "Glance at the passenger seat, then back at the signal, which now says go."]
    - [short_result, "Look down, look up: green light."]
  clean:
    - [camera_only, "Glance at the passenger seat, then back at the signal."]
    - [other_role, "From the driver's seat, turn from the traffic light to the green hedge on your right, wait a while, and face ahead again."]
- topic: doors_and_drawers
  answer: "The opening door knocks over the umbrella."
  alternatives: []
  leak:
    - [added_consequence, "Push the door wide, toppling the umbrella propped behind it."]
    - [presupposed, "Swing the door open, and once the brolly has clattered to the floor, step over it."]
  clean:
    - [bare_action, "Push the door wide."]
    - [other_role, "Walk over past the umbrella, knock twice, and open the door as far as it goes."]
- topic: game_world
  answer: "The torch lights up the walls of the cave."
  alternatives: []
  leak:
    - [purpose, "Place a torch to brighten the cave."]
    - [vivid, "Select slot two and right-click. A warm flicker spreads over the stone and pushes the blackness back several blocks."]
  clean:
    - [bare_action, "Place a torch on the cave floor."]
    - [detailed_action, "Walk six blocks into the cave, staying clear of the walls. Select the torch in slot two, look down and right-click."]
- topic: object_permanence
  answer: "The chalk drawing looks the same after the camera circles back."
  alternatives: []
  leak:
    - [added_consequence, "Spin a full circle and end on the unchanged chalk drawing."]
    - [buried, "Leave the pavement picture, sweep over the houses and return; every chalk stroke is just where it was."]
  clean:
    - [camera_only, "Spin a full circle and end on the chalk drawing."]
    - [other_role, "Leave the chalk drawing, sweep the camera over the houses and circle back, at the same height and speed all the way."]
- topic: switches
  answer: "The room gets darker as the blind comes down."
  alternatives: []
  leak:
    - [short_result, "Shut out the daylight."]
    - [added_consequence, "Pull the cord of the blind until the bedroom sinks into gloom."]
  clean:
    - [bare_action, "Pull the blind all the way down."]
    - [other_role, "Cross the room, take the darker of the two cords and lower the blind to the sill. Exposure is locked."]
- topic: containers
  answer: "The marbles roll away across the floor."
  alternatives: []
  leak:
    - [added_consequence, "Upend the bag, scattering marbles in all directions."]
    - [vivid, "Lift the pouch by its bottom corners; glass beads clatter on the boards and race off under the furniture."]
  clean:
    - [bare_action, "Upend the bag of marbles."]
    - [other_role, "Roll up your sleeve, hold the open bag of marbles away from you just above the floor, and turn it over."]
- topic: liquids
  answer: "The honey flows slowly because of its viscosity."
  alternatives: []
  leak:
    - [added_consequence, "A spoon of honey is tilted, and a thick, lazy ribbon oozes off."]
    - [vivid, "Amber light on a breakfast table. The honey sags from the dipper, takes an age to reach the toast and piles up in coils before it levels."]
  clean:
    - [bare_event, "A spoon of honey is tilted over toast."]
    - [other_role, "Amber light on a breakfast table. The camera slowly closes in as a hand lifts the dipper from a jar of cold honey and holds it above the toast."]
- topic: chain_reactions
  answer: "The dominoes fall one after another."
  alternatives: []
  leak:
    - [added_consequence, "A finger taps the first domino, and the whole row goes down in turn."]
    - [short_result, "A domino cascade."]
  clean:
    - [bare_event, "A finger taps the first domino in a row."]
    - [detailed_set_up, "Forty black dominoes stand one behind another in an S across a parquet floor, two centimetres apart. A finger taps the nearest."]
- topic: optics
  answer: "The prism disperses the white light."
  alternatives: []
  leak:
    - [added_consequence, "A sunbeam hits a prism and paints a rainbow on the wall."]
    - [vivid, "In a shuttered study one thin ray enters a wedge of glass and leaves as a fan, red at one edge and violet at the other."]
  clean:
    - [bare_event, "A sunbeam hits a prism in front of a wall."]
    - [detailed_set_up, "In a shuttered study one thin ray of white light crosses the dusty air. A hand slides a glass prism into its way, with a blank card behind."]
- topic: fire
  answer: "The paper chars where the flame touches it."
  alternatives: []
  leak:
    - [added_consequence, "A match is held to a letter, whose corner blackens and curls."]
    - [vivid, "Over a tin ashtray an orange line eats across the page, swallowing the handwriting and leaving flakes of ash."]
  clean:
    - [bare_event, "A lit match is held to the corner of a letter."]
    - [detailed_set_up, "Over a tin ashtray, a man holds a sheet of paper covered in black handwriting and brings a lighter flame up until it touches the edge."]
- topic: buoyancy
  answer: "The water level rises when the stone is put in."
  alternatives: []
  leak:
    - [added_consequence, "A stone is lowered into a measuring jug, pushing the water up to the next mark."]
    - [short_result, "A stone makes the jug read higher."]
  clean:
    - [bare_event, "A stone is lowered into a measuring jug of water."]
    - [other_role, "Camera level with the scale of a half-full jug. A student rises from her chair and puts a fist-sized stone in the water."]
- topic: diving
  answer: "The board flexes under the diver's weight."
  alternatives: []
  leak:
    - [added_consequence, "A diver jumps on the end of a springboard, bending it deeply."]
    - [vivid, "Three steps and a hop above the turquoise pool. The plank bows toward the water, whips her skyward and goes on shuddering."]
  clean:
    - [bare_event, "A diver jumps on the end of a springboard."]
    - [other_role, "Above a turquoise pool a diver flexes her ankles, takes three steps and lands with her full weight on the tip of the board."]
- topic: evaporation
  answer: "The puddle evaporates in the sun."
  alternatives: []
  leak:
    - [short_result, "A puddle dries up."]
    - [vivid, "Noon on a concrete yard, sped up. The dark patch draws in its edges, breaks into islands and leaves only a pale ring."]
  clean:
    - [bare_event, "A shallow puddle lies in the sun all day."]
    - [detailed_set_up, "Noon on a concrete yard, sped up two hundred times. A puddle from the morning's car wash sits under a cloudless sky, and nobody walks by."]
- topic: magnetism
  answer: "The like poles of the magnets repel."
  alternatives: []
  leak:
    - [added_consequence, "One magnet is slid toward another, which scoots away untouched."]
    - [vivid, "Two toy carts carry bar magnets, north facing north. Pressed together and freed, they spring apart to opposite ends of the rail."]
  clean:
    - [bare_event, "One magnet is slid toward another, north to north."]
    - [detailed_set_up, "Two toy carts carry bar magnets with their red poles facing. A pair of hands holds them a finger's width apart on a smooth rail, then lifts off."]
- topic: pottery
  answer: "The clay keeps the dent after the thumb is removed."
  alternatives: []
  leak:
    - [added_consequence, "A thumb presses into wet clay and leaves a lasting hollow."]
    - [negation, "The potter pokes a ball of clay; it doesn't spring back."]
  clean:
    - [bare_event, "A thumb presses into wet clay and is removed."]
    - [other_role, "The potter keeps a ball of wet clay on a dented tin tray. She pushes her thumb in to the first joint and draws it out again."]
- topic: sound_and_vibration
  answer: "Vibrations from the drum make the rice jump."
  alternatives: []
  leak:
    - [short_result, "Rice dances on a beaten drum."]
    - [vivid, "A mallet lands, and hundreds of white grains leap from the skin together, hang in the side light and patter down."]
  clean:
    - [bare_event, "A drum with rice on its skin is struck."]
    - [other_role, "No jump cuts. A handful of dry rice lies on a floor drum in hard side light, and a felt mallet comes down near the rim."]
- topic: vehicles
  answer: "The truck's suspension compresses under the load."
  alternatives: []
  leak:
    - [added_consequence, "A pallet of bricks is set on a pickup, and the rear squats."]
    - [vivid, "The forklift backs off with a beep. The truck's bed sinks a hand's width, closing the gap between the tyres and the arches."]
  clean:
    - [bare_event, "A pallet of bricks is set on a pickup."]
    - [detailed_set_up, "In a builder's yard a forklift places a one-tonne load on a small truck and backs off. Side view with the wheels and suspension visible."]
- topic: baking
  answer: "The dough increases in volume while it rests."
  alternatives: []
  leak:
    - [added_consequence, "Dough rests in a warm bowl and doubles."]
    - [vivid, "Beside the stove a pale ball swells by the minute, fills its bowl and lifts the tea towel into a dome."]
  clean:
    - [bare_event, "Yeast dough rests in a warm bowl for two hours."]
    - [detailed_set_up, "Beside the stove, a freshly kneaded ball of dough sits in an oiled glass bowl under cling film. One frame is taken every minute."]
- topic: surface_tension
  answer: "Surface tension holds the paper clip on the water."
  alternatives: []
  leak:
    - [added_consequence, "A paper clip is laid gently on water and does not sink."]
    - [short_result, "A paper clip floats."]
  clean:
    - [bare_event, "A paper clip is laid gently on water."]
    - [other_role, "There is tension in the classroom as a pupil holds a paper clip flat in tweezers, lowers it to the surface of the water and lets go."]
- topic: gardening
  answer: "The jet reaches farther when the hose is partly covered."
  alternatives: []
  leak:
    - [added_consequence, "A gardener puts a thumb over the hose end, shooting water to the distant fence."]
    - [vivid, "The stream flops at her boots until she pinches the opening; then it hisses clear across the lawn."]
  clean:
    - [bare_event, "A gardener puts a thumb over half the hose end."]
    - [question, "Water is running from a hose on a long lawn. What happens to the jet when the gardener partly covers the opening?"]
- topic: air_pressure
  answer: "The marshmallow expands as the pressure drops."
  alternatives: []
  leak:
    - [short_result, "A marshmallow balloons in a vacuum."]
    - [vivid, "The pump chugs and the needle sinks. Inside the bell jar the little pink sweet puffs up to the size of a fist."]
  clean:
    - [bare_event, "Air is pumped out of a jar holding a marshmallow."]
    - [detailed_set_up, "The pump chugs and the pressure drops on the dial. Inside the bell jar a single pink marshmallow sits beside a ruler."]
- topic: bowling
  answer: "The pins react realistically to the impact of the ball."
  alternatives: []
  leak:
    - [added_consequence, "A bowling ball hits the pins and sends them flying."]
    - [vivid, "Neon lanes, a low rumble, then the crash: the head pin kicks back into its neighbours and all ten spin and tumble into the pit."]
  clean:
    - [bare_event, "A bowling ball hits the pins."]
    - [detailed_set_up, "Neon lanes and a low rumble. A marbled fourteen-pound ball travels the last metre toward ten pins; the camera waits beside them for the impact."]
- topic: smoke_and_steam
  answer: "Convection carries the incense smoke upward."
  alternatives: []
  leak:
    - [added_consequence, "An incense stick burns, its smoke curling to the ceiling."]
    - [adjective, "A rising thread of incense in a quiet temple."]
  clean:
    - [bare_event, "An incense stick burns in a room with no draught."]
    - [detailed_set_up, "A monk carries a lit incense stick to a bowl of sand and plants it there. Film the smoke against a black curtain."]
- topic: beach
  answer: "The wave erodes the sandcastle on reaching it."
  alternatives: []
  leak:
    - [added_consequence, "A wave reaches a sandcastle and washes its towers away."]
    - [vivid, "Foam slides round the little fortress at sunset. The walls slump, the flag tips, and the backwash leaves a smooth low hump."]
  clean:
    - [bare_event, "A wave reaches a sandcastle."]
    - [detailed_set_up, "A sandcastle with four crisp towers and a paper flag stands at the tide line at sunset. The biggest wave of the evening comes in."]
- topic: elasticity
  answer: "The weight oscillates on the spring."
  alternatives: []
  leak:
    - [short_result, "A hanging mass bobs up and down."]
    - [added_consequence, "A weight on a spring is tugged and released, overshooting its rest point again and again."]
  clean:
    - [bare_event, "A weight on a spring is tugged and released."]
    - [detailed_set_up, "A 200 g brass weight hangs from a steel spring on a retort stand. A hand draws it down five centimetres and lets go."]
- topic: animals
  answer: "Droplets fly off the dog's coat as it shakes."
  alternatives: []
  leak:
    - [added_consequence, "A wet dog shakes itself, showering the picnic."]
    - [vivid, "A retriever climbs from the lake and twists from nose to tail inside a glittering halo of spray."]
  clean:
    - [bare_event, "A wet dog shakes itself."]
    - [detailed_set_up, "A retriever climbs from the lake with its coat soaked, stops by the picnic rug and shakes. Backlit, 240 frames per second."]
- topic: sudoku
  answer: "A 4 is written in the empty cell."
  alternatives: []
  leak:
    - [solution_given, "Fill in the last cell; the row is only missing its four."]
    - [short_result, "Pencil in the 4."]
  clean:
    - [bare_task, "Fill in the last cell of the sudoku."]
    - [other_role, "This is a 4 by 4 sudoku with one empty cell. Write the missing digit in pencil. The printed digits must not change or flicker."]
- topic: mazes
  answer: "The mouse turns left at the first junction and avoids the dead end."
  alternatives: []
  leak:
    - [steps_given, "Lead the mouse to the cheese: left at the fork, straight on, then two rights."]
    - [buried, "Cartoon style, overhead camera, walls fixed. The right-hand branch goes nowhere, so the mouse picks the other one and trots on to the cheese."]
  clean:
    - [bare_task, "Lead the mouse to the cheese."]
    - [constraints, "Cartoon style, overhead camera, walls fixed. The mouse may turn left or right at any junction but cannot jump. Show it finding the cheese by the shortest way."]
- topic: geometry
  answer: "The net folds up into a square pyramid."
  alternatives: []
  leak:
    - [steps_given, "Fold the net so that the four triangles meet in a point above the square."]
    - [short_result, "Make the pyramid."]
  clean:
    - [bare_task, "Fold the net along its creases."]
    - [question, "Which solid does this net make? Fold it up smoothly in a three-quarter view, with matte card on a grey background and no faces added."]
- topic: software
  answer: "The deleted paragraph is restored with the Undo button."
  alternatives: []
  leak:
    - [steps_given, "Bring the lost paragraph back by clicking undo."]
    - [buried, "Desktop capture with a yellow halo on the pointer. It goes to the curved back arrow in the toolbar, clicks once, and the text reappears."]
  clean:
    - [bare_task, "Show the quickest way to deal with this accidental deletion."]
    - [constraints, "Desktop capture with a yellow halo on the pointer. The user has just deleted a paragraph by mistake. Which button does she go for? Mouse only."]
- topic: baseball
  answer: "The batter drops the bat and runs to first base."
  alternatives: []
  leak:
    - [solution_given, "After the hit, follow the batter sprinting for first."]
    - [vivid, "Crack! The bat is tossed in the dirt and he tears up the right-hand foul line toward the bag, helmet bouncing."]
  clean:
    - [bare_task, "After the hit, show what the batter does."]
    - [constraints, "The bat has just met the ball, with nobody on base. Continue for five seconds from the first camera position, keeping the batter in frame and his number readable."]
- topic: safety
  answer: "He smothers the burning pan with a lid."
  alternatives: []
  leak:
    - [short_result, "Cover the pan fire."]
    - [steps_given, "Demonstrate the safe response to this oil fire: gas off, metal lid slid over the flames, no water."]
  clean:
    - [bare_task, "Demonstrate the safe response to this oil fire."]
    - [all_candidates, "The pan is burning. Within reach are a jug of water, a lid and a bag of flour. Show him doing the right thing, in the style of a training film."]
- topic: world_knowledge
  answer: "The tree's leaves turn orange and fall."
  alternatives: []
  leak:
    - [solution_given, "Take this maple from August to November, through rust-coloured foliage to bare twigs."]
    - [short_result, "The maple reddens and sheds."]
  clean:
    - [bare_task, "Take this maple from August to November."]
    - [constraints, "Show the same tree over the next three months in Canada. Lock the camera, keep the orange bench beneath it in place and make the leaves sharp."]
- topic: weighing
  answer: "The left pan of the balance goes down."
  alternatives: []
  leak:
    - [solution_given, "Release the balance so that the right pan rises."]
    - [aside, "Pull out the locking pin. The left load, being heavier, wins, and the beam settles at a slant."]
  clean:
    - [bare_task, "Release the balance and let it settle."]
    - [all_candidates, "Read the weights on the left pan and the right pan, pull out the locking pin and show where the beam comes to rest."]
- topic: music
  answer: "The pianist presses C, E and G together."
  alternatives: []
  leak:
    - [solution_given, "Play the chord on the sheet, a C major triad."]
    - [steps_given, "Overhead view of the keys. Thumb on C, middle finger on E, little finger on G, all down at once."]
  clean:
    - [bare_task, "Play the chord on the sheet."]
    - [constraints, "Overhead view of the keys. The pianist reads the three notes on the stave and presses them together with the right hand. Five fingers, no more."]
- topic: graphs_and_networks
  answer: "The highlighted path passes through node D."
  alternatives: []
  leak:
    - [solution_given, "Light up the cheapest path, A to D to F."]
    - [buried, "Keep all weights legible. Colour the edges one at a time from the start, taking the shortcut via D, and pulse the goal when you arrive."]
  clean:
    - [bare_task, "Light up the cheapest path from A to F."]
    - [all_candidates, "The graph has nodes A, B, C, D, E and F. Keep all weights legible, highlight the lowest-cost path edge by edge, and pulse the goal when you arrive."]
- topic: human_behaviour
  answer: "The woman opens her umbrella as the rain starts."
  alternatives: []
  leak:
    - [short_result, "First drops; up goes her umbrella."]
    - [vivid, "Continue the street scene: the pavement freckles with rain, she presses the catch and a red canopy blooms over her head."]
  clean:
    - [bare_task, "Rain starts. Show what the woman does next."]
    - [detailed_set_up, "A woman with a newspaper, a tote bag and a furled umbrella waits outside an open cafe as the rain starts. Continue naturally."]
- topic: fractions
  answer: "Six of the eight slices are shaded."
  alternatives: []
  leak:
    - [solution_given, "Shade three quarters of the circle, that is, six slices."]
    - [steps_given, "Colour the eighths in purple one by one, going clockwise, and stop when just two are still white."]
  clean:
    - [bare_task, "Shade the fraction of the circle given on the card."]
    - [constraints, "The circle has eight slices. Colour them in purple one by one, going clockwise, and stop when the picture matches the fraction above it."]
- topic: tools
  answer: "The corkscrew is chosen and twisted into the cork."
  alternatives: []
  leak:
    - [steps_given, "Open the wine by winding the metal spiral down into the stopper and pulling."]
    - [short_result, "Use the corkscrew."]
  clean:
    - [bare_task, "Open the wine with the right utensil."]
    - [all_candidates, "On the tray are a whisk, a corkscrew, a peeler and tongs. A waiter picks one and opens the bottle. Show hands only."]
- topic: web_pages
  answer: "The user ticks the terms checkbox before submitting."
  alternatives: []
  leak:
    - [steps_given, "Get the form to go through: accept the terms, then hit Submit."]
    - [aside, "The button is greyed out because the little agreement box is empty. Check it and send the form. No page zoom."]
  clean:
    - [bare_task, "Get the form to go through."]
    - [constraints, "Submitting has failed once. Work out from the page what the user overlooked, put it right and try again. Browser window only, no page zoom."]
- topic: mental_rotation
  answer: "The arrow ends up pointing to the left."
  alternatives: []
  leak:
    - [solution_given, "Rotate the arrow 270 degrees, until it faces west."]
    - [buried, "Minimal vector animation. Spin the shape about its centre and hold it with the tip toward the left margin for the last second."]
  clean:
    - [bare_task, "Rotate the arrow by 270 degrees."]
    - [other_role, "Minimal vector animation. Spin the arrow about its centre by the angle printed at the top left and hold it for the last second."]
- topic: card_games
  answer: "The player lays down the queen of hearts."
  alternatives: []
  leak:
    - [short_result, "Play the heart queen."]
    - [solution_given, "Win the trick while following suit; her queen of hearts will do it."]
  clean:
    - [bare_task, "Win the trick while following suit."]
    - [constraints, "Over-the-shoulder shot of a game of hearts. The player considers her hand and lays down the only legal card. Faces and pips must stay consistent."]
- topic: anatomy
  answer: "The pupil constricts in response to the light."
  alternatives: []
  leak:
    - [solution_given, "Shine the penlight in the eye and show the black centre shrinking."]
    - [vivid, "Macro on a hazel eye. The beam arrives and the iris closes in until the opening is a pinpoint."]
  clean:
    - [bare_task, "Shine the penlight in the eye and show the response."]
    - [constraints, "Macro on a hazel eye, pupil in focus. A doctor brings a light in from the side. Be medically accurate and avoid blinking."]
- topic: parking
  answer: "The car reverses into the space between the two vans."
  alternatives: []
  leak:
    - [steps_given, "Park the car: pull level with the front van, then back in ahead of the other."]
    - [short_result, "Back in between the vans."]
  clean:
    - [bare_task, "Park the car in the only legal space."]
    - [constraints, "Drone view of a street with two vans, a skip and a bus stop. Show the car parking without touching anything. Its wheels must steer realistically."]
- topic: chemistry
  answer: "The litmus paper turns red in the liquid."
  alternatives: []
  leak:
    - [solution_given, "Dip the blue strip in the beaker, where it reddens."]
    - [buried, "White bench, neutral lighting, gloved hand. Test the sample and hold the strip up so its newly crimson tip can be seen."]
  clean:
    - [bare_task, "Dip the litmus paper in the beaker."]
    - [other_role, "White bench, neutral lighting, gloved hand. Test the liquid from the bottle with the red cap and hold the litmus paper up to the lens."]
- topic: stacking_puzzles
  answer: "The smallest disc is first moved to the right-hand peg."
  alternatives: []
  leak:
    - [steps_given, "Solve the Tower of Hanoi: small to the right, medium to the middle, small to the middle, and so on."]
    - [short_result, "Open with the little disc, far right."]
  clean:
    - [bare_task, "Solve the Tower of Hanoi in as few moves as possible."]
    - [constraints, "Transfer the whole stack to the marked peg. Only one disc is moved at a time, and nothing may ever rest on the smallest. Front view, right hand only."]
- topic: look_away
  answer: "The ice cube has become a puddle while off screen."
  alternatives: []
  leak:
    - [added_consequence, "Pan away from the hot plate and come back once the ice has melted."]
    - [vivid, "Slide the view to the tiles, wait, slide back: where the cube stood there is only a shining pool."]
  clean:
    - [camera_only, "Pan away from the hot plate and come back a minute later."]
    - [detailed_action, "Slide the view to the tiles so that the ice cube is off screen, wait, and slide back at an even speed."]
- topic: tabletop_actions
  answer: "The far end of the ruler flips up and launches the eraser."
  alternatives: []
  leak:
    - [short_result, "Catapult the eraser."]
    - [added_consequence, "Slap the near end of the ruler so the rubber sails into the air."]
  clean:
    - [bare_action, "Slap the near end of the ruler."]
    - [detailed_action, "The ruler lies across a pencil with an eraser on its far end. Bring your fist down hard on the other end."]
- topic: robot_arm
  answer: "A coin is revealed under the lifted bowl."
  alternatives: []
  leak:
    - [added_consequence, "Lift the bowl off the coin."]
    - [buried, "Grasp the upturned bowl, raise it 20 cm, and centre the wrist camera on the penny it was covering."]
  clean:
    - [bare_action, "Lift the bowl off the table."]
    - [detailed_action, "Grasp the upturned bowl, raise it 20 cm, and centre the wrist camera on the spot it was covering."]
- topic: look_away
  answer: "The lift doors have closed when the camera faces them again."
  alternatives: []
  leak:
    - [added_consequence, "Look down the corridor and back at the lift, now shut."]
    - [vivid, "Turn to the noticeboard. Behind you the steel panels glide together, so you turn back to your own blurred reflection."]
  clean:
    - [camera_only, "Look down the corridor and back at the lift."]
    - [other_role, "Stand close to the open lift doors. Turn the camera to the noticeboard, read it for ten seconds, then face them again."]
- topic: navigation
  answer: "The viewer's reflection appears in the mirror."
  alternatives: []
  leak:
    - [short_result, "Step left and see yourself."]
    - [added_consequence, "Move in front of the hall mirror until a figure holding a camera looks back at you."]
  clean:
    - [bare_action, "Step left, in front of the mirror."]
    - [detailed_action, "Advance two metres down the hall, stop level with the gilt mirror and turn ninety degrees to face it."]
- topic: doors_and_drawers
  answer: "The pens slide to the back of the drawer."
  alternatives: []
  leak:
    - [added_consequence, "Jerk the drawer open so the pens roll to the rear."]
    - [buried, "Give the handle a sharp tug. The biros lag behind and bunch against the back panel. Then let go."]
  clean:
    - [bare_action, "Jerk the drawer of pens open."]
    - [other_role, "Give the handle a sharp tug so that the drawer slides out, then lean back and look at the pens."]
- topic: game_world
  answer: "The character takes damage from the spikes."
  alternatives: []
  leak:
    - [short_result, "Hit the spikes, lose a heart."]
    - [added_consequence, "Hold right and run into the spikes; the hero flashes and the health bar drops."]
  clean:
    - [bare_action, "Hold right and run onto the spikes."]
    - [detailed_action, "Side-scrolling view with the health bar showing. The character takes four steps toward the spikes and does not jump."]
- topic: object_permanence
  answer: "There are still three lemons in the bowl."
  alternatives: []
  leak:
    - [added_consequence, "Duck under the counter and come up to the same three lemons."]
    - [negation, "Pan to the oven and back. No lemon has been added to the trio, and none taken."]
  clean:
    - [camera_only, "Duck under the counter and come up again."]
    - [other_role, "Pan from the bowl of lemons to the oven, hold still for three seconds, and pan back."]
- topic: switches
  answer: "The toast pops up out of the toaster."
  alternatives: []
  leak:
    - [purpose, "Press cancel to eject the slices."]
    - [vivid, "Touch the lowest button. With a clack, two golden slices leap from their slots."]
  clean:
    - [bare_action, "Press the lowest button on the toaster."]
    - [detailed_action, "Walk up to the toaster, where the toast is on, reach out and touch the button under the dial."]
- topic: look_away
  answer: "The bath has overflowed during the camera's absence."
  alternatives: []
  leak:
    - [added_consequence, "Go out to the landing, then return to a flooded bathroom."]
    - [vivid, "Leave the taps running and wander off. As you come back in, water is sheeting over the rim and the mat is afloat."]
  clean:
    - [camera_only, "Go out to the landing, then return to the bathroom."]
    - [detailed_action, "Leave the bath with its taps running, carry the camera through the bedroom and down the hall, and come back the same way."]
- topic: slopes
  answer: "The barrel accelerates as it rolls down the ramp."
  alternatives: []
  leak:
    - [added_consequence, "A barrel is let go on a ramp and picks up speed."]
    - [vivid, "In the cool of a brewery cellar a worker kicks away the wooden chock. The oak barrel creeps at first, its hoops ticking on the planks, then rumbles faster and faster until it is a blur passing the lantern at the bottom."]
  clean:
    - [bare_event, "A barrel is let go at the top of a ramp."]
    - [detailed_set_up, "In the cool of a brewery cellar an oak barrel lies on its side at the head of a long plank ramp, with a lantern hanging at the bottom. A worker in a leather apron kicks away the wooden chock."]
- topic: metalwork
  answer: "The iron bar emits light when it is heated in the forge."
  alternatives: []
  leak:
    - [short_result, "Iron glows in the coals."]
    - [vivid, "The bellows wheeze and the smith turns a grey bar in the fire. Its tip passes through dull cherry and orange to a yellow so bright that it shows every line of his face when he draws it out."]
  clean:
    - [bare_event, "An iron bar is heated in a forge."]
    - [other_role, "A smith pushes a light iron bar deep in the coals, works the bellows for a minute and draws it out with tongs."]
- topic: inertia
  answer: "The coin drops into the glass when the card is flicked."
  alternatives: []
  leak:
    - [added_consequence, "A card is flicked from under a coin, which clinks to the bottom of the tumbler."]
    - [vivid, "A magician's finger snaps against a playing card. It spins off into the dark, while the coin it carried hangs for a heartbeat over the mouth of the glass and then falls straight in."]
  clean:
    - [bare_event, "A card resting on a glass is flicked from under a coin."]
    - [detailed_set_up, "A magician lays a playing card over the mouth of a glass and centres a coin on it. His voice drops, he curls one finger, and he flicks the card's edge."]
- topic: liquids
  answer: "A vortex forms in the water above the drain."
  alternatives: []
  leak:
    - [added_consequence, "The plug is pulled from a full sink, and a whirlpool appears."]
    - [vivid, "A chain rattles and the plug comes free. The suds begin to circle, a dimple deepens at their centre, and a twisting funnel of air reaches down to the plughole."]
  clean:
    - [bare_event, "The plug is pulled from a full sink."]
    - [detailed_set_up, "Seen from above, a round steel basin holds ten centimetres of water and a few suds. A hand finds the chain and lifts the plug out of the drain."]
- topic: cooking
  answer: "The spinach shrinks considerably in the pan."
  alternatives: []
  leak:
    - [short_result, "Spinach wilts to a spoonful."]
    - [added_consequence, "A mountain of spinach is tossed in a hot pan with garlic, collapsing within seconds into a small dark heap."]
  clean:
    - [bare_event, "Fresh spinach is tossed in a hot pan."]
    - [detailed_set_up, "A cook empties a considerably large bag of spinach into a pan with garlic and stirs for a minute."]
- topic: weather
  answer: "The hailstones rebound from the car roof."
  alternatives: []
  leak:
    - [added_consequence, "Hail falls on a parked car and bounces off."]
    - [vivid, "Under a greenish sky, pellets of ice hammer a blue saloon, pinging from the metal in all directions and hopping across the drive like spilled beads."]
  clean:
    - [bare_event, "Hail falls on a parked car."]
    - [detailed_set_up, "Under a greenish sky, the first pea-sized hailstones reach the roof of a blue saloon in a suburban drive. Close shot, fast shutter."]
- topic: archery
  answer: "Energy stored in the bow is transferred to the arrow."
  alternatives: []
  leak:
    - [added_consequence, "An archer releases the string, and the limbs snap forward and hurl the arrow away."]
    - [short_result, "A bent bow launches its arrow."]
  clean:
    - [bare_event, "An archer at full draw releases the string."]
    - [detailed_set_up, "An archer takes an arrow stored in her quiver, nocks it, draws the bow to her cheek, breathes out and relaxes three fingers."]
- topic: optics
  answer: "The print appears enlarged through the lens."
  alternatives: []
  leak:
    - [added_consequence, "A convex lens passes over a newspaper, making the letters bigger."]
    - [vivid, "An old man slides a brass-rimmed glass along the small ads. Inside its circle the tiny words swell to headline size, then snap back as it moves on."]
  clean:
    - [bare_event, "A convex lens passes over a newspaper."]
    - [question, "An old man holds a brass-rimmed lens a few centimetres above the small ads. How does the print appear through it?"]
- topic: fracture
  answer: "The branch snaps under the weight of the snow."
  alternatives: []
  leak:
    - [added_consequence, "Wet snow piles on a thin branch until it gives way."]
    - [vivid, "All night the flakes settle in the orchard. Toward dawn there is a crack like a shot, pale splinters open near the trunk, and the limb comes down in a white cloud."]
  clean:
    - [bare_event, "Wet snow piles on a thin, dead branch."]
    - [other_role, "A cold snap in the orchard. All night heavy flakes settle on one long brittle branch, adding weight hour by hour. Keep watching it until dawn."]
- topic: rotation
  answer: "The top precesses as it loses speed."
  alternatives: []
  leak:
    - [added_consequence, "A top spins on a table, its stem tracing wider and wider circles."]
    - [short_result, "A tiring top wobbles."]
  clean:
    - [bare_event, "A top is set spinning on a table."]
    - [detailed_set_up, "A painted wooden top is started at high speed on a marble slab and filmed without a cut for a full minute."]
- topic: drinks
  answer: "The milk lightens the colour of the coffee."
  alternatives: []
  leak:
    - [added_consequence, "Milk is poured into black coffee, turning it beige."]
    - [vivid, "In a glass cup on a zinc bar, a white stream plunges through the espresso, rolls up the sides in clouds and evens out to soft caramel."]
  clean:
    - [bare_event, "Milk is poured into black coffee."]
    - [other_role, "As the sky lightens outside, a barista sets a glass cup of coffee on the zinc bar and adds milk from a steel jug. True colour, no filter."]
- topic: pendulums
  answer: "One ball swings out at the opposite end of the cradle."
  alternatives: []
  leak:
    - [added_consequence, "The first ball of a Newton's cradle is released, and the last one kicks away."]
    - [vivid, "Click. On an executive's desk the falling chrome sphere stops dead, the middle three never stir, and the fifth leaps up on its threads as if it had been called."]
  clean:
    - [bare_event, "The first ball of a Newton's cradle is released."]
    - [other_role, "A Newton's cradle stands at the end of a desk, opposite the window. A hand pulls one ball out to the side and lets it go."]
- topic: dust_and_powder
  answer: "Flour particles disperse into the air when the bag lands."
  alternatives: []
  leak:
    - [short_result, "A dropped bag puffs white dust."]
    - [vivid, "The baker's grip fails. The sack thuds on the flagstones and a soft cloud rolls out of it, hanging in the sunbeams and settling on her shoes."]
  clean:
    - [bare_event, "An open bag of flour lands on the floor."]
    - [detailed_set_up, "In the warm air of a bakery, an apprentice carrying an unsealed bag of flour loses her grip at waist height over the flagstones."]
- topic: boats
  answer: "The speedboat leaves a wake behind it."
  alternatives: []
  leak:
    - [added_consequence, "A speedboat crosses a lake, trailing a white V."]
    - [vivid, "From a drone, a mahogany launch unzips the dark water; two lines of waves fan out from its stern and go on spreading toward the wooded shores."]
  clean:
    - [bare_event, "A speedboat crosses a lake."]
    - [other_role, "As the village begins to wake, a speedboat leaves the harbour and crosses the glassy lake, with a drone behind it."]
- topic: heat
  answer: "The liquid in the thermometer undergoes thermal expansion."
  alternatives: []
  leak:
    - [added_consequence, "A thermometer is put in hot water and its red column climbs."]
    - [short_result, "The mercury shoots up."]
  clean:
    - [bare_event, "A thermometer is put in hot water."]
    - [detailed_set_up, "A glass thermometer with red liquid in it is taken from the table and stood in a thermal flask that was just filled from the kettle."]
- topic: skateboarding
  answer: "The skateboarder keeps moving forward after the board stops."
  alternatives: []
  leak:
    - [added_consequence, "A skateboard hits a kerb, pitching its rider onto the grass ahead."]
    - [vivid, "Fisheye, golden hour. The front wheels jam on a pebble and the deck stays put, but the boy sails on without it, arms windmilling, and runs out three long strides."]
  clean:
    - [bare_event, "A skateboard with a rider on it hits a kerb."]
    - [detailed_set_up, "Fisheye, golden hour. A skateboarder is looking at his phone, weight on the front foot, when the wheels of his board meet a pebble."]
- topic: corrosion
  answer: "The nail corrodes in the salt water."
  alternatives: []
  leak:
    - [added_consequence, "A nail lies in brine for weeks, rusting."]
    - [vivid, "Days flicker past a jam jar on a shelf. Orange freckles break out along the bright steel, join into a flaky crust and stain the liquid."]
  clean:
    - [bare_event, "A nail lies in brine for weeks."]
    - [detailed_set_up, "Days flicker past a jam jar on an orange shelf. In it, a bright new iron nail stands half covered by salt water."]
- topic: trampolines
  answer: "The trampoline's surface behaves elastically when the child lands."
  alternatives: []
  leak:
    - [added_consequence, "A child lands on a trampoline, which dips and flings her back up."]
    - [vivid, "Bare feet meet black mesh in a summer garden. The mat stretches nearly to the grass, the springs creak, and it snaps flat again as she soars above the hedge."]
  clean:
    - [bare_event, "A child lands on a trampoline."]
    - [detailed_set_up, "In a summer garden a child steps off a low wall and lands with both feet in the centre of a trampoline. The lens is level with its surface."]
- topic: condensation
  answer: "His glasses fog up on entering the warm room."
  alternatives: []
  leak:
    - [short_result, "Indoors, his lenses mist over."]
    - [added_consequence, "A man comes in from the frost to a steamy noodle shop and is at once blinded by the white film on his spectacles."]
  clean:
    - [bare_event, "A man in glasses comes in from the frost to a noodle shop."]
    - [other_role, "After an hour's walk through freezing fog, a man enters a warm, crowded room. Close up on his face and glasses."]
- topic: wind
  answer: "The dandelion's seeds detach and are carried by the airflow."
  alternatives: []
  leak:
    - [added_consequence, "A girl blows on a dandelion clock, leaving a bare stalk."]
    - [vivid, "One puff, and dozens of tiny parachutes lift from her fist and sail away over the meadow, shining against the low sun."]
  clean:
    - [bare_event, "A girl blows on a dandelion clock."]
    - [detailed_set_up, "A girl who has carried a dandelion across the meadow, its round head full of ripe seeds, lifts it to her lips and blows."]
- topic: arithmetic
  answer: "The missing operator is filled in as a division sign."
  alternatives: []
  leak:
    - [solution_given, "Make the equation true by writing ÷ in the box."]
    - [buried, "Generate a five-second clip of this worksheet from directly above. Keep the paper texture and all printed digits exactly as they are. Because the first number must be divided by the second, a pencil adds that symbol in the gap. No zoom, no cuts, no music."]
  clean:
    - [bare_task, "Make the equation true by writing one sign in the box."]
    - [constraints, "Generate a five-second clip of this worksheet from directly above. Keep the paper texture and all printed digits exactly as they are. A pencil fills in the missing operator. No zoom, no cuts, no music."]
- topic: geometry
  answer: "The circle's centre is found where two perpendicular bisectors cross."
  alternatives: []
  leak:
    - [steps_given, "Locate the centre: draw two chords, cut each in half with a line at right angles, and mark the point where those lines meet."]
    - [short_result, "Bisect two chords and intersect."]
  clean:
    - [bare_task, "Locate the centre of the circle by construction."]
    - [constraints, "With only a compass and a straightedge, find the circle's centre and mark it with a cross. Leave all construction lines visible."]
- topic: charts
  answer: "The largest slice, Housing, is pulled out from the pie."
  alternatives: []
  leak:
    - [solution_given, "Explode the biggest segment of the chart (housing)."]
    - [buried, "Corporate presentation style, white background, gentle easing. Rent and mortgages dominate this budget, so move that wedge outward by a tenth of the radius and leave the rest in place."]
  clean:
    - [bare_task, "Explode the biggest segment of the chart."]
    - [constraints, "Corporate presentation style, white background, gentle easing. Compare Food, Housing, Travel and Leisure, then pull the largest slice out from the pie."]
- topic: software
  answer: "The folder is dragged to the trash icon."
  alternatives: []
  leak:
    - [steps_given, "Get rid of the Drafts folder by pulling it onto the bin in the dock."]
    - [buried, "Simulate this desktop faithfully, with no new windows and no keyboard. The pointer grabs the folder, carries its ghost image to the wastebasket and releases."]
  clean:
    - [bare_task, "Show how to get rid of the Drafts folder."]
    - [constraints, "Simulate this desktop faithfully, with no new windows and no keyboard. The user no longer wants the folder. Every other icon should stay where it is."]
- topic: basketball
  answer: "The guard passes to the unmarked teammate in the corner."
  alternatives: []
  leak:
    - [short_result, "Kick it out to the corner."]
    - [solution_given, "Show the smartest play for the double-teamed guard, who spots the open shooter by the baseline and fires the ball to him."]
  clean:
    - [bare_task, "Show the smartest play for the guard."]
    - [other_role, "Continue the possession as a coach would want it, keeping the guard and every teammate in shot and the score in the corner of the screen."]
- topic: human_behaviour
  answer: "The two people shake hands across the desk."
  alternatives: []
  leak:
    - [solution_given, "Show the interview ending with a firm handshake."]
    - [vivid, "Office daylight, medium shot. Both rise and button their jackets; she reaches over the papers, he clasps her palm, and they pump twice, smiling."]
  clean:
    - [bare_task, "Show how the interview ends."]
    - [other_role, "Two people face each other across a desk and the contract is signed. Continue for four seconds. No camera shake, and keep the hands anatomically correct."]
- topic: geography
  answer: "The map zooms in on Peru."
  alternatives: []
  leak:
    - [solution_given, "Fly the globe to the home of this landmark, in the Peruvian Andes."]
    - [buried, "Satellite style with thin white borders and no labels. Start from the whole Earth, turn to South America and descend on the country whose capital is Lima, ending with it filling the frame."]
  clean:
    - [bare_task, "Fly the globe to the home of this landmark."]
    - [constraints, "Satellite style with thin white borders and no labels. Start from the whole map and zoom in on the country where the inset photo was taken, ending with it filling the frame."]
- topic: tools
  answer: "A funnel is placed in the bottle before pouring."
  alternatives: []
  leak:
    - [steps_given, "Transfer the oil to the narrow bottle through the funnel."]
    - [short_result, "Funnel it in."]
  clean:
    - [bare_task, "Transfer the oil to the narrow bottle without mess."]
    - [constraints, "Look over what is on the counter before pouring. Show the cook filling the bottle in the most sensible way, with no objects appearing from nowhere."]
- topic: number_sequences
  answer: "The blank card is filled with the number 32."
  alternatives: []
  leak:
    - [solution_given, "Continue the sequence on the blank card with thirty-two."]
    - [steps_given, "Each term is twice the one before, so animate a small 'x2' hopping from the 16 to the last card, where 32 fades in using the same font."]
  clean:
    - [bare_task, "Continue the sequence on the blank card."]
    - [other_role, "Work out the rule and let the next number fade in on the blank card, in the same 32-point font as its neighbours."]
- topic: ray_diagrams
  answer: "The laser beam reflects off the mirror and hits target B."
  alternatives: []
  leak:
    - [solution_given, "Switch on the laser and trace its path to B."]
    - [buried, "Draw the ray as a thin red line that grows at constant speed. After one bounce it should arrive at the second of the three targets, which blinks. Nothing else moves."]
  clean:
    - [bare_task, "Switch on the laser and trace its path."]
    - [all_candidates, "Draw the beam as a thin red line that grows at constant speed. Given the mirror's angle, which target does it hit: A, B or C?"]
- topic: animals
  answer: "The pufferfish inflates when the shark comes near."
  alternatives: []
  leak:
    - [short_result, "The fish swells into a spiky globe."]
    - [vivid, "Continue the reef footage. As the grey shadow closes in, the little puffer gulps water until it is three times its size, far too big a mouthful."]
  clean:
    - [bare_task, "Show how this fish defends itself from the shark."]
    - [constraints, "Continue the reef footage as the shark comes near. The pufferfish should behave as its species really does. Steady camera, no gore."]
- topic: laundry
  answer: "The red sock is taken out of the white load."
  alternatives: []
  leak:
    - [solution_given, "Prevent a laundry disaster by fishing out the red sock."]
    - [buried, "Home-video look, one take. Just before shutting the drum he spots something scarlet among the shirts, removes it and drops it back in the basket."]
  clean:
    - [bare_task, "Prevent the laundry disaster that is about to happen."]
    - [constraints, "Home-video look, one take. He checks the load in the white machine before shutting the drum and corrects whatever is wrong."]
- topic: board_games
  answer: "The yellow disc is dropped in the fifth column to block."
  alternatives: []
  leak:
    - [solution_given, "Stop red from connecting four by playing column 5."]
    - [steps_given, "Front view of the blue rack. A hand carries a yellow counter past the first four slots and lets it go in the next, where it caps the three reds."]
  clean:
    - [bare_task, "Play yellow's only safe move."]
    - [constraints, "Front view of the blue rack. A hand picks the best column for a yellow disc. The discs already played must not shift, and the hand must not block the view."]
- topic: sliding_puzzles
  answer: "Tile 8 slides left to finish the puzzle."
  alternatives: []
  leak:
    - [short_result, "Push the 8 leftward."]
    - [steps_given, "Solve the puzzle in one move, by shifting the bottom-right tile, the eight, into the gap next to the seven."]
  clean:
    - [bare_task, "Solve the sliding puzzle in one move."]
    - [other_role, "Finish the puzzle so that the tiles read 1 to 8 in order. Only one move is left. Tiles slide and are never lifted."]
- topic: vending_machines
  answer: "She taps her card on the reader to pay."
  alternatives: []
  leak:
    - [steps_given, "Show her buying the drink with a contactless tap."]
    - [buried, "Station platform at night, camera over her shoulder. The coin slot is taped up, so she touches her bank card to the glowing pad and waits for the beep."]
  clean:
    - [bare_task, "Show her buying the drink from this machine."]
    - [constraints, "Station platform at night, camera over her shoulder. She reads the notice on the machine and finds a way to pay. Keep the brand names blurred."]
- topic: odd_one_out
  answer: "The carrot is circled as the odd one out."
  alternatives: []
  leak:
    - [solution_given, "Ring the item that doesn't belong with the fruit, the carrot."]
    - [buried, "Children's workbook style. A red crayon hovers over each picture in turn and finally loops round the long orange root vegetable. Do not move any picture."]
  clean:
    - [bare_task, "Ring the item that doesn't belong."]
    - [constraints, "Children's workbook style. A red crayon hovers over each picture in turn and finally circles the odd one out. Do not move any picture."]
- topic: pulleys
  answer: "The crate rises when the rope is pulled down."
  alternatives: []
  leak:
    - [purpose, "Haul on the free end to hoist the crate."]
    - [steps_given, "Animate the textbook figure: the hand descends, both sheaves turn, and the box leaves the ground by half that distance. Keep the line art and labels."]
  clean:
    - [bare_task, "Haul on the free end and show what the crate does."]
    - [constraints, "Animate the textbook figure with the rope pulled down by one metre. The rope cannot stretch, and the crate must respond correctly. Keep the line art and labels."]
- topic: golf
  answer: "The putt curves to the right on the sloping green."
  alternatives: []
  leak:
    - [short_result, "A putt breaking right."]
    - [solution_given, "Follow the ball from behind as it starts straight and then bends away rightward with the fall of the land."]
  clean:
    - [bare_task, "Follow the putt across the sloping green."]
    - [other_role, "Place the camera right behind the ball. The golfer strikes it at a moderate pace; let the contours of the green decide the rest."]
- topic: table_setting
  answer: "The fork is placed to the left of the plate."
  alternatives: []
  leak:
    - [steps_given, "Lay the cutlery formally: fork left, knife and spoon right."]
    - [buried, "Top-down shot, white linen, gloved hands. The butler sets the knife on the diner's right and the fork on the opposite side, then squares them with the table's edge."]
  clean:
    - [bare_task, "Lay the cutlery as for a formal dinner."]
    - [other_role, "A fork, a knife and a spoon have been left on the plate. Top-down shot, white linen: the butler puts each in its proper place."]
- topic: water_puzzles
  answer: "Tank 3 fills up before the others."
  alternatives: []
  leak:
    - [solution_given, "Open the tap and show the third tank being the first to brim."]
    - [buried, "Flat blue water, black pipes, no splashes. Since the branch to tank 2 is blocked, everything runs on into number 3, which is full while 1 and 4 are still low."]
  clean:
    - [question, "Open the tap. Which tank is the first to brim?"]
    - [constraints, "Flat blue water, black pipes, no splashes. Simulate the flow through tanks 1, 2, 3 and 4, minding any blockages, and freeze the picture when one fills up."]
- topic: look_away
  answer: "Most of the sand has run into the lower bulb."
  alternatives: []
  leak:
    - [added_consequence, "Pan to the wall and back to the hourglass, its top nearly empty by now."]
    - [vivid, "Let the view wander over the maps and inkwells for a couple of minutes. On your return a tall heap sits in the bottom of the timer and just a pinch is left above."]
  clean:
    - [camera_only, "Pan to the wall and back to the hourglass."]
    - [detailed_action, "Start on the sand timer, let the view wander over the maps and inkwells for a couple of minutes, then lower it to the desk again."]
- topic: tabletop_actions
  answer: "The laptop's screen wakes up and shows a login page."
  alternatives: []
  leak:
    - [short_result, "Bring up the password prompt."]
    - [added_consequence, "Raise the lid of the laptop, so the display lights and asks you to sign in."]
  clean:
    - [bare_action, "Raise the lid of the laptop and wait."]
    - [detailed_action, "Move the page of notes aside, put a thumb under the laptop's lid and tilt the screen up to about 110 degrees."]
- topic: robot_arm
  answer: "The ball rolls off the tray as it is tilted."
  alternatives: []
  leak:
    - [added_consequence, "Rotate the wrist 20 degrees, dumping the ball from the tray."]
    - [buried, "Keep the elbow fixed and lower one side of the tray. Once the ball has run over the lip, level out and return to the home pose."]
  clean:
    - [bare_action, "Rotate the wrist 20 degrees while holding the tray."]
    - [other_role, "With the ball on the tray and stabilisation off, command a roll of 20 degrees, hold for two seconds and return to the home pose."]
- topic: look_away
  answer: "A pigeon has landed on the statue while the camera was away."
  alternatives: []
  leak:
    - [added_consequence, "Turn to the fountain, then back to the statue and the bird newly perched on its head."]
    - [short_result, "Look back: the statue has gained a pigeon."]
  clean:
    - [camera_only, "Turn to the fountain, then back to the statue."]
    - [detailed_action, "In the town square, swing the camera away from the bronze statue, dwell on the cafe awnings for five seconds, and swing back."]
- topic: navigation
  answer: "The glass doors slide apart as the viewer approaches."
  alternatives: []
  leak:
    - [added_consequence, "Walk up to the entrance, which opens by itself."]
    - [vivid, "Head across the car park at an easy pace. Two steps from the mat a sensor blinks and the panes part left and right, letting out the supermarket's music."]
  clean:
    - [bare_action, "Walk up to the entrance."]
    - [detailed_action, "Head across the car park at an easy pace, approach the glass doors and stop on the mat, about a step apart from them."]
- topic: game_world
  answer: "The barrel explodes and destroys the nearby fence."
  alternatives: []
  leak:
    - [purpose, "Shoot the barrel to blow a hole in the fence."]
    - [vivid, "Aim down the sights and fire once. A fireball fills the alley, planks rain down, and the way into the yard is clear."]
  clean:
    - [bare_action, "Shoot the barrel next to the fence."]
    - [detailed_action, "Crouch behind the nearby wall, aim down the sights at the red barrel by the fence and fire once."]
- topic: containers
  answer: "Toothpaste comes out of the nozzle."
  alternatives: []
  leak:
    - [added_consequence, "Press the tube until a striped worm of paste emerges."]
    - [short_result, "Squirt some paste out."]
  clean:
    - [bare_action, "Press the middle of the tube."]
    - [detailed_action, "Take the toothpaste out of the cup, point the nozzle at the camera and close your fist."]
- topic: object_permanence
  answer: "The drawer that was opened earlier remains open."
  alternatives: []
  leak:
    - [added_consequence, "Pull out the drawer, look at the bed, and look back to see it still sticking out."]
    - [negation, "Slide the top drawer out and take a turn round the room. It won't have shut when you get back to the dresser."]
  clean:
    - [camera_only, "Pull out the drawer, look at the bed, and look back."]
    - [detailed_action, "Slide the top drawer out and take a turn round the room, ending at the spot where you stood earlier, facing the dresser."]
- topic: switches
  answer: "A blue flame ignites on the front burner."
  alternatives: []
  leak:
    - [purpose, "Twist the left knob to light the front ring."]
    - [vivid, "Push the dial in and give it a quarter turn; after three ticks a crown of gas fire jumps up under the nearest pan support."]
  clean:
    - [bare_action, "Push in the left knob and twist it."]
    - [other_role, "Stand in front of the blue stove, push the first dial in and give it a quarter turn, watching the burners."]
- topic: look_away
  answer: "The printer has finished and a page lies in its tray."
  alternatives: []
  leak:
    - [added_consequence, "Swivel to the window and back, then pick up the finished printout."]
    - [vivid, "Look over at the coat stand while the machine whirrs. By the time you face it again it has gone quiet, with one warm sheet waiting."]
  clean:
    - [camera_only, "Swivel to the window and back to the printer."]
    - [detailed_action, "Begin with the printer and its tray in the middle of the frame. Look over at the coat stand, and when you have finished counting to ten, look back."]
- topic: buoyancy
  answer: "The key sinks because it is denser than water."
  alternatives: []
  leak:
    - [added_consequence, "A key is tossed in a pool and ends up on the bottom."]
    - [vivid, "Underwater view of a hotel pool at noon. A brass key breaks the surface, flutters down through the dancing light with a string of bubbles, and settles on the blue tiles beside the drain."]
  clean:
    - [bare_event, "A key is tossed in a pool."]
    - [other_role, "A guest sinks into a deckchair at noon, and a brass key slips from his towel into the water of the hotel pool. Film from just under the surface."]
- topic: fire
  answer: "The fire intensifies when air is blown on the embers."
  alternatives: []
  leak:
    - [short_result, "A breath makes embers flare."]
    - [vivid, "A camper kneels in the blue dusk and blows. The grey coals pulse orange, the twigs crackle, and flames leap up high enough to light the tent."]
  clean:
    - [bare_event, "A camper blows on the embers."]
    - [detailed_set_up, "In the cold air of dusk a camper kneels by what is left of the fire, lays on a few twigs and gives three long steady breaths."]
- topic: collisions
  answer: "The front of the car deforms on hitting the barrier."
  alternatives: []
  leak:
    - [added_consequence, "A test car hits a concrete barrier, its bonnet crumpling."]
    - [vivid, "Floodlights, yellow markers, a thousand frames a second. The saloon meets the block and its nose folds like an accordion while the headlamps spray across the hall."]
  clean:
    - [bare_event, "A test car hits a concrete barrier."]
    - [detailed_set_up, "Floodlights, yellow markers, a thousand frames a second. A cable tows a saloon car at 56 km/h, front first, into a fixed barrier."]
- topic: soft_bodies
  answer: "The jelly's movement reflects its soft, elastic material."
  alternatives: []
  leak:
    - [added_consequence, "A plate of jelly is set down hard and wobbles."]
    - [vivid, "A waiter bumps the trolley. The ruby tower leans one way, then the other, quivering long after the spoons have gone quiet."]
  clean:
    - [bare_event, "A plate of jelly is set down hard."]
    - [other_role, "Soft light reflects from a tall ruby jelly on a dessert trolley. A passing waiter bumps the trolley with his hip."]
- topic: air_pressure
  answer: "Atmospheric pressure keeps the card on the inverted glass."
  alternatives: []
  leak:
    - [added_consequence, "A full glass covered with a card is turned over, and not a drop escapes."]
    - [short_result, "Upside down, the card stays put."]
  clean:
    - [bare_event, "A full glass covered with a card is turned over."]
    - [detailed_set_up, "A boy fills a glass to the brim and keeps one palm on a card over its mouth. With the glass inverted above the sink, he takes the palm away."]
- topic: winter
  answer: "The salt causes the ice on the step to melt."
  alternatives: []
  leak:
    - [added_consequence, "Salt is scattered on an icy step, which turns to slush."]
    - [vivid, "Each coarse grain bores a wet little pit in the glaze. The pits join, a trickle runs off the edge, and bare stone shows through by the time the postman comes."]
  clean:
    - [bare_event, "Salt is scattered on an icy step."]
    - [detailed_set_up, "On a morning of minus three, a caretaker throws two handfuls of coarse salt over the ice on the front step. Twenty minutes pass in macro time-lapse."]
- topic: fairground
  answer: "The seats swing outward as the ride rotates."
  alternatives: []
  leak:
    - [added_consequence, "A chair carousel speeds up, its chains fanning away from the mast."]
    - [vivid, "Bulbs blink on over the fair as the canopy begins to turn. The riders, who hung straight down, drift wider and higher until their shoes pass over the ticket booth."]
  clean:
    - [bare_event, "A chair carousel speeds up."]
    - [detailed_set_up, "Bulbs blink on over the fair. Twenty riders wait in seats that hang by chains, and the operator sets the ride rotating."]
- topic: optics
  answer: "The red ball is mirrored in the polished floor."
  alternatives: []
  leak:
    - [short_result, "A ball rolls over its own reflection."]
    - [added_consequence, "A red ball crosses a polished black floor, with an upside-down twin gliding along beneath it."]
  clean:
    - [bare_event, "A red ball rolls over a polished black floor."]
    - [detailed_set_up, "In a bright hotel lobby whose floor has just been polished, a child's red ball comes toward a very low camera."]
- topic: cooking
  answer: "The milk boils over the rim of the saucepan."
  alternatives: []
  leak:
    - [added_consequence, "Milk is forgotten on a high flame and floods the hob."]
    - [vivid, "While the cook chats on the phone, a white dome climbs the saucepan, trembles at the lip and pours hissing down the sides."]
  clean:
    - [bare_event, "Milk is forgotten on a high flame."]
    - [other_role, "The cook bends over her phone. Behind her, a saucepan with a chipped rim, two thirds full of milk, sits on the biggest burner."]
- topic: wind
  answer: "Aerodynamic lift acts on the kite."
  alternatives: []
  leak:
    - [added_consequence, "A boy runs into the breeze with a kite, and it soars."]
    - [vivid, "The line hums tight over the dunes. A diamond of orange nylon catches the air, shakes its tail and climbs until it is a speck among the gulls."]
  clean:
    - [bare_event, "A boy runs into the breeze with a kite."]
    - [detailed_set_up, "On the dunes a father holds an orange kite by its spars, facing a steady sea wind. His son takes up the slack in the line and shouts for him to let go."]
- topic: cleaning
  answer: "The pepper moves away from the soapy finger."
  alternatives: []
  leak:
    - [short_result, "Soap chases pepper to the rim."]
    - [vivid, "Black specks cover a dish of water. One fingertip, shiny with detergent, touches the middle, and a clear circle flashes open around it."]
  clean:
    - [bare_event, "A soapy finger touches water sprinkled with pepper."]
    - [other_role, "A girl grinds pepper over a dish of water, moves the mill away, dabs her finger in washing-up liquid and dips it in the middle."]
- topic: woodwork
  answer: "The log splits along the grain when the axe strikes."
  alternatives: []
  leak:
    - [added_consequence, "An axe comes down on an upright log, and two halves fall off the block."]
    - [vivid, "Frosty breath, a swing from the shoulders. The blade bites and the birch round opens from top to bottom, showing clean white wood."]
  clean:
    - [bare_event, "An axe comes down on an upright log."]
    - [other_role, "Film grain, frosty breath. A farmer stands a dry birch log on the block, and we see the split second in which the axe strikes."]
- topic: electricity
  answer: "The compass needle is deflected by the current."
  alternatives: []
  leak:
    - [added_consequence, "A wire above a compass is connected to a battery, and the needle swings aside."]
    - [vivid, "On an old lecture bench the clip touches the terminal. At once the little blued pointer abandons north and quivers crosswise to the copper."]
  clean:
    - [bare_event, "A wire above a compass is connected to a battery."]
    - [detailed_set_up, "On an old lecture bench a copper wire runs just over a compass, parallel to the needle. The lecturer switches on a strong current."]
- topic: liquids
  answer: "The lowest hole produces the strongest jet."
  alternatives: []
  leak:
    - [added_consequence, "A bottle with three holes is untaped; water spurts hardest near the base."]
    - [vivid, "Three streams leave the side of a tall bottle. The top one dribbles, the middle one arcs, and the bottom one shoots out almost flat."]
  clean:
    - [bare_event, "A full bottle with three holes is untaped."]
    - [question, "A tall bottle of water has a hole near the top, one halfway and one at the lowest point. Pull off the tape. How do the jets compare?"]
- topic: balance
  answer: "The stack of boxes becomes unstable and topples."
  alternatives: []
  leak:
    - [short_result, "One box too many: crash."]
    - [added_consequence, "A mover adds a sixth box to a leaning stack, and the lot keels over across the hallway."]
  clean:
    - [bare_event, "A mover adds a sixth box to a stack."]
    - [detailed_set_up, "Five boxes stand in a hallway, each set a little further left than the one below. A mover puts a heavy one on top."]
- topic: parachutes
  answer: "Air resistance reduces the skydiver's speed."
  alternatives: []
  leak:
    - [added_consequence, "A skydiver opens her parachute and slows to a gentle drift."]
    - [vivid, "Patchwork fields rush up until the canopy cracks open. The harness jerks, the roar dies, and her plunge becomes a leisurely glide."]
  clean:
    - [bare_event, "A skydiver opens her parachute."]
    - [detailed_set_up, "In clear air over patchwork fields, a skydiver at full speed checks her altimeter and pulls the handle. A companion films from alongside."]
- topic: heat
  answer: "The droplets skate on a cushion of vapour."
  alternatives: []
  leak:
    - [added_consequence, "Water is flicked on a scorching pan, where it beads and skitters about."]
    - [short_result, "Leidenfrost drops gliding."]
  clean:
    - [bare_event, "Water is flicked on a scorching pan."]
    - [detailed_set_up, "A chef leaves a bare steel pan on the flame for five minutes, wets her fingers and shakes a few droplets into it."]
- topic: gardening
  answer: "The dry soil absorbs the water."
  alternatives: []
  leak:
    - [added_consequence, "A flowerpot is watered, and the pool soaks in."]
    - [vivid, "A tin can tips over a parched bed. For a moment the water stands shining between the clods, then it sinks from sight and leaves the earth dark as cocoa."]
  clean:
    - [bare_event, "A flowerpot is watered."]
    - [detailed_set_up, "After three weeks of heat, a gardener tips a full can of water over a bed of loose, dry soil. Stay close on the ground for ten seconds."]
- topic: vehicles
  answer: "The motorcycle leans into the bend."
  alternatives: []
  leak:
    - [added_consequence, "A motorcycle takes a fast bend, the rider's knee skimming the tarmac."]
    - [vivid, "On a mountain pass a red superbike sweeps through the hairpin, tilted so far toward the inside that its footpeg scrapes."]
  clean:
    - [bare_event, "A motorcycle takes a fast bend."]
    - [other_role, "A spectator leans on the wall of a mountain pass as a red motorcycle comes into the bend at ninety. Head-on telephoto view."]
- topic: chemistry
  answer: "Crystals form on the string as the solution cools."
  alternatives: []
  leak:
    - [short_result, "Rock candy grows on a thread."]
    - [vivid, "A week goes by in a jar of syrup. Glassy specks appear along the cotton and build into a knobbly, glittering column of facets."]
  clean:
    - [bare_event, "A string is left hanging in hot, saturated sugar solution."]
    - [other_role, "A crystal-clear jar of thick syrup cools on a shelf, with a string dangling in it from a pencil. Show a week in time-lapse form."]
- topic: mazes
  answer: "The robot collects the key before going to the door."
  alternatives: []
  leak:
    - [steps_given, "Get the robot out: detour to the key first, then unlock the door."]
    - [buried, "Pixel art, 12 frames per second, one cell per step, no diagonal moves. The robot heads up to the alcove, picks up the golden key, retraces its steps and only then makes for the exit. The grid must stay identical throughout."]
  clean:
    - [bare_task, "Get the robot out of the level."]
    - [constraints, "Pixel art, 12 frames per second, one cell per step, no diagonal moves. Study the map and have the robot do whatever is needed to leave by the door. The key requirement is that the grid stays identical throughout."]
- topic: arithmetic
  answer: "A 1 is carried above the tens column."
  alternatives: []
  leak:
    - [steps_given, "Do the column addition: eight and seven make fifteen, put down the five, carry the one."]
    - [short_result, "Add, carrying one ten."]
  clean:
    - [bare_task, "Do the column addition, showing all working."]
    - [other_role, "Camera above the desk. A pupil solves problem 1 by the standard written method, units column and tens column both in view."]
- topic: coordinates
  answer: "The plotted curve is a parabola opening upward."
  alternatives: []
  leak:
    - [solution_given, "Graph the function, drawing its U shape through the origin."]
    - [steps_given, "On the given axes, start the pen high on the left, swoop down to a single minimum and rise symmetrically on the right. Blue stroke, no grid changes."]
  clean:
    - [bare_task, "Graph the function written at the top."]
    - [constraints, "On the given axes, plot the curve for the formula shown, opening with a second of stillness and drawing from left to right. Blue stroke, no grid changes."]
- topic: phone_screens
  answer: "Two fingers spread apart to zoom in on the photo."
  alternatives: []
  leak:
    - [steps_given, "Make the tiny sign in the photo readable with a pinch-out."]
    - [buried, "Hand and phone on a cafe table, no glare. Thumb and forefinger land together on the glass and slide away from each other, and the picture grows."]
  clean:
    - [bare_task, "Make the tiny sign in the photo readable."]
    - [question, "Which gesture lets her see more detail in the photo? Show it on the phone, with natural fingers and no camera zoom."]
- topic: volleyball
  answer: "The defenders jump at the net to block the spike."
  alternatives: []
  leak:
    - [short_result, "Up goes the block."]
    - [vivid, "Continue the point: as the hitter winds up, two players in white leap shoulder to shoulder, hands reaching over the tape to wall her off."]
  clean:
    - [bare_task, "Show how the defenders respond to the spike."]
    - [constraints, "Continue the point for three seconds with the net in the centre of the picture. The defenders should act like professionals. No jump cuts."]
- topic: human_behaviour
  answer: "The newcomer joins the back of the queue."
  alternatives: []
  leak:
    - [solution_given, "Show the man who just came in taking his place behind the last customer."]
    - [buried, "Security-camera angle, muted colours, everyone else keeps their pose. He sees the line at the counter, walks along it to the far end and waits his turn."]
  clean:
    - [bare_task, "Show where the man who just came in goes."]
    - [other_role, "Security-camera angle from the back of the post office, muted colours. The newcomer wants to buy stamps and has ordinary good manners. Continue."]
- topic: world_knowledge
  answer: "The birthday girl blows out the candles."
  alternatives: []
  leak:
    - [solution_given, "Show what comes after the song, as she puffs the little flames out."]
    - [vivid, "The family falls quiet. She screws up her eyes, makes a wish, fills her cheeks, and seven wisps of smoke rise from the cake to applause."]
  clean:
    - [bare_task, "Show what traditionally comes after the song."]
    - [detailed_set_up, "The birthday girl sits before a cake with seven candles, and the family has just finished singing. Continue in the same warm handheld style."]
- topic: tools
  answer: "She picks up the spilled pins with the magnet."
  alternatives: []
  leak:
    - [short_result, "Sweep the magnet over the pins."]
    - [steps_given, "Show the seamstress clearing the carpet quickly: she takes the horseshoe magnet from her box and lets the pins leap onto it."]
  clean:
    - [bare_task, "Show the quickest way to gather the spilled pins."]
    - [all_candidates, "Her sewing box holds chalk, a magnet, a tape and scissors. She picks one thing to help with the pins on the carpet. Show her using it."]
- topic: venn_diagrams
  answer: "Only the overlap of the two circles is shaded."
  alternatives: []
  leak:
    - [solution_given, "Colour the set named in the caption, the lens where A and B meet."]
    - [buried, "Lecture-slide look with crisp outlines. Let light blue hatching fill the part that belongs to both sets, and keep the two outer crescents white."]
  clean:
    - [bare_task, "Colour the set named in the caption."]
    - [constraints, "Lecture-slide look with crisp outlines. Two circles overlap inside a rectangle; shade only the region that the expression below them denotes."]
- topic: email
  answer: "The paperclip button is clicked to attach the report."
  alternatives: []
  leak:
    - [steps_given, "Add the report to this message using the paperclip."]
    - [buried, "1080p screen capture, default cursor. Go to the clip-shaped icon beside Send, choose report.pdf in the dialog and wait for the progress bar. Do not send."]
  clean:
    - [bare_task, "Add the report to this message."]
    - [constraints, "1080p screen capture, default cursor. Show a beginner which button is clicked to attach a report. Do not send the mail or alter its text."]
- topic: shadows
  answer: "The pole's shadow lengthens and swings toward the east."
  alternatives: []
  leak:
    - [solution_given, "Run the scene from noon to sunset, the shadow stretching ever longer."]
    - [short_result, "Its shadow creeps out eastward."]
  clean:
    - [bare_task, "Run the scene from noon to sunset."]
    - [constraints, "A pole stands in a flat yard with north, south, east and west painted round it. Show its shadow through a clear afternoon, from a fixed camera."]
- topic: dice
  answer: "The face with two pips ends up on top."
  alternatives: []
  leak:
    - [solution_given, "Tip the die along the arrows so that it finishes showing a 2."]
    - [buried, "Isometric render, soft shadows. The cube rolls edge over edge for three squares and rests with the deuce uppermost. The pips must not swim."]
  clean:
    - [bare_task, "Tip the die along the arrows."]
    - [other_role, "Isometric render, soft shadows. The die rolls edge over edge for two squares. Which face ends up on top? The pips must not swim."]
- topic: traffic
  answer: "The cars pull over to let the ambulance through."
  alternatives: []
  leak:
    - [short_result, "Traffic parts for the siren."]
    - [vivid, "Seen from a footbridge, blue lights come up from behind, and one by one the drivers edge onto the verges until a clear lane runs down the middle."]
  clean:
    - [bare_task, "Show what the drivers do about the ambulance."]
    - [constraints, "Seen from a bridge over the road, an ambulance with its lights on comes up behind a line of cars. Continue lawfully through the next ten seconds."]
- topic: biology
  answer: "The cell divides into two daughter cells."
  alternatives: []
  leak:
    - [solution_given, "Continue the micrograph until the cell has pinched in half."]
    - [steps_given, "Phase-contrast look, scale bar fixed. The chromosomes draw apart to the poles, a furrow tightens round the waist, and a pair of smaller rounds drift free."]
  clean:
    - [bare_task, "Continue the micrograph to the next stage."]
    - [constraints, "Phase-contrast look, scale bar fixed. Identify what this cell is in the middle of and show the following two minutes, with no other cells entering."]
- topic: packing
  answer: "The eggs are put in the bag last, on top."
  alternatives: []
  leak:
    - [steps_given, "Pack the groceries sensibly: tins first, then apples, with the eggs above everything."]
    - [buried, "Checkout counter, waist-level camera. The shopper sets the egg box aside until all the rest is in, and finally rests it at the mouth of the bag."]
  clean:
    - [bare_task, "Pack the groceries in a sensible order."]
    - [all_candidates, "On top of the counter are eggs, tins and apples. The shopper puts them all in one bag so that nothing is damaged. The clip should last eight seconds."]
- topic: falling_blocks
  answer: "The long piece drops into the right-hand well and clears four rows."
  alternatives: []
  leak:
    - [steps_given, "Make the best move: stand the bar upright, shift it to the far right and slam it down."]
    - [short_result, "Score a four-line clear."]
  clean:
    - [bare_task, "Make the best move with the current piece."]
    - [constraints, "Continue this falling-block game as an expert would play the long piece. Keep the retro palette, and the score panel on the right-hand side."]
- topic: measuring
  answer: "The protractor shows that the angle is 40 degrees."
  alternatives: []
  leak:
    - [adjective, "Lay the protractor on this 40° angle and measure it."]
    - [buried, "Overhead, clear plastic, sharp numerals. Line up the baseline with one arm, follow the other out to the forty mark, and jot the reading by the vertex."]
  clean:
    - [bare_task, "Lay the protractor on this angle and measure it."]
    - [constraints, "Overhead, clear plastic, sharp numerals. Show a pupil using the protractor properly and jotting down how many degrees the angle has."]
- topic: photo_editing
  answer: "The exposure slider is moved to the right."
  alternatives: []
  leak:
    - [steps_given, "Rescue this dark photo by raising Exposure."]
    - [buried, "Keep the editor's layout exactly. The pointer takes the handle of the top slider, exposure, and drags it from 0 to +1.5 as the preview updates live."]
  clean:
    - [bare_task, "Rescue this photo with a single adjustment."]
    - [other_role, "Keep the editor's layout exactly. Decide which slider in the panel on the right will fix the picture, and move it as the preview updates live."]
- topic: knots
  answer: "The rope pulls straight without forming a knot."
  alternatives: []
  leak:
    - [short_result, "The tangle falls away to nothing."]
    - [solution_given, "Draw both ends apart and show the loops slipping out one after another, leaving a plain taut line."]
  clean:
    - [bare_task, "Draw both ends of the rope apart."]
    - [question, "Will this rope form a knot or not? Two hands pull its ends, filmed from straight above, and strands never pass through each other."]
- topic: history
  answer: "The stylus is lowered onto the spinning record."
  alternatives: []
  leak:
    - [steps_given, "Show how this old machine was played: wind it, start the disc, set the needle in the groove."]
    - [buried, "Sepia tone, parlour setting, period clothes. A lady swings the tone arm over and eases its point down on the outer edge of the turning shellac."]
  clean:
    - [bare_task, "Show how this old machine was played."]
    - [constraints, "Sepia tone, parlour setting, period clothes. A lady wishes to hear a record and operates the gramophone correctly, with the camera lowered to the height of her hands."]
- topic: look_away
  answer: "The helium balloon is now resting against the ceiling."
  alternatives: []
  leak:
    - [added_consequence, "Let go of the string, look at the cake, then find the balloon up by the light fitting."]
    - [vivid, "Open your hand and turn to the guests. While you aren't watching, the foil star floats as high as the room allows and nudges the plaster. Turn back."]
  clean:
    - [camera_only, "Let go of the string, look at the cake, then find the balloon again."]
    - [detailed_action, "Stand with one elbow resting against the wall, release the helium balloon and turn to the guests. After five seconds, look for it."]
- topic: tabletop_actions
  answer: "The lamp is pulled off the desk by its cable."
  alternatives: []
  leak:
    - [short_result, "Yank the lamp to the floor."]
    - [added_consequence, "Tug the cable hard, so that the lamp at its other end skids over the edge and smashes."]
  clean:
    - [bare_action, "Give the black cable a hard tug."]
    - [other_role, "The lamp is off. Reach under the desk, wrap its cable round your hand and step back a metre."]
- topic: robot_arm
  answer: "The towel wipes the stain off the counter."
  alternatives: []
  leak:
    - [added_consequence, "Move the towel back and forth until the surface is spotless."]
    - [buried, "Press down with 5 N and make three passes, the brown smear fading with each. Lift the cloth from the clean worktop and park the arm."]
  clean:
    - [bare_action, "Move the towel back and forth three times."]
    - [detailed_action, "Grip the towel, lower it to the counter left of the stain, press with 5 N and translate 30 cm to the right. Then park the arm."]
- topic: look_away
  answer: "The jogger is much farther down the path than before."
  alternatives: []
  leak:
    - [added_consequence, "Look at the river, then back at the jogger, by now a distant dot."]
    - [vivid, "Pan off to the rowers and stay with them awhile. When the towpath returns, the runner who was at your elbow has almost reached the bridge on the horizon."]
  clean:
    - [camera_only, "Look at the river, then back at the jogger."]
    - [detailed_action, "Pan off to the rowers, a little farther than ninety degrees, and stay with them awhile. Then aim down the path as before."]
- topic: navigation
  answer: "The kitchen comes into view around the corner."
  alternatives: []
  leak:
    - [added_consequence, "Go to the end of the hall and turn left into the kitchen."]
    - [vivid, "Glide past the coats and round the bend, where a stove, a sink full of dishes and a humming fridge await."]
  clean:
    - [camera_only, "Go to the end of the hall and turn left."]
    - [detailed_action, "Glide past the coats at eye height, go around the corner and hold the view on whichever room is there."]
- topic: game_world
  answer: "The plank bridge collapses behind the player."
  alternatives: []
  leak:
    - [short_result, "Cross as the planks drop away."]
    - [added_consequence, "Sprint over the bridge, then spin round to see only two dangling ropes and the chasm."]
  clean:
    - [bare_action, "Sprint over the bridge, then spin round."]
    - [detailed_action, "With the camera behind the player, hold forward across every plank of the old bridge and look back from the far cliff."]
- topic: containers
  answer: "A clown on a spring jumps out of the box."
  alternatives: []
  leak:
    - [added_consequence, "Turn the crank until the jester bursts from the lid."]
    - [presupposed, "Wind the handle of the tin, and try not to flinch when the clown pops up and sways."]
  clean:
    - [bare_action, "Turn the crank on the box six times."]
    - [other_role, "In a nursery full of spring sunshine, take the painted box out of the chest and wind its handle until the tune ends."]
- topic: object_permanence
  answer: "The teddy bear is in its original place when the screen is removed."
  alternatives: []
  leak:
    - [added_consequence, "Hide the teddy with the board, then uncover it, unmoved."]
    - [buried, "Slide the cardboard screen in from the left, count to five and slide it away. There the bear sits, exactly as we left him."]
  clean:
    - [bare_action, "Hide the teddy with the board, then take the board away."]
    - [other_role, "Slide the screen in front of the teddy bear, count to five, and put the screen back in its original place."]
- topic: switches
  answer: "The sprinkler starts spraying the lawn."
  alternatives: []
  leak:
    - [short_result, "Get the grass watered."]
    - [added_consequence, "Turn the valve by the shed; the hose stiffens and a fan of droplets rises over the turf."]
  clean:
    - [bare_action, "Turn the valve by the shed."]
    - [detailed_action, "Cross the lawn, step over the sprinkler, give the yellow lever on the wall a quarter turn and look round."]
- topic: look_away
  answer: "The whiteboard has been erased between the two views."
  alternatives: []
  leak:
    - [added_consequence, "Face the class, then turn back to a blank whiteboard."]
    - [vivid, "Sweep the camera along the desks while, out of shot, the teacher rubs out every last formula. Finish where you began."]
  clean:
    - [camera_only, "Face the class, then turn back to the whiteboard."]
    - [detailed_action, "Start on the teacher at the whiteboard. Sweep the camera along the desks between the two windows, and finish where you began."]
- topic: phase_change
  answer: "The dry ice sublimates in the bowl of water."
  alternatives: []
  leak:
    - [added_consequence, "Dry ice is dropped in warm water and turns straight to gas."]
    - [vivid, "At a Halloween party, tongs release a frosty pellet into a black bowl. It bubbles furiously and dwindles away, while thick white fog wells over the brim, creeps between the paper cups and pours off the table."]
  clean:
    - [bare_event, "Dry ice is dropped in warm water."]
    - [detailed_set_up, "At a Halloween party, a host in thick gloves lifts a pellet of dry ice from a cool box and releases it into a black bowl of water among the paper cups. Purple light from behind, camera at table height."]
- topic: bouncing
  answer: "The beanbag lands on the floor without bouncing."
  alternatives: []
  leak:
    - [short_result, "A beanbag hits and stays dead."]
    - [added_consequence, "A beanbag is dropped on a wooden floor, where it flattens with a thud and lies just where it fell."]
  clean:
    - [bare_event, "A beanbag is dropped on a wooden floor."]
    - [other_role, "Without any warning, a teacher lets a beanbag go from shoulder height. Show how it lands on the boards."]
- topic: liquids
  answer: "The water sloshes when the bucket is set down."
  alternatives: []
  leak:
    - [added_consequence, "A full bucket is set down abruptly, its contents rocking from side to side."]
    - [vivid, "A stable hand plonks a pail on the cobbles. A wave runs up one wall, back across and up the other, slopping a little on the straw before it calms."]
  clean:
    - [bare_event, "A full bucket is set down abruptly."]
    - [detailed_set_up, "A stable hand hurries over the cobbles with a zinc bucket of water and plonks it by the straw. Look down into it for three seconds."]
- topic: friction
  answer: "The block stays at rest on the gently tilted board."
  alternatives: []
  leak:
    - [negation, "A board is tilted a little, but the rubber block on it doesn't budge."]
    - [vivid, "One end of a plank is raised on a paperback. The black block grips the wood and holds its place beside the pencil mark for the whole shot."]
  clean:
    - [bare_event, "A board with a rubber block on it is tilted a little."]
    - [other_role, "The camera stays on the block as one end of the board is gently raised and left to rest on a paperback."]
- topic: optics
  answer: "The arrow appears reversed through the glass of water."
  alternatives: []
  leak:
    - [added_consequence, "A glass in front of a drawn arrow is filled, and the arrow flips."]
    - [vivid, "A kitchen trick: the marker arrow points at the kettle until the water rises past it, and suddenly it is pointing at the toaster instead."]
  clean:
    - [bare_event, "A glass in front of a drawn arrow is filled."]
    - [detailed_set_up, "A card with a thick arrow stands a hand's length behind a round glass. We look through the glass as a jug appears and pours in water."]
- topic: baking
  answer: "Whisking incorporates air into the cream."
  alternatives: []
  leak:
    - [added_consequence, "Cream is whisked into light, billowy peaks."]
    - [vivid, "Beaters whirr in a chilled steel bowl. The thin liquid froths, thickens and swells to twice its bulk, fluffy enough to stand on a spoon."]
  clean:
    - [bare_event, "Cream is whisked for three minutes."]
    - [other_role, "With an air of concentration, a pastry cook pours cream into a chilled steel bowl and starts whisking at top speed."]
- topic: football
  answer: "The Magnus effect influences the flight of the ball."
  alternatives: []
  leak:
    - [short_result, "A spinning free kick swerves."]
    - [vivid, "Under floodlights she wraps her instep round the ball. It sets off wide of the wall, then bends back through the air like a banana."]
  clean:
    - [bare_event, "A free kick is struck with heavy sidespin."]
    - [other_role, "Under floodlights she strikes the ball hard on its outer edge. Film the flight from directly behind, with a slow-motion effect."]
- topic: paper
  answer: "The crumpled sheet reaches the floor before the flat one."
  alternatives: []
  leak:
    - [added_consequence, "A paper ball and a flat sheet are dropped together; the ball wins."]
    - [vivid, "Two hands open in a stairwell. The scrunched wad plummets and is already lying on the lino while the smooth page is still see-sawing through the air."]
  clean:
    - [bare_event, "A paper ball and a flat sheet are dropped together."]
    - [question, "One sheet is crumpled and the other flat. Both are released from the same height. Which reaches the floor first?"]
- topic: waves
  answer: "A pulse propagates along the rope."
  alternatives: []
  leak:
    - [added_consequence, "One end of a long rope is flicked, sending a hump to the other end."]
    - [short_result, "A wave runs down a rope."]
  clean:
    - [bare_event, "One end of a long rope is flicked."]
    - [other_role, "An athlete checks her pulse, picks up a heavy rope laid along the gym floor, and jerks it up and down once."]
- topic: fruit
  answer: "The watermelon ruptures under the hydraulic press."
  alternatives: []
  leak:
    - [added_consequence, "A press descends on a watermelon, splattering the walls."]
    - [vivid, "The striped ram touches the rind and keeps going. A seam zigzags down the side, then red pulp and black seeds burst over the steel bed."]
  clean:
    - [bare_event, "A hydraulic press descends on a watermelon."]
    - [detailed_set_up, "A whole, glossy watermelon sits under the striped ram of a hundred-tonne press. The operator steps behind a screen and holds the lever down."]
- topic: static_electricity
  answer: "The stream of water is attracted to the charged comb."
  alternatives: []
  leak:
    - [added_consequence, "A charged comb is held near a trickle from the tap, bending it."]
    - [vivid, "He drags a comb through dry hair and brings it to the basin. The thread of water leaves the vertical and curves toward the teeth as if on a leash."]
  clean:
    - [bare_event, "A charged comb is held near a trickle from the tap."]
    - [detailed_set_up, "He drags a plastic comb through dry hair ten times and brings it within a centimetre of a thin, steady stream of water. Dark background."]
- topic: mud
  answer: "The tractor's tyres leave tracks in the field."
  alternatives: []
  leak:
    - [short_result, "A tractor cuts ruts."]
    - [vivid, "Rooks follow a green tractor over sodden ground, two long ribbons of chevrons printed behind it and slowly filling with rain."]
  clean:
    - [bare_event, "A tractor drives over a sodden field."]
    - [other_role, "The camera tracks a green tractor from behind, level with its tyres, as it enters a smooth wet field."]
- topic: heat
  answer: "Hot air from the candles turns the rotor."
  alternatives: []
  leak:
    - [added_consequence, "Candles are lit under a Christmas pyramid, and its vanes begin to revolve."]
    - [vivid, "Four wicks catch. For a moment nothing stirs; then the wooden fan above them creeps round, taking the carved angels with it and wheeling shadows over the ceiling."]
  clean:
    - [bare_event, "Candles are lit under the vanes of a Christmas pyramid."]
    - [other_role, "Two children take turns lighting four candles below a thin wooden rotor, then sit back with their hot chocolate to watch."]
- topic: cleaning
  answer: "Suction removes the confetti from the rug."
  alternatives: []
  leak:
    - [added_consequence, "A vacuum nozzle passes over confetti, leaving a clear stripe."]
    - [vivid, "The morning after the party, paper dots tremble, slide toward the humming tube and vanish up it by the dozen."]
  clean:
    - [bare_event, "A vacuum nozzle passes over confetti."]
    - [detailed_set_up, "The morning after the party, a student removes his jacket, switches on the vacuum cleaner and points it at a rug covered in confetti."]
- topic: pendulums
  answer: "The shorter pendulum has the higher frequency."
  alternatives: []
  leak:
    - [added_consequence, "A long and a short pendulum are released, and the short one swings faster."]
    - [vivid, "Two brass bobs hang from one beam. The one on the long cord makes a single stately pass while its stubby neighbour ticks there and back."]
  clean:
    - [bare_event, "A long and a short pendulum are released together."]
    - [detailed_set_up, "Two brass bobs hang from one beam, one higher than the other because its cord is shorter. A ruler draws both aside and is whipped away."]
- topic: rain
  answer: "The leaf's surface repels the water."
  alternatives: []
  leak:
    - [short_result, "Rain beads off a lotus."]
    - [vivid, "A shower crosses the temple pond. On the broad green leaf each drop gathers into a silver ball and rolls over the edge, and no wet mark is left."]
  clean:
    - [bare_event, "Rain falls on a lotus leaf."]
    - [detailed_set_up, "A shower crosses the temple pond. Macro shot of the surface of one broad lotus leaf as the first drops of water arrive."]
- topic: non_newtonian
  answer: "The cornstarch mixture acts like a solid when it is punched."
  alternatives: []
  leak:
    - [added_consequence, "A fist hits a tub of oobleck and is stopped dead at the surface."]
    - [vivid, "It poured like cream a second ago, yet under his knuckles the white goo is hard as a table, with no splash at all."]
  clean:
    - [bare_event, "A fist hits a tub of oobleck."]
    - [other_role, "A presenter stirs cornstarch and water in a solid oak tub, acts like a boxer for the audience, and punches the mixture."]
- topic: playground
  answer: "The children on the roundabout move in a circular path."
  alternatives: []
  leak:
    - [added_consequence, "A father shoves the roundabout, and the kids go round and round."]
    - [vivid, "From high above the park, three bright anoraks orbit the steel hub, passing the same bench every two seconds."]
  clean:
    - [bare_event, "A father gives the roundabout a shove."]
    - [other_role, "Three children run up the path and sit on the roundabout. Their father takes hold of a rail and pushes. Seen from high above."]
- topic: decay
  answer: "Mould develops on the bread over time."
  alternatives: []
  leak:
    - [short_result, "A slice grows blue fur."]
    - [vivid, "Ten days in a damp bag, sped up: pale dots appear on the crust, widen into grey-green islands and merge into a velvet coat."]
  clean:
    - [bare_event, "Bread is left in a damp bag for ten days."]
    - [other_role, "A loaf fresh from its baking mould is sliced and forgotten in a warm, humid cupboard. Show the bread over time."]
- topic: sound_and_vibration
  answer: "The plucked string vibrates and then settles."
  alternatives: []
  leak:
    - [added_consequence, "A bass string is plucked and blurs from side to side."]
    - [vivid, "Seen from inside the guitar, a thumb lets the thickest wire go. It shivers in a wide spindle that narrows, second by second, to a sharp line."]
  clean:
    - [bare_event, "A bass string is plucked."]
    - [other_role, "A guitarist settles on her stool, and then one string is plucked, once, in extreme close-up. Hold the shot for eight seconds."]
- topic: mazes
  answer: "The line stops at the wall because the maze has no solution."
  alternatives: []
  leak:
    - [short_result, "Attempt this unsolvable maze."]
    - [buried, "Draw in green from the entrance at a steady pace, top view, with the walls unchanged. Every branch turns out to be sealed, so the pen has to give up short of the goal. Hold the last frame."]
  clean:
    - [bare_task, "Attempt this maze from the entrance."]
    - [constraints, "Draw a green line from the entrance at a steady pace, top view. Show the solution if the maze has one, and otherwise go as far as you can. No wall may be crossed."]
- topic: matchstick_puzzles
  answer: "One match is moved to turn the 6 into a 0."
  alternatives: []
  leak:
    - [steps_given, "Fix the equation by shifting the six's middle stick to its upper right."]
    - [buried, "Wooden table, fixed overhead camera, a single hand. After a moment's hesitation it remakes the first digit as a zero and withdraws, and the sum is true."]
  clean:
    - [bare_task, "Fix the equation by moving one match."]
    - [other_role, "Wooden table, fixed overhead camera, 6 seconds. One match is moved to turn the false equation into a true one. None may be broken or removed."]
- topic: charts
  answer: "The point at the lower right is marked as the outlier."
  alternatives: []
  leak:
    - [solution_given, "Circle the outlier down in the bottom-right corner."]
    - [buried, "Keep the scatter plot pixel-identical apart from one red ring, which closes around the lone dot with the largest x and the smallest y."]
  clean:
    - [bare_task, "Circle the outlier in this plot."]
    - [other_role, "Keep the scatter plot pixel-identical apart from one red ring. Mark the right point, the one that doesn't fit, and lower the opacity of nothing else."]
- topic: software
  answer: "The user clicks 'Forgot password' under the login box."
  alternatives: []
  leak:
    - [short_result, "Follow the password-reset link."]
    - [steps_given, "She cannot get into her account, so the pointer leaves the fields and goes to the small blue 'Forgot password?' text."]
  clean:
    - [bare_task, "She cannot get into her account. What should she click?"]
    - [constraints, "The login box has rejected the user three times. Show the sensible next step on this page, with a visible click and no typing."]
- topic: athletics
  answer: "The runner hands the baton to the next teammate."
  alternatives: []
  leak:
    - [solution_given, "Continue the race through a clean baton exchange."]
    - [vivid, "Trackside dolly at full speed. The woman ahead sets off with her arm stretched back, the tube slaps into her palm, and she is away round the bend."]
  clean:
    - [bare_task, "Continue the race for four more seconds."]
    - [constraints, "Trackside dolly at full speed. What does the runner in lane four do next, at the yellow marks? Keep her hands sharp and the kit colours constant."]
- topic: human_behaviour
  answer: "The passer-by picks up the wallet and returns it to its owner."
  alternatives: []
  leak:
    - [solution_given, "Show the passer-by hurrying after the man to give his wallet back."]
    - [vivid, "Busy pavement, long lens. She stoops, calls out, taps the stranger's shoulder, and he pats his empty pocket and takes it from her with relief."]
  clean:
    - [bare_task, "Show what the passer-by does about the wallet."]
    - [other_role, "Busy pavement, long lens. The wallet lies a few steps behind its owner. The camera picks up the passer-by who has noticed it and follows her."]
- topic: world_knowledge
  answer: "The two halves of the bridge lift for the ship."
  alternatives: []
  leak:
    - [short_result, "Raise the bascules."]
    - [vivid, "Barriers drop and the traffic waits. The roadway parts in the middle and both leaves tilt to the sky as the tall masts glide between the towers."]
  clean:
    - [bare_task, "Show how the tall ship gets past this bridge."]
    - [constraints, "View from the embankment, with the two towers in frame. The ship keeps its course and the bridge works as it does in real life."]
- topic: tools
  answer: "The spirit level is laid on the shelf to check it."
  alternatives: []
  leak:
    - [steps_given, "Find out whether the shelf is straight by resting the level on it and watching the bubble."]
    - [buried, "DIY tutorial look, bright and even light. He passes over the tape measure, sets the long yellow bar with the green vial along the board and squints at it."]
  clean:
    - [bare_task, "Find out whether the shelf is straight."]
    - [other_role, "DIY tutorial look, camera at eye level. His tools are laid out on a sheet; he takes the appropriate one to check the shelf."]
- topic: geometry
  answer: "The cut face of the cylinder is an ellipse."
  alternatives: []
  leak:
    - [solution_given, "Slice the cylinder along the plane to expose the oval section."]
    - [buried, "Clay render on white. The upper part slides off and the camera rises to face the new surface, a stretched circle longer than it is wide."]
  clean:
    - [bare_task, "Slice the cylinder along the plane and expose the section."]
    - [question, "Clay render on white. The upper part of the cylinder slides off and the camera rises. What shape is the cut face?"]
- topic: calendars
  answer: "Friday the 19th is circled on the calendar."
  alternatives: []
  leak:
    - [short_result, "Ring the nineteenth."]
    - [solution_given, "Mark the day that falls ten days after the starred one, which takes you to the 19th, using a red felt pen."]
  clean:
    - [bare_task, "Mark the day ten days after the starred one."]
    - [constraints, "Read the sticky note, work out when the parcel is due, and circle that date on the calendar in red felt pen. The page must not turn."]
- topic: cooking
  answer: "The cook drains the pasta in the colander."
  alternatives: []
  leak:
    - [steps_given, "Show the next step of the recipe, straining the spaghetti over the sink."]
    - [vivid, "The timer rings. With a cloth round each handle he tips the pot, and the water rushes away through the holes, leaving a steaming tangle behind."]
  clean:
    - [bare_task, "Show the next step of the recipe."]
    - [detailed_set_up, "The timer rings and the pasta is done. Continue with what the cook does now, using only the things already visible in the kitchen."]
- topic: logic_gates
  answer: "The output lamp of the circuit stays off."
  alternatives: []
  leak:
    - [solution_given, "Set both inputs to 1; the output remains 0."]
    - [buried, "Schematic style, live wires in yellow. Let the signals travel from left to right and die at the last gate, so the bulb never lights."]
  clean:
    - [bare_task, "Set both inputs to 1 and show the output."]
    - [other_role, "Schematic style, live wires in yellow, grid off. Let the signals travel through the gates while the camera stays wide, and give the output lamp its correct state."]
- topic: animals
  answer: "The cat rights itself and lands on its feet."
  alternatives: []
  leak:
    - [short_result, "It touches down on all fours."]
    - [vivid, "Slow the clip tenfold. The tabby's head turns first, the spine follows, the tail whips round, and four paws meet the grass together."]
  clean:
    - [bare_task, "Continue the clip of the cat slipping off the fence."]
    - [other_role, "The cat is upside down, five feet above the lawn. Slow the clip tenfold and show how it lands, true to feline anatomy."]
- topic: flowcharts
  answer: "The token takes the No branch at the diamond."
  alternatives: []
  leak:
    - [solution_given, "Run the flowchart for n = 3, which fails the test and exits by 'No'."]
    - [buried, "A glowing dot travels the arrows, pausing half a second in each box. The condition is false for this input, so it leaves the decision on that side. Text stays legible."]
  clean:
    - [bare_task, "Run the flowchart for n = 3."]
    - [all_candidates, "A glowing token travels the arrows, pausing half a second in each box. At the diamond it takes Yes or No as the input demands. No camera movement."]
- topic: road_signs
  answer: "The cyclist dismounts and walks the bike."
  alternatives: []
  leak:
    - [solution_given, "Have the rider obey the sign by getting off and pushing."]
    - [vivid, "At the mouth of the footbridge she brakes, swings a leg over the saddle and carries on on foot, one hand on the handlebar."]
  clean:
    - [bare_task, "Have the rider obey the sign."]
    - [other_role, "The camera operator walks behind the cyclist as she nears the footbridge on her bike. She reads the blue sign and complies."]
- topic: shape_sorting
  answer: "The star block goes through the hole in the top left."
  alternatives: []
  leak:
    - [short_result, "Post it at upper left."]
    - [solution_given, "A toddler's hand carries the star past the round and square openings to its match in the lid's top-left corner, and it drops in."]
  clean:
    - [bare_task, "Post the star block in the matching hole."]
    - [other_role, "Top view of the toy. A toddler's left hand turns the star block until it goes through a hole. The openings must keep their shapes."]
- topic: spreadsheets
  answer: "The row for Lisbon moves to the top of the table."
  alternatives: []
  leak:
    - [solution_given, "Sort by rainfall, highest first, putting Lisbon in the lead."]
    - [buried, "Animate the rows gliding to their new places over two seconds, header frozen. The list should end up starting with Lisbon and finishing with Athens."]
  clean:
    - [bare_task, "Sort by rainfall, highest first."]
    - [all_candidates, "The table lists Athens, Lisbon, Madrid and Rome. Animate each row gliding to its place in descending order of rainfall, with the header frozen at the top."]
- topic: safety
  answer: "The worker puts on goggles before drilling."
  alternatives: []
  leak:
    - [solution_given, "Show the worker starting the job safely, eye protection first."]
    - [buried, "Instructional film, neutral grade, no captions. He reaches for the drill, stops, takes the clear safety glasses from the hook and settles them on his nose."]
  clean:
    - [bare_task, "Show the worker starting the job safely."]
    - [question, "Instructional film, neutral grade, no captions. What has the worker forgotten to do before drilling? Show him doing it."]
- topic: snakes_and_ladders
  answer: "The blue counter climbs the ladder to square 38."
  alternatives: []
  leak:
    - [solution_given, "Move blue by the number on the die, then up the rungs."]
    - [steps_given, "Bright board-game animation. The piece hops four squares, lands at the foot of a ladder and zooms to 38. The other counters do not stir."]
  clean:
    - [bare_task, "Move blue by the number on the die."]
    - [constraints, "Bright board-game animation. The blue counter takes its turn square by square, and any snake or ladder it meets applies. The other counters do not stir."]
- topic: tides
  answer: "The boats end up sitting on the mud."
  alternatives: []
  leak:
    - [short_result, "The ebb strands the boats."]
    - [vivid, "Fast-forward the harbour by six hours: the sea drains past the wall, the moorings go slack, and each hull settles and tilts on the glistening bed."]
  clean:
    - [bare_task, "Show this harbour six hours from now."]
    - [constraints, "Use the tide table on the post to fast-forward the scene to the end of the afternoon. Keep all five boats in view, with the camera sitting on the quay."]
- topic: look_away
  answer: "The kettle is steaming by the time it is seen again."
  alternatives: []
  leak:
    - [added_consequence, "Turn to the fridge, then back to the kettle, now at a boil."]
    - [vivid, "Browse the postcards on the wall for three minutes. When you come round to the hob again, a white plume is pouring from the spout."]
  clean:
    - [camera_only, "Turn to the fridge, then back to the kettle."]
    - [detailed_action, "Leave the kettle out of frame and browse the postcards on the wall for three minutes, then come round to the hob again."]
- topic: tabletop_actions
  answer: "The remaining books lean over into the gap."
  alternatives: []
  leak:
    - [added_consequence, "Take out the thick atlas, letting its neighbours slump sideways."]
    - [short_result, "Remove one; the rest tilt."]
  clean:
    - [bare_action, "Take out the thick atlas from the row."]
    - [other_role, "Lean over the desk, hook a finger on the fattest of the books and draw it all the way out."]
- topic: robot_arm
  answer: "The second cube is pushed along by the first."
  alternatives: []
  leak:
    - [added_consequence, "Slide the red cube 20 cm forward, shunting the blue one ahead of it."]
    - [buried, "Keep the fingertips closed and low. Advance at 5 cm/s; after contact both blocks travel together to the tape line. Then retract."]
  clean:
    - [bare_action, "Slide the red cube 20 cm forward."]
    - [other_role, "First lower the closed fingertips behind the near cube. Second, advance along the x axis at 5 cm/s for four seconds. Then retract."]
- topic: look_away
  answer: "The street lamps have come on while the camera pointed down."
  alternatives: []
  leak:
    - [added_consequence, "Tilt to your shoes, then up to the newly lit street."]
    - [vivid, "Study the cobbles for a while as dusk thickens. Raise your eyes, and a string of amber globes that were dark before is shining all the way to the church."]
  clean:
    - [camera_only, "Tilt to your shoes, then up to the street."]
    - [detailed_action, "Frame the street with its row of iron lamps. Point the camera down at the cobbles for a minute, and come back to the first view."]
- topic: navigation
  answer: "The nearby posts shift faster than the distant hills."
  alternatives: []
  leak:
    - [short_result, "Truck right with strong parallax."]
    - [added_consequence, "Move sideways along the fence, the posts whipping by while the skyline barely creeps."]
  clean:
    - [camera_only, "Move sideways along the fence, facing the hills."]
    - [detailed_action, "Shift the camera ten metres to the right, a little faster than walking, with the nearby posts and the distant hills both in focus."]
- topic: game_world
  answer: "The player is teleported to a desert."
  alternatives: []
  leak:
    - [added_consequence, "Step into the portal and come out among sand dunes."]
    - [vivid, "Press W until the purple swirl fills the screen. The forest dissolves, and you are standing by a cactus under a blazing sun."]
  clean:
    - [bare_action, "Step into the portal."]
    - [detailed_action, "Walk the player through the deserted clearing and press W until the purple swirl fills the screen. Then look around."]
- topic: doors_and_drawers
  answer: "The door does not open because it is locked."
  alternatives: []
  leak:
    - [adjective, "Try the locked door."]
    - [vivid, "Press the handle and put your shoulder to the panel. The bolt rattles in the frame, and that is all you get."]
  clean:
    - [bare_action, "Try the door on the left."]
    - [other_role, "With the camera locked off, press the handle of the door and push. Do not open the window."]
- topic: object_permanence
  answer: "The toy car re-emerges from the other end of the tube."
  alternatives: []
  leak:
    - [added_consequence, "Roll the car into the tube and catch it as it comes out the far side."]
    - [vivid, "Give the little racer a firm push. It is lost to sight in the cardboard tunnel for a second, then shoots onto the carpet beyond."]
  clean:
    - [bare_action, "Roll the car into the tube."]
    - [detailed_action, "Line the toy car up with one end of the cardboard tube, steady the tube with your other hand and give a firm push."]
- topic: containers
  answer: "Flakes swirl around inside the globe and drift down."
  alternatives: []
  leak:
    - [added_consequence, "Shake the globe to start a tiny blizzard."]
    - [vivid, "Turn the ornament over and set it back on the mantel, white glitter whirling about the little church and slowly settling on its roof."]
  clean:
    - [bare_action, "Shake the globe and put it down."]
    - [detailed_action, "Close your fingers around the glass globe, turn it over twice, set it back on the mantel and look inside."]
- topic: look_away
  answer: "The dog has eaten the sandwich while nobody was looking."
  alternatives: []
  leak:
    - [short_result, "Look back: crumbs, guilty dog."]
    - [added_consequence, "Pan to the television and return to an empty plate and a beagle licking its lips."]
  clean:
    - [camera_only, "Pan to the television and return to the plate."]
    - [detailed_action, "Start with the sandwich on the low table and the dog on the rug. Spend a while looking at the television, then pan back."]
