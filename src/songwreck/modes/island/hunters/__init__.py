"""The masked creatures who hunt the castaway."""
