# CMake before 3.31 does not know this system, and looks for this file.
set(WASI 1)
