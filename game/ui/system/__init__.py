"""All that differs between desktops: the window, keys, clipboard, font files and folders."""
