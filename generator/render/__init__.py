"""What the site looks like: values in, bytes out. Nothing here touches the disk."""
