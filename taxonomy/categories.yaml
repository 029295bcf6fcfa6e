# The six probe families and the 29 subcategories.
#   needs  what a scene must afford (see scenes.yaml)
#   hides  what a prompt must not reveal; `null` for nothing, and left out for "the outcome"
#   group  cases in a twin group; left out, the suite's `twins`. A simulator recipe fixes its own.
#   usual  how many of its cases the sampler spreads in view of the other categories'; left out, 10. It is no quota.
#   probe  in a suite that is scored by skills, the family whose skills it takes. Left out, its recipes or brief decide.

agentic:
  exploratory_transition:
    about: Move the camera a short way, and show what comes into view.
    needs: [route, landmark, own_camera]
    usual: 108
    hides: null
  intentional_transition:
    about: Change one object as told, and nothing else.
    needs: [target, support, fixed_camera]
    usual: 51
    hides: null
  physical_transition:
    about: Apply a stated control value, and show how the world responds.
    needs: [target, contact, support, fixed_camera]
    usual: 66
    hides: the physical response
    group: 2
  drift_resistance:
    about: Hold one layout along a route of eight chunks or more.
    needs: [route, long_route, landmark, own_camera]
    usual: 34
    hides: null
  return_revisit_consistency:
    about: Leave a place, come back, and find it the same.
    needs: [route, landmark, own_camera]
    usual: 34
    hides: null
  offscreen_evolution:
    about: Look away from something that runs by itself, then look back.
    needs: [process, own_camera]
    usual: 37
    hides: how the unseen process evolves

MSR:
  threading: {about: Pass one thing through another., needs: [pliable, support], group: 4, usual: 8}
  pouring: {about: Pour from one vessel into another., needs: [fluid, support], group: 4, usual: 12}
  loading: {about: Get an object into a container., needs: [target, support], group: 4, usual: 20}
  assembly: {about: Fit parts together., needs: [target, support], group: 4, usual: 20}
  arrangement: {about: Put objects in order., needs: [target, support], group: 4, usual: 23}
  control: {about: Work a switch or a dial., needs: [signal, support], group: 4, usual: 21}
  deformation: {about: Bend or fold something., needs: [pliable, support], group: 4, usual: 17}
  transport: {about: Carry an object elsewhere., needs: [target, support], group: 4, usual: 23}
  articulation: {about: Move a hinged or sliding part., needs: [joint], group: 4, usual: 26}
  cleaning: {about: Wipe or clear a surface., needs: [target, support], group: 4, usual: 30}

MSR3:
  selection: {about: Pick the object that all the views point to., needs: [target, support], group: 8}
  navigation: {about: Move an object by steps that are spread over the views., needs: [target, support], group: 8}

ADR:
  nature: {about: "Weather, water or fire is heard.", needs: [weather], group: 2, usual: 11}
  vocalizations: {about: A person or an animal is heard., needs: [voice], group: 2, usual: 48}
  music: {about: An instrument is heard., needs: [instrument], group: 2, usual: 12}
  alerts: {about: A bell or an alarm is heard., needs: [signal], group: 2, usual: 26}
  contact: {about: One thing is heard striking another., needs: [sound, contact, support], group: 2, usual: 32}
  machinery: {about: A machine is heard., needs: [machine], group: 2, usual: 17}

VDR:
  traffic: {about: Continue the movement of vehicles., needs: [vehicle, route], group: 2, usual: 8}
  memory: {about: Continue from something that is now hidden., needs: [target, support], group: 2, usual: 9}
  animals: {about: Continue what an animal does., needs: [animal], group: 2, usual: 11}
  humans: {about: Continue what a person does., needs: [human], group: 2, usual: 34}
  synthetic: {about: Continue an abstract motion., needs: [motion], group: 2, usual: 19}
  physics: {about: Continue a physical event., needs: [motion, contact, support], group: 2, usual: 8}
  cartoons: {about: Continue a drawn scene., needs: [motion, drawn], group: 2, usual: 5}
  puzzles: {about: Continue a puzzle by its rule., needs: [target, support], group: 2, usual: 6}

AVIR:
  activities: {about: Relate an activity to its sound., needs: [human], group: 4, usual: 21}
  making: {about: Relate the making of something to its sound., needs: [target, sound, support], group: 4, usual: 21}
  cues: {about: Relate what is seen to a sound cue., needs: [motion, sound], group: 4, usual: 10}
  animation: {about: Relate a drawn scene to its sound., needs: [sound, drawn], group: 4, usual: 9}
  animals: {about: Relate an animal to its sound., needs: [animal], group: 4, usual: 10}
