verdict: reject
about: "An availability zone profile has no provider_name."
cloud: admin
reason: "Invalid input for field/attribute provider_name. Value: 'None'. Mandatory field missing. (HTTP 400)"
