# Model-written and model-labelled.
- topic: baby_play
  answer: "pick up the toy"
  alternatives: ["tie her shoelace", "kiss the baby", "wipe the floor", "sit down"]
  leak: [[purpose_stated, "why did the lady in blue bend down to get the toy back after the baby dropped it"]]
  clean: [[topic_close, "why did the lady in blue bend down after the baby dropped the toy"], [topic_close, "what did the lady do when the toy fell off the high chair"]]
- topic: dogs
  answer: "scratch its ear"
  alternatives: ["chase the ball", "bark at the man", "drink water", "roll over"]
  leak: [[presupposed, "what does the dog do with its itchy ear and back paw after the ball is thrown"]]
  clean: [[distractor_close, "what does the dog do after the ball is thrown"], [distractor_close, "how did the brown dog react when the man toss the tennis ball across the yard"]]
- topic: birthday
  answer: "blow the candles"
  alternatives: ["clap hands", "hide his face", "hug the lady"]
  leak: [[paraphrase, "what did the boy do to puff out the flames after the song"]]
  clean: [[topic_close, "what did the boy do after the birthday song"], [topic_close, "what does the boy in stripes do after the cake with candles is put in front of him"]]
- topic: beach
  answer: "to wave at camera"
  alternatives: ["to dig the sand", "tired", "to point at boat", "fix her hat"]
  leak: [[stated, "why did the girl stop and wave to the person filming"]]
  clean: [[distractor_close, "why did the girl with the spade stop near the sand pile"], [distractor_close, "why does the girl put down her sand bucket in the middle of the video"]]
- topic: cats
  answer: "on the sofa"
  alternatives: ["in the cat bed", "under the table", "on the stairs", "inside a box"]
  leak: [[synonym, "where is the cat sleeping before it jump off the couch"]]
  clean: [[distractor_close, "where is the cat sleeping before it jump off"], [distractor_close, "where did the grey cat go for its nap at the end"]]
- topic: feeding
  answer: "with a spoon"
  alternatives: ["with her fingers", "with chopsticks", "from a pouch", "with a fork"]
  leak: [[stated, "how does the woman spoon feed the baby"]]
  clean: [[common_sense, "how does the woman feed the baby"], [common_sense, "how did the lady with glasses get the food from the bowl to the baby s mouth"]]
- topic: playground
  answer: "climb down the ladder"
  alternatives: ["slide down", "wave to the man", "start crying"]
  leak: [[elimination, "what did the boy do at the top instead of sliding waving or crying"]]
  clean: [[distractor_close, "what did the boy do at the top of the slide"], [distractor_close, "what does the boy in green do after he sit at the slide for a while"]]
- topic: zoo
  answer: "feed the giraffe"
  alternatives: ["take a photo", "stretch his back", "show the lady", "block the sun"]
  leak: [[purpose_stated, "why did the man raise his arm with leaves for the giraffe to eat"]]
  clean: [[topic_close, "why did the man raise his arm when the giraffe came near"], [topic_close, "why is the man in cap reaching up at the giraffe fence"]]
- topic: bath_time
  answer: "laugh"
  alternatives: ["splash the water", "cry", "stand up", "grab the duck"]
  leak: [[synonym, "how did the giggling baby react to the water poured on him"]]
  clean: [[distractor_close, "how did the baby react to the water poured on him"], [distractor_close, "what does the baby in the tub do after the lady add more water"]]
- topic: snow
  answer: "keep warm"
  alternatives: ["team uniform", "for a costume party", "trying on in shop"]
  leak: [[purpose_stated, "why do the kids wear thick jackets so they wont get cold"]]
  clean: [[common_sense, "why do the kids wear thick jackets"], [common_sense, "why are both children dressed in puffy coats and gloves throughout the video"]]
- topic: siblings
  answer: "three"
  alternatives: ["two", "four", "one", "six"]
  leak: [[defined, "how many children are there in the clip of the triplets playing by themselves"]]
  clean: [[count, "how many children are there in the clip"], [other_number, "how many kids are playing on the two mats near the window"]]
- topic: swimming
  answer: "adjust his goggles"
  alternatives: ["jump into the pool", "call his friend", "take a towel", "sit on the chair"]
  leak: [[presupposed, "what did the boy do at the pool edge that made his goggles sit straight again"]]
  clean: [[distractor_close, "what did the boy do after walking to the pool edge"], [distractor_close, "what does the boy do when the man in the pool count to three"]]
- topic: dogs
  answer: "leash"
  alternatives: ["umbrella", "phone", "shopping bag", "bottle"]
  leak: [[defined, "what is the lady holding that is clipped on the dog s collar to lead it"]]
  clean: [[topic_close, "what is the lady holding while she walk the dog"], [topic_close, "what is in the right hand of the woman next to the puppy"]]
- topic: first_steps
  answer: "support the baby"
  alternatives: ["dancing", "show the ring", "dry his hands", "ask for the phone"]
  leak: [[purpose_stated, "why does the man keep his hands out holding the baby steady"]]
  clean: [[topic_close, "why does the man keep his hands out while the baby is walking"], [topic_close, "why did the man stretch both arms when the baby stood up"]]
- topic: picnic
  answer: "chase away a fly"
  alternatives: ["ask for sandwich", "say goodbye", "feeling hot"]
  leak: [[stated, "why did the girl wave her hand to shoo the fly"]]
  clean: [[distractor_close, "why did the girl wave her hand when the sandwiches came out"], [distractor_close, "why is the girl on the mat moving her hand after the lady open the sandwich box"]]
- topic: home_music
  answer: "press the keys"
  alternatives: ["look at the camera", "suck his thumb", "climb down", "pull the lady s hair"]
  leak: [[presupposed, "what is the toddler doing with his fingers on the keys that make the piano notes sound"]]
  clean: [[topic_close, "what is the toddler doing at the piano"], [topic_close, "what did the toddler do after he was put on the piano bench"]]
- topic: farm_visit
  answer: "runs to her mother"
  alternatives: ["pets the goat", "feeds the goat", "drops the cup", "stays still"]
  leak: [[presupposed, "what does the girl do when the goat comes that ends with her rushing into mum s arms"]]
  clean: [[distractor_close, "what does the girl do when the goat comes"], [distractor_close, "how did the girl in pink boots respond after the white goat put its head through the fence"]]
- topic: cycling
  answer: "red"
  alternatives: ["blue", "green", "black", "yellow"]
  leak: [[stated, "what colour is the helmet of the red helmet boy"]]
  clean: [[other_object, "what colour is the helmet of the boy on the red bike"], [plain, "what colour helmet does the smaller boy wear"]]
- topic: christmas
  answer: "tear the wrapping"
  alternatives: ["walk away", "give it to grandma", "sit on it", "yawn"]
  leak: [[paraphrase, "what did the girl do after getting the present and ripping its paper"]]
  clean: [[topic_close, "what did the girl do after getting the wrapped present"], [topic_close, "what does the girl near the tree do with the gift in shiny paper"]]
- topic: cats
  answer: "ignores it"
  alternatives: ["pounces on the string", "hisses", "runs out the door"]
  leak: [[paraphrase, "how does the cat that pays no attention react to the string"]]
  clean: [[distractor_close, "how does the cat react to the string"], [distractor_close, "what did the kitten do when the boy dangle a string in front of its face"]]
- topic: car_ride
  answer: "sleeping"
  alternatives: ["eating", "singing", "looking out car window", "kicking the seat"]
  leak: [[presupposed, "what is the baby doing in the car before he wakes up"]]
  clean: [[distractor_close, "what is the baby doing in the car before it stops"], [distractor_close, "what was the baby in the car seat by the window doing at the start"]]
- topic: baking
  answer: "mix the batter"
  alternatives: ["hit the table", "scratch her back", "point at the dog", "pretend microphone"]
  leak: [[purpose_stated, "why is the girl stirring the batter with the whisk"]]
  clean: [[common_sense, "why did the girl pick up the whisk"], [common_sense, "why does the girl in apron take the whisk after the lady bring the bowl"]]
- topic: park
  answer: "father and son"
  alternatives: ["brothers", "teacher and student", "strangers", "coach and player"]
  leak: [[presupposed, "what is the relationship between the boy and his dad"]]
  clean: [[common_sense, "what is the relationship between the boy and the man"], [common_sense, "how is the man carrying the little boy on shoulders related to him"]]
- topic: parrots
  answer: "flies to the shelf"
  alternatives: ["eats the seed", "bites the finger", "bobs its head"]
  leak: [[elimination, "the parrot dont eat or bite or bob so what does it do when given a seed"]]
  clean: [[distractor_close, "what does the parrot do when given a seed"], [distractor_close, "what did the green bird do after the man hold out seeds on his palm for some time"]]
- topic: school_show
  answer: "bow"
  alternatives: ["run off", "sit on the floor", "hold hands", "jump"]
  leak: [[defined, "what do the kids do when they bend at the waist to thank the audience"]]
  clean: [[common_sense, "what do the kids do when the audience start clapping"], [common_sense, "what did the children on stage do at the end of their performance"]]
- topic: garden
  answer: "spray his sister"
  alternatives: ["water the plants", "wash the car", "fill the bucket", "put it away"]
  leak: [[purpose_stated, "why did the boy take the hose and soak his sister"]]
  clean: [[distractor_close, "why did the boy take the hose near the plants"], [distractor_close, "why does the boy drag the garden hose over to the flower bed in the beginning"]]
- topic: baby_play
  answer: "crawling"
  alternatives: ["rolling", "in a walker", "carried by man", "shuffling on bottom"]
  leak: [[defined, "how did the baby get to the door on hands and knees"]]
  clean: [[common_sense, "how did the baby get to the door"], [common_sense, "how does the baby in yellow move across the carpet to reach the blocks"]]
- topic: restaurant
  answer: "it is sour"
  alternatives: ["about to sneeze", "light too bright", "copying the man"]
  leak: [[stated, "why did the baby make a face at the sour taste"]]
  clean: [[common_sense, "why did the baby make a face after the lemon was brought"], [common_sense, "why does the baby squeeze his eyes shut in the middle of the meal"]]
- topic: dogs
  answer: "lie down"
  alternatives: ["sit", "give paw", "spin", "bark"]
  leak: [[paraphrase, "what trick did the dog do going flat on its belly for the treat"]]
  clean: [[other_subject, "what trick did the dog do for the lady who sit on the bench"], [other_subject, "what does the black dog do after the sitting girl show it the treat"]]
- topic: camping
  answer: "look for her shoe"
  alternatives: ["sleep in the tent", "hide from rain", "play peekaboo", "follow the dog"]
  leak: [[purpose_stated, "why did the girl go in the tent searching for a missing shoe"]]
  clean: [[distractor_close, "why did the girl go in the tent"], [distractor_close, "why does the girl in pyjamas unzip the tent and crawl inside near the end of video"]]
- topic: playground
  answer: "push the swing"
  alternatives: ["answer a call", "pick up a bag", "stand in shade", "talk to the lady"]
  leak: [[purpose_stated, "why does the man go behind the swing to give it a push"]]
  clean: [[topic_close, "why does the man go behind the swing"], [topic_close, "why did the man in grey walk over after the girl got on the swing"]]
- topic: aquarium
  answer: "turtle"
  alternatives: ["fish", "diver", "penguin", "octopus"]
  leak: [[defined, "what is the boy pointing at the reptile with a shell"]]
  clean: [[distractor_close, "what is the boy pointing at in the fish tank"], [distractor_close, "what swims past the glass when the kids are at the big fish exhibit"]]
- topic: bedtime
  answer: "turn the page"
  alternatives: ["switch off lamp", "drink tea", "tickle the boy"]
  leak: [[paraphrase, "what does the lady do when she flips to the next page"]]
  clean: [[topic_close, "what does the lady do when she finish reading the page"], [topic_close, "what did the woman with the book do after pointing at the picture"]]
- topic: football
  answer: "picks it up"
  alternatives: ["kicks the ball", "falls over", "walks off", "claps"]
  leak: [[presupposed, "what does the toddler do to the ball so that he is now holding it off the ground"]]
  clean: [[distractor_close, "what does the toddler do when the ball is kicked to him"], [distractor_close, "what did the small boy in football shirt do after running up to the ball"]]
- topic: wedding
  answer: "shy"
  alternatives: ["happy", "angry", "sleepy", "bored"]
  leak: [[synonym, "how is the bashful flower girl feeling"]]
  clean: [[common_sense, "how is the flower girl feeling"], [other_subject, "how does the little girl feel when the smiling guests cheer for the happy couple"]]
- topic: small_pets
  answer: "runs on the wheel"
  alternatives: ["hides in the straw", "cleans its face", "drinks", "climbs the bars"]
  leak: [[elimination, "what does the hamster do other than hiding cleaning drinking and climbing"]]
  clean: [[topic_close, "what does the hamster do after it is put next to the wheel"], [topic_close, "what did the hamster do once the girl fixed the wheel and closed the cage"]]
- topic: rainy_day
  answer: "walks around it"
  alternatives: ["jumps in the puddle", "throws a stone", "sits down"]
  leak: [[paraphrase, "what does the boy do as he skirts the puddle"]]
  clean: [[distractor_close, "what does the boy do as he reaches the puddle"], [distractor_close, "what did the kid in rain boots do when he saw the big puddle on the path"]]
- topic: crafts
  answer: "paint on her hands"
  alternatives: ["she is thirsty", "put away a cup", "to see the window", "called by man"]
  leak: [[cause_stated, "why did the girl go to the sink with her paint covered hands"]]
  clean: [[topic_close, "why did the girl go to the sink after painting"], [topic_close, "why does the girl leave the paint table halfway"]]
- topic: duck_pond
  answer: "eats the bread himself"
  alternatives: ["throws bread to ducks", "gives it back", "puts it in pocket", "drops it"]
  leak: [[presupposed, "what does the boy do with the bread that he chews and swallows"]]
  clean: [[distractor_close, "what does the boy do with the bread when the ducks come"], [distractor_close, "what did the boy by the duck pond do after grandpa hand him a piece of bread"]]
- topic: dancing
  answer: "living room"
  alternatives: ["dance studio", "garden", "kitchen", "mall"]
  leak: [[stated, "where are the girls doing their living room dance"]]
  clean: [[distractor_close, "where are the girls doing their dance"], [distractor_close, "where is this video of two girls in ballet dresses taken"]]
- topic: horses
  answer: "lead the pony"
  alternatives: ["waiting in queue", "sweep the path", "filming"]
  leak: [[purpose_stated, "why is the woman walking in front guiding the pony along by its rope"]]
  clean: [[topic_close, "why is the woman walking in front of the pony"], [topic_close, "why does the lady in boots stay near the pony the whole time the child is riding"]]
- topic: feeding
  answer: "turn head away"
  alternatives: ["open mouth", "grab the spoon", "clap", "kick legs"]
  leak: [[paraphrase, "what does the baby do twisting his face to the other side when the spoon comes"]]
  clean: [[distractor_close, "what does the baby do when the spoon comes"], [distractor_close, "how did the baby respond the second time the man bring the spoon to his mouth"]]
- topic: trampoline
  answer: "lost balance"
  alternatives: ["doing a trick", "pretend to sleep", "pushed by girl", "to rest"]
  leak: [[cause_stated, "why did the off balance boy end up lying down"]]
  clean: [[plain, "why did the boy end up lying down"], [common_sense, "why is the boy on his back on the trampoline after jumping very high a few times"]]
- topic: shopping
  answer: "bananas"
  alternatives: ["cereal", "teddy", "milk", "keys"]
  leak: [[category, "which fruit does the child in the trolley hold"]]
  clean: [[topic_close, "what does the child in the trolley hold when they pass the fruit aisle"], [plain, "which thing does the child hold"]]
- topic: dogs
  answer: "shake its body"
  alternatives: ["dig a hole", "sniff the bag", "lie on the grass", "go back in"]
  leak: [[stated, "what did the dog do shaking itself dry after the lake"]]
  clean: [[common_sense, "what did the dog do after coming out of the lake"], [common_sense, "what does the wet dog do once it get to the shore near the two men"]]
- topic: building_blocks
  answer: "the dog s tail"
  alternatives: ["too many blocks", "baby hit it", "table was bumped"]
  leak: [[cause_stated, "what made the tower fall when the dog s wagging tail swept it over"]]
  clean: [[distractor_close, "what made the tower of blocks fall"], [distractor_close, "why did the tall block tower collapse after the boy stack the blocks"]]
