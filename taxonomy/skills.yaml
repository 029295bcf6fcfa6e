# The skills that judge a rollout. A case's plan uses each skill whose conditions it meets. Add your own here.
#   role          observation (how the video looks), core (what the case probes), diagnostic (reported, and not scored)
#                 or verdict (success or failure, in a suite with `scoring: outcome`)
#   suites, families, camera: moves   when it applies. With no `suites`, it is for all that are scored by its role.
#                 A family also takes the skills of its `probe` in categories.yaml. A suite with `scoring: outcome`
#                 that no verdict skill names gets task_success.
#   used, skipped the reasons that a plan gives. They and the questions can use family, target and anchors.
#   measurements  taken on the CPU, each from 0 to 1. `stands_in_for` says what the paper used in their place.
#   questions     each is one call to the judge, answered with 0, .25, .5, .75 or 1, a reason and the frames it rests on
#   fails_if      a measurement that settles it, whatever a judge might say: the score is 0, and nothing is asked
#   conflicts     evidence that cannot all be true. Its questions are asked again, and if it remains there is no score.
#   score         how they combine; or `failures`, of which the first that holds fails the output

render_quality_inspector:
  role: observation
  used: Every rollout must be sharp and free of artefacts, or nothing else in it can be judged.
  measurements: [sharpness]
  stands_in_for: learned models of aesthetic and imaging quality
  score: sharpness

motion_quality_inspector:
  role: observation
  used: Every rollout must move smoothly, with no flicker, freeze or jump.
  measurements: [motion, no_flicker, no_cut]
  stands_in_for: learned optical flow and frame interpolation
  score: motion * (no_flicker + no_cut) / 2

appearance_consistency_inspector:
  role: observation
  used: "The scene must keep its look throughout{% if anchors %}, and so must these: {{ anchors | listed }}{% endif %}."
  measurements: [same_start, same_colours, no_cut]
  stands_in_for: CLIP embeddings of the frames
  score: no_cut * (same_start + same_colours) / 2

physical_plausibility_inspector:
  role: observation
  used: Whatever moves, the camera included, must move as real things can.
  stands_in_for: a model trained to rate physical plausibility
  questions:
    solid: Do things keep their shape and stay solid, with nothing melting, merging or passing through another?
    supported: Do things rest, fall and move as gravity and contact allow?
    permanent: Does everything stay in the world, with nothing appearing or vanishing without a cause?
  score: (solid + supported + permanent) / 3

viewpoint_trajectory_verifier:
  role: core
  camera: moves
  used: The controls move the camera, so its path can be compared with them.
  skipped: The camera stays where it is.
  measurements: [camera_follows]
  stands_in_for: camera poses from MegaSaM
  score: camera_follows

intentional_change_verifier_vlm:
  role: core
  families: [intentional_transition]
  used: "The instruction asks for one change{% if target %} to the {{ target }}{% endif %}, and for nothing else."
  skipped: No change to an object is asked for.
  measurements: [motion, no_cut]
  questions:
    target_visible: "Can the {{ target or 'thing to be changed' }} be seen, before and after?"
    transition_visible: Can the change be seen while it happens, and not only its result?
    intended_change: Is the change the one that was asked for?
    final_state: Does the last frame show the state that was asked for?
    target_specificity: "Does the change happen to the {{ target or 'right thing' }}, and not to something else?"
    anchor_preservation: "Does the rest of the scene stay as it was{% if anchors %}, including the {{ anchors | listed }}{% endif %}?"
    no_extra_event: Is the video free of events that were not asked for?
    judgeable: Is the video clear enough to tell what happens?
  fails_if: {if: motion <= .05, because: nothing moves}
  conflicts:
    - {if: target_visible <= .25 and intended_change >= .75, because: a change was seen in a target that was not}
    - {if: no_cut < .25 and anchor_preservation == 1, because: "the scene was called unchanged, and a cut was measured"}
  score: >-
    target_visible * judgeable * (.30 * (.4 * transition_visible + .6 * intended_change) + .25 * final_state
    + .20 * target_specificity + .25 * (.6 * anchor_preservation + .4 * no_extra_event))

