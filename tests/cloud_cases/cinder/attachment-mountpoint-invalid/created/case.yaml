verdict: accept
about: A mountpoint is a device, here with a partition number.