- topic: haircut
  answer: "watching a tablet"
  alternatives: ["getting scolded", "he is asleep", "scared of scissors", "posing for photo"]
  leak: [[cause_stated, "why is the boy so still with his eyes glued to the cartoon on the tablet"]]
  clean: [[distractor_close, "why is the boy so still when the scissors come near"], [distractor_close, "why does the boy not move while the barber use scissors at the back of his head"]]
- topic: hiking
  answer: "in a back carrier"
  alternatives: ["in a stroller", "on shoulders", "in a wagon", "in her arms"]
  leak: [[paraphrase, "how is the baby strapped on the lady s back brought up the hill"]]
  clean: [[other_sense, "how is the baby brought back down the hill"], [plain, "how does the lady with the hat take the baby along the trail"]]
- topic: bubbles
  answer: "pop the bubbles"
  alternatives: ["reach the branch", "wants to be carried", "exercise"]
  leak: [[purpose_stated, "why are the kids jumping to burst the bubbles"]]
  clean: [[topic_close, "why are the kids jumping after the man blows bubbles"], [topic_close, "why did the two children put their hands up when the bubble machine start"]]
- topic: train_trip
  answer: "cover his ears"
  alternatives: ["wave at the train", "run forward", "take off cap", "hug the pole"]
  leak: [[paraphrase, "what did the boy do with both palms pressed on his ears as the train pass"]]
  clean: [[distractor_close, "what did the boy do with his hands as the train pass"], [distractor_close, "how does the boy on the platform react when the train driver waves"]]
- topic: grandparents
  answer: "kiss the baby"
  alternatives: ["hear better", "pick up glasses", "look at the phone", "get up"]
  leak: [[purpose_stated, "why did the old lady lean over and peck the baby s cheek"]]
  clean: [[topic_close, "why did the old lady lean over after the baby smiled"], [topic_close, "why does grandma lower her head while holding the baby"]]
- topic: fairground
  answer: "the man in white"
  alternatives: ["the lady in red", "the older girl", "nobody"]
  leak: [[stated, "who rides with the boy when the man in white joins him on the carousel"]]
  clean: [[distractor_close, "who rides with the boy after the lady in red buys the tickets"], [other_object, "who rides with the boy on the red carousel horse"]]
- topic: cats
  answer: "licks its paw"
  alternatives: ["eats from the bowl", "meows", "jumps on counter", "stretches"]
  leak: [[presupposed, "what does the cat do before it stops licking its paw"]]
  clean: [[distractor_close, "what does the cat do before the bowl is taken away"], [distractor_close, "what did the orange cat do right after the lady filled the food bowl"]]
- topic: skating
  answer: "holding the rail"
  alternatives: ["arms spread out", "using a chair", "leaning on man", "crouching"]
  leak: [[paraphrase, "how does the girl gripping the railing keep her balance"]]
  clean: [[plain, "how does the girl on skates keep her balance"], [topic_close, "how did the girl manage not to fall going along the side of the ice rink"]]
- topic: sound_source
  answer: "Train"
  alternatives: ["Ship", "Truck", "Factory", "Organ"]
  leak: [[defined, "What is the source of the horn that approaches along the rails?"]]
  clean: [[plain, "What is the source of the horn that approaches?"], [topic_close, "Based on the audio, what produces the long whistle heard after the station announcement?"]]
- topic: sound_source
  answer: "A recording on a phone"
  alternatives: ["A dog", "A child", "A door hinge"]
  leak: [[elimination, "No animal, person or door is involved. Where does the barking come from?"]]
  clean: [[distractor_close, "Where does the barking come from?"], [distractor_close, "Given the audio sample, identify the source of the bark-like sound near the end."]]
- topic: speaker_role
  answer: "Doctor"
  alternatives: ["Receptionist", "Parent", "Journalist", "Insurance agent"]
  leak: [[synonym, "What is the role of the physician who speaks first?"]]
  clean: [[topic_close, "What is the role of the person who speaks first about the symptoms?"], [topic_close, "In this conversation at a clinic, who is the second speaker most likely to be?"]]
- topic: speaker_mood
  answer: "Relieved"
  alternatives: ["Sad", "Angry", "Fearful", "Surprised"]
  leak: [[paraphrase, "How does the speaker feel as she sighs with relief over the lost job?"]]
  clean: [[distractor_close, "How does the speaker feel as she talks about the lost job?"], [distractor_close, "Which emotion is in her voice on the words 'so that was my last day'?"]]
- topic: sarcasm
  answer: "The weather is actually bad"
  alternatives: ["He dislikes the listener", "He never goes outside", "He is quoting an advert"]
  leak: [[cause_stated, "Why is 'lovely weather', said of a miserable downpour, sarcastic?"]]
  clean: [[topic_close, "Why is the remark 'lovely weather' sarcastic?"], [topic_close, "Explain what makes the second speaker's comment about the weather come across as ironic."]]
- topic: word_stress
  answer: "borrowed"
  alternatives: ["she", "my", "bike", "yesterday"]
  leak: [[typography, "Which word is stressed in 'She BORROWED my bike yesterday'?"]]
  clean: [[all_candidates, "Which word is stressed in 'She borrowed my bike yesterday'?"], [distractor_close, "In the sentence about the bike, which word gets the emphasis?"]]
- topic: phonemes
  answer: "/θ/"
  alternatives: ["/s/", "/f/", "/t/", "/ð/"]
  leak: [[defined, "Which phoneme, a voiceless dental fricative, begins the last word?"]]
  clean: [[plain, "Which phoneme begins the last word?"], [common_sense, "The learner attempts the word 'think'. Which consonant does she really produce at its start?"]]
- topic: chords
  answer: "A:min"
  alternatives: ["C:maj", "F:maj", "G:7", "D:min"]
  leak: [[notation, "Which chord is the A minor triad held from 4.2 s to 6.0 s?"]]
  clean: [[plain, "Which chord is held from 4.2 s to 6.0 s?"], [distractor_close, "The piece is in C major. Which chord does the guitar play in the third bar?"]]
- topic: tempo
  answer: "120 BPM"
  alternatives: ["60 BPM", "90 BPM", "150 BPM"]
  leak: [[defined, "At two beats a second, what is the tempo?"]]
  clean: [[plain, "What is the tempo of the track?"], [other_number, "Over the first 60 seconds of the recording, approximately what tempo does the drummer keep?"]]
- topic: genre
  answer: "Jazz"
  alternatives: ["Funk", "Pop", "Ska", "Classical"]
  leak: [[stated, "Which genre does this jazz quartet's number belong to?"]]
  clean: [[topic_close, "Which genre does this saxophone number belong to?"], [topic_close, "Considering the trumpet solo and the upright bass, how would you classify the music?"]]
- topic: time_spans
  answer: "3.1 s - 5.4 s"
  alternatives: ["0.0 s - 2.2 s", "6.0 s - 7.5 s", "8.2 s - 10.0 s"]
  leak: [[stated, "When is the siren, which starts just after the three-second mark, audible?"]]
  clean: [[plain, "When is the siren audible?"], [other_number, "In this 10.0 s clip, during which span can the siren be heard over the traffic?"]]
- topic: sound_counts
  answer: "4"
  alternatives: ["2", "3", "5", "6"]
  leak: [[stated, "How many knocks are there, given that the fourth is the last?"]]
  clean: [[other_number, "How many knocks are there after the 2 rings of the doorbell?"], [plain, "Count the knocks."]]
- topic: instruments
  answer: "Cello"
  alternatives: ["Flute", "Trumpet", "Piano", "Marimba"]
  leak: [[category, "Which bowed instrument carries the melody?"]]
  clean: [[plain, "Which instrument carries the melody?"], [topic_close, "After the string section drops out, which instrument takes over the main theme?"]]
- topic: acoustic_scene
  answer: "Home kitchen"
  alternatives: ["Airport", "Office", "Park", "Bus"]
  leak: [[stated, "Where is the woman who is booking a flight from beside her own kitchen stove?"]]
  clean: [[distractor_close, "Where is the woman who is talking about her flight?"], [distractor_close, "The speaker mentions boarding passes and luggage. Judging by the background sound only, where was this recorded?"]]
- topic: speaker_counts
  answer: "Two"
  alternatives: ["One", "Three", "Four", "Five"]
  leak: [[presupposed, "How many people speak, and do both of them sound adult?"]]
  clean: [[plain, "How many people speak, and do they sound adult?"], [distractor_close, "How many distinct voices are heard in the discussion of the four seasons?"]]
- topic: meter
  answer: "3/4"
  alternatives: ["4/4", "6/8", "5/4", "2/4"]
  leak: [[defined, "With three quarter notes to the bar, what is the time signature?"]]
  clean: [[common_sense, "What is the time signature of this ballroom dance tune?"], [other_number, "Listen to the first 3 bars after the introduction. Which meter are they in?"]]
- topic: animal_sounds
  answer: "Frog"
  alternatives: ["Owl", "Cricket", "Fox", "Duck"]
  leak: [[category, "Which amphibian is calling?"]]
  clean: [[topic_close, "Which animal is calling by the pond?"], [topic_close, "What creature is loudest in this night recording from a marsh?"]]
- topic: accents
  answer: "Australian"
  alternatives: ["Scottish", "Irish", "Canadian", "Indian"]
  leak: [[synonym, "What accent does the Aussie describing Edinburgh have?"]]
  clean: [[distractor_close, "What accent does the man describing Edinburgh have?"], [distractor_close, "The speaker recounts a holiday in Scotland. From pronunciation alone, identify his accent."]]
- topic: intonation
  answer: "Rising"
  alternatives: ["Falling", "Flat", "Rise-fall"]
  leak: [[paraphrase, "What is the intonation as her pitch climbs to the end of the question?"]]
  clean: [[common_sense, "What is the intonation at the end of her question?"], [other_sense, "Which pitch contour does she use in the sentence about rising prices?"]]
- topic: dynamics
  answer: "It gets quieter"
  alternatives: ["It gets louder", "It stays level", "It swells and then drops"]
  leak: [[defined, "What happens to the volume during the diminuendo?"]]
  clean: [[common_sense, "What happens to the volume during the finale?"], [common_sense, "How does the loudness change once the full brass section has joined the orchestra?"]]
- topic: sound_source
  answer: "Frying food"
  alternatives: ["Rain", "Radio static", "Applause", "A shower"]
  leak: [[stated, "What is the crackling that comes from the bacon in the hot pan?"]]
  clean: [[distractor_close, "What is the crackling that comes after the thunder?"], [distractor_close, "Someone says 'take an umbrella' and a steady hiss follows. What makes the hiss?"]]
- topic: speaker_role
  answer: "Customer and waiter"
  alternatives: ["Two colleagues", "Mother and son", "Host and guest"]
  leak: [[presupposed, "How are the speakers related, when the diner gives her order to the server?"]]
  clean: [[topic_close, "How are the speakers who discuss the menu related?"], [topic_close, "From the exchange about soup and dessert, infer the relationship between the two voices."]]
- topic: speaker_mood
  answer: "frustrated"
  alternatives: ["amused", "calm", "anxious", "proud"]
  leak: [[synonym, "What is the exasperated caller's mood?"]]
  clean: [[common_sense, "What is the caller's mood?"], [common_sense, "How does the caller sound when he says that this is his third call about the delivery?"]]
- topic: sarcasm
  answer: "Sincere"
  alternatives: ["Sarcastic", "Hesitant", "Threatening"]
  leak: [[paraphrase, "What is the tone of 'oh, great job', which she truly means?"]]
  clean: [[distractor_close, "What is the tone of 'oh, great job'?"], [distractor_close, "The first speaker admits to burning the toast. How is the reply 'well, that's just perfect' delivered?"]]
- topic: word_stress
  answer: "Second"
  alternatives: ["First", "Third", "Fourth"]
  leak: [[typography, "Which syllable does he stress when he says ca-TE-go-ry?"]]
  clean: [[other_sense, "Which syllable does he stress the first time he says the long word?"], [other_sense, "In the first word of the recording, where does this learner put the main stress?"]]
- topic: phonemes
  answer: "sheep"
  alternatives: ["ship", "cheap", "chip", "shape"]
  leak: [[defined, "Which word, the name of a woolly farm animal, is spoken?"]]
  clean: [[plain, "Which word is spoken?"], [distractor_close, "Which word does the sailor read out from the pronunciation card?"]]
- topic: chords
  answer: "I-V-vi-IV"
  alternatives: ["ii-V-I", "I-IV-V-I", "vi-IV-I-V", "i-VII-VI-V"]
  leak: [[notation, "Which progression goes tonic, dominant, submediant, subdominant in the chorus?"]]
  clean: [[common_sense, "Which progression is used in the chorus of this pop song?"], [plain, "Give the Roman numerals of the chords that the piano repeats under the vocal."]]
- topic: tempo
  answer: "Adagio"
  alternatives: ["Allegro", "Presto", "Vivace"]
  leak: [[category, "Which marking fits this slow movement?"]]
  clean: [[plain, "Which marking fits this movement?"], [common_sense, "Which tempo marking best describes the way the pianist takes this lullaby?"]]
- topic: genre
  answer: "Heavy metal"
  alternatives: ["Country", "Reggae", "Techno", "Gospel"]
  leak: [[elimination, "It is not country, reggae, techno or gospel. What style is the song?"]]
  clean: [[distractor_close, "What style is the song with lyrics about a pickup truck and a country road?"], [distractor_close, "The singer mentions cowboys. What genre is the backing?"]]
- topic: time_spans
  answer: "0:00-0:08"
  alternatives: ["0:08-0:16", "0:16-0:24", "0:24-0:30"]
  leak: [[position, "When does the drum solo that opens the clip take place?"]]
  clean: [[plain, "When does the drum solo in the clip take place?"], [other_number, "The drum solo lasts about 8 seconds or a little less. Which range contains it?"]]
- topic: sound_counts
  answer: "12"
  alternatives: ["6", "9", "10", "11"]
  leak: [[synonym, "How many times does the bell strike in its dozen chimes?"]]
  clean: [[plain, "How many times does the bell strike?"], [distractor_close, "How many chimes can be counted in the 10 seconds before the organ starts?"]]
- topic: instruments
  answer: "Synthesizer"
  alternatives: ["Violin", "Harp", "Accordion"]
  leak: [[category, "Which electronic instrument plays the string-like line?"]]
  clean: [[distractor_close, "Which instrument plays the string-like line?"], [distractor_close, "What produces the long, bowed-sounding notes behind the singer in the second verse?"]]
- topic: acoustic_scene
  answer: "Church"
  alternatives: ["Car park", "Bedroom", "Street", "Sports hall"]
  leak: [[presupposed, "In what kind of place do the voices echo off the altar, pews and nave?"]]
  clean: [[topic_close, "In what kind of place is the choir singing?"], [topic_close, "Judging from the reverberation, where was this hymn recorded?"]]
- topic: singing
  answer: "Tenor"
  alternatives: ["Bass", "Soprano", "Alto", "Baritone"]
  leak: [[stated, "What voice type is the soloist in this tenor's aria?"]]
  clean: [[other_sense, "What voice type is the soloist who enters after the bass guitar?"], [other_sense, "Identify the range of the singer who trades phrases with the alto saxophone."]]
- topic: keys_and_intervals
  answer: "Perfect fifth"
  alternatives: ["Major third", "Octave", "Minor second", "Tritone"]
  leak: [[defined, "Which interval do the notes, seven semitones apart, form?"]]
  clean: [[plain, "Which interval do the two notes form?"], [other_sense, "Name the interval between the fifth note of the melody and the one that follows it."]]
- topic: sound_order
  answer: "Glass breaking"
  alternatives: ["Car alarm", "Footsteps", "A scream"]
  leak: [[presupposed, "Which sound comes first, before everything that follows the shattering glass?"]]
  clean: [[plain, "Which sound comes first?"], [distractor_close, "In this recording made next to a parked car, which event is heard before all the others?"]]
- topic: speaker_intent
  answer: "To apologise"
  alternatives: ["To book a table", "To complain", "To sell something", "To ask the way"]
  leak: [[paraphrase, "Why does the man ring the restaurant to say sorry?"]]
  clean: [[distractor_close, "Why does the man ring the restaurant?"], [distractor_close, "What is the purpose of the call in which a table for Friday evening comes up?"]]
- topic: languages
  answer: "Portuguese"
  alternatives: ["Spanish", "Italian", "Romanian", "French"]
  leak: [[defined, "Which language, the official one of Brazil, is being spoken?"]]
  clean: [[topic_close, "Which language is the travel report on Lisbon given in?"], [topic_close, "The commentator is describing a match against Brazil. Which language is he using?"]]
