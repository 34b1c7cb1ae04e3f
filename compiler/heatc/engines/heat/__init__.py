"""OpenStack Heat: its registry, groups, placeholders, implicit edges and updates."""
