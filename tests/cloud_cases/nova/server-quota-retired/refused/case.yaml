verdict: warn
about: A Nova quota limits floating IPs, which Nova no longer counts.
cloud: admin
reason: 'TypeError: resources.quota: QuotaSetManager.update() got an unexpected keyword argument ''floating_ips'''
