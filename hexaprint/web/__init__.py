"""The static download site and the projector robot."""
