# What the simulator's voice says under `build --speech`. A group takes one voice and one pair of lines.
# In each pair, `first` picks the thing that came first in the clip, and `last` picks the other.

# Voices of rhasspy/piper-voices, or .onnx files.
voices: [en_US-ljspeech-medium, en_US-john-medium, en_GB-cori-high]

lines:
  called_ball:
    - {first: Release the ball that arrived first., last: Release the ball that arrived last.}
    - {first: Send the earlier ball on its way., last: Send the later ball on its way.}
    - {first: Open the gate for the ball that came first., last: Open the gate for the ball that came second.}
    - {first: Let the winner of the race go through., last: Let the loser of the race go through.}
    - {first: The first one to arrive can carry on., last: The last one to arrive can carry on.}
    - {first: Hold back the second ball and release the other., last: Hold back the first ball and release the other.}
  called_block:
    - {first: Stack the block that was lifted first., last: Stack the block that was lifted last.}
    - {first: Stack the first block you picked up., last: Stack the second block you picked up.}
    - {first: Use the one you tried earlier., last: Use the one you tried later.}
    - {first: Finish the tower with your first choice., last: Finish the tower with your second choice.}
    - {first: Put the first block you tried on top., last: Put the last block you tried on top.}
    - {first: Leave the second block and use the other one., last: Leave the first block and use the other one.}
