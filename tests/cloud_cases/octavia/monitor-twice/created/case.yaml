verdict: accept
about: "Each of two monitors watches its own pool."
