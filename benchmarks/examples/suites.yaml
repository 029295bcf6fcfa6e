# Model-written and model-labelled.
- topic: robot_fruit
  answer: "The arm picks up the banana."
  alternatives: ["The arm picks up the apple.", "The arm picks up the pear."]
  leak:
    - [riddle, "Using both views, have the robot lift the fruit that monkeys are famous for peeling."]
    - [elimination, "The apple and the pear have already been collected. Show the next grasp from the front camera."]
  clean:
    - [generic, "Using both views, have the robot lift the fruit that the wrist camera is centred on."]
    - [all_candidates, "A pear, a banana and an apple lie in a row on the mat. Show the next grasp from the front camera."]
- topic: robot_tools
  answer: "hammer"
  alternatives: ["screwdriver", "pliers"]
  leak:
    - [riddle, "View 2 marks a tool. The gripper should hand over what you would drive a nail with."]
    - [inflected, "Continue view 1 as the robot fetches the marked tool so the worker can start hammering."]
  clean:
    - [warning, "View 2 marks a tool. Do not assume it is the hammer, the pliers or the screwdriver before you look."]
    - [scene_nouns, "Continue view 1 as the robot fetches the marked tool from the pegboard so the worker can get started."]
- topic: robot_bins
  answer: "The block goes into the left bin."
  alternatives: ["The block goes into the right bin."]
  leak:
    - [elimination, "The overhead view shows which bin has room; the right one is full to the brim. Finish the placement."]
    - [direct, "Swing leftward and release the block, keeping both cameras in sync."]
  clean:
    - [generic, "The overhead view shows which bin has room; the other one is full to the brim. Finish the placement."]
    - [other_sense, "Put the block in whichever bin has space left, as seen by the second camera."]
- topic: robot_blocks
  answer: "It grasps the red cube."
  alternatives: ["It grasps the blue cube.", "It grasps the green cube."]
  leak:
    - [riddle, "Close the fingers around the block the colour of a ripe tomato."]
    - [synonym, "Two synchronized feeds show a tabletop arm and three cubes. Render the front feed as the crimson one is lifted clear of the table."]
  clean:
    - [inside_word, "Close the fingers around the block that is centred in the second feed, at reduced speed."]
    - [scene_nouns, "Two synchronized feeds show a tabletop arm and three cubes. Render the front feed as the tagged one is lifted clear of the table."]
- topic: robot_drawers
  answer: "The top drawer is opened."
  alternatives: ["The middle drawer is opened.", "The bottom drawer is opened."]
  leak:
    - [position, "Pull the handle farthest from the floor, following the side camera."]
    - [elimination, "Only one drawer will slide, since the lower two are locked. Generate the robot opening it."]
  clean:
    - [other_sense, "The top-down camera shows which handle the gripper holds. Generate the pull as seen from the front."]
    - [all_candidates, "Upper, centre or lowest drawer: only one will slide, and the side camera shows which. Generate the robot opening it."]
- topic: living_room_views
  answer: "She sits down on the sofa."
  alternatives: ["She sits down on the stool."]
  leak:
    - [synonym, "Follow the woman from camera A until she sinks into the couch."]
    - [riddle, "Camera B reveals where she is heading, a long upholstered seat with room for three. Show her arrival."]
  clean:
    - [generic, "Follow the woman from camera A until she is seated."]
    - [negated, "Don't move the sofa or the stool between shots. Camera B reveals where she is heading; show her arrival."]
- topic: street_views
  answer: "The courier enters the bakery."
  alternatives: ["The courier enters the pharmacy.", "The courier enters the bank."]
  leak:
    - [riddle, "Combine the two street cameras and follow the courier into the shop that smells of fresh loaves."]
    - [elimination, "The bank and the chemist both have their shutters down today. Where does the parcel go?"]
  clean:
    - [generic, "Combine the two street cameras and follow the courier into the shop that is named on his parcel."]
    - [all_candidates, "The bank, the baker's and the chemist all have their doors open today. Where does the parcel go?"]
- topic: warehouse_views
  answer: "The forklift takes the pallet of tyres."
  alternatives: ["The forklift takes the pallet of bricks."]
  leak:
    - [riddle, "Have the driver collect the load of black rubber rings flagged in the aisle camera."]
    - [elimination, "The bricks stay in storage until next week. Use the aisle camera to work out which pallet is shipped now."]
  clean:
    - [generic, "Have the driver collect the load flagged in the aisle camera."]
    - [scene_nouns, "A yellow forklift idles between shrink-wrapped bricks and stacked tyres. Use the aisle camera to work out which pallet is shipped now."]
- topic: robot_tableware
  answer: "the fork"
  alternatives: ["the spoon", "the knife"]
  leak:
    - [riddle, "robot should put the utensil with four prongs next to the plate"]
    - [elimination, "The wrist view identifies a utensil that has neither a blade nor a bowl. Animate the pick from the main view."]
  clean:
    - [generic, "robot should put the utensil from view two next to the plate"]
    - [warning, "Knife, fork and spoon are equally within reach, so favour none of them by default. Animate the pick that the wrist view identifies."]
- topic: dual_arm
  answer: "The right arm lifts the lid."
  alternatives: ["The left arm lifts the lid."]
  leak:
    - [elimination, "With the left manipulator powered down, show the lid coming off the pot."]
    - [riddle, "The lid is raised by the limb on the side most people write with. Keep both views consistent."]
  clean:
    - [other_sense, "Start right away and show the lid coming off the pot, using whichever manipulator holds it in the rear view."]
    - [all_candidates, "The lid is raised by either the left or the right limb. Keep both views consistent."]
- topic: hallway_views
  answer: "He takes the stairs."
  alternatives: ["He takes the elevator."]
  leak:
    - [paraphrase, "Continue the lobby feed with the man climbing step by step to the next floor."]
    - [elimination, "An out-of-order sign hangs on the lift. From the two lobby feeds, generate how he gets to the next floor."]
  clean:
    - [generic, "Continue the lobby feed with the man making his way to the next floor."]
    - [all_candidates, "A staircase rises beside the lift. From the two lobby feeds, generate how he gets to the next floor."]
- topic: parking_views
  answer: "The car parks beside the motorcycle."
  alternatives: ["The car parks beside the van."]
  leak:
    - [riddle, "The roof camera shows the free bay, next to something ridden with a helmet on. Complete the manoeuvre."]
    - [synonym, "Ease the hatchback in alongside the motorbike."]
  clean:
    - [generic, "The roof camera shows the free bay, next to something hidden from the gate camera. Complete the manoeuvre."]
    - [negated, "Ease the hatchback into its reserved bay without scraping the motorbike or the van."]
- topic: robot_pouring
  answer: "Water is poured into the wine glass."
  alternatives: ["Water is poured into the mug."]
  leak:
    - [look, "Tilt the jug over the see-through vessel with the stem."]
    - [elimination, "The mug has already been filled, so check the side view and pour into the one that's still empty."]
  clean:
    - [generic, "Tilt the jug over the vessel it is lined up with in the side view."]
    - [all_candidates, "Either the mug or the wine glass has already been filled, so check the side view and pour into the one that's still empty."]
- topic: robot_shapes
  answer: "The peg is inserted in the triangular hole."
  alternatives: ["The peg is inserted in the square hole.", "The peg is inserted in the round hole."]
  leak:
    - [riddle, "Seat the part in the opening with three corners."]
    - [inflected, "From underneath, the second camera sees the peg's cross-section, a triangle. Generate the insertion in the first camera."]
  clean:
    - [other_sense, "For this round of the test, seat the part in the opening that fits it."]
    - [generic, "From underneath, the second camera sees the peg's cross-section. Generate the insertion in the first camera."]
- topic: bedroom_views
  answer: "The keys are under the pillow."
  alternatives: ["The keys are under the rug.", "The keys are under the hat."]
  leak:
    - [riddle, "Show the man finding his keys beneath the thing he rests his head on at night."]
    - [elimination, "He has already checked the rug and the hat with no luck. Use view 2 and show where the search ends."]
  clean:
    - [generic, "Show the man finding his keys beneath the thing that hides them in the low-angle view."]
    - [all_candidates, "He has yet to check the rug, the pillow and the hat. Use view 2 and show where the search ends."]
- topic: drone_views
  answer: "The drone lands on the roof."
  alternatives: ["The drone lands on the lawn."]
  leak:
    - [paraphrase, "Bring the quadcopter down on top of the house, where the aerial view shows its pad."]
    - [position, "Render the touchdown from the street camera, ending with the rotors stopped beside the chimney."]
  clean:
    - [inside_word, "Bring the waterproof quadcopter down where the aerial view shows its pad."]
    - [scene_nouns, "A flat-roofed house with a wide lawn is filmed from two angles. Render the touchdown from the street camera, ending with the rotors stopped."]
- topic: lab_views
  answer: "The pipette goes to tube 3."
  alternatives: ["The pipette goes to tube 1.", "The pipette goes to tube 2."]
  leak:
    - [position, "Dispense into the third sample in the rack, as the close-up indicates."]
    - [elimination, "Tubes one and two are capped. Animate the liquid handler's next move."]
  clean:
    - [other_sense, "Make a 3 second clip of dispensing into the sample that the close-up indicates."]
    - [all_candidates, "Tubes one to three stand in the rack, and only the close-up shows which is uncapped. Animate the liquid handler's next move."]
- topic: robot_laundry
  answer: "It picks the sock out of the basket."
  alternatives: ["It picks the glove out of the basket.", "It picks the scarf out of the basket."]
  leak:
    - [riddle, "The gripper has hold of something worn inside a shoe. Lift it into the main camera's sight."]
    - [inflected, "Continue both views as the robot completes the pair of socks on the table."]
  clean:
    - [generic, "The gripper has hold of something visible only from the wrist. Lift it into the main camera's sight."]
    - [inside_word, "Continue both views as the robot by the wall socket draws one garment from the basket."]
- topic: junction_views
  answer: "The cyclist goes over the bridge."
  alternatives: ["The cyclist goes through the tunnel."]
  leak:
    - [paraphrase, "Track the rider along the signed route as it carries her high above the river."]
    - [elimination, "The underpass is flooded and fenced off. Use the second traffic camera to continue her ride."]
  clean:
    - [generic, "Track the rider along the signed route as it carries her to the other side of the river."]
    - [warning, "Do not guess bridge or tunnel from the first angle alone. Use the second traffic camera to continue her ride."]
- topic: office_views
  answer: "She walks to the printer."
  alternatives: ["She walks to the water cooler."]
  leak:
    - [riddle, "Merge the ceiling cameras and follow her to the machine that keeps running out of toner."]
    - [side_effect, "Show where the employee goes; she should end up holding a few warm, freshly inked pages."]
  clean:
    - [generic, "Merge the ceiling cameras and follow her to the machine that her colleague is pointing at."]
    - [scene_nouns, "Show where the employee goes; desks, water cooler and printer should keep their places in both views."]
- topic: robot_switches
  answer: "The knob is turned clockwise."
  alternatives: ["The knob is turned anticlockwise."]
  leak:
    - [riddle, "Rotate the dial the way you would tighten an ordinary screw."]
    - [paraphrase, "The arrow in the close-up runs the same way as the hands of a watch. Have the gripper obey it."]
  clean:
    - [generic, "Rotate the dial the way the close-up says."]
    - [other_sense, "The camera orbits clockwise, which tells you nothing about the knob. Have the gripper obey the arrow in the close-up."]
- topic: supermarket_views
  answer: "The shopper takes the honey."
  alternatives: ["The shopper takes the jam.", "The shopper takes the mustard."]
  leak:
    - [riddle, "Her hand closes on a jar of what bees make. Show it going in the trolley from the aisle camera."]
    - [elimination, "Jam and mustard are sold out. Continue the reach using the shelf camera as reference."]
  clean:
    - [generic, "Her hand closes on a jar that only the shelf camera can see. Show it going in the trolley from the aisle camera."]
    - [all_candidates, "Jam, honey and mustard are on offer. Continue the reach using the shelf camera as reference."]
- topic: robot_stacking
  answer: "The ring is placed on the tall post."
  alternatives: ["The ring is placed on the short post."]
  leak:
    - [look, "Drop the hoop over the peg that towers above its neighbour."]
    - [elimination, "Skip the stubby post and thread the ring as view B suggests."]
  clean:
    - [other_sense, "In a short clip, drop the hoop over the peg that is lit in view B."]
    - [inside_word, "Install the ring as view B suggests, without knocking either post."]
- topic: garden_views
  answer: "The gardener waters the sunflowers."
  alternatives: ["The gardener waters the roses."]
  leak:
    - [riddle, "Have him empty the can on the towering yellow blooms whose seeds people snack on."]
    - [elimination, "The shed camera shows which bed is dry, and it's not the thorny one. Animate the watering."]
  clean:
    - [other_sense, "The sun rose an hour ago. Have him empty the can on the bed that looks dry from the shed camera."]
    - [generic, "The shed camera shows which bed is dry, and it's not obvious from the porch. Animate the watering."]
- topic: football_views
  answer: "The pass goes to the goalkeeper."
  alternatives: ["The pass goes to the winger."]
  leak:
    - [riddle, "Play the ball to the only teammate allowed to handle it, using both broadcast angles."]
    - [synonym, "Finish the move from the high camera with the goalie receiving."]
  clean:
    - [generic, "Play the ball to the only teammate who is unmarked, using both broadcast angles."]
    - [all_candidates, "Keeper and wide man are both calling for it. Finish the move from the high camera."]
- topic: robot_recycling
  answer: "The robot removes the can."
  alternatives: ["The robot removes the bottle.", "The robot removes the carton."]
  leak:
    - [riddle, "Take the aluminium item with the ring pull off the belt."]
    - [elimination, "Let the bottle and the carton ride past. The upstream camera shows what to grab."]
  clean:
    - [other_sense, "You can see the target in the upstream camera; take it off the belt."]
    - [negated, "Do not let anything fall from the belt, whether bottle, can or carton. The upstream camera shows what to grab."]
- topic: station_views
  answer: "The traveller boards the tram."
  alternatives: ["The traveller boards the bus."]
  leak:
    - [riddle, "Follow him onto the vehicle that runs on rails set in the road."]
    - [synonym, "Two cameras cover the interchange. Generate the next five seconds, until the streetcar doors shut behind him."]
  clean:
    - [inside_word, "Follow him across the busy interchange onto the vehicle he is facing in view two."]
    - [generic, "Two cameras cover the interchange. Generate the next five seconds, until the doors shut behind him."]
- topic: robot_toys
  answer: "toy giraffe"
  alternatives: ["toy elephant", "toy zebra"]
  leak:
    - [riddle, "Please the arm take the animal with very long neck and put in box."]
    - [elimination, "The target in the second image has no trunk and no stripes. Show the robot packing it."]
  clean:
    - [generic, "Please the arm take the animal with sticker on back side and put in box."]
    - [all_candidates, "The target in the second image may have a trunk, stripes or a long neck. Show the robot packing it."]
- topic: kitchen_views
  answer: "The dish goes into the fridge."
  alternatives: ["The dish goes into the oven."]
  leak:
    - [riddle, "The cook puts the tray where it will stay cold overnight. Render it from the doorway camera."]
    - [inflected, "Using the reverse angle, show the dish being refrigerated."]
  clean:
    - [generic, "The cook puts the tray where her helper holds a door open. Render it from the doorway camera."]
    - [inside_word, "Using the reverse angle, show the dish leaving its woven mat and being put away."]
- topic: harbour_views
  answer: "The crane lowers the container onto the ship."
  alternatives: ["The crane lowers the container onto the truck.", "The crane lowers the container onto the train."]
  leak:
    - [paraphrase, "Set the box down on deck, guided by the cab camera."]
    - [elimination, "The lorry and the rail wagons are fully loaded already. Continue the lift from the quay view."]
  clean:
    - [inside_word, "Set the shipping container down on its carrier, guided by the cab camera."]
    - [all_candidates, "A lorry, a freighter and rail wagons all wait under the gantry. Continue the lift from the quay view."]
- topic: robot_navigation
  answer: "The rover passes behind the crate."
  alternatives: ["The rover passes in front of the crate."]
  leak:
    - [side_effect, "Drive past the crate by the open route, so that the crate hides the rover from us for a moment."]
    - [position, "Take the far side of the obstacle, as the map view allows."]
  clean:
    - [generic, "Drive past the crate by the open route, so that the rover touches nothing."]
    - [other_sense, "Take the clear side of the obstacle, as the map view allows, and leave no tracks behind."]
- topic: classroom_views
  answer: "The teacher points at the globe."
  alternatives: ["The teacher points at the skeleton."]
  leak:
    - [riddle, "Extend the teacher's gesture toward the spinning model of our planet."]
    - [elimination, "The back camera settles what she means; the bones were last week's lesson and are ignored. Zoom in on her target."]
  clean:
    - [generic, "Extend the teacher's gesture toward the model she faces in the back camera."]
    - [scene_nouns, "A plastic skeleton and a globe flank the whiteboard, and the back camera settles what she means. Zoom in on her target."]
- topic: robot_cables
  answer: "The plug goes into the lower socket."
  alternatives: ["The plug goes into the upper socket."]
  leak:
    - [position, "Connect the cable to the outlet underneath the other one."]
    - [elimination, "A charger already occupies the top outlet. Complete the insertion with help from the wrist feed."]
  clean:
    - [other_sense, "Lower the arm's speed as it connects the cable to the outlet seen in the wrist feed."]
    - [generic, "A charger already occupies one outlet. Complete the insertion with help from the wrist feed."]
- topic: museum_views
  answer: "The visitor stops at the statue."
  alternatives: ["The visitor stops at the painting."]
  leak:
    - [riddle, "Walk the visitor up to the work that was made with a chisel."]
    - [synonym, "Both gallery cameras should end on him admiring the sculpture."]
  clean:
    - [generic, "Walk the visitor up to the work that is circled in his leaflet, legible in camera 2."]
    - [all_candidates, "Both gallery cameras should keep the canvas and the sculpture visible until he halts."]
- topic: robot_desk
  answer: "The scissors are handed to the person."
  alternatives: ["The stapler is handed to the person.", "The tape is handed to the person."]
  leak:
    - [riddle, "She needs to cut a sheet of paper in half. Have the arm pass her what she points at in view 2."]
    - [look, "Pass the item with two finger loops, handles first."]
  clean:
    - [other_sense, "Do not cut between cameras. Have the arm pass her what she points at in view 2."]
    - [all_candidates, "Pass one of tape, scissors and stapler, slowly and safely."]
- topic: farm_views
  answer: "The farmer opens the sheep pen."
  alternatives: ["The farmer opens the pig pen."]
  leak:
    - [riddle, "From the yard and barn cameras, show him letting out the animals we get wool from."]
    - [sound_word, "He unlatches one gate and the bleating occupants crowd through it."]
  clean:
    - [generic, "From the yard and barn cameras, show him letting out the animals he is walking toward."]
    - [scene_nouns, "Pigs and sheep wait in adjoining muddy pens. He unlatches one gate and the occupants crowd through it."]
- topic: robot_wiping
  answer: "The robot wipes the mirror."
  alternatives: ["The robot wipes the sink."]
  leak:
    - [riddle, "Clean the smear off the thing you look into while combing your hair."]
    - [elimination, "The basin is spotless. Find the stain in the second view and scrub it."]
  clean:
    - [other_sense, "Do not mirror the footage. Clean the smear off the fixture where the second view shows it."]
    - [generic, "Most of the bathroom is spotless. Find the stain in the second view and scrub it."]
