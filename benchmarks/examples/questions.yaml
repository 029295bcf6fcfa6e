# Model-written and model-labelled.
- topic: children_playing
  answer: "threw the ball"
  alternatives: ["sat on the grass", "waved at the camera", "ran to the lady"]
  leak:
    - [presupposed, "What did the boy do after he picked up the ball, sending it flying over the hedge?"]
  clean:
    - [shared_noun, "What did the boy do after he picked up the ball?"]
    - [shared_with_wrong, "What did the boy do after the lady in the striped top called him from across the garden?"]
- topic: pets
  answer: "to get the treat"
  alternatives: ["to look out of the window", "to greet the man", "to avoid the puddle", "to stretch"]
  leak:
    - [stated, "why does the dog, trying to reach a treat, stand on its hind legs"]
  clean:
    - [shared_with_wrong, "why does the dog stand on its hind legs when the man comes in"]
    - [shared_noun, "why does the dog stand on its hind legs near the end, some time after the treat is first shown"]
- topic: instruments
  answer: "Cello"
  alternatives: ["Oboe", "Trombone", "Marimba"]
  leak:
    - [category, "Based on the given audio, which bowed string instrument enters at 0:12?"]
  clean:
    - [boilerplate, "Based on the given audio, which instrument enters at 0:12?"]
    - [either_or, "Is it a cello that enters at 0:12, or one of the other instruments listed?"]
- topic: counting_sounds
  answer: "3"
  alternatives: ["2", "4", "5"]
  leak:
    - [presupposed, "The third and final knock is the loudest. How many knocks are there?"]
  clean:
    - [number_other_role, "How many knocks are there in the first 3 seconds?"]
    - [minimal_pair, "The final knock is the loudest. How many knocks are there?"]
- topic: sound_direction
  answer: "From left to right"
  alternatives: ["From right to left", "From front to back", "From back to front"]
  leak:
    - [implied, "In which direction does the scooter travel before it fades out in your right ear?"]
  clean:
    - [other_sense, "In which direction does the scooter travel right after the horn?"]
    - [set_up, "Listen on headphones and make sure the left and right cups are not swapped. How does the scooter move relative to the listener?"]
- topic: event_order
  answer: "doorbell, footsteps, barking"
  alternatives: ["footsteps, doorbell, barking", "barking, doorbell, footsteps", "doorbell, barking, footsteps"]
  leak:
    - [stated, "A doorbell brings on footsteps, which in turn set off the barking. What is the order of the sounds?"]
  clean:
    - [all_candidates, "The clip contains barking, a doorbell and footsteps, listed here alphabetically. What is the order of the sounds?"]
    - [one_item, "Put the sounds in the order they start. Count the doorbell once, even though it has two tones."]
- topic: who_speaks
  answer: "The woman in the green coat"
  alternatives: ["The man at the counter", "The boy with the backpack", "The old man by the door"]
  leak:
    - [pronoun, "Who says \"we're closing soon\" while she checks her watch?"]
  clean:
    - [quoted_speech, "Who says \"is that green coat for sale\"?"]
    - [reference_point, "After the man at the counter puts the phone down, who is the first to speak?"]
- topic: speech_emotion
  answer: "angry"
  alternatives: ["sad", "happy", "neutral"]
  leak:
    - [synonym, "What emotion is in the furious caller's voice?"]
  clean:
    - [quoted_word, "The actor reads the line \"why would anyone be angry\" in a randomly assigned tone. Going by the voice alone, which emotion is it?"]
    - [plain, "What emotion is in the second caller's voice?"]
- topic: chords
  answer: "A minor"
  alternatives: ["C major", "F major", "E minor"]
  leak:
    - [defined, "Which chord, made of the notes A, C and E, is strummed from 4.2 s to 6.0 s?"]
  clean:
    - [time_stamp, "Which chord is strummed from 4.2 s to 6.0 s?"]
    - [reference_point, "The piece opens on A minor. Which chord is sounding sixteen bars later, when the singer comes in?"]
- topic: sound_and_shot
  answer: "The close-up of the clock"
  alternatives: ["The wide shot of the harbour", "The shot of the empty stairs", "The overhead shot of the table"]
  leak:
    - [stated, "The gong rings out just as a clock face fills the frame. Which shot coincides with the gong?"]
  clean:
    - [topically_close, "Which shot is on screen when the ticking on the soundtrack stops?"]
    - [shared_phrase, "The close-up of the clock is one of four shots in this montage. Which of the four coincides with the gong?"]
- topic: yes_no
  answer: "Yes"
  alternatives: ["No"]
  leak:
    - [presupposed, "Is there a siren in the recording, and does that siren's wail drown out the busker?"]
  clean:
    - [yes_no_form, "Is there a siren in the recording?"]
    - [quoted_word, "Does the woman say \"yes\" at any point before the busker starts playing?"]
- topic: captions
  answer: "A man speaks while rain falls on a metal roof."
  alternatives: ["A man speaks while food fries in a metal pan.", "A man speaks while a crowd applauds.", "A man speaks while a radio hisses."]
  leak:
    - [points_to, "Which caption fits this recording of someone sheltering from a downpour?"]
  clean:
    - [shared_phrase, "Which caption best fits what is heard while a man speaks?"]
    - [topically_close, "Steady noise is easy to mistake for rain, and the other way round. Listen closely and choose the caption that fits."]
- topic: cooking_video
  answer: "She tips the chopped onions into the pan."
  alternatives: []
  leak:
    - [presupposed, "What does the cook do with the onions just before they start sizzling in the pan she has tipped them into?"]
  clean:
    - [shared_noun, "What does the cook do after she has chopped the onions?"]
    - [detailed_set_up, "A pan, a bowl and a board of chopped onions are on the counter at 01:10. Describe the cook's next action in one sentence."]
- topic: quoted_speech
  answer: "\"Leave it by the gate.\""
  alternatives: ["\"Bring it inside.\"", "\"That isn't mine.\"", "\"Come back tomorrow.\""]
  leak:
    - [paraphrase, "With what words does the farmer tell the driver to drop the parcel at the gate?"]
  clean:
    - [shared_noun, "What does the farmer say after the driver walks up from the gate with the parcel?"]
    - [quoted_speech, "What is the reply to \"I've got a parcel here, is it yours?\""]
- topic: time_stamps
  answer: "0:45"
  alternatives: ["0:15", "0:30", "1:00"]
  leak:
    - [arithmetic, "When do the drums come in, three quarters of a minute into the track?"]
  clean:
    - [plain, "When do the drums come in, counting from the start of the track?"]
    - [either_or, "Do the drums come in at 0:45, or earlier, or later? Pick the closest time."]
- topic: image_attributes
  answer: "yellow"
  alternatives: ["blue", "red", "black"]
  leak:
    - [simile, "What color is the lemon-colored umbrella?"]
  clean:
    - [word_other_object, "What color is the umbrella next to the yellow taxi?"]
    - [shared_with_wrong, "What color is the umbrella held by the woman in red boots?"]
- topic: sports
  answer: "The goalkeeper tips the ball over the bar."
  alternatives: ["The ball goes into the net.", "The ball rolls wide of the post.", "A defender heads the ball away."]
  leak:
    - [presupposed, "What happens to the free kick, in the save that the replay shows again?"]
  clean:
    - [shared_actor, "What happens to the free kick after the goalkeeper has finished lining up the wall?"]
    - [shared_with_wrong, "Watch from the camera behind the net. How does the free kick end?"]
- topic: none_of_the_above
  answer: "None of the above"
  alternatives: ["A cow", "A sheep", "A horse"]
  leak:
    - [elimination, "No cattle, sheep or horses were anywhere near the microphone. Which animal is calling?"]
  clean:
    - [boilerplate, "Which animal is calling? If none of the listed animals fits, choose \"None of the above\"."]
    - [topically_close, "Which animal is calling while the tractor idles in the yard?"]
- topic: music_genre
  answer: "Reggae"
  alternatives: ["Bluegrass", "Techno", "Flamenco"]
  leak:
    - [defined, "Which Jamaican style is this?"]
  clean:
    - [yes_no_form, "Would you file this under reggae or under something else? Name the style."]
    - [boilerplate, "Listen to the whole thirty-second excerpt, paying attention to the rhythm and to how the bass is used, and select the style that describes it best."]
- topic: camera_motion
  answer: "zooms in"
  alternatives: ["zooms out", "pans left", "stays still"]
  leak:
    - [side_effect, "What does the camera do as the motionless statue grows to fill the frame?"]
  clean:
    - [other_role, "What does the camera do as the cyclist zooms past the statue?"]
    - [shared_with_wrong, "What does the camera do while the street performer stays still?"]
- topic: dialogue_inference
  answer: "Doctor and patient"
  alternatives: ["Teacher and student", "Landlord and tenant", "Brother and sister"]
  leak:
    - [implied, "How are the speakers related, given that one examines the other and writes her a prescription?"]
  clean:
    - [topically_close, "How are the speakers related, judging by the talk that follows \"how have you been feeling\"?"]
    - [shared_with_wrong, "A brother is mentioned in passing. What is the most likely relationship between the two speakers?"]
- topic: babies
  answer: "the toy was taken away"
  alternatives: ["bumped her head", "scared by the dog", "wants to be carried", "dropped the bottle"]
  leak:
    - [stated, "why did the baby cry over losing the toy her brother snatched"]
  clean:
    - [shared_noun, "why did the baby on the mat with the toys start crying"]
    - [shared_with_wrong, "why did the baby cry in the later part of the video when the dog is lying on the sofa"]
- topic: tempo_and_meter
  answer: "3/4"
  alternatives: ["4/4", "5/4", "7/8"]
  leak:
    - [implied, "What is the time signature of this waltz?"]
  clean:
    - [minimal_pair, "What is the time signature of this dance?"]
    - [number_other_role, "What is the time signature in bars 3-4?"]
- topic: signs_and_text
  answer: "Platform 9"
  alternatives: []
  leak:
    - [stated, "Which platform does the announcer send people to when she tells them to go to number nine?"]
  clean:
    - [number_other_role, "Which platform does the announcer give for the 9:20 train?"]
    - [shared_noun, "Based on the audio, to which platform has the coastal service been moved?"]
- topic: traffic
  answer: "The white van brakes and lets the cyclist pass."
  alternatives: ["The white van speeds up and cuts off the cyclist.", "The white van turns off before reaching the cyclist.", "The white van reverses away from the cyclist."]
  leak:
    - [paraphrase, "How does the van give way at the junction?"]
  clean:
    - [shared_phrase, "What does the white van do when the cyclist brakes?"]
    - [shared_with_wrong, "After the bus turns off, what happens between the van and the cyclist?"]
- topic: speaker_count
  answer: "Two"
  alternatives: ["One", "Three", "Four"]
  leak:
    - [implied, "How many people talk in this exchange between a host and her only guest?"]
  clean:
    - [quoted_word, "How many people talk after the words \"chapter two\"?"]
    - [boilerplate, "Count each voice one time only. How many people talk in this recording?"]
- topic: acoustic_scene
  answer: "An indoor swimming pool"
  alternatives: ["A railway station", "A school canteen", "A shopping centre"]
  leak:
    - [side_effect, "Where were these splashes and lifeguard calls recorded?"]
  clean:
    - [shared_word, "In which indoor place were these echoing voices recorded?"]
    - [topically_close, "Children can be heard, and an adult calls out. Where was the recording most likely made?"]
- topic: film_scene
  answer: "He hides the letter under a book."
  alternatives: ["He pours himself a drink.", "He switches off the lamp.", "He walks to the window."]
  leak:
    - [purpose, "What does the man do so that his visitor won't see the letter?"]
  clean:
    - [shared_noun, "What does the man do once he has finished reading the letter?"]
    - [shared_with_wrong, "The man is sitting beside the lamp when someone knocks. What does he do first?"]
- topic: vocals
  answer: "falsetto"
  alternatives: ["growling", "whispering", "rapping"]
  leak:
    - [defined, "Which technique lifts the singer into a light, flute-like register above his normal range?"]
  clean:
    - [quoted_word, "Which technique does the singer use on the words \"higher and higher\"?"]
    - [shared_with_wrong, "How does he deliver the line \"the trees are whispering\"?"]
- topic: spatial_relations
  answer: "under the table"
  alternatives: ["on the sofa", "behind the curtain", "in the box"]
  leak:
    - [elimination, "The sofa and the box are empty and nothing is behind the curtain. Where is the cat?"]
  clean:
    - [shared_noun, "Where is the cat when the woman sets the table?"]
    - [all_candidates, "The room has a sofa, a table, a long curtain and a box. Where is the cat in the last frame?"]
- topic: wildlife
  answer: "It dives into the river."
  alternatives: ["It preens its wing.", "It flies to a higher branch.", "It calls twice."]
  leak:
    - [presupposed, "What does the kingfisher do just before it surfaces, dripping, with a fish?"]
  clean:
    - [shared_noun, "What does the kingfisher do after looking down at the river?"]
    - [shared_with_wrong, "What does the kingfisher do right after landing on the branch?"]
- topic: workshop
  answer: "To keep the board from slipping"
  alternatives: []
  leak:
    - [stated, "The board would slip otherwise, so he puts a rubber mat under it. What is the mat for?"]
  clean:
    - [shared_noun, "Why does he put a rubber mat under the board?"]
    - [set_up, "At 02:14 the carpenter stops sanding, lifts the board and fetches something from a drawer. What reason does he give?"]
- topic: word_stress
  answer: "borrowed"
  alternatives: ["she", "my", "bicycle"]
  leak:
    - [points_to, "In \"she borrowed my bicycle\", the speaker leans on the verb. Which word is stressed?"]
  clean:
    - [all_candidates, "In \"she borrowed my bicycle\", which word is stressed?"]
    - [shared_noun, "Which word gets the main stress in the sentence about borrowing?"]
- topic: av_sync
  answer: "The sound comes before the picture."
  alternatives: ["The sound comes after the picture.", "The sound and the picture are in sync."]
  leak:
    - [paraphrase, "You hear each clap while the hands are still on their way to meet. How do sound and picture relate?"]
  clean:
    - [other_role, "Before the picture fades, the man claps three times. How do sound and picture relate?"]
    - [yes_no_form, "Are the sound and the picture in sync, and if not, which leads?"]
- topic: lecture
  answer: "Because the samples were contaminated"
  alternatives: ["Because the funding ran out", "Because the lead researcher moved away", "Because another team published first"]
  leak:
    - [presupposed, "According to the lecturer, why was the study stopped once mould had got into every dish?"]
  clean:
    - [shared_noun, "According to the lecturer, why was the study of the soil samples stopped?"]
    - [shared_with_wrong, "What reason does the lead researcher give for stopping the study?"]
- topic: dance
  answer: "spin"
  alternatives: ["jump", "kneel", "clap", "bow"]
  leak:
    - [defined, "what move does the girl in pink do when she whirls round on one foot"]
  clean:
    - [other_actor, "what does the girl in pink do after the boy finishes his spin"]
    - [shared_with_wrong, "what does the girl in pink do when the audience starts to clap"]
- topic: household_sounds
  answer: "A vacuum cleaner"
  alternatives: ["A hair dryer", "A blender", "An electric drill"]
  leak:
    - [function, "Which appliance is sucking crumbs off the carpet?"]
  clean:
    - [quoted_word, "Which appliance starts up after someone says \"mind the carpet\"?"]
    - [either_or, "Is the motor noise a hair dryer or some other machine? Identify it."]
- topic: charts
  answer: "March"
  alternatives: ["January", "June", "October"]
  leak:
    - [presupposed, "In which month do sales peak, before sliding from that March high?"]
  clean:
    - [reference_point, "The presenter's cursor happens to rest on March. In which month do sales peak?"]
    - [range, "Between January and December, in which month is the bar tallest?"]
- topic: language_id
  answer: "Portuguese"
  alternatives: ["Spanish", "Italian", "Romanian"]
  leak:
    - [defined, "The guide speaks the official language of Brazil. Which language is it?"]
  clean:
    - [word_other_role, "Which language is the guide speaking while she describes the Portuguese tiles?"]
    - [category_of_all, "Which Romance language is spoken in the clip?"]
- topic: egocentric
  answer: "I put the keys in the drawer."
  alternatives: ["I put the keys in my pocket.", "I put the keys on the hook.", "I put the keys on the shelf."]
  leak:
    - [implied, "Where did I put the keys before sliding it shut on them?"]
  clean:
    - [shared_noun, "Where did I put the keys after I took the scissors from the drawer?"]
    - [shared_with_wrong, "Where did I put the keys after hanging my coat on the hook?"]
