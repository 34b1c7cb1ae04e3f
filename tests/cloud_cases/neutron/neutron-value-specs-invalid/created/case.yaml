verdict: accept
about: An MTU is a quoted number, and a DHCP option is given once for each IP version.
