verdict: reject
about: "The VIP address is outside the CIDR of the VIP subnet."
reason: "Provider 'amphora' reports error: BadRequestException: 400 (HTTP 500)"