- topic: audio_effects
  answer: "Reverb"
  alternatives: ["Distortion", "Wah-wah", "Pitch shift", "Tremolo"]
  leak: [[defined, "Which effect gives the rock guitar the lingering tail of a large hall?"]]
  clean: [[distractor_close, "Which effect is applied to the rock guitar?"], [distractor_close, "What processing is switched on when the punk band's guitarist steps on the pedal at 0:12?"]]
- topic: machines
  answer: "Chainsaw"
  alternatives: ["Motorbike", "Lawn mower", "Blender"]
  leak: [[defined, "What machine is revving as its toothed chain cuts the trunk?"]]
  clean: [[topic_close, "What machine is revving in the forest?"], [topic_close, "Which motor can be heard shortly before the branch cracks?"]]
- topic: speech_rate
  answer: "Speeds up"
  alternatives: ["Slows down", "Stays the same", "Keeps alternating"]
  leak: [[synonym, "How does the accelerating commentator's pace change?"]]
  clean: [[common_sense, "How does the commentator's pace change near the finish line?"], [other_subject, "What happens to the speaking rate while he describes the fastest horse?"]]
- topic: human_sounds
  answer: "Laughing"
  alternatives: ["Coughing", "Sneezing", "Yawning", "Sobbing"]
  leak: [[synonym, "What sound does the chuckling woman make?"]]
  clean: [[distractor_close, "What sound does the woman make after mentioning her sore throat?"], [distractor_close, "Which non-speech sound interrupts the talk about cough syrup?"]]
- topic: chords
  answer: "Diminished"
  alternatives: ["Major", "Minor", "Augmented", "Suspended"]
  leak: [[notation, "What is the quality of the closing Bdim chord?"]]
  clean: [[plain, "What is the quality of the closing chord?"], [distractor_close, "After a run up the major scale the pianist strikes a single triad. What type is it?"]]
- topic: time_spans
  answer: "5 seconds"
  alternatives: ["1 second", "3 seconds", "8 seconds"]
  leak: [[arithmetic, "How long is the applause that runs from 0:02 to 0:07?"]]
  clean: [[other_number, "How long is the applause that starts at 0:03?"], [plain, "For roughly how many seconds does the audience clap once the speaker has finished?"]]
- topic: weather_sounds
  answer: "Wind"
  alternatives: ["Hail", "Thunder", "Drizzle"]
  leak: [[synonym, "Which weather sound do the gusts make?"]]
  clean: [[topic_close, "Which weather sound dominates the recording from the kite field?"], [topic_close, "What kind of weather can be heard behind the man who talks about his sails?"]]
- topic: speaker_age
  answer: "Elderly adult"
  alternatives: ["Child", "Teenager", "Young adult"]
  leak: [[defined, "How old does the ninety-year-old reading the nursery rhyme sound?"]]
  clean: [[distractor_close, "How old does the person reading the nursery rhyme sound?"], [distractor_close, "Estimate the age group of the voice that talks about toys and the first day of school."]]
- topic: song_structure
  answer: "Bridge"
  alternatives: ["Chorus", "Verse", "Outro", "Solo"]
  leak: [[elimination, "Which section starts at 1:10, being no chorus, verse, solo or ending?"]]
  clean: [[plain, "Which section starts at 1:10?"], [other_sense, "In which part of the song does the line about crossing the old bridge appear?"]]
- topic: disfluency
  answer: "Repetition"
  alternatives: ["Filled pause", "Prolongation", "Self-correction"]
  leak: [[quoted, "What disfluency occurs when he says 'I I I went home'?"]]
  clean: [[plain, "What disfluency occurs when he says that he went home?"], [distractor_close, "After the interviewer pauses, which kind of disfluency appears in the candidate's reply?"]]
- topic: sports_sounds
  answer: "Table tennis"
  alternatives: ["Basketball", "Squash", "Bowling", "Billiards"]
  leak: [[synonym, "Which sport are the ping-pong players engaged in?"]]
  clean: [[distractor_close, "Which sport is being played while they chat about the basketball final?"], [plain, "Identify the sport from its sounds."]]
- topic: phonemes
  answer: "3"
  alternatives: ["1", "2", "4", "5"]
  leak: [[quoted, "How many syllables are in the last word, 'ba-na-na'?"]]
  clean: [[plain, "How many syllables are in the last word?"], [other_number, "Speaker 3 names a fruit. Count the syllables in that name."]]
- topic: music_mood
  answer: "Melancholic"
  alternatives: ["Triumphant", "Playful", "Aggressive"]
  leak: [[synonym, "What mood does this sorrowful piece convey?"]]
  clean: [[topic_close, "What mood does this solo violin piece convey?"], [topic_close, "Which word best captures the feeling of the music played under the farewell speech?"]]
- topic: spatial_audio
  answer: "Left to right"
  alternatives: ["Right to left", "Front to back", "It does not move"]
  leak: [[stated, "Which way does the car travel, starting in the left ear and ending in the right?"]]
  clean: [[other_sense, "Which way does the car travel right after the cyclist has left?"], [plain, "On headphones, how does the engine sound move?"]]
- topic: alarms
  answer: "Oven timer"
  alternatives: ["Alarm clock", "Smoke detector", "Reversing truck", "Heart monitor"]
  leak: [[presupposed, "What beeps to signal that the roast has had its set time in the oven?"]]
  clean: [[distractor_close, "What beeps just before someone says 'good morning'?"], [distractor_close, "A person snores, then an electronic beeping starts. Which device is it?"]]
- topic: keys_and_intervals
  answer: "E minor"
  alternatives: ["G major", "D major", "B minor", "A major"]
  leak: [[defined, "What key is the tune in, with E as its tonic?"]]
  clean: [[other_role, "What key is the tune in, played here on the G string?"], [plain, "Determine the key of the excerpt from the melody and the accompaniment together."]]
- topic: cooking_show
  answer: "She sprinkles salt over the simmering sauce."
  alternatives: ["She wipes the counter with a striped cloth.", "She turns to open the refrigerator.", "She points at a link on the screen."]
  leak: [[stated, "As the host says 'now for the seasoning' and salts the pan, what action coincides with her words?"]]
  clean: [[topic_close, "As the host says 'now for the seasoning', what action coincides with her words?"], [topic_close, "What is the cook doing at the exact moment the caption 'Step 4: The Sauce' appears in the lower left corner?"]]
- topic: product_review
  answer: "A close-up of the scratched camera lens."
  alternatives: ["A chart comparing battery life across three phones.", "The reviewer walking through a market.", "The empty retail box on a desk."]
  leak: [[presupposed, "What is shown when the reviewer says 'it lasts all day', just before the shot pulls back from the scratches on the lens?"]]
  clean: [[distractor_close, "What is shown when the reviewer says 'it lasts all day'?"], [distractor_close, "Which visual accompanies the part of the voice-over in which the phone's battery is called 'the real reason to upgrade'?"]]
- topic: nature_documentary
  answer: "To stress how small the remaining herd is in the landscape."
  alternatives: ["To introduce a predator approaching from the ridge.", "To mark a jump from summer to winter.", "To reveal where the film crew is hiding."]
  leak: [[purpose_stated, "Why does the film cut to an aerial shot meant to make the last few animals look tiny on the plain?"]]
  clean: [[topic_close, "Why does the film cut to an aerial shot right after the narrator says 'only forty remain'?"], [topic_close, "Considering the narration about the herd and the change in the music, what is the most likely purpose of the wide shot at 1:32?"]]
- topic: news_report
  answer: "The siren sounds, the reporter turns, and then the banner changes."
  alternatives: ["The banner changes, the siren sounds, and then the reporter turns.", "The reporter turns, the banner changes, and then the siren sounds.", "The reporter turns, the siren sounds, and then the banner changes."]
  leak: [[order_stated, "The reporter turns in response to the siren, and only afterwards is the banner updated. What is the order of events?"]]
  clean: [[all_candidates, "In no particular order, the clip has a banner change, a siren and a turn by the reporter. What is the order of events?"], [plain, "Which sequence correctly describes what happens after the anchor says 'we go live to the harbour'?"]]
- topic: travel_vlog
  answer: "The first has only street noise, while the second is set to acoustic guitar."
  alternatives: ["The first is narrated, while the second is completely silent.", "Both use the same electronic track at different volumes.", "The first has temple bells, while the second has a monk chanting."]
  leak: [[presupposed, "How does the audio differ between the unscored street scene and the guitar-backed temple scene?"]]
  clean: [[distractor_close, "How does the audio differ between the temple gate scene and the temple courtyard scene?"], [distractor_close, "Compare the soundtrack of the segment titled 'Morning at the Temple' with that of 'Meeting the Monks'. Which statement is accurate?"]]
- topic: lecture
  answer: "He circles the denominator of the fraction in red."
  alternatives: ["He erases the whole board and starts over.", "He takes a sip from his mug.", "He moves on to a slide of references.", "He walks towards a student in the front row."]
  leak: [[presupposed, "What does the lecturer do on 'this can never be zero' that leaves a red ring around the bottom of the fraction?"]]
  clean: [[topic_close, "What does the lecturer do on the words 'this can never be zero'?"], [topic_close, "While the fraction is on the whiteboard and he warns about 'the most common mistake', which action does the lecturer perform?"]]
- topic: sports_broadcast
  answer: "The coach throwing his clipboard to the ground."
  alternatives: ["A slow-motion replay of the goal from behind the net.", "Fans unrolling a huge banner.", "A table of the league standings."]
  leak: [[stated, "What is on screen as the commentator, seeing the coach hurl his clipboard, shouts 'what a goal'?"]]
  clean: [[distractor_close, "What is on screen as the commentator shouts 'what a goal'?"], [distractor_close, "Immediately after the score graphic changes to 2-1 and the commentator says 'let's look at that again', which shot is broadcast?"]]
- topic: diy_tutorial
  answer: "It warns viewers to switch off the power before touching the wires."
  alternatives: ["It lists the prices of the tools used.", "It corrects a measurement that was misspoken.", "It credits the composer of the music."]
  leak: [[quoted, "What is the function of the caption 'CUT THE POWER FIRST'?"]]
  clean: [[topic_close, "What is the function of the caption that appears as he unscrews the socket?"], [topic_close, "A beep is heard and red text flashes while the presenter reaches for the wiring. What does this text do?"]]
- topic: advertisement
  answer: "It creates humour by contradicting the chaos on screen."
  alternatives: ["It reinforces the calm of the family's morning.", "It explains the technical features of the mattress.", "It signals that the scene is a memory."]
  leak: [[purpose_stated, "What effect does the comically mismatched line 'pure tranquillity' have over the footage of mayhem?"]]
  clean: [[distractor_close, "What effect does the softly spoken line 'pure tranquillity' have over the footage of the family's morning?"], [distractor_close, "Taking the images into account, what role does the calm voice-over play in the first ten seconds of the commercial?"]]
- topic: gaming_stream
  answer: "His character falls off the bridge and the screen fades to grey."
  alternatives: ["A donation alert covers the map.", "His teammate opens a treasure chest.", "The game pauses for an update.", "His cat walks across the desk."]
  leak: [[stated, "What makes the streamer yell 'no, no, no' as his avatar plunges from the bridge?"]]
  clean: [[common_sense, "What makes the streamer yell 'no, no, no' in the bridge level?"], [common_sense, "Which event coincides with the streamer's loud groan, shortly after he claims 'this jump is easy'?"]]
- topic: interview
  answer: "She looks down and twists her ring without speaking."
  alternatives: ["She holds up a copy of her new book.", "She laughs and slaps the armrest.", "She asks for the question to be repeated."]
  leak: [[elimination, "The guest shows no object, does not laugh and asks nothing. How does she react to the question about her book?"]]
  clean: [[distractor_close, "How does the guest react to the question about her book?"], [distractor_close, "When the host says 'tell us about the new novel' and the title appears on the screen behind them, what does the author do first?"]]
- topic: music_video
  answer: "The lighting switches from blue to red and the dancers freeze."
  alternatives: ["Rain begins to fall on the rooftop.", "The singer steps out of a taxi.", "The picture splits into four panels."]
  leak: [[presupposed, "What change on the beat drop leaves the dancers motionless under red light?"]]
  clean: [[distractor_close, "What visual change coincides with the lyric 'let it pour down on me'?"], [distractor_close, "At the moment the beat drops and the word 'STORM' fills the frame, what else happens in the picture?"]]
- topic: science_demo
  answer: "The liquid turns from clear to deep blue."
  alternatives: ["The assistant drops her safety goggles.", "The camera cuts to the audience.", "A sponsor's logo slides in."]
  leak: [[presupposed, "What happens when the presenter says 'watch the beaker', a second before she explains why it went blue?"]]
  clean: [[topic_close, "What happens when the presenter says 'watch the beaker'?"], [topic_close, "After the second liquid has been poured in and the on-screen countdown reaches zero, which event is accompanied by a chime?"]]
- topic: film_scene
  answer: "It suggests that the woman is running out of time to decide."
  alternatives: ["It reveals that a device is hidden in the room.", "It shows that the old clock has been repaired.", "It links the scene to her childhood home."]
  leak: [[purpose_stated, "What does the ticking, a symbol of her looming deadline, suggest?"]]
  clean: [[common_sense, "What does the ticking, heard as she stares at the contract, suggest?"], [common_sense, "Why does the sound of ticking grow louder after the lawyer says 'it is up to you' and leaves the office?"]]
- topic: fitness_video
  answer: "She keeps her knees on the mat in the second version."
  alternatives: ["She moves twice as fast in the second version.", "She adds a weight on her back in the second version.", "She faces away from the camera in the second version."]
  leak: [[stated, "How does the second, kneeling push-up differ from the first?"]]
  clean: [[plain, "How does the second push-up differ from the first?"], [common_sense, "Compare the demonstration labelled 'Version A' with the one that follows the words 'here is another option'. What does the trainer change?"]]
- topic: history_documentary
  answer: "A present-day shot of children playing in a square."
  alternatives: ["Archive footage of soldiers crossing a river.", "A portrait of the queen in her study.", "An animated map of trade routes.", "A historian leafing through letters."]
  leak: [[category, "Which modern scene of youngsters accompanies the words 'the army advanced at dawn'?"]]
  clean: [[distractor_close, "Which scene accompanies the words 'the army advanced at dawn'?"], [distractor_close, "While distant artillery is heard and the narrator describes the river campaign, what does the viewer actually see?"]]
- topic: unboxing
  answer: "The charging cable is missing from the box."
  alternatives: ["The colour differs from the one ordered.", "The manual is in the wrong language.", "The headphones are heavier than expected."]
  leak: [[stated, "Why does the creator say 'you have got to be kidding' on finding no cable?"]]
  clean: [[plain, "Why does the creator say 'you have got to be kidding' on lifting the tray?"], [topic_close, "A record-scratch effect plays soon after the creator starts talking about charging. What prompts it?"]]
- topic: animation
  answer: "A slide whistle that falls in pitch."
  alternatives: ["A loud splash followed by bubbles.", "A burst of canned laughter.", "A single church bell."]
  leak: [[paraphrase, "Which sound, a descending whistle, accompanies the rabbit's dive into the lake?"]]
  clean: [[distractor_close, "Which sound accompanies the rabbit's dive into the lake?"], [distractor_close, "At the instant the cartoon rabbit touches the water beside the sign reading 'NO SWIMMING', what is heard?"]]
- topic: weather_forecast
  answer: "She says Tuesday, but the graphic is labelled Thursday."
  alternatives: ["She gives the temperature in different units from the map.", "She points north while talking about the south.", "She mentions snow while the icon shows sunshine."]
  leak: [[category, "What mix-up of weekdays occurs between the speech and the graphic?"]]
  clean: [[plain, "What mismatch occurs between the speech and the graphic?"], [distractor_close, "During the segment on temperatures, in what way does the forecaster's commentary disagree with the map behind her?"]]
- topic: car_review
  answer: "To let viewers hear the engine without commentary."
  alternatives: ["To read a message on the dashboard.", "To wait for a pedestrian to cross.", "To build up to announcing the price."]
  leak: [[purpose_stated, "Why does the presenter fall silent so that the audience can listen to the motor?"]]
  clean: [[topic_close, "Why does the presenter fall silent after introducing the engine?"], [topic_close, "The music cuts out and the host stops talking for six seconds while the text '4.0 L V8' is displayed. What is the likely reason?"]]
