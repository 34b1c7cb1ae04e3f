about: Quotas and sharing, for a project of the stack's own.
cloud: admin
