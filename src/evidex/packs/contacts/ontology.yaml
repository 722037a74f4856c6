description: People and organisations with their contact details.
extends: rules.yaml
