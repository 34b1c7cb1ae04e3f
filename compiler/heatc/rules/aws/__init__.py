"""Rules for stacks that AWS deploys. A file's name starts with its service, or with `stack`."""
