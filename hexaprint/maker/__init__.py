"""The maker's Python half, which runs in the browser."""
