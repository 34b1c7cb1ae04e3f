verdict: accept
about: "The allowed ranges are all IPv4, though they overlap and one has host bits."
