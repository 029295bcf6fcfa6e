"""The sources that make cases: the simulator, generative models, and the library of real media."""
