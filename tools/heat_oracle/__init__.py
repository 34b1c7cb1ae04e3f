"""The parts of `tools/heat-oracle`.

Heat is imported inside functions, because it must first be told to use threads.
"""
