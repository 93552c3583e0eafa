"""The family look: the theme, icons, the mascot, prose, and each page's header and footer."""
