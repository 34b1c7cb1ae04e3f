verdict: reject
about: "The VIP address is the broadcast address of its subnet."
reason: "Provider 'amphora' reports error: BadRequestException: 400 (HTTP 500)"
