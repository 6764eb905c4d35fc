offline-title = Can I play offline?
offline-not-yet = Yes, once this browser has saved the whole site. This line will say when.
offline-ready = Ready for offline use: this browser has saved the whole site.
