about: A load balancer with one of each part.
