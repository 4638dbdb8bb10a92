"""Measures flashes in rendered frames, as WCAG 2.3.1 defines them."""
