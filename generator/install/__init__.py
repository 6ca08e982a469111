"""An operator's own copy of Clear Shot: starting a site, and upgrading one."""