- topic: dynamics
  answer: "It gets gradually louder."
  alternatives: ["It gets gradually softer.", "It stays at the same level.", "It alternates between loud and soft."]
  leak:
    - [technical_term, "How does the volume change during the crescendo?"]
  clean:
    - [minimal_pair, "How does the volume change during the coda, if at all?"]
    - [shared_word, "As the tempo gets gradually faster, what happens to the volume of the orchestra?"]
- topic: weather
  answer: "Thunder"
  alternatives: ["A car horn", "A church bell", "A slamming door"]
  leak:
    - [cause, "What rumbles across the sky after the lightning?"]
  clean:
    - [topically_close, "What sound interrupts the rain at around 7 seconds?"]
    - [shared_with_wrong, "What is heard while the camera is pointed at the church?"]
- topic: physics_clips
  answer: "The green cylinder"
  alternatives: ["The grey cube", "The purple sphere", "The brown cone"]
  leak:
    - [presupposed, "Which object does the metal ball hit first, knocking that cylinder on its side?"]
  clean:
    - [reference_point, "After the green cylinder enters the scene, which object does the metal ball hit first?"]
    - [shared_with_wrong, "If the grey cube were twice as heavy, which object would the metal ball hit first?"]
- topic: lyrics
  answer: "morning"
  alternatives: []
  leak:
    - [quoted_speech, "The chorus goes \"wait for me until the morning\". What is its last word?"]
  clean:
    - [quoted_speech, "The chorus goes \"wait for me until the ...\". What is its last word?"]
    - [plain, "Which word does the singer hold longest in the second verse?"]
- topic: celebrations
  answer: "blow out the candles"
  alternatives: ["hug her mother", "cover her face", "open a present"]
  leak:
    - [side_effect, "what did the girl do with one big puff that left the wicks smoking"]
  clean:
    - [shared_noun, "what did the girl do first after the candles were lit"]
    - [shared_with_wrong, "how did the girl respond when her mother came in singing"]
- topic: audio_quality
  answer: "Clipping"
  alternatives: ["Mains hum", "Dropouts", "Excessive reverb"]
  leak:
    - [defined, "The waveform's peaks are sheared flat at full scale. Which defect is present?"]
  clean:
    - [other_sense, "Which defect is present in this clip of a man reading a newspaper clipping?"]
    - [boilerplate, "You are an audio engineer checking a podcast before release. Listen to the file and choose the one defect that affects it most. Reply with the letter only."]
- topic: counting_objects
  answer: "6"
  alternatives: ["4", "5", "7"]
  leak:
    - [synonym, "How many eggs are in the full half-dozen carton?"]
  clean:
    - [number_other_role, "How many eggs are in the bowl in frame 6?"]
    - [shared_with_wrong, "How many eggs are on the tray beside the 4 cups?"]
- topic: speaker_intent
  answer: "To apologise for missing the meeting"
  alternatives: ["To ask for directions to the office", "To complain about a late invoice", "To offer someone a job"]
  leak:
    - [paraphrase, "Why does the woman leave this voicemail saying sorry that she never turned up?"]
  clean:
    - [shared_noun, "Why does the woman, who says she is between meetings, leave this voicemail?"]
    - [shared_with_wrong, "What is the main purpose of the message left on the office phone?"]
- topic: gaming
  answer: "The player falls into the lava."
  alternatives: ["The player reaches the far ledge.", "The player grabs a hanging chain.", "The player is carried off by a bat."]
  leak:
    - [presupposed, "What happens on the last jump, the one that ends with him burning up at the bottom?"]
  clean:
    - [shared_noun, "What happens when the player tries to jump over the lava?"]
    - [detailed_set_up, "At 03:20 the player has two hearts left, a chain swings overhead and bats circle the cave. He takes a run-up towards the far ledge. What happens next?"]
- topic: yes_no
  answer: "no"
  alternatives: ["yes"]
  leak:
    - [adjective, "Is the bareheaded rider wearing a helmet?"]
  clean:
    - [minimal_pair, "Is the nearest rider wearing a helmet?"]
    - [other_sense, "Is the rider under the \"no parking\" sign wearing a helmet?"]
- topic: song_structure
  answer: "verse, chorus, solo, chorus"
  alternatives: ["chorus, verse, solo, chorus", "verse, solo, chorus, chorus", "solo, verse, chorus, chorus"]
  leak:
    - [constraint, "The song opens on a verse, and the solo is sandwiched between the choruses. What is its structure?"]
  clean:
    - [true_of_all, "The song has one verse, one solo and ends on a chorus. What is its structure?"]
    - [one_item, "Treating the guitar solo as its own section, give the order of the sections."]
- topic: news_clip
  answer: "The bridge will reopen on Friday."
  alternatives: ["The bridge will be demolished next year.", "The bridge will charge a toll.", "The bridge will be renamed."]
  leak:
    - [presupposed, "What does the mayor announce about traffic crossing again from the end of the week?"]
  clean:
    - [shared_word, "What did the mayor announce about the bridge on Friday?"]
    - [quoted_speech, "What does the mayor say directly after \"this has taken its toll on all of us\"?"]
- topic: human_sounds
  answer: "sneeze"
  alternatives: ["cough", "laugh", "yawn"]
  leak:
    - [onomatopoeia, "What is the \"achoo\" at 5 s?"]
  clean:
    - [reference_point, "There is a sneeze at the very start. What sound does a different person make at 25 s?"]
    - [plain, "Which non-speech sound interrupts the reader?"]
- topic: gestures
  answer: "She shakes her head."
  alternatives: ["She nods.", "She shrugs.", "She points at the door."]
  leak:
    - [meaning, "With which gesture does the waitress signal a firm no?"]
  clean:
    - [other_actor, "What does the waitress do after the customer shakes his head?"]
    - [shared_with_wrong, "How does the waitress standing near the door react to the question?"]
- topic: sound_and_shot
  answer: "A woman laughing"
  alternatives: ["Glass breaking", "An engine starting", "A piano chord"]
  leak:
    - [stated, "Which sound plays over the shot of the lighthouse, where her giggle replaces the silence?"]
  clean:
    - [shared_actor, "Which sound is heard when the video cuts to a woman standing on a pier?"]
    - [shared_with_wrong, "Which sound plays over the shot of the glass on the windowsill? The soundtrack was edited separately from the picture."]
- topic: cooking_video
  answer: "Whisk the eggs, add the flour, heat the pan"
  alternatives: ["Add the flour, whisk the eggs, heat the pan", "Heat the pan, whisk the eggs, add the flour", "Whisk the eggs, heat the pan, add the flour"]
  leak:
    - [constraint, "In what order does he work, leaving the pan cold until the flour has gone into the already beaten eggs?"]
  clean:
    - [shared_phrase, "In what order does he do the three steps, including the one where he has to whisk the eggs?"]
    - [all_candidates, "The video shows the pan being heated, flour being added and eggs being whisked, not necessarily in that order. Which sequence is right?"]
- topic: instruments
  answer: "the accordion"
  alternatives: ["the violin", "the clarinet", "the guitar"]
  leak:
    - [elimination, "Violin, clarinet and guitar all wait until bar five. Which instrument sounds first?"]
  clean:
    - [reference_point, "Counting the accordion on the left as well, which instrument sounds first?"]
    - [all_candidates, "A quartet of guitar, accordion, violin and clarinet is on a small stage. Which instrument plays for longest?"]
- topic: pets
  answer: "licks its paw"
  alternatives: ["jumps off the bed", "bites the string", "rolls over", "walks to the bowl"]
  leak:
    - [paraphrase, "what is the cat doing as it runs its tongue over a front foot"]
  clean:
    - [shared_noun, "what does the cat do after the girl touches its paw"]
    - [shared_with_wrong, "what does the cat do after the string stops moving"]
- topic: quoted_speech
  answer: "He says the soup needs more salt."
  alternatives: ["He says he has already eaten.", "He says it reminds him of home.", "He says he burned his tongue."]
  leak:
    - [implied, "What does the judge say when he complains that the dish is under-seasoned?"]
  clean:
    - [shared_noun, "What does the judge say after the soup is put in front of him?"]
    - [quoted_speech, "How does the judge answer \"tell me honestly, is it like the one at home?\""]
- topic: time_stamps
  answer: "From 12.4 s to 15.0 s"
  alternatives: ["From 2.1 s to 4.8 s", "From 6.5 s to 9.3 s", "From 18.2 s to 20.0 s"]
  leak:
    - [bounds, "The rooster crows after the 10-second mark and is done well before 17. When is it heard?"]
  clean:
    - [shared_with_wrong, "The recording lasts 20.0 s. When is the rooster heard?"]
    - [format_note, "During which interval does the rooster crow? Times are rounded to 0.1 s."]
- topic: speech_emotion
  answer: "Sarcastic"
  alternatives: ["Sincere", "Frightened", "Sleepy"]
  leak:
    - [defined, "What is his tone when he says \"lovely weather\" and mockingly means the opposite?"]
  clean:
    - [quoted_speech, "What is his tone when he says \"lovely weather\"?"]
    - [either_or, "Is the speaker being sincere, or would another label suit his tone better?"]
- topic: signs_and_text
  answer: "CLOSED FOR REPAIRS"
  alternatives: []
  leak:
    - [paraphrase, "What does the sign say to tell visitors the lift is shut while it is being fixed?"]
  clean:
    - [shared_word, "What is written on the sign taped to the closed lift doors?"]
    - [boilerplate, "Read the text in the image. Transcribe the notice exactly, keeping the capital letters."]
- topic: chords
  answer: "Dominant seventh"
  alternatives: ["Major seventh", "Minor seventh", "Diminished triad"]
  leak:
    - [defined, "What do you call the chord heard here, a major triad with a flattened seventh on top?"]
  clean:
    - [other_sense, "What is the quality of the seventh chord in the sequence, counting from the first one played?"]
    - [other_sense, "The piano is the dominant instrument in the mix. What type of chord does it end on?"]
- topic: traffic
  answer: "turns left"
  alternatives: ["turns right", "goes straight on", "makes a U-turn"]
  leak:
    - [elimination, "The ego car doesn't carry on ahead, double back or go right. What does it do at the lights?"]
  clean:
    - [other_actor, "What does the ego car do after the oncoming lorry turns left?"]
    - [other_sense, "What does the ego car do right when the light turns green?"]
- topic: counting_sounds
  answer: "twice"
  alternatives: ["once", "three times", "four times"]
  leak:
    - [presupposed, "How often does the owl hoot, counting both hoots?"]
  clean:
    - [other_actor, "The fox barks twice. How often does the owl hoot?"]
    - [other_sense, "Once the wind drops, how often does the owl hoot?"]
- topic: who_speaks
  answer: "An off-screen narrator"
  alternatives: ["The fisherman", "The girl on the jetty", "The harbour master"]
  leak:
    - [technical_term, "Who delivers the voice-over line \"the tide waits for nobody\"?"]
  clean:
    - [minimal_pair, "Who delivers the opening line \"the tide waits for nobody\"?"]
    - [shared_with_wrong, "Whose voice do we hear while the fisherman coils his rope with his back to us?"]
- topic: captions
  answer: "A brown dog chases a white dog across the sand."
  alternatives: ["A white dog chases a brown dog across the sand.", "A brown dog and a white dog sleep on the sand.", "A brown dog and a white dog dig in the sand."]
  leak:
    - [converse, "Which caption matches this picture of the white dog fleeing from the brown one?"]
  clean:
    - [shared_phrase, "Which caption correctly describes the brown dog and the white dog?"]
    - [shared_phrase, "Look across the sand to the two animals near the water. Which sentence is true of them?"]
- topic: film_scene
  answer: "She has recognised the ring on his hand."
  alternatives: ["She has heard a noise upstairs.", "She has remembered an appointment.", "She has spilled her tea."]
  leak:
    - [stated, "Why does the widow, who knows that ring the instant she sees it, stop mid-sentence?"]
  clean:
    - [shared_noun, "Why does the widow stop mid-sentence while shaking his hand?"]
    - [shared_with_wrong, "Why does the widow suddenly fall silent during tea?"]
- topic: sound_direction
  answer: "Behind the listener"
  alternatives: ["In front of the listener", "To the listener's left", "To the listener's right"]
  leak:
    - [azimuth, "Where is the phone, ringing at an azimuth of 180 degrees from where you face?"]
  clean:
    - [other_sense, "Where is the phone that can be heard behind all the chatter?"]
    - [reference_point, "Assume the listener faces the front of the room and never turns. Where does the ringing come from?"]
- topic: sports
  answer: "backhand"
  alternatives: ["forehand", "smash", "serve"]
  leak:
    - [stated, "which stroke wins the point, that backhand down the line"]
  clean:
    - [other_actor, "which stroke wins the match, two points after the opponent's missed backhand"]
    - [shared_with_wrong, "with which stroke does the player who is serving win the point"]
- topic: lecture
  answer: "About forty percent"
  alternatives: []
  leak:
    - [paraphrase, "What share of the harvest, roughly two fifths by her account, is lost in storage?"]
  clean:
    - [number_other_role, "What share of the harvest was lost in the forty villages she surveyed?"]
    - [quoted_speech, "What percentage does the speaker give right after saying \"and here is the shocking part\"?"]
- topic: tempo_and_meter
  answer: "120 BPM"
  alternatives: ["60 BPM", "90 BPM", "160 BPM"]
  leak:
    - [arithmetic, "At two beats every second, what is the tempo of this loop?"]
  clean:
    - [number_other_role, "What is the tempo of this 120-second loop?"]
    - [shared_with_wrong, "Estimate the tempo in BPM over the first 60 seconds."]
- topic: children_playing
  answer: "to help the younger child climb up"
  alternatives: ["to pick up his hat", "to hide from his father", "to tie his shoe", "to look at an insect"]
  leak:
    - [stated, "why did the older boy crouch and give the toddler a leg up"]
  clean:
    - [shared_actor, "why did the older boy crouch down as the younger child came over"]
    - [shared_with_wrong, "why did the boy with the hat crouch beside the slide"]
- topic: image_attributes
  answer: "wood"
  alternatives: ["metal", "plastic", "stone"]
  leak:
    - [hyponym, "What is the oak bench made of?"]
  clean:
    - [other_role, "What is the bench at the edge of the wood made of?"]
    - [shared_with_wrong, "What material is the bench in front of the stone wall?"]
- topic: dialogue_inference
  answer: "Take a later train"
  alternatives: ["Share a taxi", "Walk to the hotel", "Call her colleague"]
  leak:
    - [quoted_speech, "The woman ends with \"fine, I'll just get the next one from this platform\". What will she probably do?"]
  clean:
    - [shared_noun, "What will the woman probably do now that she has missed her train?"]
    - [shared_with_wrong, "The man asks which hotel she is staying at. Based on the rest of the conversation, what will the woman do next?"]
- topic: none_of_the_above
  answer: "A harp"
  alternatives: ["A banjo", "A harpsichord", "None of the above"]
  leak:
    - [defined, "Which tall, triangular instrument with pedals and 47 open strings is being plucked?"]
  clean:
    - [category_of_all, "Which instrument is producing the plucked notes? It may not be in the list."]
    - [yes_no_form, "One annotator wrote \"harp\" and the others disagreed among themselves. What do you hear?"]
- topic: wildlife
  answer: "The calf gets back to the herd."
  alternatives: ["The lions bring the calf down.", "The calf is swept away by the river.", "The calf hides alone in the reeds."]
  leak:
    - [presupposed, "How does the chase end, just before the shot of the reunited mother and calf among the other buffalo?"]
  clean:
    - [shared_noun, "What becomes of the calf after it is separated from the herd?"]
    - [detailed_set_up, "The documentary follows a buffalo calf on a reedy riverbank at dusk. Two lions have been watching it since the opening shot, and the narrator stops talking at 04:30. How does the sequence end?"]
- topic: yes_no
  answer: "No, the door stays shut."
  alternatives: ["Yes, the door opens."]
  leak:
    - [adverb, "Does the door open when he tugs at it in vain?"]
  clean:
    - [yes_no_form, "Does the door open when he tugs at it?"]
    - [yes_no_form, "Does the door stay shut after he has typed in the code?"]