- topic: comedy_sketch
  answer: "The shelf he has just praised collapses behind him."
  alternatives: ["His neighbour enters wearing the same sweater.", "He mispronounces the name of his own town.", "A subtitle translates the dog's bark."]
  leak: [[presupposed, "What triggers the laugh track between his boast and the shot of him picking up the wreckage of the fallen shelf?"]]
  clean: [[topic_close, "What triggers the laugh track after his boast about the shelf?"], [topic_close, "Right after the man declares 'I built it all myself', the audience roars. Which event are they responding to?"]]
- topic: software_tutorial
  answer: "The cursor hovers over the Help menu."
  alternatives: ["The Save dialog opens with a default file name.", "A layer is dragged into the bin.", "The window is minimised to show the desktop."]
  leak: [[stated, "What is happening on screen when the narrator, pointer resting on Help, says 'always save your work'?"]]
  clean: [[distractor_close, "What is happening on screen when the narrator says 'always save your work'?"], [distractor_close, "Which interface event is simultaneous with the spoken advice about choosing a sensible file name?"]]
- topic: wedding_film
  answer: "The vows are heard over footage of the couple getting ready."
  alternatives: ["The vows are heard in sync with the ceremony footage.", "The vows appear only as text on a black screen.", "The vows are read by a friend at the dinner."]
  leak: [[paraphrase, "How are the vows presented in the voice-over that runs across the morning preparations?"]]
  clean: [[distractor_close, "How are the vows from the ceremony presented in the film?"], [distractor_close, "Which statement best describes how the editor combines sound and picture for the ceremony line 'I promise to be patient'?"]]
- topic: makeup_tutorial
  answer: "After the foundation and before the eyeliner."
  alternatives: ["Before any product has been applied.", "After the lipstick, at the very end.", "Between the eyeliner and the lipstick."]
  leak: [[order_stated, "With the foundation done and the eyeliner still to come, she thanks the sponsor. When does this happen?"]]
  clean: [[all_candidates, "She uses foundation, eyeliner and lipstick, and at some point thanks the sponsor. When does this happen?"], [distractor_close, "At which stage does the text 'Use my code for 10% off lipstick' appear?"]]
- topic: street_food
  answer: "He gives a thumbs-up while fanning his mouth."
  alternatives: ["He hands the skewer to the camera operator.", "He counts coins into the vendor's palm.", "He checks a map on his phone."]
  leak: [[stated, "What does the vlogger do, thumb raised and flapping at his lips, as the chilli icons appear?"]]
  clean: [[topic_close, "What does the vlogger do as the chilli icons appear?"], [topic_close, "When the words 'SPICE LEVEL 5' pop up with a sizzling sound effect, which behaviour does the host display?"]]
- topic: safety_video
  answer: "The first shows the wrong lifting technique and the second the right one."
  alternatives: ["The first is filmed by day and the second on the night shift.", "The first features a trainee and the second an animated figure.", "The two show the same take from different angles."]
  leak: [[presupposed, "How does the faulty lift in the first segment relate to its corrected version in the second?"]]
  clean: [[topic_close, "How does the lift in the first segment relate to the one in the second?"], [topic_close, "One warehouse segment ends with a buzzer and the other with a bell. What distinguishes the two lifting demonstrations?"]]
- topic: podcast_clip
  answer: "The guest in the green hoodie, who is off screen at the time."
  alternatives: ["The host, who is leaning into his microphone.", "The producer, speaking from the control booth.", "A caller whose voice comes over the phone line."]
  leak: [[stated, "Who says 'welcome back to my show' when the unseen guest steals the host's line?"]]
  clean: [[distractor_close, "Who says 'welcome back to my show'?"], [distractor_close, "As the host's name card is displayed and the jingle fades, whose voice delivers the opening greeting?"]]
- topic: real_estate_tour
  answer: "Traffic noise that undercuts her claim."
  alternatives: ["Birdsong that supports her claim.", "A piano track that masks all natural sound.", "An echo that reveals how empty the flat is."]
  leak: [[stated, "What is audible when the agent, over the roar of passing lorries, calls the balcony 'so peaceful'?"]]
  clean: [[distractor_close, "What is audible when the agent, facing the trees, calls the balcony 'so peaceful'?"], [distractor_close, "Which description fits the audio during the shot captioned 'Your private garden retreat'?"]]
- topic: movie_trailer
  answer: "The release date appears in white letters on black."
  alternatives: ["The villain removes his mask.", "A helicopter crashes into the bay.", "A child blows out a candle.", "The heroine opens her eyes underwater."]
  leak: [[category, "Which text card coincides with the final drum hit?"]]
  clean: [[common_sense, "Which image coincides with the final drum hit?"], [common_sense, "After the whispered line 'it begins this summer', what is the last thing the trailer shows?"]]
- topic: gardening_show
  answer: "To show the same bed six weeks later."
  alternatives: ["To compare two brands of compost.", "To introduce a viewer's question.", "To point out damage caused by slugs."]
  leak: [[quoted, "Why is the shot captioned 'Same bed, six weeks on' inserted?"]]
  clean: [[distractor_close, "Why is a captioned shot inserted after the remark about compost?"], [distractor_close, "The gardener says 'not every compost is equal', and a harp glissando leads into a new shot. What is that shot for?"]]
- topic: concert_footage
  answer: "The crowd takes over the chorus while the band stops playing."
  alternatives: ["Confetti cannons fire from both sides of the stage.", "The guitarist swaps to another instrument.", "A technician runs on to replace a cable."]
  leak: [[presupposed, "What happens after 'your turn', when only the fans can be heard singing?"]]
  clean: [[topic_close, "What happens after the singer shouts 'your turn'?"], [topic_close, "Which event directly follows the moment the lyrics of the chorus come up on the big screen?"]]
- topic: explainer_video
  answer: "A leaking bucket stands for the loss of purchasing power."
  alternatives: ["An inflating balloon stands for rising prices.", "A treadmill stands for stagnant wages.", "A seesaw stands for supply and demand."]
  leak: [[presupposed, "Which metaphor is used when water drips out of the pail as inflation is defined?"]]
  clean: [[distractor_close, "Which metaphor is used as inflation is defined?"], [distractor_close, "When the narrator says 'prices keep going up', how does the animation illustrate the idea?"]]
- topic: talent_show
  answer: "The judge who was most sceptical is the first to stand."
  alternatives: ["The contestant's microphone stops working.", "The host whispers to the camera backstage.", "The stage lights go out for a moment."]
  leak: [[paraphrase, "What coincides with the high note that brings the doubting judge to his feet ahead of everyone?"]]
  clean: [[topic_close, "What coincides with the high note sung after one judge's doubtful remark?"], [topic_close, "Earlier a judge says 'this song is too big for you'. What happens at the climax of the performance?"]]
- topic: charity_appeal
  answer: "It changes from a slow solo piano to an upbeat full band."
  alternatives: ["It changes from an upbeat band to silence.", "It remains the same soft drone throughout.", "It is replaced by the sound of running water."]
  leak: [[stated, "How does the music develop as the lone piano gives way to a lively band at the new well?"]]
  clean: [[distractor_close, "How does the music develop as the dry field gives way to the new water pump?"], [distractor_close, "Compare the soundtrack before and after the title 'Then the water came'. Which description is correct?"]]
- topic: museum_guide
  answer: "The camera zooms in on a tiny signature in the corner."
  alternatives: ["The camera pans across the visitors' faces.", "The picture dissolves to the building's exterior.", "The camera stays fixed on the curator."]
  leak: [[elimination, "With no pan, no dissolve and no static shot, what does the camera do on 'look closely'?"]]
  clean: [[topic_close, "What does the camera do on the words 'look closely'?"], [topic_close, "As the curator asks 'so how do we know who painted it?', how does the shot change?"]]
- topic: language_lesson
  answer: "It marks the learner's answer as wrong."
  alternatives: ["It signals that the time is up.", "It introduces a new vocabulary word.", "It tells viewers to repeat aloud."]
  leak: [[synonym, "What does the error tone after each incorrect reply indicate?"]]
  clean: [[plain, "What does the tone after certain replies indicate?"], [distractor_close, "A short tone is heard three times while the clock icon and the flashcards are on screen. Based on what follows each time, what is its role?"]]
- topic: home_renovation
  answer: "They discover rotten boards under the carpet."
  alternatives: ["They receive a bill that exceeds the budget.", "They realise that the paint is the wrong shade.", "They lock themselves out of the house."]
  leak: [[stated, "Why does the music turn ominous as the carpet comes up to expose decayed wood?"]]
  clean: [[distractor_close, "Why does the music turn ominous as the budget counter comes up?"], [distractor_close, "The couple say 'we cannot afford any surprises', and a low drone begins. Which development does it accompany?"]]
- topic: space_launch
  answer: "The boosters separate and the control room applauds."
  alternatives: ["The feed freezes and a holding slide appears.", "The host interviews an engineer's family.", "A weather map replaces the live picture."]
  leak: [[presupposed, "What occurs at T+02:30, when staff clap at the sight of the boosters falling away?"]]
  clean: [[topic_close, "What occurs at T+02:30, when the announcer says 'standing by for staging'?"], [topic_close, "Which event coincides with the booster fuel gauge in the overlay reaching its last bar?"]]
- topic: courtroom_drama
  answer: "The flashback shows him at the station, contradicting his testimony."
  alternatives: ["The flashback shows him at home, confirming his testimony.", "The flashback shows only the victim and leaves the matter open.", "The flashback shows his childhood and explains his fear."]
  leak: [[presupposed, "How does the flashback that exposes his lie relate to the line 'I was home all night'?"]]
  clean: [[distractor_close, "How does the flashback that follows relate to the line 'I was home all night'?"], [distractor_close, "Consider the witness's testimony about staying at home and the black-and-white sequence after it. What is their relationship?"]]
- topic: cooking_show
  answer: "The text says 180 degrees while the chef says 200."
  alternatives: ["The text says butter while the chef says oil.", "The text says two eggs while the chef cracks three.", "The text says to chill the dough while the chef bakes it at once."]
  leak: [[category, "How do the caption and the chef disagree about the oven temperature?"]]
  clean: [[plain, "How do the caption and the chef disagree about the recipe?"], [topic_close, "While the chef is standing next to the oven, a recipe card is overlaid. Which discrepancy can an attentive viewer notice?"]]
- topic: pet_training
  answer: "The click comes just as the dog's hindquarters touch the floor."
  alternatives: ["The click comes before the command is spoken.", "The click comes after the treat has been eaten.", "The click comes whenever the dog looks away."]
  leak: [[paraphrase, "How is the click timed so as to mark the very instant of sitting?"]]
  clean: [[common_sense, "How is the click timed in the 'sit' exercise?"], [common_sense, "The trainer says 'timing is everything' and demonstrates three times. When is the clicker heard in relation to the other events?"]]
- topic: travel_vlog
  answer: "She is sitting on her suitcase in an empty bus station."
  alternatives: ["She is watching the sunset from a beach.", "She is bargaining for a scarf.", "She is climbing the steps of a tower."]
  leak: [[stated, "What is she doing during the line 'welcome to paradise', delivered from atop her luggage at the deserted bus terminal?"]]
  clean: [[distractor_close, "What is she doing during the line 'welcome to paradise'?"], [distractor_close, "When the title 'Island Evenings' fades in over ukulele music, in what situation is the vlogger shown?"]]
- topic: news_report
  answer: "To protect the identity of the former employee."
  alternatives: ["To indicate that the passage is a reconstruction.", "To cover a fault in the original recording.", "To imitate the style of the company's adverts."]
  leak: [[purpose_stated, "Why is the voice altered for the ex-worker who must not be recognised?"]]
  clean: [[common_sense, "Why is the voice altered in the passage about the former employee?"], [common_sense, "Between 0:48 and 1:10 the picture is blurred and the speech is lowered in pitch. According to the report, what is the reason?"]]
- topic: craft_video
  answer: "Folding, then cutting, then gluing."
  alternatives: ["Cutting, then folding, then gluing.", "Gluing, then folding, then cutting.", "Folding, then gluing, then cutting."]
  leak: [[order_stated, "In what order does she work, given that she cuts the already folded sheet and saves the glue for last?"]]
  clean: [[all_candidates, "In what order does she carry out the cutting, folding and gluing steps?"], [plain, "Going by the sounds and the hand movements after the title 'Paper Lantern', which sequence of steps is right?"]]
- topic: gaming_stream
  answer: "He whispers in the first attempt and chats casually in the second."
  alternatives: ["He shouts in the first attempt and is silent in the second.", "He reads the chat aloud in both attempts.", "He sings in the first attempt and swears in the second."]
  leak: [[paraphrase, "How does his hushed first run compare with his relaxed, talkative second one?"]]
  clean: [[plain, "How does his speech in the first run compare with that in the second one?"], [distractor_close, "With the chat panel scrolling beside both boss attempts, what can be said about the streamer's commentary in each?"]]
- topic: nature_documentary
  answer: "The music stops and only wingbeats are heard."
  alternatives: ["The orchestra swells to a loud climax.", "The narrator starts listing the bird's prey.", "A choir enters with a wordless melody."]
  leak: [[presupposed, "What happens to the soundtrack in the eagle's dive, before the score resumes?"]]
  clean: [[distractor_close, "What happens to the soundtrack in the eagle's dive, the climax of the hunt?"], [distractor_close, "The orchestra has been building for half a minute when the narrator says 'now'. What is heard next?"]]
- topic: product_review
  answer: "He pours a glass of water over the speaker while it plays."
  alternatives: ["He reads a figure from the manufacturer's leaflet.", "He shows a comment from a subscriber.", "He plays a clip from last year's review."]
  leak: [[presupposed, "How does the host, by drenching the playing speaker, back up the word 'waterproof'?"]]
  clean: [[topic_close, "How does the host back up the word 'waterproof'?"], [topic_close, "After the heading 'Can it survive water?' appears, what evidence does the reviewer offer about the speaker?"]]
- topic: lecture
  answer: "A photograph of her grandmother's farm."
  alternatives: ["A line graph of global wheat yields.", "A quotation in large italic type.", "A blank slide with a single question mark.", "A diagram of a plant cell."]
  leak: [[category, "Which family picture is projected as she says 'the data are clear'?"]]
  clean: [[distractor_close, "Which slide is projected as she says 'the data are clear'?"], [distractor_close, "While the speaker explains that 'harvests have tripled since 1960', what is visible on the screen behind her?"]]
- topic: sports_broadcast
  answer: "The referee signals that the try has been disallowed."
  alternatives: ["The home captain is carried off injured.", "The big screen shows a former player.", "Rain forces the ground staff onto the pitch."]
  leak: [[cause_stated, "What causes the booing that greets the official's ruling of no try?"]]
  clean: [[topic_close, "What causes the booing that follows the video review?"], [topic_close, "The text 'DECISION PENDING' disappears and the crowd noise changes sharply. Which event is shown at that moment?"]]
- topic: advertisement
  answer: "An elderly man hums it while repairing a bicycle."
  alternatives: ["A girl plays it on a school piano.", "It rings out from a phone on a train.", "A marching band performs it in a stadium."]
  leak: [[elimination, "No instrument or device is used the second time. How does the jingle return?"]]
  clean: [[distractor_close, "How does the phone company's jingle return the second time?"], [distractor_close, "The melody from the opening is heard again just before the slogan 'Always within reach'. What is its source in the scene?"]]
- topic: film_scene
  answer: "She says she is fine while crushing a paper cup in her fist."
  alternatives: ["She says she is leaving while taking off her coat.", "She says she is not hungry while eyeing the cake.", "She says she has forgotten him while dialling his number."]
  leak: [[quoted, "How does her behaviour conflict with her words 'I'm fine'?"]]
  clean: [[plain, "How does her behaviour conflict with her words?"], [distractor_close, "In the bakery scene, once the waiter has cleared the plates, which contradiction between dialogue and action can be observed?"]]
- topic: science_demo
  answer: "Both objects land together, producing a single thud."
  alternatives: ["The heavy ball lands first, producing two thuds.", "The light ball bounces out of the frame before the other is released.", "The video cuts away before anything lands."]
  leak: [[presupposed, "What does the trial titled 'Test 2' show, with its one simultaneous impact?"]]
  clean: [[common_sense, "What does the trial titled 'Test 2' show, judging by picture and sound?"], [common_sense, "The teacher holds up two balls and asks 'does weight matter?'. What is seen and heard next?"]]
