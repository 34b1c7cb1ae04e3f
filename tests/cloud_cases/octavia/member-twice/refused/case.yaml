verdict: reject
about: "Two members of a pool have the same address and port, with different weights."
reason: "Timed out"
