"""The review app: a web server over one workspace, and the pages that it serves."""
