"""The island's meshes, all made by code. Plants take a level of detail, 0 being the finest."""
