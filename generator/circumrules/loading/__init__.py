"""Built-in content, a project's overrides and table files, read and checked."""
