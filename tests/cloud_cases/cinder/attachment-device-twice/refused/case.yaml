verdict: warn
about: Two volumes are attached to one server at one device.
reason: Timed out
