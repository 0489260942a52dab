# The generator knows no YAML, which only GET /openapi.yaml answers with.
content_type_overrides:
  application/yaml: text/plain
