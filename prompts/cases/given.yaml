# An episode whose row has a prompt of its own.
prompts: ["{{ prompt }}"]
