verdict: reject
about: "Two pools name the same listener."
reason: "Timed out"
