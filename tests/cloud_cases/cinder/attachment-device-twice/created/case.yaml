verdict: accept
about: Two volumes are attached to one server at two devices.
