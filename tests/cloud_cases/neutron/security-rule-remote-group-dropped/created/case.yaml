verdict: accept
about: An inline rule names a remote group with remote_mode.