- topic: household_sounds
  answer: "Someone is brushing their teeth."
  alternatives: []
  leak:
    - [implied, "What is the person doing with the toothbrush and paste as they scrub their molars?"]
  clean:
    - [topically_close, "Based on the given audio, what is someone doing in the bathroom?"]
    - [set_up, "A tap runs briefly and then a rhythmic sound begins. What activity is this?"]
- topic: event_order
  answer: "(2) (1) (3)"
  alternatives: ["(1) (2) (3)", "(3) (1) (2)", "(2) (3) (1)"]
  leak:
    - [stated, "Order the events: (1) a man waters a plant, (2) a bird lands, which opens the video, (3) a light goes off, which closes it."]
  clean:
    - [numbered_list, "Order the events: (1) a man waters a plant, (2) a bird lands, (3) a light goes off."]
    - [numbered_list, "These scenes have been shuffled at random. (1) watering, (2) the bird, (3) the light. In which order does the video show them?"]
- topic: music_mood
  answer: "Melancholic"
  alternatives: ["Triumphant", "Playful", "Menacing"]
  leak:
    - [synonym, "What mood does this sorrowful, wistful tune convey?"]
  clean:
    - [topically_close, "What mood does the solo cello convey?"]
    - [other_role, "Ignore the title, \"Playful Afternoon\", which was assigned at random. What mood does the music itself convey?"]
- topic: egocentric
  answer: "The sponge"
  alternatives: ["The mug", "The towel", "The phone"]
  leak:
    - [defined, "Which soft, porous scrubbing pad did C pick up after turning on the tap?"]
  clean:
    - [topically_close, "Which object did C pick up after turning on the tap?"]
    - [reference_point, "C moves the sponge at the start of the clip. Which object does C touch last, three minutes later?"]
- topic: camera_motion
  answer: "A dissolve"
  alternatives: ["A hard cut", "A wipe", "A fade to black"]
  leak:
    - [defined, "Which transition melts the field into the city, with both visible through each other for a moment?"]
  clean:
    - [other_sense, "Which transition follows the shot of the tablet starting to dissolve in water?"]
    - [shared_with_wrong, "After the barman wipes the counter, how does the film get to the next scene?"]
- topic: speaker_traits
  answer: "A child"
  alternatives: ["A young woman", "A middle-aged man", "An elderly woman"]
  leak:
    - [stated, "Who is most likely reading, going by the six-year-old's voice?"]
  clean:
    - [shared_noun, "Who is most likely reading the story about a child and a whale?"]
    - [shared_with_wrong, "The text being read is \"an elderly woman lived by the sea\". Judging by the voice, who is the reader?"]
- topic: workshop
  answer: "He drills a hole in the bracket."
  alternatives: ["He paints the frame.", "He puts on his gloves.", "He sweeps the bench."]
  leak:
    - [presupposed, "What does he do just before pushing a bolt through the hole he has made?"]
  clean:
    - [shared_noun, "What does he do immediately after measuring the bracket?"]
    - [shared_with_wrong, "What does he do after laying the frame on the bench?"]
- topic: av_sync
  answer: "The barking"
  alternatives: ["The traffic", "The footsteps", "The fountain"]
  leak:
    - [implied, "The dog never comes into view. Which sound has no visible source?"]
  clean:
    - [all_candidates, "You can hear traffic, barking, a fountain and footsteps. Which sound has no visible source?"]
    - [either_or, "Is it the barking or another sound whose source stays out of the frame?"]
- topic: counting_objects
  answer: "0"
  alternatives: ["1", "2", "3"]
  leak:
    - [adjective, "How many people are on the deserted beach?"]
  clean:
    - [minimal_pair, "How many people are on the pebble beach?"]
    - [boilerplate, "How many people are in the water? Answer 0 if there are none."]
- topic: babies
  answer: "crawls towards the camera"
  alternatives: []
  leak:
    - [paraphrase, "what does the baby do as he comes at the lens on hands and knees"]
  clean:
    - [shared_noun, "what does the baby do after noticing the camera"]
    - [other_actor, "how does the baby react when his sister crawls out of the tent"]
- topic: pitch
  answer: "The second note"
  alternatives: ["The first note", "The third note", "They are all the same"]
  leak:
    - [implied, "The three-note figure steps up and then back down. Which note is highest?"]
  clean:
    - [other_sense, "Three notes are played, one per second. Which note is highest?"]
    - [reference_point, "Take the first note as your reference and compare all three. Which is highest, if any?"]
- topic: news_clip
  answer: "A burst water main"
  alternatives: ["A lorry fire", "A protest march", "A fallen tree"]
  leak:
    - [side_effect, "What closed the road, leaving it flooded from a ruptured pipe?"]
  clean:
    - [other_sense, "According to the reporter, what closed the main road?"]
    - [shared_with_wrong, "What does the lorry driver who is interviewed blame for the closure?"]
- topic: dance
  answer: "They link arms and form a circle."
  alternatives: ["They split into two lines.", "They drop to the floor.", "They leave the stage one by one."]
  leak:
    - [presupposed, "What do the dancers do when the drum stops, before their ring starts to rotate?"]
  clean:
    - [shared_noun, "What do the dancers do after raising their arms?"]
    - [shared_with_wrong, "What do the dancers do when the stage lights turn blue?"]
- topic: acoustic_scene
  answer: "on a bus"
  alternatives: ["in a library", "in a forest", "at a building site"]
  leak:
    - [implied, "where is the speaker, as her double-decker pulls away with her aboard"]
  clean:
    - [quoted_word, "going by the background sound, where is the speaker when she says \"I hate buses on Mondays\""]
    - [shared_with_wrong, "she is talking about a book. ignoring her words, where was this recorded"]
- topic: physics_clips
  answer: "The tower stays standing."
  alternatives: ["The tower falls to the left.", "The tower falls to the right."]
  leak:
    - [adjective, "What happens to the perfectly stable tower when the hand lets go?"]
  clean:
    - [shared_word, "A tower of five blocks is standing on the table, held by a hand. What happens when the hand lets go?"]
    - [shared_with_wrong, "Will the tower fall, and if so to which side?"]
- topic: transcription
  answer: "I scream every night"
  alternatives: ["Ice cream every night", "Eye cream every night", "I stream every night"]
  leak:
    - [paraphrase, "What does she say about her nightly shrieking?"]
  clean:
    - [shared_phrase, "Which transcription of the phrase ending in \"every night\" is correct?"]
    - [boilerplate, "These phrases sound nearly the same. I need you to listen for the pauses and pick the one that was spoken."]
- topic: celebrations
  answer: "The bride's father"
  alternatives: ["The groom", "The maid of honour", "The best man"]
  leak:
    - [implied, "Who gives the toast, recalling the day he first held his baby daughter?"]
  clean:
    - [shared_actor, "Who gives the toast that makes the bride laugh?"]
    - [reference_point, "Who picks up the microphone after the groom has cut the cake?"]
- topic: audio_effects
  answer: "Delay"
  alternatives: ["Distortion", "Wah-wah", "Tremolo"]
  leak:
    - [defined, "Which effect makes every guitar note come back as fading repeats?"]
  clean:
    - [other_sense, "After a short delay the guitar comes in. Which effect is on it?"]
    - [plain, "Compared with the dry first take, which pedal has been switched on for the second?"]
- topic: charts
  answer: "It falls and then recovers."
  alternatives: ["It rises and then collapses.", "It rises steadily.", "It stays flat."]
  leak:
    - [shape, "What does the V-shaped blue line do?"]
  clean:
    - [other_actor, "The orange line falls and then recovers. What does the unrelated blue line do?"]
    - [shared_with_wrong, "As the temperature on the x-axis rises steadily, what does the blue line do?"]
- topic: gaming
  answer: "A silver key"
  alternatives: []
  leak:
    - [presupposed, "What is in the chest, and which door does that silver key later open?"]
  clean:
    - [shared_word, "What does the player find in the silver chest?"]
    - [other_sense, "Which item appears after the streamer presses the E key?"]
- topic: speaker_intent
  answer: "A warning"
  alternatives: ["A request", "A promise", "A compliment"]
  leak:
    - [synonym, "What kind of utterance is it when he cautions her about the danger ahead?"]
  clean:
    - [other_role, "What kind of utterance does he make after the warning light goes off?"]
    - [either_or, "Should his last sentence be taken as a promise or as something else?"]
- topic: weather
  answer: "It starts to snow."
  alternatives: ["The fog lifts.", "The wind picks up.", "The sun sets."]
  leak:
    - [side_effect, "What changes at 0:40, when the first flakes drift down?"]
  clean:
    - [topically_close, "What changes at 0:40 in this winter time-lapse of a ski village?"]
    - [shared_with_wrong, "What happens in the valley after the wind turbine comes into view?"]
- topic: who_speaks
  answer: "Speaker 2"
  alternatives: ["Speaker 1", "Speaker 3"]
  leak:
    - [elimination, "Speakers 1 and 3 both oppose the plan. Who supports it?"]
  clean:
    - [reference_point, "Speaker 2 is the one with the deeper voice. Who supports the plan?"]
    - [number_other_role, "Speakers are numbered as they first appear. Who supports option 2?"]
- topic: magic_tricks
  answer: "Under the middle cup"
  alternatives: ["Under the left cup", "Under the right cup", "In the magician's hand"]
  leak:
    - [paraphrase, "Where is the ball when he lifts the centre cup and reveals it?"]
  clean:
    - [initial_state, "The ball starts under the middle cup. Where is it after all the shuffling?"]
    - [shared_with_wrong, "Where is the ball at the moment the magician's hand taps the table?"]
- topic: vocals
  answer: "A male and a female singer alternate lines."
  alternatives: ["A male and a female singer sing in unison.", "A male singer sings alone throughout.", "A female singer sings alone throughout."]
  leak:
    - [paraphrase, "How are the vocals arranged as he and she take turns?"]
  clean:
    - [shared_word, "How are the vocals arranged in the first eight lines?"]
    - [boilerplate, "Consider how many singers there are and whether each is male or female. Which statement is accurate?"]
- topic: human_sounds
  answer: "Because she has been running"
  alternatives: ["Because she is frightened", "Because she is inflating a mattress", "Because she has a cold"]
  leak:
    - [presupposed, "Why is the woman breathing so hard after her sprint?"]
  clean:
    - [other_sense, "Why is the woman breathing so hard while the tap is running?"]
    - [boilerplate, "Using both what is said and the other sounds in the clip, infer why the woman is breathing heavily."]
- topic: spatial_relations
  answer: "The lamp"
  alternatives: ["The armchair", "The bookcase", "The plant"]
  leak:
    - [stated, "With the lamp in the foreground and all else far behind, what is nearest the camera?"]
  clean:
    - [reference_point, "Which of these is nearest the camera? For the lamp, measure from its base."]
    - [shared_with_wrong, "Which object is closest to the door, measuring to the pot in the case of the plant?"]
- topic: adverts
  answer: "Running shoes"
  alternatives: ["Life insurance", "Mineral water", "A smart watch"]
  leak:
    - [implied, "What is this footwear commercial selling?"]
  clean:
    - [topically_close, "What is the commercial with the woman running at dawn selling?"]
    - [quoted_word, "Which product is advertised with the slogan \"for the rest of your life\"?"]
- topic: language_id
  answer: "From French to English"
  alternatives: ["From English to French", "From French to German", "From German to English"]
  leak:
    - [stated, "She begins in French and finishes in English. How does the language change?"]
  clean:
    - [word_other_role, "How does the language change when she gets to the part about French cheese?"]
    - [all_candidates, "The speaker knows English, French and German. Which switch does she make mid-sentence?"]
- topic: fitness
  answer: "12"
  alternatives: []
  leak:
    - [synonym, "How many push-ups are in his set of a dozen?"]
  clean:
    - [number_other_role, "How many push-ups does the man in the number 12 shirt complete?"]
    - [plain, "Count the full repetitions between 0:10 and 0:50. Give a single number."]
- topic: sound_and_shot
  answer: "When the skater lands at the bottom of the steps"
  alternatives: ["When the title card appears", "When the crowd is shown from above", "When the camera tilts up to the sky"]
  leak:
    - [stated, "The bass drop is cut to the wheels touching down. When does it occur?"]
  clean:
    - [shared_actor, "In this edit of a skater's day at the steps, when does the bass drop occur?"]
    - [shared_with_wrong, "At which moment does the sampled crowd noise in the music begin?"]
- topic: quoted_speech
  answer: "A hand opens a red notebook."
  alternatives: ["A train crosses a viaduct.", "Two children share an orange.", "A kettle boils on a stove."]
  leak:
    - [stated, "What is shown, as fingers lift the notebook's cover, during the words \"it all began here\"?"]
  clean:
    - [quoted_word, "What is on screen when the narrator says \"on the other hand, nobody wrote it down\"?"]
    - [shared_with_wrong, "What is on screen when the narrator says \"we were only children then\"?"]
- topic: instruments
  answer: "Snare drum"
  alternatives: ["Hi-hat", "Cowbell", "Tambourine"]
  leak:
    - [elimination, "It's no cymbal, no bell, and it has no jingles. What plays the backbeat?"]
  clean:
    - [shared_word, "Apart from the bass drum, which percussion instrument is heard in the intro?"]
    - [plain, "What plays on beats two and four?"]
- topic: children_playing
  answer: "pushes the swing"
  alternatives: ["takes a photo", "sits on the bench", "answers his phone", "picks up the bag"]
  leak:
    - [side_effect, "what does the man do with each shove that sends the girl swinging higher"]
  clean:
    - [shared_noun, "what does the man do after lifting the girl onto the swing"]
    - [shared_with_wrong, "what does the man with the bag at his feet do at the end of the video"]
- topic: yes_no
  answer: "Yes, it is the same speaker."
  alternatives: ["No, they are different speakers."]
  leak:
    - [presupposed, "She recorded the second clip a year after her first. Is it one voice in both?"]
  clean:
    - [yes_no_form, "Is it the same speaker in both clips?"]
    - [shared_with_wrong, "The two clips were made with different microphones. Are the speakers different too?"]
- topic: counting_sounds
  answer: "5"
  alternatives: ["3", "7", "9"]
  leak:
    - [implied, "How many times does the tower clock strike as it marks five in the afternoon?"]
  clean:
    - [number_other_role, "How many times does the bell strike after 0:05?"]
    - [shared_with_wrong, "Listen to recording 7. How many strokes of the bell can be heard? Do not count echoes."]
- topic: cooking_video
  answer: "The sauce was too thick."
  alternatives: ["The pan was too hot.", "The pasta was still hard.", "The chilli was too strong."]
  leak:
    - [purpose, "Why does the chef add water to thin the gluey sauce?"]
  clean:
    - [shared_noun, "Why does the chef add a ladle of water to the sauce?"]
    - [shared_with_wrong, "What problem does the chef mention as he stirs the pasta in the pan?"]
- topic: film_scene
  answer: "Her twin sister"
  alternatives: []
  leak:
    - [presupposed, "Who is at the door, the twin she hasn't seen since they were girls?"]
  clean:
    - [shared_word, "Who is at the door of the twin room when she opens it?"]
    - [set_up, "The woman has spent the episode looking through family photographs. Who turns out to have been sending the postcards?"]
- topic: chords
  answer: "G - D - Em - C"
  alternatives: ["G - C - D - Em", "Em - C - G - D", "C - G - D - Em"]
  leak:
    - [technical_term, "Which chords make up this I-V-vi-IV loop in G?"]
  clean:
    - [minimal_pair, "Which chords make up this four-bar loop in G?"]
    - [one_item, "Which progression does the ukulele play? Em stands for E minor."]
- topic: speech_emotion
  answer: "from calm to panicked"
  alternatives: ["from panicked to calm", "from cheerful to bored", "from bored to cheerful"]
  leak:
    - [paraphrase, "How does the pilot's voice change as he loses his composure and terror takes over?"]
  clean:
    - [other_role, "How does the pilot's voice change after he reports a calm sea?"]
    - [plain, "Compare the start of the radio call with its end. How does the speaker's emotion shift?"]
- topic: image_attributes
  answer: "striped"
  alternatives: ["plain", "checked", "spotted"]
  leak:
    - [simile, "What pattern is on the zebra-like cushion?"]
  clean:
    - [word_other_object, "What pattern is on the cushion under the striped cat?"]
    - [other_sense, "What does the fabric look like on the cushion that can be spotted in the corner?"]
