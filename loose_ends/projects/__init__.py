"""A git workbench over folders of repositories, which finds the work that you could lose."""
