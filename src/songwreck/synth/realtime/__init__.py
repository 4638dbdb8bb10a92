"""The compiled code that the device's thread runs. It takes no lock, allocates nothing and cannot raise."""
