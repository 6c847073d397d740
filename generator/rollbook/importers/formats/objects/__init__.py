"""JSON and YAML that no tool defines: objects as entries, and bare results as tables."""
