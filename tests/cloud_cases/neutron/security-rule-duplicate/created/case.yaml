verdict: accept
about: Rules overlap, or differ only in the host bits of a prefix.
