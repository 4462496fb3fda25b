# What the course knows, apart from its screens.
