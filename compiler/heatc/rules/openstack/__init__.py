"""Rules for stacks that Heat deploys. A file's name starts with its service, or with `stack`."""
