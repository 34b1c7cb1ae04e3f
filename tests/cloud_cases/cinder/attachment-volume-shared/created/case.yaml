verdict: accept
about: Two servers have a volume each.
