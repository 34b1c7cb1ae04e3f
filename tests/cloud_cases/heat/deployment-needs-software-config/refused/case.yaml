verdict: reject
about: A deployment names its server as text, and Heat finds the server by that name.
reason: Resource host's property user_data_format should be set to SOFTWARE_CONFIG since there are software deployments on it.