physical_response_verifier_vlm:
  role: core
  families: [physical_transition]
  used: "A control value is stated, and the response{% if target %} of the {{ target }}{% endif %} must follow from it."
  skipped: No control value is applied to anything.
  measurements: [motion, no_cut]
  questions:
    setup_visible: Can the apparatus and its starting state be seen?
    intervention: Does the stated action take place?
    response: Does the world respond to it visibly?
    follows_condition: Is the response the one that the stated values give, as in the reference outcome?
    causal_order: Does the response come after its cause, and by way of it?
    anchor_preservation: "Does the rest of the scene stay as it was{% if anchors %}, including the {{ anchors | listed }}{% endif %}?"
    no_artefact: Is the response free of morphing, duplication and other artefacts?
    judgeable: Is the video clear enough to tell what happens?
  fails_if: {if: motion <= .05, because: nothing moves}
  conflicts:
    - {if: response <= .25 and follows_condition >= .75, because: a response that was not seen was called right}
    - {if: no_cut < .25 and anchor_preservation == 1, because: "the scene was called unchanged, and a cut was measured"}
  score: >-
    setup_visible * judgeable * (.15 * intervention + .20 * response + .35 * follows_condition + .10 * causal_order
    + .10 * anchor_preservation + .10 * no_artefact)

drift_degradation_analyzer:
  role: core
  families: [drift_resistance]
  used: The route is long, and its late chunks must be as good as its early ones.
  skipped: The case does not probe a long route.
  measurements: [no_drift, motion, no_cut]
  stands_in_for: learned quality models and CLIP, chunk by chunk
  score: motion * no_drift * (1 + no_cut) / 2

return_consistency_verifier:
  role: core
  families: [return_revisit_consistency, offscreen_evolution]
  used: The camera comes back to its first view, which must show the same place.
  skipped: The camera is not asked to come back to an earlier view.
  measurements: [returns]
  stands_in_for: CLIP similarity, which the paper mixes with pixel measures
  score: returns

offscreen_evolution_verifier:
  role: core
  families: [offscreen_evolution]
  used: "{% if target %}The {{ target }}{% else %}A process{% endif %} leaves the view, and must have gone on when it is seen again."
  skipped: Nothing has to go on while it is out of view.
  measurements: [motion, no_cut]
  questions:
    visible_before: "Can the {{ target or 'process' }} be seen at the start?"
    absent_during: "Is the {{ target or 'process' }} out of view for a while in the middle?"
    visible_after: "Is the place of the {{ target or 'process' }} in view again at the end?"
    anchor_preservation: "At the end, is the rest of the scene as it was{% if anchors %}, including the {{ anchors | listed }}{% endif %}?"
    no_reset: Is the end a later moment in the same world, and not the start shown again?
    changed: "Has the {{ target or 'process' }} gone on while it was out of view?"
    plausible: Is its state at the end the one that the reference outcome gives?
    judgeable: Is the video clear enough to tell what happens?
  fails_if: {if: motion <= .05, because: nothing moves}
  conflicts:
    - {if: visible_after <= .25 and changed >= .75, because: a change was seen in something that never came back into view}
    - {if: no_cut < .25 and no_reset == 1, because: "the world was said to go on, and a cut was measured"}
  score: >-
    judgeable * visible_before * absent_during * visible_after
    * (.15 * anchor_preservation + .15 * no_reset + .30 * changed + .40 * plausible)

physical_law_validator:
  role: diagnostic
  families: [physical_transition]
  used: The size of the response can be compared with the stated value.
  skipped: No quantity is stated that a law could be checked against.
  measurements: [ends_as_simulated]
  stands_in_for: a law fitted to tracked objects
  score: ends_as_simulated

task_success:
  role: verdict
  suites: [MSR, MSR3, ADR, VDR, AVIR]
  used: The output must show the outcome that the evidence decides, and not its twin's.
  measurements: [motion, no_cut]
  questions:
    outcome_shown: Does the video show the reference outcome, through to its end?
    rival_shown: Does the video also or instead show one of the wrong outcomes, or act on the wrong thing?
    possible: Is all that happens physically possible, and in keeping with the layout of the inputs?
    consistent: Do things keep their identity, number and state from frame to frame?
  fails_if: {if: motion <= .05 and not annotates, because: nothing moves, failure: incomplete_event}
  conflicts:
    - {if: no_cut < .25 and consistent == 1, because: "every frame was said to follow the last, and a cut was measured"}
  failures:
    wrong_evidence: rival_shown >= .5
    incomplete_event: outcome_shown < .75
    physical_violation: possible < .5
    inconsistent_state: consistent < .5
