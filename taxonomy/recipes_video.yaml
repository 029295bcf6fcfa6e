VDR:
  traffic:
    lane_choice: [car, van]
    first_across: [car, van, bus]
    braking_distance: [car, van, bus]
  physics:
    skittle_shot: [ball]
    cut_shot: [ball]
    bucket_lob: [ball]
  memory:
    shell_game: [cups]
    tunnel_queue: [ball]
  puzzles:
    hanoi_tower: [tower_puzzle]
    switch_maze: [marble_maze]
  synthetic:
    mirror_bounce: [geometric_solids]
    ring_chase: [geometric_solids]