- topic: traffic
  answer: "A pedestrian steps into the road."
  alternatives: ["The traffic light turns red.", "The car ahead stops suddenly.", "An ambulance approaches from behind."]
  leak:
    - [purpose, "Why does the driver brake to avoid the man walking out in front of him?"]
  clean:
    - [shared_noun, "Why does the driver brake on the road past the pedestrian precinct?"]
    - [shared_with_wrong, "The dashcam has been following the car ahead for a minute. What causes the braking at 00:58?"]
- topic: time_stamps
  answer: "At the very end"
  alternatives: ["At the very beginning", "About halfway through", "It is never heard"]
  leak:
    - [adjective, "When is the closing applause heard?"]
  clean:
    - [other_role, "Listen to the very end before you answer. When, if ever, is applause heard?"]
    - [other_sense, "When, if at all, do the people at the far end of the hall applaud?"]
- topic: sports
  answer: "The runner in lane 4"
  alternatives: ["The runner in lane 2", "The runner in lane 5", "The runner in lane 7"]
  leak:
    - [presupposed, "Who wins the race that ends with gold for lane four?"]
  clean:
    - [reference_point, "The camera is level with the runner in lane 4 at the start. Who crosses the line first?"]
    - [number_other_role, "Who wins heat 2 of the 400 metres?"]
- topic: captions
  answer: "Birds chirp and a stream flows, then a plane passes overhead."
  alternatives: ["A plane passes overhead, then birds chirp and a stream flows.", "Birds chirp and a stream flows, then a chainsaw starts.", "Birds chirp and a stream flows, then people talk."]
  leak:
    - [points_to, "Pick the caption for this nature recording, whose ending is spoiled by an aircraft."]
  clean:
    - [shared_phrase, "Pick the caption for this recording, in which birds chirp and a stream flows for part of the time."]
    - [boilerplate, "Which description would let people who cannot hear the clip know what is in it? Both the events and their order must be right."]
- topic: pets
  answer: "It drops the stick at her feet."
  alternatives: []
  leak:
    - [presupposed, "What does the spaniel do with the stick that makes her bend and take it from the ground by her shoes?"]
  clean:
    - [shared_noun, "What does the spaniel do with the stick after swimming back?"]
    - [shared_noun, "The woman gets to her feet and whistles. What does the dog carrying the stick do?"]
- topic: dialogue_inference
  answer: "She thinks it is too expensive."
  alternatives: ["She thinks it is too small.", "She thinks it is too far from work.", "She thinks it is just right."]
  leak:
    - [idiom, "What does the woman think of the flat, which she says would cost an arm and a leg?"]
  clean:
    - [topically_close, "What does the woman think of the flat once the agent has gone through the rent and the floor plan?"]
    - [quoted_speech, "The man asks \"is it too small for you?\" What is her overall opinion of the flat?"]
- topic: sound_direction
  answer: "approaching"
  alternatives: ["moving away", "stationary", "circling"]
  leak:
    - [paraphrase, "What is the helicopter doing as it gets nearer and nearer?"]
  clean:
    - [other_role, "With evening approaching, a helicopter is heard. How is it moving relative to the microphone, if at all?"]
    - [shared_with_wrong, "The microphone is stationary. What about the helicopter?"]
- topic: music_genre
  answer: "Baroque"
  alternatives: ["Romantic", "Medieval", "Contemporary"]
  leak:
    - [date, "To which period does this concerto grosso of 1715 belong?"]
  clean:
    - [word_other_role, "The concert was filmed in a baroque church. To which period does the music itself belong?"]
    - [shared_with_wrong, "A contemporary ensemble performs the piece. In which era was it most likely written?"]
- topic: egocentric
  answer: "C is repairing a bicycle, stopping now and then to check a manual."
  alternatives: ["C is cleaning a bicycle, stopping now and then to change the water.", "C is painting a bicycle, stopping now and then to shake the can.", "C is photographing a bicycle, stopping now and then to move a lamp.", "C is packing a bicycle, stopping now and then to cut tape."]
  leak:
    - [presupposed, "What is C's overall activity while fixing the broken gears?"]
  clean:
    - [shared_phrase, "Taking into account why C keeps stopping now and then, what is C's overall activity with the bicycle?"]
    - [other_sense, "Summarise the manual work C does across the three minutes, without listing every action."]
- topic: event_order
  answer: "The whistle"
  alternatives: ["The splash", "The cheering", "The announcement"]
  leak:
    - [constraint, "Everything else follows the whistle. Which sound comes first?"]
  clean:
    - [either_or, "Which comes first, the whistle or one of the other sounds?"]
    - [shared_with_wrong, "Which sound comes first in the clip? Count the cheering from the moment it is audible at all."]
- topic: lecture
  answer: "A rubber sheet"
  alternatives: ["A spinning top", "A crowded lift", "A flowing river"]
  leak:
    - [stated, "To what does the professor compare space when he asks us to picture stretched rubber?"]
  clean:
    - [shared_word, "What comparison does the professor make after handing out the problem sheet?"]
    - [quoted_speech, "Which analogy follows the words \"let me put a different spin on it\"?"]
- topic: household_sounds
  answer: "Pouring water into a glass"
  alternatives: ["Tearing a sheet of paper", "Zipping up a jacket", "Shuffling a deck of cards"]
  leak:
    - [side_effect, "What action is heard as the tumbler fills up?"]
  clean:
    - [shared_noun, "What action is heard after the glass door slides shut?"]
    - [boilerplate, "Based on the given audio, identify the everyday action. The paper label on the tape is blank, so rely on your ears."]
- topic: gestures
  answer: "thumbs up"
  alternatives: ["peace sign", "salute", "fist bump"]
  leak:
    - [defined, "which gesture does the diver make, fist closed and thumb pointing skyward"]
  clean:
    - [shared_word, "which gesture does the diver make after he comes up"]
    - [other_actor, "the instructor salutes. which gesture does the diver give in return"]
- topic: lyrics
  answer: "Leaving her home town"
  alternatives: []
  leak:
    - [paraphrase, "What is the subject of this farewell to the place where she grew up?"]
  clean:
    - [shared_phrase, "What is the song about, according to the singer's introduction at this show in her home town?"]
    - [plain, "Listen to both verses and state the theme of the lyrics in a few words."]
- topic: camera_motion
  answer: "From directly above"
  alternatives: ["From ground level", "From eye level", "From over a shoulder"]
  leak:
    - [synonym, "From where is the market filmed in the bird's-eye shot?"]
  clean:
    - [other_sense, "From where is the market filmed in the shot directly after the title?"]
    - [shared_with_wrong, "From which angle do we see the porter with a sack over his shoulder?"]
- topic: none_of_the_above
  answer: "All of the above"
  alternatives: ["Parking", "Noise", "Litter"]
  leak:
    - [stated, "The resident grumbles about litter, parking and noise alike. What does he complain about?"]
  clean:
    - [shared_with_wrong, "What does the resident interviewed in the parking area complain about?"]
    - [other_sense, "After all of the councillors have spoken, what does the resident complain about?"]
- topic: wildlife
  answer: "frog"
  alternatives: ["cricket", "owl", "duck"]
  leak:
    - [category, "Which amphibian is loudest?"]
  clean:
    - [topically_close, "Which animal is loudest in this night recording by a pond?"]
    - [reference_point, "A frog is visible in the thumbnail, which comes from another video. Which animal is heard?"]
- topic: word_stress
  answer: "Rising"
  alternatives: ["Falling", "Level", "Rising then falling"]
  leak:
    - [paraphrase, "What is the intonation on the last word, where her pitch climbs and ends high?"]
  clean:
    - [quoted_word, "What is the intonation on the last word of \"prices are rising\"?"]
    - [shared_with_wrong, "Which pitch contour does she use on \"the leaves are falling\"?"]
- topic: workshop
  answer: "A chisel"
  alternatives: ["A hand saw", "A file", "A screwdriver"]
  leak:
    - [elimination, "The saw, the file and the screwdriver never leave the rack. Which tool does she use on the joint?"]
  clean:
    - [reference_point, "She sharpens a chisel in the intro. Which tool is in her hand at 12:30?"]
    - [other_sense, "In the video file you just saw, which tool does she reach for last?"]
- topic: babies
  answer: "laughs"
  alternatives: ["cries", "turns away", "falls asleep", "reaches out"]
  leak:
    - [synonym, "how does the giggling baby react to the paper being torn"]
  clean:
    - [other_actor, "how does the baby react when the man laughs and tears the paper"]
    - [other_actor, "what does the baby do after the lady turns away"]
- topic: audio_quality
  answer: "The second clip"
  alternatives: ["The first clip", "Both", "Neither"]
  leak:
    - [implied, "A human reads first and a text-to-speech engine follows. Which clip is synthetic?"]
  clean:
    - [reference_point, "The second clip starts after the beep. Which clip, if any, is synthetic?"]
    - [shared_with_wrong, "Both clips contain the same sentence. Which was generated by a machine?"]
- topic: physics_clips
  answer: "The left one, because it is steeper."
  alternatives: ["The right one, because it is smoother.", "The right one, because it is shorter.", "Neither, because the balls arrive together."]
  leak:
    - [stated, "On which ramp does the ball finish first, thanks to the sharper slope on the left?"]
  clean:
    - [shared_word, "Two balls are released together, the left one by a gloved hand. On which ramp does the ball finish first, and why?"]
    - [all_candidates, "Compare how steep, how smooth and how long the ramps are. Which gets its ball down sooner?"]
- topic: speaker_traits
  answer: "Scottish"
  alternatives: []
  leak:
    - [implied, "Which accent does this lifelong Glaswegian have?"]
  clean:
    - [word_other_role, "Which accent does the man ordering Scottish salmon have?"]
    - [plain, "Going only by the vowels and the rhythm, where would you place the speaker's accent?"]
- topic: dynamics
  answer: "The piano on the right"
  alternatives: ["The flute on the left", "The double bass in the middle"]
  leak:
    - [presupposed, "Which instrument is loudest, with its hammered keys drowning out the other two?"]
  clean:
    - [other_sense, "Which instrument is loudest in the passage marked piano?"]
    - [shared_with_wrong, "Which instrument is loudest in the middle of the performance?"]
- topic: adverts
  answer: "To show that the phone is waterproof"
  alternatives: ["To show that the man is clumsy", "To introduce an insurance offer", "To set up a joke about the fish"]
  leak:
    - [stated, "Why does the advert, demonstrating that water can't harm it, have the phone land in an aquarium?"]
  clean:
    - [shared_noun, "Why does the advert have the phone land in an aquarium?"]
    - [shared_with_wrong, "What is the purpose of the scene with the man and the fish tank?"]
- topic: counting_objects
  answer: "four"
  alternatives: ["two", "three", "five"]
  leak:
    - [defined, "How many musicians are in the quartet on stage?"]
  clean:
    - [minimal_pair, "How many musicians are in the group on stage?"]
    - [number_other_role, "How many musicians are playing under the four spotlights?"]
- topic: news_clip
  answer: "Outside the courthouse"
  alternatives: ["Inside the studio", "At the airport", "On a fishing boat"]
  leak:
    - [stated, "Speaking from the court steps, the correspondent signs off. Where is she?"]
  clean:
    - [topically_close, "Where is the correspondent standing when she mentions the verdict?"]
    - [shared_with_wrong, "Where is the correspondent during her item on fishing quotas?"]
- topic: magic_tricks
  answer: "It turns into a dove."
  alternatives: ["It changes colour.", "It catches fire.", "It floats in the air."]
  leak:
    - [presupposed, "What happens to the scarf just before the bird it has become flaps off?"]
  clean:
    - [shared_noun, "What happens to the scarf after the assistant wheels the dove cage off stage?"]
    - [shared_with_wrong, "The magician waves the scarf in the air and turns to the audience. What happens to it?"]
- topic: transcription
  answer: "fifteen"
  alternatives: ["fifty", "sixteen", "sixty"]
  leak:
    - [arithmetic, "How many minutes does he say, meaning a quarter of an hour?"]
  clean:
    - [either_or, "Does he say fifteen minutes, or is it one of the similar-sounding numbers?"]
    - [quoted_speech, "Fill the gap from the audio: \"I'll be at gate sixty in ___ minutes.\""]
- topic: av_sync
  answer: "No, the guitarist is miming."
  alternatives: ["Yes, the guitarist is playing live."]
  leak:
    - [presupposed, "Is the sound really coming from the guitarist who pretends to strum along to a tape?"]
  clean:
    - [yes_no_form, "Is the guitarist playing live? Watch for any sign of miming."]
    - [shared_with_wrong, "This is a live television broadcast. Does the sound we hear come from the guitarist's hands?"]
- topic: fitness
  answer: "Keep your back straight."
  alternatives: []
  leak:
    - [paraphrase, "What cue does the coach give to stop her rounding her spine?"]
  clean:
    - [other_sense, "What does the coach say straight after she steps back from the rack?"]
    - [set_up, "The athlete is on her third deadlift when the coach interrupts. Quote his advice."]
- topic: song_structure
  answer: "The drums drop out."
  alternatives: ["The key changes.", "A choir joins in.", "The tempo doubles."]
  leak:
    - [adjective, "What marks the start of the suddenly drumless bridge?"]
  clean:
    - [shared_noun, "What happens right after the fill on the drums at 1:52?"]
    - [other_sense, "What is the key difference between the bridge and the verse before it?"]
- topic: celebrations
  answer: "Confetti falls from the ceiling"
  alternatives: ["The lights go out", "A band starts to play", "Everyone raises a glass"]
  leak:
    - [side_effect, "What happens at zero that leaves everyone's hair full of paper scraps?"]
  clean:
    - [shared_noun, "What happens when the countdown projected on the ceiling reaches zero?"]
    - [shared_with_wrong, "What happens right after everyone shouts \"one\"?"]
- topic: spatial_relations
  answer: "left"
  alternatives: ["right"]
  leak:
    - [converse, "The fork is to the right of the plate. On which side of the fork is the plate?"]
  clean:
    - [other_sense, "On which side of the fork has the waiter left the plate?"]
    - [either_or, "Is the plate to the left of the fork or on its other side?"]
- topic: speaker_intent
  answer: "He is politely refusing."
  alternatives: ["He is eagerly accepting.", "He is asking for more time.", "He has misheard the question."]
  leak:
    - [presupposed, "What does he mean when he turns down the invitation with \"that's very kind\"?"]
  clean:
    - [minimal_pair, "What does he mean when he answers the invitation with \"that's very kind\"?"]
    - [shared_word, "She politely asks him the question a second time. How should his response be understood?"]
- topic: gaming
  answer: "2-1"
  alternatives: ["1-1", "3-0", "0-2"]
  leak:
    - [arithmetic, "What's the final score, with the home side winning by one goal?"]
  clean:
    - [number_other_role, "What's the final score of the match between player 2 and player 1?"]
    - [plain, "What does the scoreboard read when the streamer puts down the controller?"]
- topic: pitch
  answer: "Perfect fifth"
  alternatives: ["Major third", "Octave", "Minor second"]
  leak:
    - [defined, "Name the interval of seven semitones that you hear."]
  clean:
    - [other_sense, "Name the interval in the fifth example. You don't need perfect pitch."]
    - [shared_with_wrong, "What is the interval between the first note and the second?"]
- topic: who_speaks
  answer: "The passenger in the back seat"
  alternatives: ["The driver", "The passenger in the front seat", "The voice on the radio"]
  leak:
    - [implied, "Who leans forward from behind the driver to ask \"are we lost\"?"]
  clean:
    - [quoted_word, "Who says \"I think we should go back\"?"]
    - [shared_with_wrong, "Who speaks first after the driver adjusts the radio?"]
- topic: machines
  answer: "A loose belt"
  alternatives: ["A worn bearing", "A blocked filter", "A cracked pipe"]
  leak:
    - [presupposed, "What is causing the noise that stops once the mechanic tightens the belt?"]
  clean:
    - [shared_noun, "What fault can be heard in this recording of a belt-driven compressor?"]
    - [all_candidates, "The mechanic inspects the filter, the belt, the pipe and the bearing. Which fault does he finally report?"]
- topic: travel_vlog
  answer: "market, temple, beach"
  alternatives: ["temple, market, beach", "beach, temple, market", "market, beach, temple"]
  leak:
    - [constraint, "In which order does she visit them, from breakfast at the market to sunset on the beach?"]
  clean:
    - [one_item, "In which order does she visit the places, counting the temple and its garden as one stop?"]
    - [all_candidates, "She goes to a beach, a market and a temple at various points in the day. What's the actual sequence?"]
