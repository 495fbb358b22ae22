"""The format of the YAML content, and its loading."""
