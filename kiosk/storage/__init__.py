"""Writing files safely, and the files of the state folder."""
