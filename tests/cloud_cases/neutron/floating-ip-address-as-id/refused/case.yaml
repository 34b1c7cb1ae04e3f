verdict: reject
about: An association is given a floating IP's address in place of its id.
reason: 'NotFound: resources.link: Floating IP 203.0.113.29 could not be found'
