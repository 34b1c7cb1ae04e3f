# Nova no longer generates keys at its newest microversion, which is the one that Heat uses.
refused: true
