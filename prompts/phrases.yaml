# Words for control keys (the `steps` filter) and for parts of the frame (the `place` filter).
keys:
  W: step forward
  S: step back
  A: step left
  D: step right
  left: turn left
  right: turn right
  W+left: step forward while turning left
  W+right: step forward while turning right
  stay: wait
repeats: {2: twice, 3: three times, 4: four times, 5: five times}
last: then
places: {left: on the left, centre: in the middle, right: on the right}

# The answer of an imported case whose manifest names anchors but no outcome.
anchors_only: "The world stays consistent as the camera moves{% if anchors %}, with these in place: {{ anchors | listed }}{% endif %}."
