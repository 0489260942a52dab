"""How often `keyroom check` is right about model-labelled public apps."""
