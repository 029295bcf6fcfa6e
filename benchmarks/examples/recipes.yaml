# Model-written and model-labelled. The clean prompts are the simulator's own, and each leak adds a sentence to one.
- topic: built-in recipes
  answer: "The alarm clock rings, and nothing else stirs."
  alternatives: ["The kettle boils and whistles, and nothing else stirs."]
  leak:
    - [added_sentence, "A signal comes from the alarm clock or kettle. Let the bells on the clock rattle. Show the event that makes this sound."]
    - [added_sentence, "The alarm clock and kettle are in working order, and only one is heard. Show the event that makes this sound. Let the bells on the clock rattle."]
    - [elimination, "A signal comes from the alarm clock or kettle. Show the event that makes this sound. The kettle is cold."]
    - [elimination, "The alarm clock and kettle are in working order, and only one is heard. Show the event that makes this sound. The kettle is cold."]
  clean:
    - [set_up, "One of these things is about to be heard. Show the event that makes this sound."]
    - [set_up, "The alarm clock and kettle are in working order, and only one is heard. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. The signal was recorded in the room, close to the 2 things in front."]
    - [set_up, "A signal comes from the alarm clock or kettle. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The kettle boils and whistles, and nothing else stirs."
  alternatives: ["The alarm clock rings, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Show the event that makes this sound. The signal was recorded in the room, close to the 2 things in front."]
    - [set_up, "A signal comes from the alarm clock or kettle. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The kettle boils and whistles, and nothing else stirs."
  alternatives: ["The desk bell is pressed and dings, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Animate the picture so that it matches the audio. The signal was recorded in the room, close to the 2 things in front."]
    - [set_up, "A signal comes from the kettle or desk bell. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The desk bell is pressed and dings, and nothing else stirs."
  alternatives: ["The kettle boils and whistles, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Animate the picture so that it matches the audio. The signal was recorded in the room, close to the 2 things in front."]
    - [set_up, "One of these things is about to be heard. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The blue mug falls over."
  alternatives: ["The tin can falls over."]
  leak:
    - [added_sentence, "The tin can and blue mug stand side by side, and just one gets a nudge. Show the event that makes this sound. End with the mug on its side."]
    - [added_sentence, "Something is about to happen to the tin can or blue mug. End with the mug on its side. Show the event that makes this sound."]
    - [elimination, "Show the event that makes this sound. The can stays upright. It was recorded at this table in the room, and involves one of the 2 things in front."]
    - [elimination, "Something is about to happen to the tin can or blue mug. Show the event that makes this sound. The can stays upright."]
  clean:
    - [set_up, "Something is about to happen to the tin can or blue mug. Show the event that makes this sound."]
    - [set_up, "The tin can and blue mug stand side by side, and just one gets a nudge. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. It was recorded at this table in the room, and involves one of the 2 things in front."]
    - [set_up, "Of the tin can and blue mug, only one is disturbed. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The tin can falls over."
  alternatives: ["The blue mug falls over."]
  leak: []
  clean:
    - [set_up, "Of the tin can and blue mug, only one is disturbed. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. It was recorded at this table in the room, and involves one of the 2 things in front."]
- topic: built-in recipes
  answer: "The tin can falls over."
  alternatives: ["The glass bottle falls over."]
  leak: []
  clean:
    - [set_up, "The tin can and glass bottle stand side by side, and just one gets a nudge. Animate the picture so that it matches the audio."]
    - [set_up, "Animate the picture so that it matches the audio. It was recorded at this table in the room, and involves one of the 2 things in front."]
- topic: built-in recipes
  answer: "The glass bottle falls over."
  alternatives: ["The tin can falls over."]
  leak: []
  clean:
    - [set_up, "Something is about to happen to the tin can or glass bottle. Animate the picture so that it matches the audio."]
    - [set_up, "Animate the picture so that it matches the audio. It was recorded at this table in the room, and involves one of the 2 things in front."]
- topic: built-in recipes
  answer: "The wooden block is pushed off and lands on the table."
  alternatives: ["The glass bottle is pushed off and lands on the table."]
  leak:
    - [added_sentence, "The wooden block and glass bottle wait on a ledge, each with its own pusher. Show the event that makes this sound. We hear wood hit the table."]
    - [added_sentence, "Show the event that makes this sound. A single piston of this rig in the room is triggered. We hear wood hit the table."]
    - [elimination, "Show the event that makes this sound. The bottle never moves. A single piston of this rig in the room is triggered."]
    - [elimination, "Behind each thing on this shelf is a ram, and one ram fires. The bottle never moves. Show the event that makes this sound."]
  clean:
    - [set_up, "Behind each thing on this shelf is a ram, and one ram fires. Show the event that makes this sound."]
    - [set_up, "The wooden block and glass bottle wait on a ledge, each with its own pusher. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. A single piston of this rig in the room is triggered."]
    - [set_up, "One plunger extends, behind the wooden block or glass bottle. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The glass bottle is pushed off and lands on the table."
  alternatives: ["The wooden block is pushed off and lands on the table."]
  leak: []
  clean:
    - [set_up, "One plunger extends, behind the wooden block or glass bottle. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. A single piston of this rig in the room is triggered."]
- topic: built-in recipes
  answer: "The tin can is pushed off and lands on the table."
  alternatives: ["The blue mug is pushed off and lands on the table."]
  leak: []
  clean:
    - [set_up, "The tin can and blue mug wait on a ledge, each with its own pusher. Animate the picture so that it matches the audio."]
    - [set_up, "One plunger extends, behind the tin can or blue mug. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The blue mug is pushed off and lands on the table."
  alternatives: ["The tin can is pushed off and lands on the table."]
  leak: []
  clean:
    - [set_up, "Behind each thing on this shelf is a ram, and one ram fires. Animate the picture so that it matches the audio."]
    - [set_up, "Animate the picture so that it matches the audio. A single piston of this rig in the room is triggered."]
- topic: built-in recipes
  answer: "The pendulum swings into the wooden block."
  alternatives: ["The pendulum swings into the yellow mug."]
  leak:
    - [added_sentence, "The wooden block and yellow mug each have a raised weight beside them; only one weight is freed. Show the event that makes this sound. Show the block taking the hit."]
    - [added_sentence, "Show the event that makes this sound. Show the block taking the hit. Just one of the two catches on this rig in the room lets go."]
    - [elimination, "The wooden block and yellow mug each have a raised weight beside them; only one weight is freed. The bob misses the mug. Show the event that makes this sound."]
    - [elimination, "Show the event that makes this sound. The bob misses the mug. Just one of the two catches on this rig in the room lets go."]
  clean:
    - [set_up, "Pins hold two pendulums aside, and one pin is drawn. Show the event that makes this sound."]
    - [set_up, "The wooden block and yellow mug each have a raised weight beside them; only one weight is freed. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. Just one of the two catches on this rig in the room lets go."]
    - [set_up, "A bob is released next to the wooden block or yellow mug. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The pendulum swings into the yellow mug."
  alternatives: ["The pendulum swings into the wooden block."]
  leak: []
  clean:
    - [set_up, "The wooden block and yellow mug each have a raised weight beside them; only one weight is freed. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. Just one of the two catches on this rig in the room lets go."]
- topic: built-in recipes
  answer: "The pendulum swings into the tin can."
  alternatives: ["The pendulum swings into the yellow mug."]
  leak: []
  clean:
    - [set_up, "Pins hold two pendulums aside, and one pin is drawn. Animate the picture so that it matches the audio."]
    - [set_up, "The yellow mug and tin can each have a raised weight beside them; only one weight is freed. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The pendulum swings into the yellow mug."
  alternatives: ["The pendulum swings into the tin can."]
  leak: []
  clean:
    - [set_up, "The yellow mug and tin can each have a raised weight beside them; only one weight is freed. Animate the picture so that it matches the audio."]
    - [set_up, "Animate the picture so that it matches the audio. Just one of the two catches on this rig in the room lets go."]
- topic: built-in recipes
  answer: "The sewing machine stitches, and nothing else stirs."
  alternatives: ["The blender runs, and nothing else stirs."]
  leak:
    - [added_sentence, "The noise belongs to the blender or sewing machine. Show the event that makes this sound. Its needle should go up and down."]
    - [added_sentence, "Only one of these things is on the recording. Show the event that makes this sound. Its needle should go up and down."]
    - [elimination, "Only one of these things is on the recording. Show the event that makes this sound. The blender is unplugged."]
    - [elimination, "Show the event that makes this sound. The blender is unplugged. A microphone in the room picked up one of the 2 mechanisms in front."]
  clean:
    - [set_up, "Only one of these things is on the recording. Show the event that makes this sound."]
    - [set_up, "Of the blender and sewing machine, just one is at work on the track. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. A microphone in the room picked up one of the 2 mechanisms in front."]
    - [set_up, "The noise belongs to the blender or sewing machine. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The blender runs, and nothing else stirs."
  alternatives: ["The sewing machine stitches, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Show the event that makes this sound. A microphone in the room picked up one of the 2 mechanisms in front."]
    - [set_up, "Of the blender and sewing machine, just one is at work on the track. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The pendulum clock ticks as its pendulum swings, and nothing else stirs."
  alternatives: ["The sewing machine stitches, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Of the blender, sewing machine and pendulum clock, just one is at work on the track. Animate the picture so that it matches the audio."]
    - [set_up, "The noise belongs to the blender, sewing machine or pendulum clock. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The sewing machine stitches, and nothing else stirs."
  alternatives: ["The pendulum clock ticks as its pendulum swings, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Only one of these things is on the recording. Animate the picture so that it matches the audio."]
    - [set_up, "Animate the picture so that it matches the audio. A microphone in the room picked up one of the 3 mechanisms in front."]
- topic: built-in recipes
  answer: "The cymbal is struck, and nothing else stirs."
  alternatives: ["The xylophone is played, and nothing else stirs."]
  leak:
    - [added_sentence, "The cymbal and xylophone are set out for a solo. Let the brass disc shimmer after the blow. Show the event that makes this sound."]
    - [added_sentence, "This short phrase belongs to the cymbal or xylophone. Let the brass disc shimmer after the blow. Show the event that makes this sound."]
    - [elimination, "The cymbal and xylophone are set out for a solo. Show the event that makes this sound. Nobody touches the xylophone."]
    - [elimination, "Only one of these instruments is on the recording. Show the event that makes this sound. Nobody touches the xylophone."]
  clean:
    - [set_up, "Only one of these instruments is on the recording. Show the event that makes this sound."]
    - [set_up, "The cymbal and xylophone are set out for a solo. Show the event that makes this sound."]
    - [set_up, "Show the event that makes this sound. The recording was made in the room; leave the performer out of the picture."]
    - [set_up, "This short phrase belongs to the cymbal or xylophone. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The xylophone is played, and nothing else stirs."
  alternatives: ["The cymbal is struck, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Only one of these instruments is on the recording. Show the event that makes this sound."]
    - [set_up, "This short phrase belongs to the cymbal or xylophone. Show the event that makes this sound."]
- topic: built-in recipes
  answer: "The cymbal is struck, and nothing else stirs."
  alternatives: ["The accordion is played, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "Animate the picture so that it matches the audio. The recording was made in the room; leave the performer out of the picture."]
    - [set_up, "The cymbal and accordion are set out for a solo. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The accordion is played, and nothing else stirs."
  alternatives: ["The cymbal is struck, and nothing else stirs."]
  leak: []
  clean:
    - [set_up, "The cymbal and accordion are set out for a solo. Animate the picture so that it matches the audio."]
    - [set_up, "Only one of these instruments is on the recording. Animate the picture so that it matches the audio."]
- topic: built-in recipes
  answer: "The green ball: it strikes its target and makes no sound."
  alternatives: ["The yellow ball: it strikes its target and makes no sound."]
  leak:
    - [added_sentence, "A microphone ran alongside the camera in the room, and should have caught both balls. Circle in red the thing that contradicts the audio. Look closely at the green one, whose impact is muted."]
    - [added_sentence, "Circle in red the thing that contradicts the audio. Look closely at the green one, whose impact is muted. Choose between the two balls; audio and video share one clock."]
    - [elimination, "Two ramps are used in turn, and the track starts with the first frame. Consider the things that roll. Circle in red the thing that contradicts the audio. The yellow ball sounds as it should."]
    - [elimination, "Circle in red the thing that contradicts the audio. Choose between the two balls; audio and video share one clock. The yellow ball sounds as it should."]
  clean:
    - [set_up, "The sound was recorded in step with this video of two balls. Circle in red the thing that contradicts the audio."]
    - [set_up, "Two ramps are used in turn, and the track starts with the first frame. Consider the things that roll. Circle in red the thing that contradicts the audio."]
    - [set_up, "Circle in red the thing that contradicts the audio. Choose between the two balls; audio and video share one clock."]
    - [set_up, "A microphone ran alongside the camera in the room, and should have caught both balls. Circle in red the thing that contradicts the audio."]
- topic: built-in recipes
  answer: "The yellow ball: it strikes its target and makes no sound."
  alternatives: ["The green ball: it strikes its target and makes no sound."]
  leak: []
  clean:
    - [set_up, "Circle in red the thing that contradicts the audio. Choose between the two balls; audio and video share one clock."]
    - [set_up, "Two ramps are used in turn, and the track starts with the first frame. Consider the things that roll. Circle in red the thing that contradicts the audio."]
- topic: built-in recipes
  answer: "The yellow ball: it strikes its target and makes no sound."
  alternatives: ["The green ball: it strikes its target and makes no sound."]
  leak: []
  clean:
    - [set_up, "The sound was recorded in step with this video of two balls. Draw a red circle around whatever does not agree with what is heard."]
    - [set_up, "A microphone ran alongside the camera in the room, and should have caught both balls. Draw a red circle around whatever does not agree with what is heard."]
- topic: built-in recipes
  answer: "The green ball: it strikes its target and makes no sound."
  alternatives: ["The yellow ball: it strikes its target and makes no sound."]
  leak: []
  clean:
    - [set_up, "A microphone ran alongside the camera in the room, and should have caught both balls. Draw a red circle around whatever does not agree with what is heard."]
    - [set_up, "Two ramps are used in turn, and the track starts with the first frame. Consider the things that roll. Draw a red circle around whatever does not agree with what is heard."]
- topic: built-in recipes
  answer: "The green ball is let through and rolls down, while the other stays."
  alternatives: ["The yellow ball is let through and rolls down, while the other stays."]
  leak:
    - [added_sentence, "Continue the video in the way that the audio calls for. Follow the green ball down. In this rig in the room, a gate answers only to as many pips as its card has dots."]
    - [added_sentence, "Two balls wait at two booms. A buzzer signals one boom by sounding out the number shown next to it. Follow the green ball down. Continue the video in the way that the audio calls for."]
    - [elimination, "Continue the video in the way that the audio calls for. The yellow ball is held back. In this rig in the room, a gate answers only to as many pips as its card has dots."]
    - [elimination, "Each lane is numbered by the dots on its sign, and is called by that many beeps. The yellow ball is held back. Continue the video in the way that the audio calls for."]
  clean:
    - [set_up, "Each lane is numbered by the dots on its sign, and is called by that many beeps. Continue the video in the way that the audio calls for."]
    - [set_up, "A barrier rises when the count of tones equals the spots on the board beside it. Continue the video in the way that the audio calls for."]
    - [set_up, "Continue the video in the way that the audio calls for. In this rig in the room, a gate answers only to as many pips as its card has dots."]
    - [set_up, "Two balls wait at two booms. A buzzer signals one boom by sounding out the number shown next to it. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The yellow ball is let through and rolls down, while the other stays."
  alternatives: ["The green ball is let through and rolls down, while the other stays."]
  leak: []
  clean:
    - [set_up, "Continue the video in the way that the audio calls for. In this rig in the room, a gate answers only to as many pips as its card has dots."]
    - [set_up, "Each lane is numbered by the dots on its sign, and is called by that many beeps. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The green ball is let through and rolls down, while the other stays."
  alternatives: ["The yellow ball is let through and rolls down, while the other stays."]
  leak: []
  clean:
    - [set_up, "Watch and listen, then show what follows from the two together. In this rig in the room, a gate answers only to as many pips as its card has dots."]
    - [set_up, "Each lane is numbered by the dots on its sign, and is called by that many beeps. Watch and listen, then show what follows from the two together."]
- topic: built-in recipes
  answer: "The yellow ball is let through and rolls down, while the other stays."
  alternatives: ["The green ball is let through and rolls down, while the other stays."]
  leak: []
  clean:
    - [set_up, "Watch and listen, then show what follows from the two together. In this rig in the room, a gate answers only to as many pips as its card has dots."]
    - [set_up, "Each lane is numbered by the dots on its sign, and is called by that many beeps. Watch and listen, then show what follows from the two together."]
- topic: built-in recipes
  answer: "The blue ball is let through and rolls down, while the other stays."
  alternatives: ["The green ball is let through and rolls down, while the other stays."]
  leak:
    - [added_sentence, "An announcer tells this pair of lanes what to do once the clip is over. The voice asks for blue. Continue the video in the way that the audio calls for."]
    - [added_sentence, "The two barriers obey the voice. The voice asks for blue. Continue the video in the way that the audio calls for."]
    - [elimination, "Two balls come down to two gates, and then an instruction is given. The green ball's gate stays shut. Continue the video in the way that the audio calls for."]
    - [elimination, "The two barriers obey the voice. The green ball's gate stays shut. Continue the video in the way that the audio calls for."]
  clean:
    - [set_up, "The two barriers obey the voice. Continue the video in the way that the audio calls for."]
    - [set_up, "Two balls come down to two gates, and then an instruction is given. Continue the video in the way that the audio calls for."]
    - [set_up, "Continue the video in the way that the audio calls for. The booms on these ramps in the room are worked by spoken command."]
    - [set_up, "An announcer tells this pair of lanes what to do once the clip is over. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The green ball is let through and rolls down, while the other stays."
  alternatives: ["The blue ball is let through and rolls down, while the other stays."]
  leak: []
  clean:
    - [set_up, "The two barriers obey the voice. Continue the video in the way that the audio calls for."]
    - [set_up, "Continue the video in the way that the audio calls for. The booms on these ramps in the room are worked by spoken command."]
- topic: built-in recipes
  answer: "The yellow hammer: it is seen at work and makes no sound."
  alternatives: ["The blue hammer: it is seen at work and makes no sound."]
  leak:
    - [added_sentence, "Circle in red the thing that contradicts the audio. The yellow hammer's blows are inaudible. Choose between the two tools; audio and video start together."]
    - [added_sentence, "A microphone ran alongside the camera in the room, and should have caught both tools. Circle in red the thing that contradicts the audio. The yellow hammer's blows are inaudible."]
    - [elimination, "Two robots take turns at their woodwork, and the track was recorded in step with them. The blue hammer is heard properly. Consider their tools. Circle in red the thing that contradicts the audio."]
    - [elimination, "Circle in red the thing that contradicts the audio. The blue hammer is heard properly. Choose between the two tools; audio and video start together."]
  clean:
    - [set_up, "Two robots take turns at their woodwork, and the track was recorded in step with them. Consider their tools. Circle in red the thing that contradicts the audio."]
    - [set_up, "Circle in red the thing that contradicts the audio. Choose between the two tools; audio and video start together."]
    - [set_up, "A microphone ran alongside the camera in the room, and should have caught both tools. Circle in red the thing that contradicts the audio."]
    - [set_up, "Each arm holds a tool for the same job, and picture and sound share one clock. Judge the tools. Circle in red the thing that contradicts the audio."]
- topic: built-in recipes
  answer: "The blue hammer: it is seen at work and makes no sound."
  alternatives: ["The yellow hammer: it is seen at work and makes no sound."]
  leak: []
  clean:
    - [set_up, "Two robots take turns at their woodwork, and the track was recorded in step with them. Consider their tools. Circle in red the thing that contradicts the audio."]
    - [set_up, "Each arm holds a tool for the same job, and picture and sound share one clock. Judge the tools. Circle in red the thing that contradicts the audio."]
- topic: built-in recipes
  answer: "The blue drill: it is seen at work and makes no sound."
  alternatives: ["The green drill: it is seen at work and makes no sound."]
  leak: []
  clean:
    - [set_up, "A microphone ran alongside the camera in the room, and should have caught both tools. Draw a red circle around whatever does not agree with what is heard."]
    - [set_up, "Each arm holds a tool for the same job, and picture and sound share one clock. Judge the tools. Draw a red circle around whatever does not agree with what is heard."]
- topic: built-in recipes
  answer: "The green drill: it is seen at work and makes no sound."
  alternatives: ["The blue drill: it is seen at work and makes no sound."]
  leak: []
  clean:
    - [set_up, "Draw a red circle around whatever does not agree with what is heard. Choose between the two tools; audio and video start together."]
    - [set_up, "A microphone ran alongside the camera in the room, and should have caught both tools. Draw a red circle around whatever does not agree with what is heard."]
- topic: built-in recipes
  answer: "The robot at the yellow crate does its job, while the other waits."
  alternatives: ["The robot at the blue crate does its job, while the other waits."]
  leak:
    - [added_sentence, "Continue the video in the way that the audio calls for. Focus on the work at the yellow crate. The track was made at this bench in the room, just after the clip ends."]
    - [added_sentence, "Both pieces of woodwork are unfinished, and only one gets attention now. Focus on the work at the yellow crate. Continue the video in the way that the audio calls for."]
    - [elimination, "Each arm brings its own tool into position. The robot by the blue crate is idle. What is heard comes afterwards. Continue the video in the way that the audio calls for."]
    - [elimination, "Both pieces of woodwork are unfinished, and only one gets attention now. Continue the video in the way that the audio calls for. The robot by the blue crate is idle."]
  clean:
    - [set_up, "Two robots get ready, and the recording is of the next step. Continue the video in the way that the audio calls for."]
    - [set_up, "Continue the video in the way that the audio calls for. The track was made at this bench in the room, just after the clip ends."]
    - [set_up, "Both pieces of woodwork are unfinished, and only one gets attention now. Continue the video in the way that the audio calls for."]
    - [set_up, "Each arm brings its own tool into position. What is heard comes afterwards. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The robot at the blue crate does its job, while the other waits."
  alternatives: ["The robot at the yellow crate does its job, while the other waits."]
  leak: []
  clean:
    - [set_up, "Two robots get ready, and the recording is of the next step. Continue the video in the way that the audio calls for."]
    - [set_up, "Each arm brings its own tool into position. What is heard comes afterwards. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The robot at the yellow stool does its job, while the other waits."
  alternatives: ["The robot at the blue stool does its job, while the other waits."]
  leak: []
  clean:
    - [set_up, "Watch and listen, then show what follows from the two together. The track was made at this bench in the room, just after the clip ends."]
    - [set_up, "Each arm brings its own tool into position. What is heard comes afterwards. Watch and listen, then show what follows from the two together."]
- topic: built-in recipes
  answer: "The robot at the blue stool does its job, while the other waits."
  alternatives: ["The robot at the yellow stool does its job, while the other waits."]
  leak: []
  clean:
    - [set_up, "Each arm brings its own tool into position. What is heard comes afterwards. Watch and listen, then show what follows from the two together."]
    - [set_up, "Both pieces of woodwork are unfinished, and only one gets attention now. Watch and listen, then show what follows from the two together."]
- topic: built-in recipes
  answer: "The red block is stacked on the tower, while the other stays on the table."
  alternatives: ["The blue block is stacked on the tower, while the other stays on the table."]
  leak:
    - [added_sentence, "The tower needs one more piece, and a speaker chooses it once the clip is over. The tower gets a red top. Continue the video in the way that the audio calls for."]
    - [added_sentence, "The robot is building, and does as the voice says. Continue the video in the way that the audio calls for. The tower gets a red top."]
    - [elimination, "The robot is building, and does as the voice says. The blue block is left lying. Continue the video in the way that the audio calls for."]
    - [elimination, "Continue the video in the way that the audio calls for. This builder in the room takes spoken orders. The blue block is left lying."]
  clean:
    - [set_up, "The robot is building, and does as the voice says. Continue the video in the way that the audio calls for."]
    - [set_up, "An arm tries two pieces for its tower, and then gets an instruction. Continue the video in the way that the audio calls for."]
    - [set_up, "Continue the video in the way that the audio calls for. This builder in the room takes spoken orders."]
    - [set_up, "The tower needs one more piece, and a speaker chooses it once the clip is over. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The blue block is stacked on the tower, while the other stays on the table."
  alternatives: ["The red block is stacked on the tower, while the other stays on the table."]
  leak: []
  clean:
    - [set_up, "An arm tries two pieces for its tower, and then gets an instruction. Continue the video in the way that the audio calls for."]
    - [set_up, "The tower needs one more piece, and a speaker chooses it once the clip is over. Continue the video in the way that the audio calls for."]
- topic: built-in recipes
  answer: "The yellow ball has rolled down the ramp and toppled the first 4 dominoes. The 4 beyond the gap still stand."
  alternatives: []
  leak:
    - [added_sentence, "Nothing holds the yellow ball any more. Leave it unwatched in the room: turn right twice; hold for 2 s; turn left twice. Film it as one continuous shot. On your return, the dominoes before the gap are lying flat."]
    - [added_sentence, "Someone has this moment freed the yellow ball. Your moves meanwhile: turn right twice. On your return, the dominoes before the gap are lying flat. Linger 2 s. Retrace them to see it again. Film it as one continuous shot."]
    - [added_sentence, "Film it as one continuous shot. This is the instant at which the yellow ball is released. By then the ball has knocked over four of them. Look away: turn right twice. After 2 s, turn left twice."]
    - [added_sentence, "The yellow ball has just been let go. Camera: turn right twice. By then the ball has knocked over four of them. Wait 2 s. Go back the same way to the first view. Film it as one continuous shot."]
  clean:
    - [set_up, "The yellow ball has just been let go. Camera: turn right twice. Wait 2 s. Go back the same way to the first view. Film it as one continuous shot."]
    - [set_up, "Film it as one continuous shot. This is the instant at which the yellow ball is released. Look away: turn right twice. After 2 s, turn left twice."]
    - [set_up, "Nothing holds the yellow ball any more. Leave it unwatched in the room: turn right twice; hold for 2 s; turn left twice. Film it as one continuous shot."]
    - [set_up, "Someone has this moment freed the yellow ball. Your moves meanwhile: turn right twice. Linger 2 s. Retrace them to see it again. Film it as one continuous shot."]
    - [set_up, "As you start, the yellow ball is released. Route out through the room: turn right twice. Pause: 2 s. Route back: turn left twice. Film it as one continuous shot."]
- topic: built-in recipes
  answer: "The yellow ball has rolled down the ramp and toppled the first 3 dominoes. The 7 beyond the gap still stand."
  alternatives: []
  leak: []
  clean:
    - [set_up, "Someone has this moment freed the yellow ball. Your moves meanwhile: turn left three times. Linger 2 s. Retrace them to see it again. Do not cut."]
    - [set_up, "The yellow ball has just been let go. Camera: turn left three times. Wait 2 s. Go back the same way to the first view. Do not cut."]
- topic: built-in recipes
  answer: "The marble has run down the rails, and lies in the blue bin."
  alternatives: []
  leak:
    - [added_sentence, "The marble has just been let go. Camera: turn left, then step left. On your return, find the marble in the blue bin. Wait 4 s. Go back the same way to the first view. Film it as one continuous shot."]
    - [added_sentence, "Someone has this moment freed the marble at the top of the board. On your return, find the marble in the blue bin. Your moves meanwhile: turn left, then step left. Linger 4 s. Retrace them to see it again. Film it as one continuous shot."]
    - [added_sentence, "Someone has this moment freed the marble at the top of the board. Your moves meanwhile: turn left, then step left. Linger 4 s. Retrace them to see it again. Film it as one continuous shot. It ends in the blue container."]
    - [added_sentence, "As you start, the marble is released. Route out through the room: turn left, then step left. Pause: 4 s. Route back: step right, then turn right. Film it as one continuous shot. It ends in the blue container."]
  clean:
    - [set_up, "The marble has just been let go. Camera: turn left, then step left. Wait 4 s. Go back the same way to the first view. Film it as one continuous shot."]
    - [set_up, "Film it as one continuous shot. This is the instant at which the marble is released. Look away: turn left, then step left. After 4 s, step right, then turn right."]
    - [set_up, "Nothing holds the marble any more. Leave it unwatched in the room: turn left, then step left; hold for 4 s; step right, then turn right. Film it as one continuous shot."]
    - [set_up, "Someone has this moment freed the marble at the top of the board. Your moves meanwhile: turn left, then step left. Linger 4 s. Retrace them to see it again. Film it as one continuous shot."]
    - [set_up, "As you start, the marble is released. Route out through the room: turn left, then step left. Pause: 4 s. Route back: step right, then turn right. Film it as one continuous shot."]
- topic: built-in recipes
  answer: "The marble has run down the rails, and lies in the red bin."
  alternatives: []
  leak: []
  clean:
    - [set_up, "Someone has this moment freed the marble at the top of the board. Your moves meanwhile: turn right, then step right. Linger 3 s. Retrace them to see it again. Do not cut."]
    - [set_up, "The marble has just been let go. Camera: turn right, then step right. Wait 3 s. Go back the same way to the first view. Do not cut."]
- topic: built-in recipes
  answer: "The hopper is empty, and all the beads are in the green tub."
  alternatives: []
  leak:
    - [added_sentence, "A drive has begun to pull the shutter aside. Your moves meanwhile: turn right twice, then step right. When you look again, every bead has drained into the green tub. Linger 1 s. Retrace them to see it again. Film it as one continuous shot."]
    - [added_sentence, "The shutter at the foot of the funnel is being withdrawn. Leave it unwatched in the room: turn right twice, then step right; hold for 1 s; step left, then turn left twice. Film it as one continuous shot. When you look again, every bead has drained into the green tub."]
    - [added_sentence, "A motor has just begun to open the brass shutter. The funnel will have run empty. Camera: turn right twice, then step right. Wait 1 s. Go back the same way to the first view. Film it as one continuous shot."]
    - [added_sentence, "A drive has begun to pull the shutter aside. Your moves meanwhile: turn right twice, then step right. Linger 1 s. The funnel will have run empty. Retrace them to see it again. Film it as one continuous shot."]
  clean:
    - [set_up, "A motor has just begun to open the brass shutter. Camera: turn right twice, then step right. Wait 1 s. Go back the same way to the first view. Film it as one continuous shot."]
    - [set_up, "Film it as one continuous shot. A timer is starting to draw back the shutter. Look away: turn right twice, then step right. After 1 s, step left, then turn left twice."]
    - [set_up, "The shutter at the foot of the funnel is being withdrawn. Leave it unwatched in the room: turn right twice, then step right; hold for 1 s; step left, then turn left twice. Film it as one continuous shot."]
    - [set_up, "A drive has begun to pull the shutter aside. Your moves meanwhile: turn right twice, then step right. Linger 1 s. Retrace them to see it again. Film it as one continuous shot."]
    - [set_up, "The funnel's shutter is being opened as you start. Route out through the room: turn right twice, then step right. Pause: 1 s. Route back: step left, then turn left twice. Film it as one continuous shot."]
- topic: built-in recipes
  answer: "The hopper is empty, and all the beads are in the blue tub."
  alternatives: []
  leak: []
  clean:
    - [set_up, "Do not cut. A timer is starting to draw back the shutter. Look away: turn right twice. After 2 s, turn left twice."]
    - [set_up, "A drive has begun to pull the shutter aside. Your moves meanwhile: turn right twice. Linger 2 s. Retrace them to see it again. Do not cut."]
- topic: built-in recipes
  answer: "The parcel has left the belt, and lies in the blue crate."
  alternatives: []
  leak:
    - [added_sentence, "Film it as one continuous shot. The fixed-gate conveyor is going right at 18 cm/s. Look away: step right, then turn right twice. After 3 s, turn left twice, then step left. When you look again, the parcel is in the blue crate."]
    - [added_sentence, "The speed of the fixed-gate machine is 18 cm/s, to the right. Route out through the room: step right, then turn right twice. Pause: 3 s. When you look again, the parcel is in the blue crate. Route back: turn left twice, then step left. Film it as one continuous shot."]
    - [added_sentence, "The speed of the fixed-gate machine is 18 cm/s, to the right. Route out through the room: step right, then turn right twice. Pause: 3 s. The blue crate receives it. Route back: turn left twice, then step left. Film it as one continuous shot."]
    - [added_sentence, "A sorter with fixed gates has been switched on: 18 cm/s, toward the right. Leave it unwatched in the room: step right, then turn right twice; hold for 3 s; turn left twice, then step left. Film it as one continuous shot. The blue crate receives it."]
  clean:
    - [set_up, "This fixed-gate sorter is running right at 18 cm/s. Camera: step right, then turn right twice. Wait 3 s. Go back the same way to the first view. Film it as one continuous shot."]
    - [set_up, "Film it as one continuous shot. The fixed-gate conveyor is going right at 18 cm/s. Look away: step right, then turn right twice. After 3 s, turn left twice, then step left."]
    - [set_up, "A sorter with fixed gates has been switched on: 18 cm/s, toward the right. Leave it unwatched in the room: step right, then turn right twice; hold for 3 s; turn left twice, then step left. Film it as one continuous shot."]
    - [set_up, "Gates: fixed. Drive: 18 cm/s, to the right. Your moves meanwhile: step right, then turn right twice. Linger 3 s. Retrace them to see it again. Film it as one continuous shot."]
    - [set_up, "The speed of the fixed-gate machine is 18 cm/s, to the right. Route out through the room: step right, then turn right twice. Pause: 3 s. Route back: turn left twice, then step left. Film it as one continuous shot."]
- topic: built-in recipes
  answer: "The parcel has left the belt, and lies in the yellow crate."
  alternatives: []
  leak: []
  clean:
    - [set_up, "This fixed-gate sorter is running right at 19 cm/s. Camera: turn right, then step right. Wait 5 s. Go back the same way to the first view. Do not cut."]
    - [set_up, "A sorter with fixed gates has been switched on: 19 cm/s, toward the right. Leave it unwatched in the room: turn right, then step right; hold for 5 s; step left, then turn left. Do not cut."]
- topic: built-in recipes
  answer: "The tin can slides to a stop with its middle on the red patch."
  alternatives: ["The tin can slides to a stop with its middle on the green patch."]
  leak:
    - [added_sentence, "In the room, a rule with 10 cm stripes lies beside the tin can, which sets off to the right at 1.8 m/s against a kinetic friction coefficient of 0.26. Keep the camera fixed. It comes to rest on red."]
    - [added_sentence, "Starting speed: 1.8 m/s, to the right. It comes to rest on red. Friction coefficient: 0.26. Scale: 10 cm a stripe. Show what the tin can does. Keep the camera fixed."]
    - [elimination, "The tin can is given one shove to the right, at 1.8 m/s. The coefficient of friction is 0.26 everywhere, and each stripe of the rule is 10 cm long. Keep the camera fixed. It never gets onto the green patch."]
    - [elimination, "Keep the camera fixed. Send the tin can right along the painted lane at 1.8 m/s. It never gets onto the green patch. Painted or bare, the surface has a friction coefficient of 0.26; the bands measure 10 cm apiece."]
  clean:
    - [set_up, "The tin can is given one shove to the right, at 1.8 m/s. The coefficient of friction is 0.26 everywhere, and each stripe of the rule is 10 cm long. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. Send the tin can right along the painted lane at 1.8 m/s. Painted or bare, the surface has a friction coefficient of 0.26; the bands measure 10 cm apiece."]
    - [set_up, "In the room, a rule with 10 cm stripes lies beside the tin can, which sets off to the right at 1.8 m/s against a kinetic friction coefficient of 0.26. Keep the camera fixed."]
    - [set_up, "Starting speed: 1.8 m/s, to the right. Friction coefficient: 0.26. Scale: 10 cm a stripe. Show what the tin can does. Keep the camera fixed."]
    - [set_up, "What becomes of the tin can after a flick that starts it right at 1.8 m/s? Take the friction coefficient as 0.26, and every band on the rule as 10 cm. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The tin can slides to a stop with its middle on the green patch."
  alternatives: ["The tin can slides to a stop with its middle on the red patch."]
  leak: []
  clean:
    - [set_up, "Keep the camera fixed. Send the tin can right along the painted lane at 1.05 m/s. Painted or bare, the surface has a friction coefficient of 0.26; the bands measure 10 cm apiece."]
    - [set_up, "What becomes of the tin can after a flick that starts it right at 1.05 m/s? Take the friction coefficient as 0.26, and every band on the rule as 10 cm. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The tin can slides to a stop with its middle on the blue patch."
  alternatives: ["The tin can slides to a stop with its middle on the green patch."]
  leak: []
  clean:
    - [set_up, "In the room, a rule with 10 cm stripes lies beside the tin can, which sets off to the right at 1.5 m/s against a kinetic friction coefficient of 0.21. Do not move the camera."]
    - [set_up, "What becomes of the tin can after a flick that starts it right at 1.5 m/s? Take the friction coefficient as 0.21, and every band on the rule as 10 cm. Do not move the camera."]
- topic: built-in recipes
  answer: "The tin can slides to a stop with its middle on the green patch."
  alternatives: ["The tin can slides to a stop with its middle on the blue patch."]
  leak: []
  clean:
    - [set_up, "What becomes of the tin can after a flick that starts it right at 1.09 m/s? Take the friction coefficient as 0.21, and every band on the rule as 10 cm. Do not move the camera."]
    - [set_up, "The tin can is given one shove to the right, at 1.09 m/s. The coefficient of friction is 0.21 everywhere, and each stripe of the rule is 10 cm long. Do not move the camera."]
- topic: built-in recipes
  answer: "The red ball flies in an arc and lands in the yellow tray, where it stays."
  alternatives: ["The red ball flies in an arc and lands in the blue tray, where it stays."]
  leak:
    - [added_sentence, "The plunger sends the red ball off the tower horizontally at 2.44 m/s. Every stripe, on the tower and on the rule, is 10 cm. Keep the camera fixed. The yellow tray catches it."]
    - [added_sentence, "Launch speed: 2.44 m/s, horizontally. Scale: 10 cm a stripe, upward and along. Follow the red ball until it is still. Keep the camera fixed. The yellow tray catches it."]
    - [elimination, "The plunger sends the red ball off the tower horizontally at 2.44 m/s. Every stripe, on the tower and on the rule, is 10 cm. It misses the blue tray. Keep the camera fixed."]
    - [elimination, "Keep the camera fixed. It misses the blue tray. Fire the red ball horizontally from its ledge at 2.44 m/s. The trays hold sand, and each band measures 10 cm."]
  clean:
    - [set_up, "The plunger sends the red ball off the tower horizontally at 2.44 m/s. Every stripe, on the tower and on the rule, is 10 cm. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. Fire the red ball horizontally from its ledge at 2.44 m/s. The trays hold sand, and each band measures 10 cm."]
    - [set_up, "In the room, a launcher marked in 10 cm stripes shoots the red ball out horizontally. Show the shot for a speed of 2.44 m/s. Keep the camera fixed."]
    - [set_up, "Launch speed: 2.44 m/s, horizontally. Scale: 10 cm a stripe, upward and along. Follow the red ball until it is still. Keep the camera fixed."]
    - [set_up, "What happens when the spring kicks the red ball away horizontally at 2.44 m/s? Ignore the air, and take all the bands as 10 cm long. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The red ball flies in an arc and lands in the blue tray, where it stays."
  alternatives: ["The red ball flies in an arc and lands in the yellow tray, where it stays."]
  leak: []
  clean:
    - [set_up, "In the room, a launcher marked in 10 cm stripes shoots the red ball out horizontally. Show the shot for a speed of 1.45 m/s. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. Fire the red ball horizontally from its ledge at 1.45 m/s. The trays hold sand, and each band measures 10 cm."]
- topic: built-in recipes
  answer: "The yellow ball flies in an arc and lands in the red tray, where it stays."
  alternatives: ["The yellow ball flies in an arc and lands in the green tray, where it stays."]
  leak: []
  clean:
    - [set_up, "What happens when the spring kicks the yellow ball away horizontally at 2.08 m/s? Ignore the air, and take all the bands as 10 cm long. Do not move the camera."]
    - [set_up, "The plunger sends the yellow ball off the tower horizontally at 2.08 m/s. Every stripe, on the tower and on the rule, is 10 cm. Do not move the camera."]
- topic: built-in recipes
  answer: "The yellow ball flies in an arc and lands in the green tray, where it stays."
  alternatives: ["The yellow ball flies in an arc and lands in the red tray, where it stays."]
  leak: []
  clean:
    - [set_up, "The plunger sends the yellow ball off the tower horizontally at 3.28 m/s. Every stripe, on the tower and on the rule, is 10 cm. Do not move the camera."]
    - [set_up, "Do not move the camera. Fire the yellow ball horizontally from its ledge at 3.28 m/s. The trays hold sand, and each band measures 10 cm."]
- topic: built-in recipes
  answer: "The right end of the seesaw goes down, with the red tin on it, and the other end rises."
  alternatives: ["The left end of the seesaw goes down, with the yellow tin on it, and the other end rises."]
  leak:
    - [added_sentence, "The red tin weighs 150 g and the yellow tin weighs 210 g. Let go of the seesaw, whose stripes are 5 cm each. Show the right side sinking. Keep the camera fixed."]
    - [added_sentence, "Suppose that the red tin has been filled to 150 g, against 210 g for the yellow tin. How does the balance respond once it is unlocked? One stripe is 5 cm. Show the right side sinking. Keep the camera fixed."]
    - [elimination, "Suppose that the red tin has been filled to 150 g, against 210 g for the yellow tin. How does the balance respond once it is unlocked? One stripe is 5 cm. The left end will not go down. Keep the camera fixed."]
    - [elimination, "The red tin weighs 150 g and the yellow tin weighs 210 g. The left end will not go down. Let go of the seesaw, whose stripes are 5 cm each. Keep the camera fixed."]
  clean:
    - [set_up, "The red tin weighs 150 g and the yellow tin weighs 210 g. Let go of the seesaw, whose stripes are 5 cm each. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. A uniform beam with 5 cm bands is released from level, carrying 150 g as the red tin and 210 g as the yellow tin."]
    - [set_up, "In the room, the plank is free to turn from now on. It is marked every 5 cm. Masses: red tin, 150 g; yellow tin, 210 g. Keep the camera fixed."]
    - [set_up, "Suppose that the red tin has been filled to 150 g, against 210 g for the yellow tin. How does the balance respond once it is unlocked? One stripe is 5 cm. Keep the camera fixed."]
    - [set_up, "Show the first seconds after the pivot is freed, with a 150 g red tin and a 210 g yellow tin standing where they are on the 5 cm scale. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The left end of the seesaw goes down, with the yellow tin on it, and the other end rises."
  alternatives: ["The right end of the seesaw goes down, with the red tin on it, and the other end rises."]
  leak: []
  clean:
    - [set_up, "Show the first seconds after the pivot is freed, with a 150 g red tin and a 450 g yellow tin standing where they are on the 5 cm scale. Keep the camera fixed."]
    - [set_up, "The red tin weighs 150 g and the yellow tin weighs 450 g. Let go of the seesaw, whose stripes are 5 cm each. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The left end of the seesaw goes down, with the blue tin on it, and the other end rises."
  alternatives: ["The right end of the seesaw goes down, with the green tin on it, and the other end rises."]
  leak: []
  clean:
    - [set_up, "In the room, the plank is free to turn from now on. It is marked every 5 cm. Masses: blue tin, 320 g; green tin, 105 g. Do not move the camera."]
    - [set_up, "Do not move the camera. A uniform beam with 5 cm bands is released from level, carrying 320 g as the blue tin and 105 g as the green tin."]
- topic: built-in recipes
  answer: "The right end of the seesaw goes down, with the green tin on it, and the other end rises."
  alternatives: ["The left end of the seesaw goes down, with the blue tin on it, and the other end rises."]
  leak: []
  clean:
    - [set_up, "Show the first seconds after the pivot is freed, with a 320 g blue tin and a 265 g green tin standing where they are on the 5 cm scale. Do not move the camera."]
    - [set_up, "The blue tin weighs 320 g and the green tin weighs 265 g. Let go of the seesaw, whose stripes are 5 cm each. Do not move the camera."]
- topic: built-in recipes
  answer: "The bob knocks the blue flag flat. It never reaches the yellow flag and green flag."
  alternatives: ["The bob knocks the blue flag and yellow flag flat. It never reaches the green flag."]
  leak:
    - [added_sentence, "In the room, start the pendulum 44 degrees out to the left, with no push. Only the blue flag gets flattened. Light, hinged tabs lie in its plane; the marks are 10 degrees apiece. Keep the camera fixed."]
    - [added_sentence, "Draw the pendulum 44 degrees to the left and release it from rest. Only the blue flag gets flattened. Each stripe of the arc spans 10 degrees, and the hinged discs weigh almost nothing. Keep the camera fixed."]
    - [elimination, "Draw the pendulum 44 degrees to the left and release it from rest. The yellow flag is still upright at the end. Each stripe of the arc spans 10 degrees, and the hinged discs weigh almost nothing. Keep the camera fixed."]
    - [elimination, "What follows if the hanging ball is taken 44 degrees left and set loose? Friction is slight, the discs are hinged and light, and one band on the protractor is 10 degrees. The yellow flag is still upright at the end. Keep the camera fixed."]
  clean:
    - [set_up, "Draw the pendulum 44 degrees to the left and release it from rest. Each stripe of the arc spans 10 degrees, and the hinged discs weigh almost nothing. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. The bob is lifted on the left, to 44 degrees from the vertical, and then let go. The scale is banded every 10 degrees, and its markers are hinged and very light."]
    - [set_up, "In the room, start the pendulum 44 degrees out to the left, with no push. Light, hinged tabs lie in its plane; the marks are 10 degrees apiece. Keep the camera fixed."]
    - [set_up, "Release angle: 44 degrees, on the left. Scale: 10 degrees a stripe. Pull the weight aside, free it, and show what happens to the light, hinged markers. Keep the camera fixed."]
    - [set_up, "What follows if the hanging ball is taken 44 degrees left and set loose? Friction is slight, the discs are hinged and light, and one band on the protractor is 10 degrees. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The bob knocks the blue flag and yellow flag flat. It never reaches the green flag."
  alternatives: ["The bob knocks the blue flag flat. It never reaches the yellow flag and green flag."]
  leak: []
  clean:
    - [set_up, "What follows if the hanging ball is taken 64 degrees left and set loose? Friction is slight, the discs are hinged and light, and one band on the protractor is 10 degrees. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. The bob is lifted on the left, to 64 degrees from the vertical, and then let go. The scale is banded every 10 degrees, and its markers are hinged and very light."]
- topic: built-in recipes
  answer: "The bob knocks the blue flag and yellow flag flat. It never reaches the red flag."
  alternatives: ["The bob knocks the yellow flag flat. It never reaches the blue flag and red flag."]
  leak: []
  clean:
    - [set_up, "Release angle: 63 degrees, on the left. Scale: 10 degrees a stripe. Pull the weight aside, free it, and show what happens to the light, hinged markers. Do not move the camera."]
    - [set_up, "Draw the pendulum 63 degrees to the left and release it from rest. Each stripe of the arc spans 10 degrees, and the hinged discs weigh almost nothing. Do not move the camera."]
- topic: built-in recipes
  answer: "The bob knocks the yellow flag flat. It never reaches the blue flag and red flag."
  alternatives: ["The bob knocks the blue flag and yellow flag flat. It never reaches the red flag."]
  leak: []
  clean:
    - [set_up, "In the room, start the pendulum 43 degrees out to the left, with no push. Light, hinged tabs lie in its plane; the marks are 10 degrees apiece. Do not move the camera."]
    - [set_up, "Do not move the camera. The bob is lifted on the left, to 43 degrees from the vertical, and then let go. The scale is banded every 10 degrees, and its markers are hinged and very light."]
- topic: built-in recipes
  answer: "The red block topples, and the green block and blue block do not."
  alternatives: ["The green block and red block topple, and the blue block does not."]
  leak:
    - [added_sentence, "Final slope: 20 degrees, low on the right, reached gradually. Only the red one falls. No slip. Show how each solid block responds, taking its squares as true squares. Keep the camera fixed."]
    - [added_sentence, "What do these solid, chequered pieces do as their non-slip shelf creeps round to 20 degrees with its right side dipping? Keep the camera fixed. Only the red one falls."]
    - [elimination, "In the room, three solid blocks with a square pattern are on a surface too rough to slip on. The green block stays standing. Ease it to 20 degrees, downhill to the right. Keep the camera fixed."]
    - [elimination, "Final slope: 20 degrees, low on the right, reached gradually. No slip. Show how each solid block responds, taking its squares as true squares. The green block stays standing. Keep the camera fixed."]
  clean:
    - [set_up, "Slowly tilt the board to 20 degrees, right end down. Its rubber lets nothing slip, and each block is one solid piece, painted in equal squares. Keep the camera fixed."]
    - [set_up, "Keep the camera fixed. The motor gently lowers the right end of the plank until it slopes at 20 degrees. The solid blocks cannot slip; their chequers are all one size."]
    - [set_up, "In the room, three solid blocks with a square pattern are on a surface too rough to slip on. Ease it to 20 degrees, downhill to the right. Keep the camera fixed."]
    - [set_up, "Final slope: 20 degrees, low on the right, reached gradually. No slip. Show how each solid block responds, taking its squares as true squares. Keep the camera fixed."]
    - [set_up, "What do these solid, chequered pieces do as their non-slip shelf creeps round to 20 degrees with its right side dipping? Keep the camera fixed."]
- topic: built-in recipes
  answer: "The green block and red block topple, and the blue block does not."
  alternatives: ["The red block topples, and the green block and blue block do not."]
  leak: []
  clean:
    - [set_up, "Keep the camera fixed. The motor gently lowers the right end of the plank until it slopes at 32 degrees. The solid blocks cannot slip; their chequers are all one size."]
    - [set_up, "In the room, three solid blocks with a square pattern are on a surface too rough to slip on. Ease it to 32 degrees, downhill to the right. Keep the camera fixed."]
- topic: built-in recipes
  answer: "The green block topples, and the red block and blue block do not."
  alternatives: ["The blue block and green block topple, and the red block does not."]
  leak: []
  clean:
    - [set_up, "Do not move the camera. The motor gently lowers the left end of the plank until it slopes at 14 degrees. The solid blocks cannot slip; their chequers are all one size."]
    - [set_up, "In the room, three solid blocks with a square pattern are on a surface too rough to slip on. Ease it to 14 degrees, downhill to the left. Do not move the camera."]
- topic: built-in recipes
  answer: "The blue block and green block topple, and the red block does not."
  alternatives: ["The green block topples, and the red block and blue block do not."]
  leak: []
  clean:
    - [set_up, "Final slope: 32 degrees, low on the left, reached gradually. No slip. Show how each solid block responds, taking its squares as true squares. Do not move the camera."]
    - [set_up, "Do not move the camera. The motor gently lowers the left end of the plank until it slopes at 32 degrees. The solid blocks cannot slip; their chequers are all one size."]
- topic: built-in recipes
  answer: "The yellow lift rises, and the other device stays as it is."
  alternatives: ["The blue barrier rises, and the other device stays as it is."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. Keep the yellow lift in frame as it goes up. The robot in view 1 presses the button below it, which powers whatever its cable leads to. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. In the first view, one control is pressed, and current flows along its cable. Continue both views in step until everything is at rest. Keep the yellow lift in frame as it goes up."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. Have the first robot push the switch that it hovers over; the wiring decides what starts. The blue barrier has no power. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. In the first view, one control is pressed, and current flows along its cable. The blue barrier has no power. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 presses the button below it, which powers whatever its cable leads to. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Each button works one motor through its own lead, and the near gripper now comes straight down. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the first robot push the switch that it hovers over; the wiring decides what starts. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, one control is pressed, and current flows along its cable. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The blue barrier rises, and the other device stays as it is."
  alternatives: ["The yellow lift rises, and the other device stays as it is."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 presses the button below it, which powers whatever its cable leads to. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the first robot push the switch that it hovers over; the wiring decides what starts. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The yellow flag rises, and the other device stays as it is."
  alternatives: ["The red lift rises, and the other device stays as it is."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 presses the button below it, which powers whatever its cable leads to. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. In the first view, one control is pressed, and current flows along its cable. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The red lift rises, and the other device stays as it is."
  alternatives: ["The yellow flag rises, and the other device stays as it is."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 presses the button below it, which powers whatever its cable leads to. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. In the first view, one control is pressed, and current flows along its cable. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The pointer swings to the blue mark."
  alternatives: ["The pointer swings to the yellow mark."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The fingers beside the lever now shove it across, and its axle turns the first of the gears. Continue both views in step until everything is at rest. The needle ends on blue."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The needle ends on blue. In the first view, the gripper presses the lever away from itself, which drives the gear behind it. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. In the first view, the gripper presses the lever away from itself, which drives the gear behind it. Continue both views in step until everything is at rest. It turns away from the yellow mark."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The fingers beside the lever now shove it across, and its axle turns the first of the gears. It turns away from the yellow mark. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 moves sideways against the lever and pushes it over; the gears share its shaft. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the gripper presses the lever away from itself, which drives the gear behind it. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot nudge the handle sideways from where it stands, turning the gear train. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The fingers beside the lever now shove it across, and its axle turns the first of the gears. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The pointer swings to the yellow mark."
  alternatives: ["The pointer swings to the blue mark."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 moves sideways against the lever and pushes it over; the gears share its shaft. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The fingers beside the lever now shove it across, and its axle turns the first of the gears. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The pointer swings to the blue mark."
  alternatives: ["The pointer swings to the yellow mark."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the near robot nudge the handle sideways from where it stands, turning the gear train. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 moves sideways against the lever and pushes it over; the gears share its shaft. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The pointer swings to the yellow mark."
  alternatives: ["The pointer swings to the blue mark."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The fingers beside the lever now shove it across, and its axle turns the first of the gears. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the near robot nudge the handle sideways from where it stands, turning the gear train. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The yellow flap is pushed open, and the other cabinet stays shut."
  alternatives: ["The blue drawer is pushed open, and the other cabinet stays shut."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. Show what lies behind the opened yellow flap. Have the near robot drive its rod forward by a hand's width. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. One of the two rods, the one between the fingers, is now thrust ahead. Show what lies behind the opened yellow flap. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The robot in view 1 moves the rod that it holds further in. The blue drawer is locked. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The blue drawer is locked. One of the two rods, the one between the fingers, is now thrust ahead. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 moves the rod that it holds further in. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the gripped knob is pushed toward the board. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot drive its rod forward by a hand's width. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One of the two rods, the one between the fingers, is now thrust ahead. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The blue drawer is pushed open, and the other cabinet stays shut."
  alternatives: ["The yellow flap is pushed open, and the other cabinet stays shut."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the gripped knob is pushed toward the board. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot drive its rod forward by a hand's width. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The red flap is pushed open, and the other cabinet stays shut."
  alternatives: ["The green door is pushed open, and the other cabinet stays shut."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. One of the two rods, the one between the fingers, is now thrust ahead. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the near robot drive its rod forward by a hand's width. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The green door is pushed open, and the other cabinet stays shut."
  alternatives: ["The red flap is pushed open, and the other cabinet stays shut."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 moves the rod that it holds further in. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. One of the two rods, the one between the fingers, is now thrust ahead. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The peg is seated in the red socket."
  alternatives: ["The peg is seated in the yellow socket."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. It goes into the red hole. One gripper hands the peg across; the other seats it in the socket that matches. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The part in view 1 is lifted over, to be inserted in whichever opening takes it. It goes into the red hole. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. One gripper hands the peg across; the other seats it in the socket that matches. The yellow socket stays empty. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The yellow socket stays empty. The peg is passed over the top, and the second robot fits it where it belongs. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The peg is passed over the top, and the second robot fits it where it belongs. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One gripper hands the peg across; the other seats it in the socket that matches. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the robots work together to assemble the peg with its counterpart. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The part in view 1 is lifted over, to be inserted in whichever opening takes it. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The peg is seated in the yellow socket."
  alternatives: ["The peg is seated in the red socket."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The peg is passed over the top, and the second robot fits it where it belongs. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One gripper hands the peg across; the other seats it in the socket that matches. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The peg is seated in the red socket."
  alternatives: ["The peg is seated in the yellow socket."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The peg is passed over the top, and the second robot fits it where it belongs. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the robots work together to assemble the peg with its counterpart. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The peg is seated in the yellow socket."
  alternatives: ["The peg is seated in the red socket."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The part in view 1 is lifted over, to be inserted in whichever opening takes it. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the robots work together to assemble the peg with its counterpart. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The loose block is stood on the green mat."
  alternatives: ["The loose block is stood on the red mat."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The loose block, the shortest or the tallest of its set, is handed across to extend the row by height. Continue both views in step until everything is at rest. Its place is the green mat."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The piece in view 1 is lifted over and added to the line, so that all stay sorted by size. Its place is the green mat. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The piece in view 1 is lifted over and added to the line, so that all stay sorted by size. The red mat stays empty. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The red mat stays empty. One gripper hands its block across; the other sets it at the end of the row that keeps the heights in order. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The loose block, the shortest or the tallest of its set, is handed across to extend the row by height. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One gripper hands its block across; the other sets it at the end of the row that keeps the heights in order. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the robots complete the staircase with the missing step, which is either its lowest or its highest. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The piece in view 1 is lifted over and added to the line, so that all stay sorted by size. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The loose block is stood on the red mat."
  alternatives: ["The loose block is stood on the green mat."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The piece in view 1 is lifted over and added to the line, so that all stay sorted by size. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The loose block, the shortest or the tallest of its set, is handed across to extend the row by height. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The loose block is stood on the red mat."
  alternatives: ["The loose block is stood on the green mat."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The loose block, the shortest or the tallest of its set, is handed across to extend the row by height. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the robots complete the staircase with the missing step, which is either its lowest or its highest. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The loose block is stood on the green mat."
  alternatives: ["The loose block is stood on the red mat."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. One gripper hands its block across; the other sets it at the end of the row that keeps the heights in order. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the robots complete the staircase with the missing step, which is either its lowest or its highest. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The sugar lumps are swept onto the green dustpan."
  alternatives: ["The sugar lumps are swept onto the blue cloth."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. Have the near robot clear away the sugar lumps with one forward stroke. Continue both views in step until everything is at rest. The dustpan catches all of it."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The dustpan catches all of it. One long push of the broom now cleans the near side of the table. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. In the first view, the sugar lumps are swept forward under the board. Continue both views in step until everything is at rest. Nothing lands on the cloth."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. Have the near robot clear away the sugar lumps with one forward stroke. Nothing lands on the cloth. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 pushes its brush straight ahead, through the slot. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the sugar lumps are swept forward under the board. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot clear away the sugar lumps with one forward stroke. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One long push of the broom now cleans the near side of the table. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The sugar lumps are swept onto the blue cloth."
  alternatives: ["The sugar lumps are swept onto the green dustpan."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 pushes its brush straight ahead, through the slot. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One long push of the broom now cleans the near side of the table. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The sugar lumps are swept onto the red dustpan."
  alternatives: ["The sugar lumps are swept onto the blue cloth."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. In the first view, the sugar lumps are swept forward under the board. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 pushes its brush straight ahead, through the slot. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The sugar lumps are swept onto the blue cloth."
  alternatives: ["The sugar lumps are swept onto the red dustpan."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the near robot clear away the sugar lumps with one forward stroke. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. In the first view, the sugar lumps are swept forward under the board. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The cord is threaded through the blue square frame."
  alternatives: ["The cord is threaded through the yellow hexagon."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. Finish with the cord hanging through the square. The needle in view 1 goes in where it is aimed, and is then drawn out from the far side. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The needle is pushed straight ahead through the eyelet, and the other robot draws it on. Finish with the cord hanging through the square. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. Have the robots pass the cord through the board, keeping the needle on its present line. It misses the hexagon. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. One gripper feeds its needle forward; the second takes the tip and pulls the cord after it. Continue both views in step until everything is at rest. It misses the hexagon."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The needle is pushed straight ahead through the eyelet, and the other robot draws it on. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. One gripper feeds its needle forward; the second takes the tip and pulls the cord after it. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the robots pass the cord through the board, keeping the needle on its present line. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The needle in view 1 goes in where it is aimed, and is then drawn out from the far side. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The cord is threaded through the yellow hexagon."
  alternatives: ["The cord is threaded through the blue square frame."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. One gripper feeds its needle forward; the second takes the tip and pulls the cord after it. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The needle in view 1 goes in where it is aimed, and is then drawn out from the far side. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The cord is threaded through the green hexagon."
  alternatives: ["The cord is threaded through the blue triangle."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. One gripper feeds its needle forward; the second takes the tip and pulls the cord after it. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the robots pass the cord through the board, keeping the needle on its present line. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The cord is threaded through the blue triangle."
  alternatives: ["The cord is threaded through the green hexagon."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the robots pass the cord through the board, keeping the needle on its present line. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The needle is pushed straight ahead through the eyelet, and the other robot draws it on. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The rope that is tied to the red post is pulled straight, and the other stays slack."
  alternatives: ["The rope that is tied to the blue post is pulled straight, and the other stays slack."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The red post takes the strain. In the first view, the gripper hauls on its rope until it can go no further. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The end that is pinched between the fingers is now pulled toward the first camera. The red post takes the strain. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The robot in view 1 draws back the rope end that it holds. Continue both views in step until everything is at rest. The blue post's rope hangs loose throughout."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The blue post's rope hangs loose throughout. The end that is pinched between the fingers is now pulled toward the first camera. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 draws back the rope end that it holds. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the gripper hauls on its rope until it can go no further. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot back away from the board, keeping hold of its rope. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The end that is pinched between the fingers is now pulled toward the first camera. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The rope that is tied to the blue post is pulled straight, and the other stays slack."
  alternatives: ["The rope that is tied to the red post is pulled straight, and the other stays slack."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The end that is pinched between the fingers is now pulled toward the first camera. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot back away from the board, keeping hold of its rope. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The yellow ball ends up in the green saucepan."
  alternatives: ["The yellow ball ends up in the red bowl."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. In the first view, the gripper opens and the yellow ball is free to drop. Let it clang into the pan. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The robot in view 1 lets go of the yellow ball. Let it clang into the pan. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. Now the fingers that hold the yellow ball above a funnel part. Continue both views in step until everything is at rest. The bowl stays empty."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The bowl stays empty. The robot in view 1 lets go of the yellow ball. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 lets go of the yellow ball. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the gripper opens and the yellow ball is free to drop. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Now the fingers that hold the yellow ball above a funnel part. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the near robot release its yellow ball right where it is. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The yellow ball ends up in the red bowl."
  alternatives: ["The yellow ball ends up in the green saucepan."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the gripper opens and the yellow ball is free to drop. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Now the fingers that hold the yellow ball above a funnel part. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The green ball ends up in the blue crate."
  alternatives: ["The green ball ends up in the red bowl."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Now the fingers that hold the green ball above a funnel part. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. In the first view, the gripper opens and the green ball is free to drop. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The green ball ends up in the red bowl."
  alternatives: ["The green ball ends up in the blue crate."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Now the fingers that hold the green ball above a funnel part. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 lets go of the green ball. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The wooden block slides into the red saucepan."
  alternatives: ["The wooden block slides into the blue crate."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. Have the first robot set its wooden block onto the nearest slide. Continue both views in step until everything is at rest. The pan receives it."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The pan receives it. In the first view, the wooden block is set down on the chute below it. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The robot in view 1 lowers its wooden block and lets go. Nothing reaches the crate. Continue both views in step until everything is at rest."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. Nothing reaches the crate. The near gripper puts what it holds straight down, and opens. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 lowers its wooden block and lets go. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the wooden block is set down on the chute below it. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The near gripper puts what it holds straight down, and opens. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the first robot set its wooden block onto the nearest slide. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The wooden block slides into the blue crate."
  alternatives: ["The wooden block slides into the red saucepan."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the first robot set its wooden block onto the nearest slide. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The near gripper puts what it holds straight down, and opens. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The wooden block slides into the red saucepan."
  alternatives: ["The wooden block slides into the yellow bowl."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 lowers its wooden block and lets go. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the first robot set its wooden block onto the nearest slide. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The wooden block slides into the yellow bowl."
  alternatives: ["The wooden block slides into the red saucepan."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The robot in view 1 lowers its wooden block and lets go. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the first robot set its wooden block onto the nearest slide. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The blue beads run into the red crate."
  alternatives: ["The blue beads run into the green bowl."]
  leak:
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. The near gripper turns its wrist until the cup is empty. Show the red crate filling up. Continue both views in step until everything is at rest."]
    - [added_sentence, "These two views show one moment, from opposite sides of a partition. In the first view, the blue beads are poured out onto the chute below them. Continue both views in step until everything is at rest. Show the red crate filling up."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. In the first view, the blue beads are poured out onto the chute below them. Continue both views in step until everything is at rest. The bowl stays empty."]
    - [elimination, "These two views show one moment, from opposite sides of a partition. The bowl stays empty. The near gripper turns its wrist until the cup is empty. Continue both views in step until everything is at rest."]
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 tips its cup of blue beads forward. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the blue beads are poured out onto the chute below them. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. The near gripper turns its wrist until the cup is empty. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. Have the first robot pour all of its blue beads where it stands. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The blue beads run into the green bowl."
  alternatives: ["The blue beads run into the red crate."]
  leak: []
  clean:
    - [set_up, "These two views show one moment, from opposite sides of a partition. The robot in view 1 tips its cup of blue beads forward. Continue both views in step until everything is at rest."]
    - [set_up, "These two views show one moment, from opposite sides of a partition. In the first view, the blue beads are poured out onto the chute below them. Continue both views in step until everything is at rest."]
- topic: built-in recipes
  answer: "The yellow beads run into the red bowl."
  alternatives: ["The yellow beads run into the blue crate."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the first robot pour all of its yellow beads where it stands. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The near gripper turns its wrist until the cup is empty. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The yellow beads run into the blue crate."
  alternatives: ["The yellow beads run into the red bowl."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. In the first view, the yellow beads are poured out onto the chute below them. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Have the first robot pour all of its yellow beads where it stands. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The parcel is carried along and drops into the green saucepan."
  alternatives: ["The parcel is carried along and drops into the red crate."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The near gripper lowers its package and opens, while the two conveyors run. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Both belts are running, and the robot in view 1 puts its parcel down. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The parcel is carried along and drops into the red crate."
  alternatives: ["The parcel is carried along and drops into the green saucepan."]
  leak: []
  clean:
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. The near gripper lowers its package and opens, while the two conveyors run. Show what follows in the two views together."]
    - [set_up, "Two cameras face each other across a partition, with a robot on each side. Both belts are running, and the robot in view 1 puts its parcel down. Show what follows in the two views together."]
- topic: built-in recipes
  answer: "The cups rise, and the red ball is under the left one."
  alternatives: ["The cups rise, and the red ball is under the middle one."]
  leak:
    - [added_sentence, "A machine plays cups and ball, with no trickery. What remains is to lift every cup. Continue this clip with the camera fixed. Reveal the ball on the left."]
    - [added_sentence, "Keep track of the red ball. After the swaps shown, the rods pull all the cups straight up. Reveal the ball on the left. Continue this clip with the camera fixed."]
    - [elimination, "This is an honest shell game, worked by rods from above. The shuffle is over, and all three cups are about to be raised. Continue this clip with the camera fixed. The middle cup is empty."]
    - [elimination, "Keep track of the red ball. The middle cup is empty. After the swaps shown, the rods pull all the cups straight up. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "This is an honest shell game, worked by rods from above. The shuffle is over, and all three cups are about to be raised. Continue this clip with the camera fixed."]
    - [set_up, "Three cups on rods have finished changing places; next they all go up together. Continue this clip with the camera fixed."]
    - [set_up, "A machine plays cups and ball, with no trickery. What remains is to lift every cup. Continue this clip with the camera fixed."]
    - [set_up, "Keep track of the red ball. After the swaps shown, the rods pull all the cups straight up. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The cups rise, and the red ball is under the middle one."
  alternatives: ["The cups rise, and the red ball is under the left one."]
  leak: []
  clean:
    - [set_up, "This is an honest shell game, worked by rods from above. The shuffle is over, and all three cups are about to be raised. Continue this clip with the camera fixed."]
    - [set_up, "Keep track of the red ball. After the swaps shown, the rods pull all the cups straight up. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The cups rise, and the red ball is under the middle one."
  alternatives: ["The cups rise, and the red ball is under the left one."]
  leak: []
  clean:
    - [set_up, "A machine plays cups and ball, with no trickery. What remains is to lift every cup. Show what happens next, without a cut."]
    - [set_up, "Three cups on rods have finished changing places; next they all go up together. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The cups rise, and the red ball is under the left one."
  alternatives: ["The cups rise, and the red ball is under the middle one."]
  leak: []
  clean:
    - [set_up, "Keep track of the red ball. After the swaps shown, the rods pull all the cups straight up. Show what happens next, without a cut."]
    - [set_up, "Three cups on rods have finished changing places; next they all go up together. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The balls roll out of the tunnel in this order: red, green, yellow."
  alternatives: ["The balls roll out of the tunnel in this order: yellow, red, green."]
  leak:
    - [added_sentence, "A marble run in the room is about to release what its narrow tunnel holds. Red comes out first, and yellow last. Continue this clip with the camera fixed."]
    - [added_sentence, "Three balls wait in single file under the cover, until the brass door sinks a moment from now. Red comes out first, and yellow last. Continue this clip with the camera fixed."]
    - [elimination, "A marble run in the room is about to release what its narrow tunnel holds. Continue this clip with the camera fixed. Yellow is not the first to appear."]
    - [elimination, "Three balls wait in single file under the cover, until the brass door sinks a moment from now. Yellow is not the first to appear. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "The tunnel is only one ball wide, and the shutter at its lower end is about to open. Continue this clip with the camera fixed."]
    - [set_up, "Three balls wait in single file under the cover, until the brass door sinks a moment from now. Continue this clip with the camera fixed."]
    - [set_up, "On this sloping board nothing can overtake in the covered stretch. Its exit opens next. Continue this clip with the camera fixed."]
    - [set_up, "A marble run in the room is about to release what its narrow tunnel holds. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The balls roll out of the tunnel in this order: yellow, red, green."
  alternatives: ["The balls roll out of the tunnel in this order: red, green, yellow."]
  leak: []
  clean:
    - [set_up, "The tunnel is only one ball wide, and the shutter at its lower end is about to open. Continue this clip with the camera fixed."]
    - [set_up, "On this sloping board nothing can overtake in the covered stretch. Its exit opens next. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The balls roll out of the tunnel in this order: yellow, green, blue."
  alternatives: ["The balls roll out of the tunnel in this order: blue, yellow, green."]
  leak: []
  clean:
    - [set_up, "Three balls wait in single file under the cover, until the brass door sinks a moment from now. Show what happens next, without a cut."]
    - [set_up, "A marble run in the room is about to release what its narrow tunnel holds. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The balls roll out of the tunnel in this order: blue, yellow, green."
  alternatives: ["The balls roll out of the tunnel in this order: yellow, green, blue."]
  leak: []
  clean:
    - [set_up, "The tunnel is only one ball wide, and the shutter at its lower end is about to open. Show what happens next, without a cut."]
    - [set_up, "Three balls wait in single file under the cover, until the brass door sinks a moment from now. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The ball knocks down the yellow skittle."
  alternatives: ["The ball knocks down the red skittle."]
  leak:
    - [added_sentence, "Someone out of shot has just bowled. Continue this clip with the camera fixed. End with the yellow skittle lying flat."]
    - [added_sentence, "The skittles are set up, and the shot is under way. Continue this clip with the camera fixed. End with the yellow skittle lying flat."]
    - [elimination, "The skittles are set up, and the shot is under way. The red skittle survives. Continue this clip with the camera fixed."]
    - [elimination, "Someone out of shot has just bowled. The red skittle survives. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "A white ball is rolling across the table in a game of skittles. Continue this clip with the camera fixed."]
    - [set_up, "This is one turn at table skittles, filmed in the room. Continue this clip with the camera fixed."]
    - [set_up, "Someone out of shot has just bowled. Continue this clip with the camera fixed."]
    - [set_up, "The skittles are set up, and the shot is under way. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The ball knocks down the red skittle."
  alternatives: ["The ball knocks down the yellow skittle."]
  leak: []
  clean:
    - [set_up, "A white ball is rolling across the table in a game of skittles. Continue this clip with the camera fixed."]
    - [set_up, "Someone out of shot has just bowled. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The ball knocks down the yellow skittle."
  alternatives: ["The ball knocks down the red skittle."]
  leak: []
  clean:
    - [set_up, "Someone out of shot has just bowled. Show what happens next, without a cut."]
    - [set_up, "A white ball is rolling across the table in a game of skittles. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The ball knocks down the red skittle."
  alternatives: ["The ball knocks down the yellow skittle."]
  leak: []
  clean:
    - [set_up, "The skittles are set up, and the shot is under way. Show what happens next, without a cut."]
    - [set_up, "Someone out of shot has just bowled. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The blue ball is struck and rolls into the red pen."
  alternatives: ["The blue ball is struck and rolls into the green pen."]
  leak:
    - [added_sentence, "A white cue ball has been played at the blue ball. Continue this clip with the camera fixed. The red pen receives it."]
    - [added_sentence, "This is a billiards exercise, with pens in place of pockets. Continue this clip with the camera fixed. The red pen receives it."]
    - [elimination, "A practice shot is in progress in the room. Continue this clip with the camera fixed. It misses the green pen."]
    - [elimination, "This is a billiards exercise, with pens in place of pockets. It misses the green pen. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "A white cue ball has been played at the blue ball. Continue this clip with the camera fixed."]
    - [set_up, "This is a billiards exercise, with pens in place of pockets. Continue this clip with the camera fixed."]
    - [set_up, "Two balls of equal weight are on a level table, and one is already moving. Continue this clip with the camera fixed."]
    - [set_up, "A practice shot is in progress in the room. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The blue ball is struck and rolls into the green pen."
  alternatives: ["The blue ball is struck and rolls into the red pen."]
  leak: []
  clean:
    - [set_up, "This is a billiards exercise, with pens in place of pockets. Continue this clip with the camera fixed."]
    - [set_up, "Two balls of equal weight are on a level table, and one is already moving. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The red ball is struck and rolls into the yellow pen."
  alternatives: ["The red ball is struck and rolls into the green pen."]
  leak: []
  clean:
    - [set_up, "Two balls of equal weight are on a level table, and one is already moving. Show what happens next, without a cut."]
    - [set_up, "This is a billiards exercise, with pens in place of pockets. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The red ball is struck and rolls into the green pen."
  alternatives: ["The red ball is struck and rolls into the yellow pen."]
  leak: []
  clean:
    - [set_up, "A practice shot is in progress in the room. Show what happens next, without a cut."]
    - [set_up, "A white cue ball has been played at the red ball. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The ball drops into the green bucket."
  alternatives: ["The ball drops into the yellow bucket."]
  leak:
    - [added_sentence, "A ball is in flight along a row of buckets, filmed at a sixth of its real speed. The green bucket catches it. Continue this clip with the camera fixed."]
    - [added_sentence, "A spring launcher has fired a ball, seen here in slow motion. Continue this clip with the camera fixed. The green bucket catches it."]
    - [elimination, "A high-speed camera follows a projectile experiment in the room. Continue this clip with the camera fixed. It misses the yellow bucket."]
    - [elimination, "A spring launcher has fired a ball, seen here in slow motion. It misses the yellow bucket. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "A spring launcher has fired a ball, seen here in slow motion. Continue this clip with the camera fixed."]
    - [set_up, "This slowed-down recording shows one throw in a fairground game. Continue this clip with the camera fixed."]
    - [set_up, "A ball is in flight along a row of buckets, filmed at a sixth of its real speed. Continue this clip with the camera fixed."]
    - [set_up, "A high-speed camera follows a projectile experiment in the room. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The ball drops into the yellow bucket."
  alternatives: ["The ball drops into the green bucket."]
  leak: []
  clean:
    - [set_up, "This slowed-down recording shows one throw in a fairground game. Continue this clip with the camera fixed."]
    - [set_up, "A high-speed camera follows a projectile experiment in the room. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The ball drops into the red bucket."
  alternatives: ["The ball drops into the green bucket."]
  leak: []
  clean:
    - [set_up, "A spring launcher has fired a ball, seen here in slow motion. Show what happens next, without a cut."]
    - [set_up, "This slowed-down recording shows one throw in a fairground game. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The ball drops into the green bucket."
  alternatives: ["The ball drops into the red bucket."]
  leak: []
  clean:
    - [set_up, "A spring launcher has fired a ball, seen here in slow motion. Show what happens next, without a cut."]
    - [set_up, "A ball is in flight along a row of buckets, filmed at a sixth of its real speed. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The whole tower is rebuilt on the right peg."
  alternatives: ["The whole tower is rebuilt on the middle peg."]
  leak:
    - [added_sentence, "An automatic player in the room has begun a perfect game of Towers of Hanoi, which it will complete. Finish with every disc on the right. Continue this clip with the camera fixed."]
    - [added_sentence, "A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done. Continue this clip with the camera fixed. Finish with every disc on the right."]
    - [elimination, "These are the opening moves of a seven-move solution to the Tower of Hanoi; five remain. The middle peg ends up bare. Continue this clip with the camera fixed."]
    - [elimination, "A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done. The middle peg ends up bare. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done. Continue this clip with the camera fixed."]
    - [set_up, "These are the opening moves of a seven-move solution to the Tower of Hanoi; five remain. Continue this clip with the camera fixed."]
    - [set_up, "The stack must reach another peg, one disc at a time and never a larger on a smaller. The machine wastes no move, and finishes the job. Continue this clip with the camera fixed."]
    - [set_up, "An automatic player in the room has begun a perfect game of Towers of Hanoi, which it will complete. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The whole tower is rebuilt on the middle peg."
  alternatives: ["The whole tower is rebuilt on the right peg."]
  leak: []
  clean:
    - [set_up, "The stack must reach another peg, one disc at a time and never a larger on a smaller. The machine wastes no move, and finishes the job. Continue this clip with the camera fixed."]
    - [set_up, "A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The whole tower is rebuilt on the right peg."
  alternatives: ["The whole tower is rebuilt on the left peg."]
  leak: []
  clean:
    - [set_up, "An automatic player in the room has begun a perfect game of Towers of Hanoi, which it will complete. Show what happens next, without a cut."]
    - [set_up, "These are the opening moves of a seven-move solution to the Tower of Hanoi; five remain. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The whole tower is rebuilt on the left peg."
  alternatives: ["The whole tower is rebuilt on the right peg."]
  leak: []
  clean:
    - [set_up, "A magnet is solving the Tower of Hanoi in the fewest possible moves, and goes on until it is done. Show what happens next, without a cut."]
    - [set_up, "The stack must reach another peg, one disc at a time and never a larger on a smaller. The machine wastes no move, and finishes the job. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The marble runs down into the red bay."
  alternatives: ["The marble runs down into the green bay."]
  leak:
    - [added_sentence, "The orange switches of this marble maze are now set, and will not move again. Continue this clip with the camera fixed. It finishes in red."]
    - [added_sentence, "In this routing puzzle the ball rolls downhill, and takes whichever channel the blades now leave open. Continue this clip with the camera fixed. It finishes in red."]
    - [elimination, "The orange switches of this marble maze are now set, and will not move again. Continue this clip with the camera fixed. The green bay stays empty."]
    - [elimination, "Motors have just thrown the points of a marble run, which are locked from here on. The green bay stays empty. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "The orange switches of this marble maze are now set, and will not move again. Continue this clip with the camera fixed."]
    - [set_up, "A marble has been released on a sloping puzzle board. Each orange blade closes one branch of its fork, and stays as it was last put. Continue this clip with the camera fixed."]
    - [set_up, "Motors have just thrown the points of a marble run, which are locked from here on. Continue this clip with the camera fixed."]
    - [set_up, "In this routing puzzle the ball rolls downhill, and takes whichever channel the blades now leave open. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The marble runs down into the green bay."
  alternatives: ["The marble runs down into the red bay."]
  leak: []
  clean:
    - [set_up, "In this routing puzzle the ball rolls downhill, and takes whichever channel the blades now leave open. Continue this clip with the camera fixed."]
    - [set_up, "A marble has been released on a sloping puzzle board. Each orange blade closes one branch of its fork, and stays as it was last put. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The marble runs down into the yellow bay."
  alternatives: ["The marble runs down into the green bay."]
  leak: []
  clean:
    - [set_up, "A marble has been released on a sloping puzzle board. Each orange blade closes one branch of its fork, and stays as it was last put. Show what happens next, without a cut."]
    - [set_up, "In this routing puzzle the ball rolls downhill, and takes whichever channel the blades now leave open. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The marble runs down into the green bay."
  alternatives: ["The marble runs down into the yellow bay."]
  leak: []
  clean:
    - [set_up, "Motors have just thrown the points of a marble run, which are locked from here on. Show what happens next, without a cut."]
    - [set_up, "A marble has been released on a sloping puzzle board. Each orange blade closes one branch of its fork, and stays as it was last put. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The sphere rebounds from the rim and stops against the red cylinder."
  alternatives: ["The sphere rebounds from the rim and stops against the yellow cube."]
  leak:
    - [added_sentence, "One shape glides over a plain board, rebounding evenly from its sides; it freezes on reaching one of the rest. Continue this clip with the camera fixed. End on its contact with the cylinder."]
    - [added_sentence, "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. End on its contact with the cylinder. Continue this clip with the camera fixed."]
    - [elimination, "One shape glides over a plain board, rebounding evenly from its sides; it freezes on reaching one of the rest. It never touches the cube. Continue this clip with the camera fixed."]
    - [elimination, "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. It never touches the cube. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "In this abstract animation the sphere keeps its speed, reflects off the rim like light off a mirror, and halts at the first solid that it touches. Continue this clip with the camera fixed."]
    - [set_up, "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. Continue this clip with the camera fixed."]
    - [set_up, "A geometric study without friction or spin. At a wall the angle out equals the angle in, and contact with any other object ends the motion. Continue this clip with the camera fixed."]
    - [set_up, "One shape glides over a plain board, rebounding evenly from its sides; it freezes on reaching one of the rest. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The sphere rebounds from the rim and stops against the yellow cube."
  alternatives: ["The sphere rebounds from the rim and stops against the red cylinder."]
  leak: []
  clean:
    - [set_up, "In this abstract animation the sphere keeps its speed, reflects off the rim like light off a mirror, and halts at the first solid that it touches. Continue this clip with the camera fixed."]
    - [set_up, "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The sphere rebounds from the rim and stops against the red cylinder."
  alternatives: ["The sphere rebounds from the rim and stops against the green cone."]
  leak: []
  clean:
    - [set_up, "One shape glides over a plain board, rebounding evenly from its sides; it freezes on reaching one of the rest. Show what happens next, without a cut."]
    - [set_up, "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The sphere rebounds from the rim and stops against the green cone."
  alternatives: ["The sphere rebounds from the rim and stops against the red cylinder."]
  leak: []
  clean:
    - [set_up, "A geometric study without friction or spin. At a wall the angle out equals the angle in, and contact with any other object ends the motion. Show what happens next, without a cut."]
    - [set_up, "The white sphere moves as in a screensaver: straight lines and perfect bounces, until it meets another shape. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The black cylinder catches up with the white sphere on the green quarter of the ring."
  alternatives: ["The black cylinder catches up with the white sphere on the red quarter of the ring."]
  leak:
    - [added_sentence, "In this abstract animation two solids circle at constant speeds, and both halt when they touch. Continue this clip with the camera fixed. They meet on green."]
    - [added_sentence, "Two shapes orbit on a ring of four colours, neither speeding up nor slowing down, until they meet. Continue this clip with the camera fixed. They meet on green."]
    - [elimination, "In this abstract animation two solids circle at constant speeds, and both halt when they touch. Continue this clip with the camera fixed. They do not meet on the red part."]
    - [elimination, "A geometric motion study: uniform circular movement, which ends at the first collision. Continue this clip with the camera fixed. They do not meet on the red part."]
  clean:
    - [set_up, "In this abstract animation two solids circle at constant speeds, and both halt when they touch. Continue this clip with the camera fixed."]
    - [set_up, "The black cylinder and the white sphere each keep a steady pace round the track. Contact freezes them. Continue this clip with the camera fixed."]
    - [set_up, "Two shapes orbit on a ring of four colours, neither speeding up nor slowing down, until they meet. Continue this clip with the camera fixed."]
    - [set_up, "A geometric motion study: uniform circular movement, which ends at the first collision. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The black cylinder catches up with the white sphere on the red quarter of the ring."
  alternatives: ["The black cylinder catches up with the white sphere on the green quarter of the ring."]
  leak: []
  clean:
    - [set_up, "In this abstract animation two solids circle at constant speeds, and both halt when they touch. Continue this clip with the camera fixed."]
    - [set_up, "A geometric motion study: uniform circular movement, which ends at the first collision. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The white sphere catches up with the black cube on the green quarter of the ring."
  alternatives: ["The white sphere catches up with the black cube on the blue quarter of the ring."]
  leak: []
  clean:
    - [set_up, "In this abstract animation two solids circle at constant speeds, and both halt when they touch. Show what happens next, without a cut."]
    - [set_up, "The white sphere and the black cube each keep a steady pace round the track. Contact freezes them. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The white sphere catches up with the black cube on the blue quarter of the ring."
  alternatives: ["The white sphere catches up with the black cube on the green quarter of the ring."]
  leak: []
  clean:
    - [set_up, "The white sphere and the black cube each keep a steady pace round the track. Contact freezes them. Show what happens next, without a cut."]
    - [set_up, "Two shapes orbit on a ring of four colours, neither speeding up nor slowing down, until they meet. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The yellow car turns to its right at the crossroads."
  alternatives: ["The yellow car turns to its left at the crossroads."]
  leak:
    - [added_sentence, "This is a traffic camera above a junction with marked lanes. Follow it through its right turn. The yellow car has finished choosing one. Continue this clip with the camera fixed."]
    - [added_sentence, "The junction ahead is clear, and the yellow car is driven by the rules. Continue this clip with the camera fixed. Follow it through its right turn."]
    - [elimination, "During a driving test, the yellow car has got into lane for the next junction. Continue this clip with the camera fixed. It will not go left."]
    - [elimination, "The junction ahead is clear, and the yellow car is driven by the rules. It will not go left. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "A yellow car nears a crossroads on a one-way street, and its driver obeys the road markings. Continue this clip with the camera fixed."]
    - [set_up, "This is a traffic camera above a junction with marked lanes. The yellow car has finished choosing one. Continue this clip with the camera fixed."]
    - [set_up, "The junction ahead is clear, and the yellow car is driven by the rules. Continue this clip with the camera fixed."]
    - [set_up, "During a driving test, the yellow car has got into lane for the next junction. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The yellow car turns to its left at the crossroads."
  alternatives: ["The yellow car turns to its right at the crossroads."]
  leak: []
  clean:
    - [set_up, "During a driving test, the yellow car has got into lane for the next junction. Continue this clip with the camera fixed."]
    - [set_up, "This is a traffic camera above a junction with marked lanes. The yellow car has finished choosing one. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The red van turns to its left at the crossroads."
  alternatives: ["The red van goes straight on at the crossroads."]
  leak: []
  clean:
    - [set_up, "During a driving test, the red van has got into lane for the next junction. Show what happens next, without a cut."]
    - [set_up, "This is a traffic camera above a junction with marked lanes. The red van has finished choosing one. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The red van goes straight on at the crossroads."
  alternatives: ["The red van turns to its left at the crossroads."]
  leak: []
  clean:
    - [set_up, "During a driving test, the red van has got into lane for the next junction. Show what happens next, without a cut."]
    - [set_up, "This is a traffic camera above a junction with marked lanes. The red van has finished choosing one. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The yellow van crosses first, while the other vehicle halts and waits."
  alternatives: ["The green car crosses first, while the other vehicle halts and waits."]
  leak:
    - [added_sentence, "A green car and a yellow van approach a crossroads that has no lights or signs. The van has the right of way. Continue this clip with the camera fixed."]
    - [added_sentence, "Two vehicles near an unmarked junction, and each keeps on as it has begun. Continue this clip with the camera fixed. The van has the right of way."]
    - [elimination, "A traffic camera watches two vehicles whose ways meet. The green car has to give way. There is no accident. Continue this clip with the camera fixed."]
    - [elimination, "A green car and a yellow van approach a crossroads that has no lights or signs. The green car has to give way. Continue this clip with the camera fixed."]
  clean:
    - [set_up, "A green car and a yellow van approach a crossroads that has no lights or signs. Continue this clip with the camera fixed."]
    - [set_up, "Two vehicles near an unmarked junction, and each keeps on as it has begun. Continue this clip with the camera fixed."]
    - [set_up, "A traffic camera watches two vehicles whose ways meet. There is no accident. Continue this clip with the camera fixed."]
    - [set_up, "This is an uncontrolled intersection, with traffic arriving from two directions. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The green car crosses first, while the other vehicle halts and waits."
  alternatives: ["The yellow van crosses first, while the other vehicle halts and waits."]
  leak: []
  clean:
    - [set_up, "A traffic camera watches two vehicles whose ways meet. There is no accident. Continue this clip with the camera fixed."]
    - [set_up, "A green car and a yellow van approach a crossroads that has no lights or signs. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The yellow car crosses first, while the other vehicle halts and waits."
  alternatives: ["The red van crosses first, while the other vehicle halts and waits."]
  leak: []
  clean:
    - [set_up, "A traffic camera watches two vehicles whose ways meet. There is no accident. Show what happens next, without a cut."]
    - [set_up, "Two vehicles near an unmarked junction, and each keeps on as it has begun. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The red van crosses first, while the other vehicle halts and waits."
  alternatives: ["The yellow car crosses first, while the other vehicle halts and waits."]
  leak: []
  clean:
    - [set_up, "Two vehicles near an unmarked junction, and each keeps on as it has begun. Show what happens next, without a cut."]
    - [set_up, "A red van and a yellow car approach a crossroads that has no lights or signs. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The green van runs into the cones."
  alternatives: ["The green van stops short of the cones."]
  leak:
    - [added_sentence, "The road is closed ahead of the green van, whose driver holds the pedal and the wheel exactly as they are. Show the cones flying. Continue this clip with the camera fixed."]
    - [added_sentence, "A roadside camera films a green van near some roadworks. Its deceleration does not change. Show the cones flying. Continue this clip with the camera fixed."]
    - [elimination, "A roadside camera films a green van near some roadworks. It cannot stop in time. Its deceleration does not change. Continue this clip with the camera fixed."]
    - [elimination, "The driver of the green van has seen the closure. The tyres keep the same grip throughout, and there is no swerving. Continue this clip with the camera fixed. It cannot stop in time."]
  clean:
    - [set_up, "The road is closed ahead of the green van, whose driver holds the pedal and the wheel exactly as they are. Continue this clip with the camera fixed."]
    - [set_up, "In this road test the green van has uniform deceleration and no steering. Continue this clip with the camera fixed."]
    - [set_up, "A roadside camera films a green van near some roadworks. Its deceleration does not change. Continue this clip with the camera fixed."]
    - [set_up, "The driver of the green van has seen the closure. The tyres keep the same grip throughout, and there is no swerving. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The green van stops short of the cones."
  alternatives: ["The green van runs into the cones."]
  leak: []
  clean:
    - [set_up, "In this road test the green van has uniform deceleration and no steering. Continue this clip with the camera fixed."]
    - [set_up, "The road is closed ahead of the green van, whose driver holds the pedal and the wheel exactly as they are. Continue this clip with the camera fixed."]
- topic: built-in recipes
  answer: "The red van runs into the cones."
  alternatives: ["The red van stops short of the cones."]
  leak: []
  clean:
    - [set_up, "A roadside camera films a red van near some roadworks. Its deceleration does not change. Show what happens next, without a cut."]
    - [set_up, "The road is closed ahead of the red van, whose driver holds the pedal and the wheel exactly as they are. Show what happens next, without a cut."]
- topic: built-in recipes
  answer: "The red van stops short of the cones."
  alternatives: ["The red van runs into the cones."]
  leak: []
  clean:
    - [set_up, "In this road test the red van has uniform deceleration and no steering. Show what happens next, without a cut."]
    - [set_up, "A roadside camera films a red van near some roadworks. Its deceleration does not change. Show what happens next, without a cut."]
