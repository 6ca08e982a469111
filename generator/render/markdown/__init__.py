"""Pages written in Markdown: reading them, and making HTML of their text, links and figures."""
