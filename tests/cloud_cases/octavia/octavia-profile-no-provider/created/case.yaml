verdict: accept
about: "Both kinds of profile name their provider."
cloud: admin
