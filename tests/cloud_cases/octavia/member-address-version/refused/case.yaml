verdict: warn
about: "The amphora provider refuses an IPv6 member of a UDP pool behind an IPv4 VIP."
reason: "Provider 'amphora' does not support a requested option: This provider doesn't support mixing IPv4 and IPv6 addresses for its VIP and members in UDP load balancers. (HTTP 501)"
