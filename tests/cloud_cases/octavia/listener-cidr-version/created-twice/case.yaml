verdict: accept
about: "A listener lists an allowed range twice."
