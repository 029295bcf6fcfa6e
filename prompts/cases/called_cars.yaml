prompts:
  - >-
    The notes in the robot's bubble count the toots of a call, and the clip shows what each call does: it always acts on the same parking places in the same way, whichever cars are in them.
    The audio has the robot's next calls. After the last, the balloon lifts the car under it. {{ stock.follow_sound }}
  - >-
    In this silent {{ style }} cartoon, a robot trains some cars. Each signal, drawn as one note for each beep, stands for a fixed move from spot to spot, no matter who is parked there.
    The track is the signals that come next, and then the balloon's magnet picks up whoever is beneath it. {{ stock.follow_sound }}
  - >-
    {{ stock.follow_sound }} Every burst of beeps that you hear is a new order, to be obeyed in turn. It moves the cars between positions just as the bubble with that many notes did, going by position and not by colour.
    When the orders are over, the car below the balloon is pulled up.
answer: "The cars obey each call, and the balloon lifts the {{ chosen }}."
sound: "A series of calls is heard, with these numbers of toots: {{ calls | join(', ') }}."
levels: [easy, medium, hard]
