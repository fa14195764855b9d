"""Every place where we reach into Kivy or libc. Check each after upgrading them."""
