verdict: accept
about: A volume that Nova makes is given a volume_type.