- topic: audio_effects
  answer: "It has been reversed."
  alternatives: []
  leak:
    - [synonym, "What has been done to the cymbal that now plays backwards?"]
  clean:
    - [plain, "What has been done to the cymbal sample in the second version?"]
    - [other_role, "What editing has been applied to this recording of a lorry being reversed into a yard?"]
- topic: film_scene
  answer: "Cannot be determined"
  alternatives: ["The butler", "The niece", "The gardener"]
  leak:
    - [stated, "The clip gives no clue at all to the thief's identity. Who took the necklace?"]
  clean:
    - [shared_with_wrong, "Who took the necklace that the niece wore at dinner?"]
    - [boilerplate, "Who took the necklace? Use only what the clip shows, and say so if it cannot be determined."]
- topic: farm
  answer: "feed the goat"
  alternatives: ["close the gate", "wipe her hands", "point at the barn", "hold her brother's hand"]
  leak:
    - [paraphrase, "what did the girl do when she held out the carrot for the animal to eat"]
  clean:
    - [shared_noun, "what did the girl do after the goat walked up to the fence"]
    - [shared_with_wrong, "what did the girl do after following her brother through the gate"]
- topic: sound_and_shot
  answer: "A baby crying"
  alternatives: ["A dog howling", "A train whistle", "A telephone ringing"]
  leak:
    - [synonym, "Over the black screen an infant wails. What is the first sound of the film?"]
  clean:
    - [shared_word, "What is heard over the black screen, before the shot of the old man crying?"]
    - [shared_with_wrong, "Which off-screen sound accompanies the slow pan across a table with a toy train on it?"]
- topic: instruments
  answer: "Trumpet and piano"
  alternatives: ["Saxophone and piano", "Trumpet and guitar", "Saxophone and guitar"]
  leak:
    - [category, "Which pair plays this duet for valved brass and keyboard?"]
  clean:
    - [yes_no_form, "Which pair plays this duet? Decide first whether there is a trumpet."]
    - [category_of_all, "One wind instrument carries the tune and another instrument plays chords. Which are they?"]
- topic: yes_no
  answer: "False"
  alternatives: ["True"]
  leak:
    - [stated, "True or false: the piece, which is purely instrumental, has a singer."]
  clean:
    - [yes_no_form, "True or false: the piece has a singer."]
    - [other_sense, "After the false start, a singer joins the band. Is this statement correct?"]
- topic: dialogue_inference
  answer: "At 7:30"
  alternatives: ["At 7:00", "At 8:00", "At 8:30"]
  leak:
    - [arithmetic, "They agree to meet half an hour before the eight o'clock show. When will they meet?"]
  clean:
    - [reference_point, "Several times come up in the call, 7:30 among them. When do they finally agree to meet?"]
    - [shared_with_wrong, "The voicemail was left at 7:00 yesterday. At what time does the man want to meet today?"]
- topic: cooking_video
  answer: "Lemon zest"
  alternatives: ["Cinnamon", "Chopped mint", "Icing sugar"]
  leak:
    - [defined, "Which grated citrus peel goes on last?"]
  clean:
    - [shared_noun, "What does she sprinkle on last, after moving the lemons and the other ingredients closer?"]
    - [shared_with_wrong, "What goes on top of the cake once the icing has set?"]
- topic: sports
  answer: "He was offside."
  alternatives: []
  leak:
    - [defined, "Why was the goal by the striker, who stood beyond the last defender when the pass was played, ruled out?"]
  clean:
    - [plain, "According to the commentator, why was the striker's goal ruled out?"]
    - [set_up, "The referee walks off to the side of the pitch and studies a monitor for a minute. What does he decide about the scorer?"]
- topic: speech_emotion
  answer: "The woman sounds relieved and the man sounds annoyed."
  alternatives: ["The woman sounds annoyed and the man sounds relieved.", "The woman and the man both sound relieved.", "The woman and the man both sound annoyed."]
  leak:
    - [paraphrase, "How do they sound, she with a weight off her mind and he plainly irritated?"]
  clean:
    - [shared_phrase, "Which statement describes how the woman sounds and how the man sounds?"]
    - [yes_no_form, "Does either speaker sound relieved when the trip is cancelled? Choose the best description."]
- topic: counting_sounds
  answer: "8"
  alternatives: ["4", "12", "16"]
  leak:
    - [presupposed, "How many bars long is the eight-bar intro?"]
  clean:
    - [number_other_role, "How many bars long is the intro of this 8-bit tune?"]
    - [shared_with_wrong, "The song is in 4/4. How many bars go by before the voice enters?"]
- topic: image_attributes
  answer: "winter"
  alternatives: ["spring", "summer", "autumn"]
  leak:
    - [implied, "In which season was this photo of a snowman by a frozen pond taken?"]
  clean:
    - [other_sense, "In which season was this photo of a mountain spring taken?"]
    - [word_other_role, "The shop is called Winter & Sons. Judging by the trees outside it, what season is it?"]
- topic: traffic
  answer: "The motorcycle"
  alternatives: ["The bus", "The red hatchback", "The tram"]
  leak:
    - [defined, "Which two-wheeler crosses the junction first?"]
  clean:
    - [reference_point, "The motorcycle is in the lane nearest the camera. Which vehicle crosses the junction first?"]
    - [shared_with_wrong, "Which vehicle is the last to stop at the red light by the bus lane?"]
- topic: quoted_speech
  answer: "\"You forgot your umbrella.\""
  alternatives: ["\"Call me when you get there.\"", "\"I never liked him anyway.\"", "\"Don't slam the door.\""]
  leak:
    - [paraphrase, "What does the mother shout to remind him of the brolly he left behind?"]
  clean:
    - [shared_noun, "What does the mother shout from beside the umbrella stand?"]
    - [quoted_speech, "Which line comes directly after \"I'll call a cab\"?"]
- topic: tempo_and_meter
  answer: "slows down"
  alternatives: ["speeds up", "stays the same"]
  leak:
    - [technical_term, "What does the tempo do in the final ritardando?"]
  clean:
    - [shared_word, "What does the tempo do as the melody moves down the keyboard?"]
    - [shared_with_wrong, "The key stays the same in the last section. What about the tempo?"]
- topic: egocentric
  answer: "open the fridge"
  alternatives: ["rinse the knife", "wipe the counter", "turn off the hob"]
  leak:
    - [presupposed, "What will I do next, so as to get the milk out of its cold compartment?"]
  clean:
    - [shared_noun, "I have just put the knife down on the counter between the hob and the fridge. What will I do next?"]
    - [shared_word, "What did I do after I managed to open the jar?"]
- topic: acoustic_scene
  answer: "A large stone church"
  alternatives: ["A small carpeted bedroom", "The inside of a car", "An open field"]
  leak:
    - [side_effect, "In what space was the clap recorded, ringing on for six seconds along the nave?"]
  clean:
    - [shared_word, "In what space was the sound of a large stone being dropped recorded?"]
    - [topically_close, "Judging by how much or how little reverberation there is, where is the hymn being hummed?"]
- topic: captions
  answer: "Two women carry a sofa up a staircase."
  alternatives: []
  leak:
    - [stated, "Caption this clip of a couch being hauled upstairs by a pair of women."]
  clean:
    - [shared_noun, "Write a one-line caption that says what the two women are doing."]
    - [shared_noun, "Describe the main action in the clip, mentioning the sofa."]
- topic: film_scene
  answer: "It is a flashback to his childhood."
  alternatives: ["It is a dream about his future.", "It is a film he is watching.", "It is a story his neighbour made up."]
  leak:
    - [presupposed, "What is the black-and-white scene in which he remembers being seven?"]
  clean:
    - [shared_noun, "What is the black-and-white scene that follows the visit from his childhood friend?"]
    - [shared_with_wrong, "How does the orchard scene relate to the rest of the film?"]
- topic: human_sounds
  answer: "snoring"
  alternatives: ["humming", "chewing", "gargling"]
  leak:
    - [cause, "Which sound is the man making in his deep sleep?"]
  clean:
    - [other_actor, "Which sound is the man making while the fridge is humming?"]
    - [yes_no_form, "Is that snoring? Choose the label that fits the sound best."]
- topic: charts
  answer: "Transport"
  alternatives: ["Housing", "Food", "Leisure"]
  leak:
    - [elimination, "Housing, food and leisure are each under a fifth of the four-slice pie. Which slice is biggest?"]
  clean:
    - [other_role, "In the pie chart of what transport workers spend, which slice is biggest?"]
    - [reference_point, "Food is drawn in green. Which category changed most between the two years?"]
- topic: vocals
  answer: "Bass"
  alternatives: ["Tenor", "Alto", "Soprano"]
  leak:
    - [defined, "What is the soloist's voice type, the lowest there is?"]
  clean:
    - [other_sense, "What is the voice type of the soloist who enters after the bass guitar?"]
    - [shared_with_wrong, "A tenor saxophone doubles the tune. Which voice type is singing it?"]
- topic: children_playing
  answer: "by standing on a chair"
  alternatives: ["by asking the woman", "by using a broom", "by jumping"]
  leak:
    - [presupposed, "how did the boy get the balloon before he climbed back down off the chair"]
  clean:
    - [shared_noun, "how did the boy get the balloon that floated up from his chair"]
    - [shared_with_wrong, "how did the boy get the balloon back after the woman let go of it"]
- topic: time_stamps
  answer: "01:20 - 01:35"
  alternatives: ["00:05 - 00:20", "00:40 - 00:55", "02:10 - 02:25"]
  leak:
    - [paraphrase, "Locate the tyre change, which begins eighty seconds in."]
  clean:
    - [grounding_query, "Locate the moment described by the query: \"a woman changes a tyre while a man holds a torch\"."]
    - [reference_point, "The subtitles switch language at 01:20. In which segment is the tyre changed?"]
- topic: lecture
  answer: "Sleep helps the brain to store memories."
  alternatives: ["Sleep has little effect on memory.", "Too much sleep harms the memory.", "Memories are mostly stored while we exercise."]
  leak:
    - [presupposed, "What is the main claim of this talk on why a good night's rest makes learning stick?"]
  clean:
    - [shared_phrase, "What does the speaker conclude about sleep and the way the brain stores memories?"]
    - [shared_with_wrong, "What is the main claim made after the audience exercise?"]
- topic: sound_direction
  answer: "The woman"
  alternatives: ["The man", "They are equally far away"]
  leak:
    - [implied, "He calls from across the hall and she murmurs right into the mic. Who is closer?"]
  clean:
    - [either_or, "Is the woman closer to the microphone than the man? Say who is nearer, if either."]
    - [reference_point, "The woman speaks first. Who is closer to the microphone?"]
- topic: wildlife
  answer: "To crack the shell open"
  alternatives: ["To attract a mate", "To scare off a rival", "To mark its territory"]
  leak:
    - [stated, "Why does the monkey bang the stone, hungry for the kernel locked inside the nut?"]
  clean:
    - [shared_noun, "According to the narrator, why does the monkey bang the shell on a rock?"]
    - [topically_close, "Another male is sitting nearby. What explanation is given for the banging?"]
- topic: signs_and_text
  answer: "42"
  alternatives: ["24", "47", "12"]
  leak:
    - [stated, "The forty-two is pulling in. What number is on the front of the bus?"]
  clean:
    - [number_other_role, "What number is on the front of the bus in image 42?"]
    - [shared_with_wrong, "What number is on the bus outside the 24-hour pharmacy?"]
- topic: machines
  answer: "The engine stalls."
  alternatives: []
  leak:
    - [presupposed, "What happens at 9 s that forces the driver to restart the dead engine?"]
  clean:
    - [shared_noun, "What does the engine do after it is revved for the second time?"]
    - [other_sense, "A van is idling beside the market stalls. What happens to its engine at 9 s?"]
- topic: none_of_the_above
  answer: "A ladder"
  alternatives: ["A bucket", "A broom", "All of them appear"]
  leak:
    - [stated, "With no ladder to be seen, he stands on a crate. Which item does NOT appear in the video?"]
  clean:
    - [negated_question, "Which item does NOT appear in the video about cleaning gutters?"]
    - [yes_no_form, "Check whether you ever see a ladder, and do the same for the others. Which item is missing, if any?"]
- topic: music_mood
  answer: "A lullaby for a baby"
  alternatives: ["A march for a parade", "A jingle for a shop", "A chant for a football match"]
  leak:
    - [function, "What is this tune, meant to send an infant to sleep, best described as?"]
  clean:
    - [quoted_word, "The only lyric is \"baby, baby\". Going by the music, what was it most likely written as?"]
    - [other_sense, "Which use is the best match for this music?"]
- topic: dance
  answer: "clockwise"
  alternatives: ["anticlockwise"]
  leak:
    - [defined, "Seen from above, which way does the couple turn as they follow the hands of a watch?"]
  clean:
    - [yes_no_form, "Seen from above, does the couple turn clockwise or not?"]
    - [shared_word, "Seen from above, which way does the couple under the clock turn?"]
- topic: who_speaks
  answer: "The guest interrupts the host."
  alternatives: ["The host interrupts the guest.", "A caller interrupts them both.", "Nobody interrupts anybody."]
  leak:
    - [converse, "What happens at 2:05, when the presenter is cut off by her interviewee?"]
  clean:
    - [shared_phrase, "Does anyone interrupt the host or anyone else in this segment? Pick the true statement."]
    - [shared_with_wrong, "A caller is on the line throughout. How does the turn-taking go around 2:05?"]
- topic: travel_vlog
  answer: "By ferry"
  alternatives: ["By plane", "By train", "By bicycle"]
  leak:
    - [implied, "How do they get to the island, seasick on deck the whole way?"]
  clean:
    - [topically_close, "How do they get from the port city to their next stop?"]
    - [all_candidates, "They compare ferry, air and rail fares and also talk about cycling. How do they travel in the end?"]
- topic: physics_clips
  answer: "The cube would hit the sphere."
  alternatives: ["The cube would hit the cone.", "The cube would stop without hitting anything.", "The cube would leave the scene."]
  leak:
    - [implied, "What would happen without the cylinder, the only thing shielding the sphere from the speeding cube?"]
  clean:
    - [shared_noun, "What would happen if the cylinder that entered at the same time as the sphere were removed?"]
    - [shared_phrase, "In the video the cube hit the cylinder. What would the cube have done without it?"]
- topic: language_id
  answer: "Three"
  alternatives: ["One", "Two", "Four"]
  leak:
    - [defined, "How many languages are used in this trilingual announcement?"]
  clean:
    - [number_other_role, "How many languages are used in the announcement about gate three?"]
    - [shared_with_wrong, "Two announcers take turns. How many languages can be heard altogether?"]
- topic: pets
  answer: "It heard the doorbell."
  alternatives: ["It saw a squirrel.", "Its owner picked up the lead.", "The food bowl was filled."]
  leak:
    - [cause, "Why does the dog leap up at the ding-dong?"]
  clean:
    - [shared_word, "Why does the dog lying near the door suddenly leap up?"]
    - [shared_with_wrong, "Why does the dog leave its toy squirrel and run out of the shot?"]
- topic: workshop
  answer: "sand, prime, paint, varnish"
  alternatives: ["prime, sand, paint, varnish", "sand, paint, prime, varnish", "prime, paint, sand, varnish"]
  leak:
    - [stated, "She sands the bare wood, and the primer is dry before any paint goes on. Which sequence does she follow?"]
  clean:
    - [true_of_all, "Which sequence does she follow, ending with the varnish?"]
    - [one_item, "She explains at length why it matters when you sand. Which sequence does she follow?"]
- topic: transcription
  answer: "The parcel arrives on Tuesday."
  alternatives: []
  leak:
    - [paraphrase, "Write down the sentence in which he says Tuesday is when the package gets here."]
  clean:
    - [shared_noun, "Write down the sentence in which he mentions the parcel."]
    - [quoted_speech, "What is said between \"good news\" and \"so stay at home\"?"]
- topic: weather
  answer: "Hail"
  alternatives: ["Light rain", "Strong wind", "Falling leaves"]
  leak:
    - [defined, "What is making the noise as pellets of ice bounce off the skylight?"]
  clean:
    - [other_sense, "What weather sound is heard while the man tries to hail a taxi?"]
    - [shared_with_wrong, "What is making the noise on the skylight after the woman leaves?"]
