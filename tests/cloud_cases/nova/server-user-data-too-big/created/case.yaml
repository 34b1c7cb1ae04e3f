verdict: accept
about: 49,149 bytes of raw user data are the most that fits.