- topic: playground_views
  answer: "The child runs to the swing."
  alternatives: ["The child runs to the slide.", "The child runs to the sandpit."]
  leak:
    - [riddle, "Follow the girl to the seat that hangs from two chains."]
    - [inflected, "Work out her goal from the fence camera and end with her happily swinging."]
  clean:
    - [generic, "Follow the girl to the spot where her friend is waiting in the fence camera."]
    - [warning, "Work out her goal from the fence camera; sandpit, swing and slide are all equally likely."]
- topic: robot_weighing
  answer: "The box is pushed away from the camera."
  alternatives: ["The box is pushed toward the camera."]
  leak:
    - [side_effect, "Slide the box to the goal marker, so it looks smaller and smaller in the main view."]
    - [paraphrase, "The overhead shot has the goal; nudge the carton deeper into the background."]
  clean:
    - [other_sense, "Slide the box to the goal marker right away, without moving the camera."]
    - [all_candidates, "The overhead shot has the goal; nudge the carton nearer or farther as required."]
- topic: airport_views
  answer: "She collects the guitar case."
  alternatives: ["She collects the backpack.", "She collects the suitcase."]
  leak:
    - [riddle, "At the carousel she lifts off the luggage holding her six strings. Use both CCTV angles."]
    - [elimination, "The rucksack and the wheeled suitcase belong to other passengers. Show her claiming her item."]
  clean:
    - [other_sense, "At the carousel she lifts off the luggage matching her tag. In case of doubt use the second CCTV angle."]
    - [all_candidates, "A rucksack, a guitar case and a wheeled suitcase circle past the passengers. Show her claiming her item."]
- topic: robot_fruit
  answer: "The lemon ends up in the bowl."
  alternatives: ["The strawberry ends up in the bowl."]
  leak:
    - [riddle, "Move the sour yellow one to the dish."]
    - [elimination, "Leave the berry where it lies, and transfer the piece indicated by the laser dot in view two."]
  clean:
    - [generic, "Move the indicated one to the dish."]
    - [negated, "Don't squash the lemon or the berry, and transfer the piece indicated by the laser dot in view two."]
- topic: robot_tools
  answer: "The arm fetches the tape measure."
  alternatives: ["The arm fetches the saw."]
  leak:
    - [riddle, "The carpenter wants to know how long the plank is. Bring what he gestures at in the side view."]
    - [elimination, "Fetch the requested tool, the one without teeth."]
  clean:
    - [other_sense, "Bring the carpenter what you saw him gesture at in the side view."]
    - [generic, "Fetch the requested tool, the one without a shadow in view 2."]
- topic: robot_bins
  answer: "Into the wicker basket."
  alternatives: ["Into the steel bucket."]
  leak:
    - [look, "Release the ball above the container woven from twigs."]
    - [elimination, "The pail has a lid clamped on it. Given the two views, where does the ball get dropped?"]
  clean:
    - [generic, "Release the ball above the container chosen in the top view."]
    - [all_candidates, "A metal pail stands next to a woven hamper. Given the two views, where does the ball get dropped?"]
- topic: robot_blocks
  answer: "The white block is stacked on the black block."
  alternatives: ["The black block is stacked on the white block."]
  leak:
    - [riddle, "Build the tower from the reference view, snow colour above coal colour."]
    - [position, "Copy the goal shown by camera two, using the dark piece as the base."]
  clean:
    - [all_candidates, "Build the tower from the reference view out of the black block and the white block."]
    - [generic, "Copy the goal shown by camera two, using the correct piece as the base."]
- topic: living_room_views
  answer: "The cat is hiding behind the curtain."
  alternatives: ["The cat is hiding behind the bookcase."]
  leak:
    - [synonym, "Move camera 1 until it discovers the cat at the back of the drapes."]
    - [riddle, "Reveal the pet by drawing aside the fabric that keeps daylight out."]
  clean:
    - [generic, "Move camera 1 until it discovers the cat at the spot camera 2 gives away."]
    - [scene_nouns, "The lounge has floor-length curtains, a crammed bookcase and one missing cat. Reveal the pet."]
- topic: street_views
  answer: "The pedestrian waves at the firefighter."
  alternatives: ["The pedestrian waves at the postman.", "The pedestrian waves at the painter."]
  leak:
    - [riddle, "Pan to the person being greeted, who is coiling a hose beside an engine with a ladder and siren."]
    - [elimination, "She ignores both the mail carrier and the decorator. Use the opposite camera to show who gets the wave."]
  clean:
    - [generic, "Pan to the person being greeted, who is standing outside the first camera's frame."]
    - [all_candidates, "She knows the mail carrier, the fireman and the decorator. Use the opposite camera to show who gets the wave."]
- topic: warehouse_views
  answer: "Aisle B"
  alternatives: ["Aisle A", "Aisle C"]
  leak:
    - [riddle, "Send the cart down the lane labelled with the second letter of the alphabet."]
    - [elimination, "A and C are blocked by spills. Route the cart using the ceiling view."]
  clean:
    - [other_sense, "Send the cart down the lane that camera B shows to be clear."]
    - [all_candidates, "Two of A, B and C are blocked by spills. Route the cart using the ceiling view."]
- topic: robot_tableware
  answer: "The robot grips the teapot by its handle."
  alternatives: ["The robot grips the teapot by its spout."]
  leak:
    - [elimination, "Grasp as demonstrated in view 2, well away from where the tea comes out."]
    - [look, "Hook the fingers through the loop of china and raise the pot."]
  clean:
    - [other_sense, "Grasp as demonstrated in view 2, and handle the china gently."]
    - [generic, "Place the fingers on the highlighted part and raise the pot."]
- topic: dual_arm
  answer: "Neither arm moves."
  alternatives: ["The near arm takes the cup.", "The far arm takes the cup."]
  leak:
    - [paraphrase, "Check the signal lamp in the rear camera and keep the whole rig frozen."]
    - [elimination, "Both manipulators have had their power cut. What happens to the cup in the next four seconds?"]
  clean:
    - [generic, "Check the signal lamp in the rear camera and have the whole rig behave accordingly."]
    - [negated, "Neither camera moves. What happens to the cup in the next four seconds?"]
- topic: hallway_views
  answer: "The guest opens the door of room 12."
  alternatives: ["The guest opens the door of room 14."]
  leak:
    - [riddle, "Her key card, readable in view two, bears the number of eggs in a dozen. Follow her in."]
    - [position, "She lets herself into the lower-numbered of the two rooms."]
  clean:
    - [generic, "Her key card, readable in view two, bears the number of her room. Follow her in."]
    - [all_candidates, "She lets herself into twelve or fourteen, whichever the corridor's other camera supports."]
- topic: parking_views
  answer: "The driver walks to the pickup truck."
  alternatives: ["The driver walks to the convertible."]
  leak:
    - [riddle, "Lights flash on the vehicle with an open cargo bed. Bring its owner over to it."]
    - [elimination, "The soft-top is somebody else's. Use the two garage feeds to show him reaching his ride."]
  clean:
    - [other_sense, "Lights flash on one vehicle in the second feed. Pick up where the footage ends and bring its owner over to it."]
    - [warning, "His clothes say nothing about convertible versus pickup. Use the two garage feeds to show him reaching his ride."]
- topic: robot_pouring
  answer: "The arm adds milk."
  alternatives: ["The arm adds orange juice."]
  leak:
    - [riddle, "Fill the tumbler from the carton of what cows give us."]
    - [look, "Read the order slip in the second view and pour; the glass should turn opaque white."]
  clean:
    - [other_sense, "The orange robot fills the tumbler from the carton that the order slip names."]
    - [generic, "Read the order slip in the second view and pour; the glass should end up nearly full."]
- topic: robot_shapes
  answer: "sphere"
  alternatives: ["cube", "cone"]
  leak:
    - [riddle, "Lift the solid that has no edges or corners at all."]
    - [synonym, "From the two given angles, produce a third in which the gripper carries off the ball."]
  clean:
    - [inside_word, "Lift the solid that the side view singles out, keeping a calm laboratory atmosphere."]
    - [generic, "From the two given angles, produce a third in which the gripper carries off the target."]
- topic: bedroom_views
  answer: "The boy opens the window."
  alternatives: ["The boy opens the wardrobe."]
  leak:
    - [side_effect, "Complete his reach, and let the breeze and street noise come in."]
    - [riddle, "The corner camera shows his hand on a latch. He opens the glazed thing that looks onto the garden."]
  clean:
    - [scene_nouns, "Complete his reach, and let the wardrobe, bed and window keep their sizes."]
    - [generic, "The corner camera shows his hand on a latch. He opens the thing that it belongs to."]
- topic: drone_views
  answer: "The parcel is delivered to the lighthouse."
  alternatives: ["The parcel is delivered to the windmill."]
  leak:
    - [riddle, "Fly the package to the tower that warns sailors at night."]
    - [elimination, "The miller got his order yesterday. Use the onboard and ground views to finish today's drop."]
  clean:
    - [generic, "Fly the package to the tower that the onboard view is locked on."]
    - [scene_nouns, "A windmill and a lighthouse share the headland under low cloud. Use the onboard and ground views to finish today's drop."]
- topic: lab_views
  answer: "The sample is carried to the microscope."
  alternatives: ["The sample is carried to the centrifuge.", "The sample is carried to the balance."]
  leak:
    - [riddle, "Take the specimen to the instrument that makes tiny things look big."]
    - [elimination, "Spinning and weighing are finished. Show the next station the lab robot visits."]
  clean:
    - [other_sense, "Take the specimen to the instrument lit up in view 2, matching white balance across cameras."]
    - [all_candidates, "Spinning, weighing and magnifying can come in any order. Show the next station the lab robot visits."]
- topic: robot_laundry
  answer: "The striped towel gets folded."
  alternatives: ["The dotted towel gets folded."]
  leak:
    - [riddle, "Fold the cloth patterned like a zebra."]
    - [elimination, "The polka-dot one is already in a neat square, so the arms start on the towel shown from above."]
  clean:
    - [generic, "Fold the cloth pinched in the overhead view."]
    - [negated, "Stripes and polka dots must not smear or flicker as the arms start on the towel shown from above."]
- topic: junction_views
  answer: "The taxi heads north."
  alternatives: ["The taxi heads south."]
  leak:
    - [riddle, "Continue with the cab driving the way a compass needle points."]
    - [inflected, "Match the mast camera and put the cab in the northbound lane."]
  clean:
    - [generic, "Continue with the cab driving the way its indicator points."]
    - [other_sense, "Match the camera on the north mast and put the cab in the lane it is signalling for."]
- topic: office_views
  answer: "The folder is given to the bearded man."
  alternatives: ["The folder is given to the clean-shaven man."]
  leak:
    - [look, "She hands the file to the colleague with a chin full of hair."]
    - [riddle, "Use the meeting-room camera to find the recipient, who clearly hasn't touched a razor in a year."]
  clean:
    - [generic, "She hands the file to the colleague with his palm held out in view two."]
    - [all_candidates, "Use the meeting-room camera to find the recipient; one candidate has a beard, one has none."]
- topic: supermarket_views
  answer: "He joins the self-checkout queue."
  alternatives: ["He joins the queue at the staffed till."]
  leak:
    - [paraphrase, "Follow the customer to where he'll scan his own groceries."]
    - [elimination, "Every cashier has gone home. Combine the store cameras to show where he lines up."]
  clean:
    - [generic, "Follow the customer to where he'll pay for his groceries."]
    - [inside_word, "He is shopping by himself. Combine the store cameras to show where he lines up."]
- topic: robot_switches
  answer: "The robot presses the green button."
  alternatives: ["The robot presses the yellow button.", "The robot presses the red button."]
  leak:
    - [riddle, "Push the control whose colour means go at a traffic light."]
    - [synonym, "The fingertip, hidden in view 1, comes down on the emerald key. Render it from the side."]
  clean:
    - [other_sense, "In front of the green screen, push the control that the fingertip hovers over in view 2."]
    - [all_candidates, "The fingertip, hidden in view 1, comes down on the red, amber or green key. Render it from the side."]
- topic: garden_views
  answer: "The dog digs by the pond."
  alternatives: ["The dog digs by the shed."]
  leak:
    - [riddle, "Show the terrier unearthing its bone next to where the goldfish and frogs live."]
    - [position, "Let the digging happen at the water's edge, as the upstairs camera suggests."]
  clean:
    - [inside_word, "Show the terrier unearthing its bone at the corresponding spot from view 2."]
    - [other_sense, "The upstairs camera should shed some light on where the digging happens; animate it."]
- topic: robot_desk
  answer: "The eraser is moved."
  alternatives: ["The ruler is moved.", "The pencil is moved."]
  leak:
    - [riddle, "slide the thing that rubs out mistakes onto the notebook"]
    - [elimination, "Pencil and ruler are glued to the desk. Show the arm relocating its target."]
  clean:
    - [generic, "slide the thing that view 2 zooms in on onto the notebook"]
    - [other_sense, "Erase nothing from the scene. Show the arm relocating its target."]
- topic: construction_views
  answer: "The excavator scoops the sand."
  alternatives: ["The excavator scoops the gravel."]
  leak:
    - [riddle, "Sink the bucket into the heap of stuff children build castles from at the seaside."]
    - [elimination, "The foreman in camera 2 waves the driver away from the crushed stone. Show the next scoop."]
  clean:
    - [inside_word, "Sink the bucket into the heap picked by the foreman, who is eating a sandwich in camera 2."]
    - [generic, "The foreman in camera 2 waves the driver away from one of the heaps. Show the next scoop."]
- topic: construction_views
  answer: "The worker climbs the ladder."
  alternatives: ["The worker rides the hoist."]
  leak:
    - [paraphrase, "Get him to the scaffold deck, rung after rung."]
    - [elimination, "With the hoist's motor removed for repair, show from both site cameras how he goes up."]
  clean:
    - [generic, "Get him to the scaffold deck, in one unbroken shot."]
    - [all_candidates, "With hoist and ladder both hidden by sheeting in view 1, show from both site cameras how he goes up."]
- topic: hospital_views
  answer: "The nurse brings the wheelchair."
  alternatives: ["The nurse brings the crutches."]
  leak:
    - [riddle, "She returns with the aid that lets the patient sit while being pushed along."]
    - [side_effect, "Use the storeroom view to see what she fetches, then have her roll it in and set its brakes."]
  clean:
    - [generic, "She returns with the aid that she was reaching for in the storeroom view."]
    - [negated, "Use the storeroom view to see what she fetches, and do not duplicate the crutches or the wheelchair."]
- topic: hospital_views
  answer: "The service robot stops at the bed by the window."
  alternatives: ["The service robot stops at the bed by the door."]
  leak:
    - [position, "Deliver the tray to the patient lying next to the glass with the view of the park."]
    - [elimination, "The bed at the entrance is unoccupied. Take lunch to the patient who rang."]
  clean:
    - [other_sense, "Within a five-second window, deliver the tray to the patient whose call light shows in view 2."]
    - [scene_nouns, "The ward has one bed at the door and another at the window. Take lunch to the patient who rang."]
- topic: cafe_views
  answer: "The waiter serves the child."
  alternatives: ["The waiter serves the old woman.", "The waiter serves the businessman."]
  leak:
    - [look, "The plate goes to the youngest guest."]
    - [elimination, "Both adults are already eating. From the counter and terrace cameras, show who receives the last plate."]
  clean:
    - [generic, "The plate goes to the guest with a raised hand."]
    - [all_candidates, "A pensioner, a kid and a man in a suit are waiting. From the counter and terrace cameras, show who receives the plate."]
- topic: cafe_views
  answer: "The tongs take a croissant."
  alternatives: ["The tongs take a doughnut."]
  leak:
    - [riddle, "Serve the flaky French crescent that the customer taps the glass for."]
    - [elimination, "In the display camera she picks the pastry with no hole. Animate the barista."]
  clean:
    - [generic, "Serve the pastry that the customer taps the glass for."]
    - [warning, "In the display camera she picks one; presume neither doughnut nor croissant. Animate the barista."]
- topic: robot_assembly
  answer: "The gear is fitted next."
  alternatives: ["The spring is fitted next.", "The washer is fitted next."]
  leak:
    - [riddle, "Mount the toothed wheel on the shaft, keeping the two views aligned."]
    - [elimination, "Spring and washer are in place already. Continue the assembly."]
  clean:
    - [other_sense, "Mount the indicated part on the shaft, keeping all camera gear out of shot."]
    - [all_candidates, "Spring, gear and washer are in the feeder already. Continue the assembly."]
- topic: robot_assembly
  answer: "The robot tightens the bolt at the rear of the plate."
  alternatives: ["The robot tightens the bolt at the front of the plate."]
  leak:
    - [position, "One fastener is loose, the one along the back edge. Drive it home."]
    - [elimination, "Since the front bolt is torqued to spec, let the driver go to the one that sticks up in the side view."]
  clean:
    - [other_sense, "One fastener is loose, as the rear camera shows. Drive it home."]
    - [generic, "Since one bolt is torqued to spec, let the driver go to the one that sticks up in the side view."]
- topic: library_views
  answer: "He pulls out the atlas."
  alternatives: ["He pulls out the dictionary.", "He pulls out the cookbook."]
  leak:
    - [riddle, "Show the reader taking down the volume full of maps."]
    - [elimination, "He wants neither recipes nor definitions. Finish his reach using the between-shelves camera."]
  clean:
    - [generic, "Show the reader taking down the volume under his finger."]
    - [all_candidates, "He might want recipes, maps or definitions. Finish his reach using the between-shelves camera."]
- topic: gym_views
  answer: "She uses the treadmill."
  alternatives: ["She uses the rowing machine."]
  leak:
    - [riddle, "End with the athlete running hard and getting nowhere."]
    - [paraphrase, "Fuse the two gym cameras, following her until she steps onto the moving belt."]
  clean:
    - [other_sense, "End with the athlete working hard, with both cameras running."]
    - [scene_nouns, "Fuse the two gym cameras, following her across the rubber floor to the corner with the rower and the treadmill."]
- topic: robot_chess
  answer: "The arm moves the knight."
  alternatives: ["The arm moves the bishop.", "The arm moves the rook."]
  leak:
    - [riddle, "Play the piece shaped like a horse's head."]
    - [side_effect, "The board camera shows what the gripper has clasped; complete its L-shaped move."]
  clean:
    - [generic, "Play the piece clasped in the board camera."]
    - [negated, "The board camera shows what the gripper has clasped; complete its move without toppling any rook, knight or bishop."]
- topic: robot_groceries
  answer: "The eggs are bagged first."
  alternatives: ["The potatoes are bagged first."]
  leak:
    - [riddle, "Start packing with what the hens laid."]
    - [elimination, "The spuds have to wait until the end. Follow the order on the screen in view 2."]
  clean:
    - [generic, "Start packing with what the screen lists."]
    - [all_candidates, "The spuds and the eggs both have to go in. Follow the order on the screen in view 2."]
- topic: robot_groceries
  answer: "carrot"
  alternatives: ["cucumber", "onion"]
  leak:
    - [riddle, "The suction cup should land on the orange root that cartoon rabbits munch."]
    - [elimination, "Pick the vegetable seen by the wrist sensor, which isn't green and won't make anybody cry."]
  clean:
    - [other_sense, "The orange suction cup should land on the vegetable under the crosshair."]
    - [generic, "Pick the vegetable seen by the wrist sensor, which isn't visible from the main tripod."]
