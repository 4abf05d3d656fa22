"""What every feature needs. It knows nothing of Hermes or git."""

VERSION = "0.3.0"
