MSR:
  threading: {needle_thread: [needle]}
  pouring: {bead_pour: [beads]}
  loading: {pipe_drop: [ball], chute_load: [wooden_block]}
  assembly: {peg_fit: [peg]}
  arrangement: {row_sort: [wooden_block]}
  control: {button_press: [push_button], gear_dial: [gears]}
  deformation: {rope_pull: [rope]}
  transport: {belt_carry: [parcel]}
  articulation: {rod_push: [push_rod]}
  cleaning: {crumb_sweep: [crumbs]}
