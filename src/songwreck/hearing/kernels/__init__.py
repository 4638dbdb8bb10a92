"""The compiled core. Everything is in linear power, so that a pair costs no logarithm until it has won."""