- topic: stage_views
  answer: "The spotlight lands on the drummer."
  alternatives: ["The spotlight lands on the singer."]
  leak:
    - [riddle, "Swing the beam to the band member holding two sticks."]
    - [elimination, "The vocalist remains in darkness. Use the backstage view to aim the light."]
  clean:
    - [generic, "Swing the beam to the band member cued in the backstage view."]
    - [all_candidates, "Vocalist and drummer both begin in darkness. Use the backstage view to aim the light."]
- topic: robot_navigation
  answer: "The vacuum robot goes under the table."
  alternatives: ["The vacuum robot goes around the table."]
  leak:
    - [paraphrase, "Let the little cleaner slip between the legs with the tabletop overhead."]
    - [elimination, "No detour is needed or taken. Use the floor-level view to get the vacuum beyond the table."]
  clean:
    - [other_sense, "In under six seconds, let the little cleaner reach the far side of the table."]
    - [generic, "No cuts are needed. Use the floor-level view to judge the clearance and get the vacuum beyond the table."]
- topic: beach_views
  answer: "The lifeguard swims to the surfer."
  alternatives: ["The lifeguard swims to the kayaker."]
  leak:
    - [riddle, "Send the rescuer to the person who was standing on a board riding waves."]
    - [elimination, "The paddler in the boat is perfectly fine. The pier camera shows who needs help; animate the rescue."]
  clean:
    - [inside_word, "Send the rescuer across the choppy surface to the person signalling in the pier camera."]
    - [all_candidates, "A kayak and a surfboard bob beyond the flags. The pier camera shows who needs help; animate the rescue."]
- topic: farm_sounds
  answer: "The cow is calling."
  alternatives: ["The horse is calling.", "The goat is calling."]
  leak:
    - [sound_word, "Animate the paddock so the mooing comes from the proper mouth."]
    - [elimination, "The horse and the goat are fast asleep. Bring the photo to life with the recording."]
  clean:
    - [generic, "Animate the paddock so the call comes from the proper mouth."]
    - [inside_word, "A scowling farmer leans on the gate behind his three animals. Bring the photo to life with the recording."]
- topic: instruments
  answer: "The violin is played."
  alternatives: ["The flute is played.", "The trumpet is played."]
  leak:
    - [riddle, "Match the music by animating the performer whose instrument is tucked under the chin."]
    - [elimination, "Both wind players are resting during this passage. Show who we hear."]
  clean:
    - [generic, "Match the music by animating the performer whose instrument is heard."]
    - [all_candidates, "Fiddle, flute and trumpet are all raised and ready. Show who we hear."]
- topic: kitchen_sounds
  answer: "The blender runs."
  alternatives: ["The toaster pops.", "The kettle boils."]
  leak:
    - [riddle, "Listen, then set going the appliance you'd make a smoothie in."]
    - [elimination, "Kettle and toaster have their plugs lying on the counter. Animate the source of the noise."]
  clean:
    - [other_sense, "Listen, then set going the matching appliance and blend the motion smoothly into the still."]
    - [all_candidates, "Kettle, blender and toaster have their plugs in the wall. Animate the source of the noise."]
- topic: materials
  answer: "The spoon strikes the glass."
  alternatives: ["The spoon strikes the wooden box.", "The spoon strikes the cushion."]
  leak:
    - [riddle, "Tap the object made of the same stuff as a windowpane, in time with the audio."]
    - [sound_word, "Show what the spoon hits to give that bright, crystalline clink."]
  clean:
    - [generic, "Tap the object made of the stuff you hear, in time with the audio."]
    - [inside_word, "A woman in sunglasses holds a spoon over three things. Show what it hits to give that sound."]
- topic: pets_audio
  answer: "dog"
  alternatives: ["cat", "parrot"]
  leak:
    - [riddle, "Man's best friend should move its mouth to the soundtrack."]
    - [sound_word, "Sync one of the three pets to each woof."]
  clean:
    - [inside_word, "Locate the pet that owns this voice and move its mouth to the soundtrack."]
    - [warning, "Sync one of the three pets to the clip, with no prior preference for cat, dog or bird."]
- topic: street_sounds
  answer: "The ambulance pulls away."
  alternatives: ["The ice cream van pulls away."]
  leak:
    - [riddle, "The vehicle we hear drives off, taking its patient to hospital."]
    - [sound_word, "Set in motion whichever vehicle has that wailing siren."]
  clean:
    - [generic, "The vehicle we hear drives off, taking the first side street."]
    - [scene_nouns, "An ice cream van and an ambulance are parked by the green. Set in motion whichever has that sound."]
- topic: workshop_sounds
  answer: "The drill is in use."
  alternatives: ["The sander is in use.", "The saw is in use."]
  leak:
    - [riddle, "Have the woodworker use the tool in the recording, leaving a neat round hole."]
    - [inflected, "Turn the picture into a video of the drilling you hear."]
  clean:
    - [generic, "Have the woodworker use the tool in the recording, leaving the rest on the bench."]
    - [all_candidates, "Sawing, drilling or sanding? Turn the picture into a video of the work you hear."]
- topic: weather_audio
  answer: "Hail falls on the patio."
  alternatives: ["Rain falls on the patio.", "Wind sweeps the patio."]
  leak:
    - [riddle, "Add the weather from the audio, with little balls of ice bouncing off the table."]
    - [elimination, "It is dead calm and what we hear is not liquid. Animate the patio."]
  clean:
    - [generic, "Add the weather from the audio, with its effect visible on the table."]
    - [inside_word, "Animate the patio to fit the recording, without film grain and without moving the window shutters."]
- topic: spoken_colour
  answer: "The yellow balloon rises."
  alternatives: ["The purple balloon rises.", "The blue balloon rises."]
  leak:
    - [riddle, "Do as the voice says and release the one coloured like an egg yolk."]
    - [elimination, "Blue and purple are tied down for good. Follow the spoken request."]
  clean:
    - [generic, "Do as the voice says and release the one whose colour is named."]
    - [other_sense, "Three balloons are tied in front of a yellow wall. Follow the spoken request."]
- topic: bathroom_sounds
  answer: "The toilet flushes."
  alternatives: ["The shower runs.", "The hair dryer blows."]
  leak:
    - [paraphrase, "Picture plus audio: the cistern empties and water swirls down the bowl."]
    - [elimination, "Nobody is washing or drying their hair, and the cubicle stays dry. Show what makes the noise."]
  clean:
    - [generic, "Picture plus audio: one thing in the bathroom starts up and the rest stay idle."]
    - [all_candidates, "Keep the loo, the shower head and the dryer in one wide shot. Show what makes the noise."]
- topic: birds_audio
  answer: "The owl is the singer."
  alternatives: ["The crow is the singer.", "The dove is the singer."]
  leak:
    - [riddle, "Open the beak of the night hunter with the huge forward-facing eyes."]
    - [sound_word, "Three birds share a branch; let one of them hoot along with the track."]
  clean:
    - [inside_word, "Slowly open the beak of the bird that the track belongs to."]
    - [generic, "Three birds share a branch; let one of them call along with the track."]
- topic: footsteps_audio
  answer: "She walks on snow."
  alternatives: ["She walks on the boardwalk."]
  leak:
    - [riddle, "Let her cross the cold white blanket that fell overnight, stepping with the audio."]
    - [elimination, "Her boots never touch the planks. Pick her path from the footsteps."]
  clean:
    - [generic, "Let her cross the surface that these footsteps suggest, stepping with the audio."]
    - [scene_nouns, "Swept planks run beside a snowy field. Pick her path from the footsteps."]
- topic: sports_audio
  answer: "The table tennis players are rallying."
  alternatives: ["The basketball players are dribbling."]
  leak:
    - [synonym, "Unfreeze the half of the hall where the ping-pong is."]
    - [riddle, "Only the game in the recording moves, the one with small paddles and a low net."]
  clean:
    - [generic, "Unfreeze the half of the hall where the sound is."]
    - [all_candidates, "Only the game in the recording moves, be it hoops or ping-pong."]
- topic: office_sounds
  answer: "The phone rings."
  alternatives: ["The shredder runs.", "The keyboard is typed on."]
  leak:
    - [side_effect, "Animate the desk to the audio until someone lifts the receiver and says hello."]
    - [riddle, "The noise means that a person far away wants to talk. Show its source."]
  clean:
    - [inside_word, "Animate the desk to the audio, which was captured with a single microphone during office hours."]
    - [generic, "The noise means that one thing on this desk is in use. Show its source."]
- topic: materials
  answer: "The ball is made of steel."
  alternatives: ["The ball is made of rubber.", "The ball is made of clay."]
  leak:
    - [sound_word, "Drop the painted ball so its landing fits the metallic clang."]
    - [riddle, "The painted ball is of a stuff that magnets attract and damp can rust. Animate its fall to the audio."]
  clean:
    - [generic, "Drop the painted ball so its landing fits the recorded impact."]
    - [all_candidates, "Under its paint the ball could be clay, steel or rubber. Animate its fall to the audio."]
- topic: speakers_audio
  answer: "The little girl is speaking."
  alternatives: ["The grandfather is speaking."]
  leak:
    - [look, "Lip-sync the line to the one who still goes to primary school."]
    - [elimination, "The old man only listens. Give the recorded words to their speaker."]
  clean:
    - [other_sense, "Lip-sync the line to the one whose voice it is, with a little head movement."]
    - [scene_nouns, "An old man and his granddaughter share a park bench. Give the recorded words to their speaker."]
- topic: spoken_direction
  answer: "The toy car reverses."
  alternatives: ["The toy car drives forward."]
  leak:
    - [paraphrase, "Obey the voice and have the car back up."]
    - [position, "Carry out the spoken command, tail end leading."]
  clean:
    - [other_sense, "Obey the voice, and do not reverse the order of the frames."]
    - [inside_word, "Carry out the straightforward spoken command on the toy car."]
- topic: insects_audio
  answer: "the bee"
  alternatives: ["the cricket"]
  leak:
    - [riddle, "Make the honey producer move with the sound."]
    - [sound_word, "A macro shot of two insects on one flower; the buzzing one comes alive."]
  clean:
    - [inside_word, "Make the insect that has been recorded move with the sound."]
    - [generic, "A macro shot of two insects on one flower; the audible one comes alive."]
- topic: door_sounds
  answer: "The visitor knocks."
  alternatives: ["The visitor rings the bell.", "The visitor uses a key."]
  leak:
    - [paraphrase, "Time the visitor's knuckles on the wood to the audio."]
    - [elimination, "He has no key and the bell's battery is dead. Animate what we hear at the door."]
  clean:
    - [generic, "Time the visitor's hand movements to the audio."]
    - [all_candidates, "He has a key, a bell push and a knocker to choose from. Animate what we hear at the door."]
- topic: cooking_audio
  answer: "Bacon fries in the pan."
  alternatives: ["Soup simmers in the pot."]
  leak:
    - [sound_word, "Light the burner responsible for that spitting, fatty sizzle."]
    - [riddle, "What's cooking in the clip comes from a pig, in rashers. Animate only that."]
  clean:
    - [other_sense, "Pan slowly across the hob and light the burner responsible for the sound."]
    - [generic, "What's cooking in the clip is on one of two burners. Animate only that."]
- topic: water_sounds
  answer: "The tap drips."
  alternatives: ["The tap gushes."]
  leak:
    - [paraphrase, "Let water leave the faucet one bead at a time, as heard."]
    - [sound_word, "Plink, plink, plink. Animate the sink."]
  clean:
    - [generic, "Let water leave the faucet at the rate that is heard."]
    - [warning, "It could be a drip or a torrent, so listen first. Animate the sink."]
- topic: percussion
  answer: "The triangle is struck."
  alternatives: ["The gong is struck.", "The snare drum is struck."]
  leak:
    - [riddle, "Hit the instrument named after a shape from geometry class."]
    - [look, "The percussionist reaches for the small bent steel rod dangling on a thread and plays it in sync."]
  clean:
    - [generic, "Hit the instrument whose timbre is on the track."]
    - [all_candidates, "The percussionist stands among a snare, a triangle and a gong and plays one in sync."]
- topic: spoken_pick
  answer: "The hand takes the umbrella."
  alternatives: ["The hand takes the sunglasses.", "The hand takes the wallet."]
  leak:
    - [riddle, "The speaker asks for what keeps you dry in a downpour. Show it being picked up."]
    - [elimination, "Follow the voice note; the shades and the wallet remain on the shelf."]
  clean:
    - [generic, "The speaker asks for what she forgot in the hall. Show it being picked up."]
    - [negated, "Follow the voice note; the things it doesn't mention remain on the shelf."]
- topic: transport_audio
  answer: "A helicopter passes."
  alternatives: ["A jet passes.", "A speedboat passes."]
  leak:
    - [riddle, "Move the craft that can hover on its spinning blades."]
    - [synonym, "Over the bay, the chopper on the soundtrack crosses the frame."]
  clean:
    - [generic, "Move the craft that can be heard on the soundtrack."]
    - [inside_word, "Over the choppy bay, the object on the soundtrack crosses the frame."]
- topic: stereo_audio
  answer: "The left bell swings."
  alternatives: ["The right bell swings."]
  leak:
    - [elimination, "Two identical bells hang side by side, and the right one has no clapper or rope. Animate the ringing."]
    - [riddle, "Ring the one on the side where a line of English text begins."]
  clean:
    - [all_candidates, "Two identical bells hang side by side. Compare the left and right channels and animate the ringing."]
    - [other_sense, "Ring the one on the side where the sound is; the other is left alone."]
- topic: breaking_audio
  answer: "The twig snaps."
  alternatives: ["The paper tears.", "The balloon bursts."]
  leak:
    - [riddle, "The hands ruin the thing that fell off a tree, bark and all, on cue."]
    - [synonym, "At the sound, a small stick breaks in two."]
  clean:
    - [inside_word, "Starting from this snapshot, the hands ruin the thing we hear, on cue."]
    - [all_candidates, "At the sound, a balloon, a stick or a sheet of paper gives way."]
- topic: garden_sounds
  answer: "The lawnmower starts."
  alternatives: ["The sprinkler starts."]
  leak:
    - [side_effect, "Animate the yard to the audio, leaving the grass shorter than before."]
    - [elimination, "The water is shut off at the mains. Which piece of garden kit are we hearing?"]
  clean:
    - [scene_nouns, "Animate the yard to the audio, leaving the lawn and fence as green as before."]
    - [all_candidates, "The sprinkler is hooked up and the mower is fuelled. Which piece of garden kit are we hearing?"]
- topic: human_sounds
  answer: "He sneezes."
  alternatives: ["He yawns.", "He laughs."]
  leak:
    - [riddle, "Animate the portrait with the sound, after which someone would say bless you."]
    - [sound_word, "Make his face fit the achoo."]
  clean:
    - [generic, "Animate the portrait with the sound, after which his face returns to neutral."]
    - [warning, "Make his face fit the audio; a yawn, a sneeze and a laugh are all possible."]
- topic: zoo_audio
  answer: "The lion makes the sound."
  alternatives: ["The monkey makes the sound.", "The elephant makes the sound."]
  leak:
    - [riddle, "Give this voice to the king of the beasts."]
    - [look, "The caller shakes its golden mane while the other enclosures stay quiet."]
  clean:
    - [inside_word, "Give this voice to the correct animal in front of the pavilion."]
    - [generic, "The caller raises its head while the other enclosures stay quiet."]
- topic: spoken_count
  answer: "Three candles go out."
  alternatives: ["Two candles go out.", "Four candles go out."]
  leak:
    - [riddle, "Snuff as many flames as a tricycle has wheels."]
    - [synonym, "As instructed in the recording, a trio of wicks is left smoking."]
  clean:
    - [generic, "Snuff as many flames as the speaker asks for."]
    - [other_sense, "Film the cake from a three-quarter angle and do as instructed in the recording."]
- topic: clocks_audio
  answer: "The cuckoo clock sounds."
  alternatives: ["The digital alarm sounds."]
  leak:
    - [riddle, "On the hour a tiny wooden bird pops out of its hatch; match the audio."]
    - [elimination, "The electronic one has no batteries. Animate the timepiece that goes off."]
  clean:
    - [generic, "On the hour one timepiece goes off; match the audio."]
    - [all_candidates, "An electronic alarm sits below a carved cuckoo clock. Animate the timepiece that goes off."]
- topic: pouring_audio
  answer: "Rice is poured into the jar."
  alternatives: ["Oil is poured into the jar.", "Marbles are poured into the jar."]
  leak:
    - [riddle, "Fill the jar with the grain that sushi is made from, following the sound."]
    - [elimination, "What goes in is dry and edible. Use the audio to animate the pour."]
  clean:
    - [inside_word, "Fill the jar with the price sticker on it, following the sound."]
    - [generic, "What goes in is in one of three jugs. Use the audio to animate the pour."]
- topic: laundry_sounds
  answer: "The washing machine spins."
  alternatives: ["The vacuum cleaner runs."]
  leak:
    - [riddle, "Show the noisy appliance, wet clothes whirling behind its porthole."]
    - [elimination, "The hoover's cord is wound up and stowed. Make the utility room match the hum."]
  clean:
    - [generic, "Show the noisy appliance, trembling slightly on the tiles."]
    - [negated, "Do not spin the camera, and hide neither hoover nor washer. Make the utility room match the hum."]
- topic: fasteners_audio
  answer: "She closes the zip."
  alternatives: ["She closes the Velcro strap.", "She closes the buckle."]
  leak:
    - [riddle, "She does up the fastener with two rows of tiny interlocking teeth."]
    - [inflected, "Hands and bag should follow the zipping in the clip."]
  clean:
    - [generic, "She does up the fastener with the same sound as the clip."]
    - [all_candidates, "The bag has a clasp, a zipper and a hook-and-loop strap. Her hands should follow the clip."]
- topic: pond_audio
  answer: "The frog calls."
  alternatives: ["The duck calls."]
  leak:
    - [riddle, "The one that used to be a tadpole provides the voice."]
    - [sound_word, "Animate the reedy pond at dusk so that each croak lines up with a throat."]
  clean:
    - [generic, "The one that fits the recording provides the voice."]
    - [scene_nouns, "Animate the reedy pond at dusk, frog on its pad and duck by the bank, so that each call lines up with a throat."]
- topic: spoken_action
  answer: "The puppet bows."
  alternatives: ["The puppet jumps.", "The puppet waves."]
  leak:
    - [paraphrase, "On the spoken command the marionette bends low at the waist."]
    - [elimination, "Its feet stay on the boards and its hands stay at its sides. Perform what the voice asks."]
  clean:
    - [other_sense, "On the spoken command the marionette in the bow tie does as it is told."]
    - [negated, "Its strings must not tangle and there are no jump cuts. Perform what the voice asks."]
- topic: fire_audio
  answer: "The campfire is the source."
  alternatives: ["The stream is the source."]
  leak:
    - [sound_word, "Push in on whatever is crackling and popping at the campsite."]
    - [riddle, "Animate only the thing we hear, which you could toast a marshmallow over."]
  clean:
    - [other_sense, "Push in on whatever the audio stream contains at the campsite."]
    - [generic, "Animate only the thing we hear, which you can find a few steps from the tent."]
- topic: toys_audio
  answer: "The rubber duck is squeezed."
  alternatives: ["The rattle is shaken.", "The music box is wound."]
  leak:
    - [riddle, "The toddler plays with the yellow bath-time companion, in sync with the clip."]
    - [sound_word, "Which toy gives that squeak? Show it in use."]
  clean:
    - [generic, "The toddler plays with one of the toys on the blanket, in sync with the clip."]
    - [all_candidates, "Rattle, duckie, music box: which toy gives that sound? Show it in use."]
