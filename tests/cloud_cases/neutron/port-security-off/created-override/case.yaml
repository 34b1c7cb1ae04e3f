verdict: accept
about: A port with a group and no address turns port security on, on a network where it is off.
