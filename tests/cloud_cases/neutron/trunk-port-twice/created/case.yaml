verdict: accept
about: A trunk's subport is another port of the parent's network.
