"""HOT, CFN and environments to IR. Nothing later knows their spelling."""
