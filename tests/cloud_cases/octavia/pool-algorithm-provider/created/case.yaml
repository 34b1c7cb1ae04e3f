verdict: accept
about: "The amphora provider has the SOURCE_IP algorithm."
