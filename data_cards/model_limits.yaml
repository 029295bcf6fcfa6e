# The inputs that common video models accept, as their services stated in December 2026. `release` names the cases that
# are outside these limits. Take out the models that you will not test, and add your own.
#
# Each limit is [least, most], and null leaves one end open. A model may not take every kind of input.
#   count          files of this kind in one case
#   seconds        the length of each
#   total_seconds  the length of all of them together
#   side           the width and the height, in pixels
#   aspect         the width divided by the height
#   fps            frames a second
MiniMax-H3:
  image: {count: [null, 9], side: [256, 5760], aspect: [0.4, 2.5]}
  video: {count: [null, 3], seconds: [2, 15], total_seconds: [null, 15], fps: [23.976, 60]}
  audio: {count: [null, 3], seconds: [2, 15], total_seconds: [null, 15]}
Seedance 2.0:
  image: {count: [null, 9]}
  video: {count: [null, 3], total_seconds: [2, 15]}
  audio: {count: [null, 3], total_seconds: [null, 15]}
Veo 3.1:
  video: {count: [null, 1], seconds: [1, 30]}
Kling O3:
  video: {count: [null, 1], seconds: [3, 15], side: [720, 3840]}
Wan 2.7:
  video: {count: [null, 1], seconds: [2, 10]}
  audio: {count: [null, 1], seconds: [2, 30]}
Wan 3.0:
  image: {count: [null, 10]}
  video: {count: [null, 5], total_seconds: [null, 15], fps: [16, null]}
  audio: {count: [null, 5], total_seconds: [null, 15]}
