verdict: warn
about: "A UDP-CONNECT monitor has a delay below the default minimum of 3."
reason: "Validation failure: The request delay value 2 should be larger than 3 for UDP-CONNECT health monitor type. (HTTP 400)"