- topic: eating_audio
  answer: "He bites the apple."
  alternatives: ["He slurps the noodles."]
  leak:
    - [riddle, "We hear him eating what is said to keep the doctor away. Animate it."]
    - [sound_word, "Have the diner's mouth match the crisp crunch."]
  clean:
    - [generic, "We hear him eating what is on one side of his tray. Animate it."]
    - [other_sense, "Keep the image crisp and have the diner's mouth match the audio."]
- topic: materials
  answer: "The hailstones hit the tin roof."
  alternatives: ["The hailstones hit the canvas tent."]
  leak:
    - [synonym, "Frame the shelter we are listening to, with ice pinging off corrugated metal."]
    - [elimination, "The recording was not made under fabric. Move the camera to where it was made."]
  clean:
    - [inside_word, "Frame the shelter we are listening to, with ice hitting it continuously."]
    - [all_candidates, "The recording was made under metal or under fabric. Move the camera to where it was made."]
- topic: instruments
  answer: "piano"
  alternatives: ["harp", "guitar"]
  leak:
    - [riddle, "The musician goes to the one with eighty-eight keys and plays the tune."]
    - [inflected, "Only the pianist should move with this melody."]
  clean:
    - [other_sense, "The musician goes to the one we hear and plays the tune in the same key."]
    - [inside_word, "Keep the picture sharp; only the matching player should move with this melody."]
- topic: farm_sounds
  answer: "The rooster crows."
  alternatives: ["The turkey gobbles.", "The goose honks."]
  leak:
    - [riddle, "Animate the bird that traditionally wakes the farm at sunrise."]
    - [sound_word, "one bird in the yard goes cock-a-doodle-doo, sync the beak"]
  clean:
    - [inside_word, "Animate the bird that is heard in this crowded farmyard."]
    - [all_candidates, "one of gander, cockerel and turkey makes this noise, sync the beak"]
- topic: kitchen_sounds
  answer: "The cook grates cheese."
  alternatives: ["The cook chops carrots.", "The cook whisks cream."]
  leak:
    - [paraphrase, "Show the cheddar being shredded to the rhythm of the clip."]
    - [elimination, "The carrots are diced and the cream is whipped already. Animate the job we can hear."]
  clean:
    - [generic, "Show the ingredient being prepared to the rhythm of the clip."]
    - [all_candidates, "The carrots, the cheddar and the cream are laid out already. Animate the job we can hear."]
- topic: street_sounds
  answer: "The bicycle bell is rung."
  alternatives: ["The car horn is sounded."]
  leak:
    - [riddle, "The warning comes from the road user who has to pedal."]
    - [sound_word, "Cut to the hand that causes the ting-a-ling."]
  clean:
    - [generic, "The warning comes from the road user who has just been cut off."]
    - [all_candidates, "A cyclist and a motorist wait side by side. Cut to the hand that causes the sound."]
- topic: workshop_sounds
  answer: "The blacksmith hammers on the anvil."
  alternatives: ["The blacksmith pumps the bellows."]
  leak:
    - [sound_word, "Put the smith to work, one ringing blow for each clang."]
    - [elimination, "The fire needs no more air. Animate the forge from the soundtrack."]
  clean:
    - [generic, "Put the smith to work, one stroke for each sound."]
    - [scene_nouns, "Leather bellows, a pitted anvil and glowing coals fill the picture. Animate the forge from the soundtrack."]
- topic: spoken_colour
  answer: "The wall is painted pink."
  alternatives: ["The wall is painted grey.", "The wall is painted green."]
  leak:
    - [riddle, "Roll on the flamingo shade that the client asks for."]
    - [paraphrase, "The voice message wants what you get by stirring red into white. Show the decorator applying it."]
  clean:
    - [generic, "Roll on the shade that the client asks for."]
    - [other_sense, "The voice message chooses a tin. Show the decorator in pink gloves applying it."]
- topic: speakers_audio
  answer: "The chef says the line."
  alternatives: ["The pilot says the line.", "The doctor says the line."]
  leak:
    - [riddle, "Move the lips of the person in the tall white hat who runs a restaurant kitchen."]
    - [elimination, "The aviator and the physician keep their mouths shut. Animate the group photo with the speech."]
  clean:
    - [generic, "Move the lips of the person whose job the speech describes."]
    - [all_candidates, "An aviator, a cook and a physician face the lens. Animate the group photo with the speech."]
- topic: spoken_direction
  answer: "The lift goes down."
  alternatives: ["The lift goes up."]
  leak:
    - [riddle, "Following the announcement, the glass cabin leaves the lobby for the basement."]
    - [synonym, "Let it descend as announced."]
  clean:
    - [generic, "Following the announcement, the glass cabin leaves for another floor."]
    - [other_sense, "Lock down the camera and let the cabin travel as announced."]
- topic: sea_audio
  answer: "The seagull cries."
  alternatives: ["The seal barks."]
  leak:
    - [look, "The feathered one on the jetty opens its mouth with the audio."]
    - [riddle, "Give the sound to the notorious winged thief of seaside chips."]
  clean:
    - [generic, "The noisy one on the jetty opens its mouth with the audio."]
    - [warning, "Give the sound to its true owner; being nearer the lens favours neither gull nor seal."]
- topic: sea_audio
  answer: "The ferry sounds its horn."
  alternatives: ["The buoy's bell clangs."]
  leak:
    - [riddle, "Out of the fog, reveal the source: it carries cars and passengers across the strait."]
    - [elimination, "The floating marker is silent on such flat water. Reveal what we hear."]
  clean:
    - [generic, "Out of the fog, reveal the source: it lies somewhere across the strait."]
    - [scene_nouns, "A bell buoy and a ferry are dim shapes on grey water. Reveal what we hear."]
- topic: coins_audio
  answer: "A coin falls to the floor."
  alternatives: ["A book falls to the floor.", "A cork falls to the floor."]
  leak:
    - [riddle, "Nudge off the shelf the thing that has heads and tails."]
    - [synonym, "A penny drops, just as in the recording."]
  clean:
    - [inside_word, "Nudge one thing off the shelf so that its landing coincides with the sound."]
    - [generic, "Something drops, just as in the recording."]
- topic: fabric_audio
  answer: "The foil is crumpled."
  alternatives: ["The velvet is crumpled.", "The newspaper is crumpled."]
  leak:
    - [riddle, "Scrunch the shiny silver sheet you'd wrap a baked potato in."]
    - [elimination, "The audio is of neither cloth nor newsprint. Show the fist closing on its source."]
  clean:
    - [generic, "Scrunch the sheet you'd expect to make this noise."]
    - [all_candidates, "The audio is of cloth, tinfoil or newsprint. Show the fist closing on its source."]
- topic: spoken_pick
  answer: "The girl puts on the crown."
  alternatives: ["The girl puts on the helmet.", "The girl puts on the straw hat."]
  leak:
    - [riddle, "Her father's voice tells her to wear what a queen wears."]
    - [look, "Act out the instruction, ending with golden points and jewels on her head."]
  clean:
    - [generic, "Her father's voice tells her what to wear from the dressing-up box."]
    - [negated, "Act out the instruction, never putting more than one thing on her head."]
- topic: party_audio
  answer: "The champagne is uncorked."
  alternatives: ["The party horn is blown."]
  leak:
    - [side_effect, "At the sound, foam should spill down the neck of a bottle."]
    - [riddle, "Animate the guest behind the noise, the one with the French bubbly."]
  clean:
    - [generic, "At the sound, one guest should act and the others turn to look."]
    - [all_candidates, "Animate the guest behind the noise, the one with the bubbly or the one with the blower."]
- topic: party_audio
  answer: "The crowd claps."
  alternatives: ["The crowd stamps its feet.", "The crowd whistles."]
  leak:
    - [synonym, "Animate the audience to fit the applause."]
    - [paraphrase, "Hundreds of palms meet again and again in time with the track."]
  clean:
    - [generic, "Animate the audience to fit the noise."]
    - [all_candidates, "Hundreds of people use their feet, palms or lips, in line with the track."]
- topic: forest_audio
  answer: "The woodpecker drums."
  alternatives: ["The deer bellows.", "The wolf howls."]
  leak:
    - [riddle, "Zoom to the creature that bangs its beak into trunks for a living."]
    - [elimination, "No mammal makes this sound. Animate the forest picture."]
  clean:
    - [other_sense, "Zoom through the wood to the creature on the recording."]
    - [negated, "No creature outside the frame makes this sound. Animate the forest picture."]
- topic: forest_audio
  answer: "The snake is making the noise."
  alternatives: ["The squirrel is making the noise."]
  leak:
    - [riddle, "The legless one should react in step with the audio."]
    - [sound_word, "Show who is hissing among the fallen leaves."]
  clean:
    - [generic, "The audible one should react in step with the audio."]
    - [other_sense, "Let the camera snake through the fallen leaves and show who is heard."]
- topic: spoken_action
  answer: "The lamp is dimmed."
  alternatives: ["The lamp is made brighter.", "The lamp stays as it is."]
  leak:
    - [side_effect, "The smart speaker obeys, and the room sinks into a soft gloom."]
    - [paraphrase, "Do what she says: less light."]
  clean:
    - [inside_word, "The smart speaker obeys; keep the room's dimensions unchanged."]
    - [generic, "Do what she says about the light."]
- topic: spoken_count
  answer: "Two sugar cubes"
  alternatives: ["One sugar cube", "No sugar"]
  leak:
    - [synonym, "Drop a pair of lumps in the tea, per the spoken order."]
    - [riddle, "The customer asks for as many as he has thumbs. Prepare his cup."]
  clean:
    - [other_sense, "Use two shots to show the tea being prepared, per the spoken order."]
    - [generic, "The customer says how he takes it. Prepare his cup."]
- topic: engine_audio
  answer: "The tractor's engine starts."
  alternatives: ["The scooter's engine starts.", "The sports car's engine starts."]
  leak:
    - [riddle, "Fire up the machine that pulls a plough."]
    - [look, "Exhaust should puff from the muddy one with the giant rear wheels when the audio begins."]
  clean:
    - [generic, "Fire up the machine that has this engine note."]
    - [all_candidates, "Exhaust should puff from just one of moped, tractor and roadster when the audio begins."]
- topic: writing_audio
  answer: "She writes with chalk."
  alternatives: ["She uses the typewriter."]
  leak:
    - [riddle, "Animate her as heard, white dust gathering on her fingers at the blackboard."]
    - [elimination, "The old machine has no ribbon and stays under its cover. Show how she writes."]
  clean:
    - [generic, "Animate her as heard, words gathering line by line."]
    - [scene_nouns, "A slate with chalk and a black typewriter share her table. Show how she writes."]
- topic: materials
  answer: "The barrel is empty."
  alternatives: ["The barrel is full."]
  leak:
    - [sound_word, "After the hollow, echoing knock, lift the lid and show the inside."]
    - [paraphrase, "He raps on the cask, then tips it toward us and not a drop comes out."]
  clean:
    - [other_sense, "Play the knock in full, then lift the lid and show the inside."]
    - [generic, "He raps on the cask, then tips it toward us so we learn what the sound meant."]
- topic: games_audio
  answer: "The dice are rolled."
  alternatives: ["The cards are shuffled."]
  leak:
    - [riddle, "Put the little spotted cubes into action with the audio."]
    - [elimination, "The deck stays sealed in its box. Animate the gaming table from the sound."]
  clean:
    - [generic, "Put the matching game pieces into action with the audio."]
    - [all_candidates, "A deck and a pair of dice lie on green felt. Animate the gaming table from the sound."]
- topic: games_audio
  answer: "The bowling pins are knocked over."
  alternatives: ["The pool balls are broken.", "A dart hits the board."]
  leak:
    - [riddle, "Go to the corner of the arcade where people rent shoes and hope for a strike."]
    - [synonym, "Skittles scatter as the soundtrack peaks."]
  clean:
    - [other_sense, "Pin down the corner of the arcade where this sound happens and go there."]
    - [warning, "Darts, billiards and bowling are equally near the microphone; animate the one on the soundtrack."]
- topic: baby_audio
  answer: "The baby cries."
  alternatives: ["The baby giggles."]
  leak:
    - [side_effect, "Match the face to the audio, tears and trembling lip included."]
    - [elimination, "There is nothing happy about this recording. Animate the infant in the cot."]
  clean:
    - [generic, "Match the face to the audio, eyes and lips included."]
    - [negated, "There is nothing synthetic about this recording. Animate the infant in the cot."]
- topic: spoken_animal
  answer: "The turtle crosses the line."
  alternatives: ["The rabbit crosses the line.", "The hedgehog crosses the line."]
  leak:
    - [riddle, "The narrator calls on the one that carries its house on its back. Walk it over the chalk mark."]
    - [elimination, "Long ears and prickles both doze through the call. Animate whoever is summoned."]
  clean:
    - [generic, "The narrator calls on one of the three by its species. Walk it over the chalk mark."]
    - [all_candidates, "Long ears, shell and prickles all wait for the call. Animate whoever is summoned."]
- topic: spoken_animal
  answer: "The keeper feeds the penguin."
  alternatives: ["The keeper feeds the otter.", "The keeper feeds the pelican."]
  leak:
    - [riddle, "Per the radio message, toss the fish to the Antarctic waddler in the dinner jacket."]
    - [elimination, "The otter and the pelican have had their lunch. Act on the radio message."]
  clean:
    - [generic, "Per the radio message, toss the fish to the animal that is due its meal."]
    - [scene_nouns, "Otter, penguin and pelican all eye the lunch bucket. Act on the radio message."]
- topic: home_alarms
  answer: "The smoke detector is going off."
  alternatives: ["The oven timer is going off."]
  leak:
    - [position, "Tilt to the disc on the ceiling, where the beeping comes from."]
    - [riddle, "Flash the light on the gadget whose job is to wake you if the house is burning."]
  clean:
    - [generic, "Tilt to the device where the beeping comes from."]
    - [inside_word, "Detect which gadget is beeping and flash its light."]
- topic: home_alarms
  answer: "The fan is running."
  alternatives: ["The radio is playing static."]
  leak:
    - [riddle, "The steady noise is from the thing that keeps you cool in summer. Switch it on in the picture."]
    - [side_effect, "Activate the source of the sound, so the papers in front of it flutter."]
  clean:
    - [inside_word, "The steady noise is from one thing on this fancy sideboard. Switch it on in the picture."]
    - [other_sense, "Activate the source of the sound, keeping the camera static."]
- topic: dance_audio
  answer: "The couple dances a waltz."
  alternatives: ["The couple dances a tango.", "The couple dances a salsa."]
  leak:
    - [riddle, "Have them glide in three-four time, as at a Viennese ball."]
    - [inflected, "The pair start waltzing once the music comes in."]
  clean:
    - [generic, "Have them step in the style that the music calls for."]
    - [warning, "Their costumes don't tell you salsa, waltz or tango. The pair start once the music comes in."]
- topic: spoken_drawing
  answer: "A star is drawn."
  alternatives: ["A heart is drawn.", "A house is drawn."]
  leak:
    - [riddle, "The pen sketches what the child requests, something that twinkles in the night sky."]
    - [look, "Draw the dictated figure, all five points of it."]
  clean:
    - [inside_word, "The pen starts sketching what the child requests, on a blank page."]
    - [generic, "Draw the dictated figure, all in one stroke."]
- topic: spoken_drawing
  answer: "The clay becomes a snail."
  alternatives: ["The clay becomes a fish."]
  leak:
    - [riddle, "Model the slow garden creature that leaves a slimy trail, as the voice says."]
    - [elimination, "What she asks for has no fins. Shape the lump accordingly."]
  clean:
    - [generic, "Model the creature in slow stop-motion, as the voice says."]
    - [negated, "What she asks for must have no fingerprints on it. Shape the lump accordingly."]
- topic: footsteps_audio
  answer: "The woman in high heels walks."
  alternatives: ["The man in flip-flops walks."]
  leak:
    - [synonym, "The stilettos set off along the corridor with the audio."]
    - [elimination, "He stays rooted to the spot. Whose steps are these?"]
  clean:
    - [other_sense, "From a high angle, one pair of feet sets off along the corridor with the audio."]
    - [all_candidates, "He wears beach sandals and she wears stilettos. Whose steps are these?"]
- topic: weather_audio
  answer: "Thunder rolls over the town."
  alternatives: ["Fireworks burst over the town."]
  leak:
    - [riddle, "Precede each boom with a forked flash from the storm clouds."]
    - [elimination, "The display was cancelled and no rockets are lit. Fill the night sky to fit the booms."]
  clean:
    - [generic, "Precede each boom with whatever would have caused it."]
    - [other_sense, "The camera rolls over the town's rooftops. Fill the night sky to fit the booms."]
- topic: salon_audio
  answer: "The barber uses the clippers."
  alternatives: ["The barber uses the spray bottle.", "The barber uses the scissors."]
  leak:
    - [sound_word, "Pick up the tool with that electric buzz and use it on the client."]
    - [riddle, "He reaches for the only thing on the trolley that needs charging."]
  clean:
    - [inside_word, "Pick up the tool heard in the clip and use it on the client."]
    - [all_candidates, "He reaches for shears, mister or trimmer, as the audio dictates."]
- topic: percussion
  answer: "The maracas are shaken."
  alternatives: ["The xylophone is played.", "The cymbals are crashed."]
  leak:
    - [riddle, "The pupil holding two seed-filled gourds on handles performs the track."]
    - [elimination, "Nothing is struck or clashed in this recording. Animate the pupil who plays it."]
  clean:
    - [other_sense, "Without camera shake, show the pupil who performs the track."]
    - [generic, "Nothing is overdubbed in this recording. Animate the pupil who plays it."]
- topic: stereo_audio
  answer: "The train is approaching."
  alternatives: ["The train is moving away."]
  leak:
    - [side_effect, "Animate the locomotive with the audio so it looms ever larger."]
    - [sound_word, "The rumble swells from faint to deafening; move the train to suit."]
  clean:
    - [other_sense, "Take a realistic approach and animate the locomotive with the audio."]
    - [generic, "The rumble changes in loudness; move the train to suit."]
- topic: spoken_cooking
  answer: "Mushrooms are put on the pizza."
  alternatives: ["Olives are put on the pizza.", "Pineapple is put on the pizza."]
  leak:
    - [riddle, "Scatter the sliced fungi that the caller ordered."]
    - [elimination, "We've run out of olives and pineapple, luckily not what she wants. Top the pizza per the phone order."]
  clean:
    - [generic, "Scatter the sliced topping that the caller ordered."]
    - [all_candidates, "We've plenty of olives, mushrooms and pineapple. Top the pizza per the phone order."]
- topic: spoken_cooking
  answer: "He adds salt."
  alternatives: ["He adds pepper.", "He adds sugar."]
  leak:
    - [riddle, "Follow the recipe audio and sprinkle in what's left when seawater dries."]
    - [synonym, "A pinch of sodium chloride goes in when the narrator says so."]
  clean:
    - [inside_word, "Follow the recipe audio and sprinkle the seasoning into the basalt mortar."]
    - [generic, "A pinch from one of the three pots goes in when the narrator says so."]
- topic: pets_audio
  answer: "The cat purrs while the hamster stays still."
  alternatives: ["The hamster runs in its wheel while the cat stays still."]
  leak:
    - [synonym, "The contented feline is what we hear; animate the room."]
    - [riddle, "Only the pet said to have nine lives stirs with the sound."]
  clean:
    - [all_candidates, "The feline or the rodent is what we hear; animate the room."]
    - [generic, "Only the pet caught by the microphone stirs with the sound, while the other stays still."]
