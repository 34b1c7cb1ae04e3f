verdict: warn
about: "The amphora provider refuses a VIP network without port security."
reason: "Provider 'amphora' reports error: Port security must be enabled on the VIP network. (HTTP 500)"
