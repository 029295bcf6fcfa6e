"""The statistics behind the dataset-level checks. They import scikit-learn, so they are loaded only when needed."""
