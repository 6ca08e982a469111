"""Moving a site that `init` made from the release that it carries to this one."""