- topic: interview
  answer: "To illustrate the childhood story he is telling."
  alternatives: ["To advertise his coming tour.", "To hide a cut between two separate answers.", "To introduce the next guest."]
  leak: [[purpose_stated, "Why are old photos depicting the very boyhood events he is recounting laid over his answer?"]]
  clean: [[topic_close, "Why are old photos laid over his answer?"], [topic_close, "After the interviewer asks 'where did it all begin?', the editor inserts several still images. What do they mainly serve to do?"]]
- topic: baby_play
  answer: "put it in mouth"
  alternatives: ["shake the rattle", "throw it", "give to the girl", "stare at it"]
  leak: [[paraphrase, "what did the baby do with the rattle he is chewing on"]]
  clean: [[distractor_close, "what did the baby do with the rattle he is given"], [distractor_close, "what does the baby on the mat do after the girl shake the rattle and pass it over"]]
- topic: dogs
  answer: "wants the food"
  alternatives: ["scared of vacuum", "called by the boy", "going outside", "chasing a shadow"]
  leak: [[cause_stated, "why does the dog follow the lady begging for a bite"]]
  clean: [[topic_close, "why does the dog follow the lady with the plate of food"], [topic_close, "why did the small dog stand on two legs when the man start eating"]]
- topic: beach
  answer: "run back"
  alternatives: ["dive in", "sit down", "fill the bucket"]
  leak: [[synonym, "what did the boy do as he fled up the beach from the wave"]]
  clean: [[plain, "what did the boy do as the wave came up the beach"], [other_sense, "what does the boy with sand on his back do when the water touch his feet"]]
- topic: birthday
  answer: "wipe his face"
  alternatives: ["cut the cake", "take his hat", "lift him up", "light the candle"]
  leak: [[purpose_stated, "why did the lady come with tissue and clean the boy s cheeks"]]
  clean: [[distractor_close, "why did the lady come over to the boy and the cake"], [distractor_close, "why does the woman in black reach across the cake after everyone finish singing"]]
- topic: cats
  answer: "jumps into the box"
  alternatives: ["walks past", "sleeps on rug", "scratches the sofa"]
  leak: [[presupposed, "what does the cat do just before it peeks out from inside the box it leapt in"]]
  clean: [[topic_close, "what does the cat do after the man puts down the box"], [topic_close, "how did the cat respond to the empty cardboard box"]]
- topic: siblings
  answer: "hug him"
  alternatives: ["snatch the car", "call mum", "cry too", "leave the room"]
  leak: [[synonym, "what did the girl do when she cuddled her crying brother"]]
  clean: [[distractor_close, "what did the girl do when she saw her crying brother"], [distractor_close, "how does the older girl react after the boy start to cry over the toy car"]]
- topic: swimming
  answer: "arm floats"
  alternatives: ["a kickboard", "held by lady", "rubber ring", "pool noodle"]
  leak: [[paraphrase, "how does the girl with inflatable bands on her arms stay up in the water"]]
  clean: [[topic_close, "how does the girl stay afloat in the water"], [other_role, "what keeps the girl from sinking while she wave her arms"]]
- topic: zoo
  answer: "to see better"
  alternatives: ["his legs are tired", "ground is muddy", "afraid of the lion", "pose for picture"]
  leak: [[purpose_stated, "why was the boy lifted for a clearer view of the lion"]]
  clean: [[distractor_close, "why was the boy lifted when the lion got up"], [distractor_close, "why did the man carry the boy after the lion roar and walk towards the glass"]]
- topic: snow
  answer: "pulled by the man"
  alternatives: ["slides down hill", "pulled by dog", "pushing with feet"]
  leak: [[synonym, "how does the sled the man is towing move"]]
  clean: [[distractor_close, "how does the sled on the hill move"], [distractor_close, "how did the two kids on the sled get from the top of the hill to the trees"]]
- topic: bath_time
  answer: "dry the dog"
  alternatives: ["cover the floor", "hang it up", "wipe the mirror", "play tug"]
  leak: [[purpose_stated, "why did the man take a towel and rub the water off the dog"]]
  clean: [[topic_close, "why did the man take a towel after washing the dog"], [topic_close, "why does the man reach for the blue towel when the dog climb out the tub"]]
- topic: playground
  answer: "twice"
  alternatives: ["once", "three times", "five times"]
  leak: [[stated, "how many times did the girl slide if her second go was the last"]]
  clean: [[other_sense, "how many times did the girl slide once the boy had left"], [other_number, "how many times does the smallest of the three kids go down"]]
- topic: home_music
  answer: "dance"
  alternatives: ["fall asleep", "keep eating", "crawl away", "point at window"]
  leak: [[paraphrase, "what does the toddler do bopping and swaying to the beat"]]
  clean: [[common_sense, "what does the toddler do when the music starts"], [common_sense, "how did the baby in white react to the man playing a fast song on guitar"]]
- topic: farm_visit
  answer: "eggs"
  alternatives: ["apples", "flowers", "kittens", "stones"]
  leak: [[defined, "what is in the basket that the hens just laid"]]
  clean: [[topic_close, "what is in the basket the girl carries past the hens"], [topic_close, "what did the child show the camera after coming from the chicken house"]]
- topic: cycling
  answer: "shoe came off"
  alternatives: ["bike chain broke", "reached the road", "wait for dad", "saw a dog"]
  leak: [[cause_stated, "why did the boy stop the bike after losing his shoe"]]
  clean: [[distractor_close, "why did the boy stop the bike after the corner"], [distractor_close, "why does the boy get off and look down beside the bike pedals"]]
- topic: christmas
  answer: "hang the star"
  alternatives: ["reach the cookies", "look outside", "get away from dog"]
  leak: [[purpose_stated, "why did the girl climb on a chair putting the star up on the tree"]]
  clean: [[topic_close, "why did the girl climb on a chair next to the christmas tree"], [topic_close, "why is the girl standing on the stool while the family decorate"]]
- topic: car_ride
  answer: "the grandmother"
  alternatives: ["the man", "teenage boy", "lady in sunglasses"]
  leak: [[synonym, "who is driving when granny is at the wheel"]]
  clean: [[topic_close, "who is driving on the way to grandma s house"], [plain, "who is at the wheel while the kids sing in the back"]]
- topic: baking
  answer: "licks the spoon"
  alternatives: ["opens the oven", "washes hands", "cracks an egg", "takes off apron"]
  leak: [[presupposed, "what does the boy do with his tongue on the spoon after the tray is filled"]]
  clean: [[distractor_close, "what does the boy do after the oven tray is filled"], [distractor_close, "what did the boy do next when the lady said the oven is hot enough"]]
- topic: park
  answer: "fly the kite"
  alternatives: ["catch the bus", "race his sister", "escape a bee", "get ice cream"]
  leak: [[purpose_stated, "why is the boy running to get his kite in the air"]]
  clean: [[topic_close, "why is the boy running after the man hands him the kite"], [topic_close, "why does the kid holding a string run across the field"]]
- topic: parrots
  answer: "on her shoulder"
  alternatives: ["on the cage", "on the lamp", "on the floor", "on the tv"]
  leak: [[category, "which part of the lady did the bird land on"]]
  clean: [[distractor_close, "where did the bird land after the cage was opened"], [distractor_close, "where is the parrot when the lady is cleaning its cage"]]
- topic: school_show
  answer: "forgot the steps"
  alternatives: ["part of the dance", "shoe untied", "saw her parents"]
  leak: [[cause_stated, "why did the girl who cant remember the moves stand still"]]
  clean: [[distractor_close, "why did the girl stand still in the middle of the dance"], [distractor_close, "why does the dancer on the left stop when the other dancers turn around"]]
- topic: garden
  answer: "smell it"
  alternatives: ["pluck the flower", "step on it", "water it", "point at it"]
  leak: [[synonym, "what did the toddler do when she sniffed the flower"]]
  clean: [[distractor_close, "what did the toddler do when she found the flower"], [distractor_close, "what does the little girl do after squatting in front of the yellow flower"]]
- topic: restaurant
  answer: "drawing"
  alternatives: ["eating noodles", "reading menu", "drinking juice", "napping"]
  leak: [[paraphrase, "what is the boy doing with crayons making a picture at the table"]]
  clean: [[distractor_close, "what is the boy doing at the table while the adults eat noodles"], [distractor_close, "what was the child doing when the waiter brought the bowls"]]
- topic: camping
  answer: "roast marshmallow"
  alternatives: ["sword fight", "draw in dirt", "help them walk"]
  leak: [[purpose_stated, "why are the kids holding sticks with marshmallows toasting on the end"]]
  clean: [[common_sense, "why are the kids holding sticks near the campfire"], [common_sense, "why did the man give each child a long stick after lighting the fire"]]
- topic: aquarium
  answer: "excited"
  alternatives: ["scared", "bored", "confused", "upset"]
  leak: [[synonym, "how does the thrilled boy feel about the shark"]]
  clean: [[distractor_close, "how does the boy feel about the shark"], [distractor_close, "what is the kid s emotion when the big shark show its teeth right above him"]]
- topic: bedtime
  answer: "cover with blanket"
  alternatives: ["open the curtain", "take a selfie", "change his socks", "fold clothes"]
  leak: [[paraphrase, "what did the man do as he tucked the blanket over the sleeping boy"]]
  clean: [[common_sense, "what did the man do after he laid the sleeping boy on the bed"], [common_sense, "what does the father do once the child close his eyes"]]
- topic: football
  answer: "scored a goal"
  alternatives: ["stretching", "asking for water", "taking off shirt"]
  leak: [[cause_stated, "why did the girl raise both arms after her shot went in the net"]]
  clean: [[topic_close, "why did the girl raise both arms after her shot"], [topic_close, "why does the player number 7 put her hands up near the goal"]]
- topic: small_pets
  answer: "lettuce"
  alternatives: ["carrot", "apple", "pellets", "banana"]
  leak: [[category, "which green leaf does the girl feed the rabbit"]]
  clean: [[distractor_close, "what does the girl feed the rabbit"], [distractor_close, "what is the bunny nibbling next to the child in the orange top"]]
- topic: rainy_day
  answer: "use as walking stick"
  alternatives: ["block the rain", "hide from camera", "give to the lady"]
  leak: [[paraphrase, "why does the boy have the closed umbrella he leans on like a cane"]]
  clean: [[distractor_close, "why does the boy have the umbrella"], [distractor_close, "why did the boy in raincoat take the umbrella from the stand before going out"]]
- topic: crafts
  answer: "roll it flat"
  alternatives: ["throw it", "smell it", "put back in tub", "stick on wall"]
  leak: [[presupposed, "what does the girl do to the dough that she flattens with the pin"]]
  clean: [[topic_close, "what does the girl do to the dough after asking for the rolling pin"], [other_sense, "what did the kid do with the play dough lying on the flat board"]]
- topic: duck_pond
  answer: "swim away"
  alternatives: ["fly off", "come closer", "dive under"]
  leak: [[elimination, "the ducks dont fly or dive or approach so what do they do when the boy shouts"]]
  clean: [[plain, "what do the ducks do when the boy shouts"], [other_subject, "how did the ducks react as the girl came closer to the edge and her hat flew off"]]
- topic: horses
  answer: "brush"
  alternatives: ["saddle", "bucket", "rope", "hay"]
  leak: [[stated, "what is the girl holding while brushing the horse"]]
  clean: [[distractor_close, "what is the girl holding before riding the horse"], [distractor_close, "what did the child pick up after the man said time to saddle up"]]
- topic: feeding
  answer: "finished the milk"
  alternatives: ["distracted by tv", "has hiccups", "wants the toy"]
  leak: [[cause_stated, "why did the baby let go of the bottle he had drunk empty"]]
  clean: [[topic_close, "why did the baby let go of the milk bottle"], [topic_close, "why does the baby push the bottle after drinking milk for some time"]]
- topic: trampoline
  answer: "backflip"
  alternatives: ["star jump", "cartwheel", "splits", "handstand"]
  leak: [[defined, "what move is it when the teen somersaults backwards in the air"]]
  clean: [[other_sense, "what move does the teen at the back do"], [plain, "what trick did the tall girl show after the small ones got off the trampoline"]]
- topic: shopping
  answer: "put it back"
  alternatives: ["pay for the candy", "open the candy", "hide it", "show the cashier"]
  leak: [[synonym, "what did the boy do with the candy he returned to the shelf"]]
  clean: [[distractor_close, "what did the boy do with the candy he took from the shelf"], [distractor_close, "what does the kid holding candy do when they get to the paying counter"]]
- topic: dogs
  answer: "the smaller dog"
  alternatives: ["the big dog", "the boy", "the cat"]
  leak: [[presupposed, "who gets the frisbee first when the little pup beats everyone to it"]]
  clean: [[distractor_close, "who gets the frisbee first after the big dog barks"], [all_candidates, "out of the two dogs the boy and the cat who reach the frisbee first"]]
- topic: building_blocks
  answer: "clap"
  alternatives: ["add another block", "knock the tower", "lie down", "drink water"]
  leak: [[synonym, "what does the applauding baby do when the tower is done"]]
  clean: [[distractor_close, "what does the baby do when the block tower gets tall"], [distractor_close, "what did the baby do after watching the lady add a block on top"]]
- topic: haircut
  answer: "keep hair off clothes"
  alternatives: ["playing superhero", "feeling cold", "about to eat"]
  leak: [[purpose_stated, "why is the boy wearing a cape so the clippings dont land on his shirt"]]
  clean: [[common_sense, "why is the boy wearing a cape while the lady combs his hair"], [common_sense, "why did the mum tie a cloth round the child s neck before getting the clippers"]]
- topic: hiking
  answer: "step on the stones"
  alternatives: ["walk over bridge", "wade through", "carried by dad", "jump across"]
  leak: [[stated, "how did the kids cross the stream going from stone to stone"]]
  clean: [[plain, "how did the kids cross the stream"], [topic_close, "how do the two girls get to other side of the stony creek"]]
- topic: first_steps
  answer: "gets up again"
  alternatives: ["cries", "lies there", "crawls to the lady"]
  leak: [[paraphrase, "what does the baby do after falling that has him straight back on his feet"]]
  clean: [[distractor_close, "what does the baby do after falling"], [distractor_close, "how did the toddler react when he fell hard on his bottom in front of the lady"]]
- topic: train_trip
  answer: "look out the window"
  alternatives: ["reach the luggage", "let man pass", "find her doll", "stretch legs"]
  leak: [[purpose_stated, "why did the girl kneel on the seat to watch the view outside"]]
  clean: [[topic_close, "why did the girl kneel on the window seat"], [topic_close, "why does the child by the window get up when the train leave the tunnel"]]
- topic: grandparents
  answer: "playing cards"
  alternatives: ["watching tv", "peeling beans", "knitting", "doing puzzle"]
  leak: [[presupposed, "what are the old man and boy doing when the boy deals and lays down an ace"]]
  clean: [[distractor_close, "what are the old man and boy doing in front of the tv"], [other_sense, "what is grandpa doing with the boy while the radio is playing"]]
- topic: fairground
  answer: "let go of balloon"
  alternatives: ["ride is too fast", "dropped ice cream", "scared of clown"]
  leak: [[cause_stated, "why is the girl crying as her balloon floats off"]]
  clean: [[distractor_close, "why is the girl crying as the clown walks by"], [distractor_close, "why did the kid start to cry a bit after meeting the clown at the gate"]]
- topic: cats
  answer: "chase the red dot"
  alternatives: ["hear the doorbell", "go to litter box", "avoid the baby"]
  leak: [[purpose_stated, "why does the cat dash across the room after the laser spot"]]
  clean: [[topic_close, "why does the cat dash across the room after the boy picks up the laser pointer"], [plain, "why did the cat suddenly run"]]
- topic: skating
  answer: "help her up"
  alternatives: ["laugh at her", "skate on", "film her", "fall too"]
  leak: [[paraphrase, "what did the boy do pulling the fallen girl to her feet"]]
  clean: [[common_sense, "what did the boy do after the girl fell"], [common_sense, "how does the brother respond when the girl on the ice hold out her hand"]]
- topic: picnic
  answer: "left hand"
  alternatives: ["right hand", "both hands", "no hands"]
  leak: [[elimination, "how does the boy hold the melon in one hand with his right one in his pocket"]]
  clean: [[other_sense, "how does the boy on the right hold the melon"], [other_sense, "which hand does the kid use for the last slice that is left"]]
- topic: wedding
  answer: "sits on the floor"
  alternatives: ["gives the ring", "walks to the bride", "waves", "runs outside"]
  leak: [[synonym, "what does the ring boy do when he plops down on the ground halfway"]]
  clean: [[distractor_close, "what does the ring boy do when he is halfway"], [distractor_close, "what did the small boy carrying the ring pillow do after the bride called him"]]
