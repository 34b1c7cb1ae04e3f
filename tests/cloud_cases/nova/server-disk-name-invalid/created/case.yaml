verdict: accept
about: A volume is called vdb, and its boot_index is below -1.