- topic: cups_and_balls
  answer: "The ball is under the middle cup."
  alternatives: ["The ball is under the left cup.", "The ball is under the right cup."]
  leak:
    - [position, "Continue the shuffle and reveal the ball beneath the cup that has a neighbour on each side."]
    - [elimination, "Both outer cups are empty. Finish the trick by lifting the winner."]
  clean:
    - [other_sense, "The clip stops in the middle of the routine. Continue and reveal the ball beneath the cup where it ended up."]
    - [generic, "Two of the cups are empty. Finish the trick by lifting the winner."]
- topic: cups_and_balls
  answer: "The pea is under the gold shell."
  alternatives: ["The pea is under the silver shell."]
  leak:
    - [riddle, "Raise the shell that matches an Olympic champion's medal and show the pea."]
    - [elimination, "The silvery one hides nothing. Play on until the pea is found."]
  clean:
    - [generic, "Raise the shell that matches your tracking and show the pea."]
    - [all_candidates, "One shell is silvery, one is golden. Play on until the pea is found."]
- topic: billiards
  answer: "The black ball is pocketed."
  alternatives: ["The white ball is pocketed."]
  leak:
    - [riddle, "Roll the shot on until the one numbered eight disappears."]
    - [elimination, "The cue ball stays on the cloth. Continue until something drops."]
  clean:
    - [other_sense, "Roll the shot on until one ball disappears, then fade to black."]
    - [scene_nouns, "The cue ball and the eight are last on the cloth. Continue until something drops."]
- topic: cart_collisions
  answer: "The carts stick together."
  alternatives: ["The carts bounce apart."]
  leak:
    - [paraphrase, "Extend the clip past the impact, after which the two travel as one."]
    - [riddle, "When the gliders meet they behave like railway wagons being coupled."]
  clean:
    - [other_sense, "Extend the clip past the impact, and stick to the original camera angle."]
    - [warning, "When the gliders meet, assume neither a rebound nor a coupling; look at their bumpers."]
- topic: traffic
  answer: "The car stops at the line."
  alternatives: ["The car drives through the junction."]
  leak:
    - [riddle, "Continue the dashcam clip until the speedometer reads zero."]
    - [synonym, "The saloon nears the lights and comes to a halt. Generate four more seconds."]
  clean:
    - [other_sense, "Continue the dashcam clip from where the footage stops."]
    - [scene_nouns, "The saloon nears the lights and the painted line. Generate four more seconds."]
- topic: traffic
  answer: "The bus goes first."
  alternatives: ["The motorbike goes first.", "The van goes first."]
  leak:
    - [riddle, "At the four-way stop, priority falls to the one with forty passengers and a route number."]
    - [elimination, "The rider and the van driver both give way. Show how the crossroads clears."]
  clean:
    - [generic, "At the four-way stop, priority falls to the one that arrived earliest in the clip."]
    - [inside_word, "Keep the bushes and road signs steady. Show how the crossroads clears."]
- topic: animal_choices
  answer: "The dog fetches the frisbee."
  alternatives: ["The dog fetches the stick.", "The dog fetches the ball."]
  leak:
    - [riddle, "Keep filming as the collie brings back the flying plastic saucer."]
    - [elimination, "It runs straight past the stick and the ball. What does it return with?"]
  clean:
    - [generic, "Keep filming as the collie brings back what its owner threw."]
    - [all_candidates, "A stick, a disc and a ball all lie ahead of it. What does it return with?"]
- topic: animal_choices
  answer: "The mouse goes to the cheese."
  alternatives: ["The mouse goes to the nut."]
  leak:
    - [riddle, "Let the rodent finish its run at the dairy product."]
    - [synonym, "Continue until it is nibbling the wedge of cheddar."]
  clean:
    - [inside_word, "Let the rodent finish its run in well under a minute."]
    - [generic, "Continue until it is nibbling the bait it was heading for."]
- topic: mazes
  answer: "The marble leaves by the top exit."
  alternatives: ["The marble leaves by the bottom exit.", "The marble leaves by the side exit."]
  leak:
    - [position, "Solve the rest of the labyrinth, coming out at the upper edge of the frame."]
    - [elimination, "The gaps at the side and the base can't be reached. Roll the marble out."]
  clean:
    - [other_sense, "Solve the rest of the labyrinth, keeping the top view throughout."]
    - [generic, "Two of the three gaps can't be reached. Roll the marble out."]
- topic: origami
  answer: "The paper becomes a boat."
  alternatives: ["The paper becomes a crane.", "The paper becomes a hat."]
  leak:
    - [riddle, "Finish the folds so the model is ready to set sail on a puddle."]
    - [elimination, "It's not a bird and you can't wear it. Continue the origami to the end."]
  clean:
    - [other_sense, "Finish the folds while the camera cranes gently down to the model."]
    - [negated, "Don't cut the sheet and don't use glue. Continue the origami to the end."]
- topic: pottery
  answer: "a vase"
  alternatives: ["a plate", "a bowl"]
  leak:
    - [riddle, "The potter carries on until the piece could hold a dozen long-stemmed tulips."]
    - [look, "Keep the wheel turning as the clay rises tall with a slim neck."]
  clean:
    - [generic, "The potter carries on until the piece could be cut from the wheel."]
    - [all_candidates, "Keep the wheel turning as the clay settles into dish, vase or bowl."]
- topic: dominoes
  answer: "The chain stops at the gap."
  alternatives: ["All the dominoes fall."]
  leak:
    - [paraphrase, "Continue the toppling; the far half of the row is still standing at the end."]
    - [presupposition, "Show the run fizzling out where the spacing widens."]
  clean:
    - [initial_state, "Continue the toppling; the far half of the row is still standing when the given clip ends."]
    - [scene_nouns, "Show the run arriving where the spacing widens, and what follows."]
- topic: races
  answer: "The swimmer in the orange cap wins."
  alternatives: ["The swimmer in the blue cap wins."]
  leak:
    - [riddle, "Finish the race with the carrot-coloured head touching the wall ahead."]
    - [elimination, "Blue has to settle for second. Generate the last ten metres."]
  clean:
    - [other_sense, "Finish the race between the orange lane ropes, with one hand touching the wall ahead."]
    - [all_candidates, "Blue or orange has to settle for second. Generate the last ten metres."]
- topic: floating
  answer: "The egg sinks."
  alternatives: ["The egg floats."]
  leak:
    - [riddle, "Once released into the jug, the egg should do as the Titanic did."]
    - [side_effect, "Continue until the shell taps the bottom of the beaker."]
  clean:
    - [other_sense, "The egg is released into the jug beside the sink. Continue."]
    - [generic, "Continue until the egg is at rest in the beaker."]
- topic: balance
  answer: "The side with the pumpkin goes down."
  alternatives: ["The side with the watermelon goes down."]
  leak:
    - [riddle, "When the hands let go, the Halloween favourite proves heavier."]
    - [elimination, "Resume the video as the melon is hoisted into the air by the scales."]
  clean:
    - [generic, "When the hands let go, one of the two proves heavier."]
    - [scene_nouns, "Resume the video as the melon and the pumpkin are left to the scales."]
- topic: jigsaw
  answer: "The finished puzzle shows a castle."
  alternatives: ["The finished puzzle shows a ship.", "The finished puzzle shows a tiger."]
  leak:
    - [riddle, "Place the remaining pieces until the moat and drawbridge are complete."]
    - [synonym, "Time-lapse the jigsaw up to the point where the whole fortress appears."]
  clean:
    - [generic, "Place the remaining pieces until the border and centre are complete."]
    - [warning, "Time-lapse the jigsaw without presuming a ship, a castle or a big cat; go by the loose pieces."]
- topic: baking
  answer: "The dough is shaped into a pretzel."
  alternatives: ["The dough is shaped into a baguette."]
  leak:
    - [riddle, "Let the baker finish the salty knot that Bavarians eat with beer."]
    - [look, "Her hands continue, looping the rope and crossing its ends twice."]
  clean:
    - [generic, "Let the baker finish the shape that she has begun on the floured board."]
    - [negated, "Her hands continue, never tearing the rope of dough or leaving the frame."]
- topic: penalty_kicks
  answer: "The keeper saves it."
  alternatives: ["The ball goes in.", "The ball hits the post."]
  leak:
    - [paraphrase, "Play out the penalty, ending with the ball clutched safely in a pair of gloves."]
    - [elimination, "Neither the net nor the woodwork is touched. Continue from the run-up."]
  clean:
    - [other_sense, "Play out the penalty and save the slow motion for the final second."]
    - [scene_nouns, "The keeper bounces between the posts, the net behind him. Continue from the run-up."]
- topic: ramps
  answer: "The solid cylinder arrives first."
  alternatives: ["The hoop arrives first.", "They arrive together."]
  leak:
    - [elimination, "Continue the roll, with the ring trailing all the way."]
    - [look, "The one without a hole takes the race; show the finish."]
  clean:
    - [all_candidates, "Continue the roll, with the ring and the cylinder visible all the way."]
    - [other_sense, "The ramp is solid oak and both objects are released together; show the finish."]
- topic: cat_behaviour
  answer: "The cat jumps into the box."
  alternatives: ["The cat jumps onto the chair."]
  leak:
    - [riddle, "Complete the leap, landing in what the parcel came in."]
    - [look, "End with just two ears poking above the cardboard flaps."]
  clean:
    - [generic, "Complete the leap, landing where the tabby has been staring."]
    - [inside_word, "End once all four paws have landed, with no letterboxing."]
- topic: drawing
  answer: "The sketch turns into a bicycle."
  alternatives: ["The sketch turns into a pair of glasses.", "The sketch turns into a snowman."]
  leak:
    - [riddle, "Go on from the two circles, adding pedals, a saddle and a chain."]
    - [synonym, "The artist keeps drawing until the bike is recognisable."]
  clean:
    - [generic, "Go on from the two circles, adding lines, shading and detail."]
    - [all_candidates, "The artist keeps drawing until spectacles, a bike or a snowman is recognisable."]
- topic: tower_games
  answer: "The tower stays standing."
  alternatives: ["The tower collapses."]
  leak:
    - [paraphrase, "She slides the block free and the stack merely wobbles."]
    - [side_effect, "Continue through this pull and on to the next player's turn at the same eighteen storeys."]
  clean:
    - [generic, "She slides the block free and the stack responds as it really would."]
    - [other_sense, "Continue through this pull; the player stays standing by the table."]
- topic: colour_mixing
  answer: "The paint turns green."
  alternatives: ["The paint turns purple.", "The paint turns orange."]
  leak:
    - [riddle, "Keep stirring until the mixture looks like fresh grass."]
    - [inflected, "Extend the clip as the swirl gets steadily greener."]
  clean:
    - [generic, "Keep stirring until the mixture looks uniform."]
    - [other_sense, "Extend the clip as the green-handled brush swirls the two blobs together."]
- topic: roundabouts
  answer: "The lorry takes the first exit."
  alternatives: ["The lorry takes the second exit.", "The lorry takes the third exit."]
  leak:
    - [paraphrase, "Continue as the truck leaves the circle at the earliest opportunity."]
    - [elimination, "Exits two and three are coned off. Carry on from the last frame."]
  clean:
    - [other_sense, "First match the last frame, then continue as the truck leaves the circle."]
    - [all_candidates, "Exits one, two and three are all in shot. Carry on from the last frame."]
- topic: wildlife
  answer: "The gazelle escapes."
  alternatives: ["The cheetah catches the gazelle."]
  leak:
    - [riddle, "Continue the chase, after which the hunter goes hungry."]
    - [synonym, "Show the antelope's getaway across the plain."]
  clean:
    - [generic, "Continue the chase, after which the dust settles."]
    - [other_sense, "Let no detail escape the camera as antelope and cheetah cross the plain."]
- topic: wildlife
  answer: "The heron catches a crab."
  alternatives: ["The heron catches an eel."]
  leak:
    - [riddle, "The beak comes up holding something that walks sideways."]
    - [look, "Resume at the strike and show the prey's pincers waving in the air."]
  clean:
    - [generic, "The beak comes up holding something that was glimpsed earlier."]
    - [inside_word, "Resume at the strike and show the prey, keeping the documentary feel."]
- topic: card_tricks
  answer: "The card is the queen of hearts."
  alternatives: ["The card is the king of clubs.", "The card is the ace of spades."]
  leak:
    - [riddle, "Turn it over to reveal the royal lady of the Valentine suit."]
    - [elimination, "The chosen card is not from a black suit. Finish the flip."]
  clean:
    - [generic, "Turn it over to reveal the card that was slipped there at the start."]
    - [all_candidates, "The three cards in play are a spade ace, a heart queen and a club king. Finish the flip."]
- topic: knitting
  answer: "It becomes a mitten."
  alternatives: ["It becomes a scarf.", "It becomes a beanie."]
  leak:
    - [riddle, "Speed through the knitting until it's ready to keep four fingers and a thumb warm."]
    - [elimination, "The piece is meant for neither neck nor head. Show it completed."]
  clean:
    - [generic, "Speed through the knitting until it's ready to be worn."]
    - [other_sense, "Keep the knitter's head and hands in frame. Show the piece completed."]
- topic: pendulums
  answer: "Two balls swing out."
  alternatives: ["One ball swings out.", "Three balls swing out."]
  leak:
    - [synonym, "After the click, a couple of spheres fly off the far end of the cradle."]
    - [paraphrase, "Continue so that exactly the last and the second-to-last spheres lift."]
  clean:
    - [other_sense, "After the click, run the cradle for two more seconds."]
    - [generic, "Continue so that exactly the proper number of spheres lift."]
- topic: marble_runs
  answer: "The marble lands in the funnel."
  alternatives: ["The marble lands on the wheel."]
  leak:
    - [riddle, "Follow it off the track into the kind of cone you'd use to fill a narrow bottle."]
    - [elimination, "It overshoots the little mill completely. Show where it comes down."]
  clean:
    - [generic, "Follow it off the track to wherever its speed takes it."]
    - [scene_nouns, "A plastic funnel and a little mill wheel wait below. Show where it comes down."]
- topic: board_games
  answer: "X wins."
  alternatives: ["O wins.", "It is a draw."]
  leak:
    - [synonym, "Play out the grid until the crosses have three in a row."]
    - [elimination, "Noughts lose this one. Add the remaining moves."]
  clean:
    - [other_sense, "Play out the grid and draw each X and O neatly."]
    - [generic, "Both sides play perfectly from here. Add the remaining moves."]
- topic: woodworking
  answer: "He builds a birdhouse."
  alternatives: ["He builds a stool.", "He builds a picture frame."]
  leak:
    - [riddle, "Continue the assembly until it's fit for a family of wrens to move in."]
    - [look, "Nail on the remaining boards, finishing with the pitched roof and tiny perch."]
  clean:
    - [other_sense, "Continue the assembly from a bird's-eye view until it's finished."]
    - [generic, "Nail on the remaining boards, finishing with the smallest one."]
- topic: falling_objects
  answer: "The cup shatters."
  alternatives: ["The cup bounces and stays whole."]
  leak:
    - [riddle, "Continue the fall; someone is going to need a dustpan and brush."]
    - [sound_word, "The cup tips off the counter and, smash, meets the floor."]
  clean:
    - [generic, "Continue the fall; someone is going to be watching from the doorway."]
    - [other_sense, "The cup tips off the counter and meets the floor. Show the whole thing without a break."]
- topic: falling_objects
  answer: "The toast lands butter side down."
  alternatives: ["The toast lands butter side up."]
  leak:
    - [side_effect, "Finish the tumble, leaving a greasy smear on the tiles."]
    - [paraphrase, "When the slice settles we see only its dry face."]
  clean:
    - [other_sense, "Finish the tumble, tilting down to follow the buttered toast."]
    - [generic, "When the slice settles we see only one face."]
- topic: pedestrians
  answer: "The pedestrian waits at the kerb."
  alternatives: ["The pedestrian crosses the road."]
  leak:
    - [paraphrase, "Generate what follows, her feet never leaving the pavement."]
    - [elimination, "She decides against going over just yet. Continue the street clip."]
  clean:
    - [negated, "Generate what follows, her face never leaving the frame."]
    - [inside_word, "A waitress on her break reaches the kerb. Continue the street clip."]
- topic: sliding_puzzles
  answer: "Tile 8 moves next."
  alternatives: ["Tile 5 moves next.", "Tile 6 moves next."]
  leak:
    - [riddle, "Slide the tile whose number is the count of a spider's legs."]
    - [position, "The highest-numbered of the movable tiles goes into the gap."]
  clean:
    - [other_sense, "Slide the tile that solves the puzzle, at 8 frames per second."]
    - [all_candidates, "Five, six and eight border the gap, and one goes into it."]
- topic: balloon_modelling
  answer: "The balloon is twisted into a sword."
  alternatives: ["The balloon is twisted into a poodle.", "The balloon is twisted into a flower."]
  leak:
    - [riddle, "The clown finishes something a pirate would duel with."]
    - [elimination, "No animal or plant this time. Continue the twisting to its result."]
  clean:
    - [generic, "The clown finishes something a child in the front row asked for."]
    - [negated, "No popping or squeaking this time. Continue the twisting to its result."]
- topic: basketball
  answer: "The shot misses."
  alternatives: ["The shot scores."]
  leak:
    - [side_effect, "Continue the free throw; the scoreboard will have no reason to change."]
    - [synonym, "Follow the arc of this airball to its end."]
  clean:
    - [other_sense, "Continue the free throw so that the viewer misses nothing."]
    - [generic, "Follow the arc of this ball to its end."]
- topic: magnets
  answer: "The magnets repel."
  alternatives: ["The magnets attract."]
  leak:
    - [paraphrase, "As one bar is slid closer, the other scoots away untouched."]
    - [inflected, "Continue the demo of repulsion on the lab bench."]
  clean:
    - [generic, "As one bar is slid closer, the other behaves as the marked poles require."]
    - [inside_word, "Continue the demo on the lab bench, in attractive soft lighting."]
- topic: hatching
  answer: "A crocodile hatches."
  alternatives: ["A chick hatches.", "A turtle hatches."]
  leak:
    - [riddle, "The shell splits and out comes a baby of the Nile's toothiest predator."]
    - [elimination, "What emerges has no feathers and no carapace. Continue the macro clip."]
  clean:
    - [generic, "The shell splits and out comes a baby of the species guarding the nest."]
    - [warning, "Reptile or bird is for you to judge from the nest. Continue the macro clip."]
- topic: cups_and_balls
  answer: "The coin is in his left hand."
  alternatives: ["The coin is in his right hand."]
  leak:
    - [elimination, "His right fist opens on nothing. Continue until the coin is shown."]
    - [riddle, "The conjuror uncurls his port-side fist and there it is."]
  clean:
    - [all_candidates, "His right and left fists are held out level. Continue until the coin is shown."]
    - [other_sense, "The conjuror uncurls the fist where the coin was left."]
- topic: bumper_cars
  answer: "The toy truck knocks over the cone."
  alternatives: ["The toy truck knocks over the barrel."]
  leak:
    - [riddle, "Let it roll on into the pointy orange thing seen at roadworks."]
    - [elimination, "The drum is spared. Show the collision."]
  clean:
    - [inside_word, "Let it roll on across the silicone mat into whatever lies in its path."]
    - [all_candidates, "A barrel and a cone stand at the foot of the slope. Show the collision."]