- topic: gestures
  answer: "He is asking for the bill."
  alternatives: ["He is greeting a friend.", "He is chasing away a fly.", "He is stretching his shoulder."]
  leak:
    - [stated, "Wanting to pay, the diner raises a hand. Why?"]
  clean:
    - [topically_close, "Why does the man on the cafe terrace raise a hand?"]
    - [shared_with_wrong, "Why does the man with a jacket over his shoulder lift his arm?"]
- topic: chords
  answer: "Minor"
  alternatives: ["Major"]
  leak:
    - [defined, "Is the final triad, with its flattened third, major or minor?"]
  clean:
    - [other_sense, "Ignore the minor tuning problems. What is the mode of the piece?"]
    - [shared_with_wrong, "After the major change of tempo at 1:10, which mode is the music in?"]
- topic: celebrations
  answer: "The boy in the paper crown"
  alternatives: ["The girl in the blue dress", "The man with the camera", "The woman holding the baby"]
  leak:
    - [presupposed, "Who breaks the pinata, losing his crown with the winning swing?"]
  clean:
    - [shared_word, "Who finally breaks the paper pinata?"]
    - [reference_point, "Everyone has several goes, starting with the girl in the blue dress. Who breaks the pinata?"]
- topic: audio_quality
  answer: "Over a telephone line"
  alternatives: ["Through a megaphone", "In a recording studio", "From a vinyl record"]
  leak:
    - [implied, "How does the voice of the listener who dialled in reach us?"]
  clean:
    - [quoted_word, "Going by sound quality only, how was the sentence \"please hold the line\" captured?"]
    - [other_sense, "For the record, the words don't matter. Through what channel is the voice heard?"]
- topic: fitness
  answer: "Lunges"
  alternatives: ["Squats", "Burpees", "Planks"]
  leak:
    - [defined, "Which exercise has her take a long step forward and lower the back knee?"]
  clean:
    - [reference_point, "She did lunges in round one. Which exercise opens round three?"]
    - [shared_with_wrong, "Which exercise does she do on the wooden planks of the deck?"]
- topic: news_clip
  answer: "She doubts that the figures are accurate."
  alternatives: ["She welcomes the figures as good news.", "She has not yet seen the figures.", "She blames the figures on the weather."]
  leak:
    - [adjective, "What is the sceptical economist's view of numbers she calls made up?"]
  clean:
    - [shared_phrase, "Asked whether the figures are accurate, how does the economist respond?"]
    - [shared_with_wrong, "In the last news item before the weather, what does the economist say about the figures?"]
- topic: camera_motion
  answer: "Slow motion"
  alternatives: ["Time-lapse", "Split screen", "Freeze frame"]
  leak:
    - [defined, "Which technique stretches one second of the dive over ten?"]
  clean:
    - [shared_word, "Which technique is used in the shot of the slow train?"]
    - [shared_with_wrong, "Which editing technique is used when the gymnast does a split?"]
- topic: household_sounds
  answer: "It shatters."
  alternatives: ["It bounces and rolls away.", "It lands softly on fabric.", "It drops into water."]
  leak:
    - [side_effect, "What happens to the dropped object whose shards are then swept up?"]
  clean:
    - [plain, "From the sound alone, what happens to the object after the woman says \"oops\"?"]
    - [shared_with_wrong, "The water has just been turned off when something slips from her hand. What happens to it?"]
- topic: counting_objects
  answer: "More cows than horses"
  alternatives: ["More horses than cows", "The same number of each"]
  leak:
    - [implied, "How do the numbers compare, with a lone horse among the herd of cattle?"]
  clean:
    - [yes_no_form, "Are there more cows than horses in the field?"]
    - [shared_with_wrong, "Count the horses, then the cows, leaving out any calves. How do the numbers compare?"]
- topic: adverts
  answer: "Free delivery"
  alternatives: []
  leak:
    - [paraphrase, "What perk is the announcer offering when she says shipping won't cost a penny?"]
  clean:
    - [shared_word, "What perk does the announcer offer to people who ring the free phone number?"]
    - [other_sense, "Despite his rapid delivery, the announcer's last offer is audible. What is it?"]
- topic: speaker_traits
  answer: "The first speaker talks faster."
  alternatives: ["The second speaker talks faster.", "They talk at about the same speed."]
  leak:
    - [converse, "Compare the speakers' pace, the second being the slower."]
  clean:
    - [yes_no_form, "Would you say that the first speaker talks faster than the second?"]
    - [shared_with_wrong, "They talk about the same subject. How does their pace compare?"]
- topic: gaming
  answer: "runs out of fuel"
  alternatives: ["hits a barrier", "gets a puncture", "is disqualified"]
  leak:
    - [cause, "why does the car stop on the last lap with its tank bone dry"]
  clean:
    - [shared_noun, "why does the car stop on the last lap, just past the fuel company's billboard"]
    - [shared_with_wrong, "what ends the player's race after he hits top speed"]
- topic: audio_effects
  answer: "The vocals were removed."
  alternatives: ["The drums were removed.", "The bass was boosted.", "The track was sped up."]
  leak:
    - [implied, "What was done to turn the song into this karaoke backing?"]
  clean:
    - [shared_noun, "The original has vocals, bass and drums. What was done to make the second version?"]
    - [yes_no_form, "Was anything removed between clip A and clip B, or was the edit of another kind?"]
- topic: spatial_relations
  answer: "The kitchen"
  alternatives: ["The bathroom", "The study", "The garage"]
  leak:
    - [defined, "Which room does the tour end in, with its oven and dishwasher?"]
  clean:
    - [reference_point, "The tour starts in the kitchen and goes round the house twice. In which room does it end?"]
    - [shared_with_wrong, "Study the walk-through. Which room is opposite the stairs?"]
- topic: event_order
  answer: "Before the phone rings"
  alternatives: ["After the phone rings", "While the phone is ringing", "She never takes it off"]
  leak:
    - [presupposed, "Her coat is already on its peg at the first ring. When does she take it off?"]
  clean:
    - [yes_no_form, "Does she take off her coat before the phone rings?"]
    - [shared_with_wrong, "After she comes in, when does she take off her coat in relation to the call, if she does?"]
- topic: lyrics
  answer: "A river"
  alternatives: ["A candle", "A train", "A stranger"]
  leak:
    - [implied, "To what does the singer compare time, flowing between its banks to the sea?"]
  clean:
    - [topically_close, "In the song \"Down by the Water\", to what does the busker compare time?"]
    - [other_role, "The video was shot beside a river. What is love likened to in the second verse?"]
- topic: classroom
  answer: "writes on the whiteboard"
  alternatives: ["hands out the papers", "opens the window", "sits on the desk"]
  leak:
    - [side_effect, "what does the teacher do as her marker squeaks out the equation"]
  clean:
    - [shared_noun, "what does the teacher do after glancing at the whiteboard"]
    - [shared_with_wrong, "what does the teacher do after the student by the window asks a question"]
- topic: sound_and_shot
  answer: "The man in the yellow raincoat is untying a boat."
  alternatives: ["The man in the yellow raincoat is lighting a pipe.", "The man in the yellow raincoat is climbing a ladder.", "The man in the yellow raincoat is mending a net."]
  leak:
    - [paraphrase, "The foghorn sounds as he casts off the mooring line. What is he doing at that moment?"]
  clean:
    - [shared_phrase, "What is the man in the yellow raincoat doing when the foghorn sounds?"]
    - [shared_noun, "What do we see at the moment the horn of a distant boat is heard?"]
- topic: instruments
  answer: "pizzicato"
  alternatives: ["tremolo", "legato bowing", "harmonics"]
  leak:
    - [defined, "Which technique are the violins using when they pluck the strings?"]
  clean:
    - [other_actor, "The basses play pizzicato throughout. Which technique do the violins use?"]
    - [shared_with_wrong, "Which technique is heard just before the soloist is seen bowing to the audience?"]
- topic: yes_no
  answer: "Yes"
  alternatives: ["No", "Not enough information"]
  leak:
    - [presupposed, "Did the woman catch the bus on which she is later seen riding away?"]
  clean:
    - [yes_no_form, "Did the woman catch the bus after leaving the information desk?"]
    - [yes_no_form, "Someone claims that the woman caught the bus. Does the video bear that out?"]
- topic: quoted_speech
  answer: "The old lighthouse"
  alternatives: ["Her father's boat", "The village school", "The family dog"]
  leak:
    - [implied, "What does \"it\" mean in \"I still miss it\", said of the tower whose beam once guided ships?"]
  clean:
    - [quoted_word, "What does \"it\" mean when she says \"it was old, but I still miss it\"?"]
    - [shared_with_wrong, "Talking to her father, she says \"we should never have let it go\". What is she referring to?"]
- topic: counting_sounds
  answer: "Seven"
  alternatives: []
  leak:
    - [arithmetic, "Four beeps, a pause, then three more: how many beeps in all?"]
  clean:
    - [number_other_role, "How many beeps does the seven o'clock alarm give before it is switched off?"]
    - [plain, "Count every beep, short or long, and answer with one word."]
- topic: farm
  answer: "The sheep run through the open gate."
  alternatives: ["The sheep scatter across the hill.", "The sheep turn to face the dog.", "The sheep carry on grazing."]
  leak:
    - [presupposed, "What do the sheep do at the whistle, so that the farmer can shut the gate behind the last of them?"]
  clean:
    - [shared_phrase, "What do the sheep do when the farmer standing by the open gate whistles?"]
    - [shared_with_wrong, "How do the sheep react as the dog comes across the hill?"]
- topic: speech_emotion
  answer: "surprise"
  alternatives: ["disgust", "fear", "contempt"]
  leak:
    - [synonym, "Label the emotion in her astonished \"really\"."]
  clean:
    - [shared_word, "Label the emotion in her voice as she discusses next week's surprise party."]
    - [quoted_word, "Label the emotion with which she says \"I fear we are out of milk\". Use prosody, not wording."]
- topic: time_stamps
  answer: "About 10 seconds"
  alternatives: ["About 2 seconds", "About 30 seconds", "About a minute"]
  leak:
    - [arithmetic, "How long is the silence that runs from 0:20 to 0:30?"]
  clean:
    - [number_other_role, "How long is the silence that begins about 10 seconds into the clip?"]
    - [shared_with_wrong, "After he says \"wait a minute\", how long is it until he speaks again?"]
- topic: image_attributes
  answer: "firefighter"
  alternatives: ["chef", "pilot", "nurse"]
  leak:
    - [implied, "What is the job of the person hosing down the blaze?"]
  clean:
    - [shared_word, "What is the job of the person standing by the fire exit?"]
    - [boilerplate, "Answer with a single word from the list. Going by the uniform, what does this person do for a living?"]
- topic: cooking_video
  answer: "It collapses in the middle."
  alternatives: ["It comes out perfectly risen.", "It is burnt on top.", "It sticks to the tin."]
  leak:
    - [adjective, "How does the sunken sponge turn out?"]
  clean:
    - [shared_phrase, "How does the sponge that was baked in the middle of the oven turn out?"]
    - [shared_with_wrong, "What do we learn about the cake when it comes out and he turns the tin over?"]
- topic: music_genre
  answer: "India"
  alternatives: ["Ireland", "Peru", "Japan"]
  leak:
    - [implied, "Which country's tradition is this Hindustani raga from?"]
  clean:
    - [topically_close, "Which country's tradition is this flute-and-drum piece from?"]
    - [shared_with_wrong, "The recording was made at a world music festival in Ireland. Where does the style originate?"]
- topic: dialogue_inference
  answer: "He left his wallet at home."
  alternatives: ["His card has expired.", "He thinks it is her turn to pay.", "The bill is wrong."]
  leak:
    - [stated, "With his wallet still lying on his kitchen table, why doesn't the man pay?"]
  clean:
    - [shared_noun, "Why doesn't the man pay before they leave for home?"]
    - [shared_with_wrong, "What reason does the man give for not paying when the bill arrives?"]
- topic: sports
  answer: "She knocks the bar off with her heel."
  alternatives: ["She clears the bar easily.", "She pulls out of her run-up.", "She brushes the bar but it stays on."]
  leak:
    - [presupposed, "What happens on the third attempt, after which officials lift the bar back onto its pegs?"]
  clean:
    - [shared_noun, "What happens on the third attempt, after she has had her heel taped?"]
    - [shared_with_wrong, "She claps to get the crowd going and begins her run-up. How does the attempt end?"]
- topic: sound_direction
  answer: "Left channel"
  alternatives: ["Right channel", "Both channels equally"]
  leak:
    - [elimination, "The right side carries no shaker at all. Where is the shaker panned?"]
  clean:
    - [other_actor, "The organ is in the left channel. Where is the shaker panned?"]
    - [other_sense, "When only the shaker is left, where in the stereo image is it?"]
- topic: egocentric
  answer: "On the top shelf of the wardrobe"
  alternatives: []
  leak:
    - [stated, "Where did I leave the hat when I reached up and shoved it onto the wardrobe's highest shelf?"]
  clean:
    - [shared_noun, "Where did I leave the hat before I shut the wardrobe?"]
    - [shared_word, "Where was the top hat the last time I saw it?"]
- topic: captions
  answer: "Upbeat funk with slap bass and bright horns"
  alternatives: ["Slow blues with slide guitar and brushed drums", "Dark ambient with drones and distant bells", "Gentle folk with fiddle and soft harmonies"]
  leak:
    - [points_to, "Which caption suits this lively, brassy dance groove?"]
  clean:
    - [shared_word, "Turn the bass up if your speakers are small. Which caption suits the music?"]
    - [shared_with_wrong, "Which caption suits the music that plays under the second slide of the presentation?"]
- topic: film_scene
  answer: "She gets off the train."
  alternatives: ["She falls asleep.", "She tears up the ticket.", "She changes seats."]
  leak:
    - [presupposed, "What does she do after the call that leaves her on the platform, watching her carriage pull away?"]
  clean:
    - [shared_phrase, "What does she do when she gets off the phone on the train?"]
    - [shared_with_wrong, "What does she do after the conductor has checked her ticket?"]
- topic: pitch
  answer: "The tuba"
  alternatives: ["The trombone", "The horn", "The euphonium"]
  leak:
    - [points_to, "Which instrument, the biggest and deepest of the brass, is out of tune?"]
  clean:
    - [reference_point, "They enter one at a time, the tuba first. Which instrument is out of tune?"]
    - [either_or, "Is the horn the one that is flat, or is it another of the four?"]
- topic: babies
  answer: "to keep her from falling"
  alternatives: ["to tickle her", "to put on her jacket", "to turn her towards the camera", "to pass her to the man"]
  leak:
    - [paraphrase, "why does the woman grab the toddler who is about to topple over"]
  clean:
    - [other_role, "why does the woman take hold of the toddler while leaves are falling around them"]
    - [shared_with_wrong, "why does the woman put her hands on the toddler after the man speaks"]
- topic: lecture
  answer: "Slide 6"
  alternatives: ["Slide 2", "Slide 9", "Slide 14"]
  leak:
    - [arithmetic, "Which slide, the one straight after the fifth, has the map?"]
  clean:
    - [number_other_role, "Which slide has the map of the 6 regions?"]
    - [shared_with_wrong, "The deck has 14 slides. Which one is showing when the speaker drops her clicker?"]
- topic: wildlife
  answer: "A woodpecker drumming"
  alternatives: ["A person hammering", "A branch creaking", "A stick dragged along a fence"]
  leak:
    - [paraphrase, "What is the rapid sound of that beak against the trunk?"]
  clean:
    - [shared_word, "What is the drumming-like noise at the edge of the wood?"]
    - [either_or, "Is a person making this sound or not? Choose its source."]
- topic: none_of_the_above
  answer: "There is no speech in the clip."
  alternatives: ["A weather forecast", "A recipe", "A football result"]
  leak:
    - [adjective, "What is talked about in this wordless recording?"]
  clean:
    - [shared_phrase, "If there is speech in the clip, what is it about?"]
    - [topically_close, "What, if anything, is talked about in this recording from a kitchen radio?"]
- topic: traffic
  answer: "The blue car, because it ran the red light."
  alternatives: ["The blue car, because it did not signal.", "The taxi, because it ran the red light.", "The taxi, because it did not signal."]
  leak:
    - [stated, "The taxi signalled and had green when the other driver shot through on red. Who is at fault and why?"]
  clean:
    - [shared_phrase, "Who is at fault when the blue car and the taxi collide at the lights, and why?"]
    - [yes_no_form, "Check whether anyone ran the red light. Which driver caused the crash, and how?"]
