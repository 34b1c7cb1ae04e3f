verdict: warn
about: "The amphora provider lacks the SOURCE_IP_PORT algorithm."
reason: "Provider 'amphora' does not support a requested option: Amphora provider does not support SOURCE_IP_PORT algorithm. (HTTP 501)"
