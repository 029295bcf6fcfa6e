# The skills that judge an agentic rollout. A case's plan uses each skill whose conditions it meets.
#   role      observation (how the video looks), core (what the case probes) or diagnostic (reported, and not scored)
#   families  the probe families that it is for; left out, all
#   camera    `moves` if it needs a camera that moves
#   used, skipped  the reasons that a plan gives. They can use family, target and anchors.

render_quality_inspector:
  role: observation
  used: Every rollout must be sharp and free of artefacts, or nothing else in it can be judged.
motion_quality_inspector:
  role: observation
  used: Every rollout must move smoothly, with no flicker, freeze or jump.
appearance_consistency_inspector:
  role: observation
  used: "The scene must keep its look throughout{% if anchors %}, and so must these: {{ anchors | listed }}{% endif %}."
physical_plausibility_inspector:
  role: observation
  used: Whatever moves, the camera included, must move as real things can.

viewpoint_trajectory_verifier:
  role: core
  camera: moves
  used: The controls move the camera, so its path can be compared with them.
  skipped: The camera stays where it is.
intentional_change_verifier_vlm:
  role: core
  families: [intentional_transition]
  used: "The instruction asks for one change{% if target %} to the {{ target }}{% endif %}, and for nothing else."
  skipped: No change to an object is asked for.
physical_response_verifier_vlm:
  role: core
  families: [physical_transition]
  used: "A control value is stated, and the response{% if target %} of the {{ target }}{% endif %} must follow from it."
  skipped: No control value is applied to anything.
drift_degradation_analyzer:
  role: core
  families: [drift_resistance]
  used: The route is long, and its late chunks must be as good as its early ones.
  skipped: The case does not probe a long route.
return_consistency_verifier:
  role: core
  families: [return_revisit_consistency, offscreen_evolution]
  used: The camera comes back to its first view, which must show the same place.
  skipped: The camera is not asked to come back to an earlier view.
offscreen_evolution_verifier:
  role: core
  families: [offscreen_evolution]
  used: "{% if target %}The {{ target }}{% else %}A process{% endif %} leaves the view, and must have gone on when it is seen again."
  skipped: Nothing has to go on while it is out of view.

physical_law_validator:
  role: diagnostic
  families: [physical_transition]
  used: The size of the response can be compared with the stated value.
  skipped: No quantity is stated that a law could be checked against.
