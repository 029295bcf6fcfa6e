"""The default leak checker, which scores how much a prompt gives away of its answer."""
