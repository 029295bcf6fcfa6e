"""The one import for the authors of simulator recipes, props and claims.

A recipe is a function under `@recipe`. It gets a `World` from its `Stage`, places props, runs `simulate`, reads the
outcome from the `Motion`, and returns one `Take` for each case of a twin group. It serves any suite whose roles
fit its `media`. These values of `media` each have a helper for their takes:

    FIRST_FRAME        Event.take
    TWO_VIEWS          RobotCell.twins
    THREE_VIEWS        Take
    PICTURE_AND_SOUND  sound_source_takes
    CLIP               continuation_take
    CLIP_AND_SOUND     contradiction_takes, audio_continuation_take

Lengths are in metres with z up, angles are in degrees, and times are in seconds. A pose is a 4x4 matrix. The table
stands at the origin with its front toward -y, so +x is to a viewer's right. examples/plugins/recipe/ is a full plug-in.

The names that have no docstring of their own:

    PROPS             The registry of props. `@PROPS.register(name)` adds a function from an `Rng` to a `Prop`.
    Rng               NumPy's random generator. Use only the one that you are given, so that builds repeat.
    TOP               The z of the table's surface.
    SIDES             Maps -1 to "left" and 1 to "right", for the value of `Stage.side`.
    State             Maps the name of each moving body to its pose at one time.
    OutcomeJudge      A function from a `State` to its outcome in a few words, or to None if there is none yet.
    ClaimVerdict      A pair: whether a claim or check passed, and the reason.
    TICK              The seconds between two poses of a `Motion`.
    LANES, NEAR, FAR  The two lanes and the two halves of a `RobotCell`, as -1 and 1.
    RATE              The samples in one second of sound.
    TAIL              The seconds for which a `SoundMaker`'s sound may die away after its length.
"""

from casewright.sources.sim.actions import Action, Belt, Drive, Hold, Launch, Motor, Topple, glide, shift
from casewright.sources.sim.assets import materials, meshes
from casewright.sources.sim.assets.materials import Material
from casewright.sources.sim.assets.meshes import pose
from casewright.sources.sim.audio import signals
from casewright.sources.sim.audio.acoustics import Acoustics
from casewright.sources.sim.audio.alarms import beeps
from casewright.sources.sim.audio.distance import TimbreDistance, TimingDistance
from casewright.sources.sim.audio.impacts import clatter, voices
from casewright.sources.sim.camera import Camera, heading
from casewright.sources.sim.levels import Ladder, level
from casewright.sources.sim.motion import TICK, Motion, OutcomeJudge, shifted, tilt, turned
from casewright.sources.sim.physics import simulate
from casewright.sources.sim.proofs import Claim, ClaimVerdict, claim
from casewright.sources.sim.proofs.course import Happens, NotYetShown, Robust
from casewright.sources.sim.proofs.memory import Remembered
from casewright.sources.sim.proofs.stillness import Alone
from casewright.sources.sim.proofs.visibility import Offscreen
from casewright.sources.sim.props import PROPS, Rng
from casewright.sources.sim.props.assembly import Assembly
from casewright.sources.sim.recipe_media import (
    CLIP,
    CLIP_AND_SOUND,
    FIRST_FRAME,
    PICTURE_AND_SOUND,
    THREE_VIEWS,
    TWO_VIEWS,
    RecipeMedia,
)
from casewright.sources.sim.recipes import SIDES, recipe
from casewright.sources.sim.recipes.adr.picture import outline, quiet_room, sources_alike
from casewright.sources.sim.recipes.adr.sound_sources import TAIL, SoundMaker, partners_of, poses, sound_source_takes
from casewright.sources.sim.recipes.avir.twins import SpokenCommands, audio_continuation_take, contradiction_takes
from casewright.sources.sim.recipes.events.staging import Event, container_of, directions, fit_camera, look_away, padded
from casewright.sources.sim.recipes.msr.cell import FAR, LANES, NEAR, CellEvent, RobotCell, receiver_judge
from casewright.sources.sim.recipes.vdr.twins import (
    JitteredDrive,
    continuation_take,
    scripted_motion,
    table_view,
    ticks,
    track,
    two_of,
)
from casewright.sources.sim.robot import Robot, RobotOptions
from casewright.sources.sim.room import TOP, Stage
from casewright.sources.sim.routes import Route, hold
from casewright.sources.sim.sound import RATE, SimulatedSound, between
from casewright.sources.sim.take import Clip, Option, SegmentationCache, Still, Take
from casewright.sources.sim.validator import (
    anchors_visible,
    each_take,
    ends_on_a_landmark,
    leaves_and_returns,
    path_free,
)
from casewright.sources.sim.world import Body, Joint, Prop, Solid, State, World

__all__ = [  # noqa: RUF022 (grouped by purpose)
    # Recipes, and what they return
    "recipe",
    "SIDES",
    "Stage",
    "TOP",
    "SegmentationCache",
    "Take",
    "Still",
    "Clip",
    "RecipeMedia",
    "Ladder",
    "level",
    "Option",
    # Props, and the world that holds them
    "PROPS",
    "Rng",
    "Prop",
    "Solid",
    "World",
    "Body",
    "Joint",
    "Material",
    "materials",
    "meshes",
    "pose",
    # Physics, and what is done to a world
    "simulate",
    "Action",
    "Launch",
    "Topple",
    "Motor",
    "Hold",
    "Belt",
    "Drive",
    "glide",
    "shift",
    "Robot",
    "RobotOptions",
    "padded",
    # Reading the outcome
    "Motion",
    "OutcomeJudge",
    "shifted",
    "tilt",
    "turned",
    "TICK",
    "State",
    "container_of",
    # Cameras
    "Camera",
    "heading",
    "fit_camera",
    "table_view",
    "outline",
    # Claims and checks
    "Claim",
    "claim",
    "ClaimVerdict",
    "Happens",
    "NotYetShown",
    "Robust",
    "Alone",
    "Remembered",
    "Offscreen",
    "each_take",
    "anchors_visible",
    "path_free",
    "ends_on_a_landmark",
    "leaves_and_returns",
    "sources_alike",
    # One image, and controls
    "FIRST_FRAME",
    "Event",
    "look_away",
    "directions",
    "Route",
    "hold",
    # Two views of a robot cell
    "TWO_VIEWS",
    "THREE_VIEWS",
    "RobotCell",
    "CellEvent",
    "receiver_judge",
    "LANES",
    "NEAR",
    "FAR",
    # A clip to continue
    "CLIP",
    "continuation_take",
    "two_of",
    "JitteredDrive",
    "scripted_motion",
    "ticks",
    "track",
    # Sound
    "SimulatedSound",
    "RATE",
    "between",
    "Acoustics",
    "clatter",
    "voices",
    "beeps",
    "signals",
    "TimbreDistance",
    "TimingDistance",
    "quiet_room",
    # An image and a sound
    "PICTURE_AND_SOUND",
    "sound_source_takes",
    "SoundMaker",
    "partners_of",
    "poses",
    "TAIL",
    "Assembly",
    # A clip and a sound
    "CLIP_AND_SOUND",
    "contradiction_takes",
    "audio_continuation_take",
    "SpokenCommands",
]
