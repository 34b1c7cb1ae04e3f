"""A repository of templates: its root, its configuration, and the stacks that it holds."""
