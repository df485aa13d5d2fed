"""Our addition: fitting a one-shot to its party."""
