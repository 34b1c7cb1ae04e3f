verdict: accept
about: "Two flavor profiles and a flavor have the same name."
cloud: admin