- topic: baby_play
  answer: "playing peekaboo"
  alternatives: ["sneezing", "crying", "sun in eyes", "washing face"]
  leak: [[stated, "why does the lady cover her face in the peekaboo game"]]
  clean: [[common_sense, "why does the lady cover her face in front of the baby"], [common_sense, "why did the mother put hands over her face and open them again several times"]]
- topic: bubbles
  answer: "spilled it"
  alternatives: ["blew more bubbles", "closed the lid", "gave it to the boy"]
  leak: [[paraphrase, "what did the girl do with the bubble soap that she tipped all over the ground"]]
  clean: [[distractor_close, "what did the girl do with the bubble soap at the end"], [distractor_close, "what happen with the bottle after the girl blew her first bubbles"]]
- topic: chores
  answer: "copying the man"
  alternatives: ["clean the spill", "get ball from under sofa", "pretend horse"]
  leak: [[synonym, "why does the toddler imitating his dad take the broom"]]
  clean: [[distractor_close, "why does the toddler take the broom after the cereal spill"], [distractor_close, "why did the little boy fetch the broom from the cleaning cupboard"]]
- topic: fishing
  answer: "reel in the line"
  alternatives: ["eat a snack", "put on hat", "call the dog", "sit back down"]
  leak: [[paraphrase, "what did the boy do winding the handle to bring the line back"]]
  clean: [[topic_close, "what did the boy do when the fishing line moved"], [topic_close, "what does the kid with the rod do after the float go under"]]
- topic: dressing_up
  answer: "too big"
  alternatives: ["wet", "wrong feet", "itchy", "sister wants them"]
  leak: [[synonym, "why did the girl take off the oversized boots"]]
  clean: [[plain, "why did the girl take off the purple boots"], [other_role, "why does the girl remove the boots in front of the big mirror"]]
- topic: dogs
  answer: "nothing"
  alternatives: ["runs to the door", "barks", "hides", "wags tail"]
  leak: [[paraphrase, "what does the dog that never stirs do when the doorbell rings"]]
  clean: [[distractor_close, "what does the dog do when the doorbell rings"], [distractor_close, "what did the dog do after someone knock on the door and the kids shout daddy"]]
- topic: boat_trip
  answer: "for safety"
  alternatives: ["for fashion", "to keep warm", "to match friends"]
  leak: [[purpose_stated, "why are the kids wearing vests that protect them from drowning"]]
  clean: [[common_sense, "why are the kids wearing orange vests on the boat"], [common_sense, "why did the man buckle a jacket on each child before they start rowing"]]
- topic: sound_source
  answer: "Keyboard"
  alternatives: ["Clock", "Rain", "Knitting needles", "Heels"]
  leak: [[presupposed, "What makes the clicking as the person types?"]]
  clean: [[topic_close, "What makes the clicking in the office?"], [topic_close, "After the computer's start-up chime, a rapid tapping is heard. Identify its source."]]
- topic: sound_source
  answer: "Fireworks"
  alternatives: ["Thunder", "Gunfire", "A drum", "A slammed door"]
  leak: [[synonym, "What causes the boom during the pyrotechnic rockets' bursts?"]]
  clean: [[distractor_close, "What causes the boom during the rain?"], [distractor_close, "Wind and heavy rain are audible throughout. What is the loud event at 6 s?"]]
- topic: speaker_role
  answer: "Student"
  alternatives: ["Teacher", "Librarian", "Coach", "Caretaker"]
  leak: [[synonym, "Who is the pupil explaining the equation most likely to be?"]]
  clean: [[distractor_close, "Who is the person explaining the equation most likely to be?"], [distractor_close, "What is the role of the voice that says 'please open your books'?"]]
- topic: speaker_mood
  answer: "happy"
  alternatives: ["neutral", "disgusted", "sad", "afraid"]
  leak: [[category, "Which positive emotion does the speaker express?"]]
  clean: [[topic_close, "Which emotion does the speaker express about the birthday party?"], [topic_close, "Ignoring the words 'we won the prize', what does the tone of voice convey?"]]
- topic: sarcasm
  answer: "Exaggerated praise for a trivial act"
  alternatives: ["Understating a disaster", "Feigning ignorance", "Mimicking the other's accent"]
  leak: [[paraphrase, "How is the sarcasm made when she hails him as a hero merely for washing one cup?"]]
  clean: [[plain, "How is the sarcasm made when she replies to him about the cup?"], [distractor_close, "The speakers have been discussing a flooded basement. Which device makes the final remark sarcastic?"]]
- topic: word_stress
  answer: "Someone else took it"
  alternatives: ["He took something else", "He only borrowed it", "He took it on another day"]
  leak: [[presupposed, "What is implied by stressing 'he' in 'he didn't take it', which shifts the blame to another person?"]]
  clean: [[plain, "What is implied by the stress in 'he didn't take it on Monday'?"], [distractor_close, "In the exchange about borrowing a ladder, what does the emphasis in the reply suggest?"]]
- topic: phonemes
  answer: "/iː/"
  alternatives: ["/ɪ/", "/æ/", "/uː/", "/ə/"]
  leak: [[defined, "Which vowel, the long 'ee' of 'see', is sustained?"]]
  clean: [[plain, "Which vowel is sustained?"], [plain, "Select the IPA symbol for the vowel in the nonsense word that follows 'now you see'."]]
- topic: chords
  answer: "G7"
  alternatives: ["Cmaj7", "Dm7", "Em", "F"]
  leak: [[defined, "Which chord, made of G, B, D and F, comes at 12.5 s?"]]
  clean: [[plain, "Which chord comes at 12.5 s?"], [common_sense, "What does the pianist play just before the final C chord?"]]
- topic: tempo
  answer: "72"
  alternatives: ["96", "128", "140", "174"]
  leak: [[bound, "What is the BPM of this track, which stays under 80?"]]
  clean: [[distractor_close, "What is the BPM of this club remix?"], [other_number, "Estimate the beats per minute of this 128 kbps recording."]]
- topic: genre
  answer: "Flamenco"
  alternatives: ["Bluegrass", "Tango", "Bossa nova", "Klezmer"]
  leak: [[defined, "Which style is this traditional Andalusian song and dance?"]]
  clean: [[topic_close, "Which style is this piece for guitar and handclaps?"], [topic_close, "The announcer introduces the band in Spanish. What kind of music do they play?"]]
- topic: time_spans
  answer: "[7.8, 9.9]"
  alternatives: ["[0.3, 2.0]", "[2.5, 4.1]", "[4.6, 6.8]"]
  leak: [[position, "In which interval is the cry that ends this ten-second clip?"]]
  clean: [[plain, "In which interval is the cry in this ten-second clip?"], [other_number, "Locate the baby's cry, giving the onset and offset to within 0.3 s."]]
- topic: sound_counts
  answer: "1"
  alternatives: ["0", "2", "3", "4"]
  leak: [[synonym, "How many times is the rooster's lone crow heard?"]]
  clean: [[plain, "How many times is the rooster's crow heard?"], [other_number, "While the two farmers talk, how often does a rooster crow?"]]
- topic: instruments
  answer: "Bagpipes"
  alternatives: ["Banjo", "Sitar", "Harmonica", "Xylophone"]
  leak: [[presupposed, "Which instrument is the piper sounding by squeezing the bag?"]]
  clean: [[topic_close, "Which instrument is playing the Scottish tune?"], [topic_close, "What leads the melody in this recording from a Highland festival?"]]
- topic: acoustic_scene
  answer: "Subway platform"
  alternatives: ["Library", "Beach", "Restaurant", "Farm"]
  leak: [[synonym, "Where are the speakers standing as they wait underground for the metro?"]]
  clean: [[distractor_close, "Where are the speakers standing as they discuss overdue books?"], [distractor_close, "A woman asks her friend to keep his voice down. Which setting does the ambience suggest?"]]
- topic: speaker_counts
  answer: "4"
  alternatives: ["1", "2", "3", "6"]
  leak: [[defined, "How many singers are in this barbershop quartet?"]]
  clean: [[plain, "How many singers are in this vocal group?"], [other_number, "How many voices can be told apart in verse 2?"]]
- topic: meter
  answer: "Swing"
  alternatives: ["Straight", "Free time", "Polyrhythmic"]
  leak: [[stated, "What rhythmic feel do the swung eighths have?"]]
  clean: [[common_sense, "What rhythmic feel does the big band's drummer use?"], [common_sense, "Describe the feel of the ride cymbal pattern in this jazz excerpt."]]
- topic: animal_sounds
  answer: "Parrot"
  alternatives: ["Cat", "Baby", "Goat", "Violin"]
  leak: [[category, "Which bird is making the meowing sound?"]]
  clean: [[distractor_close, "What is making the meowing sound?"], [distractor_close, "After the owner calls 'here, kitty', what is it that answers?"]]
- topic: intonation
  answer: "A question"
  alternatives: ["A command", "A statement", "An exclamation"]
  leak: [[presupposed, "What kind of utterance is 'you're leaving' as she asks it?"]]
  clean: [[plain, "What kind of utterance is 'you're leaving' as she says it?"], [other_role, "To answer this question, attend only to the pitch. What sentence type is the last utterance?"]]
- topic: dynamics
  answer: "pp"
  alternatives: ["mp", "mf", "f", "ff"]
  leak: [[defined, "Which marking suits the extremely soft opening?"]]
  clean: [[plain, "Which marking suits the opening?"], [distractor_close, "At what dynamic level do the trombones and timpani make their entrance?"]]
- topic: speaker_intent
  answer: "Decline the invitation"
  alternatives: ["Ask for directions", "Borrow money", "Report a fault"]
  leak: [[paraphrase, "What does she mean to do by turning down the offer to come to dinner?"]]
  clean: [[topic_close, "What does she mean to do with her reply to the dinner invitation?"], [topic_close, "The voicemail begins 'thanks for inviting me'. What is its main aim?"]]
- topic: languages
  answer: "Korean"
  alternatives: ["Japanese", "Mandarin", "Thai", "Vietnamese"]
  leak: [[stated, "Which language does the speaker switch to when she slips into her native Korean?"]]
  clean: [[distractor_close, "Which language does the speaker switch to when she orders sushi?"], [distractor_close, "In what language is the announcement for the flight to Tokyo made?"]]
- topic: audio_effects
  answer: "Played backwards"
  alternatives: ["Sped up", "Slowed down", "Low-pass filtered"]
  leak: [[synonym, "How was the reversed cymbal sample processed?"]]
  clean: [[plain, "How was the cymbal sample processed?"], [other_sense, "In the slow section, what has been done to the backing vocal?"]]
- topic: machines
  answer: "Washing machine"
  alternatives: ["Vacuum cleaner", "Printer", "Coffee grinder", "Hair dryer"]
  leak: [[defined, "Which appliance is rinsing and spinning the clothes?"]]
  clean: [[topic_close, "Which appliance is running while they argue about the laundry?"], [topic_close, "Someone asks where the clean socks are. What is humming in the background?"]]
- topic: human_sounds
  answer: "Snoring"
  alternatives: ["Whistling", "Chewing", "Humming", "Gargling"]
  leak: [[defined, "What is the rattling breath that the man makes in his sleep?"]]
  clean: [[topic_close, "What sound does the man make after saying good night?"], [topic_close, "Which bodily sound is heard in this bedroom recording?"]]
- topic: disfluency
  answer: "After 'because'"
  alternatives: ["After 'I'", "After 'left'", "After 'late'"]
  leak: [[typography, "Where is the pause in 'I left because ... it was late'?"]]
  clean: [[all_candidates, "Where is the pause in 'I left because it was late'?"], [distractor_close, "In the sentence about being late, at which point does the speaker hesitate longest?"]]
- topic: keys_and_intervals
  answer: "Up a whole tone"
  alternatives: ["Up a semitone", "Down a third", "Up a fourth", "No change"]
  leak: [[arithmetic, "How does the key shift when the song moves from C up to D?"]]
  clean: [[plain, "How does the key shift, if at all, when the song moves to the last chorus?"], [other_sense, "Taking the whole song into account, how does the key of the fourth verse compare with the first?"]]
- topic: sound_order
  answer: "Door, footsteps, phone"
  alternatives: ["Phone, footsteps, door", "Footsteps, door, phone", "Door, phone, footsteps"]
  leak: [[order_stated, "A door opens, then steps are heard until a phone rings. What is the order of the sounds?"]]
  clean: [[all_candidates, "Put these in the order heard: footsteps, phone, door."], [plain, "What is the order of the three sounds in the hallway?"]]
- topic: singing
  answer: "Vibrato"
  alternatives: ["Falsetto", "Growl", "Yodel", "Vocal fry"]
  leak: [[defined, "Which technique makes the held note waver regularly in pitch?"]]
  clean: [[common_sense, "Which technique does the opera singer use on the held note?"], [common_sense, "What vocal effect colours the long final syllable of the aria?"]]
- topic: song_structure
  answer: "ABA"
  alternatives: ["AABB", "ABAC", "ABCD", "AAAA"]
  leak: [[defined, "What is the form of this piece, which has a theme, a contrasting middle and then the theme again?"]]
  clean: [[plain, "What is the form of this piece?"], [other_role, "Calling the opening theme A and any new material B, C and so on, how is this minuet laid out?"]]
- topic: weather_sounds
  answer: "Snow"
  alternatives: ["Gravel", "Wood", "Leaves", "Tiles"]
  leak: [[category, "On what frozen surface is the person walking?"]]
  clean: [[distractor_close, "On what surface is the person walking through the autumn forest?"], [distractor_close, "With branches rustling overhead, what is underfoot?"]]
- topic: speaker_comparison
  answer: "The second speaker"
  alternatives: ["The first speaker", "The third speaker", "They are equally loud"]
  leak: [[stated, "Who is loudest, with the second voice drowning out the other two?"]]
  clean: [[other_role, "Who is loudest after the first speaker mentions the noise?"], [other_sense, "Over this thirty-second exchange, which of the speakers has the highest volume?"]]
- topic: sports_sounds
  answer: "Whistle"
  alternatives: ["Horn", "Bell", "Gunshot", "Shout"]
  leak: [[stated, "What signal is heard when the referee whistles for the start?"]]
  clean: [[common_sense, "What signal is heard when the referee starts the match?"], [common_sense, "Which sound brings play to a stop in this football recording?"]]
- topic: music_mood
  answer: "Eerie"
  alternatives: ["Cheerful", "Romantic", "Heroic", "Soothing"]
  leak: [[synonym, "How does the creepy music-box version of the children's song feel?"]]
  clean: [[distractor_close, "How does the music-box version of the children's song feel?"], [distractor_close, "What atmosphere is created by this arrangement of a well-known birthday tune?"]]
- topic: spatial_audio
  answer: "Approaching"
  alternatives: ["Receding", "Stationary", "Circling"]
  leak: [[synonym, "How is the helicopter moving as it draws ever nearer?"]]
  clean: [[plain, "How is the helicopter moving relative to the listener?"], [other_subject, "While footsteps approach the microphone, what is the helicopter doing?"]]
- topic: alarms
  answer: "Ice cream van"
  alternatives: ["Ambulance", "Police car", "Fire engine"]
  leak: [[elimination, "It is not an emergency vehicle. What passes by?"]]
  clean: [[distractor_close, "What passes by after someone shouts 'call a doctor'?"], [distractor_close, "Which vehicle's signal is heard outside the hospital?"]]
- topic: transcription
  answer: "fifteen"
  alternatives: ["fifty", "sixteen", "sixty", "thirteen"]
  leak: [[notation, "Which number does the cashier say when asking for $15?"]]
  clean: [[plain, "Which number does the cashier say when asking for payment?"], [distractor_close, "The customer asks 'was that fifty?'. What had the cashier in fact said?"]]
- topic: transcription
  answer: "Thursday"
  alternatives: ["Monday", "Tuesday", "Friday", "Sunday"]
  leak: [[defined, "To which day, the one after Wednesday, is the meeting moved?"]]
  clean: [[plain, "To which day is the meeting moved?"], [distractor_close, "One speaker first suggests Friday. Which day do they finally agree on?"]]
- topic: drums
  answer: "2 and 4"
  alternatives: ["1 and 3", "Only 3", "All four", "Only 1"]
  leak: [[paraphrase, "On which beats does the snare fall as it marks just the even-numbered ones?"]]
  clean: [[common_sense, "On which beats does the snare fall in this rock groove?"], [other_number, "In bars 1 to 3, where in the bar are the handclaps?"]]
