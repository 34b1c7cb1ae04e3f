verdict: warn
about: An inline rule names a remote group without remote_mode, so it is created open to all.