- topic: word_stress
  answer: "That somebody else took it"
  alternatives: ["That he only borrowed it", "That he took something else", "That he took it on another day"]
  leak:
    - [points_to, "What does he imply by stressing \"I\" in \"I didn't take the money on Monday\", shifting the blame to another person?"]
  clean:
    - [quoted_speech, "What does he imply by the way he stresses \"I didn't take the money on Monday\"?"]
    - [shared_word, "Somebody has accused him. What does the emphasis in his denial suggest?"]
- topic: machines
  answer: "A sewing machine"
  alternatives: ["A typewriter", "A film projector", "A ticket printer"]
  leak:
    - [function, "Which machine is clattering away as it stitches a hem?"]
  clean:
    - [shared_word, "Which machine is clattering away in the background?"]
    - [shared_with_wrong, "In this sound effect from a film, which type of device is running?"]
- topic: magic_tricks
  answer: "The queen of hearts"
  alternatives: []
  leak:
    - [presupposed, "Which card did she pick, the same red queen of hearts that turns up in the lemon?"]
  clean:
    - [shared_word, "Which card does the volunteer with hearts on her jumper pick?"]
    - [set_up, "The magician fans a full pack, kings and queens included, and a spectator draws one. Name it."]
- topic: song_structure
  answer: "It fades out."
  alternatives: ["It stops abruptly.", "It ends on a long held chord.", "It runs into the next track."]
  leak:
    - [paraphrase, "How does the song end, as the looping chorus slowly dwindles to nothing?"]
  clean:
    - [other_role, "How does the song end after the picture fades out?"]
    - [shared_with_wrong, "How does this long track end?"]
- topic: counting_objects
  answer: "1"
  alternatives: ["2", "3", "4"]
  leak:
    - [adjective, "How many pins does the bowler leave, counting that solitary corner pin?"]
  clean:
    - [number_other_role, "How many pins are standing after ball 1?"]
    - [shared_with_wrong, "How many pins are left in lane 3?"]
- topic: who_speaks
  answer: "The robot"
  alternatives: ["The fox", "The princess", "The wizard"]
  leak:
    - [implied, "Which character sings the last line, gears whirring in its metal chest?"]
  clean:
    - [quoted_word, "Which character sings \"even a robot needs a friend\"?"]
    - [reference_point, "Which character is singing when the fox's lantern goes out?"]
- topic: travel_vlog
  answer: "The museum was closed."
  alternatives: ["The queue was too long.", "The tickets were too dear.", "One of them felt ill."]
  leak:
    - [presupposed, "Why do they change plans on finding the doors locked for the day?"]
  clean:
    - [shared_noun, "Why do they change their plans outside the museum?"]
    - [shared_with_wrong, "They had talked about tickets over breakfast. Why don't they go in?"]
- topic: acoustic_scene
  answer: "night"
  alternatives: ["dawn", "midday", "late afternoon"]
  leak:
    - [implied, "At what time of day was this moonlit soundscape recorded?"]
  clean:
    - [quoted_word, "A man says \"I slept badly last night\". From the background, at what time of day was this recorded?"]
    - [plain, "What time of day do the insects and birds suggest?"]
- topic: physics_clips
  answer: "It floats."
  alternatives: ["It sinks.", "It hovers halfway down.", "It dissolves."]
  leak:
    - [presupposed, "What does the tablet do in the beaker, bobbing there on the surface?"]
  clean:
    - [other_actor, "A cork floats in the first beaker. What does the white block do in the second?"]
    - [shared_with_wrong, "What happens to the white block when it is dropped into the beaker by the sinks?"]
- topic: av_sync
  answer: "The drummer"
  alternatives: ["The bassist", "The keyboard player", "The trumpeter"]
  leak:
    - [implied, "Who is visible but silent, sticks resting on his knees?"]
  clean:
    - [reference_point, "The drummer counts the band in. A minute later, who is visible but silent?"]
    - [shared_with_wrong, "During the close-up of the keyboard, whose part is missing from the sound?"]
- topic: speaker_intent
  answer: "to get him to close the window"
  alternatives: ["to explain why she is leaving", "to start some small talk", "to complain about the soup"]
  leak:
    - [stated, "Why does she say \"it's cold\", hinting that he should shut it?"]
  clean:
    - [shared_noun, "Why does she say \"it's cold\" to the man at the window table?"]
    - [shared_with_wrong, "Why does she say \"it's cold\" shortly after the soup is served?"]
- topic: charts
  answer: "It doubled."
  alternatives: ["It halved.", "It tripled.", "It did not change."]
  leak:
    - [arithmetic, "What happened to membership in going from 200 to 400?"]
  clean:
    - [other_actor, "What happened to membership in the year the fee doubled?"]
    - [shared_with_wrong, "How did membership change, if it did, between the two bars on the slide?"]
- topic: vocals
  answer: "She forgets the words and laughs."
  alternatives: []
  leak:
    - [presupposed, "What goes wrong in verse two, when the lyrics escape her and she cracks up?"]
  clean:
    - [shared_noun, "What does the singer do after the words \"and so we wait\"?"]
    - [other_actor, "Someone in the audience laughs during the intro. What happens to the singer in verse two?"]
- topic: workshop
  answer: "Safety goggles"
  alternatives: ["Ear defenders", "A dust mask", "Leather gloves"]
  leak:
    - [function, "What does he put on to shield his eyes before grinding?"]
  clean:
    - [shared_word, "Which piece of safety gear does he put on first?"]
    - [shared_with_wrong, "What does he put on after blowing the dust off the leather strap?"]
- topic: event_order
  answer: "A cough, then a door closing"
  alternatives: ["A door closing, then a cough", "A cough and a door closing at the same time"]
  leak:
    - [converse, "The door shuts only once the coughing is over. Which describes the clip?"]
  clean:
    - [mention_order, "There is a cough and there is a door closing. How are they arranged in time?"]
    - [yes_no_form, "Does the door closing come before the cough?"]
- topic: human_sounds
  answer: "high heels on tiles"
  alternatives: ["boots on gravel", "bare feet on wood", "trainers on snow"]
  leak:
    - [synonym, "What footsteps are these, stilettos clicking through a lobby?"]
  clean:
    - [shared_word, "Under the high whine of the fan, what kind of footsteps can be heard?"]
    - [boilerplate, "Based on the given audio, identify the footwear, if any, and the surface."]
- topic: dance
  answer: "The dancer at the back"
  alternatives: ["The dancer at the front", "The dancer on the left", "The dancer on the right"]
  leak:
    - [paraphrase, "Who misses the beat, half hidden behind the other three?"]
  clean:
    - [other_sense, "Who misses the beat when the chorus comes back?"]
    - [shared_with_wrong, "Which dancer is late with the kick of the left leg?"]
- topic: signs_and_text
  answer: "No swimming"
  alternatives: ["No fishing", "No camping", "No dogs"]
  leak:
    - [paraphrase, "What does the sign that bans bathing say?"]
  clean:
    - [other_actor, "What does the sign say, next to where the ducks are swimming?"]
    - [shared_with_wrong, "What is forbidden by the sign behind the fishing hut?"]
- topic: tempo_and_meter
  answer: "Swung"
  alternatives: ["Straight"]
  leak:
    - [defined, "How are the eighth notes played, in their lilting long-short triplet feel?"]
  clean:
    - [yes_no_form, "Are the eighth notes swung?"]
    - [other_sense, "How are the eighth notes played straight after the count-in?"]
- topic: classroom
  answer: "She gives the wrong answer and is corrected by a classmate."
  alternatives: ["She gives the right answer and is praised by the teacher.", "She says she does not know and looks at a classmate.", "She asks the teacher to repeat the question."]
  leak:
    - [presupposed, "What happens when the girl is called on, and who points out her mistake?"]
  clean:
    - [shared_noun, "What happens when the girl who was whispering to a classmate is asked for the answer?"]
    - [shared_with_wrong, "What happens right after the teacher puts the question to the girl?"]
- topic: pets
  answer: "The grey kitten"
  alternatives: ["The ginger kitten", "The black kitten", "The white kitten"]
  leak:
    - [elimination, "Ginger, black and white all sleep through it. Which kitten climbs out of the basket?"]
  clean:
    - [word_other_object, "Which kitten climbs out of the grey basket first?"]
    - [reference_point, "The black kitten is the largest of the litter. Which one meows at 0:08?"]
- topic: audio_quality
  answer: "Wind on the microphone"
  alternatives: []
  leak:
    - [stated, "Gusts keep buffeting the mic. What makes the interview hard to follow?"]
  clean:
    - [shared_noun, "What makes the reporter hard to hear, even though she holds the microphone close?"]
    - [other_sense, "What noise spoils the recording as they wind up the interview?"]
- topic: celebrations
  answer: "Fireworks"
  alternatives: ["Gunshots", "Balloons popping", "A car backfiring"]
  leak:
    - [side_effect, "What are the bangs that fill the night sky with coloured sparks?"]
  clean:
    - [quoted_word, "A voice asks \"was that fireworks or what?\" and nobody knows. What were the bangs?"]
    - [shared_with_wrong, "What makes the bangs heard after the car door shuts?"]
- topic: camera_motion
  answer: "5"
  alternatives: ["2", "8", "11"]
  leak:
    - [arithmetic, "How many shots make up this sequence with its four cuts?"]
  clean:
    - [number_other_role, "How many shots make up scene 5?"]
    - [boilerplate, "You are given 8 seconds of video. How many separate shots does it contain?"]
- topic: news_clip
  answer: "Thousands of homes lost power."
  alternatives: ["Dozens of flights were cancelled.", "Several schools lost their roofs.", "A ferry ran aground."]
  leak:
    - [synonym, "Which effect of the storm does the bulletin lead with in its report on the blackout?"]
  clean:
    - [shared_word, "After describing the power of the storm, which effect does the newsreader mention first?"]
    - [shared_with_wrong, "What damage or disruption is reported just before the item on schools?"]
- topic: gestures
  answer: "looks at his watch"
  alternatives: ["scratches his head", "folds his arms", "taps his foot"]
  leak:
    - [function, "what does the man in the queue do to check the time"]
  clean:
    - [other_sense, "watch the man in the queue. what does he do after he sighs"]
    - [shared_with_wrong, "what does the man at the head of the queue do while waiting"]
- topic: transcription
  answer: "um"
  alternatives: ["like", "you know", "basically"]
  leak:
    - [presupposed, "Which filler does the speaker use most, umming his way through every sentence?"]
  clean:
    - [other_sense, "As you know, speakers like to fill pauses. Which filler does this one use most?"]
    - [reference_point, "His first word is \"um\". Over the full five minutes, which filler is most frequent?"]
- topic: fitness
  answer: "She lowers the weight and does more repetitions."
  alternatives: ["She raises the weight and does fewer repetitions.", "She keeps the weight and does the same repetitions.", "She drops the weight altogether and stretches."]
  leak:
    - [paraphrase, "How does the lighter, longer second set differ from the first?"]
  clean:
    - [shared_phrase, "After she lowers the weight to the floor and rests, how does her second round compare with the first?"]
    - [shared_with_wrong, "She raises the bench between rounds. What else, if anything, does she change?"]
- topic: weather
  answer: "About 3 seconds"
  alternatives: ["Less than 1 second", "About 8 seconds", "About 15 seconds"]
  leak:
    - [arithmetic, "The flash is at 0:04 and the thunder at 0:07. How long is the gap?"]
  clean:
    - [number_other_role, "The flash comes about 3 seconds into the clip. How long until the thunder?"]
    - [plain, "How much time passes between the brightest flash and its thunder?"]
- topic: shopping
  answer: "puts the jar back on the shelf"
  alternatives: ["drops the jar in the trolley", "shows the jar to her friend", "takes a photo of the jar"]
  leak:
    - [paraphrase, "what does the woman do with the jar as she returns it to where she found it"]
  clean:
    - [shared_phrase, "what does the woman do after she takes the jar from the back of the shelf"]
    - [shared_with_wrong, "what does the woman do with the jar when her friend arrives with the trolley"]
- topic: sound_and_shot
  answer: "The music stops."
  alternatives: ["The music gets louder.", "The music changes to a waltz.", "The music carries on unchanged."]
  leak:
    - [presupposed, "What happens to the music at the cut to the hospital, in the sudden total silence?"]
  clean:
    - [other_actor, "What happens to the music when the car stops outside the hospital?"]
    - [shared_with_wrong, "What does the music do when the scene changes to a ballroom?"]
- topic: instruments
  answer: "Harmonica"
  alternatives: []
  leak:
    - [synonym, "Which instrument takes the mouth-organ solo?"]
  clean:
    - [shared_word, "Which instrument takes the solo after the vocal harmony?"]
    - [boilerplate, "Based on the given audio, name the lead instrument between 1:05 and 1:30. One word is enough."]
- topic: yes_no
  answer: "No"
  alternatives: ["Yes"]
  leak:
    - [stated, "Do the speakers, who remain at odds to the last, reach an agreement?"]
  clean:
    - [quoted_word, "Early on, one speaker says \"no, no, let me finish\". Do they reach an agreement by the end?"]
    - [yes_no_form, "Is it correct that the two speakers fail to reach an agreement?"]
- topic: children_playing
  answer: "the wave knocked it down"
  alternatives: ["the dog ran over it", "her brother kicked it", "she sat on it", "the bucket fell on it"]
  leak:
    - [cause, "why is the sandcastle gone after the sea surges over it"]
  clean:
    - [other_sense, "why is the sandcastle ruined soon after the girl gives a wave to the camera"]
    - [shared_with_wrong, "what destroyed the sandcastle that she built with her brother"]
- topic: chords
  answer: "It moves up a whole tone."
  alternatives: ["It moves up a semitone.", "It moves down a fourth.", "It does not change."]
  leak:
    - [arithmetic, "What happens to the key when the last chorus goes from C to D?"]
  clean:
    - [other_sense, "The whole tone of the song brightens in the last chorus. What happens to the key?"]
    - [shared_with_wrong, "What happens to the key at the fourth chorus?"]
- topic: quoted_speech
  answer: "He slams his fist on the table."
  alternatives: ["He takes off his glasses.", "He turns his back.", "He smiles at the jury."]
  leak:
    - [side_effect, "What does the lawyer do on \"enough\", making the cups on the table jump with the blow?"]
  clean:
    - [quoted_word, "What does the lawyer do as he says \"let's put everything on the table\"?"]
    - [shared_with_wrong, "What does the lawyer do as he says \"members of the jury, think back\"?"]
- topic: counting_sounds
  answer: "The dog"
  alternatives: ["The cat", "The rooster", "The cow"]
  leak:
    - [implied, "Barks outnumber all the other calls. Which animal is heard most often?"]
  clean:
    - [one_item, "Which animal is heard most often? For the dog, as for the rest, a quick run of calls counts as one."]
    - [reference_point, "The rooster opens the recording. Which animal is heard exactly three times?"]
- topic: image_attributes
  answer: "round"
  alternatives: ["square", "oval", "triangular"]
  leak:
    - [synonym, "What shape is the perfectly circular mirror?"]
  clean:
    - [other_sense, "What shape is the mirror with fairy lights round it?"]
    - [shared_with_wrong, "What shape is the window that overlooks the square?"]
- topic: dialogue_inference
  answer: "At a pharmacy"
  alternatives: ["At a bank", "At a post office", "At a hotel"]
  leak:
    - [implied, "Where are they, as the assistant dispenses his antibiotics?"]
  clean:
    - [quoted_word, "The man says he has been running errands all day, pharmacy, bank and all. Where is he now?"]
    - [topically_close, "Where does the conversation that opens with \"I'm here to collect something\" take place?"]
- topic: cooking_video
  answer: "180 degrees for 25 minutes"
  alternatives: ["180 degrees for 40 minutes", "220 degrees for 25 minutes", "220 degrees for 40 minutes"]
  leak:
    - [constraint, "She insists on staying below 200 degrees and under half an hour. Which setting does she use?"]
  clean:
    - [number_other_role, "Which oven setting does she give after the dough has rested for 25 minutes?"]
    - [other_sense, "She turns the tray 180 degrees halfway through. What temperature and time does she recommend?"]
- topic: speech_emotion
  answer: "The third sentence"
  alternatives: ["The first sentence", "The second sentence", "The fourth sentence"]
  leak:
    - [implied, "In which of the four sentences, the last but one, does his voice crack?"]
  clean:
    - [reference_point, "The third sentence is the longest. In which sentence does his voice crack?"]
    - [other_sense, "In which sentence does he first sound close to tears?"]
