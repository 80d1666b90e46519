"""Cards over the editor, for what is needed less often than the side panel."""
