"""Chat models from a models config."""
