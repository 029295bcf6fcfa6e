"""The public imports for plug-ins: one module for each extension point. Recipes import `casewright.sim`."""
