verdict: warn
about: "The amphora provider refuses a policy on an HTTPS listener."
reason: "Provider 'amphora' does not support a requested option: HTTPS protocol listeners do not support L7 policies (HTTP 501)"