- topic: playing_technique
  answer: "Pizzicato"
  alternatives: ["Legato bowing", "Tremolo", "Col legno", "Harmonics"]
  leak: [[defined, "Which technique do the violins use as they pluck the theme?"]]
  clean: [[plain, "Which technique do the violins use as they play the theme?"], [distractor_close, "Following the smooth, bowed cello introduction, how do the violas play?"]]
- topic: music_era
  answer: "Baroque"
  alternatives: ["Romantic", "Medieval", "Minimalist", "Impressionist"]
  leak: [[defined, "To which period does this concerto of 1720 belong?"]]
  clean: [[topic_close, "To which period does this harpsichord concerto belong?"], [topic_close, "Considering the counterpoint and the ornaments, which style is the piece written in?"]]
- topic: speaker_mood
  answer: "Calm to angry"
  alternatives: ["Angry to calm", "Sad to cheerful", "Nervous throughout"]
  leak: [[paraphrase, "How does the initially composed man's mood change as he loses his temper?"]]
  clean: [[plain, "How does the man's mood change over the call?"], [topic_close, "What happens to the customer's emotional state after he is put on hold a second time?"]]
- topic: speaker_role
  answer: "Tour guide"
  alternatives: ["Pilot", "Auctioneer", "Priest", "Sports commentator"]
  leak: [[defined, "What is the job of the woman who is leading sightseers round the castle?"]]
  clean: [[topic_close, "What is the job of the woman who is talking about the castle?"], [topic_close, "Infer the profession of the speaker who says 'on your left is the old town'."]]
- topic: water_sounds
  answer: "Pouring into a glass"
  alternatives: ["Ocean waves", "Flushing", "Boiling", "Dripping tap"]
  leak: [[presupposed, "What is the water sound heard as the tumbler is being filled from a jug?"]]
  clean: [[distractor_close, "What is the water sound heard along with the seagulls?"], [distractor_close, "In this recording from a seaside terrace, which liquid sound is in the foreground?"]]
- topic: voice_quality
  answer: "Whispered"
  alternatives: ["Shouted", "Sung", "Spoken normally"]
  leak: [[paraphrase, "How is the secret delivered in that hushed, voiceless breath?"]]
  clean: [[common_sense, "How is the line 'it's a secret' delivered?"], [common_sense, "In what manner does she speak after mentioning that the baby is asleep?"]]
- topic: voice_quality
  answer: "Synthetic voice"
  alternatives: ["Live human", "Human over a telephone", "Human through a megaphone"]
  leak: [[synonym, "What kind of voice is the text-to-speech output that says 'I am a real person'?"]]
  clean: [[distractor_close, "What kind of voice says 'I am a real person'?"], [distractor_close, "What best describes the voice that reads out a telephone number?"]]
- topic: pitch
  answer: "A4"
  alternatives: ["C4", "E4", "G3", "D5"]
  leak: [[defined, "Which note is the 440 Hz tone?"]]
  clean: [[common_sense, "Which note does the oboe give before the concert?"], [other_number, "Name the pitch that is sustained for 4 seconds."]]
- topic: sound_absence
  answer: "Birdsong"
  alternatives: ["Traffic", "Speech", "Wind", "Barking"]
  leak: [[elimination, "Cars, voices, gusts and a dog can all be heard. Which sound is absent?"]]
  clean: [[plain, "Which sound is absent from the park recording?"], [topic_close, "The speaker says she came to watch birds. Which of these cannot be heard at any point?"]]
- topic: sarcasm
  answer: "The woman"
  alternatives: ["The man", "Both", "Neither"]
  leak: [[stated, "Who is being sarcastic when she mocks his earnest suggestion?"]]
  clean: [[all_candidates, "A man and a woman discuss a suggestion. Who, if anyone, is being sarcastic?"], [distractor_close, "In the dialogue that opens with the man saying 'wonderful', who uses sarcasm?"]]
- topic: lyrics
  answer: "Leaving home"
  alternatives: ["A summer romance", "Getting rich", "A storm at sea"]
  leak: [[paraphrase, "What is the theme of this song about moving out of the family house?"]]
  clean: [[distractor_close, "What is the theme of this song in sea shanty style?"], [distractor_close, "Waves are heard under the first verse. What are the lyrics mainly about?"]]
- topic: word_stress
  answer: "Noun"
  alternatives: ["Verb", "Adjective", "Adverb"]
  leak: [[defined, "As which part of speech is 'present' said, here meaning a gift?"]]
  clean: [[plain, "As which part of speech is 'present' said, going by the stress?"], [other_role, "The speaker lists three verbs and then one more word. Which word class does its stress pattern indicate?"]]
- topic: time_spans
  answer: "The piano"
  alternatives: ["The flute", "The guitar", "All last equally long"]
  leak: [[presupposed, "Which instrument plays longest, given that the piano starts first and carries on after the others stop?"]]
  clean: [[all_candidates, "Of the piano, the flute and the guitar, which plays longest?"], [distractor_close, "In this arrangement of a flute sonata, which instrument is heard for the most time?"]]
- topic: materials
  answer: "Metal"
  alternatives: ["Glass", "Wood", "Plastic", "Ceramic"]
  leak: [[synonym, "What is the dropped steel bowl made of?"]]
  clean: [[distractor_close, "What is the dropped bottle made of?"], [distractor_close, "Wine is poured and two cups are clinked. From the sound, what is their material?"]]
- topic: chords
  answer: "Plagal"
  alternatives: ["Perfect", "Deceptive", "Half"]
  leak: [[defined, "Which cadence is the IV-I that ends the hymn?"]]
  clean: [[common_sense, "Which cadence ends the hymn?"], [other_sense, "In the second half of the chorale, sung in perfect tune, what type of cadence closes the phrase?"]]
- topic: cooking_show
  answer: "He scrapes a knife across the crust so that its crunch can be heard."
  alternatives: ["He holds up a bag of flour to show the brand.", "He sets a timer on his phone.", "He introduces his daughter to the viewers."]
  leak: [[presupposed, "What does the baker do after 'just listen', when his blade rasps over the loaf?"]]
  clean: [[topic_close, "What does the baker do after saying 'just listen to this loaf'?"], [topic_close, "The background music is muted as the caption 'The crust test' appears. Which action follows?"]]
- topic: news_report
  answer: "A shopkeeper sweeping mud out of her doorway."
  alternatives: ["The mayor speaking at a lectern.", "A helicopter view of the broken dam.", "A list of emergency phone numbers."]
  leak: [[stated, "Which footage runs under the mayor's quote, as a woman clears sludge from her shop entrance?"]]
  clean: [[distractor_close, "Which footage runs under the mayor's quote 'we will rebuild'?"], [distractor_close, "While the lower third reads 'Mayor promises aid' and his speech is heard, what is being shown?"]]
- topic: product_review
  answer: "The first keyboard is loud and clicky, whereas the second is muted."
  alternatives: ["The first keyboard is muted, whereas the second is loud and clicky.", "Both keyboards rattle in the same way.", "Neither can be heard over the music."]
  leak: [[presupposed, "How do the two typing tests compare, the second being so much quieter than the first?"]]
  clean: [[plain, "How do the two typing tests compare, the second being filmed from the same angle as the first?"], [distractor_close, "The reviewer says 'people claim that these two sound the same' and types on each. What does the audio reveal?"]]
- topic: nature_documentary
  answer: "The octopus changes colour to match the rock."
  alternatives: ["A diver adjusts the lamp on her camera.", "A title card gives the depth in metres.", "The boat is seen from below."]
  leak: [[paraphrase, "What is seen on the words 'master of disguise', as the animal takes on the hue of the stone?"]]
  clean: [[topic_close, "What is seen on the words 'master of disguise'?"], [topic_close, "Which visual event lines up with the shimmering harp sound, after the octopus has been introduced by name?"]]
- topic: travel_vlog
  answer: "To compress a long train journey into a few seconds."
  alternatives: ["To show how crowded the market gets at noon.", "To recap the previous episode.", "To count down her five favourite meals."]
  leak: [[purpose_stated, "Why does she use a montage that squeezes nine hours on the rails into moments?"]]
  clean: [[topic_close, "Why does she use a montage after saying 'our train leaves at six'?"], [topic_close, "What is the function of the fast-cut sequence with drum music that follows the close-up of the rail ticket?"]]
- topic: lecture
  answer: "A student's phone rings and he pauses to smile."
  alternatives: ["He writes the definition of entropy on the board.", "He starts an animation of gas particles.", "He hands a model to the front row."]
  leak: [[presupposed, "What happens after 'let us define entropy', before the ringtone that made him stop and grin is silenced?"]]
  clean: [[distractor_close, "What happens right after 'let us define entropy'?"], [distractor_close, "The professor picks up the chalk and announces 'here comes the key definition'. Which event occurs next?"]]
- topic: sports_broadcast
  answer: "The replay has no crowd noise and is accompanied by the analyst's explanation."
  alternatives: ["The replay repeats the original commentary word for word.", "The replay is set to rock music with no speech.", "The replay isolates the players' shouts from a court microphone."]
  leak: [[stated, "How does the replay, talked through by the pundit with the spectators muted, differ in sound from the live rally?"]]
  clean: [[plain, "How does the replay differ in sound from the live rally?"], [topic_close, "The analyst's name is shown in the corner for the whole set. Comparing the live point with its slow-motion repeat, which statement about the audio holds?"]]
- topic: diy_tutorial
  answer: "He measures the plank a second time."
  alternatives: ["He starts the circular saw and cuts the plank.", "He puts on ear defenders.", "He sweeps sawdust off the bench.", "He sharpens his pencil."]
  leak: [[synonym, "What does he do after 'time to cut', when he rechecks the length with his tape?"]]
  clean: [[distractor_close, "What does he do directly after 'time to cut'?"], [distractor_close, "When the chapter title 'Sawing to length' disappears, what is the carpenter's first action?"]]
- topic: advertisement
  answer: "To create urgency about an offer that ends soon."
  alternatives: ["To show how quickly the meal can be cooked.", "To parody a rocket launch.", "To mark the company's anniversary."]
  leak: [[purpose_stated, "Why is a countdown used to hurry viewers into buying before the deal expires?"]]
  clean: [[common_sense, "Why is a countdown used next to the price?"], [common_sense, "What is the combined purpose of the ticking sound and the red digits in the closing seconds of the advert?"]]
- topic: gaming_stream
  answer: "She thanks a new subscriber by name."
  alternatives: ["She warns her team about a sniper on the roof.", "She complains about the lag.", "She explains why she chose this weapon."]
  leak: [[paraphrase, "What is she saying, in gratitude to someone who has just subscribed, as the sniper appears?"]]
  clean: [[distractor_close, "What is she saying as the sniper appears?"], [distractor_close, "At the moment the text 'ENEMY SPOTTED' flashes above the rooftop, what is the streamer talking about?"]]
- topic: interview
  answer: "He nods, although his answer is 'absolutely not'."
  alternatives: ["He shakes his head, in keeping with his answer.", "He shrugs and gives no answer at all.", "He looks to his agent before answering 'maybe'."]
  leak: [[presupposed, "How does his nodding relate to his denial about retiring?"]]
  clean: [[plain, "How does his body language relate to his response about retiring?"], [distractor_close, "With his agent seated just behind him, the player is asked 'is this your last season?'. Which description fits his reaction?"]]
- topic: music_video
  answer: "Each cut lands on a snare hit."
  alternatives: ["The whole chorus is one unbroken take.", "The shots dissolve slowly, regardless of the beat.", "The picture cuts only when the singer breathes."]
  leak: [[stated, "How is the chorus, with its shot changes locked to the snare, edited?"]]
  clean: [[topic_close, "How is the chorus, with its prominent snare, edited?"], [topic_close, "From the moment the drummer is first shown, what relationship is there between the editing and the music?"]]
- topic: science_demo
  answer: "The ringing fades even though the hammer is still seen striking."
  alternatives: ["The ringing rises in pitch as the jar fogs up.", "The ringing stops because the hammer has jammed.", "The ringing is unchanged and the teacher looks puzzled."]
  leak: [[presupposed, "What is observed as the still-vibrating bell becomes inaudible in the jar?"]]
  clean: [[common_sense, "What is observed as the pump runs with the bell in the jar?"], [common_sense, "After the caption 'Removing the air' appears, how do sound and picture relate to each other?"]]
- topic: film_scene
  answer: "The music turns out to come from the car radio, which he switches off."
  alternatives: ["The music continues as a score over the next scene.", "The music is drowned out by an approaching storm.", "The music is taken up by a busker at the roadside."]
  leak: [[presupposed, "What becomes of the opening song when the driver kills it with the radio knob?"]]
  clean: [[topic_close, "What becomes of the opening song when the driver parks the car?"], [topic_close, "Once the credits end and the camera moves inside the vehicle, what does the viewer learn or notice about the music?"]]
- topic: fitness_video
  answer: "It tells viewers to switch to the other leg."
  alternatives: ["It marks the start of a rest period.", "It warns that the heart rate is too high.", "It announces the final ten seconds."]
  leak: [[paraphrase, "What does the change-sides beep signify?"]]
  clean: [[distractor_close, "What does the beep signify in the section with the heart rate display?"], [distractor_close, "The trainer wears a pulse monitor and says 'listen out for the signal'. Judging by the whole workout, what is the double beep for?"]]
- topic: history_documentary
  answer: "An actor reads the letter aloud while the handwriting scrolls past."
  alternatives: ["A historian summarises it in a library.", "It is shown silently, with subtitles only.", "A descendant sings it as a ballad."]
  leak: [[elimination, "It is not summarised, sung or left silent. How is the sailor's letter presented?"]]
  clean: [[topic_close, "How is the sailor's handwritten letter presented?"], [topic_close, "After the narrator says 'his own words survive', in what way does the programme convey the document's content?"]]
- topic: unboxing
  answer: "She peels off the film, then reads the card, then powers on the tablet."
  alternatives: ["She reads the card, then powers on the tablet, then peels off the film.", "She powers on the tablet, then peels off the film, then reads the card.", "She reads the card, then peels off the film, then powers on the tablet."]
  leak: [[order_stated, "What is the sequence, from the initial peel to the final start-up?"]]
  clean: [[all_candidates, "What is the sequence of the start-up, the peel and the reading of the card?"], [distractor_close, "A card marked 'Read me' lies in the box beside the tablet. In which order does the creator actually proceed?"]]
- topic: animation
  answer: "A light bulb appears over the mouse's head."
  alternatives: ["The cat's tail catches in a drawer.", "The cheese rolls down the stairs.", "The moon winks at the viewer."]
  leak: [[stated, "What coincides with the 'ding' of the bulb popping up above the mouse?"]]
  clean: [[common_sense, "What coincides with the 'ding' after the mouse has been thinking?"], [common_sense, "The mouse mutters 'there must be a way', and a bright chime follows. Which image is synchronised with it?"]]
- topic: weather_forecast
  answer: "A viewer's photograph of a rainbow over a harbour."
  alternatives: ["A satellite loop of the approaching storm.", "A table of wind speeds by region.", "A chart of the pollen count."]
  leak: [[category, "Which snapshot sent in by the public is behind him as he says 'gales are on the way'?"]]
  clean: [[distractor_close, "Which image is behind him as he says 'gales are on the way'?"], [distractor_close, "When the presenter first mentions the storm and its wind speeds, what occupies the studio screen?"]]
- topic: car_review
  answer: "The cabin is noticeably noisier on the motorway than in town."
  alternatives: ["The presenter sits in the back for the second segment.", "The first segment is in rain and the second in sunshine.", "The second segment is told entirely through captions."]
  leak: [[presupposed, "What distinguishes the two drives, given that the road roar makes him raise his voice only at high speed?"]]
  clean: [[topic_close, "What distinguishes the town drive from the motorway drive?"], [topic_close, "Both segments fall under the chapter heading 'Noise and comfort'. Which difference between them can be observed?"]]
- topic: comedy_sketch
  answer: "The subtitles show what she really thinks instead of what she says."
  alternatives: ["The subtitles translate her French into English.", "The subtitles run a sentence ahead of the speech.", "The subtitles describe only the background noises."]
  leak: [[paraphrase, "What is notable about the captions that voice her unspoken opinions?"]]
  clean: [[distractor_close, "What is notable about the captions in the French restaurant scene?"], [distractor_close, "After she greets the waiter with 'bonsoir', how does the on-screen text relate to her lines?"]]