- topic: sports
  answer: "A yellow card"
  alternatives: ["A red card", "A spoken warning only", "Nothing at all"]
  leak:
    - [technical_term, "What does the defender get when he is booked but allowed to stay on?"]
  clean:
    - [word_other_object, "What does the referee give the defender in yellow?"]
    - [shared_with_wrong, "What does the referee give the defender who fouled the winger in red?"]
- topic: captions
  answer: "A cup is on a book."
  alternatives: ["A book is on a cup.", "A cup is beside a book.", "A cup is behind a book."]
  leak:
    - [implied, "Which caption fits this picture of a paperback used as a coaster?"]
  clean:
    - [shared_phrase, "There is a cup, and there is a book. Which caption has their positions right?"]
    - [yes_no_form, "Is the book on the cup, or are they arranged some other way?"]
- topic: time_stamps
  answer: "At 2:47"
  alternatives: []
  leak:
    - [stated, "At what time, thirteen seconds short of the three-minute mark, does the string snap?"]
  clean:
    - [reference_point, "The solo begins at 2:10. At what time does the string snap?"]
    - [format_note, "Give the time stamp of the snapping string as m:ss, for instance 1:23."]
- topic: film_scene
  answer: "The detective realises that the witness has lied about the time."
  alternatives: ["The detective realises that the witness is related to the victim.", "The detective realises that the witness is left-handed.", "The detective realises that the witness is in danger."]
  leak:
    - [implied, "What dawns on the detective when the clock proves the witness's \"nine sharp\" false?"]
  clean:
    - [shared_phrase, "What does the detective realise about the witness the second time they meet?"]
    - [shared_with_wrong, "What does the detective realise after the witness has left the victim's flat?"]
- topic: sound_direction
  answer: "Going up the stairs"
  alternatives: ["Going down the stairs", "Crossing a landing", "Pacing on the spot"]
  leak:
    - [implied, "What are the footsteps doing on their way from the cellar to the attic?"]
  clean:
    - [shared_noun, "The microphone is fixed halfway up the stairs. What are the footsteps doing?"]
    - [shared_with_wrong, "After a bag is put down, how do the footsteps move?"]
- topic: wildlife
  answer: "changes colour"
  alternatives: ["squirts ink", "hides in a shell", "swims away"]
  leak:
    - [paraphrase, "how does the octopus react, flushing from white to deep red"]
  clean:
    - [shared_word, "how does the octopus react when the diver's lamp changes colour"]
    - [shared_with_wrong, "what does the octopus do as the shark swims overhead"]
- topic: lecture
  answer: "To give a counterexample"
  alternatives: ["To make a joke", "To introduce the next topic", "To answer a student's question"]
  leak:
    - [defined, "Why does she bring up penguins, a case that disproves the rule she just stated?"]
  clean:
    - [shared_word, "Why does she bring up penguins after the example of the sparrow?"]
    - [quoted_speech, "What is her purpose in saying \"which raises the question of penguins\"?"]
- topic: household_sounds
  answer: "The smoke alarm"
  alternatives: ["The oven timer", "The doorbell", "The washing machine"]
  leak:
    - [cause, "Which device do the fumes from the burnt toast set off?"]
  clean:
    - [shared_word, "Which device beeps after the man says he is going out for a smoke?"]
    - [shared_with_wrong, "Which device beeps while someone is washing up?"]
- topic: egocentric
  answer: "Picked up the trowel, dug a hole, planted the seedling, watered it"
  alternatives: ["Watered the seedling, picked up the trowel, dug a hole, planted it", "Picked up the trowel, dug a hole, watered the seedling, planted it"]
  leak:
    - [constraint, "What did C do, leaving the watering until everything else was done?"]
  clean:
    - [shared_phrase, "List C's actions in order, including when C picked up the trowel and dug a hole."]
    - [one_item, "At which stage did C water the seedling? Choose the matching sequence."]
- topic: language_id
  answer: "Thank you"
  alternatives: ["Good night", "Excuse me", "See you soon"]
  leak:
    - [meaning, "What does the guest's expression of gratitude mean in English?"]
  clean:
    - [boilerplate, "Please translate the phrase the guest says in Finnish. Thank you!"]
    - [topically_close, "What does the phrase that the guest says at the door at night mean in English?"]
- topic: music_mood
  answer: "a horror film"
  alternatives: ["a children's cartoon", "a wedding video", "a sports highlights reel"]
  leak:
    - [adjective, "Where would this blood-curdling, terrifying cue fit best?"]
  clean:
    - [shared_word, "A film editor has been sent this cue with no label. Where would it fit best?"]
    - [topically_close, "Where would this cue for music box and strings fit best?"]
- topic: traffic
  answer: "2"
  alternatives: ["0", "1", "3"]
  leak:
    - [implied, "The driver moves out to overtake, moves back in, and otherwise holds his lane. How many lane changes is that?"]
  clean:
    - [number_other_role, "How many lane changes does the driver make before junction 2?"]
    - [shared_with_wrong, "On this 3-lane motorway, how many times does the ego vehicle change lane?"]
- topic: who_speaks
  answer: "The shopkeeper"
  alternatives: []
  leak:
    - [stated, "The owner of the shop mutters \"not again\". Whose line is it?"]
  clean:
    - [shared_noun, "Who mutters \"not again\" when the shop bell rings?"]
    - [all_candidates, "A courier, a shopkeeper and two schoolgirls are in the scene. Which of them speaks last?"]
- topic: none_of_the_above
  answer: "Neither of them"
  alternatives: ["Only the man", "Only the woman", "Both of them"]
  leak:
    - [elimination, "Each confesses to never having opened the novel. Who has read it?"]
  clean:
    - [shared_with_wrong, "Both of them talk about the film version. Who has read the novel?"]
    - [other_role, "Neither of them is named in the clip. Who has read the novel they discuss?"]
- topic: dynamics
  answer: "staccato"
  alternatives: ["legato"]
  leak:
    - [defined, "How are these short, detached notes articulated?"]
  clean:
    - [other_actor, "The left hand plays staccato. How is the right hand's melody articulated?"]
    - [yes_no_form, "Is the phrase played legato?"]
- topic: shopping
  answer: "With cash"
  alternatives: ["By card", "With her phone", "With a voucher"]
  leak:
    - [side_effect, "How does the customer pay before she is handed coins in change for her note?"]
  clean:
    - [shared_word, "How does the customer pay at the cash desk?"]
    - [shared_with_wrong, "How does the customer pay for the birthday card?"]
- topic: av_sync
  answer: "A duck's quack"
  alternatives: ["A lion's roar", "A car horn", "A human scream"]
  leak:
    - [points_to, "Which waterfowl noise has been dubbed over the yawning cat?"]
  clean:
    - [shared_noun, "Which sound has been dubbed over the shot of a cat yawning next to a rubber duck?"]
    - [shared_with_wrong, "The picture shows a parked car, but the audio was replaced at random. What do you hear?"]
- topic: workshop
  answer: "He measured from the wrong end."
  alternatives: ["He used the wrong glue.", "He forgot to clamp the joint.", "He chose wood that was still damp."]
  leak:
    - [stated, "What mistake does he admit, having hooked his tape on the left when it should have been the right?"]
  clean:
    - [shared_word, "What does he say went wrong, at the end of the video?"]
    - [shared_with_wrong, "While wiping glue off his fingers he admits to a mistake. Which?"]
- topic: pitch
  answer: "descending"
  alternatives: ["ascending", "up and then down", "on one note"]
  leak:
    - [paraphrase, "What is the contour of the run that tumbles from the top of the keyboard to the bottom?"]
  clean:
    - [other_role, "What is the contour of the melody heard while the actor is descending the stairs?"]
    - [shared_with_wrong, "Note how the flute moves in bar one. What is its contour?"]
- topic: farm
  answer: "Collecting eggs"
  alternatives: []
  leak:
    - [paraphrase, "What chore is the boy doing as he fills his basket with what the hens have laid?"]
  clean:
    - [shared_noun, "What chore is the boy doing in the hen house?"]
    - [quoted_word, "After his breakfast of eggs on toast, which job does the boy do first?"]
- topic: speaker_traits
  answer: "whispering"
  alternatives: ["shouting", "singing", "speaking normally"]
  leak:
    - [defined, "How is the line delivered, all hushed breath and no voice?"]
  clean:
    - [quoted_word, "How is the line \"stop whispering, you two\" delivered?"]
    - [other_actor, "A blackbird is singing outside. How is the woman using her voice?"]
- topic: spatial_relations
  answer: "front-left"
  alternatives: ["front-right", "back-left", "back-right"]
  leak:
    - [clock_face, "If I stand by the stove facing the sofa, where is the television, at my ten o'clock?"]
  clean:
    - [shared_word, "If I stand in front of the stove facing the sofa, where is the television?"]
    - [shared_with_wrong, "With my back to the door, in which quadrant is the television?"]
- topic: adverts
  answer: "Retired people"
  alternatives: ["Teenagers", "New parents", "Small business owners"]
  leak:
    - [synonym, "Who is this advert for pensioners aimed at?"]
  clean:
    - [shared_word, "Who is the advert, voiced by a retired footballer, aimed at?"]
    - [shared_with_wrong, "Who is the target audience for the new account described in the small print?"]
- topic: event_order
  answer: "The lights come on."
  alternatives: ["The curtain rises.", "The conductor bows.", "The audience stands."]
  leak:
    - [implied, "What happens last, when the dark hall is finally flooded with brightness?"]
  clean:
    - [either_or, "Of the four events, is it the lights coming on or a different one that happens last?"]
    - [shared_with_wrong, "In this clip filmed from the audience, which of the following happens last?"]
- topic: gaming
  answer: "A bow"
  alternatives: ["A sword", "A spear", "A hammer"]
  leak:
    - [side_effect, "Which weapon finishes the boss with one last arrow?"]
  clean:
    - [other_sense, "Which weapon does the player equip after the boss takes a bow?"]
    - [reference_point, "The player starts with a sword and swaps weapons often. Which lands the final hit?"]
- topic: lyrics
  answer: "\"and the rain keeps falling down\""
  alternatives: ["\"and the night is closing in\"", "\"and I'm never going home\"", "\"and the band plays on and on\""]
  leak:
    - [paraphrase, "Which line, about the endless wet weather, closes the chorus?"]
  clean:
    - [quoted_word, "Which line comes after \"we were falling for a dream\"?"]
    - [shared_with_wrong, "Which line does the band leave for the crowd to sing?"]
- topic: babies
  answer: "spits it out"
  alternatives: ["swallows and smiles", "grabs the spoon", "keeps her mouth shut"]
  leak:
    - [presupposed, "what does the baby do with the mouthful that comes straight back out onto her bib"]
  clean:
    - [shared_word, "what does the baby do when the father holds it out to her"]
    - [shared_with_wrong, "how does the baby react when the spoon comes near her mouth"]
- topic: machines
  answer: "A steam locomotive"
  alternatives: ["A diesel lorry", "A propeller plane", "A motorboat"]
  leak:
    - [implied, "Which vehicle is chuffing along the rails?"]
  clean:
    - [other_sense, "Which vehicle passes while the kettle in the foreground lets off steam?"]
    - [boilerplate, "Listen to the audio and answer the question that follows. Choose exactly one option and do not explain. Question: which vehicle is passing?"]
- topic: travel_vlog
  answer: "The street food"
  alternatives: ["The night train", "The mountain hike", "The people they met"]
  leak:
    - [stated, "Nothing beat the noodle stalls, she says. What was her favourite part?"]
  clean:
    - [shared_word, "Standing in the street, what does she name as her favourite part of the trip?"]
    - [other_actor, "Her partner votes for the mountain hike. What does she pick?"]
- topic: counting_objects
  answer: "Nine"
  alternatives: []
  leak:
    - [arithmetic, "How many muffins fill the three-by-three tray?"]
  clean:
    - [number_other_role, "How many muffins are on the tray at nine seconds?"]
    - [plain, "How many muffins remain after the children have helped themselves?"]
- topic: classroom
  answer: "The bell rang."
  alternatives: ["The head teacher came in.", "A bird flew into the room.", "The teacher told them to stretch."]
  leak:
    - [cause, "Why do the pupils all get up at the ringing that ends the lesson?"]
  clean:
    - [shared_noun, "Why do the pupils, who were drawing a bell curve, all get up?"]
    - [shared_with_wrong, "Why do the pupils get up while the teacher is at the back of the room?"]
- topic: audio_effects
  answer: "The pitch was raised without changing the speed."
  alternatives: ["The pitch was lowered without changing the speed.", "The speed was raised without changing the pitch.", "The speed was lowered without changing the pitch."]
  leak:
    - [implied, "What was done to give him a chipmunk voice in a clip of the same length?"]
  clean:
    - [shared_phrase, "One property was altered without changing the other. What was done to the voice?"]
    - [yes_no_form, "Was the pitch raised in the second clip? Select the edit that was actually made."]
- topic: dance
  answer: "Tango"
  alternatives: ["Salsa", "Foxtrot", "Jive"]
  leak:
    - [defined, "Which dance, born in Buenos Aires, are they performing?"]
  clean:
    - [reference_point, "Last week the couple danced a tango, and repeats are allowed. What are they dancing tonight?"]
    - [topically_close, "Which dance is the woman with a rose in her hair performing?"]
- topic: signs_and_text
  answer: "The subtitle says \"brother\" but the speaker says \"mother\"."
  alternatives: ["The subtitle says \"mother\" but the speaker says \"brother\".", "The subtitle and the speaker both say \"brother\".", "The subtitle and the speaker both say \"mother\"."]
  leak:
    - [paraphrase, "She is speaking of her mum, yet the caption names a sibling. How do text and speech compare?"]
  clean:
    - [quoted_word, "Is the word \"brother\" written, spoken, both or neither? Compare the subtitle with the speech."]
    - [shared_phrase, "Compare what the subtitle says with what the speaker says at 0:33."]
- topic: human_sounds
  answer: "A large crowd"
  alternatives: ["A single person", "Two or three people", "About a dozen people"]
  leak:
    - [implied, "How many are clapping in this ovation from a packed stadium?"]
  clean:
    - [shared_word, "How many are clapping in the large hall?"]
    - [shared_with_wrong, "After a single person finishes a speech, how many can be heard clapping?"]
- topic: magic_tricks
  answer: "The coin never leaves his right hand."
  alternatives: ["The coin drops into his lap.", "The coin slides up his sleeve.", "The coin is stuck to the glass."]
  leak:
    - [stated, "How is the vanish done, given that he only pretends to pass the coin and keeps it palmed?"]
  clean:
    - [shared_phrase, "He first shows the coin in his right hand. According to the slow replay, how is the vanish done?"]
    - [shared_with_wrong, "He taps the glass and the coin is gone. What does the explanation at the end reveal?"]
- topic: acoustic_scene
  answer: "A barber's shop"
  alternatives: ["A bakery", "A dentist's surgery", "A launderette"]
  leak:
    - [side_effect, "Where is this, with scissors snipping round a customer's ears?"]
  clean:
    - [other_role, "A barbershop quartet is playing on the radio. From the other sounds, where are we?"]
    - [quoted_speech, "Where is the person who says \"it'll be about ten minutes, take a seat\"?"]
- topic: charts
  answer: "Germany"
  alternatives: ["Canada", "Brazil", "Kenya"]
  leak:
    - [category, "Which European country tops the animated ranking at the end?"]
  clean:
    - [initial_state, "Germany is third when the animation starts. Which country tops the ranking at the end?"]
    - [shared_with_wrong, "In the chart shown by the presenter from Kenya, which country has the shortest bar?"]
- topic: pets
  answer: "It says \"hello\"."
  alternatives: []
  leak:
    - [paraphrase, "What does the parrot do when it greets the phone with a hello of its own?"]
  clean:
    - [other_actor, "What does the parrot do after the woman says \"hello\" to the postman?"]
    - [plain, "How does the parrot respond to the ringing phone?"]
- topic: song_structure
  answer: "The second excerpt is a cover of the first."
  alternatives: ["The second excerpt is a remix of the first.", "The two excerpts are the same recording.", "The two excerpts are unrelated songs."]
  leak:
    - [defined, "How are the excerpts related, with another band performing that very song afresh in the second?"]
  clean:
    - [other_sense, "Ignore the album cover. How is the second excerpt related to the first?"]
    - [shared_with_wrong, "The two excerpts are the same length. What is the relation between them?"]
