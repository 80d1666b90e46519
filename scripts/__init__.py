"""Tools that remake files kept in the project. Run each as ``python -m scripts.NAME``."""
