"""OAuth on the SDK's handlers. Signing in ties a client to a seat; there are no accounts."""
