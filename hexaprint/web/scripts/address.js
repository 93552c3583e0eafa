// The reader's choices live in the address, so that a reload or a shared link keeps them.

function chosen(name) {
  return new URLSearchParams(location.search).get(name);
}

function remember(name, value) {
  const address = new URL(location);
  address.searchParams.set(name, value);
  try {
    history.replaceState(null, "", address);
  } catch {
    // Sandboxed frames may not change their address. The choice holds until the next reload.
  }
}
