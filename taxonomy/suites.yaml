# The suites. Add your own, and give it categories in categories.yaml. Only `inputs` and `decides` are required.
#   inputs       each role that a model is given beside the prompt, and its kind: image, audio or video. It can be {}.
#   decides      the roles that decide the answer, or `text`. The audit looks for shortcuts in everything else. Twins
#                share their prompt, unless the text decides.
#   together     true if each deciding input alone must say nothing
#   twins        cases in a twin group, for a category that names no `group`; left out, 1
#   scoring      `outcome` (the default): success or failure, by a judge or by people. `skills`: the mean of the skills
#                in skills.yaml that apply to the case.
#   controls     true if its cases have steps to take and a camera path
#   keeps_sound  true if a model's video must carry the case's sound
#   title, task  its full name, and what a model must do, for the gallery and the dataset card

agentic:
  title: Agentic world probes
  task: act from a first frame, an instruction, controls and a camera path
  inputs: {image: image}
  decides: [text, image]
  controls: true
  scoring: skills

MSR:
  title: Multi-view spatial reasoning
  task: act on a layout that two views show together
  inputs: {view_1: image, view_2: image}
  decides: [view_1, view_2]
  together: true
  twins: 4

MSR3:
  title: Three-view spatial reasoning
  task: act on a layout that three views show together
  inputs: {view_1: image, view_2: image, view_3: image}
  decides: [view_1, view_2, view_3]
  together: true
  twins: 8

ADR:
  title: Audio-based disambiguation reasoning
  task: show the event that a sound picks out in a picture
  inputs: {image: image, audio: audio}
  decides: [audio]
  twins: 2

VDR:
  title: Video-based decision reasoning
  task: continue a clip
  inputs: {video: video}
  decides: [video]
  twins: 2

AVIR:
  title: Audiovisual integrated reasoning
  task: circle what contradicts a sound, or continue a clip as the sound calls for
  inputs: {video: video, audio: audio}
  decides: [video, audio]
  together: true
  twins: 4
  keeps_sound: true