- topic: software_tutorial
  answer: "The terminal prints a green message saying that all tests passed."
  alternatives: ["The browser opens the instructor's home page.", "A calendar reminder pops up in the corner.", "The editor switches to a dark theme."]
  leak: [[presupposed, "What appears on 'there we go', confirming that no test failed?"]]
  clean: [[topic_close, "What appears on 'there we go', in the chapter on testing?"], [topic_close, "The instructor says 'let's run the tests again' and a key press is heard. What is the next change on screen?"]]
- topic: wedding_film
  answer: "The bride's grandfather wiping his glasses."
  alternatives: ["The best man raising his champagne glass.", "Children sliding across the dance floor.", "The band tuning up in the marquee."]
  leak: [[category, "Which elderly relative is shown on the line 'please raise your glasses'?"]]
  clean: [[distractor_close, "Who is shown on the line 'please raise your glasses'?"], [distractor_close, "As the best man's toast reaches its last sentence and the clinking begins, what does the editor cut to?"]]
- topic: makeup_tutorial
  answer: "To show how the colour looks in daylight."
  alternatives: ["To check on a delivery van outside.", "To let her cat in.", "To get away from the noise of the fan."]
  leak: [[purpose_stated, "Why does she carry the camera to the window for a natural-light view of the shade?"]]
  clean: [[topic_close, "Why does she carry the camera to the window after applying the shade?"], [topic_close, "Shortly after remarking 'this colour is so unusual', the creator leaves her desk. What is her reason?"]]
- topic: street_food
  answer: "The vendor's rhythmic chopping."
  alternatives: ["The host's description of the broth.", "A scooter horn sounding repeatedly.", "A pop song from a nearby shop."]
  leak: [[synonym, "Which sound, the steady beat of the cook's cleaver, bridges the two shots?"]]
  clean: [[distractor_close, "Which sound bridges the two shots of the scooter-filled street?"], [distractor_close, "When the picture cuts from the traffic junction to the price board reading '40 baht', what audio carries across the cut?"]]
- topic: safety_video
  answer: "The attendant pulls the mask towards her and fits it over her nose."
  alternatives: ["A passenger stows a laptop under the seat.", "Floor lights illuminate along the aisle.", "The captain waves from the cockpit."]
  leak: [[stated, "What is shown while the crew member dons her oxygen mask to the words 'breathe normally'?"]]
  clean: [[topic_close, "What is shown during the words 'breathe normally'?"], [topic_close, "Which action is on screen when the voice-over begins the passage on a loss of cabin pressure?"]]
- topic: podcast_clip
  answer: "She disagrees and cites a study with the opposite finding."
  alternatives: ["She agrees and adds a story about her own sleep.", "She changes the subject to the sponsor.", "She asks the producer to look it up."]
  leak: [[paraphrase, "How does the co-host respond in her research-backed rebuttal of 'six hours is plenty'?"]]
  clean: [[distractor_close, "How does the co-host respond to the claim 'six hours of sleep is plenty'?"], [distractor_close, "After the host turns to her and asks 'you sleep badly too, right?', what does the co-host do?"]]
- topic: real_estate_tour
  answer: "The kitchen, with its marble island."
  alternatives: ["The attic, with its sloping skylights.", "The garage, with its workbench.", "The bathroom, with its freestanding tub."]
  leak: [[defined, "Which room, the one where meals are cooked, is shown on 'the heart of the home'?"]]
  clean: [[common_sense, "Which room is shown on the words 'the heart of the home'?"], [common_sense, "Where is the agent standing when he says 'perfect for entertaining' and the floor area is displayed?"]]
- topic: movie_trailer
  answer: "It shifts from a light romantic comedy to a tense thriller."
  alternatives: ["It shifts from a grim war story to a farce.", "It stays warm and romantic to the end.", "It shifts from documentary realism to a musical."]
  leak: [[presupposed, "How does the tone develop when the playful love story gives way to suspense?"]]
  clean: [[distractor_close, "How does the tone develop after the card 'This Valentine's Day'?"], [distractor_close, "Comparing the music and colour before and after the line 'will you marry me?', which account of the trailer is accurate?"]]
- topic: gardening_show
  answer: "She cuts just above an outward-facing bud."
  alternatives: ["She pours tea from a flask.", "She waves to a neighbour over the hedge.", "She pushes the wheelbarrow out of shot."]
  leak: [[paraphrase, "What does she do on 'right about here', snipping over a bud that points away from the bush?"]]
  clean: [[topic_close, "What does she do on 'right about here' in the pruning segment?"], [topic_close, "With the text 'Where to prune roses' still on screen, which action of the presenter is matched to a sharp click?"]]
- topic: concert_footage
  answer: "The bassist, standing in shadow at the side."
  alternatives: ["The lead singer, at the centre microphone.", "The drummer, through a headset.", "A fan invited up from the front row."]
  leak: [[elimination, "The frontman and the drummer stay silent, and no fan comes up. Who sings the second verse?"]]
  clean: [[distractor_close, "Who sings the second verse?"], [distractor_close, "While the spotlight and the camera are on the lead singer, whose voice performs the line 'carry me home'?"]]
- topic: explainer_video
  answer: "Red marks the infected cells and blue marks the healthy ones."
  alternatives: ["Red marks the arteries and blue marks the veins.", "Red marks the older data and blue marks the newer.", "Red marks the healthy cells and blue marks the infected ones."]
  leak: [[presupposed, "What does the colour code mean, as each blue cell turns red on catching the virus?"]]
  clean: [[plain, "What does the colour code of red and blue mean, according to the narrator?"], [distractor_close, "In the chapter titled 'Inside the bloodstream', how does the voice-over explain the two colours of the diagram?"]]
- topic: talent_show
  answer: "To prolong the suspense before the winner is named."
  alternatives: ["To let a technician replace the host's microphone.", "To honour a former contestant.", "To give the dancers time to leave the stage."]
  leak: [[purpose_stated, "Why does the host keep everyone on tenterhooks with a long pause before giving the result?"]]
  clean: [[common_sense, "Why does the host leave a long pause after opening the envelope?"], [common_sense, "What purpose is served by the twelve seconds without speech, with close-ups of the finalists, near the end of the clip?"]]
- topic: charity_appeal
  answer: "The girl from the opening, now a grown-up nurse."
  alternatives: ["The founder of the charity, seated in his office.", "A well-known actor in a recording booth.", "A donor reading from her own letter."]
  leak: [[presupposed, "Who is revealed as the narrator when she says 'that child was me'?"]]
  clean: [[plain, "Who is revealed as the narrator in the last shot?"], [distractor_close, "The voice-over says 'this charity began with one classroom'. When the speaker is finally shown, who is it?"]]
- topic: museum_guide
  answer: "The label dates the vase a century earlier than the guide does."
  alternatives: ["The label and the guide name different countries of origin.", "The label calls it a replica, while the guide calls it original.", "The label and the guide agree in every detail."]
  leak: [[category, "How does the label's conflicting date compare with what the guide says?"]]
  clean: [[plain, "How does the label's text compare with what the guide says?"], [distractor_close, "In the room signed 'Originals and Copies', the camera rests on the vase's plaque while the guide talks. What can be concluded?"]]
- topic: language_lesson
  answer: "She repeats the phrase slowly while each syllable is highlighted."
  alternatives: ["She acts out buying a ticket with a puppet.", "She shows a map of regional dialects.", "She asks viewers to subscribe."]
  leak: [[stated, "What does the tutor do in the slowed, syllable-by-syllable repetition after 'once more'?"]]
  clean: [[topic_close, "What does the tutor do after 'once more'?"], [topic_close, "Having said 'this phrase is hard to pronounce', how does the teacher continue the lesson?"]]
- topic: home_renovation
  answer: "A wipe moves across the same view, replacing the old room with the new."
  alternatives: ["The owners remove their blindfolds in the doorway.", "A drone flies in through the window.", "Photographs drop one by one onto a table."]
  leak: [[elimination, "No blindfolds, drone or stills are used. How is the finished room revealed?"]]
  clean: [[distractor_close, "How is the finished room revealed after the host says 'no peeking'?"], [distractor_close, "The owners wait in the hall as a drum roll starts. Which technique then presents the result to the viewer?"]]
- topic: space_launch
  answer: "The clock stops and a hold is announced."
  alternatives: ["The engines ignite and the rocket clears the tower.", "The feed switches to a camera inside the capsule.", "The crowd joins in with the count."]
  leak: [[paraphrase, "What happens at T-10, when the countdown is called to a halt?"]]
  clean: [[distractor_close, "What happens at T-10, after the call 'go for launch'?"], [distractor_close, "As vapour pours from the rocket and the commentator says 'here we go', which event comes next?"]]
- topic: courtroom_drama
  answer: "The judge strikes the gavel and calls for order."
  alternatives: ["A juror drops her notebook.", "The lights flicker and the scene ends.", "The defendant quietly pours some water."]
  leak: [[presupposed, "What follows the uproar, as the banging from the bench and a cry of 'order' ring out?"]]
  clean: [[common_sense, "What follows the uproar in the public gallery?"], [common_sense, "After the prosecutor's line 'then explain this photograph' sets everyone shouting, what is the next event shown?"]]
- topic: pet_training
  answer: "In the first the dog pulls ahead, and in the second it walks beside her."
  alternatives: ["In the first the dog lags behind, and in the second it pulls ahead.", "In both the dog stops to sniff every post.", "In the first it is on a lead, and in the second it is carried."]
  leak: [[presupposed, "How do the clips differ, now that the former puller stays at heel?"]]
  clean: [[common_sense, "How do the clips labelled 'Day 1' and 'Day 30' differ?"], [common_sense, "The trainer says 'compare these two walks' in her video on lead manners. What do the two segments show?"]]
- topic: craft_video
  answer: "It admits that the first bowl cracked in the kiln."
  alternatives: ["It gives the speed of the potter's wheel.", "It names the type of clay being used.", "It invites viewers to a weekend class."]
  leak: [[quoted, "What does the caption 'RIP bowl one, split during firing' convey?"]]
  clean: [[distractor_close, "What does the caption shown over the spinning wheel convey?"], [distractor_close, "As the potter slaps a lump of clay down and the whirring begins, a line of text appears. What is its content?"]]
- topic: dashcam
  answer: "A deer steps out from the trees on the right."
  alternatives: ["The navigation voice announces a wrong turn.", "The traffic light changes to amber.", "A parcel slides off the dashboard."]
  leak: [[category, "Which animal's appearance coincides with the passenger's cry of 'look out'?"]]
  clean: [[topic_close, "Which event on the forest road coincides with the passenger's cry of 'look out'?"], [topic_close, "A few seconds after the car passes a sign reading 'Wildlife next 5 km', tyres squeal. What happens at that moment?"]]
- topic: graduation_speech
  answer: "She folds up her notes and speaks directly to her parents."
  alternatives: ["She leads the class in throwing their caps.", "She quotes a line from a poem on the screen.", "She hands the microphone to the dean."]
  leak: [[paraphrase, "What does the speaker do after 'one last thing', setting her script aside to address her mum and dad?"]]
  clean: [[distractor_close, "What does the speaker do after 'one last thing, class of 2020'?"], [distractor_close, "When the camera has panned over the rows of caps and returns to the podium, how does the speech conclude?"]]
- topic: magic_show
  answer: "To draw attention away from his other hand."
  alternatives: ["To cue the assistant to dim the lights.", "To wake a volunteer who is pretending to sleep.", "To mark the beat for the music."]
  leak: [[defined, "Why does the magician snap his fingers as a piece of misdirection?"]]
  clean: [[common_sense, "Why does the magician snap his fingers during the coin trick?"], [common_sense, "According to the slow-motion section titled 'How it works', what is the snap on 'watch this hand' for?"]]
- topic: factory_tour
  answer: "Bottles are filled, capped and then labelled."
  alternatives: ["Bottles are labelled, filled and then capped.", "Bottles are filled, labelled and then capped.", "Bottles are labelled, capped and then shipped empty."]
  leak: [[order_stated, "What order is shown, with the labels going only onto full, sealed bottles?"]]
  clean: [[common_sense, "What order is shown after the guide says 'follow one bottle down the line'?"], [all_candidates, "Labelling, capping and filling each have their own machine noise. Which account of the line matches the video?"]]
- topic: book_review
  answer: "Two stars, despite her praise for the opening chapters."
  alternatives: ["Five stars, in line with her praise for the prose.", "Four stars, with a note about the slow middle.", "No rating, because she did not finish it."]
  leak: [[presupposed, "Which rating is displayed, a surprisingly low score after her kind words?"]]
  clean: [[distractor_close, "Which rating is displayed after she says 'the prose is gorgeous'?"], [distractor_close, "The reviewer holds up the novel while a harp sound plays and she praises its style. What does the graphic then show?"]]
- topic: protest_coverage
  answer: "The chant repeats the slogan written on the leading banner."
  alternatives: ["The chant answers a question asked by the reporter.", "The chant mocks an advert on a passing bus.", "The chant is unrelated to any visible text."]
  leak: [[stated, "How does the chant, identical to the words on the front banner, relate to the visible text?"]]
  clean: [[topic_close, "How does the chant heard as the banner passes relate to the visible text?"], [topic_close, "Taking into account the marchers' signs and what they call out, which statement is supported by the clip?"]]
- topic: meditation_video
  answer: "The circle expands on 'breathe in' and shrinks on 'breathe out'."
  alternatives: ["The circle changes colour once a minute.", "The circle drifts sideways with the sound of the wind.", "The circle stays fixed while the text fades."]
  leak: [[paraphrase, "How does the circle behave as it swells and contracts with each spoken breath cue?"]]
  clean: [[topic_close, "How does the circle behave during the spoken breath cues?"], [topic_close, "Once the guide has said 'follow the shape and breathe', what is the relationship between the animation and the audio?"]]
- topic: cooking_show
  answer: "The smoke alarm goes off and both hosts wave towels at it."
  alternatives: ["The guest tastes the steak and closes her eyes.", "The finished plate rotates under studio lights.", "A list of side dishes scrolls up the screen."]
  leak: [[presupposed, "What happens after 'perfectly seared', until their flapping finally silences the detector?"]]
  clean: [[distractor_close, "What happens after the chef calls the steak 'perfectly seared'?"], [distractor_close, "Which event immediately follows the on-screen words 'The taste test' and the chef's invitation to 'dig in'?"]]
- topic: news_report
  answer: "The correspondent stays silent for several seconds because of a delay on the line."
  alternatives: ["The correspondent begins answering before the question is over.", "The correspondent is replaced by a recorded package.", "The correspondent passes the question to a bystander."]
  leak: [[cause_stated, "What happens when the anchor's question reaches the waiting correspondent only after a long satellite lag?"]]
  clean: [[topic_close, "What happens when the anchor puts her question to the correspondent on the satellite link?"], [topic_close, "With the split screen labelled 'LIVE from Antarctica', what follows the words 'can you hear us?'"]]
- topic: film_scene
  answer: "The same lullaby is heard, first sung by the mother and later hummed by the son."
  alternatives: ["The same train whistle is heard in the distance in both.", "Both scenes end with a door being locked.", "Both scenes are narrated by the station master."]
  leak: [[presupposed, "What links the two scenes, when the grown son takes up his mother's cradle song?"]]
  clean: [[distractor_close, "What links the two scenes set in the house by the railway?"], [distractor_close, "The segments captioned '1974' and '2004' both open on a passing train. Which element connects them?"]]
- topic: chess_commentary
  answer: "An arrow is drawn from the knight to the square where it forks king and queen."
  alternatives: ["The camera shows a spectator yawning.", "A banner advertises next week's event.", "The players' ratings are displayed side by side."]
  leak: [[stated, "What appears as the commentator traces the knight's fork with an arrow and asks 'do you see it?'"]]
  clean: [[topic_close, "What appears as the commentator asks 'do you see it?' about the knight?"], [topic_close, "When the analyst exclaims 'there is a tactic here' and the evaluation bar jumps, what else changes on screen?"]]
- topic: dance_tutorial
  answer: "The first run is counted aloud without music, and the second is danced to the song."
  alternatives: ["The first run is solo, and the second is with a partner.", "The first run faces the mirror, and the second faces the camera.", "The first run is barefoot, and the second is in heels."]
  leak: [[presupposed, "How do the two runs differ once the track replaces her spoken counts?"]]
  clean: [[distractor_close, "How do the two runs of the partner-dance step differ?"], [distractor_close, "Between the demonstrations, the instructor says 'you will want a partner for this eventually'. What changes from the first to the second?"]]
