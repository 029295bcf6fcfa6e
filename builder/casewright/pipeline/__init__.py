"""The jobs that join the steps: build, import, audit and review. Each is one function of the public API."""
