verdict: accept
about: A port names a subnet of its network twice, and gets two addresses.
