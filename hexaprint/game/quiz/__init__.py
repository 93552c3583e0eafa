"""The worksheet's questions, chosen from the game graph and answered by it."""
