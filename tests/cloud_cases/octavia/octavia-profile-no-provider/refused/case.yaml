verdict: reject
about: "A flavor profile has no provider_name, which Heat calls optional."
cloud: admin
reason: "Invalid input for field/attribute provider_name. Value: 'None'. Mandatory field missing. (HTTP 400)"
