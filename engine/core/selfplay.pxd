# cython: annotation_typing=False
cimport cython

from engine.core.search cimport Search
from engine.core.types cimport *


cdef double RUNNER_UP

@cython.locals(count=int, roll=int, first=int, second=int, high=int, low=int)
cdef int play_out(Search search, const double* chance, Style style, Sample* samples, int room) noexcept nogil
cpdef int play_game(Search search, const double[:, ::1] chance, uint8_t[::1] samples, double whim, bint every_roll, int skipped)
