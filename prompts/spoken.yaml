# What the simulator's voice says under `build --speech`. A group takes one voice, and one pair of lines or one counting line.
# Easy groups take a pair. In each pair, `first` picks the thing that came first in the clip, and `last` picks the other.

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

# Medium and hard groups take one of these lines, and say it with two or three of the ordinals in place of {nth}.
# If a recipe's counting lines or the ordinals are left out, the default ones are used.
counting:
  called_ball:
    - Release the ball that made the {nth} move.
    - The ball that took the {nth} turn may go.
    - Open the gate for whichever ball made the {nth} move.
    - Let through the ball that had the {nth} turn.
  called_block:
    - Stack the block that you moved {nth}.
    - Use the block from your {nth} move.
    - Put the {nth} block you picked up on top.
    - Use the one you picked up {nth}.
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth]