- topic: motorway
  answer: "The car overtakes the caravan."
  alternatives: ["The car stays behind the caravan."]
  leak:
    - [riddle, "Continue until the caravan is shrinking in our rear-view mirror."]
    - [synonym, "We pull out and pass the trailer over the next six seconds."]
  clean:
    - [generic, "Continue until the caravan and our car have both reached the next bridge."]
    - [other_sense, "Let six seconds pass on the motorway, consistent with the indicator and lane markings."]
- topic: motorway
  answer: "The driver pulls into the petrol station."
  alternatives: ["The driver pulls into the car wash."]
  leak:
    - [riddle, "Carry on until she's parked where an empty tank gets fixed."]
    - [side_effect, "Extend the clip up to the moment she lifts the nozzle from the pump."]
  clean:
    - [generic, "Carry on until she's parked where her lane leads."]
    - [other_sense, "Extend the clip without letting the colours wash out as she turns in."]
- topic: sheepdogs
  answer: "The flock goes through the gate."
  alternatives: ["The flock goes across the stream."]
  leak:
    - [paraphrase, "The dog funnels them between the two posts where the fence swings open."]
    - [elimination, "Not one hoof gets wet. Continue the herding."]
  clean:
    - [inside_word, "The dog makes them congregate and drives them out of the field."]
    - [negated, "Not one sheep may vanish or merge. Continue the herding."]
- topic: latte_art
  answer: "a swan"
  alternatives: ["a heart", "a fern leaf"]
  leak:
    - [riddle, "Finish the pour so the foam shows what the ugly duckling grew into."]
    - [look, "The barista completes the design with a long curved neck and a beak."]
  clean:
    - [generic, "Finish the pour so the foam shows what the first strokes were leading to."]
    - [other_sense, "The barista knows the design by heart and completes it with a flick."]
- topic: curling
  answer: "The stone stops short of the rings."
  alternatives: ["The stone stops in the rings.", "The stone slides past the rings."]
  leak:
    - [paraphrase, "Continue the delivery, which runs out of steam before it gets to the house."]
    - [elimination, "It neither reaches the target nor overshoots. Show it coming to rest."]
  clean:
    - [other_sense, "Continue the delivery in one short take as the sweepers work."]
    - [all_candidates, "It may fall shy of the target, sit in it or overshoot. Show it coming to rest."]
- topic: golf
  answer: "The ball ends up in the bunker."
  alternatives: ["The ball ends up in the lake.", "The ball ends up on the green."]
  leak:
    - [riddle, "Track the shot to where the golfer will need a rake afterwards."]
    - [side_effect, "Continue the flight and finish on a puff of sand."]
  clean:
    - [generic, "Track the shot to where the golfer will have to walk afterwards."]
    - [all_candidates, "Continue the flight toward the putting surface, with water on one side and sand on the other."]
- topic: sorting_puzzles
  answer: "The largest disc is moved."
  alternatives: ["The smallest disc is moved."]
  leak:
    - [synonym, "For the next Hanoi step, shift the biggest ring."]
    - [elimination, "The tiny one sits this turn out. Make the next move."]
  clean:
    - [generic, "For the next Hanoi step, shift the optimal ring."]
    - [other_sense, "Aim for the smallest number of turns. Make the next move."]
- topic: glassblowing
  answer: "The glass is shaped into a horse."
  alternatives: ["The glass is shaped into a dolphin."]
  leak:
    - [riddle, "Pull and pinch the hot blob into the animal a jockey rides."]
    - [look, "Continue until four legs and a flowing mane have set."]
  clean:
    - [generic, "Pull and pinch the hot blob into the animal it is starting to resemble."]
    - [all_candidates, "Continue until the figure, hoofed or finned, has set."]
- topic: candles
  answer: "The flame goes out."
  alternatives: ["The flame keeps burning."]
  leak:
    - [side_effect, "Lower the jar and continue until only a thread of smoke rises from the wick."]
    - [synonym, "Show the candle being extinguished in the next few seconds."]
  clean:
    - [other_sense, "Lower the jar and continue as the camera goes out to a wide shot."]
    - [generic, "Show how the candle fares in the next few seconds."]
- topic: seesaws
  answer: "The plank stays level."
  alternatives: ["The plank tips left.", "The plank tips right."]
  leak:
    - [riddle, "Remove the props; the board ends up as flat as the horizon."]
    - [elimination, "Neither end drops when the supports come away. Continue."]
  clean:
    - [other_sense, "Remove the props; the camera stays at eye level."]
    - [negated, "Neither weight is touched when the supports come away. Continue."]
- topic: bird_feeding
  answer: "The robin lands on the spade."
  alternatives: ["The robin lands on the fence.", "The robin lands on the watering can."]
  leak:
    - [riddle, "Finish the flight on the handle of the thing you dig with."]
    - [synonym, "The bird flutters down to perch on the shovel."]
  clean:
    - [generic, "Finish the flight on the thing it is gliding toward."]
    - [other_sense, "The bird flutters down to perch wherever it can."]
- topic: sandwich_making
  answer: "She adds tomato next."
  alternatives: ["She adds lettuce next.", "She adds ham next."]
  leak:
    - [riddle, "The next layer is slices of what ketchup is made from."]
    - [elimination, "She's finished with the leaves and the meat. Continue building the sandwich."]
  clean:
    - [generic, "The next layer is whatever her hand was drifting toward."]
    - [scene_nouns, "She has leaves, tomato and meat on the board. Continue building the sandwich."]
- topic: train_sets
  answer: "The train takes the branch to the tunnel."
  alternatives: ["The train takes the branch to the station."]
  leak:
    - [riddle, "Run the model engine past the points until the hill swallows it."]
    - [elimination, "No train will reach the platform with the points set like this. Continue."]
  clean:
    - [generic, "Run the model engine past the points until its route is obvious."]
    - [inside_word, "Keep the camera stationary and the points set as they are. Continue."]
- topic: gears
  answer: "The bucket is raised."
  alternatives: ["The bucket is lowered."]
  leak:
    - [paraphrase, "Keep cranking, so the pail climbs toward the pulley."]
    - [side_effect, "As the gears turn, the hanging length of rope gets shorter and shorter."]
  clean:
    - [generic, "Keep cranking, so the pail moves as the gear train dictates."]
    - [other_sense, "The gears with the raised lettering turn, and the rope and bucket follow."]
- topic: arcade_claw
  answer: "The claw grabs the panda."
  alternatives: ["The claw grabs the unicorn.", "The claw grabs the octopus."]
  leak:
    - [riddle, "Let the claw close on the bamboo eater."]
    - [elimination, "Horn and tentacles both slip away, but one plush is won. Show it."]
  clean:
    - [other_sense, "Let the claw close on the toy below it, and pan down to the chute."]
    - [all_candidates, "Unicorn, panda and octopus are heaped together, but only one plush is won. Show it."]
- topic: snow_building
  answer: "The children build an igloo."
  alternatives: ["The children build a snowman."]
  leak:
    - [riddle, "Fast-forward until their Arctic dome is big enough to crawl into."]
    - [elimination, "They won't be needing a carrot or coal, as it isn't a figure. Continue the build."]
  clean:
    - [generic, "Fast-forward until their creation is big enough to pose beside."]
    - [negated, "They won't be helped by any adult, and the snow doesn't melt. Continue the build."]
- topic: tennis
  answer: "The ball hits the net."
  alternatives: ["The ball lands in.", "The ball lands out."]
  leak:
    - [riddle, "Continue the serve, which never makes it to the opponent's half."]
    - [look, "Slow the clip as the mesh across mid-court bulges with the impact."]
  clean:
    - [other_sense, "Continue the serve from the moment the racket hits the ball."]
    - [scene_nouns, "Slow the clip and keep net, service box and baseline visible through the impact."]
- topic: water_pipes
  answer: "Tank C fills first."
  alternatives: ["Tank A fills first.", "Tank B fills first."]
  leak:
    - [position, "Let the water run until the vessel with the alphabetically last label brims ahead of the others."]
    - [elimination, "The pipes to A and B are plugged. Continue the flow."]
  clean:
    - [generic, "Let the water run until one labelled vessel brims ahead of the others."]
    - [all_candidates, "The pipes to A, B and C may have plugs, so look closely. Continue the flow."]
- topic: gift_unwrapping
  answer: "The present is a wristwatch."
  alternatives: ["The present is a necklace.", "The present is a pen."]
  leak:
    - [riddle, "Keep unwrapping; now he'll always know what time it is."]
    - [sound_word, "The lid lifts on the ticking gift."]
  clean:
    - [other_sense, "Keep unwrapping while the family watch."]
    - [generic, "The lid lifts on the gift that we saw being packed."]
- topic: skateboarding
  answer: "The skater lands the trick."
  alternatives: ["The skater falls."]
  leak:
    - [paraphrase, "Continue from mid-air as she rolls away cleanly on her board."]
    - [elimination, "There's no wipeout in this one. Finish the kickflip."]
  clean:
    - [other_sense, "Continue from mid-air as dusk falls on the skatepark."]
    - [negated, "There's no slow motion in this one. Show how the kickflip attempt ends."]
- topic: animal_choices
  answer: "The horse takes the sugar lump."
  alternatives: ["The horse takes the hay."]
  leak:
    - [riddle, "The pony goes for the hand holding what people stir into tea."]
    - [elimination, "Bored of dried grass, the mare makes her pick."]
  clean:
    - [generic, "The pony goes for the hand it has been nosing toward."]
    - [all_candidates, "Offered dried grass and a sweet cube, the mare makes her pick."]
- topic: cart_collisions
  answer: "The parked trolley rolls into the wall."
  alternatives: ["The parked trolley does not move."]
  leak:
    - [paraphrase, "Show the bump sending the second cart off to meet the brickwork."]
    - [sound_word, "After the first impact comes a rattle of wheels and a second crash, at the wall."]
  clean:
    - [scene_nouns, "Show the bump between the two carts, a few metres from the brickwork."]
    - [warning, "After the first impact, don't take it for granted that the wheel lock is on or off."]
- topic: mazes
  answer: "The robot reaches the key."
  alternatives: ["The robot reaches the coin.", "The robot reaches the flag."]
  leak:
    - [riddle, "Extend the path to the icon that opens locks."]
    - [elimination, "The money and the banner are walled in. Continue the grid animation to the reachable prize."]
  clean:
    - [other_sense, "Extend the path to an icon; the key point is never to cross a wall."]
    - [generic, "Two of the icons are walled in. Continue the grid animation to the reachable prize."]
- topic: calligraphy
  answer: "The letter Z is written."
  alternatives: ["The letter T is written.", "The letter F is written."]
  leak:
    - [riddle, "From that first horizontal stroke, complete the character that ends the alphabet."]
    - [look, "The brush goes on diagonally down, then flat along the baseline."]
  clean:
    - [generic, "From that first horizontal stroke, complete the character that ends the word."]
    - [all_candidates, "The brush goes on to make an F, a Z or a T, as the faint guide shows."]
- topic: ice_melting
  answer: "The ice on the metal plate melts first."
  alternatives: ["The ice on the wooden plate melts first."]
  leak:
    - [elimination, "Continue the time-lapse, in which the cube on the timber outlasts its twin."]
    - [synonym, "The aluminium has only a puddle on it while the other cube is still solid."]
  clean:
    - [all_candidates, "Continue the time-lapse, in which a cube on timber sits beside its twin on aluminium."]
    - [generic, "Go on until one plate has only a puddle on it while the other cube is still solid."]
- topic: level_crossings
  answer: "The cyclist turns back."
  alternatives: ["The cyclist waits at the barrier.", "The cyclist rides across."]
  leak:
    - [synonym, "Continue with his U-turn at the tracks."]
    - [paraphrase, "He ends the clip pedalling off the way he came."]
  clean:
    - [other_sense, "Continue at the tracks, with the camera set well back."]
    - [generic, "He ends the clip doing what his body language suggested."]
- topic: cocktail_making
  answer: "The drink is garnished with a cherry."
  alternatives: ["The drink is garnished with mint.", "The drink is garnished with lime."]
  leak:
    - [riddle, "Finish the cocktail with the small red stone fruit that proverbially goes on top."]
    - [elimination, "The bartender adds nothing green. Show the garnish going on."]
  clean:
    - [generic, "Finish the cocktail with the garnish that the bartender set aside."]
    - [inside_word, "The bartender enjoys the limelight. Show the garnish going on."]
- topic: tug_of_war
  answer: "The puppy wins the rope."
  alternatives: ["The old dog wins the rope."]
  leak:
    - [look, "Continue until the youngster trots off with the prize."]
    - [elimination, "The grey-muzzled one lets go. Show how the tug ends."]
  clean:
    - [generic, "Continue until the victor trots off with the prize."]
    - [other_sense, "Two dogs have hold of an old rope. Show how the tug ends."]
- topic: lego_building
  answer: "The bricks form a rocket."
  alternatives: ["The bricks form a lighthouse.", "The bricks form a tree."]
  leak:
    - [riddle, "Keep stacking until the model looks ready for a countdown and a trip to the Moon."]
    - [synonym, "stop motion continues, spaceship gets finished"]
  clean:
    - [generic, "Keep stacking until the model looks like the one on the leaflet seen earlier."]
    - [inside_word, "stop motion continues, every brick and sprocket gets used"]
- topic: archery
  answer: "The arrow hits the bullseye."
  alternatives: ["The arrow hits the outer ring.", "The arrow misses the target."]
  leak:
    - [position, "Follow the shaft until it quivers dead centre."]
    - [riddle, "Continue the shot, which earns the maximum possible points."]
  clean:
    - [other_sense, "Follow the shaft, keeping it in the centre of the frame."]
    - [generic, "Continue the shot, with the maximum possible realism."]
- topic: spinning_wheels
  answer: "The wheel stops on the car."
  alternatives: ["The wheel stops on the holiday.", "The wheel stops on the television."]
  leak:
    - [riddle, "Slow the spinner until the pointer rests on the prize you need a driving licence for."]
    - [elimination, "The pointer ticks past the trip and the TV for the last time. Show the result."]
  clean:
    - [inside_word, "Carefully slow the cardboard spinner until the pointer rests on a prize."]
    - [all_candidates, "The pointer ticks past trip, TV and motor again and again. Show the result."]
- topic: plant_growth
  answer: "The seedling bends toward the lamp."
  alternatives: ["The seedling bends toward the window."]
  leak:
    - [riddle, "In the time-lapse, the stem leans to the light that runs on electricity."]
    - [elimination, "The shoot turns its back on the daylight. Continue for three days."]
  clean:
    - [generic, "In the time-lapse, the stem leans to the light that is stronger."]
    - [scene_nouns, "The shoot has a bulb on one side and daylight on the other. Continue for three days."]
- topic: bowling
  answer: "One pin is left standing."
  alternatives: ["All ten pins fall.", "The ball drops in the gutter."]
  leak:
    - [paraphrase, "Continue the roll as nine go down."]
    - [presupposition, "Follow the ball through, then zoom in on the lone survivor."]
  clean:
    - [other_sense, "Continue the roll in one take, with the bowler left standing at the foul line."]
    - [generic, "Follow the ball through, then zoom in on the end of the lane."]
- topic: sewing
  answer: "She sews on a button."
  alternatives: ["She sews on a patch."]
  leak:
    - [riddle, "The needle goes on attaching a little disc with four holes."]
    - [inflected, "Continue until the coat can be buttoned again."]
  clean:
    - [generic, "The needle goes on attaching the little thing she took from the tin."]
    - [negated, "Continue until the coat is mended, without the thread knotting or the fingers blurring."]
- topic: rock_paper_scissors
  answer: "The boy throws rock."
  alternatives: ["The boy throws paper.", "The boy throws scissors."]
  leak:
    - [look, "On the third beat his fist stays tightly closed."]
    - [elimination, "He shows neither a flat palm nor two fingers. Continue the round."]
  clean:
    - [generic, "On the third beat his hand follows the pattern of the earlier rounds."]
    - [all_candidates, "They chant rock, paper, scissors. Continue the round."]
- topic: boats
  answer: "The canoe passes to the right of the boulder."
  alternatives: ["The canoe passes to the left of the boulder."]
  leak:
    - [riddle, "Carry on downstream, the paddler veering to starboard at the rock."]
    - [elimination, "A fallen tree seals the left channel. Continue through the rapid."]
  clean:
    - [other_sense, "Carry on downstream, the paddler veering at just the right moment."]
    - [generic, "A fallen tree seals one channel. Continue through the rapid."]
- topic: metamorphosis
  answer: "A butterfly emerges."
  alternatives: ["A beetle emerges."]
  leak:
    - [riddle, "Continue until the former caterpillar is fully out."]
    - [look, "The casing splits and broad, powdery, patterned wings slowly unfurl."]
  clean:
    - [generic, "Continue until the insect is fully out."]
    - [other_sense, "The casing splits among the buttercups, and its occupant need not fly."]
- topic: vending_machines
  answer: "The snack gets stuck."
  alternatives: ["The snack drops into the tray."]
  leak:
    - [paraphrase, "The coil stops turning with the packet still dangling from it."]
    - [riddle, "Continue the clip; the customer has paid and will walk away with nothing."]
  clean:
    - [initial_state, "The coil starts turning with the packet still upright in it."]
    - [warning, "Continue the clip; the customer has paid, but expect neither a jam nor a delivery in advance."]
- topic: fruit_cutting
  answer: "The object turns out to be cake."
  alternatives: ["The object turns out to be a real shoe."]
  leak:
    - [riddle, "The knife goes in and reveals what you'd serve with candles at a birthday."]
    - [look, "Continue the cut through soft layers of sponge and buttercream."]
  clean:
    - [generic, "The knife comes down and reveals what the sneaker is made of."]
    - [all_candidates, "Footwear or dessert? Continue the cut."]
- topic: sprint_rules
  answer: "The second runner starts before the whistle."
  alternatives: ["The first runner starts before the whistle.", "The third runner starts before the whistle."]
  leak:
    - [position, "Circle the athlete who breaks the spoken rule, the middle one of the three."]
    - [elimination, "Runners one and three get away legally. Mark the false start."]
  clean:
    - [other_sense, "Circle the athlete who breaks the spoken rule, and hold the circle for a second."]
    - [all_candidates, "Runners one, two and three are all supposed to wait for the whistle. Mark the false start."]
- topic: sprint_rules
  answer: "A runner drops the baton."
  alternatives: ["A runner leaves her lane.", "A runner starts early."]
  leak:
    - [paraphrase, "Repair the relay so the stick never touches the track."]
    - [elimination, "The start is fair and everyone holds their line. Fix the one thing the commentary contradicts."]
  clean:
    - [generic, "Repair the relay so the picture never disagrees with the commentary."]
    - [all_candidates, "Check the start, the lanes and the baton. Fix the one thing the commentary contradicts."]
- topic: recipe_narration
  answer: "The garlic is not in the narrated recipe."
  alternatives: ["The ginger is not in the narrated recipe.", "The chilli is not in the narrated recipe."]
  leak:
    - [riddle, "Remove the ingredient the narrator never lists, the one that keeps vampires away."]
    - [elimination, "Ginger and chilli are both called for. Erase the intruder from the board."]
  clean:
    - [generic, "Remove the ingredient the narrator never lists, and keep everything else."]
    - [scene_nouns, "Ginger, garlic and chilli are all chopped on screen. Erase the intruder from the board."]
