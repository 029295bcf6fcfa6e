"""The `sim` source: MuJoCo physics, Mitsuba pictures, and sound from the simulated contacts.

Lengths are in metres with z up, and angles in degrees. A pose is a 4x4 matrix.
"""
