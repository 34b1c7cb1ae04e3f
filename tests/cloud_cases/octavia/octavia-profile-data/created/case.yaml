verdict: accept
about: "The flavor data has a key that the amphora provider knows."
cloud: admin