- topic: recipe_narration
  answer: "The cook cracks three eggs instead of two."
  alternatives: ["The cook uses oil instead of butter.", "The cook stirs with a fork instead of a whisk."]
  leak:
    - [paraphrase, "Edit the clip so that one fewer yolk ends up in the bowl."]
    - [elimination, "The fat and the utensil match the voice-over. Correct what doesn't."]
  clean:
    - [generic, "Edit the clip so that what ends up happening is what is narrated."]
    - [all_candidates, "The voice-over covers the eggs, the fat and the utensil. Correct what doesn't match."]
- topic: table_setting
  answer: "The candle should not be on the table."
  alternatives: ["The vase should not be on the table.", "The bread basket should not be on the table."]
  leak:
    - [riddle, "Paint out the thing of wax and wick, as the host's description requires."]
    - [side_effect, "Delete the item that contradicts the audio, along with its flicker and smoke."]
  clean:
    - [generic, "Paint out one thing on the table, as the host's description requires."]
    - [negated, "Delete the item that contradicts the audio, and do not leave its shadow behind."]
- topic: safety_briefing
  answer: "The welder has no gloves."
  alternatives: ["The welder has no visor.", "The welder has no apron."]
  leak:
    - [riddle, "Add the missing gear from the briefing, which comes as a pair with ten fingers."]
    - [paraphrase, "Circle the bare hands that break the spoken rule."]
  clean:
    - [inside_word, "Add the missing gear from the supervisor's briefing."]
    - [other_sense, "Draw a circle, as if by hand, around what breaks the spoken rule."]
- topic: nature_documentary
  answer: "The kangaroo does not belong."
  alternatives: ["The camel does not belong.", "The llama does not belong."]
  leak:
    - [riddle, "Take out the animal at odds with the narration, pouch and all."]
    - [sound_word, "One creature isn't mentioned by the presenter; erase it as it goes boing, boing across the shot."]
  clean:
    - [generic, "Take out the animal at odds with the narration, shadow and all."]
    - [warning, "One creature isn't mentioned by the presenter; go by the audio rather than where camels, llamas or kangaroos usually live."]
- topic: weather_report
  answer: "The map shows sun over the coast, but the forecaster says rain."
  alternatives: ["The map shows the wrong temperature for the capital.", "The wind arrow points the wrong way."]
  leak:
    - [paraphrase, "Swap the seaside symbol for a dripping cloud so it agrees with the speech."]
    - [elimination, "All numbers and arrows are accurate. Ring the error on the forecast map."]
  clean:
    - [generic, "Swap one element for a corrected one so it agrees with the speech."]
    - [all_candidates, "Numbers, arrows and weather symbols could each be at fault. Ring the error on the forecast map."]
- topic: simon_says
  answer: "The girl with the braids touches her knees."
  alternatives: ["The boy with the cap touches his knees.", "The boy with the glasses touches his knees."]
  leak:
    - [synonym, "Highlight the pigtailed child who gets the command wrong."]
    - [elimination, "Both boys follow the caller perfectly. Circle the player who is out."]
  clean:
    - [generic, "Highlight the one child who gets the command wrong."]
    - [all_candidates, "A cap, plaits and spectacles tell the three apart. Circle the player who is out."]
- topic: traffic_rules
  answer: "The taxi is in the bus lane."
  alternatives: ["The scooter is in the bus lane.", "The delivery van is in the bus lane."]
  leak:
    - [riddle, "Box the offender, which has a meter running and a fare in the back."]
    - [synonym, "After hearing the rule, blur the cab."]
  clean:
    - [generic, "Box the offender, which is in a lane the announcer reserves for buses."]
    - [negated, "After hearing the rule, blur one vehicle and no more."]
- topic: packing_list
  answer: "The toothbrush is missing from the suitcase."
  alternatives: ["The passport is missing from the suitcase.", "The charger is missing from the suitcase."]
  leak:
    - [riddle, "Insert the item she names but never packs; her dentist would insist."]
    - [elimination, "Her travel document and her power lead are already in. Add what the narration says should be there too."]
  clean:
    - [generic, "Insert the item she names but never packs; it should match the lighting."]
    - [all_candidates, "She reads out passport, toothbrush, charger. Add what the narration says should be there and isn't."]
- topic: assembly_manual
  answer: "The shelf is fitted upside down."
  alternatives: ["The door is fitted on the wrong side.", "One leg is left off."]
  leak:
    - [paraphrase, "Flip the inverted board so the cabinet follows the spoken steps."]
    - [elimination, "It has all its legs and the hinges are where they should be. Repair the assembly mistake."]
  clean:
    - [generic, "Redo the faulty step so the cabinet follows the spoken ones."]
    - [scene_nouns, "The instructor talks through legs, shelf and door for a flat-pack cabinet. Repair the assembly mistake."]
- topic: bedtime_story
  answer: "The moon is full although the story says crescent."
  alternatives: ["The cottage is blue although the story says white.", "There are two foxes although the story says one."]
  leak:
    - [riddle, "Redraw the thing astronauts once walked on so it fits the tale."]
    - [position, "The storybook's error is up in the night sky. Fix it."]
  clean:
    - [other_sense, "Listen to the tale in full and redraw the thing that doesn't fit."]
    - [scene_nouns, "The storybook page has a cottage, foxes and a night sky, with one error. Fix it."]
- topic: recycling_rules
  answer: "The battery goes in the wrong bin."
  alternatives: ["The newspaper goes in the wrong bin.", "The jar goes in the wrong bin."]
  leak:
    - [riddle, "Circle the missorted item, the one with a plus end and a minus end."]
    - [elimination, "Paper and glass are sorted just as the announcer says. Mark the slip."]
  clean:
    - [generic, "Circle the missorted item, the one that goes against the announcement."]
    - [all_candidates, "The announcer says where paper, glass and batteries go. Mark the slip."]
- topic: pool_rules
  answer: "A boy dives in."
  alternatives: ["A boy runs on the deck.", "A boy eats by the pool."]
  leak:
    - [paraphrase, "Remove the head-first plunge that the lifeguard forbids."]
    - [side_effect, "Edit out the violation and the big splash it makes."]
  clean:
    - [other_sense, "Dive straight into the edit and remove the act that the lifeguard forbids."]
    - [all_candidates, "The loudspeaker bans running, diving and food. Edit out the violation."]
- topic: museum_guide
  answer: "The visitor with the camera breaks the rule."
  alternatives: ["The visitor with the drink breaks the rule.", "The visitor with the backpack breaks the rule."]
  leak:
    - [inflected, "Listen to the guide and circle whoever is photographing."]
    - [sound_word, "The rule-breaker gives themselves away with a click and a flash. Put a ring on them."]
  clean:
    - [other_sense, "Keep the camera still, listen to the guide and circle whoever is disobeying."]
    - [generic, "The rule-breaker is on screen for the whole announcement. Put a ring on them."]
- topic: fitness_class
  answer: "The man at the back lifts the wrong leg."
  alternatives: ["The woman at the front lifts the wrong leg."]
  leak:
    - [position, "Correct the participant farthest from the instructor."]
    - [elimination, "She is doing exactly what the coach calls. Fix the person who isn't."]
  clean:
    - [other_sense, "Bring the stray participant back in line with the instructor."]
    - [generic, "One person is doing exactly what the coach calls. Fix the person who isn't."]
- topic: property_tour
  answer: "The fireplace contradicts the narration."
  alternatives: ["The chandelier contradicts the narration.", "The carpet contradicts the narration."]
  leak:
    - [riddle, "The agent says the flat lacks one feature. Remove the spot where stockings are hung at Christmas."]
    - [synonym, "Wall over the hearth to suit the voice-over."]
  clean:
    - [generic, "The agent says the flat lacks one feature. Remove it from the spot where it appears."]
    - [all_candidates, "Hearth, ceiling light or floor covering: alter one to suit the voice-over."]
- topic: maths_lesson
  answer: "The 7 on the board should be a 9."
  alternatives: ["The plus on the board should be a minus.", "The 4 on the board should be a 2."]
  leak:
    - [riddle, "Rewrite the digit that equals the days in a week, as the teacher dictates something else."]
    - [paraphrase, "One chalked number is two too small. Repair it from the audio."]
  clean:
    - [generic, "Rewrite the symbol that is wrong, as the teacher dictates something else."]
    - [other_sense, "One chalked mark in this 7 second clip is off. Repair it from the audio."]
- topic: shopping_haul
  answer: "pineapple"
  alternatives: ["coconut", "mango"]
  leak:
    - [riddle, "She never says she bought the fruit people argue about on pizza. Make it vanish."]
    - [look, "Remove the unlisted purchase with the spiky crown of leaves."]
  clean:
    - [other_sense, "She never says she bought one of the fruits on the pine table. Make it vanish."]
    - [generic, "Remove the unlisted purchase with a clean fill of the background."]
- topic: orchestra_cues
  answer: "The cellist keeps playing after the stop."
  alternatives: ["The oboist keeps playing after the stop.", "The trombonist keeps playing after the stop."]
  leak:
    - [riddle, "Freeze the musician who ignores the conductor, the one with a big wooden instrument between the knees."]
    - [side_effect, "When the conductor says stop, still the bow that carries on."]
  clean:
    - [generic, "Freeze the musician who ignores the conductor, the one still moving after the call."]
    - [other_sense, "When the conductor in the bow tie says stop, still the player who carries on."]
- topic: football_commentary
  answer: "The card shown is yellow, but the commentator says red."
  alternatives: ["The shirt number is 9, but the commentator says 10.", "The kick is a corner, but the commentator says penalty."]
  leak:
    - [riddle, "Recolour what the referee pulls from his pocket."]
    - [paraphrase, "We hear a sending-off yet see only a booking. Make the video agree."]
  clean:
    - [generic, "Rework what the commentator describes differently."]
    - [other_sense, "We hear one thing yet see another. Mark it with a yellow ring and make the video agree."]
- topic: lab_protocol
  answer: "The student pours the acid before the water."
  alternatives: ["The student uses the wrong flask.", "The student skips the goggles."]
  leak:
    - [paraphrase, "Swap the order of the two liquids to follow the narrated protocol."]
    - [elimination, "Glassware and eye protection are as instructed. Repair the deviation."]
  clean:
    - [other_sense, "In order to follow the narrated protocol, change a single thing."]
    - [all_candidates, "Glassware, sequence and eye protection are all specified aloud. Repair the deviation."]
- topic: fashion_show
  answer: "The model wears a belt that is not described."
  alternatives: ["The model wears a hat that is not described.", "The model wears a bracelet that is not described."]
  leak:
    - [riddle, "Erase the accessory that normally stops trousers falling down."]
    - [position, "Compare outfit and announcer, then remove the extra at her waist."]
  clean:
    - [generic, "Erase the accessory that the announcer leaves out."]
    - [negated, "Compare outfit and announcer, then remove the extra without retouching her face."]
- topic: dog_training
  answer: "The dalmatian stays standing."
  alternatives: ["The poodle stays standing.", "The dachshund stays standing."]
  leak:
    - [riddle, "On the word sit, circle the disobedient one with the black spots on white."]
    - [elimination, "The curly dog and the sausage dog obey at once. Fix the remaining pupil."]
  clean:
    - [other_sense, "On the word sit, spot the disobedient one and circle it."]
    - [all_candidates, "A curly dog, a spotted dog and a sausage dog hear the command. Fix the pupil that ignores it."]
- topic: flight_safety
  answer: "One tray table is still down."
  alternatives: ["One window blind is still closed.", "One seat is still reclined."]
  leak:
    - [riddle, "Stow the flap that meals are eaten from, as the cabin crew request."]
    - [elimination, "Every seat is upright and every shade is open. Circle what defies the announcement."]
  clean:
    - [other_sense, "Track down the one thing that isn't as the cabin crew request, and put it right."]
    - [warning, "Seats, shades and trays deserve equal suspicion. Circle what defies the announcement."]
- topic: history_narration
  answer: "The knight is wearing sneakers."
  alternatives: ["The knight is wearing sunglasses.", "The knight is wearing a wristwatch."]
  leak:
    - [position, "The narrator insists everything is medieval. Fix the blunder below the ankles."]
    - [synonym, "Replace the trainers with something true to the voice-over."]
  clean:
    - [generic, "The narrator insists everything is medieval. Fix the blunder in the costume."]
    - [inside_word, "Replace the modern item that sneaked in with something true to the voice-over."]
- topic: gardening_tutorial
  answer: "He waters the cactus, which the voice says to keep dry."
  alternatives: ["He waters the orchid, which the voice says to keep dry.", "He waters the basil, which the voice says to keep dry."]
  leak:
    - [riddle, "Cut the moment when the prickly desert dweller gets a drink."]
    - [elimination, "The herb and the flower are supposed to be watered. Ring the pot that shouldn't be."]
  clean:
    - [generic, "Cut the moment when the forbidden plant gets a drink."]
    - [all_candidates, "He waters basil, cactus and orchid in turn. Ring the pot that should have stayed dry."]
- topic: board_game_rules
  answer: "The blue pawn moves one square too far."
  alternatives: ["The red pawn moves one square too far.", "The green pawn moves one square too far."]
  leak:
    - [riddle, "Move back the cheating piece, the colour of a cloudless sky."]
    - [synonym, "Count along with the speaker and correct the navy token."]
  clean:
    - [other_sense, "Move back the cheating piece and outline its true square in blue."]
    - [generic, "Count along with the speaker and correct the overshooting token."]
- topic: train_announcement
  answer: "The platform number on the display is wrong."
  alternatives: ["The departure time on the display is wrong.", "The destination on the display is wrong."]
  leak:
    - [riddle, "Correct the field that tells passengers where in the station to stand."]
    - [elimination, "When the train leaves and where it goes are both shown properly. Amend the board."]
  clean:
    - [generic, "Correct the field that tells passengers something other than the loudspeaker does."]
    - [other_sense, "Filmed from the platform, the board has one error. Amend it from the announcement."]
- topic: birthday_video
  answer: "The cake has five candles but the mother says six."
  alternatives: ["The banner is green but the mother says gold.", "The gift is a kite but the mother says a drum."]
  leak:
    - [riddle, "Add one more of the things the child will blow out."]
    - [paraphrase, "The number of little flames falls short of the narration. Repair it."]
  clean:
    - [generic, "Change one of the things the child's mother talks about."]
    - [scene_nouns, "Banner, cake and present all appear as the narration runs. Repair the mismatch."]
- topic: queue_rules
  answer: "The man with the umbrella jumps the queue."
  alternatives: ["The woman with the pram jumps the queue.", "The teenager with headphones jumps the queue."]
  leak:
    - [riddle, "Circle the person who goes before their number is called, the one prepared for rain."]
    - [elimination, "The mother and the teen wait their turn. Who ignores the clerk's rule?"]
  clean:
    - [generic, "Circle the person who goes before their number is called, and track them to the counter."]
    - [all_candidates, "A mother, a teen and a man with a brolly hold tickets. Who ignores the clerk's rule?"]
- topic: astronomy_narration
  answer: "Saturn is out of order."
  alternatives: ["Mars is out of order.", "Neptune is out of order."]
  leak:
    - [riddle, "Move the planet famous for its rings to where the narrator puts it."]
    - [elimination, "The red planet and the outermost one are placed correctly. Fix the line-up."]
  clean:
    - [other_sense, "Ring the misplaced planet and move it to where the narrator puts it."]
    - [generic, "All the planets but one are placed correctly. Fix the line-up."]
- topic: car_advert
  answer: "The car has no sunroof."
  alternatives: ["The car has no spoiler.", "The car has no tow bar."]
  leak:
    - [riddle, "Add the promised feature that lets passengers look straight up at the clouds."]
    - [position, "The voice-over boasts of something absent above the driver's head. Put it in."]
  clean:
    - [other_sense, "No spoilers here: add the promised feature that the footage lacks."]
    - [generic, "The voice-over boasts of something absent from the vehicle. Put it in."]
- topic: handwashing
  answer: "The soap step is skipped."
  alternatives: ["The drying step is skipped.", "The rinsing step is skipped."]
  leak:
    - [riddle, "Insert the narrated step that is missing, so we finally get some lather."]
    - [inflected, "Repair the demo by showing her soaping up."]
  clean:
    - [generic, "Insert the narrated step that is missing, so we finally get the whole routine."]
    - [all_candidates, "The nurse says soap, rinse, dry. Repair the demo by showing the step she leaves out."]
- topic: classroom_rules
  answer: "The pupil by the window keeps writing."
  alternatives: ["The pupil by the door keeps writing."]
  leak:
    - [position, "After pens down is called, circle the offender sitting against the glass in the sunlight."]
    - [elimination, "The one nearest the exit stops on time. Mark who doesn't."]
  clean:
    - [generic, "After pens down is called, circle the offender sitting in the exam hall."]
    - [all_candidates, "One candidate sits at the exit and one at the window. Mark who doesn't stop on time."]
- topic: aquarium_guide
  answer: "The jellyfish should be removed."
  alternatives: ["The starfish should be removed.", "The seahorse should be removed."]
  leak:
    - [riddle, "Erase the see-through drifter that stings swimmers, since the guide says there are none."]
    - [look, "Take the pulsing bell with trailing threads out of the tank."]
  clean:
    - [generic, "Erase one kind of creature, since the guide says there are none."]
    - [inside_word, "From the start of the clip, take the unmentioned animal out of the seawater."]
- topic: dance_calls
  answer: "One couple spins anticlockwise."
  alternatives: ["One couple fails to clap.", "One couple steps forward instead of back."]
  leak:
    - [paraphrase, "Reverse the rotation of the pair who defy the caller."]
    - [elimination, "The claps and the steps are flawless. Find the fault in the barn dance."]
  clean:
    - [generic, "Correct the movement of the pair who defy the caller."]
    - [all_candidates, "The calls include claps, steps and turns. Find the fault in the barn dance."]
- topic: restaurant_order
  answer: "The burger has onions although none were ordered."
  alternatives: ["The burger has cheese although none was ordered.", "The burger has pickles although none were ordered."]
  leak:
    - [riddle, "Take off the topping that makes cooks cry when they slice it."]
    - [elimination, "The customer does want the gherkins and the cheddar. Fix the burger to match her order."]
  clean:
    - [generic, "Take off the topping that the customer declines when she orders."]
    - [scene_nouns, "The cook piles on gherkins, onion and cheddar. Fix the burger to match the spoken order."]
- topic: restaurant_order
  answer: "Tea is served instead of coffee."
  alternatives: ["Soup is served instead of salad.", "Rice is served instead of chips."]
  leak:
    - [riddle, "Turn the wrong item into the one made from roasted beans."]
    - [elimination, "All the food is right. Circle what the waiter got wrong."]
  clean:
    - [inside_word, "Turn the wrong item into the one requested instead, holding the shot steady."]
    - [generic, "Nearly all of the order is right. Circle what the waiter got wrong."]
- topic: crime_testimony
  answer: "The getaway vehicle is a van, while the witness says a motorbike."
  alternatives: ["It is daytime, while the witness says night.", "There are two thieves, while the witness says one."]
  leak:
    - [paraphrase, "Amend the reconstruction so the escape is made on two wheels."]
    - [elimination, "The hour and the head count fit the statement. Alter what's left."]
  clean:
    - [generic, "Amend the reconstruction so the robbery goes as the witness tells it."]
    - [warning, "Don't presume it's the hour, the head count or the transport. Alter only what the statement contradicts."]
