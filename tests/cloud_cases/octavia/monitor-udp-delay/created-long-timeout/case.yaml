verdict: accept
about: "An HTTP monitor has a delay of 0 and a longer timeout."
