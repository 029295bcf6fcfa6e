# How the leak checker reads a sentence. Case and regular inflection do not matter. A phrase is joined by _.
# Chinese is read through chinese.yaml, so these lists serve both languages.

# Words that say nothing about an outcome.
ignored: >-
  and or but if then than that it they them he she him we you i me us is are was were be been being has have had having
  do does did to by as about while when where which who whom whose what how why there here also still just very each
  both some any s ll re ve will would should shall must can could may might so whether whichever whatever whoever
  wherever however either although though because since once please let one ones thing something anything someone anyone
  everything itself themselves herself himself such only too even now all own yet already again after before until upon
  during throughout via per get got visibly clearly gradually noticeably distinctly visible clear noticeable naturally
  realistically eventually slightly nearly

# What follows one of these names a thing, and not what happens to it.
determiners: a an the this these those its their his her your my our another every
prepositions: of in on at for from with into onto

# They count for little where they describe something else: "the green floor", if the answer has a green button.
attributes: >-
  red orange yellow green blue purple pink brown black white grey gray silver gold striped spotted left right top bottom
  upper lower middle front back near far first second third last small large big little tall short long high low wide
  narrow round square one two three four five six wooden metal plastic

# Phrases whose words do not mean what they say.
idioms: >-
  right_away right_now right_after right_before right_up all_right just_right get_it_right left_unchanged left_out
  left_alone left_untouched left_as is_left are_left side_by_side bring_to_life to_life come_to_life in_red red_circle
  red_ring red_outline red_mark red_line ring_around in_time in_step in_sync in_line_with in_order_to in_turn
  out_of_the_blue by_and_large bear_in_mind carry_on go_on turn_out play_out work_out figure_out point_out pick_up_from
  pick_up_where take_place take_care make_sure at_once as_well no_matter not_only first_frame last_frame final_frame
  first_view second_view next_second few_seconds two_seconds three_seconds four_seconds five_seconds close_up wide_shot
  slow_motion high_quality left_camera right_camera left_view right_view two_views two_cameras start_to_finish

# Words about the task. They count only where an outcome has the very same word.
task: >-
  video clip footage film frame shot scene picture image photo still camera view angle audio sound soundtrack track
  recording noise hear listen watch see look show generate render animate animation continue continuation extend produce
  create make depict demonstrate circle mark highlight outline keep leave preserve match correspond source happen next
  second moment time use give take go come follow real realistic natural fixed static steady unchanged same consistent
  lighting background setting input output model event action motion move movement end start finish complete spoken
  voice narrator speaker instruction rule decide choose outcome result other rest add

# They deny the rest of their clause, and of a list that it starts.
negations: >-
  not no never neither nor without except cannot instead_of instead rather_than other_than apart_from aside_from none
  nothing nobody no_one nowhere ignore disregard exclude forget skip overlook discount avoid omit rule_out eliminate
  never_mind anything_but anyone_but everything_but fail_to unlike

# After a negation, they make it an instruction that rules nothing out: "do not assume that it is the toaster".
cautions: >-
  assume presume guess suppose prejudge decide favour favor prefer rely default expect change alter modify edit add
  invent hide blur crop zoom pan reframe skip rush forget omit distort replace remove relight

# A negation or a dismissal ends at these.
joints: but so then while whereas although though because as when until since whatever whichever whoever

# They single something out by what follows: "the one with feathers".
pointers: >-
  one_with one_that one_who one_which one_on one_in one_at one_near one_nearest one_closest one_to one_made one_wearing
  one_holding one_used one_you thing_that thing_with person_who animal_that animal_with object_that object_with nearest
  closest farthest leftmost rightmost tallest largest smallest biggest

# Words near these are mostly about how to film: "the left arm camera", "keep the floor in view".
filming: >-
  camera view viewpoint angle framing feed panel lighting background quality style resolution texture keep preserve
  maintain unchanged fixed consistent spoken

# A clause that opens with one of these steers the camera: "turn left until the vase is out of sight".
steering: >-
  turn_left turn_right turn_back turn_away turn_around turn_toward look_away look_back look_left look_right look_up
  look_down move_forward move_back move_backward walk pan zoom

# They leave the choice open.
choices: whichever whoever whatever whether which either or decide infer depend according_to

# They set aside what their clause names: "the toaster is unplugged".
dismissals: >-
  silent silence mute muted quiet asleep sleep where_they_are where_it_is idle unplugged switched_off turned_off
  powered_off motionless untouched unused irrelevant innocent blameless decoy distractor distraction red_herring prop
  broken out_of_order out_of_the_question off_the_table ruled_out set_aside stay remain alone empty correct correctly
  properly accurate accurately fine obey comply agree as_described as_announced as_narrated is_right are_right
  wrong_choice impossible unlikely wait_until

# After one of these, a clause tells what is going to happen.
forecasts: >-
  should will must going_to about_to so_that causing cause making resulting result_in leading_to lead_to until so
  and_then then thereby thus therefore due_to because ensure make_sure allowing creating forming leaving producing
  sending forcing demonstrating showing eventually finally ends_up before

# After one of these, a clause gives the circumstances, and not the result.
circumstances: as when while after once upon if whenever during despite

# They ask for the outcome.
questions: what how whether whichever whatever predict happen guess

# What things do in response, as opposed to what is done to them.
responses: >-
  accelerate decelerate slow speed bounce rebound break shatter crack snap burst explode splash ripple spill overflow
  melt freeze boil evaporate condense dissolve burn ignite rust rot wilt bloom grow shrink expand swell contract
  compress stretch bend sag deform flatten collapse crumble topple tumble fall sink float rise drift scatter spread spin
  rotate swirl wobble sway oscillate vibrate recoil stop settle return recover align reflect refract glow darken
  brighten fade vanish disappear appear emerge become turn transform evolve change form lose gain increase decrease
  transfer maintain retain remain separate mix stick slip slide curve arc flow drip leak
