verdict: warn
about: "The amphora provider does not know a key of the flavor data."
cloud: admin
reason: "Provider 'amphora' does not support a requested option: Additional properties are not allowed ('topology' was unexpected) (HTTP 501)"