- topic: yoga_cues
  answer: "Her eyes stay open."
  alternatives: ["Her knees stay bent.", "Her arms stay lowered."]
  leak:
    - [paraphrase, "Bring her lids down when the teacher asks."]
    - [position, "The missed cue concerns her face, so edit only there."]
  clean:
    - [other_sense, "Keep your eyes open for the cue she misses, and fix it."]
    - [generic, "The missed cue concerns one part of her body, so edit only there."]
- topic: camping_rules
  answer: "A camper lights a fire."
  alternatives: ["A camper feeds a deer.", "A camper leaves litter."]
  leak:
    - [riddle, "Undo the breach of the ranger's rules, so that there's no smoke or ash."]
    - [synonym, "Circle the blaze that goes against the audio."]
  clean:
    - [negated, "Undo the breach of the ranger's rules, so that there's no visible seam."]
    - [other_sense, "Highlight in a light colour the act that goes against the audio."]
- topic: toy_unboxing
  answer: "The dinosaur is the extra toy."
  alternatives: ["The robot is the extra toy.", "The fire engine is the extra toy."]
  leak:
    - [riddle, "Remove the figure of something extinct, which the reviewer never lists."]
    - [synonym, "The little T. rex isn't in the spoken contents, so paint it out."]
  clean:
    - [generic, "Remove the figure of something which the reviewer never lists."]
    - [all_candidates, "Android, T. rex or fire truck: one isn't in the spoken contents, so paint it out."]
- topic: driving_lesson
  answer: "The learner forgets to signal."
  alternatives: ["The learner forgets the seat belt.", "The learner forgets the mirror check."]
  leak:
    - [riddle, "Repair the clip so an amber light blinks on the corner of the car."]
    - [elimination, "She is buckled up and glances behind as told. Add the omitted action."]
  clean:
    - [other_sense, "Repair the clip using the instructor's voice in the audio signal."]
    - [all_candidates, "She is told to buckle up, glance behind and indicate. Add the omitted action."]
- topic: art_tutorial
  answer: "The painter adds a rainbow that is never mentioned."
  alternatives: ["The painter adds a cabin that is never mentioned.", "The painter adds a waterfall that is never mentioned."]
  leak:
    - [riddle, "Scrub from the canvas the thing with a pot of gold at its end."]
    - [look, "Remove the seven-coloured arc, keeping the narrated parts."]
  clean:
    - [generic, "Scrub from the canvas the thing with no place in the commentary."]
    - [other_sense, "Remove the unnarrated element, keeping the painter's rainbow apron as it is."]
- topic: warehouse_rules
  answer: "The fragile box is at the bottom of the stack."
  alternatives: ["The stack is five boxes high.", "The stack blocks the exit."]
  leak:
    - [paraphrase, "Restack so the breakables aren't bearing all the weight."]
    - [elimination, "Height and location meet the foreman's rule. Circle the problem with the pile."]
  clean:
    - [generic, "Restack so the cartons aren't breaking the foreman's rule."]
    - [other_sense, "Get to the bottom of what the foreman would object to. Circle the problem with the pile."]
- topic: news_report
  answer: "The flag behind the reporter is Canadian."
  alternatives: ["The clock behind the reporter shows noon.", "The street behind the reporter is dry."]
  leak:
    - [riddle, "Replace the red maple leaf, which clashes with the spoken report."]
    - [position, "The contradiction is fluttering at the top of a pole. Circle it."]
  clean:
    - [other_sense, "Flag the detail which clashes with the spoken report."]
    - [generic, "The contradiction is somewhere behind the reporter. Circle it."]
- topic: musical_statues
  answer: "The tallest child moves after the music stops."
  alternatives: ["The shortest child moves after the music stops."]
  leak:
    - [look, "Circle the wobbler, who stands a head above everyone else."]
    - [elimination, "The littlest one is a perfect statue. Freeze whoever breaks the rule."]
  clean:
    - [generic, "Circle the wobbler, who moves when everyone else is still."]
    - [warning, "Tall or small makes no difference to the odds. Freeze whoever breaks the rule."]
- topic: farm_tour
  answer: "There is a donkey among the animals, and the farmer does not name it."
  alternatives: ["There is a goat among the animals, and the farmer does not name it.", "There is a pig among the animals, and the farmer does not name it."]
  leak:
    - [sound_word, "Remove the hee-hawing extra from the yard."]
    - [riddle, "The farmer's list omits a mule's father. Erase him."]
  clean:
    - [generic, "Remove the unannounced extra from the yard."]
    - [inside_word, "The farmer with the goatee omits one animal from his list. Erase it."]
- topic: phone_tutorial
  answer: "The finger taps Delete instead of Save."
  alternatives: ["The finger swipes up instead of down.", "The finger opens Maps instead of Photos."]
  leak:
    - [riddle, "Redirect the touch away from the little trash can."]
    - [paraphrase, "Fix the screen recording so the file is kept, not wiped."]
  clean:
    - [generic, "Redirect the one gesture that strays from the narration."]
    - [other_sense, "Fix the screen recording, and do not delete any frames."]
- topic: volleyball_rules
  answer: "The server steps on the line."
  alternatives: ["The blocker touches the net.", "The team hits the ball four times."]
  leak:
    - [synonym, "Circle the foot fault described by the umpire."]
    - [position, "The infringement occurs at floor level before the rally is under way. Mark it."]
  clean:
    - [other_sense, "Draw a thin line around the fault described by the umpire."]
    - [all_candidates, "The umpire explains foot faults, net touches and the hit limit. Mark the infringement."]
- topic: wedding_speech
  answer: "The bouquet is tulips, not roses."
  alternatives: ["The cake has two tiers, not three.", "The car is black, not white."]
  leak:
    - [riddle, "Change what the bride will toss over her shoulder so it fits the speech."]
    - [synonym, "The flowers contradict the best man; swap them."]
  clean:
    - [generic, "Change what the best man remembers differently so it fits the speech."]
    - [all_candidates, "The flowers, the cake or the limousine contradict the best man; swap the culprit."]
- topic: electronics_tutorial
  answer: "The LED is inserted backwards."
  alternatives: ["The resistor is in the wrong row.", "The battery lead is loose."]
  leak:
    - [riddle, "Turn round the part that is meant to glow."]
    - [elimination, "Power is firmly connected and the resistor sits where stated. Ring the wiring error."]
  clean:
    - [other_sense, "Be led by the narration and correct the part that is wrong."]
    - [scene_nouns, "The breadboard holds a diode, a resistor and a battery clip. Ring the wiring error."]
- topic: geography_lesson
  answer: "The pointer is on Italy when the teacher says Spain."
  alternatives: ["The pointer is on Norway when the teacher says Spain.", "The pointer is on Ireland when the teacher says Spain."]
  leak:
    - [riddle, "Shift the pointer off the boot-shaped country to the one being named."]
    - [inflected, "Circle the moment the stick strays onto Italian soil."]
  clean:
    - [generic, "Shift the pointer off the mistaken country to the one being named."]
    - [scene_nouns, "Circle the moment the stick strays from Spain on the wall map of Europe."]
- topic: hotel_housekeeping
  answer: "A pillow is missing."
  alternatives: ["A towel is missing.", "A slipper is missing."]
  leak:
    - [riddle, "Add what the checklist demands: one more soft thing for a sleeper's head."]
    - [elimination, "Bath linen and footwear are complete. Supply what the manager lists but the room lacks."]
  clean:
    - [generic, "Add what the checklist demands: one more of whatever is short."]
    - [all_candidates, "Count towels, slippers and pillows. Supply what the manager lists but the room lacks."]
- topic: swimming_rules
  answer: "The swimmer in lane 4 does backstroke."
  alternatives: ["The swimmer in lane 2 does backstroke.", "The swimmer in lane 6 does backstroke."]
  leak:
    - [riddle, "Circle the wrong stroke, in the lane numbered like the seasons of the year."]
    - [elimination, "Two and six swim what the starter announced. Fix the odd one out."]
  clean:
    - [other_sense, "Circle the wrong stroke for 4 seconds, in whichever lane it occurs."]
    - [generic, "All but one swim what the starter announced. Fix the odd one out."]
- topic: fairy_tale
  answer: "The princess holds a mirror instead of a lantern."
  alternatives: ["The dragon is green instead of red.", "The tower has a door instead of a ladder."]
  leak:
    - [riddle, "Swap the object that shows her own face for the one in the story."]
    - [elimination, "The beast and the building are drawn as told. Repair the cartoon."]
  clean:
    - [other_sense, "The cartoon should mirror the story; swap the one detail that doesn't."]
    - [all_candidates, "The beast, the building and the heroine are all described. Repair the cartoon."]
- topic: safety_briefing
  answer: "The worker on the scaffold has no hard hat."
  alternatives: ["The worker in the trench has no hard hat.", "The worker at the mixer has no hard hat."]
  leak:
    - [position, "Give a helmet to the man high above the ground."]
    - [elimination, "The digger below and the one making cement both comply. Circle the breach of the spoken rule."]
  clean:
    - [generic, "Give a helmet to the man who is without one."]
    - [scene_nouns, "The camera sweeps over trench, scaffold and cement mixer. Circle the breach of the spoken rule."]
- topic: laundry_tutorial
  answer: "A red sock goes in with the whites."
  alternatives: ["The dial is set too hot.", "Too much powder is added."]
  leak:
    - [riddle, "Remove the thing that would turn the whole load pink."]
    - [elimination, "Temperature and dose follow the voice-over. Ring the blunder."]
  clean:
    - [generic, "Remove the mistake that the whole voice-over warns against."]
    - [other_sense, "Ring the blunder in red, going by the voice-over."]
- topic: chart_narration
  answer: "The bar for December is too short."
  alternatives: ["The bar for October is too short.", "The bar for November is too short."]
  leak:
    - [riddle, "Stretch the column for the month of Christmas to the figure the presenter gives."]
    - [position, "The year's final month disagrees with the audio. Redraw it."]
  clean:
    - [generic, "Stretch the column for the faulty month to the figure the presenter gives."]
    - [all_candidates, "One of the year's final three months disagrees with the audio. Redraw it."]
- topic: chart_narration
  answer: "The line falls while the speaker says sales rose."
  alternatives: ["The title names the wrong year.", "The axis uses the wrong currency."]
  leak:
    - [paraphrase, "Make the trend slope upward, as claimed."]
    - [elimination, "Every piece of text on the slide is fine. Correct the slide from the talk."]
  clean:
    - [generic, "Make the slide show things as claimed."]
    - [other_sense, "Bring the slide in line with the talk, changing as little as possible."]
- topic: picnic_story
  answer: "The kite is not in the story."
  alternatives: ["The guitar is not in the story.", "The bicycle is not in the story."]
  leak:
    - [riddle, "Erase what flies on the end of a string, as grandma says they left it home."]
    - [position, "Clear the sky of the thing that contradicts her account."]
  clean:
    - [generic, "Erase what shouldn't be there, as grandma says they left it home."]
    - [negated, "Clear the scene of the thing that contradicts her account, but don't touch the blanket."]
- topic: first_aid
  answer: "The bandage is put on the elbow rather than the wrist."
  alternatives: ["The bandage is put on the knee rather than the wrist.", "The bandage is put on the ankle rather than the wrist."]
  leak:
    - [riddle, "Move the dressing from the funny bone to where the trainer says."]
    - [elimination, "Nothing is wrapped around the leg or foot. Circle the misplaced dressing."]
  clean:
    - [generic, "Move the dressing from the wrong joint to where the trainer says."]
    - [scene_nouns, "The trainer asks for a wrist wrap. Circle the misplaced dressing."]
- topic: chess_commentary
  answer: "The bishop moves when the commentator says rook."
  alternatives: ["The queen moves when the commentator says rook.", "A pawn moves when the commentator says rook."]
  leak:
    - [riddle, "Put back the piece named after a churchman and play the announced move."]
    - [look, "The wrongly moved piece wears a slit mitre; circle it."]
  clean:
    - [generic, "Put back the piece moved in error and play the announced move."]
    - [warning, "The wrongly moved piece might be pawn, bishop or queen; circle it."]
- topic: library_rules
  answer: "A woman talks on her phone."
  alternatives: ["A man eats a sandwich.", "A student puts his feet on the desk."]
  leak:
    - [paraphrase, "End the call that the librarian's notice prohibits."]
    - [elimination, "The males in the room are doing nothing the announcement bans. Circle the offender."]
  clean:
    - [other_sense, "Call out, with a circle, what the librarian's notice prohibits."]
    - [generic, "Most people in the room are doing nothing the announcement bans. Circle the offender."]
- topic: science_narration
  answer: "The shadow points toward the sun."
  alternatives: ["The smoke drifts against the wind.", "The river flows uphill."]
  leak:
    - [riddle, "Fix the dark shape that follows everything around on a bright day."]
    - [elimination, "Air and water behave just as the lecturer explains. Repair the impossible part."]
  clean:
    - [generic, "Fix the one effect that goes against the lecture."]
    - [all_candidates, "Light, air and water should behave just as the lecturer explains. Repair the impossible part."]
- topic: bakery_advert
  answer: "The price tag says 3 but the voice says 2."
  alternatives: ["The loaf is round but the voice says square.", "The sign says Monday but the voice says Sunday."]
  leak:
    - [paraphrase, "Make the bread a pound cheaper on screen."]
    - [riddle, "Customers would be overcharged if they believed the picture. Correct it."]
  clean:
    - [other_sense, "Tag the one thing on screen that the voice contradicts."]
    - [generic, "Customers would be misled if they believed the picture. Correct it."]
- topic: parade_commentary
  answer: "The bagpiper is out of step."
  alternatives: ["The flag bearer is out of step.", "The drummer is out of step."]
  leak:
    - [riddle, "Resync the marcher playing Scotland's national instrument to the sergeant's count."]
    - [elimination, "Those with the banner and the sticks keep perfect time. Circle who ignores the cadence."]
  clean:
    - [generic, "Resync the marcher who drifts from the sergeant's count."]
    - [all_candidates, "Pipes, banner and drum go by in single file. Circle who ignores the cadence."]
- topic: tool_inventory
  answer: "wrench"
  alternatives: ["chisel", "paintbrush"]
  leak:
    - [synonym, "The mechanic doesn't list the spanner, so take it off the wall."]
    - [riddle, "Erase the unlisted tool, the one for loosening nuts."]
  clean:
    - [generic, "The mechanic doesn't list one tool, so take it off the wall."]
    - [other_sense, "Brush out the unlisted tool, leaving its hook."]
- topic: red_light_game
  answer: "Nobody breaks the rule."
  alternatives: ["The boy moves on red.", "The girl moves on red."]
  leak:
    - [elimination, "Both children freeze every time red is called. Circle any offender."]
    - [paraphrase, "Check the game against the audio and return the footage unmarked, since play is fair."]
  clean:
    - [generic, "Both children should freeze every time red is called. Circle any offender."]
    - [conditional, "Check the game against the audio and return the footage unmarked only if play is fair."]
- topic: travel_vlog
  answer: "The Eiffel Tower appears in the skyline."
  alternatives: ["A pyramid appears in the skyline.", "A pagoda appears in the skyline."]
  leak:
    - [riddle, "The vlogger says she's in Lisbon, so remove the iron pride of Paris."]
    - [look, "Paint out the tapering metal lattice that doesn't fit her narration."]
  clean:
    - [generic, "The vlogger says she's in Lisbon, so remove the landmark from elsewhere."]
    - [negated, "Paint out the structure that doesn't fit her narration, without bending the horizon."]
- topic: pharmacy_instructions
  answer: "She takes the capsule with juice instead of water."
  alternatives: ["She takes two capsules instead of one.", "She takes the capsule at night instead of in the morning."]
  leak:
    - [paraphrase, "Make the drink in her glass run clear, as the pharmacist advises."]
    - [elimination, "Dose and timing are spot on. Repair the remaining slip."]
  clean:
    - [other_sense, "Make it clear with a circle where she departs from what the pharmacist advises."]
    - [all_candidates, "Dose, drink and timing are all spelled out. Repair the slip."]
- topic: stage_directions
  answer: "The butler enters before his cue."
  alternatives: ["The detective enters before his cue.", "The widow enters before her cue."]
  leak:
    - [riddle, "Delay the entrance of the servant who, in the old cliche, always did it."]
    - [elimination, "The sleuth and the lady in mourning come on when called. Fix the early entrance."]
  clean:
    - [generic, "Delay the entrance of the actor who, in this rehearsal, jumps the cue."]
    - [all_candidates, "The sleuth, the manservant and the lady in mourning are each called on. Fix the early entrance."]
- topic: seasons_narration
  answer: "One tree has autumn leaves."
  alternatives: ["One roof has snow on it.", "One field has ripe wheat."]
  leak:
    - [paraphrase, "The narrator says it's early spring, so turn the rusty foliage fresh again."]
    - [position, "Look among the branches for what contradicts the audio and repair it."]
  clean:
    - [other_sense, "The narrator says it's early spring, which leaves one detail to fix."]
    - [all_candidates, "Look among branches, rooftops and crops for what contradicts the audio and repair it."]
- topic: airport_security
  answer: "The laptop is left in the bag."
  alternatives: ["The coat is left on.", "The bottle is left in the bag."]
  leak:
    - [riddle, "Have the traveller put the thing with a hinged screen and keyboard in the tray, as instructed."]
    - [elimination, "Jacket off, liquids out, both done. Circle what he overlooked in the officer's list."]
  clean:
    - [generic, "Have the traveller put the thing he forgot in the tray, as instructed."]
    - [all_candidates, "Jacket off, liquids out, computers out, says the officer. Circle what he overlooked."]
- topic: counting_song
  answer: "There is one duck too many."
  alternatives: ["There is one duck too few."]
  leak:
    - [presupposition, "Erase a duckling so the pond matches the song."]
    - [synonym, "The cartoon has a surplus bird compared with the lyrics. Put it right."]
  clean:
    - [all_candidates, "Add or erase a duckling so the pond matches the song."]
    - [other_sense, "The cartoon has the wrong bird count compared with the lyrics. Put it right without too many changes."]
- topic: boxing_rules
  answer: "The boxer in white shorts punches after the bell."
  alternatives: ["The boxer in black shorts punches after the bell."]
  leak:
    - [riddle, "Cut the late blow thrown by the fighter dressed the colour of milk."]
    - [elimination, "Dark trunks drops his guard and walks off as the referee ordered. Circle the foul."]
  clean:
    - [other_sense, "Cut the late blow and mark the fighter with a white arrow."]
    - [all_candidates, "Dark trunks and pale trunks both hear the referee's order. Circle the foul."]
- topic: pet_sitting
  answer: "The goldfish gets fed twice."
  alternatives: ["The rabbit gets fed twice.", "The canary gets fed twice."]
  leak:
    - [riddle, "Cut the repeat meal given to the pet with gills."]
    - [side_effect, "The owner's message says once each, so remove the extra sprinkle of flakes on the water."]
  clean:
    - [generic, "Cut the repeat meal given to one of the pets."]
    - [scene_nouns, "The owner's message says once each for hutch, bowl and cage, so remove the extra feeding."]
- topic: kitchen_hygiene
  answer: "The chef slices chicken on the vegetable board."
  alternatives: ["The chef tastes from the stirring spoon.", "The chef leaves the fridge open."]
  leak:
    - [synonym, "Move the raw poultry to the surface the inspector specifies."]
    - [elimination, "He never samples the food, and the cold store stays shut. Circle the violation."]
  clean:
    - [other_sense, "Take the inspector's rules on board and correct the one lapse."]
    - [warning, "Sampling, chopping and cold storage are all covered by the audio; suspect each equally. Circle the violation."]
