verdict: accept
about: "A UDP-CONNECT monitor has a delay of 3."
