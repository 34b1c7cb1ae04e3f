verdict: accept
about: "A tag is a quoted number, and others hold a comma or have 255 characters."
